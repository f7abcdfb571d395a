use std::fmt;
use std::hint::select_unpredictable;
use std::str::FromStr;

use crate::ball::PINS;
use crate::rack::{BOXES, Cursor, FRAMES, TENTH};
use crate::{Ball, Fault, Frame, Notation, NotationError, Rack};

/// The rules that a game is bowled by.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// The usual ones.
    #[default]
    Standard,
    /// Nine pins at a fresh rack count as a strike.
    NoTap,
}

/// One bowler's game, complete or not. It is always possible: an impossible ball is refused.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) boxes: [Option<Ball>; BOXES],
    pub(crate) cursor: Cursor,
    variant: Variant,
}

impl Game {
    /// A game with no ball rolled.
    pub const fn new() -> Self {
        Self::of(Variant::Standard)
    }

    /// A game of a variant, with no ball rolled.
    pub const fn of(variant: Variant) -> Self {
        Self { boxes: [None; _], cursor: Cursor::at_frame(0), variant }
    }

    /// The rules that it is bowled by.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Rolls the next ball.
    ///
    /// # Errors
    /// An impossible ball is refused, and changes nothing.
    #[inline(always)]
    pub fn roll(&mut self, ball: Ball) -> Result<(), Fault> {
        let rack = self.rack().ok_or(Fault::GameOver)?;
        self.append(rack, ball.untapped())?;
        self.pass_filled_boxes();
        Ok(())
    }

    /// Rolls at the current `rack` of a game that has nothing written past its cursor.
    #[inline(always)]
    pub(crate) fn append(&mut self, rack: Rack, ball: Ball) -> Result<(), Fault> {
        rack.check(ball)?;
        let ball = self.counted(rack, ball);
        self.boxes[self.cursor.at] = Some(ball);
        self.cursor = self.cursor.after(ball);
        Ok(())
    }

    /// A ball as this variant counts it.
    #[inline(always)]
    pub(crate) fn counted(&self, rack: Rack, ball: Ball) -> Ball {
        if self.variant == Variant::Standard {
            return ball;
        }
        std::hint::cold_path();
        if rack.is_fresh() && ball.count() == PINS - 1 { ball.tapped() } else { ball }
    }

    /// After a correction, later frames may already be on the sheet.
    #[inline(always)]
    pub(crate) fn pass_filled_boxes(&mut self) {
        while let Some(&Some(ball)) = self.boxes.get(self.cursor.at) {
            self.cursor = self.cursor.after(ball);
        }
    }

    /// The balls of a complete game, each with the rack that it faced.
    pub(crate) fn balls(&self) -> impl Iterator<Item = (Rack, Ball)> {
        crate::frame::with_racks(self.boxes)
    }

    /// All ten frames, including those not begun.
    pub fn frames(&self) -> [Frame; 10] {
        std::array::from_fn(|frame| {
            let fill = self.boxes[BOXES - 1].filter(|_| frame == FRAMES - 1);
            Frame([self.boxes[2 * frame], self.boxes[2 * frame + 1], fill])
        })
    }

    /// The index, from 0, of the frame that takes the next ball; 9 once the game is over.
    #[inline]
    pub fn current_frame(&self) -> usize {
        self.cursor.frame()
    }

    /// What the next ball faces, or `None` once the game is over.
    #[inline]
    pub fn rack(&self) -> Option<Rack> {
        (!self.is_complete()).then_some(self.cursor.rack)
    }

    /// Whether the last ball has been rolled.
    #[inline]
    pub fn is_complete(&self) -> bool {
        self.cursor.at >= BOXES
    }

    /// The final score, once the game is complete.
    pub fn score(&self) -> Option<u16> {
        self.is_complete().then(|| self.frame_scores().map(|(score, _)| score).sum())
    }

    /// The last running total that is known; 0 before the first.
    pub fn total(&self) -> u16 {
        self.running_totals().into_iter().flatten().last().unwrap_or(0)
    }

    /// The total after each frame, or `None` where it still waits for a ball.
    pub fn running_totals(&self) -> [Option<u16>; 10] {
        let (mut totals, mut total) = ([None; FRAMES], 0);
        let known = self.frame_scores().take_while(|&(_, last_box)| last_box < self.cursor.at);
        for (running, (score, _)) in totals.iter_mut().zip(known) {
            total += score;
            *running = Some(total);
        }
        totals
    }

    /// The score if every ball from here on clears its rack.
    pub fn max_possible(&self) -> u16 {
        let mut best = self.clone();
        while best.rack().is_some_and(|rack| best.roll(Ball::pins(rack.standing())).is_ok()) {}
        best.total()
    }

    /// Each frame's score so far, and the last box that counts towards it.
    #[inline(always)]
    fn frame_scores(&self) -> impl Iterator<Item = (u16, usize)> {
        let pins = self.boxes.map(|ball| ball.map_or(0, Ball::count));
        let ordinary = (0..TENTH).step_by(2).map(move |first| {
            let (own, next) = (pins[first] + pins[first + 1], first + 2);
            let after_next = next + 1 + usize::from((pins[next] == PINS) & (next < TENTH));
            let spare = select_unpredictable(own == PINS, (pins[next], next), (0, first + 1));
            let (bonus, last_box) = select_unpredictable(
                pins[first] == PINS,
                (pins[next] + pins[after_next], after_next),
                spare,
            );
            (u16::from(own + bonus), last_box)
        });
        ordinary.chain([(pins[TENTH..].iter().sum::<u8>().into(), BOXES - 1)])
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl FromStr for Game {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Notation::new().read(text)
    }
}

/// Frames separated by spaces, which read back as the same marks. [`Game::save`] keeps everything.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.frames().map(|frame| frame.to_string()).join(" ").trim_end())
    }
}
