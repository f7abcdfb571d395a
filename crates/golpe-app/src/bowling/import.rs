//! Storing what a file holds.

use golpe_scorebook::import::Batch;

use crate::failure::{Failure, Result};
use crate::store::Store;

pub struct Imported {
    pub imported: usize,
    pub duplicates: usize,
    /// Each row that was left out, by its line.
    pub refused: Vec<(usize, Failure)>,
    /// How the file was read, and all else of it that was passed over.
    pub notes: Vec<Failure>,
}

/// Stores, in one transaction, those of a file's games that are not stored already.
pub fn store(store: &Store, mut batch: Batch) -> Result<Imported> {
    let refused = batch.refused.drain(..).map(|(line, error)| (line, error.into())).collect();
    let notes = batch.notes.drain(..).map(Failure::from).collect();
    let read = batch.game_count();
    let leagues = store.leagues()?;
    let mut imported = 0;
    store.add_bowled(true, |stored| {
        let games = batch.new_games(&stored, leagues);
        imported = games.len();
        games
    })?;
    Ok(Imported { imported, duplicates: read - imported, refused, notes })
}
