//! A night on the lanes: one to eight bowlers, and their games.

use golpe_bowling::{Ball, Game, Notation};

use super::variant;
use crate::failure::{Result, Trouble};
use crate::store::{Bowled, Store};

/// One bowler's line of a sheet.
pub(crate) struct Line {
    pub row: Bowled,
    /// `None` for a game known only by its total.
    pub game: Option<Game>,
}

impl Line {
    /// The score so far.
    pub(crate) fn scratch(&self) -> u32 {
        self.game.as_ref().map(Game::total).or(self.row.total).unwrap_or(0).into()
    }

    pub(crate) fn with_handicap(&self) -> u32 {
        self.scratch().saturating_add(self.row.handicap.unwrap_or(0))
    }
}

pub(crate) enum Change {
    /// The next ball of a line or, given a frame and a ball, a correction.
    Ball {
        line: i64,
        at: Option<[usize; 2]>,
        ball: Ball,
    },
    Paste {
        line: i64,
        text: String,
    },
    Delete {
        line: i64,
    },
    NextGame,
    Undo,
}

pub(crate) struct Series {
    pub id: i64,
    pub revision: u32,
    pub can_undo: bool,
    /// Its first stored game, deleted or not, for what they all share.
    pub heading: Bowled,
    /// By game and then by seat, without those deleted.
    pub lines: Vec<Line>,
    deleted: Vec<Bowled>,
}

impl Series {
    pub(crate) fn load(store: &Store, id: i64) -> Result<Self> {
        let (revision, can_undo, rows) = store.series(id)?;
        let heading = rows.first().cloned().ok_or(Trouble::NotFound)?;
        let (deleted, kept): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.deleted);
        let line = |row: Bowled| {
            Ok(Line { game: row.save.as_deref().map(Game::restore).transpose()?, row })
        };
        Ok(Self {
            id,
            revision,
            can_undo,
            heading,
            lines: kept.into_iter().map(line).collect::<Result<_>>()?,
            deleted,
        })
    }

    /// The lines of each game.
    pub(crate) fn games(&self) -> impl DoubleEndedIterator<Item = &[Line]> {
        self.lines.chunk_by(|a, b| a.row.number == b.row.number)
    }

    /// One line for each seat that has one.
    pub(crate) fn seats(&self) -> Vec<&Line> {
        let mut seats: Vec<_> = self.lines.iter().collect();
        seats.sort_by_key(|line| line.row.seat);
        seats.dedup_by_key(|line| line.row.seat);
        seats
    }

    /// Makes and saves a change that was asked for at the revision `seen`.
    pub(crate) fn change(self, store: &Store, seen: u32, change: Change) -> Result<()> {
        if seen != self.revision {
            return Err(Trouble::Stale.into());
        }
        let line = |id| self.lines.iter().find(|line| line.row.id == id).ok_or(Trouble::BadRequest);
        let with_game = |row: &Bowled, game: &Game| Bowled {
            save: Some(game.save()),
            total: game.score(),
            ..row.clone()
        };
        let changed = match change {
            Change::Undo => return store.undo_series(self.id, seen),
            Change::Delete { line: id } => vec![Bowled { deleted: true, ..line(id)?.row.clone() }],
            Change::Paste { line: id, text } => {
                let row = &line(id)?.row;
                vec![with_game(
                    row,
                    &Notation::new().with_variant(variant(row.no_tap)).read(&text)?,
                )]
            }
            Change::Ball { line: id, at, ball } => {
                let mut game = line(id)?.game.clone().ok_or(Trouble::BadRequest)?;
                match at {
                    Some([frame, index]) => game.correct(frame, index, ball)?,
                    None => game.roll(ball)?,
                }
                vec![with_game(&line(id)?.row, &game)]
            }
            Change::NextGame => {
                let number = self.lines.last().map_or(1, |line| line.row.number.saturating_add(1));
                let mut seats: Vec<_> =
                    self.lines.iter().map(|line| &line.row).chain(&self.deleted).collect();
                seats.sort_by_key(|row| row.seat);
                seats.dedup_by_key(|row| row.seat);
                let fresh = |row: &Bowled| Bowled {
                    id: 0,
                    number,
                    deleted: false,
                    origin: None,
                    ..with_game(row, &Game::of(variant(row.no_tap)))
                };
                seats.into_iter().map(fresh).collect()
            }
        };
        store.change_series(self.id, seen, &changed)
    }
}

/// Whose turn it is: the first of those with the earliest frame still to finish.
pub(crate) fn up(lines: &[Line]) -> Option<&Line> {
    let waiting = lines.iter().filter_map(|line| {
        Some((line.game.as_ref().filter(|it| !it.is_complete())?.current_frame(), line))
    });
    waiting.min_by_key(|&(frame, _)| frame).map(|(_, line)| line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::bowling::history;
    use crate::app::bowling::night::{Entry, Night};
    use crate::store::Filter;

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

    fn change(store: &Store, id: i64, change: impl FnOnce(i64) -> Change) -> Series {
        let series = Series::load(store, id).unwrap();
        let (seen, line) = (series.revision, series.lines.last().map_or(0, |line| line.row.id));
        series.change(store, seen, change(line)).unwrap();
        Series::load(store, id).unwrap()
    }

    fn bowl(store: &Store, night: &Night, text: &str) -> Series {
        change(store, night.start(store).unwrap(), |line| Change::Paste { line, text: text.into() })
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
        let handicaps =
            [first.id, later.id].map(|id| Series::load(&store, id).unwrap().heading.handicap);
        assert_eq!(handicaps, [Some(63), Some(35)]);
    }

    #[test]
    fn a_series_total_follows_corrections_deletions_and_undoing() {
        let store = Store::in_memory().unwrap();
        let id = bowl(&store, &night(1, "", None), "9-9-9-9-9-9-9-9-9-9-").id;
        let high_series = || history::of(&store, &Filter::default()).unwrap()[0].high_series();
        change(&store, id, |_| Change::NextGame);
        change(&store, id, |line| Change::Paste { line, text: "9-9-9-9-9-9-9-9-9-9-".into() });
        change(&store, id, |line| Change::Ball { line, at: Some([3, 0]), ball: Ball::pins(2) });
        assert_eq!(high_series(), (173, 2));
        change(&store, id, |line| Change::Delete { line });
        assert_eq!(high_series(), (90, 1));
        let undone =
            [(); 4].map(|()| (change(&store, id, |_| Change::Undo).lines.len(), high_series().0));
        assert_eq!(undone, [(2, 173), (2, 180), (2, 90), (1, 90)]);
    }
}
