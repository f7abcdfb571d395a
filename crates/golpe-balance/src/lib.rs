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
//! To use several threads, show progress or cancel, [play](Roster::play) the pairs yourself and give
//! their rates to [`Report::of_rates`].

mod chart;
mod diff;
mod entrant;
mod equilibrium;
mod findings;
mod report;
mod results;
mod roster;

pub use chart::{ChartReport, TypeReport};
pub use diff::Shift;
pub use entrant::{Caveat, Entrant, Novelty};
pub use findings::{Finding, MoveUse};
pub use report::{Report, Standing};
#[doc(hidden)]
pub use results::Results;
pub use roster::{Pair, Rate, Roster, RosterError, RosterOptions};
