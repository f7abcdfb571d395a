//! The scorebook.

pub(crate) mod dates;
pub(crate) mod export;
pub(crate) mod history;
pub(crate) mod import;
mod layout;
pub(crate) mod night;
pub(crate) mod outlook;
pub(crate) mod series;

use golpe_bowling::Variant;
use golpe_text::key;
pub(crate) use layout::complete;

use crate::failure::{Result, Trouble};
use crate::store::Store;

const MAX_NAME: usize = 100;

pub(crate) fn variant(no_tap: bool) -> Variant {
    if no_tap { Variant::NoTap } else { Variant::Standard }
}

/// A bowler's name, trimmed, if it is one.
pub(crate) fn check_name(name: &str) -> Result<&str> {
    let is_name = !key(name).is_empty() && name.chars().count() <= MAX_NAME;
    if is_name { Ok(name.trim()) } else { Err(Trouble::NoBowlerName { most: MAX_NAME }.into()) }
}

/// The id of a stored bowler, or an error with the nearest names.
pub(crate) fn find_bowler(store: &Store, name: &str) -> Result<i64> {
    match store.bowler(name)? {
        Some(id) => Ok(id),
        None => Err(not_in_book(name, store.bowlers()?.iter().map(|(_, known)| known))),
    }
}

/// A league as it is spelt among `known`, if it is there.
fn spelling<'a>(known: &'a [String], name: &str) -> Option<&'a String> {
    known.iter().find(|it| key(it) == key(name))
}

fn not_in_book<'a>(name: &str, known: impl Iterator<Item = &'a String>) -> crate::failure::Failure {
    let nearest =
        Some(golpe_text::nearest(name, known.map(String::as_str))).filter(|it| !it.is_empty());
    Trouble::NotInBook { name: name.to_owned(), nearest: nearest.unwrap_or("-".to_owned()) }.into()
}
