//! The scorebook, as it is kept.

pub mod history;
pub mod import;
pub mod night;
pub mod outlook;
pub mod queries;
pub mod sheets;
pub mod words;

use golpe_text::key;

use crate::failure::{AppFault, Result};
use crate::store::Store;

/// The id of a stored bowler, or an error with the nearest names.
pub fn find_bowler(store: &Store, name: &str) -> Result<i64> {
    match store.bowler(name)? {
        Some(id) => Ok(id),
        None => Err(not_in_book(name, store.bowlers()?.iter().map(|(_, known)| known))),
    }
}

/// A league as it is spelt among `known`, if it is there.
fn spelling<'a>(known: &'a [String], name: &str) -> Option<&'a String> {
    known.iter().find(|league| key(league) == key(name))
}

fn not_in_book<'a>(name: &str, known: impl Iterator<Item = &'a String>) -> crate::failure::Failure {
    let nearest = Some(golpe_text::nearest(name, known.map(String::as_str)))
        .filter(|names| !names.is_empty());
    AppFault::NotInBook { name: name.to_owned(), nearest: nearest.unwrap_or("-".to_owned()) }.into()
}
