/// The pins in a full rack.
pub(crate) const PINS: u8 = 10;

/// One delivery. Whether it is possible is settled when it is rolled in a [`Game`](crate::Game).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ball {
    pins: u8,
    note: Note,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Note {
    None,
    Foul,
    Split,
}

impl Ball {
    /// A foul: it scores nothing and uses up the ball.
    pub const FOUL: Self = Self { pins: 0, note: Note::Foul };

    /// A ball that knocks down so many pins.
    pub const fn pins(pins: u8) -> Self {
        Self { pins, note: Note::None }
    }

    /// A ball that knocks down so many pins and leaves a split.
    pub const fn split(pins: u8) -> Self {
        Self { pins, note: Note::Split }
    }

    /// The pins that it counts for.
    pub const fn count(self) -> u8 {
        self.pins
    }

    /// Whether it was a foul.
    pub fn is_foul(self) -> bool {
        self.note == Note::Foul
    }

    /// Whether it left a split.
    #[inline]
    pub fn is_split(self) -> bool {
        self.note == Note::Split
    }
}
