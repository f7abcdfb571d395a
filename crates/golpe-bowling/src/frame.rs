use std::fmt;

use crate::ball::PINS;
use crate::{Ball, Fault};

/// The pins that a ball faces.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rack {
    standing: u8,
    fresh: bool,
}

impl Rack {
    const FRESH: Self = Self { standing: PINS, fresh: true };

    /// How many pins stand.
    pub fn standing(self) -> u8 {
        self.standing
    }

    /// Whether the rack has had no ball yet. After a miss, ten pins stand but it is not fresh.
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

    #[inline]
    fn check(self, ball: Ball) -> Result<(), Fault> {
        let (pins, standing) = (ball.count(), self.standing);
        if ball.is_split() && !self.fresh {
            Err(Fault::SplitOnSecondBall)
        } else if ball.is_split() && !(1..=8).contains(&pins) {
            Err(Fault::ImpossibleSplit)
        } else if pins > standing {
            Err(Fault::TooManyPins { pins, standing })
        } else {
            Ok(())
        }
    }

    #[inline]
    fn after(self, ball: Ball) -> Self {
        let standing = self.standing - ball.count();
        if self.fresh && standing > 0 { Self { standing, fresh: false } } else { Self::FRESH }
    }
}

/// What a score sheet shows for a ball.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mark {
    /// `X`
    Strike,
    /// `/`
    Spare,
    /// `-`
    Miss,
    /// `F`
    Foul,
    /// `1` to `9`
    Pins(u8),
    /// `S1` to `S8`
    Split(u8),
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Strike => f.write_str("X"),
            Self::Spare => f.write_str("/"),
            Self::Miss => f.write_str("-"),
            Self::Foul => f.write_str("F"),
            Self::Pins(pins) => write!(f, "{pins}"),
            Self::Split(pins) => write!(f, "S{pins}"),
        }
    }
}

/// One of a game's ten frames. The tenth holds its own fill balls.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Frame {
    balls: [Ball; 3],
    rolled: u8,
    pins: u8,
    tenth: bool,
    next: Option<Rack>,
}

impl Frame {
    pub(crate) const fn empty(tenth: bool) -> Self {
        Self { balls: [Ball::pins(0); 3], rolled: 0, pins: 0, tenth, next: Some(Rack::FRESH) }
    }

    /// The balls so far.
    #[inline]
    pub fn balls(&self) -> &[Ball] {
        &self.balls[..usize::from(self.rolled)]
    }

    /// The marks so far.
    pub fn marks(&self) -> impl Iterator<Item = Mark> {
        self.balls().iter().scan(Rack::FRESH, |rack, &ball| {
            Some(std::mem::replace(rack, rack.after(ball)).mark(ball))
        })
    }

    /// What this frame's next ball faces, or `None` once the frame is complete.
    #[inline]
    pub fn rack(&self) -> Option<Rack> {
        self.next
    }

    #[inline]
    pub(crate) fn pins(&self) -> u8 {
        self.pins
    }

    /// How many balls of later frames also count for this complete one.
    #[inline]
    pub(crate) fn bonus_balls(&self) -> u8 {
        if self.pins == PINS && !self.tenth { 3 - self.rolled } else { 0 }
    }

    /// Whether this is the tenth frame, with its fill balls earned and still to come.
    pub(crate) fn awaits_fill(&self) -> bool {
        self.tenth && self.pins == PINS && self.next == Some(Rack::FRESH)
    }

    #[inline]
    pub(crate) fn roll(&mut self, ball: Ball) -> Result<(), Fault> {
        let Some(rack) = self.next else { return Err(Fault::GameOver) };
        rack.check(ball)?;
        self.balls[usize::from(self.rolled)] = ball;
        self.rolled += 1;
        self.pins += ball.count();
        let cleared = self.pins >= PINS;
        let goes_on = if self.tenth {
            self.rolled < 2 + u8::from(cleared)
        } else {
            self.rolled < 2 && !cleared
        };
        self.next = goes_on.then_some(rack.after(ball));
        Ok(())
    }
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.marks().try_for_each(|mark| mark.fmt(f))
    }
}
