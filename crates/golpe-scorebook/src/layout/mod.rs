//! The ways that a table can hold games, told by its header.

mod numbered;

use golpe_bowling::{Game, Notation};
use golpe_text::numbers;
use golpe_text::table::{Column, Header, Row};
use numbered::Numbered;

use crate::columns::{
    self, AVERAGE, FRAME, GAME, HANDICAP, MARKS, NUMBER, SAVED_SERIES, SAVED_SHEET, SCRATCH,
    SERIES, TEAM, TOTAL,
};
use crate::error::{Error, Fault, Result};
use crate::{PERFECT_GAME, Role};

/// The rows that are looked at to tell what a column holds.
const SAMPLE_ROWS: usize = 50;

/// A game of a row: its number if that is given, its balls if they are, and its total if it is complete.
pub(crate) struct Found {
    pub number: Option<u16>,
    pub game: Option<Game>,
    pub total: Option<u16>,
    /// `None` for a 0 that only says that nobody bowled.
    pub role: Option<Role>,
}

pub(crate) struct Layout<'s> {
    pub header: Header<'s>,
    numbered: Numbered,
    number: Option<Column>,
    whole_game: Option<Column>,
    /// Whether a frame is written as `6 / 4`, so that a slash marks no spare.
    slashes_separate: bool,
}

impl<'s> Layout<'s> {
    /// The layout of a header, unless it has nothing that could be a game.
    pub(crate) fn of(header: Header<'s>) -> Option<Self> {
        let mut numbered = Numbered::of(header.row);
        let sample = || header.body().take(SAMPLE_ROWS);
        let holds_more_than_number =
            |column: &Column| sample().any(|row| header.cell(row, *column).len() > 3);
        let number = [NUMBER, GAME].into_iter().find(|&column| {
            header.has(column) && (column == NUMBER || !holds_more_than_number(&column))
        });
        let has_boxes = !numbered.balls.is_empty() || !numbered.frames.is_empty();
        // Beside the boxes of a sheet, `Game` may be an app's id for it.
        let whole_game = [MARKS, GAME]
            .into_iter()
            .find(|&column| holds_more_than_number(&column) && (column == MARKS || !has_boxes));
        let has_balls = has_boxes || whole_game.is_some() || header.has(SAVED_SHEET);
        if has_balls {
            numbered.games.clear();
        }
        let is_slashed = |cell: &str| {
            let counts = cell.split_once('/').map(|(first, second)| [first, second]);
            counts
                .is_some_and(|counts| counts.iter().all(|count| count.trim().parse::<u8>().is_ok()))
        };
        let slashes_separate = header
            .body()
            .any(|row| numbered.frames.iter().take(9).any(|&index| is_slashed(row.cell(index))));
        let has_games =
            has_balls || !numbered.games.is_empty() || header.has(TOTAL) || header.has(SCRATCH);
        has_games.then_some(Self { header, numbered, number, whole_game, slashes_separate })
    }

    /// Whether each row is a part of a game, by a column that counts frames up from the first.
    pub(crate) fn has_frame_rows(&self) -> bool {
        let frames = self.header.body().map(|row| self.header.cell(row, FRAME)).take(SAMPLE_ROWS);
        ["1", "2"].into_iter().all(|number| frames.clone().any(|frame| frame == number))
    }

    /// Whether a row holds a whole night.
    pub(crate) fn has_night_rows(&self) -> bool {
        !self.numbered.games.is_empty()
    }

    /// The indices of the columns that are read.
    pub(crate) fn indices(&self) -> Vec<usize> {
        let series = self.has_night_rows().then_some(SERIES);
        let average = self.header.has(TEAM).then_some(AVERAGE);
        let named = columns::general()
            .into_iter()
            .chain([self.number, self.whole_game, series, average].into_iter().flatten());
        named
            .filter_map(|column| self.header.place(column))
            .chain(self.numbered.indices())
            .collect()
    }

    /// The indices of the columns that hold whole games' scores.
    pub(crate) fn score_indices(&self) -> Vec<usize> {
        if self.has_night_rows() {
            return self.numbered.indices().collect();
        }
        [SCRATCH, TOTAL].into_iter().filter_map(|column| self.header.place(column)).collect()
    }

    /// A row's games, if they agree with what it records of them.
    pub(crate) fn read(&self, row: &Row, notation: Notation) -> Result<Vec<Found>> {
        if self.has_night_rows() {
            return self.read_night(row, notation);
        }
        let number = self.numbers(row)?[0];
        let game = match self.header.cell(row, SAVED_SHEET) {
            "" => self.written(row, notation)?,
            saved => Some(Game::restore(saved)?),
        };
        let Some(game) = game else {
            let column = if self.header.cell(row, SCRATCH).is_empty() { TOTAL } else { SCRATCH };
            let mut found = Found::of_score(self.header.cell(row, column), number)?;
            if !self.header.cell(row, SAVED_SERIES).is_empty() {
                found.role = Some(Role::Bowler);
            }
            return Ok(vec![found]);
        };
        if let Some(score) = game.score() {
            self.check_total(row, TOTAL, &[score.into()], 1)?;
        }
        Ok(vec![Found { number, total: game.score(), game: Some(game), role: Some(Role::Bowler) }])
    }

    fn read_night(&self, row: &Row, notation: Notation) -> Result<Vec<Found>> {
        let mut found = Vec::new();
        for &(number, index) in &self.numbered.games {
            found.push(match row.cell(index) {
                cell if numbers::is_nothing(cell) => continue,
                cell if cell.len() <= 10 => Found::of_score(cell, Some(number))?,
                cell => {
                    let game = complete(notation.read(cell)?)?;
                    Found {
                        number: Some(number),
                        total: game.score(),
                        game: Some(game),
                        role: Some(Role::Bowler),
                    }
                }
            });
        }
        if found.is_empty() {
            return Err(Fault::NoGame.into());
        }
        // A league's sheet may count a blind score in its series, or leave it out.
        let pins = |game: &Found| u32::from(game.total.unwrap_or(0));
        let bowled = found.iter().filter(|game| game.role == Some(Role::Bowler)).map(pins).sum();
        let all = found.iter().map(pins).sum();
        let column = if self.header.has(SERIES) { SERIES } else { TOTAL };
        self.check_total(row, column, &[bowled, all], found.len() as u32)?;
        Ok(found)
    }

    /// The handicap of each of a row's games. A total that has the handicap once, for several games,
    /// shows that the row gives that of them all.
    pub(crate) fn handicap(&self, row: &Row, found: &[Found]) -> Result<Option<u32>> {
        let Some(given) = whole::<u16>(self.header.cell(row, HANDICAP))?.map(u32::from) else {
            return Ok(None);
        };
        let pins: u32 = found.iter().map(|game| u32::from(game.total.unwrap_or(0))).sum();
        let games = found.len().max(1) as u32;
        let has_it_once = |column| whole(self.header.cell(row, column)) == Ok(Some(pins + given));
        let is_of_all = [SERIES, TOTAL].into_iter().any(has_it_once) && given % games == 0;
        Ok(Some(if is_of_all { given / games } else { given }))
    }

    /// The numbers of the games that a row with no scores stands for.
    pub(crate) fn numbers(&self, row: &Row) -> Result<Vec<Option<u16>>> {
        if self.has_night_rows() {
            return Ok(self.numbered.games.iter().map(|&(number, _)| Some(number)).collect());
        }
        Ok(vec![
            self.number.map(|column| whole(self.header.cell(row, column))).transpose()?.flatten(),
        ])
    }

    /// Checks what a row records against `sums`, any of which it may mean. A total may include the
    /// handicap, of one game or of all, unless the row gives its scratch pins too.
    fn check_total(&self, row: &Row, total: Column, sums: &[u32], games: u32) -> Result<()> {
        let scratch: Option<u16> = whole(self.header.cell(row, SCRATCH))?;
        let (recorded, handicap) = match scratch {
            Some(_) => (scratch, 0),
            None => {
                let handicap = whole::<u16>(self.header.cell(row, HANDICAP)).unwrap_or_default();
                (whole(self.header.cell(row, total))?, u32::from(handicap.unwrap_or(0)))
            }
        };
        let Some(recorded) = recorded else { return Ok(()) };
        let agrees = |sum: &u32| {
            [0, handicap, games * handicap].iter().any(|extra| sum + extra == u32::from(recorded))
        };
        if sums.iter().any(agrees) {
            Ok(())
        } else {
            Err(Fault::Disagrees { recorded, parts: sums[0] }.into())
        }
    }

    /// The complete game in a row's cells, or `None` if they are all empty.
    fn written(&self, row: &Row, notation: Notation) -> Result<Option<Game>> {
        let joined = |indices: &[usize], tidy: fn(&str) -> String| {
            indices.iter().map(|&index| tidy(row.cell(index))).collect::<Vec<_>>().join(",")
        };
        let balls = joined(&self.numbered.balls, ball);
        let frames = joined(&self.numbered.frames, |cell| cell.replace([' ', ',', '|'], ""));
        let game = if !Notation::is_blank(&balls) {
            // Without a column for each box, the balls simply follow each other.
            let in_boxes = notation.with_ball_columns().read(&balls);
            in_boxes.or_else(|error| {
                notation.read(&balls).ok().filter(Game::is_complete).ok_or(error)
            })?
        } else if Notation::is_blank(&frames) {
            match self.whole_game.map_or("", |column| self.header.cell(row, column)) {
                "" => return Ok(None),
                marks => notation.read(marks)?,
            }
        } else if self.slashes_separate {
            let lists = frames.trim_end_matches(',').replace(',', "],[").replace('/', ",");
            notation.read(&format!("[[{}]]", lists.replace(['X', 'x'], "10").replace('-', "0")))?
        } else {
            notation.read(&frames)?
        };
        complete(game).map(Some)
    }
}

/// A ball's cell as notation. A spreadsheet may write a count as `7.0`, and no ball as `NaN`.
fn ball(cell: &str) -> String {
    match numbers::whole(cell) {
        Some(count @ 0..) => count.to_string(),
        _ if cell.len() > 1
            && cell.starts_with(char::is_alphabetic)
            && numbers::is_nothing(cell) =>
        {
            String::new()
        }
        _ => cell.replace([',', ';', '|', '#'], "?"),
    }
}

impl Found {
    /// A game that is known only by its score. League programs write one that was not bowled as 0, or
    /// with a letter for absent, blind or vacant: `a150`.
    fn of_score(cell: &str, number: Option<u16>) -> Result<Self> {
        let figure = cell.trim_matches(['a', 'A', 'b', 'B', 'v', 'V']).trim();
        let is_marked = cell.len() > figure.len();
        let not_a_score = || Fault::NotANumber { text: cell.to_owned() };
        let total = match whole::<u16>(figure).map_err(|_| not_a_score())? {
            Some(total) if total > PERFECT_GAME => return Err(not_a_score().into()),
            Some(total) => total,
            None if is_marked => 0,
            None => return Err(Fault::NoGame.into()),
        };
        let role = match (is_marked, total) {
            (_, 0) => None,
            (false, _) => Some(Role::Bowler),
            _ if cell.contains(['v', 'V']) => Some(Role::Vacancy),
            _ => Some(Role::Blind),
        };
        Ok(Self { number, game: None, total: Some(total), role })
    }
}

/// The game, if it is over.
pub fn complete(game: Game) -> Result<Game> {
    if game.is_complete() {
        return Ok(game);
    }
    Err(Error { frame: Some(game.current_frame() + 1), ..Fault::Incomplete.into() })
}

pub(crate) fn whole<T: TryFrom<i64>>(cell: &str) -> Result<Option<T>> {
    if numbers::is_nothing(cell) {
        return Ok(None);
    }
    let number = numbers::whole(cell).and_then(|number| number.try_into().ok());
    number.map(Some).ok_or_else(|| Fault::NotANumber { text: cell.to_owned() }.into())
}
