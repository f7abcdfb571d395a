//! Passes over many games, which read only what they need of each and keep none.

use std::ops::ControlFlow;

use golpe_scorebook::has_begun;
use golpe_scorebook::season::Counted;
use rusqlite::{Connection, Params, Row, params};

use super::games;
use crate::failure::Result;
use crate::store::Store;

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
pub(in crate::bowling) struct Scored<'a> {
    pub bowler: i64,
    pub series: i64,
    pub number: u16,
    pub date: Option<&'a str>,
    pub week: Option<u16>,
    pub total: u16,
    pub save: Option<&'a str>,
}

/// What a search needs of a game.
pub(in crate::bowling) struct Labelled<'a> {
    pub series: i64,
    pub bowler: i64,
    pub deleted: bool,
    pub week: Option<u16>,
    /// Its date, league, place and team.
    pub labels: [&'a str; 4],
}

fn text<'r>(row: &'r Row, index: usize) -> rusqlite::Result<Option<&'r str>> {
    Ok(row.get_ref(index)?.as_str().ok())
}

fn scan(
    connection: &Connection,
    query: &str,
    parameters: impl Params,
    mut visit: impl FnMut(&Row) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let mut statement = connection.prepare_cached(query)?;
    let mut rows = statement.query(parameters)?;
    while let Some(row) = rows.next()? {
        if visit(row)?.is_break() {
            break;
        }
    }
    Ok(())
}

/// Visits each game of a league that is not deleted, in the order of their entry.
pub(in crate::bowling) fn each_counted(
    connection: &Connection,
    league: &str,
    mut visit: impl FnMut(&Counted),
) -> Result<()> {
    // It does without the index, since the commands that only read do not check the indexes first.
    let query = "SELECT series, date, week, team_name, opponent, bowler, role, no_tap, number, night_games, total, \
        iif(total IS NULL, save, NULL), handicap FROM bowled WHERE +league = ? AND NOT deleted ORDER BY id";
    scan(connection, query, [league], |row| {
        visit(&Counted {
            series: row.get(0)?,
            date: text(row, 1)?,
            week: row.get(2)?,
            team: text(row, 3)?.unwrap_or_default(),
            opponent: text(row, 4)?.unwrap_or_default(),
            bowler: row.get(5)?,
            role: games::role(row, 6)?,
            no_tap: row.get(7)?,
            number: row.get(8)?,
            night_games: row.get(9)?,
            total: row.get(10)?,
            has_begun: has_begun(text(row, 11)?),
            handicap: row.get(12)?,
        });
        Ok(ControlFlow::Continue(()))
    })
}

impl Store {
    /// Visits up to `most` complete games that were bowled and pass a filter, the last entered first.
    pub(in crate::bowling) fn each_scored(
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
            "SELECT bowler, series, number, date, week, total, save FROM bowled WHERE {bowler} AND (?2 IS NULL OR league = ?2) \
            AND (?3 IS NULL OR date >= ?3) AND (?4 IS NULL OR date <= ?4) AND no_tap = ?5 AND NOT deleted \
            AND role = 0 AND total NOT NULL ORDER BY id DESC LIMIT ?6"
        );
        let parameters =
            params![filter.bowler, filter.league, filter.from, filter.to, filter.no_tap, most];
        self.read(|connection| {
            scan(connection, &query, parameters, |row| {
                let scored = Scored {
                    bowler: row.get(0)?,
                    series: row.get(1)?,
                    number: row.get(2)?,
                    date: text(row, 3)?,
                    week: row.get(4)?,
                    total: row.get(5)?,
                    save: text(row, 6)?,
                };
                visit(scored).map(ControlFlow::Continue)
            })
        })
    }

    /// Visits the games of each series, the latest series first, for as long as they are wanted.
    pub(in crate::bowling) fn each_labelled(
        &self,
        mut visit: impl FnMut(Labelled) -> ControlFlow<()>,
    ) -> Result<()> {
        let query = "SELECT series, bowler, deleted, date, league, place, team_name, week FROM bowled ORDER BY series DESC";
        self.read(|connection| {
            scan(connection, query, [], |row| {
                let labels = [text(row, 3)?, text(row, 4)?, text(row, 5)?, text(row, 6)?]
                    .map(Option::unwrap_or_default);
                Ok(visit(Labelled {
                    series: row.get(0)?,
                    bowler: row.get(1)?,
                    deleted: row.get(2)?,
                    week: row.get(7)?,
                    labels,
                }))
            })
        })
    }
}
