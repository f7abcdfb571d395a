//! **Internal to Golpe: nothing here is a stable API.**
//!
//! What a scorebook holds, and how it comes in and goes out as a table. Where it is kept is not
//! known here.

#![allow(missing_docs, reason = "an internal crate documents only what a name does not say")]

pub mod dates;
mod error;
pub mod export;
pub mod import;
mod layout;
pub mod series;

use error::Result;
pub use error::{Cause, Error, Fault};
use golpe_bowling::Variant;
use golpe_text::key;
pub use layout::complete;

const MAX_NAME: usize = 100;

/// The variant that a game is scored by.
pub fn variant(no_tap: bool) -> Variant {
    if no_tap { Variant::NoTap } else { Variant::Standard }
}

/// A bowler's name, trimmed, if it is one.
pub fn check_name(name: &str) -> Result<&str> {
    let is_name = !key(name).is_empty() && name.chars().count() <= MAX_NAME;
    if is_name { Ok(name.trim()) } else { Err(Fault::NoBowlerName { most: MAX_NAME }.into()) }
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
