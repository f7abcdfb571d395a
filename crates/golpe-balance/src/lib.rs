//! What is unbalanced in a pack, as data: in its type chart, and among its creatures.
//!
//! ```
//! use golpe_balance::{ChartReport, Report, Roster, RosterOptions};
//!
//! let pack = golpe_packs::classic();
//! assert!(!ChartReport::of(&pack).is_unique);
//!
//! let roster = Roster::new(&pack, &RosterOptions::default())?;
//! // The pairs are independent, so a caller may play them on any threads.
//! let rates = roster.pairs().map(|pair| roster.play(pair)).collect();
//! let report = Report::new(roster, rates);
//! assert_eq!(report.standings().len(), 3);
//! # Ok::<(), golpe_balance::RosterError>(())
//! ```

mod chart;
mod diff;
mod entrant;
mod equilibrium;
mod findings;
mod report;
mod roster;

pub use chart::{ChartReport, TypeReport};
pub use diff::Shift;
pub use entrant::{Caveat, Entrant, Novelty};
pub use findings::{Finding, MoveUse};
pub use report::{Report, Standing};
pub use roster::{Pair, Roster, RosterError, RosterOptions};
