//! Series that are kept.

use golpe_scorebook::series::{Change, Series};

use crate::failure::{AppFault, Result};
use crate::store::Store;

pub fn load(store: &Store, id: i64) -> Result<Series> {
    let (revision, can_undo, rows) = store.series(id)?;
    if rows.is_empty() {
        return Err(AppFault::NotFound.into());
    }
    Ok(Series::of(id, revision, can_undo, rows)?)
}

/// Makes and saves a change that was asked for at the revision `seen`.
pub fn change(store: &Store, id: i64, seen: u32, change: Change) -> Result<()> {
    let series = load(store, id)?;
    if seen != series.revision {
        return Err(AppFault::Stale.into());
    }
    store.change_series(id, seen, &series.changed(change)?)
}

#[cfg(test)]
mod tests {
    use golpe_bowling::Ball;

    use super::*;
    use crate::bowling::history;
    use crate::bowling::night::{Entry, Night};
    use crate::bowling::queries::Filter;

    fn night(day: i8, league: &str, entering_average: Option<u16>) -> Night {
        let bowlers = vec![Entry { name: "Ana".into(), team: None, entering_average }];
        Night {
            bowlers,
            date: jiff::civil::date(2026, 1, day),
            place: String::new(),
            league: league.into(),
            basis: Some(200),
            percent: Some(70),
            no_tap: false,
        }
    }

    fn make(store: &Store, id: i64, asked: impl FnOnce(i64) -> Change) -> Series {
        let series = load(store, id).unwrap();
        let seen = series.revision;
        let line = series.lines.last().map_or(0, |line| line.row.id);
        change(store, id, seen, asked(line)).unwrap();
        load(store, id).unwrap()
    }

    fn bowl(store: &Store, night: &Night, text: &str) -> Series {
        make(store, night.start(store).unwrap(), |line| Change::Paste { line, text: text.into() })
    }

    #[test]
    fn handicap_comes_only_from_the_leagues_earlier_nights_and_stays() {
        let store = Store::in_memory().unwrap();
        let first = bowl(&store, &night(1, "Winter", Some(110)), "5/5/5/5/5/5/5/5/5/5/5");
        bowl(&store, &night(2, "", None), "XXXXXXXXXXXX");
        bowl(&store, &Night { no_tap: true, ..night(2, "Winter", None) }, "999999999999");
        bowl(&store, &night(8, "winter", None), "XXXXXXXXXXXX");
        let on_the_leagues_terms =
            Night { basis: None, percent: None, ..night(8, "WINTER", Some(60)) };
        let later = bowl(&store, &on_the_leagues_terms, "");
        let handicaps = [first.id, later.id].map(|id| load(&store, id).unwrap().heading.handicap);
        assert_eq!(handicaps, [Some(63), Some(35)]);
    }

    #[test]
    fn a_series_total_follows_corrections_deletions_and_undoing() {
        let store = Store::in_memory().unwrap();
        let id = bowl(&store, &night(1, "", None), "9-9-9-9-9-9-9-9-9-9-").id;
        let high_series = || history::of(&store, &Filter::default()).unwrap()[0].high_series();
        make(&store, id, |_| Change::NextGame);
        make(&store, id, |line| Change::Paste { line, text: "9-9-9-9-9-9-9-9-9-9-".into() });
        make(&store, id, |line| Change::Ball { line, at: Some([3, 0]), ball: Ball::pins(2) });
        assert_eq!(high_series(), (173, 2));
        make(&store, id, |line| Change::Delete { line });
        assert_eq!(high_series(), (90, 1));
        let undo_last = || {
            store.undo_series(id, load(&store, id).unwrap().revision).unwrap();
            load(&store, id).unwrap()
        };
        let undone = [(); 4].map(|()| (undo_last().lines.len(), high_series().0));
        assert_eq!(undone, [(2, 173), (2, 180), (2, 90), (1, 90)]);
    }
}
