use std::fmt;
use std::num::NonZeroU16;

/// The pins in each column, from the bowler's left.
const COLUMNS: [&[u8]; 7] = [&[7], &[4], &[2, 8], &[1, 5], &[3, 9], &[6], &[10]];
/// Each pair that stands side by side, and the pin ahead of it.
const PAIRS: [[u8; 3]; 6] = [[2, 3, 1], [4, 5, 2], [5, 6, 3], [7, 8, 4], [8, 9, 5], [9, 10, 6]];

/// One or more pins left standing. It displays as bowlers say it: `7-10`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Leave(NonZeroU16);

impl Leave {
    /// The leave of these pins, or `None` if there are none or one is not from 1 to 10.
    pub fn of(pins: impl IntoIterator<Item = u8>) -> Option<Self> {
        let bits = pins
            .into_iter()
            .try_fold(0, |bits, pin| (1..=10).contains(&pin).then(|| bits | 1 << pin))?;
        NonZeroU16::new(bits).map(Self)
    }

    /// Whether a pin stands.
    pub fn has(self, pin: u8) -> bool {
        pin <= 10 && self.0.get() & 1 << pin != 0
    }

    /// How many pins stand.
    pub fn count(self) -> u8 {
        self.0.get().count_ones() as u8
    }

    /// Whether the head pin is down, with an empty column between two pins or a pair that has no pin ahead.
    pub fn is_split(self) -> bool {
        let occupied = COLUMNS.map(|column| column.iter().any(|&pin| self.has(pin)));
        let groups = occupied.chunk_by(|a, b| a == b).filter(|run| run[0]).count();
        let has_open_pair = PAIRS
            .iter()
            .any(|&[left, right, ahead]| self.has(left) && self.has(right) && !self.has(ahead));
        !self.has(1) && (groups > 1 || has_open_pair)
    }
}

impl fmt::Display for Leave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pins: Vec<_> =
            (1..=10).filter(|&pin| self.has(pin)).map(|pin| pin.to_string()).collect();
        f.pad(&pins.join("-"))
    }
}
