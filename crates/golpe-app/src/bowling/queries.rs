//! Bowlers and their games.

use std::collections::HashMap;

use golpe_scorebook::Bowled;
use rusqlite::{Connection, Row, params};

use crate::failure::{AppFault, Result};
use crate::store::{Store, rows};

/// Which complete games to count. Dates are `YYYY-MM-DD`, and both ends count.
#[derive(Debug, Clone, Default)]
pub struct Filter {
    pub bowler: Option<i64>,
    pub league: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
    pub no_tap: bool,
}

/// What statistics need of a game.
pub(crate) struct Scored<'a> {
    pub bowler: i64,
    pub series: i64,
    pub date: Option<&'a str>,
    pub total: u16,
    pub save: Option<&'a str>,
}

const SELECT: &str = "SELECT bowled.id, series, name, date, league, place, no_tap, number, seat, team, average, handicap, \
    save, total, deleted, origin FROM bowled JOIN bowlers ON bowlers.id = bowler";

fn read(row: &Row) -> rusqlite::Result<Bowled> {
    Ok(Bowled {
        id: row.get(0)?,
        series: row.get(1)?,
        bowler: row.get(2)?,
        date: row.get(3)?,
        league: row.get(4)?,
        place: row.get(5)?,
        no_tap: row.get(6)?,
        number: row.get(7)?,
        seat: row.get(8)?,
        team: row.get(9)?,
        average: row.get(10)?,
        handicap: row.get(11)?,
        save: row.get(12)?,
        total: row.get(13)?,
        deleted: row.get(14)?,
        origin: row.get(15)?,
    })
}

fn all_games(connection: &Connection) -> Result<Vec<Bowled>> {
    rows(connection, &format!("{SELECT} WHERE NOT deleted ORDER BY series, number, seat"), [], read)
}

fn insert(connection: &Connection, series: i64, game: &Bowled) -> rusqlite::Result<i64> {
    let key = golpe_text::key(&game.bowler);
    connection
        .prepare_cached("INSERT OR IGNORE INTO bowlers (name, key) VALUES (?, ?)")?
        .execute([&game.bowler, &key])?;
    let insert = "INSERT INTO bowled (series, bowler, date, league, place, no_tap, number, seat, team, average, handicap, save, total, deleted, origin) \
        VALUES (?, (SELECT id FROM bowlers WHERE key = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    connection.prepare_cached(insert)?.insert(params![
        series,
        key,
        game.date,
        game.league,
        game.place,
        game.no_tap,
        game.number,
        game.seat,
        game.team,
        game.average,
        game.handicap,
        game.save,
        game.total,
        game.deleted,
        game.origin
    ])
}

/// Moves a series on from the revision `seen`, unless something else has.
fn revise(connection: &Connection, series: i64, seen: u32) -> Result<()> {
    let changed = connection.execute(
        "UPDATE series SET revision = revision + 1 WHERE id = ? AND revision = ?",
        params![series, seen],
    )?;
    if changed == 1 { Ok(()) } else { Err(AppFault::Stale.into()) }
}

impl Store {
    /// In one transaction, adds the games that `choose` gives, and gives the last new series.
    ///
    /// It is told the stored games if `compares`. Games that share a `series` number go into one new series.
    pub(crate) fn add_bowled(
        &self,
        compares: bool,
        choose: impl FnOnce(Vec<Bowled>) -> Vec<Bowled>,
    ) -> Result<i64> {
        self.write(|connection| {
            let mut ids = HashMap::new();
            let mut last = 0;
            for game in choose(if compares { all_games(connection)? } else { Vec::new() }) {
                if !ids.contains_key(&game.series) {
                    last = connection
                        .prepare_cached("INSERT INTO series DEFAULT VALUES")?
                        .insert([])?;
                }
                insert(connection, *ids.entry(game.series).or_insert(last), &game)?;
            }

            Ok(last)
        })
    }

    pub fn all_bowled(&self) -> Result<Vec<Bowled>> {
        self.read(all_games)
    }

    /// A series' revision, whether it has anything to undo, and its games, deleted ones too.
    pub fn series(&self, id: i64) -> Result<(u32, bool, Vec<Bowled>)> {
        let query = "SELECT revision, EXISTS (SELECT 1 FROM undo WHERE series = ?1) FROM series WHERE id = ?1";
        self.read(|connection| {
            let (revision, can_undo) =
                connection.prepare_cached(query)?.query_one([id], |row| row.try_into())?;
            let games = rows(
                connection,
                &format!("{SELECT} WHERE series = ? ORDER BY number, seat"),
                [id],
                read,
            )?;
            Ok((revision, can_undo, games))
        })
    }

    /// The ids of some series, the latest first.
    pub fn series_ids(&self, skipped: u32, count: u32) -> Result<Vec<i64>> {
        self.rows(
            "SELECT id FROM series ORDER BY id DESC LIMIT ? OFFSET ?",
            [count, skipped],
            |row| row.get(0),
        )
    }

    /// Writes changed and new games of a series as one step that can be undone.
    pub(crate) fn change_series(&self, id: i64, seen: u32, games: &[Bowled]) -> Result<()> {
        self.write(|connection| {
        revise(connection, id, seen)?;
        for game in games {
            // A new game starts as a deleted one, which is what undoing it brings back.
            let row = if game.id == 0 {
                insert(connection, id, &Bowled { deleted: true, ..game.clone() })?
            } else {
                game.id
            };
            connection.execute("INSERT INTO undo SELECT series, ?, id, save, total, deleted FROM bowled WHERE id = ?", params![seen, row])?;
            connection.execute(
                "UPDATE bowled SET save = ?, total = ?, deleted = ? WHERE id = ?",
                params![game.save, game.total, game.deleted, row],
            )?;
        }
        Ok(())})
    }

    pub fn undo_series(&self, id: i64, seen: u32) -> Result<()> {
        const LAST: &str =
            "undo.series = ?1 AND revision = (SELECT max(revision) FROM undo WHERE series = ?1)";
        self.write(|connection| {
        revise(connection, id, seen)?;
        let restore = format!(
            "UPDATE bowled SET save = undo.save, total = undo.total, deleted = undo.deleted FROM undo WHERE game = id AND {LAST}"
        );
        connection.execute(&restore, [id])?;
        connection.execute(&format!("DELETE FROM undo WHERE {LAST}"), [id])?;
        Ok(())})
    }

    pub fn bowlers(&self) -> Result<Vec<(i64, String)>> {
        self.rows("SELECT id, name FROM bowlers ORDER BY key", [], |row| row.try_into())
    }

    /// The id of the bowler whose name has the same key.
    pub fn bowler(&self, name: &str) -> Result<Option<i64>> {
        let query = "SELECT id FROM bowlers WHERE key = ?";
        Ok(self.rows(query, [golpe_text::key(name)], |row| row.get(0))?.pop())
    }

    pub fn rename_bowler(&self, id: i64, name: &str) -> Result<()> {
        let changed = self.change(
            "UPDATE OR IGNORE bowlers SET name = ?, key = ? WHERE id = ?",
            params![name, golpe_text::key(name), id],
        )?;
        if changed == 1 {
            Ok(())
        } else {
            Err(AppFault::NameTaken { name: name.to_owned() }.into())
        }
    }

    pub fn leagues(&self) -> Result<Vec<String>> {
        self.rows(
            "SELECT DISTINCT league FROM bowled WHERE league > '' ORDER BY league",
            [],
            |row| row.get(0),
        )
    }

    /// The basis and percent of a league's handicaps, once a series has set them.
    pub(crate) fn league_terms(&self, league: &str) -> Result<Option<(u16, u16)>> {
        let query = "SELECT basis, percent FROM league_terms WHERE league = ?";
        Ok(self.rows(query, [league], |row| row.try_into())?.pop())
    }

    pub(crate) fn keep_league_terms(
        &self,
        league: &str,
        (basis, percent): (u16, u16),
    ) -> Result<()> {
        self.change("REPLACE INTO league_terms VALUES (?, ?, ?)", params![league, basis, percent])?;
        Ok(())
    }

    /// Visits up to `most` complete games that pass a filter, the last entered first.
    pub(crate) fn each_scored(
        &self,
        filter: &Filter,
        most: u32,
        mut visit: impl FnMut(Scored) -> Result<()>,
    ) -> Result<()> {
        // Only a plain comparison uses the index. A whole history does without it, since the commands
        // that only read do not check the indexes first.
        let is_indexed = filter.bowler.is_some() && most < u32::MAX;
        let bowler = if is_indexed { "bowler = ?1" } else { "(?1 IS NULL OR +bowler = ?1)" };
        let query = format!(
            "SELECT bowler, series, date, total, save FROM bowled WHERE {bowler} AND (?2 IS NULL OR league = ?2) \
            AND (?3 IS NULL OR date >= ?3) AND (?4 IS NULL OR date <= ?4) AND no_tap = ?5 AND NOT deleted \
            AND total NOT NULL ORDER BY id DESC LIMIT ?6"
        );
        self.read(|connection| {
            let mut statement = connection.prepare_cached(&query)?;
            let mut rows = statement.query(params![
                filter.bowler,
                filter.league,
                filter.from,
                filter.to,
                filter.no_tap,
                most
            ])?;
            while let Some(row) = rows.next()? {
                let text = |index| row.get_ref(index).map(|value| value.as_str().ok());
                visit(Scored {
                    bowler: row.get(0)?,
                    series: row.get(1)?,
                    date: text(2)?,
                    total: row.get(3)?,
                    save: text(4)?,
                })?;
            }
            Ok(())
        })
    }
}
