use std::fmt;
use std::str::FromStr;

use crate::{Ball, Fault, Frame, Notation, NotationError, Rack};

pub(crate) const FRAMES: usize = 10;

/// One bowler's game, complete or not. It is always possible: an impossible ball is refused.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Game {
    frames: [Frame; FRAMES],
    /// The frame that takes the next ball; the tenth once the game is over.
    current: usize,
}

impl Game {
    /// A game with no ball rolled.
    pub const fn new() -> Self {
        let mut frames = [Frame::empty(false); FRAMES];
        frames[FRAMES - 1] = Frame::empty(true);
        Self { frames, current: 0 }
    }

    /// Rolls the next ball.
    ///
    /// # Errors
    /// An impossible ball is refused, and changes nothing.
    #[inline]
    pub fn roll(&mut self, ball: Ball) -> Result<(), Fault> {
        let frame = &mut self.frames[self.current];
        frame.roll(ball)?;
        self.current += usize::from(frame.rack().is_none() && self.current < FRAMES - 1);
        Ok(())
    }

    /// All ten frames, including those not begun.
    pub fn frames(&self) -> &[Frame; 10] {
        &self.frames
    }

    /// The index, from 0, of the frame that takes the next ball; 9 once the game is over.
    #[inline]
    pub fn current_frame(&self) -> usize {
        self.current
    }

    /// What the next ball faces, or `None` once the game is over.
    #[inline]
    pub fn rack(&self) -> Option<Rack> {
        self.frames[self.current].rack()
    }

    /// Whether the last ball has been rolled.
    pub fn is_complete(&self) -> bool {
        self.rack().is_none()
    }

    /// The final score, once the game is complete.
    #[inline]
    pub fn score(&self) -> Option<u16> {
        self.running_totals()[FRAMES - 1]
    }

    /// The last running total that is known; 0 before the first.
    pub fn total(&self) -> u16 {
        self.running_totals().into_iter().flatten().last().unwrap_or(0)
    }

    /// The total after each frame, or `None` where it still waits for a ball.
    #[inline]
    pub fn running_totals(&self) -> [Option<u16>; 10] {
        let mut total = Some(0);
        std::array::from_fn(|index| {
            total = total.and_then(|total| Some(total + self.frame_score(index)?));
            total
        })
    }

    /// The score if every ball from here on clears its rack.
    pub fn max_possible(&self) -> u16 {
        let mut best = self.clone();
        while best.rack().is_some_and(|rack| best.roll(Ball::pins(rack.standing())).is_ok()) {}
        best.total()
    }

    #[inline]
    fn frame_score(&self, index: usize) -> Option<u16> {
        let frame = &self.frames[index];
        if frame.rack().is_some() {
            return None;
        }
        let mut later = self.frames[index + 1..].iter().flat_map(Frame::balls);
        (0..frame.bonus_balls()).try_fold(u16::from(frame.pins()), |score, _| {
            Some(score + u16::from(later.next()?.count()))
        })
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

/// Frames separated by spaces, which read back as the same game.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let begun = self.frames.iter().filter(|frame| !frame.balls().is_empty());
        f.write_str(&begun.map(Frame::to_string).collect::<Vec<_>>().join(" "))
    }
}
