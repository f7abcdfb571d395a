//! A quick reader of the commonest lines: whole games in marks of one byte, with one space between
//! frames or with none. It refuses nothing, but leaves any other line to the general reader.
//!
//! It is a finite automaton, so it takes no branch that depends on the game. Its table is made by
//! rolling each mark at each rack, and so holds no rule of its own.

use std::sync::LazyLock;

use super::marks;
use crate::rack::{BOXES, Cursor};
use crate::{Ball, Game, Rack};

/// Each has a column of the table. Any other byte has the one after them.
const BYTES: &[u8] = b" 0123456789-/XxFfGg";
const COLUMNS: usize = BYTES.len() + 1;
/// The row of a line that is not plain, which no byte leads out of, and that of an empty line.
const FAILED: u16 = 0;
const START: u16 = COLUMNS as u16;
/// A box past the sheet's last, to which a byte that is no ball is written.
const NO_BOX: u8 = BOXES as u8;

static COLUMN_OF: [u8; 256] = {
    let mut table = [BYTES.len() as u8; 256];
    let mut column = 0;
    while column < BYTES.len() {
        table[BYTES[column] as usize] = column as u8;
        column += 1;
    }
    table
};

static AUTOMATON: LazyLock<Automaton> = LazyLock::new(Automaton::new);

struct Automaton {
    /// A row for each state. A row is known by the place of its first step.
    steps: Vec<Step>,
    /// Where the game stands in each row.
    cursors: Vec<Cursor>,
}

/// What a byte does: it puts a ball in a box, and leads to a row.
#[derive(Clone, Copy)]
struct Step {
    ball: Option<Ball>,
    at: u8,
    next: u16,
}

#[derive(Clone, Copy, PartialEq)]
struct State {
    cursor: Cursor,
    /// Whether there is a space between frames, once that is known.
    is_spaced: Option<bool>,
    /// Whether the last byte ended a frame before the tenth.
    is_between_frames: bool,
}

/// The standard game that a line holds, if the line is plain and the game is whole.
#[inline]
pub(super) fn read(line: &str) -> Option<Game> {
    let Automaton { steps, cursors } = &*AUTOMATON;
    let mut boxes = [None; (BOXES + 1).next_power_of_two()];
    let mut row = START;
    for byte in line.bytes() {
        let step = steps[usize::from(row) + usize::from(COLUMN_OF[usize::from(byte)])];
        boxes[usize::from(step.at) % boxes.len()] = step.ball;
        row = step.next;
    }
    let mut game = Game::new();
    game.boxes.copy_from_slice(&boxes[..BOXES]);
    game.cursor = cursors[usize::from(row) / COLUMNS];
    game.is_complete().then_some(game)
}

impl Automaton {
    fn new() -> Self {
        const FAIL: Step = Step { ball: None, at: NO_BOX, next: FAILED };
        let row_of = |index: usize| START + (index * COLUMNS) as u16;
        let mut automaton = Self { steps: vec![FAIL; COLUMNS], cursors: vec![Cursor::at_frame(0)] };
        let mut states =
            vec![State { cursor: Cursor::at_frame(0), is_spaced: None, is_between_frames: false }];
        let mut index = 0;
        while let Some(&state) = states.get(index) {
            let mut row = [FAIL; COLUMNS];
            for (step, &byte) in row.iter_mut().zip(BYTES) {
                let Some((ball, next)) = state.after(byte) else { continue };
                let known = states.iter().rposition(|&known| known == next).unwrap_or_else(|| {
                    states.push(next);
                    states.len() - 1
                });
                let at = ball.map_or(NO_BOX, |_| state.cursor.at as u8);
                *step = Step { ball, at, next: row_of(known) };
            }
            automaton.steps.extend(row);
            automaton.cursors.push(state.cursor);
            index += 1;
        }
        automaton
    }
}

impl State {
    /// The ball that a byte is, if it is one, and the state after it; or `None` if the line is not plain.
    fn after(self, byte: u8) -> Option<(Option<Ball>, Self)> {
        let Self { cursor, mut is_spaced, is_between_frames } = self;
        let is_space = byte == b' ';
        if is_between_frames && *is_spaced.get_or_insert(is_space) != is_space {
            return None;
        }
        if is_space {
            return is_between_frames
                .then_some((None, Self { cursor, is_spaced, is_between_frames: false }));
        }
        // A frame written `10` is ambiguous, which the general reader explains.
        let is_ten = byte == b'0' && cursor.rack == Rack::FRESH.after(Ball::pins(1));
        if cursor.at >= BOXES || is_ten {
            return None;
        }
        let ball = marks::first(&[byte])?.0.at(cursor.rack).ok()?;
        cursor.rack.check(ball).ok()?;
        let next = cursor.after(ball);
        let is_between_frames = next.frame() > cursor.frame();
        Some((Some(ball), Self { cursor: next, is_spaced, is_between_frames }))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::Notation;

    fn written_game(counts: &[u8], gap: &str) -> String {
        let mut game = Game::new();
        for count in counts {
            let Some(rack) = game.rack() else { break };
            game.roll(Ball::pins((*count).min(rack.standing()))).unwrap();
        }
        game.to_string().replace(' ', gap)
    }

    proptest! {
        #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), ..Config::default() })]

        #[test]
        fn it_reads_plain_games_and_agrees_with_the_general_reader_on_damaged_ones(
            counts in prop::collection::vec(0..14_u8, 21),
            gap in " ?",
            place in 0..11_usize,
            removed in 0..2_usize,
            inserted in "[ 01590XxFG/_,-]{0,2}",
        ) {
            let mut line = written_game(&counts, &gap);
            prop_assert_eq!(read(&line), Some(Notation::new().read_any(&line).unwrap()));

            let start = place * line.len() / 11;
            line.replace_range(start..start + removed, &inserted);
            if let Some(game) = read(&line) {
                prop_assert_eq!(Notation::new().read_any(&line).ok(), Some(game));
            }
        }
    }

    #[test]
    fn it_leaves_a_frame_written_as_ten() {
        assert!(read("1- X X X X X X X X XXX").is_some());
        assert_eq!(read("10 X X X X X X X X XXX"), None);
    }
}
