//! What is unbalanced in a pack, as data: in its type chart, and among its creatures.
//!
//! ```
//! use golpe_balance::{ChartReport, Report, Roster, RosterOptions};
//!
//! let pack = golpe_packs::classic();
//! assert!(!ChartReport::of(&pack).is_unique);
//!
//! let report = Report::of(Roster::new(&pack, &RosterOptions::default())?)?;
//! assert_eq!(report.standings().len(), 3);
//! # Ok::<(), golpe_balance::RosterError>(())
//! ```
//!
//! To use several threads, show progress or cancel, give a [`Crew`] to [`Roster::with_crew`] and
//! [`Report::play`].
//!
//! | To learn | Use |
//! |---|---|
//! | Which types are too strong | [`ChartReport`] |
//! | Which creatures are, alone and in teams | [`Roster`], [`Report`] |
//! | What an edit changed | [`Roster::in_version`], [`Report::shifts_since`] |
//! | What a move, an ability, an item or a type is worth | [`Worth`] |
//! | Whether some creatures stay even as they grow | [`Growth`] |
//! | Which small edits would meet a goal | [`Tuning`] |
//! | Where a game's story gets too hard | [`Route`], [`Journey`] |

mod caveats;
mod chart;
mod crew;
mod diff;
mod duels;
mod edits;
mod entrant;
mod equilibrium;
mod error;
mod evidence;
mod field;
mod figure;
mod findings;
mod growth;
mod journey;
mod novelty;
mod options;
mod report;
mod results;
mod roster;
mod sets;
mod standings;
mod teams;
mod tune;
mod unjudged;
mod worth;

pub use caveats::Caveat;
pub use chart::{ChartReport, Strength, TypeReport};
pub use crew::{Alone, Crew, Task};
pub use diff::Shift;
pub use duels::{Pair, Rate};
pub use entrant::{Entrant, Novelty};
pub use error::RosterError;
pub use figure::Figure;
pub use findings::{Finding, MoveUse};
pub use growth::{Comparison, Grown, Growth};
pub use journey::{
    Counter, Danger, Fight, Habitat, Heal, Journey, Mark, Route, RouteError, Stage, StarterStage,
};
pub use options::{MovePool, RosterOptions};
pub use report::{BestHit, Matchup, Report};
#[doc(hidden)]
pub use results::{Results, SavedSet};
pub use roster::Roster;
pub use standings::Standing;
pub use teams::TeamRate;
pub use tune::{
    Amendment, Changeable, Goal, Miss, PartlySimulated, Reason, SearchCheck, TuneOptions,
    TunedRate, Tuning, Way,
};
pub use unjudged::Unjudged;
pub use worth::{Gain, Holder, Verdict, Weighed, Worth};
