//! A night on the lanes: one to eight bowlers, and their games.

use golpe_bowling::{Ball, Game, Notation};

use crate::error::{Fault, Result};
use crate::{Bowled, variant};

/// One bowler's line of a sheet.
pub struct Line {
    pub row: Bowled,
    /// `None` for a game known only by its total.
    pub game: Option<Game>,
}

impl Line {
    /// The score so far.
    pub fn scratch(&self) -> u32 {
        self.game.as_ref().map(Game::total).or(self.row.total).unwrap_or(0).into()
    }

    pub fn with_handicap(&self) -> u32 {
        self.scratch().saturating_add(self.row.handicap.unwrap_or(0))
    }
}

pub enum Change {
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
}

pub struct Series {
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
    /// The series that has these games, in order, the deleted ones too.
    pub fn of(id: i64, revision: u32, can_undo: bool, rows: Vec<Bowled>) -> Result<Self> {
        let heading = rows.first().cloned().ok_or(Fault::NoGame)?;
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
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &[Line]> {
        self.lines.chunk_by(|a, b| a.row.number == b.row.number)
    }

    /// One line for each seat that has one.
    pub fn seats(&self) -> Vec<&Line> {
        let mut seats: Vec<_> = self.lines.iter().collect();
        seats.sort_by_key(|line| line.row.seat);
        seats.dedup_by_key(|line| line.row.seat);
        seats
    }

    /// The games that a change alters or adds.
    pub fn changed(&self, change: Change) -> Result<Vec<Bowled>> {
        let line = |id| self.lines.iter().find(|line| line.row.id == id).ok_or(Fault::NoSuchLine);
        let with_game = |row: &Bowled, game: &Game| Bowled {
            save: Some(game.save()),
            total: game.score(),
            ..row.clone()
        };
        Ok(match change {
            Change::Delete { line: id } => vec![Bowled { deleted: true, ..line(id)?.row.clone() }],
            Change::Paste { line: id, text } => {
                let row = &line(id)?.row;
                vec![with_game(
                    row,
                    &Notation::new().with_variant(variant(row.no_tap)).read(&text)?,
                )]
            }
            Change::Ball { line: id, at, ball } => {
                let mut game = line(id)?.game.clone().ok_or(Fault::NoSuchLine)?;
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
        })
    }
}

/// Whose turn it is: the first of those with the earliest frame still to finish.
pub fn up(lines: &[Line]) -> Option<&Line> {
    let waiting = lines.iter().filter_map(|line| {
        Some((line.game.as_ref().filter(|game| !game.is_complete())?.current_frame(), line))
    });
    waiting.min_by_key(|&(frame, _)| frame).map(|(_, line)| line)
}
