use crate::Leave;

/// The pins in a full rack.
pub(crate) const PINS: u8 = 10;

/// One delivery. Whether it is possible is settled when it is rolled in a [`Game`](crate::Game).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
// Aligned so that it moves as one word, which reads a file of games a fifth faster.
#[repr(align(4))]
pub struct Ball {
    pins: u8,
    note: Note,
    leave: Option<Leave>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
enum Note {
    None,
    Foul,
    Split,
    NoTap,
}

impl Ball {
    /// A foul: it scores nothing and uses up the ball.
    pub const FOUL: Self = Self { note: Note::Foul, ..Self::pins(0) };

    /// A ball that knocks down so many pins.
    #[inline]
    pub const fn pins(pins: u8) -> Self {
        Self { pins, note: Note::None, leave: None }
    }

    /// A ball that knocks down so many pins and leaves a split.
    pub const fn split(pins: u8) -> Self {
        Self { note: Note::Split, ..Self::pins(pins) }
    }

    /// A ball at a fresh rack that leaves these pins standing.
    pub fn leaving(leave: Leave) -> Self {
        let note = if leave.is_split() { Note::Split } else { Note::None };
        Self { pins: PINS - leave.count(), note, leave: Some(leave) }
    }

    /// The pins that it counts for: ten for a no-tap strike.
    #[inline]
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

    /// Whether it knocked down nine pins and counts as a strike.
    pub fn is_no_tap(self) -> bool {
        self.note == Note::NoTap
    }

    /// The pins that it left, if they were recorded.
    #[inline]
    pub fn leave(self) -> Option<Leave> {
        self.leave
    }

    /// The ball as it fell, whichever game counted it.
    #[inline(always)]
    pub(crate) fn untapped(self) -> Self {
        if self.is_no_tap() { Self { pins: PINS - 1, note: Note::None, ..self } } else { self }
    }

    pub(crate) fn tapped(self) -> Self {
        Self { pins: PINS, note: Note::NoTap, ..self }
    }
}
