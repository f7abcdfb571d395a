//! Packs for [`golpe_battle`], from files and back. It touches no disk: give it names and bytes.
//!
//! ```
//! use golpe_packs::{Files, ReadOptions};
//!
//! let mut files = Files::new("pond");
//! files.add("types.csv", "move \\ target,Water,Fire\nWater,1,2\nFire,½,1");
//! files.add("moves.csv", "name,type,power,pp\nSplash,Water,40,25");
//! files.add("creatures.csv", "name,type1,hp,moves\nNewt,Water,200,Splash");
//!
//! let reading = golpe_packs::read(&files, &ReadOptions::default());
//! let pack = reading.pack().expect("the files have no error");
//! assert_eq!(pack.effectiveness("fire", &["water"]), Ok(0.5));
//! ```
//!
//! The features `classic` and `gen9`, both on by default, bundle the packs of those names.

mod assembly;
mod bundled;
mod edit;
mod files;
mod formats;
mod origin;
mod pbs;
mod problem;
#[cfg(feature = "gen9")]
mod sample_teams;
mod settings;
mod sheets;
mod write;

pub use bundled::*;
pub use edit::{Change, Edit, changes};
pub use files::Files;
pub use formats::read;
use golpe_battle::Pack;
pub use problem::{Level, Problem};
#[cfg(feature = "gen9")]
pub use sample_teams::gen9_sample_teams;
pub use write::write;

/// How to read files that do not say everything themselves.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Reads the chart the other way round, with defending types down and attacking types across.
    pub turn_chart: bool,
    /// Takes the types and their chart from this pack, as a lone stat sheet needs.
    pub chart: Option<Pack>,
    /// Plays a pack under standard rules by [the full ones](Pack::is_full). A pack of format 2 always does.
    pub full: bool,
}

/// What came of reading a pack: all that is wrong with it, and all that is usable.
#[derive(Debug, Clone)]
pub struct Reading {
    usable: Pack,
    problems: Vec<Problem>,
    origins: assembly::Origins,
}

impl Reading {
    /// The pack, unless a problem is an error.
    pub fn pack(&self) -> Option<&Pack> {
        self.problems.iter().all(|it| it.level() != Level::Error).then_some(&self.usable)
    }

    /// The pack without whatever the errors are about.
    pub fn usable(&self) -> &Pack {
        &self.usable
    }

    /// Every error, warning and note, in the order found.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }
}
