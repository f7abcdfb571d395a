//! Storing what a file holds, and taking that back.

use std::collections::BTreeMap;

use golpe_scorebook::import::Batch;
use golpe_scorebook::league::Terms;
use golpe_scorebook::reconcile::Plan;
use golpe_scorebook::{Bowled, Fault};
use golpe_text::key;
use jiff::civil::Date;
use rusqlite::Connection;
use rustc_hash::FxHashMap;

use super::queries::steps::Source;
use super::queries::{Import, games, imports, leagues, steps};
use super::sheets;
use crate::failure::{AppFault, Failure, Result};
use crate::store::Store;

/// So many replaced games are named, and so many new ones are shown.
const NAMED_REPLACEMENTS: usize = 200;
const SAMPLE: usize = 12;

pub struct Imported {
    pub imported: usize,
    pub duplicates: usize,
    pub replaced: usize,
    /// Whether the scorebook is, or would be, any different.
    pub changes_anything: bool,
    /// The first of the games that are new.
    pub sample: Vec<Bowled>,
    /// Each row that was left out, by its line.
    pub refused: Vec<(usize, Failure)>,
    /// How the file was read, all else of it that was passed over, and each game that it replaces.
    pub notes: Vec<Failure>,
}

/// What a file would change: its games, and the terms of the leagues that have none.
struct Changes {
    plan: Plan,
    terms: BTreeMap<String, Terms>,
}

fn compare(connection: &Connection, batch: Batch, file: &str) -> Result<(Imported, Changes)> {
    let book = imports::book(connection, file)?;
    let spelling = |name: String| {
        book.leagues.iter().find(|league| key(league) == key(&name)).cloned().unwrap_or(name)
    };
    let known = leagues::all_terms(connection)?;
    let carried = batch.leagues.into_iter().map(|(name, terms)| (spelling(name), terms));
    let terms: BTreeMap<_, _> =
        carried.filter(|(name, _)| !name.is_empty() && !known.contains_key(name)).collect();
    let plan = book.plan(batch.games);

    let mut notes: Vec<_> = batch.notes.into_iter().map(Failure::from).collect();
    notes.extend(plan.replaced.iter().take(NAMED_REPLACEMENTS).map(replacement));
    notes.extend(
        (!plan.completed.is_empty())
            .then(|| Fault::Completed { count: plan.completed.len() }.into()),
    );
    let imported = plan.added.len() + plan.joined.len();
    if imported > 0 && plan.left_out > 0 {
        notes.push(Fault::LeftOut { count: plan.left_out }.into());
    }
    let report = Imported {
        imported,
        duplicates: plan.duplicates,
        replaced: plan.replaced.len(),
        changes_anything: imported + plan.replaced.len() + plan.completed.len() + terms.len() > 0,
        sample: plan.joined.iter().chain(&plan.added).take(SAMPLE).cloned().collect(),
        refused: batch.refused.into_iter().map(|(line, error)| (line, error.into())).collect(),
        notes,
    };
    Ok((report, Changes { plan, terms }))
}

fn replacement([old, new]: &[Bowled; 2]) -> Failure {
    let day = new.date.clone().or(new.week.map(|week| week.to_string()));
    let parts = [
        new.bowler.clone(),
        new.league.clone(),
        day.unwrap_or_default(),
        format!("#{}", new.number),
    ];
    let game = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ");
    Fault::Replaced { game, old: old.total.unwrap_or(0), new: new.total.unwrap_or(0) }.into()
}

/// What [`store`] would do now. `file` is the file's name, without its folder.
pub fn preview(store: &Store, batch: Batch, file: &str) -> Result<Imported> {
    store.read(|connection| Ok(compare(connection, batch, file)?.0))
}

/// Stores, in one transaction, all that a file adds or changes.
pub fn store(store: &Store, batch: Batch, file: &str, today: Date) -> Result<Imported> {
    store.write(|connection| {
        let (report, Changes { plan, terms }) = compare(connection, batch, file)?;
        if !report.changes_anything {
            return Ok(report);
        }
        let [added, changed] =
            [report.imported, plan.replaced.len() + plan.completed.len()].map(|count| count as u32);
        let record = Import {
            id: 0,
            name: file.to_owned(),
            date: today.to_string(),
            added,
            changed,
            is_undone: false,
        };
        let import = Some(imports::add(connection, &record)?);
        for (league, terms) in &terms {
            leagues::keep(connection, league, terms, import)?;
        }
        let mut series_by_label = FxHashMap::default();
        for game in plan.added {
            let series = match series_by_label.get(&game.series) {
                Some(&series) => series,
                None => {
                    *series_by_label.entry(game.series).or_insert(games::new_series(connection)?)
                }
            };
            games::write(connection, &Bowled { series, import, ..game })?;
        }
        for game in plan.joined {
            let revision = games::revise(connection, game.series)?;
            games::write(connection, &Bowled { revision, import, ..game })?;
        }
        let mut by_series: BTreeMap<i64, Vec<_>> = BTreeMap::new();
        for change in plan.replaced.into_iter().chain(plan.completed) {
            by_series.entry(change[0].series).or_default().push(change);
        }
        for (series, changes) in by_series {
            steps::take(connection, series, &changes, Source { tap: None, import })?;
        }
        Ok(report)
    })
}

/// Takes back an import, if it is the latest that stands.
pub fn undo(store: &Store, import: i64) -> Result<()> {
    store.write(|connection| {
        if imports::latest_standing(connection)? != Some(import) {
            return Err(AppFault::NotLatestImport.into());
        }
        for (id, revision) in imports::steps(connection, import)? {
            let series = games::series(connection, id)?;
            for step in
                steps::of_series(connection, id)?.iter().filter(|step| step.revision == revision)
            {
                sheets::swap(connection, &series, step)?;
            }
        }
        imports::withdraw(connection, import)
    })
}

/// The leagues' terms, which reading a file may need.
pub fn terms(store: &Store) -> Result<BTreeMap<String, Terms>> {
    store.read(leagues::all_terms)
}

/// How many games a file may hold, for the app to compare them all with those that are stored.
pub fn room(store: &Store) -> Result<usize> {
    const MOST_IN_MEMORY: u32 = 600_000;
    Ok(MOST_IN_MEMORY.saturating_sub(store.stored_game_count()?) as usize)
}
