//! The ways that a table can hold games, told by its header.

use golpe_bowling::{Game, Notation};
use golpe_text::numbers;
use golpe_text::table::{Column, Header, Row};

use crate::error::{Error, Fault, Result};

pub(crate) const BOWLER: Column =
    Column("bowler player name bowlername playername jugador jugadora nombre bolichero");
pub(crate) const DATE: Column =
    Column("date fecha day dia played dateplayed datebowled datetime timestamp");
pub(crate) const PLACE: Column =
    Column("place location center centre alley house venue bowlingcenter lugar bolera");
pub(crate) const LEAGUE: Column = Column("league liga leaguename season temporada");
pub(crate) const NUMBER: Column = Column("game_number gamenum gameno game# gamenº numerodepartida");
pub(crate) const TOTAL: Column =
    Column("score total scratch scratchscore totalscore finalscore pins puntuacion puntos puntaje");
pub(crate) const VARIANT: Column = Column("variant variante");
/// What only an export has: a game as it is saved, and its place in its series.
pub(crate) const SAVED: [Column; 6] = [
    Column("golpe_sheet"),
    Column("golpe_series"),
    Column("golpe_seat"),
    Column("golpe_team"),
    Column("golpe_average"),
    Column("golpe_handicap"),
];
const SERIES: Column = Column("series serie seriestotal scratchseries");
const GAME: Column = Column("game partida juego");
const MARKS: Column = Column("frames rolls balls throws marks line notation scoresheet tiradas");
/// Lets a header that has only numbered columns be found.
const FIRST: Column = Column("f1 frame1 game1 g1 ball1 roll1 f1t1 f1b1 cuadro1 partida1 juego1");
pub(crate) const COLUMNS: [Column; 17] = [
    BOWLER, DATE, PLACE, LEAGUE, NUMBER, TOTAL, VARIANT, SERIES, GAME, MARKS, FIRST, SAVED[0],
    SAVED[1], SAVED[2], SAVED[3], SAVED[4], SAVED[5],
];

/// A game of a row: its number if that is given, its balls if they are, and its total if it is complete.
pub(crate) struct Found {
    pub number: Option<u16>,
    pub game: Option<Game>,
    pub total: Option<u16>,
}

/// Each kind of numbered column, in order, as its number and the index of its cells.
#[derive(Default)]
pub(crate) struct Layout {
    balls: Vec<(u32, usize)>,
    frames: Vec<(u32, usize)>,
    games: Vec<(u32, usize)>,
    number: Option<Column>,
    whole_game: Option<Column>,
}

impl Layout {
    /// The layout of a header, unless it has nothing that could be a game.
    pub(crate) fn of(header: &Header) -> Option<Self> {
        let mut layout = Self::default();
        let mut bare = Vec::new();
        for (index, label) in header.row.cells().enumerate() {
            let parts = |keep: fn(char) -> bool| {
                label.split(move |letter| !keep(letter)).filter(|piece| !piece.is_empty())
            };
            let numbers: Vec<u32> = parts(|letter| letter.is_ascii_digit())
                .map(|digits| digits.parse::<u8>().map_or(0, u32::from))
                .collect();
            let words = golpe_text::key(&parts(char::is_alphabetic).collect::<String>());
            let is = |names: &str| names.split(' ').any(|name| name == words);
            let (list, number) = match numbers[..] {
                [frame @ 1..=10, ball @ 1..=3] => (&mut layout.balls, 3 * frame + ball),
                [frame @ 1..=10]
                    if is("fa fb fc framea frameb framec")
                        || (is("a b c") && label.starts_with(char::is_numeric)) =>
                {
                    (
                        &mut layout.balls,
                        3 * frame
                            + 1
                            + words.bytes().last().map_or(0, |letter| u32::from(letter - b'a')),
                    )
                }
                [ball @ 1..=21]
                    if is("ball roll throw shot b r t bola tiro tirada lanzamiento") =>
                {
                    (&mut layout.balls, ball)
                }
                [frame @ 1..=12]
                    if is("f fr frame cuadro marco entrada stframe ndframe rdframe thframe") =>
                {
                    (&mut layout.frames, frame)
                }
                [game @ (1..)]
                    if is(
                        "g gm game gamescore score partida juego j p linea stgame ndgame rdgame thgame",
                    ) =>
                {
                    (&mut layout.games, game)
                }
                [number @ 1..=21] if words.is_empty() => (&mut bare, number),
                [] if is("bonus fill extra") => (&mut layout.frames, 13),
                _ => continue,
            };
            list.push((number, index));
        }
        match bare.len() {
            0 => {}
            1..10 => layout.games.extend(bare),
            10..=12 => layout.frames.extend(bare),
            _ => layout.balls.extend(bare),
        }
        layout.frames.retain({
            let are_enough = layout.frames.len() > 1;
            move |_| are_enough
        });
        [&mut layout.balls, &mut layout.frames, &mut layout.games]
            .into_iter()
            .for_each(|list| list.sort_unstable());
        // `Game` holds either the game's number or its balls.
        let holds_balls =
            |column: &Column| header.body().take(50).any(|row| header.cell(row, *column).len() > 3);
        layout.number = if header.has(NUMBER) {
            Some(NUMBER)
        } else {
            Some(GAME).filter(|column| !holds_balls(column))
        };
        layout.whole_game = [MARKS, GAME].into_iter().find(holds_balls);
        let has_balls = layout.whole_game.is_some()
            || !layout.balls.is_empty()
            || !layout.frames.is_empty()
            || header.has(SAVED[0]);
        if has_balls {
            layout.games.clear();
        }
        (has_balls || !layout.games.is_empty() || header.has(TOTAL)).then_some(layout)
    }

    /// A row's games, if they agree with what it records of them.
    pub(crate) fn read(
        &self,
        header: &Header,
        row: &Row,
        notation: Notation,
    ) -> Result<Vec<Found>> {
        let recorded = |column| whole(header.cell(row, column));
        if !self.games.is_empty() {
            let cells =
                self.games.iter().filter(|(_, index)| !numbers::is_nothing(row.cell(*index)));
            let found = cells
                .map(|&(number, index)| Found::in_cell(row.cell(index), number as u16, notation))
                .collect::<Result<Vec<_>>>()?;
            let sum = found.iter().filter_map(|game| game.total).map(u32::from).sum();
            agree(recorded(if header.has(SERIES) { SERIES } else { TOTAL })?, sum)?;
            return if found.is_empty() { Err(Fault::NoGame.into()) } else { Ok(found) };
        }
        let number = self.number.map(recorded).transpose()?.flatten();
        let total = recorded(TOTAL)?;
        let saved = Some(header.cell(row, SAVED[0]))
            .filter(|text| !text.is_empty())
            .map(Game::restore)
            .transpose()?;
        let game = if saved.is_some() { saved } else { self.written(header, row, notation)? };
        let total = match &game {
            Some(game) => {
                game.score().map(|score| agree(total, score.into()).map(|()| score)).transpose()?
            }
            None => Some(possible(total.ok_or(Fault::NoGame)?)?),
        };
        Ok(vec![Found { number, game, total }])
    }

    /// The complete game in a row's cells, or `None` if they are all empty.
    fn written(&self, header: &Header, row: &Row, notation: Notation) -> Result<Option<Game>> {
        let joined = |columns: &[(u32, usize)], tidy: fn(&str) -> String| {
            columns.iter().map(|&(_, index)| tidy(row.cell(index))).collect::<Vec<_>>().join(",")
        };
        // A spreadsheet may write a count as `7.0`, and no ball as `NaN`.
        let balls = joined(&self.balls, |cell| match numbers::whole(cell) {
            Some(count @ 0..) => count.to_string(),
            _ if cell.len() > 1
                && cell.starts_with(char::is_alphabetic)
                && numbers::is_nothing(cell) =>
            {
                String::new()
            }
            _ => cell.replace([',', ';', '|', '#'], "?"),
        });
        let frames = joined(&self.frames, |cell| cell.replace([' ', ',', '|'], ""));
        let game = if !Notation::is_blank(&balls) {
            // Without a column for each box, the balls simply follow each other.
            let in_boxes = notation.with_ball_columns().read(&balls);
            in_boxes.or_else(|error| {
                notation.read(&balls).ok().filter(Game::is_complete).ok_or(error)
            })?
        } else if !Notation::is_blank(&frames) {
            notation.read(&frames)?
        } else if let Some(column) = self.whole_game
            && !header.cell(row, column).is_empty()
        {
            notation.read(header.cell(row, column))?
        } else {
            return Ok(None);
        };
        complete(game).map(Some)
    }
}

impl Found {
    fn in_cell(cell: &str, number: u16, notation: Notation) -> Result<Self> {
        let game = (cell.len() > 10).then(|| complete(notation.read(cell)?)).transpose()?;
        let total = game
            .as_ref()
            .map_or_else(|| whole(cell)?.map(possible).transpose(), |game| Ok(game.score()))?;
        Ok(Self { number: Some(number), game, total })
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
    let number = || {
        numbers::whole(cell)
            .and_then(|number| number.try_into().ok())
            .ok_or_else(|| Fault::NotANumber { text: cell.to_owned() }.into())
    };
    (!numbers::is_nothing(cell)).then(number).transpose()
}

fn possible(total: u16) -> Result<u16> {
    if total <= 300 { Ok(total) } else { Err(Fault::NotANumber { text: total.to_string() }.into()) }
}

fn agree(recorded: Option<u16>, parts: u32) -> Result<()> {
    recorded
        .filter(|&recorded| u32::from(recorded) != parts)
        .map_or(Ok(()), |recorded| Err(Fault::Disagrees { recorded, parts }.into()))
}
