//! A night on the lanes: one to eight bowlers, and their games.

use golpe_bowling::{Ball, Game, Notation, Odds, Statistics, handicap};
use jiff::civil::Date;

use super::{check_name, find_bowler, history, spelling, variant};
use crate::app::{Result, Trouble};
use crate::store::{Bowled, Filter, Store};

pub(crate) const MOST_BOWLERS: usize = 8;
/// The basis and percent of a handicap where neither the night nor its league has any.
const USUAL_TERMS: (u16, u16) = (220, 90);

pub(crate) struct Entry {
    pub name: String,
    pub team: Option<u8>,
    pub entering_average: Option<u16>,
}

pub(crate) struct Night {
    pub bowlers: Vec<Entry>,
    pub date: Date,
    pub place: String,
    pub league: String,
    /// These two are the league's unless given, and become the league's if they are.
    pub basis: Option<u16>,
    pub percent: Option<u16>,
    pub no_tap: bool,
}

impl Night {
    /// Starts a series. Its handicaps are settled now, for good.
    pub(crate) fn start(&self, store: &Store) -> Result<i64> {
        let names: std::collections::HashSet<_> =
            self.bowlers.iter().map(|it| golpe_text::key(&it.name)).collect();
        if names.len() != self.bowlers.len() || !(1..=MOST_BOWLERS).contains(&names.len()) {
            return Err(Trouble::Bowlers.into());
        }
        let league = spelling(&store.leagues()?, &self.league).unwrap_or(&self.league).clone();
        let kept = store.league_terms(&league)?.unwrap_or(USUAL_TERMS);
        let (basis, percent) = (self.basis.unwrap_or(kept.0), self.percent.unwrap_or(kept.1));
        let game = |(seat, entry): (u8, &Entry)| {
            let average =
                self.league_average(store, &entry.name, &league)?.or(entry.entering_average);
            Ok(Bowled {
                bowler: check_name(&entry.name)?.to_owned(),
                date: Some(self.date.to_string()),
                league: league.clone(),
                place: self.place.clone(),
                no_tap: self.no_tap,
                number: 1,
                seat,
                team: entry.team,
                average,
                handicap: average.map(|average| handicap(average, basis, percent)),
                save: Some(Game::of(variant(self.no_tap)).save()),
                ..Bowled::default()
            })
        };
        let games = (0..).zip(&self.bowlers).map(game).collect::<Result<_>>()?;
        if !league.is_empty() {
            store.keep_league_terms(&league, (basis, percent))?;
        }
        store.add_bowled(false, |_| games)
    }

    /// A bowler's average in a league's games before this night.
    fn league_average(&self, store: &Store, name: &str, league: &str) -> Result<Option<u16>> {
        let bowler = store
            .bowlers()?
            .into_iter()
            .find(|(_, known)| golpe_text::key(known) == golpe_text::key(name));
        let Some((bowler, _)) = bowler.filter(|_| !league.is_empty()) else { return Ok(None) };
        let to = self.date.yesterday().ok().map(|day| day.to_string());
        let (mut before, filter) = (
            Statistics::default(),
            Filter {
                bowler: Some(bowler),
                league: Some(league.to_owned()),
                to,
                ..Filter::default()
            },
        );
        store.each_scored(&filter, u32::MAX, |scored| {
            before.add_total(scored.total);
            Ok(())
        })?;
        Ok(before.average())
    }
}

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

/// A bowler's outlook in a game.
pub(crate) struct Outlook {
    pub odds: Odds,
    /// The average that the prior fits, and the games of history behind the rest.
    pub basis: (u16, u64),
    /// Scratch, and with handicap.
    pub to_win: [f64; 2],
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

/// Each line's outlook, or nothing if the game is over or has a line without its balls.
pub(crate) fn outlooks(store: &Store, lines: &[Line]) -> Result<Vec<Outlook>> {
    let games: Option<Vec<_>> = lines.iter().map(|line| line.game.as_ref()).collect();
    let mut outlooks = Vec::new();
    for (line, game) in lines.iter().zip(games.filter(|_| up(lines).is_some()).unwrap_or_default())
    {
        let (form, average, count) =
            history::form(store, find_bowler(store, &line.row.bowler)?, line.row.average)?;
        outlooks.push(Outlook {
            odds: Odds::of(game, &form),
            basis: (average, count),
            to_win: [0.0; 2],
        });
    }
    let to_win = [0, 1].map(|share| {
        Odds::to_win(&Vec::from_iter(
            outlooks
                .iter()
                .zip(lines)
                .map(|(it, line)| (&it.odds, share * line.row.handicap.unwrap_or(0))),
        ))
    });
    outlooks
        .iter_mut()
        .enumerate()
        .for_each(|(index, it)| it.to_win = [to_win[0][index], to_win[1][index]]);
    Ok(outlooks)
}

#[cfg(test)]
mod tests {
    use super::*;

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
        let store = Store::in_memory();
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
        let store = Store::in_memory();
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
