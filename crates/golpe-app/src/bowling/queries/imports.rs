//! The imports that have been made, and all that a new one is compared with.

use golpe_scorebook::reconcile::{Book, Stored};
use golpe_scorebook::steps::patched;
use rusqlite::{Connection, params};

use super::{bowlers, games, leagues};
use crate::failure::Result;
use crate::store::{Store, rows};

pub struct Import {
    pub id: i64,
    /// Its file's.
    pub name: String,
    pub date: String,
    pub added: u32,
    pub changed: u32,
    pub is_undone: bool,
}

/// The scorebook as a file of this name meets it. Games whose import was undone are no longer in it.
pub(in crate::bowling) fn book(connection: &Connection, file: &str) -> Result<Book> {
    let known = "WHERE NOT (deleted AND coalesce(import, 0) IN (SELECT id FROM imports WHERE is_undone)) ORDER BY bowled.id";
    let mut games: Vec<_> = games::select(connection, known, [])?
        .into_iter()
        .map(|game| Stored { game, pasts: Vec::new() })
        .collect();
    // The steps that stand lead back from a game, one after another. Any other leads off from where it was taken.
    let query = "SELECT game, patch, undone_at IS NULL FROM steps WHERE import IS NULL OR undone_at IS NULL ORDER BY game, revision DESC";
    let steps: Vec<(i64, String, bool)> = rows(connection, query, [], |row| row.try_into())?;
    for steps in steps.chunk_by(|a, b| a.0 == b.0) {
        let Ok(index) = games.binary_search_by_key(&steps[0].0, |known| known.game.id) else {
            continue;
        };
        let mut state = games[index].game.clone();
        for (_, patch, stands) in steps {
            let other = patched(&state, patch)?;
            if *stands {
                state.clone_from(&other);
            }
            games[index].pasts.push(other);
        }
    }
    Ok(Book {
        games,
        bowlers: bowlers::spellings(connection)?,
        leagues: leagues::names(connection)?,
        teams: leagues::team_spellings(connection)?,
        namesakes: rows(
            connection,
            "SELECT id FROM imports WHERE name = ? AND NOT is_undone",
            [file],
            |row| row.get(0),
        )?,
    })
}

pub(in crate::bowling) fn add(connection: &Connection, import: &Import) -> Result<i64> {
    let statement = "INSERT INTO imports (name, date, added, changed) VALUES (?, ?, ?, ?)";
    Ok(connection.prepare_cached(statement)?.insert(params![
        import.name,
        import.date,
        import.added,
        import.changed
    ])?)
}

pub(in crate::bowling) fn latest_standing(connection: &Connection) -> Result<Option<i64>> {
    Ok(connection
        .query_one("SELECT max(id) FROM imports WHERE NOT is_undone", [], |row| row.get(0))?)
}

/// The series and the revision of each step that an import took, and that stands.
pub(in crate::bowling) fn steps(connection: &Connection, import: i64) -> Result<Vec<(i64, u32)>> {
    let query =
        "SELECT DISTINCT series, revision FROM steps WHERE import = ? AND undone_at IS NULL";
    rows(connection, query, [import], |row| row.try_into())
}

/// Deletes the games and the terms that an import added. The games can be restored.
pub(in crate::bowling) fn withdraw(connection: &Connection, import: i64) -> Result<()> {
    for statement in [
        "UPDATE series SET revision = revision + 1 WHERE id IN (SELECT series FROM bowled WHERE import = ?)",
        "UPDATE bowled SET deleted = 1, revision = series.revision FROM series WHERE series.id = bowled.series AND import = ?",
        "UPDATE steps SET undone_at = 0 WHERE import = ?",
        "DELETE FROM leagues WHERE import = ?",
        "UPDATE imports SET is_undone = 1 WHERE id = ?",
    ] {
        connection.execute(statement, [import])?;
    }
    Ok(())
}

impl Store {
    /// The latest first.
    pub fn imports(&self, most: u32) -> Result<Vec<Import>> {
        let query = "SELECT id, name, date, added, changed, is_undone FROM imports ORDER BY id DESC LIMIT ?";
        self.rows(query, [most], |row| {
            let (id, name, date, added, changed, is_undone) = row.try_into()?;
            Ok(Import { id, name, date, added, changed, is_undone })
        })
    }

    pub(in crate::bowling) fn stored_game_count(&self) -> Result<u32> {
        self.row("SELECT count(*) FROM bowled", [], |row| row.get(0))
    }
}
