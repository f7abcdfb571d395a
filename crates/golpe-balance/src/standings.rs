//! Each creature's results, and the verdicts that they bear out.
//!
//! A verdict needs evidence for it, and never rests on a lack of evidence against it. So fewer games give
//! fewer verdicts.

use golpe_text::highest_first;

use crate::duels::Score;
use crate::evidence::{self, Z_95, normal_quantile, threshold};
use crate::{Report, Roster, RosterError, TeamRate, equilibrium};

/// One on one, a creature is far from what its stat total predicts by at least this much.
const FAR: f64 = 0.15;
/// And by at least this many of the field's usual distances, or more in a large field.
const FAR_DEVIATIONS: f64 = 2.0;
/// To outclass another, a creature is this much better overall, and nowhere worse by more than this.
const BETTER_OVERALL: f64 = 0.03;
const NO_WORSE: f64 = 0.1;
const MATCHUPS_SHOWN: usize = 3;

/// One creature's results. Indices are into [`Roster::entrants`].
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Whose they are.
    pub entrant: usize,
    /// Its place in the whole field by its [main rate](Self::main_rate), from 1.
    pub rank: usize,
    /// Its mean win rate against the others, one on one.
    pub win_rate: f64,
    /// Half the width of that rate's 95% interval.
    pub margin: f64,
    /// How its teams fared, if teams played.
    pub team: Option<TeamRate>,
    /// The main rate that its stat total predicts in this field.
    pub predicted: f64,
    /// Whether it is surely far above or below that.
    pub is_outlier: bool,
    /// Its weight in a mix of creatures that no creature beats.
    pub equilibrium: f64,
    /// The opponents that it does best against, best first.
    pub best: Vec<usize>,
    /// Those that it does worst against, worst first.
    pub worst: Vec<usize>,
    /// Whether it surely wins at least half of its games against every opponent.
    pub is_uncountered: bool,
    /// For a fully evolved creature, one that surely does about as well in every matchup and clearly
    /// better overall: a peer of its own types if there is one, and the least mighty.
    pub outclassed_by: Option<usize>,
}

impl Standing {
    /// The rate that ranks it: its teams' if they played, and otherwise its own.
    pub fn main_rate(&self) -> f64 {
        self.team.map_or(self.win_rate, |team| team.win_rate)
    }

    /// Half the width of that rate's 95% interval.
    #[doc(hidden)]
    pub fn main_margin(&self) -> f64 {
        self.team.map_or(self.margin, |team| team.margin)
    }
}

/// A large difference in the rate of teams of some size. One member moves that of a larger team less.
pub(crate) fn far(team_size: usize) -> f64 {
    FAR.min(2.0 * FAR / team_size as f64)
}

impl Report {
    pub(crate) fn weigh(
        roster: Roster,
        scores: Vec<Score>,
        outcomes: Vec<u8>,
        stop: &mut dyn FnMut() -> bool,
    ) -> Result<Self, RosterError> {
        let size = roster.entrants().len();
        let team_rates = (!outcomes.is_empty()).then(|| roster.team_rates(&outcomes));
        let mut report =
            Self { roster, scores, outcomes, standings: Vec::new(), equilibrium_gap: 0.0 };
        let edge = |i, j| report.rate(i, j) - 0.5;
        let mix = equilibrium::solve(size, edge, stop).ok_or(RosterError::Stopped)?;
        let equilibrium_gap = equilibrium::gap(&mix, edge);

        let mut standings = report.tallies();
        for standing in &mut standings {
            standing.team = team_rates.as_ref().map(|rates| rates[standing.entrant]);
            standing.equilibrium = mix[standing.entrant];
        }
        report.rank(&mut standings);
        for index in 0..size {
            if stop() {
                return Err(RosterError::Stopped);
            }
            let [best, worst] = report.extremes(index, &standings);
            let outclassed_by = report.outclasser(index, &standings);
            standings[index] = Standing { best, worst, outclassed_by, ..standings[index].clone() };
        }
        highest_first(&mut standings, Standing::main_rate);
        highest_first(&mut standings, |standing| {
            -f64::from(report.entrant(standing).novelty() as u8)
        });
        highest_first(&mut standings, |standing| report.entrant(standing).in_focus.into());
        report.standings = standings;
        report.equilibrium_gap = equilibrium_gap;
        Ok(report)
    }

    /// Each entrant's standing, with only what its own games one on one show.
    fn tallies(&self) -> Vec<Standing> {
        let size = self.entrants().len();
        let others = (size - 1) as f64;
        let errors = threshold(1);
        let tally = |entrant: usize| {
            let mut sum = 0.0;
            let mut variances = 0.0;
            let mut is_uncountered = true;
            for opponent in (0..size).filter(|&opponent| opponent != entrant) {
                let rate = self.rate(entrant, opponent);
                let variance = self.variance(entrant, opponent);
                sum += rate;
                variances += variance;
                // The doubt is that of an even matchup, which is what must be ruled out.
                let games = f64::from(self.games(entrant, opponent));
                let doubt = || if variance == 0.0 { 0.0 } else { errors * 0.5 / games.sqrt() };
                is_uncountered = is_uncountered && rate - doubt() >= 0.5;
            }
            Standing {
                entrant,
                rank: 0,
                win_rate: sum / others,
                margin: Z_95 * variances.sqrt() / others,
                team: None,
                predicted: 0.0,
                is_outlier: false,
                equilibrium: 0.0,
                best: Vec::new(),
                worst: Vec::new(),
                is_uncountered,
                outclassed_by: None,
            }
        };
        (0..size).map(tally).collect()
    }

    /// Gives each its rank, and its place beside what its stat total predicts.
    fn rank(&self, standings: &mut [Standing]) {
        let size = standings.len();
        let rates: Vec<_> = standings.iter().map(Standing::main_rate).collect();
        let totals: Vec<_> =
            self.entrants().iter().map(|entrant| f64::from(entrant.stat_total())).collect();
        let (predicted, deviation) = evidence::predict(&totals, &rates);
        let far = far(if self.has_teams() { self.roster.team_size() } else { 1 });
        // In a field with nothing wrong, about one creature would stray this many deviations by itself.
        let deviations = FAR_DEVIATIONS.max(normal_quantile(0.5 / size as f64));
        for (standing, predicted) in standings.iter_mut().zip(predicted) {
            let doubt = threshold(size) * standing.main_margin() / Z_95;
            standing.rank = 1 + rates.iter().filter(|&&other| other > standing.main_rate()).count();
            standing.is_outlier =
                (standing.main_rate() - predicted).abs() - doubt >= far.max(deviations * deviation);
            standing.predicted = predicted;
        }
    }

    /// An entrant's best and worst opponents. Among equals, a win over the strong or a loss to the weak tells most.
    fn extremes(&self, entrant: usize, standings: &[Standing]) -> [Vec<usize>; 2] {
        let shown = MATCHUPS_SHOWN.min(standings.len() / 2);
        let opponents = (0..standings.len()).filter(|&opponent| opponent != entrant);
        let mut rated: Vec<_> = opponents
            .map(|opponent| (self.rate(entrant, opponent), standings[opponent].win_rate, opponent))
            .collect();
        [true, false].map(|is_best| {
            let order = |a: &(f64, f64, usize), b: &(f64, f64, usize)| {
                let [a, b] = if is_best { [b, a] } else { [a, b] };
                a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)).then(a.2.cmp(&b.2))
            };
            rated.select_nth_unstable_by(shown - 1, order);
            rated[..shown].sort_unstable_by(order);
            rated[..shown].iter().map(|&(.., opponent)| opponent).collect()
        })
    }

    fn outclasser(&self, entrant: usize, standings: &[Standing]) -> Option<usize> {
        let own = &standings[entrant];
        if !self.entrant(own).creature().species().evolutions().is_empty() {
            return None;
        }
        let size = standings.len();
        let errors = threshold(1);
        let is_no_worse = |rival: usize, opponent: usize| {
            let doubt =
                errors * (self.variance(entrant, opponent) + self.variance(rival, opponent)).sqrt();
            let is_head_to_head = opponent == rival || opponent == entrant;
            let slack = if self.roster.is_certain() || is_head_to_head { 0.0 } else { NO_WORSE };
            self.rate(entrant, opponent) - self.rate(rival, opponent) + doubt <= slack
        };
        let overall_errors = threshold(size) / Z_95;
        let is_better = |rival: &&Standing| {
            rival.win_rate - own.win_rate - overall_errors * own.margin.hypot(rival.margin)
                > BETTER_OVERALL
                && rival.main_rate() > own.main_rate()
        };
        let mut rivals: Vec<_> = standings.iter().filter(is_better).collect();
        // Its best matchups are the likeliest to clear it, so they are tried first.
        let mut opponents: Vec<_> = (0..size).collect();
        highest_first(&mut opponents, |&opponent| {
            standings[opponent].win_rate + self.rate(entrant, opponent)
        });
        rivals
            .retain(|rival| opponents.iter().all(|&opponent| is_no_worse(rival.entrant, opponent)));
        let is_stranger = |rival: &Standing| !self.entrant(rival).is_peer_of(self.entrant(own));
        let nearest = rivals.into_iter().min_by(|a, b| {
            is_stranger(a).cmp(&is_stranger(b)).then(a.win_rate.total_cmp(&b.win_rate))
        });
        nearest.map(|rival| rival.entrant)
    }
}
