//! A roster that has been played.

use golpe_battle::{Side, Stat, Team, appraisal};

use crate::crew::{self, Task};
use crate::duels::Score;
use crate::edits::Carryover;
use crate::evidence::variance;
use crate::{Alone, Crew, Entrant, Pair, Rate, Roster, RosterError, Standing, teams};

/// The games that a crew takes at a time.
const GAMES_IN_A_PART: usize = 10_000;
const BATTLES_IN_A_PART: usize = 200;

/// A roster that has been played.
#[derive(Debug, Clone)]
pub struct Report {
    pub(crate) roster: Roster,
    /// Of each pair's first entrant.
    pub(crate) scores: Vec<Score>,
    /// A's half points in each battle of teams.
    pub(crate) outcomes: Vec<u8>,
    pub(crate) standings: Vec<Standing>,
    pub(crate) equilibrium_gap: f64,
}

/// Why one creature fares as it does against another: what each one's best attack does at the start.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Matchup {
    /// Each one's best attack, unless it has none that does damage.
    pub best_hits: [Option<BestHit>; 2],
    /// Each one's speed.
    pub speeds: [u32; 2],
}

/// The attack with which one creature hurts another most.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct BestHit {
    /// Its place among its user's moves.
    pub slot: usize,
    /// The share of the target's HP that it takes.
    pub share: f64,
}

impl Matchup {
    /// That of the leads of two teams.
    pub(crate) fn of(both: [&Team; 2]) -> Self {
        let battle = teams::battle(both[0], both[1]);
        let leads = both.map(|team| &team.members()[0]);
        let best_hit = |side: Side| {
            let hits = appraisal::hits(&battle, side, leads[side as usize].moves());
            let landing = hits.into_iter().enumerate().filter(|(_, hit)| hit.damage > 0.0);
            let best = landing
                .max_by(|(_, a), (_, b)| (a.damage * a.rate).total_cmp(&(b.damage * b.rate)));
            best.map(|(slot, hit)| BestHit { slot, share: f64::from(hit.damage) })
        };
        Self {
            best_hits: Side::BOTH.map(best_hit),
            speeds: leads.map(|lead| lead.stat(Stat::Speed)),
        }
    }
}

impl Report {
    /// Plays a roster to its end, on this thread.
    pub fn of(roster: Roster) -> Result<Self, RosterError> {
        Self::play(roster, None, &Alone)
    }

    /// Plays a roster, but for the battles that would go exactly as they did in an earlier report.
    pub fn play(
        roster: Roster,
        before: Option<&Self>,
        crew: &dyn Crew,
    ) -> Result<Self, RosterError> {
        let stop = || crew.is_stopped();
        let carried = before.map(|before| (before, Carryover::between(&before.roster, &roster)));
        let kept = |pair| {
            carried
                .as_ref()
                .and_then(|(before, carryover)| before.kept_score(carryover, &roster, pair))
        };
        let mut scores: Vec<_> =
            roster.pairs().map(|pair| kept(pair).unwrap_or_default()).collect();
        let due: Vec<_> = roster.pairs().filter(|pair| scores[pair.index()].games == 0).collect();
        let batch = (GAMES_IN_A_PART / roster.games_a_pair() as usize).min(due.len() / 16);
        for rate in crew::map(crew, Task::Duels, &due, batch, |&pair| roster.play(pair, stop))? {
            scores[rate.index as usize] = rate.score;
        }

        let lineup = roster.lineups();
        let carried = carried.filter(|(before, _)| before.has_lineups_of(&roster));
        let numbers: Vec<_> = (0..roster.battles()).collect();
        let outcomes = crew::map(crew, Task::Teams, &numbers, BATTLES_IN_A_PART, |&number| {
            let lineup = lineup(number);
            Ok(match &carried {
                Some((before, carryover)) if carryover.holds_for(&lineup.members) => {
                    before.outcomes[number]
                }
                _ => roster.play_lineup(&lineup),
            })
        })?;
        Self::weigh(roster, scores, outcomes, &mut || crew.is_stopped())
    }

    /// Weighs the results of [`Roster::play`] for each of [`Roster::pairs`], in any order. No teams play.
    ///
    /// # Errors
    /// There must be one rate for each pair. `stop` ends the work by saying yes.
    pub fn of_rates(
        roster: Roster,
        mut rates: Vec<Rate>,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Self, RosterError> {
        let size = roster.entrants().len();
        rates.sort_unstable_by_key(|rate| rate.index);
        if !rates.iter().map(|rate| rate.index as usize).eq(0..size * (size - 1) / 2) {
            return Err(RosterError::Rates);
        }
        Self::weigh(
            roster,
            rates.into_iter().map(|rate| rate.score).collect(),
            Vec::new(),
            &mut stop,
        )
    }

    /// For each pair of `next`, in order, its rate if it would play exactly as it did here.
    pub fn unchanged_rates(&self, next: &Roster) -> Vec<Option<Rate>> {
        let carryover = Carryover::between(&self.roster, next);
        let rate = |pair: Pair| {
            Some(Rate {
                index: pair.index() as u32,
                score: self.kept_score(&carryover, next, pair)?,
            })
        };
        next.pairs().map(rate).collect()
    }

    fn kept_score(&self, carryover: &Carryover, next: &Roster, pair: Pair) -> Option<Score> {
        let old = Pair(carryover.places[pair.0]?, carryover.places[pair.1]?);
        let is_as_long = self.roster.games(old) == next.games(pair)
            && self.roster.options.precision == next.options.precision;
        (is_as_long && carryover.holds_for(&[pair.0, pair.1])).then(|| self.score(old.0, old.1))
    }

    /// Whether another roster's battles of teams are between the same creatures as this one's.
    pub(crate) fn has_lineups_of(&self, other: &Roster) -> bool {
        let plan =
            |roster: &Roster| (roster.options.seed, roster.team_size(), roster.entrants.len());
        let is_alike =
            |(a, b): (&Entrant, &Entrant)| a.name() == b.name() && a.in_focus == b.in_focus;
        self.outcomes.len() == other.battles()
            && plan(&self.roster) == plan(other)
            && self.entrants().iter().zip(other.entrants()).all(is_alike)
    }

    /// The roster that was played.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// How far above a half the best creature's win rate against the equilibrium mix is.
    ///
    /// It is 0 unless over 700 creatures contend for the mix, which is then only an estimate.
    pub fn equilibrium_gap(&self) -> f64 {
        self.equilibrium_gap
    }

    /// The creatures in focus: the most novel first, and then the strongest.
    pub fn standings(&self) -> &[Standing] {
        &self.standings
            [..self.standings.partition_point(|standing| self.entrant(standing).in_focus)]
    }

    /// Every creature, those in focus first.
    pub fn field(&self) -> &[Standing] {
        &self.standings
    }

    /// The creature of a standing.
    ///
    /// # Panics
    /// If the standing is of another, larger report.
    pub fn entrant(&self, standing: &Standing) -> &Entrant {
        &self.entrants()[standing.entrant]
    }

    /// Whether random teams played, and so rank the field.
    pub fn has_teams(&self) -> bool {
        !self.outcomes.is_empty()
    }

    /// One entrant's win rate against another; a half against itself.
    ///
    /// # Panics
    /// If there is no entrant at either index.
    pub fn rate(&self, entrant: usize, against: usize) -> f64 {
        if entrant == against { 0.5 } else { self.score(entrant, against).rate() }
    }

    /// The games that two different entrants played.
    ///
    /// # Panics
    /// If there is no such pair.
    pub fn games(&self, entrant: usize, against: usize) -> u32 {
        self.score(entrant, against).games
    }

    /// What the rules say of a duel between two entrants.
    ///
    /// # Panics
    /// If there is no entrant at either index.
    pub fn matchup(&self, entrant: usize, against: usize) -> Matchup {
        let both = [entrant, against].map(|index| &self.entrants()[index]);
        Matchup::of(both.map(|entrant| &entrant.teams[0]))
    }

    /// What one entrant earned against another.
    pub(crate) fn score(&self, entrant: usize, against: usize) -> Score {
        let first = self.scores[Pair(entrant, against).index()];
        if entrant < against { first } else { first.opposite() }
    }

    pub(crate) fn entrants(&self) -> &[Entrant] {
        self.roster.entrants()
    }

    /// The variance of [`Self::rate`].
    pub(crate) fn variance(&self, entrant: usize, against: usize) -> f64 {
        if entrant == against || self.roster.is_certain() {
            return 0.0;
        }
        let score = self.score(entrant, against);
        variance(score.rate(), score.games.into())
    }
}
