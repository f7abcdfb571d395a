//! The scorebook's use cases, on a database in memory.

mod imports;
mod nights;

use golpe_scorebook::change::Change;
use golpe_scorebook::import::{Batch, Options};
use golpe_scorebook::series::Series;
use jiff::civil::{Date, date};

use super::import::{self, Imported};
use super::queries::Filter;
use super::sheets::{self, Request, Wish};
use super::{history, league};
use crate::store::Store;

const TODAY: Date = date(2026, 3, 18);

fn import_as(store: &Store, name: &str, text: &str) -> Imported {
    let batch = Batch::read(text.as_bytes(), &Options::default()).unwrap();
    import::store(store, batch, name, TODAY).unwrap()
}

/// Asks for something of a series as it is now, and gives the series after that.
fn wish(store: &Store, id: i64, wish: Wish) -> Series {
    let seen = store.series_revision(id).unwrap();
    sheets::change(store, id, Request { seen, tap: None, wish }).unwrap();
    store.series(id).unwrap()
}

fn make(store: &Store, id: i64, change: Change) -> Series {
    wish(store, id, Wish::Change(change))
}

fn paste(store: &Store, id: i64, line: usize, text: &str) -> Series {
    let line = store.series(id).unwrap().lines[line].row.id;
    make(store, id, Change::Paste { line, text: text.into() })
}

/// Each bowler's name, games, pins and high series.
fn figures(store: &Store) -> Vec<String> {
    let told = |history: history::History| {
        let (games, pins) = (history.statistics.games(), history.statistics.pins());
        format!("{} {games} {pins} {}", history.bowler, history.high_series().0)
    };
    history::of(store, &Filter::default()).unwrap().into_iter().map(told).collect()
}

/// Each team's name, points won, points lost and pins.
fn standings(store: &Store, name: &str) -> Vec<String> {
    let standings = league::season(store, name).unwrap().standings();
    standings
        .iter()
        .map(|row| format!("{} {} {} {}", row.team, row.won, row.lost, row.pins))
        .collect()
}
