use std::fmt;

use crate::{Ball, Rack};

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
pub struct Frame(pub(crate) [Option<Ball>; 3]);

impl Frame {
    /// The balls so far, each with the rack that it faced.
    pub fn balls(self) -> impl Iterator<Item = (Rack, Ball)> {
        with_racks(self.0)
    }

    /// The marks so far.
    pub fn marks(self) -> impl Iterator<Item = Mark> {
        self.balls().map(|(rack, ball)| rack.mark(ball))
    }
}

#[inline]
pub(crate) fn with_racks<const N: usize>(
    boxes: [Option<Ball>; N],
) -> impl Iterator<Item = (Rack, Ball)> {
    boxes
        .into_iter()
        .flatten()
        .scan(Rack::FRESH, |rack, ball| Some((std::mem::replace(rack, rack.after(ball)), ball)))
}

impl fmt::Display for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.marks().try_for_each(|mark| mark.fmt(f))
    }
}
