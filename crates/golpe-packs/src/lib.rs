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
mod forms;
#[cfg(feature = "gen9")]
mod gen9_files;
mod origin;
mod pbs;
mod problem;
#[cfg(feature = "gen9")]
mod sample_teams;
mod settings;
mod sheets;
mod write;

pub use bundled::*;
pub use edit::{Change, Edit, Rewrite, changes};
pub use files::Files;
pub use formats::{is_essentials, read};
#[cfg(all(feature = "fetched", target_family = "wasm"))]
#[doc(hidden)]
pub use gen9_files::fetch_gen9_with;
use golpe_battle::Pack;
pub use pbs::EFFECTS_FILE;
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
    /// Reads only the types and their chart, so that nothing else can be at fault.
    pub chart_only: bool,
    /// Calls the pack this, whatever its files say.
    pub name: Option<String>,
}

/// What came of reading a pack: all that is wrong with it, and all that is usable.
#[derive(Debug, Clone)]
pub struct Reading {
    usable: Pack,
    problems: Vec<Problem>,
    origins: origin::Origins,
    /// Each picture that a row names, with its file and line.
    pictures: Vec<(String, String, Option<usize>)>,
    starting_effects: Option<String>,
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

    /// Adds a warning for each picture that a creature names and that `exists` does not find by its path.
    #[doc(hidden)]
    pub fn check_pictures(&mut self, exists: impl Fn(&str) -> bool) {
        for (text, file, line) in std::mem::take(&mut self.pictures) {
            if !exists(&text) {
                let cause = problem::Fault::MissingPicture { text }.into();
                self.problems.push(Problem { level: Level::Warning, file, line, cause });
            }
        }
    }

    /// For an Essentials game under the full rules, an [`EFFECTS_FILE`] to fill in: each function code,
    /// ability and item that has no effect, the most used first. It is `None` if there is none.
    #[doc(hidden)]
    pub fn starting_effects(&self) -> Option<&str> {
        self.starting_effects.as_deref()
    }
}
