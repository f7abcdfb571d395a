//! Changing a series that several devices may have open.
//!
//! A request says which revision its device had seen. It is stale only if a score that it would change
//! has changed since, so balls for different bowlers never conflict.

use golpe_scorebook::Bowled;
use golpe_scorebook::change::Change;
use golpe_scorebook::league::Terms;
use golpe_scorebook::series::Series;
use golpe_scorebook::steps::{Step, to_redo, to_undo};
use rusqlite::Connection;

use super::queries::steps::Source;
use super::queries::{games, leagues, steps};
use crate::failure::{AppFault, Result};
use crate::store::Store;

/// A series, as it stood at one moment.
pub struct Sheet {
    pub series: Series,
    pub steps: Vec<Step>,
    pub terms: Terms,
}

pub struct Request {
    pub seen: u32,
    /// The device's own number for it. One that has been taken already is not taken again.
    pub tap: Option<i64>,
    pub wish: Wish,
}

pub enum Wish {
    Change(Change),
    /// Undoes or redoes a team's latest step, or anyone's. `step` is the one that the device offered.
    Swap {
        is_redo: bool,
        team: Option<u8>,
        step: Option<u32>,
    },
}

/// What came of a request.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Done {
    /// The series' revision after it.
    pub revision: u32,
    /// The step that it took, undid or redid, unless it changed nothing.
    pub step: Option<u32>,
}

fn read(connection: &Connection, id: i64) -> Result<Sheet> {
    let series = games::series(connection, id)?;
    let terms = leagues::terms(connection, &series.heading.league)?;
    Ok(Sheet { steps: steps::of_series(connection, id)?, series, terms })
}

pub fn load(store: &Store, id: i64) -> Result<Sheet> {
    store.read(|connection| read(connection, id))
}

pub fn change(store: &Store, id: i64, Request { seen, tap, wish }: Request) -> Result<Done> {
    store.write(|connection| {
        if let Some(revision) =
            tap.map(|tap| steps::of_tap(connection, id, tap)).transpose()?.flatten()
        {
            return Ok(Done { revision, step: Some(revision) });
        }
        let Sheet { series, steps, terms } = read(connection, id)?;
        let is_unseen = |row: &Bowled| row.revision > seen;
        if seen > series.revision {
            return Err(AppFault::Stale.into());
        }
        match wish {
            Wish::Change(change) => {
                if change.line().and_then(|line| series.row(line)).is_some_and(is_unseen) {
                    return Err(AppFault::Stale.into());
                }
                let terms = match &change {
                    Change::Heading(heading) => leagues::terms(connection, &heading.league)?,
                    _ => terms,
                };
                let changes = paired(&series, series.changed(change, &terms)?);
                if changes.iter().any(|[before, after]| {
                    is_unseen(before) && !before.deleted && after.is_scored_otherwise(before)
                }) {
                    return Err(AppFault::Stale.into());
                }
                if changes.is_empty() {
                    return Ok(Done { revision: series.revision, step: None });
                }
                let revision = steps::take(connection, id, &changes, Source { tap, import: None })?;
                Ok(Done { revision, step: Some(revision) })
            }
            Wish::Swap { is_redo, team, step: offered } => {
                let step = if is_redo { to_redo } else { to_undo }(&steps, &series, team);
                let is_as_offered = |step: &&Step| {
                    offered.map_or(seen == series.revision, |offered| offered == step.revision)
                };
                let step = step.filter(is_as_offered).ok_or(AppFault::Stale)?;
                let revision = swap(connection, &series, step)?;
                Ok(Done { revision, step: Some(step.revision) })
            }
        }
    })
}

pub(super) fn swap(connection: &Connection, series: &Series, step: &Step) -> Result<u32> {
    let pair = |after: Bowled| Some([series.row(after.id)?.clone(), after]);
    let changes: Vec<_> = step.swapped(series)?.into_iter().filter_map(pair).collect();
    steps::swap(connection, series.id, step, &changes)
}

/// Each game that differs, before and after. A new one was a deleted one, which undoing it brings back.
fn paired(series: &Series, games: Vec<Bowled>) -> Vec<[Bowled; 2]> {
    let pair = |after: Bowled| {
        [
            series
                .row(after.id)
                .cloned()
                .unwrap_or_else(|| Bowled { deleted: true, ..after.clone() }),
            after,
        ]
    };
    games.into_iter().map(pair).filter(|[before, after]| before != after).collect()
}
