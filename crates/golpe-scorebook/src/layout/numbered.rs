//! Columns such as `Ball 3`, `Frame 7` and `Game 2`.

use golpe_text::table::Row;

/// The indices of each kind of numbered column, in order.
#[derive(Default)]
pub(super) struct Numbered {
    pub balls: Vec<usize>,
    pub frames: Vec<usize>,
    /// Each with its game's number.
    pub games: Vec<(u16, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Ball,
    Frame,
    Game,
    /// A number alone, which is told by how many such there are.
    Bare,
}

impl Numbered {
    pub(super) fn of(header: &Row) -> Self {
        let labels = header.cells().enumerate();
        let mut columns: Vec<_> =
            labels.filter_map(|(index, label)| Some((read_label(label)?, index))).collect();
        columns.sort_by_key(|&((_, number), _)| number);
        let bare_kind = match columns.iter().filter(|((kind, _), _)| *kind == Kind::Bare).count() {
            0..10 => Kind::Game,
            10..=12 => Kind::Frame,
            _ => Kind::Ball,
        };
        let mut numbered = Self::default();
        for ((kind, number), index) in columns {
            match if kind == Kind::Bare { bare_kind } else { kind } {
                Kind::Ball => numbered.balls.push(index),
                Kind::Frame => numbered.frames.push(index),
                Kind::Game | Kind::Bare => numbered.games.push((number, index)),
            }
        }
        if numbered.frames.len() == 1 {
            numbered.frames.clear();
        }
        numbered
    }

    pub(super) fn indices(&self) -> impl Iterator<Item = usize> {
        let games = self.games.iter().map(|(_, index)| index);
        self.balls.iter().chain(&self.frames).chain(games).copied()
    }
}

/// What a label heads, and a number that puts it in order among its kind.
fn read_label(label: &str) -> Option<(Kind, u16)> {
    let parts = |keep: fn(char) -> bool| {
        label.split(move |letter| !keep(letter)).filter(|piece| !piece.is_empty())
    };
    let numbers: Vec<u16> = parts(|letter| letter.is_ascii_digit())
        .map(|digits| digits.parse::<u8>().map_or(0, u16::from))
        .collect();
    let words = golpe_text::key(&parts(char::is_alphabetic).collect::<String>());
    let is = |names: &str| names.split(' ').any(|name| name == words);
    let is_lettered_ball =
        is("fa fb fc framea frameb framec") || (is("a b c") && label.starts_with(char::is_numeric));
    let is_game =
        is("g gm game gamescore gscore gmscore scoreg scoregame score partida juego j p linea")
            || is("stgame ndgame rdgame thgame");
    Some(match numbers[..] {
        [frame @ 1..=10, ball @ 1..=3] => (Kind::Ball, 3 * frame + ball),
        [frame @ 1..=10] if is_lettered_ball => {
            (Kind::Ball, 3 * frame + 1 + u16::from(words.bytes().last()? - b'a'))
        }
        [ball @ 1..=21] if is("ball roll throw shot b r t bola tiro tirada lanzamiento") => {
            (Kind::Ball, ball)
        }
        [frame @ 1..=12]
            if is("f fr frame cuadro marco entrada stframe ndframe rdframe thframe") =>
        {
            (Kind::Frame, frame)
        }
        [game @ (1..)] if is_game => (Kind::Game, game),
        [number @ 1..=21] if words.is_empty() => (Kind::Bare, number),
        [] if is("bonus fill extra") => (Kind::Frame, 13),
        _ => return None,
    })
}
