//! Finding the smallest edits that meet a goal.
//!
//! | Module | Job |
//! |---|---|
//! | [`goals`] | How far some rates are from what the designer wants |
//! | [`version`], [`schedule`] | The field with some edits made, and its results on fixed dice |
//! | [`limits`], [`levers`], [`cost`] | The edits that are allowed, and how large each is |
//! | [`descent`], [`judge`], [`bulk`] | The search: an edit at a time, or one for each of many creatures at once |
//! | [`confirmation`], [`reasons`] | What is reported of the edits that were found |

mod bulk;
mod confirmation;
mod cost;
mod descent;
mod goals;
mod judge;
mod levers;
mod limits;
mod reasons;
mod schedule;
mod version;

use golpe_battle::Pack;
use golpe_odds::Dice;
use golpe_packs::Reading;
use serde::{Deserialize, Serialize};

pub use self::confirmation::{Amendment, Miss, SearchCheck, TunedRate, Way};
use self::descent::Search;
use self::goals::Bounds;
pub use self::goals::Goal;
use self::limits::Limits;
pub use self::limits::{Changeable, TuneOptions};
pub use self::reasons::Reason;
use self::version::Workshop;
use crate::{Caveat, Crew, Roster, RosterError, RosterOptions};

/// If fresh dice do not bear a search out, it is done again with this many times the games.
const SECOND_THOROUGHNESS: usize = 3;
/// The share of the time allowed that the search may take. The rest is for confirming what it found.
const TIME_TO_SEARCH: f64 = 0.6;
/// Keeps these dice apart from those of a report, which are then fresh to whoever checks the edits.
const SALT: u64 = u64::from_be_bytes(*b"tuning!!");

/// Some ways to meet a goal.
///
/// ```
/// use golpe_balance::{Alone, Goal, RosterOptions, TuneOptions, Tuning};
///
/// let pack = golpe_packs::gen9_full();
/// let mut field = RosterOptions::default();
/// field.types = vec!["Ice".into()];
/// field.totals = 0..=300;
/// let mut options = TuneOptions::default();
/// options.goals.push(Goal::Target { name: "Swinub".into(), low: 0.0, high: 1.0 });
///
/// let tuning = Tuning::of(&pack, &field, &options, None, &Alone)?;
/// assert!(tuning.best().is_met && tuning.best().edits.is_empty());
/// # Ok::<(), golpe_balance::RosterError>(())
/// ```
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tuning {
    best: Way,
    others: Vec<Way>,
    /// How many creatures the field has.
    pub field: usize,
    /// The members of each team, or `None` if the rates are one on one.
    pub team_size: Option<usize>,
    /// The fewest games that confirmed the rate of a creature in the goal.
    pub games: usize,
    /// Whether time ran out, so that these are the best so far.
    pub was_hurried: bool,
    /// The creatures in the goal of which something is not simulated.
    pub partly_simulated: Vec<PartlySimulated>,
}

/// A creature whose rate leaves out some of what it can do.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PartlySimulated {
    /// Its name.
    pub name: String,
    /// Its abilities and best attacks that are not simulated.
    pub unsimulated: Vec<String>,
}

impl Tuning {
    /// Finds any fault in the options, without the work of tuning.
    #[doc(hidden)]
    pub fn check(
        pack: &Pack,
        field: &RosterOptions,
        options: &TuneOptions,
    ) -> Result<(), RosterError> {
        goals::check(pack, &options.goals)?;
        Limits::new(pack, field, options, None)?;
        Roster::check(pack, &with_goals_in_play(field, options))
    }

    /// Tunes the field that `field` gives: by the rates of teams if it has them play, and otherwise one on
    /// one. With the `source` that the pack was read from, it makes only edits that those files can hold.
    pub fn of(
        pack: &Pack,
        field: &RosterOptions,
        options: &TuneOptions,
        source: Option<&Reading>,
        crew: &dyn Crew,
    ) -> Result<Self, RosterError> {
        Self::check(pack, field, options)?;
        let roster = Roster::with_crew(pack, &with_goals_in_play(field, options), crew)?;
        let bounds = Bounds::new(&roster, &options.goals)?;
        let limits = Limits::new(pack, field, options, source)?;
        let workshop = Workshop::new(&roster, bounds.named(), crew)?;
        let mut dice = Dice::new(field.seed ^ SALT);
        let mut thoroughness = 1;
        let (confirmed, was_hurried) = loop {
            let found = Search::new(&workshop, &bounds, &limits, thoroughness, &mut dice)?.run()?;
            let was_hurried = is_out_of_time(crew);
            let confirmed = confirmation::confirm(&workshop, &bounds, &found.ways, &mut dice)?;
            let was_misled = found.meets_goal && !confirmed.best.is_met;
            if !was_misled || thoroughness == SECOND_THOROUGHNESS || is_out_of_time(crew) {
                break (confirmed, was_hurried);
            }
            thoroughness = SECOND_THOROUGHNESS;
        };
        let caveats = |&index: &usize| {
            let entrant = &roster.entrants[index];
            let unsimulated: Vec<_> = entrant.caveats().iter().map(Caveat::name).collect();
            (!unsimulated.is_empty())
                .then(|| PartlySimulated { name: entrant.name().to_owned(), unsimulated })
        };
        Ok(Self {
            best: confirmed.best,
            others: confirmed.others,
            field: roster.entrants.len(),
            team_size: field.teams.then(|| roster.team_size()),
            games: confirmed.games,
            was_hurried,
            partly_simulated: bounds.subjects().iter().filter_map(caveats).collect(),
        })
    }

    /// The smallest way that meets the goal or, if none does, the nearest. It has no edits if the goal is
    /// met already.
    pub fn best(&self) -> &Way {
        &self.best
    }

    /// [The best](Self::best), and then up to two other ways that meet the goal.
    pub fn ways(&self) -> impl Iterator<Item = &Way> {
        std::iter::once(&self.best).chain(&self.others)
    }
}

fn is_out_of_time(crew: &dyn Crew) -> bool {
    crew.time_used() >= TIME_TO_SEARCH
}

/// A creature that a goal names plays whatever the filters say.
fn with_goals_in_play(field: &RosterOptions, options: &TuneOptions) -> RosterOptions {
    let named = options.goals.iter().flat_map(Goal::names).cloned();
    RosterOptions { focus: named.collect(), base: None, ..field.clone() }
}
