//! The scorebook, as it is kept.

pub mod history;
pub mod import;
pub mod league;
pub mod night;
pub mod outlook;
pub mod queries;
pub mod search;
pub mod sheets;
#[cfg(test)]
mod tests;
pub mod words;

use golpe_text::key;

use crate::failure::{AppFault, Result};
use crate::store::Store;

/// The id of a stored bowler, or an error with the nearest names.
pub fn find_bowler(store: &Store, name: &str) -> Result<i64> {
    match store.bowler(name)?.filter(|_| !key(name).is_empty()) {
        Some(id) => Ok(id),
        None => Err(not_in_book(name, store.bowlers()?.iter().map(|(_, known)| known))),
    }
}

/// A stored league's name as it is spelt, or an error with the nearest names.
pub fn find_league(store: &Store, name: &str) -> Result<String> {
    let leagues = store.leagues()?;
    let found = leagues.iter().find(|league| key(league) == key(name));
    found.cloned().ok_or_else(|| not_in_book(name, leagues.iter()))
}

/// A league's name as it is spelt if it is stored, and otherwise as it was given.
pub fn league_spelling(store: &Store, name: &str) -> Result<String> {
    let name = golpe_scorebook::check_label(name)?;
    Ok(store
        .leagues()?
        .into_iter()
        .find(|league| key(league) == key(name))
        .unwrap_or_else(|| name.to_owned()))
}

/// The whole scorebook, as CSV.
pub fn export(store: &Store) -> Result<String> {
    store.read(|connection| {
        let games = queries::games::select(
            connection,
            "WHERE NOT deleted ORDER BY series, number, seat",
            [],
        )?;
        Ok(golpe_scorebook::export::csv(&games, queries::leagues::all_terms(connection)?))
    })
}

fn not_in_book<'a>(name: &str, known: impl Iterator<Item = &'a String>) -> crate::failure::Failure {
    let nearest = Some(golpe_text::nearest(name, known.map(String::as_str)))
        .filter(|names| !names.is_empty());
    AppFault::NotInBook { name: name.to_owned(), nearest: nearest.unwrap_or("-".to_owned()) }.into()
}
