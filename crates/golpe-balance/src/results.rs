//! **Internal to Golpe.** A report as data, for one worker to hand to another, and for the app to store.

use golpe_battle::{Gender, Pack, Set};
use serde::{Deserialize, Serialize};

use crate::duels::Score;
use crate::{Alone, Report, Roster, RosterError, RosterOptions, Standing, TeamRate};

/// All of a [`Report`] but its pack and its options. Stored ones must stay readable, so a field that is
/// added needs a default.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Results {
    sets: Vec<Vec<SavedSet>>,
    half_points: Vec<u32>,
    games: Vec<u32>,
    outcomes: Vec<u8>,
    standings: Vec<SentStanding>,
    equilibrium_gap: f64,
}

/// A [`Set`] as data.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSet {
    species: String,
    level: u32,
    moves: Option<Vec<String>>,
    /// Its ability, item, nature and Tera type.
    names: [Option<String>; 4],
    training: [[u32; 6]; 2],
    is_female: bool,
}

/// [`Standing`] itself has no such form, since that would be promised.
#[derive(Debug, Clone, Serialize, Deserialize)]
struct SentStanding(#[serde(with = "StandingFields")] Standing);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Standing")]
struct StandingFields {
    entrant: usize,
    rank: usize,
    win_rate: f64,
    margin: f64,
    /// It is worked out again from the outcomes.
    #[serde(skip)]
    team: Option<TeamRate>,
    predicted: f64,
    is_outlier: bool,
    equilibrium: f64,
    best: Vec<usize>,
    worst: Vec<usize>,
    is_uncountered: bool,
    outclassed_by: Option<usize>,
}

impl From<&Set> for SavedSet {
    fn from(set: &Set) -> Self {
        Self {
            species: set.species().to_owned(),
            level: set.level(),
            moves: set.moves().map(|moves| moves.into_iter().map(str::to_owned).collect()),
            names: [set.ability(), set.item(), set.nature(), set.tera_type()]
                .map(|name| name.map(str::to_owned)),
            training: [set.ivs(), set.evs()],
            is_female: set.gender() == Some(Gender::Female),
        }
    }
}

impl From<&SavedSet> for Set {
    fn from(saved: &SavedSet) -> Self {
        let [ivs, evs] = saved.training;
        let [ability, item, nature, tera_type] = &saved.names;
        let mut set = Self::new(&saved.species).with_level(saved.level).with_ivs(ivs).with_evs(evs);
        set = saved.moves.iter().fold(set, Self::with_moves);
        set = ability.iter().fold(set, Self::with_ability);
        set = item.iter().fold(set, Self::with_item);
        set = nature.iter().fold(set, Self::with_nature);
        set = tera_type.iter().fold(set, Self::with_tera_type);
        if saved.is_female { set.with_gender(Gender::Female) } else { set }
    }
}

impl Results {
    /// What a report found.
    pub fn of(report: &Report) -> Self {
        Self {
            sets: report
                .entrants()
                .iter()
                .map(|entrant| entrant.sets().iter().map(SavedSet::from).collect())
                .collect(),
            half_points: report.scores.iter().map(|score| score.half_points).collect(),
            games: report.scores.iter().map(|score| score.games).collect(),
            outcomes: report.outcomes.clone(),
            standings: report.standings.iter().cloned().map(SentStanding).collect(),
            equilibrium_gap: report.equilibrium_gap,
        }
    }

    /// The report again, given the pack and the options that it had.
    pub fn into_report(self, pack: &Pack, options: &RosterOptions) -> Result<Report, RosterError> {
        let size = self.sets.len();
        let mut standings: Vec<_> = self.standings.into_iter().map(|sent| sent.0).collect();
        let is_within = |standing: &Standing| {
            let mut indices =
                standing.best.iter().chain(&standing.worst).chain(&standing.outclassed_by);
            standing.entrant < size && indices.all(|&index| index < size)
        };
        let is_whole = size > 1
            && [self.half_points.len(), self.games.len()] == [size * (size - 1) / 2; 2]
            && standings.len() == size
            && standings.iter().all(is_within);
        if !is_whole {
            return Err(RosterError::Rates);
        }
        let sets = self.sets.iter().map(|sets| sets.iter().map(Set::from).collect()).collect();
        let roster = Roster::of_sets(pack, options, sets, &Alone)?;
        if !self.outcomes.is_empty() {
            let rates = roster.team_rates(&self.outcomes);
            standings.iter_mut().for_each(|standing| standing.team = Some(rates[standing.entrant]));
        }
        let scores = self
            .half_points
            .into_iter()
            .zip(self.games)
            .map(|(half_points, games)| Score { half_points, games });
        Ok(Report {
            roster,
            scores: scores.collect(),
            outcomes: self.outcomes,
            standings,
            equilibrium_gap: self.equilibrium_gap,
        })
    }
}
