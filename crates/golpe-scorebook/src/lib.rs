//! **Internal to Golpe: nothing here is a stable API.**
//!
//! What a scorebook holds, and how it comes in and goes out as a table. Where it is kept is not
//! known here.

#![allow(missing_docs, reason = "an internal crate documents only what a name does not say")]

mod columns;
pub mod dates;
mod error;
pub mod export;
pub mod import;
mod layout;
mod nights;
pub mod series;
mod stored;
mod summaries;

use error::Result;
pub use error::{Cause, Error, Fault};
use golpe_bowling::Variant;
use golpe_text::key;
pub use layout::complete;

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

/// The name of a place or a league, trimmed, if an export can hold it.
pub fn check_label(label: &str) -> Result<&str> {
    let fits = label.chars().count() <= MAX_LABEL && !label.contains('\0');
    if fits { Ok(label.trim()) } else { Err(Fault::BadLabel { most: MAX_LABEL }.into()) }
}

/// One bowler's game.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bowled {
    /// 0 for a game that is not stored yet.
    pub id: i64,
    pub series: i64,
    pub bowler: String,
    pub date: Option<String>,
    pub league: String,
    pub place: String,
    pub no_tap: bool,
    pub number: u16,
    pub seat: u8,
    pub team: Option<u8>,
    pub average: Option<u16>,
    pub handicap: Option<u32>,
    pub save: Option<String>,
    pub total: Option<u16>,
    pub deleted: bool,
    pub origin: Option<i64>,
}
