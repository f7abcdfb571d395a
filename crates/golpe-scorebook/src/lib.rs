//! **Internal to Golpe: nothing here is a stable API.**
//!
//! What a scorebook holds, and how it comes in and goes out as a table. Where it is kept is not
//! known here.

#![allow(missing_docs, reason = "an internal crate documents only what a name does not say")]

pub mod change;
mod columns;
pub mod contest;
pub mod dates;
mod error;
pub mod export;
pub mod import;
mod layout;
pub mod league;
mod nights;
pub mod reconcile;
pub mod season;
pub mod series;
pub mod steps;
mod summaries;

use error::Result;
pub use error::{Cause, Error, Fault};
use golpe_bowling::Variant;
use golpe_text::key;
pub use layout::complete;
use serde::{Deserialize, Serialize};

pub const PERFECT_GAME: u16 = 300;
const MAX_NAME: usize = 100;
/// The longest name of a place or a league. With it, any row of an export is short enough to be read.
const MAX_LABEL: usize = 1000;

/// The variant that a game is scored by.
pub fn variant(no_tap: bool) -> Variant {
    if no_tap { Variant::NoTap } else { Variant::Standard }
}

/// A bowler's name, trimmed, if it is one.
pub fn check_name(name: &str) -> Result<&str> {
    let is_name = !key(name).is_empty() && name.chars().count() <= MAX_NAME && !name.contains('\0');
    if is_name { Ok(name.trim()) } else { Err(Fault::NoBowlerName { most: MAX_NAME }.into()) }
}

/// The name of a place, a league or a team, trimmed, if an export can hold it.
pub fn check_label(label: &str) -> Result<&str> {
    let fits = label.chars().count() <= MAX_LABEL && !label.contains('\0');
    if fits { Ok(label.trim()) } else { Err(Fault::BadLabel { most: MAX_LABEL }.into()) }
}

/// Whose score a line of a sheet holds. Only a bowler's counts in anyone's statistics.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    #[default]
    Bowler,
    /// An absent bowler's.
    Blind,
    /// That of a place in a team which nobody holds.
    Vacancy,
}

impl Role {
    /// In the order of the numbers that they are stored by.
    pub const ALL: [Self; 3] = [Self::Bowler, Self::Blind, Self::Vacancy];
}

/// One line of one game. The names of its fields are stored in [`steps`], so none can change.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bowled {
    /// 0 for a game that is not stored yet.
    pub id: i64,
    pub series: i64,
    /// Empty for a vacancy.
    pub bowler: String,
    pub role: Role,
    pub date: Option<String>,
    pub week: Option<u16>,
    pub league: String,
    pub place: String,
    pub no_tap: bool,
    pub number: u16,
    /// How many games its night is meant to have, if that was said.
    pub night_games: Option<u16>,
    pub seat: u16,
    /// Its side of the sheet, 1 or 2.
    pub team: Option<u8>,
    pub team_name: String,
    pub opponent: String,
    pub average: Option<u16>,
    pub handicap: Option<u32>,
    /// The basis and the percent of its handicap, unless that was given as a figure.
    pub terms: Option<(u16, u16)>,
    /// Its balls, unless only its total is known.
    pub save: Option<String>,
    /// Its score, once it is over.
    pub total: Option<u16>,
    pub deleted: bool,
    /// What it was when a file last gave it, as a fingerprint.
    pub origin: Option<i64>,
    /// The import that added it.
    pub import: Option<i64>,
    /// The revision of its series at which its score last changed.
    pub revision: u32,
}

impl Bowled {
    /// Whether it has a ball or a total.
    pub fn has_begun(&self) -> bool {
        has_begun(self.save.as_deref())
    }

    /// Whether it differs from another state of itself in what someone who enters a ball relies on.
    pub fn is_scored_otherwise(&self, other: &Self) -> bool {
        (&self.save, self.total, self.deleted) != (&other.save, other.total, other.deleted)
    }

    /// The same line, for a game that is yet to be bowled.
    fn unbowled(self) -> Self {
        let save = Some(golpe_bowling::Game::of(variant(self.no_tap)).save());
        Self { save, total: None, ..self }
    }
}

/// Whether a game with this save has a ball or a total. The frames of a save follow its first space.
pub fn has_begun(save: Option<&str>) -> bool {
    save.is_none_or(|save| save.contains(' '))
}
