//! Games and their series.

use golpe_scorebook::series::Series;
use golpe_scorebook::{Bowled, Role};
use rusqlite::{Connection, Params, Row, params};

use super::bowlers;
use crate::failure::{AppFault, Result};
use crate::store::{Store, rows};

/// In the order that [`read`] takes them and [`write`] gives them.
const COLUMNS: &str = "series, role, date, week, league, place, no_tap, number, night_games, seat, team, team_name, \
    opponent, average, handicap, basis, percent, save, total, deleted, origin, import, revision";

pub(super) fn role(row: &Row, index: usize) -> rusqlite::Result<Role> {
    let number: u8 = row.get(index)?;
    let role = Role::ALL.get(usize::from(number)).copied();
    role.ok_or(rusqlite::Error::IntegralValueOutOfRange(index, number.into()))
}

fn read(row: &Row) -> rusqlite::Result<Bowled> {
    Ok(Bowled {
        id: row.get(0)?,
        bowler: row.get(1)?,
        series: row.get(2)?,
        role: role(row, 3)?,
        date: row.get(4)?,
        week: row.get(5)?,
        league: row.get(6)?,
        place: row.get(7)?,
        no_tap: row.get(8)?,
        number: row.get(9)?,
        night_games: row.get(10)?,
        seat: row.get(11)?,
        team: row.get(12)?,
        team_name: row.get(13)?,
        opponent: row.get(14)?,
        average: row.get(15)?,
        handicap: row.get(16)?,
        terms: row.get::<_, Option<u16>>(17)?.zip(row.get(18)?),
        save: row.get(19)?,
        total: row.get(20)?,
        deleted: row.get(21)?,
        origin: row.get(22)?,
        import: row.get(23)?,
        revision: row.get(24)?,
    })
}

/// The games that some clauses of SQL pick.
pub(in crate::bowling) fn select(
    connection: &Connection,
    clauses: &str,
    parameters: impl Params,
) -> Result<Vec<Bowled>> {
    let query = format!(
        "SELECT bowled.id, name, {COLUMNS} FROM bowled JOIN bowlers ON bowlers.id = bowler {clauses}"
    );
    rows(connection, &query, parameters, read)
}

/// Stores a game, in the place of the one with its id if it has any, and gives its id.
pub(in crate::bowling) fn write(connection: &Connection, game: &Bowled) -> Result<i64> {
    static STATEMENT: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| {
        let values = (2..=2 + COLUMNS.split(',').count())
            .map(|number| format!("?{number}"))
            .collect::<Vec<_>>()
            .join(", ");
        format!(
            "INSERT INTO bowled (id, bowler, {COLUMNS}) VALUES (nullif(?1, 0), {values}) \
            ON CONFLICT (id) DO UPDATE SET (bowler, {COLUMNS}) = ({values})"
        )
    });
    connection.prepare_cached(&STATEMENT)?.execute(params![
        game.id,
        bowlers::id_or_new(connection, &game.bowler)?,
        game.series,
        game.role as u8,
        game.date,
        game.week,
        game.league,
        game.place,
        game.no_tap,
        game.number,
        game.night_games,
        game.seat,
        game.team,
        game.team_name,
        game.opponent,
        game.average,
        game.handicap,
        game.terms.map(|(basis, _)| basis),
        game.terms.map(|(_, percent)| percent),
        game.save,
        game.total,
        game.deleted,
        game.origin,
        game.import,
        game.revision,
    ])?;
    Ok(if game.id == 0 { connection.last_insert_rowid() } else { game.id })
}

pub(in crate::bowling) fn new_series(connection: &Connection) -> Result<i64> {
    Ok(connection.prepare_cached("INSERT INTO series DEFAULT VALUES")?.insert([])?)
}

/// Counts a change to a series, and gives the revision that it makes.
pub(in crate::bowling) fn revise(connection: &Connection, series: i64) -> Result<u32> {
    let statement = "UPDATE series SET revision = revision + 1 WHERE id = ? RETURNING revision";
    Ok(connection.prepare_cached(statement)?.query_one([series], |row| row.get(0))?)
}

fn revision(connection: &Connection, series: i64) -> Result<u32> {
    Ok(connection
        .prepare_cached("SELECT revision FROM series WHERE id = ?")?
        .query_one([series], |row| row.get(0))?)
}

pub(in crate::bowling) fn series(connection: &Connection, id: i64) -> Result<Series> {
    let games = select(connection, "WHERE series = ? ORDER BY number, seat", [id])?;
    if games.is_empty() {
        return Err(AppFault::NotFound.into());
    }
    Ok(Series::of(id, revision(connection, id)?, games)?)
}

impl Store {
    pub fn series(&self, id: i64) -> Result<Series> {
        self.read(|connection| series(connection, id))
    }

    /// How many times a series has changed.
    pub fn series_revision(&self, id: i64) -> Result<u32> {
        self.read(|connection| revision(connection, id))
    }
}
