//! A night on the lanes: its bowlers, and their games.

use golpe_bowling::Game;

use crate::contest::{Contest, Tally};
use crate::error::{Fault, Result};
use crate::{Bowled, Role};

pub const MOST_BOWLERS: usize = 12;

/// One bowler's line of a sheet.
pub struct Line {
    pub row: Bowled,
    /// `None` for a game known only by its total.
    pub game: Option<Game>,
}

impl Line {
    pub(crate) fn of(row: Bowled) -> Result<Self> {
        Ok(Self { game: row.save.as_deref().map(Game::restore).transpose()?, row })
    }

    /// The score so far.
    pub fn scratch(&self) -> u32 {
        self.game.as_ref().map(Game::total).or(self.row.total).unwrap_or(0).into()
    }

    pub fn with_handicap(&self) -> u32 {
        self.scratch().saturating_add(self.row.handicap.unwrap_or(0))
    }

    /// Its game, while that takes more balls.
    pub fn unfinished(&self) -> Option<&Game> {
        self.game.as_ref().filter(|game| !game.is_complete())
    }

    /// Whether it is of a team. With no team given, every line is.
    pub fn is_of(&self, team: Option<u8>) -> bool {
        team.is_none() || self.row.team == team
    }

    fn tally(&self) -> Tally {
        let Bowled { role, handicap, total, .. } = self.row;
        Tally::of_line(role, self.scratch(), handicap, self.row.has_begun(), total.is_some())
    }
}

pub struct Series {
    pub id: i64,
    pub revision: u32,
    /// Its first game, for what they all share. It is a deleted one only if all are.
    pub heading: Bowled,
    /// By game and then by seat, without those deleted.
    pub lines: Vec<Line>,
    pub deleted: Vec<Bowled>,
}

impl Series {
    /// The series that has these games, in order, the deleted ones too.
    pub fn of(id: i64, revision: u32, rows: Vec<Bowled>) -> Result<Self> {
        let (deleted, kept): (Vec<_>, Vec<_>) = rows.into_iter().partition(|row| row.deleted);
        let heading = kept.first().or(deleted.first()).cloned().ok_or(Fault::NoGame)?;
        let lines = kept.into_iter().map(Line::of).collect::<Result<_>>()?;
        Ok(Self { id, revision, heading, lines, deleted })
    }

    /// Every stored game, deleted or not.
    pub fn rows(&self) -> impl Iterator<Item = &Bowled> + Clone {
        self.lines.iter().map(|line| &line.row).chain(&self.deleted)
    }

    pub fn row(&self, id: i64) -> Option<&Bowled> {
        self.rows().find(|row| row.id == id)
    }

    /// The lines of each game.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &[Line]> {
        self.lines.chunk_by(|a, b| a.row.number == b.row.number)
    }

    /// The lines of one game, if it has any.
    pub fn game(&self, number: u16) -> &[Line] {
        self.games().find(|lines| lines[0].row.number == number).unwrap_or_default()
    }

    /// The first line of each who has held a seat, by team and by seat.
    pub fn line_up(&self) -> Vec<&Line> {
        let mut lines: Vec<_> = self.lines.iter().collect();
        lines.sort_by_key(|line| (line.row.team, line.row.seat));
        lines.dedup_by(|a, b| a.row.seat == b.row.seat && a.row.bowler == b.row.bowler);
        lines
    }

    /// A team's name, which is empty unless it was given one.
    pub fn team_name(&self, team: u8) -> &str {
        let own = self.rows().find(|row| row.team == Some(team)).map(|row| &row.team_name);
        let faced = || self.rows().find(|row| row.team.is_some()).map(|row| &row.opponent);
        own.or_else(faced).map_or("", String::as_str)
    }

    /// The match between its teams, if it has two.
    pub fn contest(&self) -> Option<Contest> {
        let mut contest = Contest::default();
        for line in &self.lines {
            if let Some(team @ 1..=2) = line.row.team {
                let side = usize::from(team - 1);
                contest.add(line.row.number, side, line.tally(), line.row.night_games);
            }
        }
        contest.has_both_sides().then_some(contest)
    }

    /// The bowlers who have no handicap although another has one, or the series is a league's.
    pub fn lacking_handicap<'l>(&self, lines: &'l [Line]) -> Vec<&'l Line> {
        let is_expected =
            !self.heading.league.is_empty() || lines.iter().any(|line| line.row.handicap.is_some());
        let lacks = |line: &&Line| line.row.handicap.is_none() && line.row.role != Role::Vacancy;
        lines.iter().filter(|line| is_expected && lacks(line)).collect()
    }
}

/// Whether a game has begun. Until then, nobody's handicap or blind score counts.
pub fn has_begun(lines: &[Line]) -> bool {
    lines.iter().map(Line::tally).sum::<Tally>().has_begun()
}

/// Whose turn it is in a team, or among all: the first of those with the earliest frame still to finish.
pub fn up(lines: &[Line], team: Option<u8>) -> Option<&Line> {
    let own = lines.iter().filter(|line| line.is_of(team));
    let waiting = own.filter_map(|line| Some((line.unfinished()?.current_frame(), line)));
    waiting.min_by_key(|&(frame, _)| frame).map(|(_, line)| line)
}
