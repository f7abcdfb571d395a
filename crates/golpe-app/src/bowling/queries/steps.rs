//! The record of a series' changes.

use golpe_scorebook::Bowled;
use golpe_scorebook::steps::{Step, patch};
use rusqlite::{Connection, params};

use super::games;
use crate::failure::Result;
use crate::store::rows;

/// Where a step comes from.
#[derive(Clone, Copy, Default)]
pub(in crate::bowling) struct Source {
    pub tap: Option<i64>,
    pub import: Option<i64>,
}

/// The steps that stand or can be redone, in order.
pub(in crate::bowling) fn of_series(connection: &Connection, series: i64) -> Result<Vec<Step>> {
    let query = "SELECT revision, undone_at, game, patch FROM steps WHERE series = ? AND undone_at IS NOT 0 ORDER BY revision, game";
    let mut steps: Vec<Step> = Vec::new();
    for (revision, undone_at, game, patch) in
        rows(connection, query, [series], |row| row.try_into())?
    {
        match steps.last_mut().filter(|step| step.revision == revision) {
            Some(step) => step.patches.push((game, patch)),
            None => steps.push(Step { revision, undone_at, patches: vec![(game, patch)] }),
        }
    }
    Ok(steps)
}

/// The revision that a tap made, if it has been taken.
pub(in crate::bowling) fn of_tap(
    connection: &Connection,
    series: i64,
    tap: i64,
) -> Result<Option<u32>> {
    let query = "SELECT revision FROM steps WHERE series = ? AND tap = ? LIMIT 1";
    Ok(rows(connection, query, [series, tap], |row| row.get(0))?.pop())
}

/// Stores a game as it is after a revision, and gives its id.
fn write(connection: &Connection, [before, after]: [&Bowled; 2], revision: u32) -> Result<i64> {
    let is_rescored = after.is_scored_otherwise(before) || after.bowler != before.bowler;
    let revision = if is_rescored { revision } else { before.revision };
    games::write(connection, &Bowled { revision, ..after.clone() })
}

/// Changes some games of a series, each given before and after, as one step. It gives the new revision.
pub(in crate::bowling) fn take(
    connection: &Connection,
    series: i64,
    changes: &[[Bowled; 2]],
    source: Source,
) -> Result<u32> {
    const ABANDON: &str = "UPDATE steps SET undone_at = 0 WHERE series = ?1 \
        AND revision IN (SELECT revision FROM steps WHERE series = ?1 AND game = ?2 AND undone_at > 0)";
    const RECORD: &str =
        "INSERT INTO steps (series, revision, game, patch, tap, import) VALUES (?, ?, ?, ?, ?, ?)";
    let revision = games::revise(connection, series)?;
    for [before, after] in changes {
        let game = write(connection, [before, after], revision)?;
        connection.prepare_cached(ABANDON)?.execute([series, game])?;
        let record =
            params![series, revision, game, patch(after, before), source.tap, source.import];
        connection.prepare_cached(RECORD)?.execute(record)?;
    }
    Ok(revision)
}

/// Undoes a step or, if it is undone, redoes it. `changes` has its games before and after that.
pub(in crate::bowling) fn swap(
    connection: &Connection,
    series: i64,
    step: &Step,
    changes: &[[Bowled; 2]],
) -> Result<u32> {
    const SWAP: &str =
        "UPDATE steps SET patch = ?, undone_at = ? WHERE series = ? AND revision = ? AND game = ?";
    let revision = games::revise(connection, series)?;
    let undone_at = step.undone_at.is_none().then_some(revision);
    for [before, after] in changes {
        let game = write(connection, [before, after], revision)?;
        connection.prepare_cached(SWAP)?.execute(params![
            patch(after, before),
            undone_at,
            series,
            step.revision,
            game
        ])?;
    }
    Ok(revision)
}
