//! Bowlers, and the other names that lead to them.

use golpe_text::key;
use rusqlite::{Connection, params};
use rustc_hash::FxHashMap;

use crate::failure::{AppFault, Result};
use crate::store::{Store, rows};

fn id(connection: &Connection, name: &str) -> Result<Option<i64>> {
    let query = "SELECT coalesce(same_as, id) FROM bowlers WHERE key = ?";
    Ok(rows(connection, query, [key(name)], |row| row.get(0))?.pop())
}

pub(super) fn id_or_new(connection: &Connection, name: &str) -> Result<i64> {
    let add = || {
        Ok(connection
            .prepare_cached("INSERT INTO bowlers (name, key) VALUES (?, ?)")?
            .insert([name, &key(name)])?)
    };
    id(connection, name)?.map_or_else(add, Ok)
}

/// How each bowler is called now, by the key of any name that they have had.
pub(in crate::bowling) fn spellings(connection: &Connection) -> Result<FxHashMap<String, String>> {
    let query = "SELECT other.key, own.name FROM bowlers AS other JOIN bowlers AS own ON own.id = coalesce(other.same_as, other.id)";
    Ok(rows(connection, query, [], |row| row.try_into())?.into_iter().collect())
}

/// Has the pages that show a bowler's games load again.
fn revise_series_of(connection: &Connection, bowler: i64) -> Result<()> {
    let statement = "UPDATE series SET revision = revision + 1 WHERE id IN (SELECT series FROM bowled WHERE bowler = ?)";
    connection.execute(statement, [bowler])?;
    Ok(())
}

impl Store {
    pub fn bowlers(&self) -> Result<Vec<(i64, String)>> {
        self.rows(
            "SELECT id, name FROM bowlers WHERE same_as IS NULL AND key > '' ORDER BY key",
            [],
            |row| row.try_into(),
        )
    }

    /// The id of the bowler who has, or once had, a name with the same key.
    pub fn bowler(&self, name: &str) -> Result<Option<i64>> {
        self.read(|connection| id(connection, name))
    }

    /// A bowler's name as it is now, or as it was given if the bowler is new.
    pub fn present_name(&self, name: &str) -> Result<String> {
        let Some(id) = self.bowler(name)? else { return Ok(name.trim().to_owned()) };
        self.row("SELECT name FROM bowlers WHERE id = ?", [id], |row| row.get(0))
    }

    pub fn other_names(&self, bowler: i64) -> Result<Vec<String>> {
        self.rows("SELECT name FROM bowlers WHERE same_as = ? ORDER BY key", [bowler], |row| {
            row.get(0)
        })
    }

    /// The old name still leads to the bowler, so that files which have it are known again.
    pub fn rename_bowler(&self, bowler: i64, name: &str) -> Result<()> {
        self.write(|connection| {
            if id(connection, name)?.is_some_and(|holder| holder != bowler) {
                return Err(AppFault::NameTaken { name: name.to_owned() }.into());
            }
            let old: String = connection.query_one("SELECT name FROM bowlers WHERE id = ?", [bowler], |row| row.get(0))?;
            let forget_merger = "UPDATE bowled SET merged_from = NULL WHERE bowler = ? AND merged_from = (SELECT id FROM bowlers WHERE key = ?)";
            connection.execute(forget_merger, params![bowler, key(name)])?;
            connection.execute("DELETE FROM bowlers WHERE key = ? AND same_as NOT NULL", [key(name)])?;
            connection.execute("UPDATE bowlers SET name = ?, key = ? WHERE id = ?", params![name, key(name), bowler])?;
            connection.execute("INSERT OR IGNORE INTO bowlers (name, key, same_as) VALUES (?, ?, ?)", params![old, key(&old), bowler])?;
            revise_series_of(connection, bowler)
        })
    }

    /// Gives one bowler's games and names to another.
    pub fn merge_bowlers(&self, from: i64, into: i64) -> Result<()> {
        if from == into {
            return Ok(());
        }
        self.write(|connection| {
            revise_series_of(connection, from)?;
            connection.execute("UPDATE bowled SET bowler = ?2, merged_from = coalesce(merged_from, ?1) WHERE bowler = ?1", [from, into])?;
            connection.execute("UPDATE bowlers SET same_as = ?2 WHERE id = ?1 OR same_as = ?1", [from, into])?;
            Ok(())
        })
    }

    /// Makes one of a bowler's other names a bowler again, with the games that it had before a merger.
    pub fn separate_bowler(&self, name: &str) -> Result<()> {
        self.write(|connection| {
            let release =
                "UPDATE bowlers SET same_as = NULL WHERE key = ? AND same_as NOT NULL RETURNING id";
            let bowler: i64 = connection.query_one(release, [key(name)], |row| row.get(0))?;
            connection.execute(
                "UPDATE bowled SET bowler = ?1, merged_from = NULL WHERE merged_from = ?1",
                [bowler],
            )?;
            revise_series_of(connection, bowler)
        })
    }
}
