use std::hint::select_unpredictable;

use crate::ball::PINS;
use crate::{Ball, Fault, Mark};

pub(crate) const FRAMES: usize = 10;
/// A sheet has two boxes for each frame, and a third for the tenth.
pub(crate) const BOXES: usize = 2 * FRAMES + 1;
pub(crate) const TENTH: usize = 2 * (FRAMES - 1);

/// The pins that a ball faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rack {
    standing: u8,
    fresh: bool,
}

impl Rack {
    pub(crate) const FRESH: Self = Self { standing: PINS, fresh: true };

    /// How many pins stand.
    #[inline]
    pub fn standing(self) -> u8 {
        self.standing
    }

    /// Whether the rack has had no ball yet. After a miss, ten pins stand but it is not fresh.
    #[inline]
    pub fn is_fresh(self) -> bool {
        self.fresh
    }

    /// How a ball at this rack is written.
    pub fn mark(self, ball: Ball) -> Mark {
        match ball.count() {
            _ if ball.is_foul() => Mark::Foul,
            pins if pins == self.standing && self.fresh => Mark::Strike,
            pins if pins == self.standing => Mark::Spare,
            pins if ball.is_split() => Mark::Split(pins),
            0 => Mark::Miss,
            pins => Mark::Pins(pins),
        }
    }

    #[inline(always)]
    pub(crate) fn check(self, ball: Ball) -> Result<(), Fault> {
        let (pins, standing) = (ball.count(), self.standing);
        if ball.is_split() | ball.leave().is_some() {
            self.check_leave(ball)?;
        }
        if pins > standing { Err(Fault::TooManyPins { pins, standing }) } else { Ok(()) }
    }

    /// For a ball that says something of the pins it left.
    #[cold]
    fn check_leave(self, ball: Ball) -> Result<(), Fault> {
        if !self.fresh {
            Err(if ball.is_split() { Fault::SplitOnSecondBall } else { Fault::LeaveOnSecondBall })
        } else if ball.is_split() && !(1..=8).contains(&ball.count()) {
            Err(Fault::ImpossibleSplit)
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    pub(crate) fn after(self, ball: Ball) -> Self {
        let standing = self.standing - ball.count();
        select_unpredictable(
            self.fresh & (standing > 0),
            Self { standing, fresh: false },
            Self::FRESH,
        )
    }
}

/// Where a game stands: the box that the next ball goes in, and what that ball faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cursor {
    /// [`BOXES`] once the game is over.
    pub at: usize,
    pub rack: Rack,
}

impl Cursor {
    pub(crate) const fn at_frame(frame: usize) -> Self {
        Self { at: 2 * frame, rack: Rack::FRESH }
    }

    #[inline(always)]
    pub(crate) fn frame(self) -> usize {
        (self.at / 2).min(FRAMES - 1)
    }

    /// After a possible ball. A strike skips a box before the tenth, and an open tenth skips its last.
    #[inline(always)]
    pub(crate) fn after(self, ball: Ball) -> Self {
        let cleared = ball.count() == self.rack.standing;
        let skips = if self.at < TENTH {
            cleared & self.rack.fresh
        } else {
            self.at == TENTH + 1 && !cleared && !self.rack.fresh
        };
        Self { at: self.at + 1 + usize::from(skips), rack: self.rack.after(ball) }
    }
}
