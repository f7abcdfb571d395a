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

/// How many games a file may hold, for the app to compare them all with those that are stored.
pub fn room(store: &Store) -> Result<usize> {
    const MOST_IN_MEMORY: u32 = 600_000;
    let stored: u32 = store.row("SELECT count(*) FROM bowled", [], |row| row.get(0))?;
    Ok(MOST_IN_MEMORY.saturating_sub(stored) as usize)
}

#[cfg(test)]
mod tests {
    use golpe_scorebook::import::Options;

    use super::*;

    #[test]
    fn stored_games_take_room_and_a_file_that_needs_more_is_refused() {
        let book = Store::in_memory().unwrap();
        let read = |room| {
            Batch::read(
                b"Bowler,Game 1,Game 2\nAna,150,160",
                &Options { room, ..Options::default() },
            )
        };
        let before = room(&book).unwrap();
        store(&book, read(Some(before)).unwrap()).unwrap();
        assert_eq!(room(&book).unwrap(), before - 2);
        assert_eq!(Failure::from(read(Some(1)).err().unwrap()).message.code, "import_too_large");
    }
}
