//! Choices as the engine has them.

use crate::Choice;
use crate::team::{MAX_MEMBERS, MAX_MOVES};

/// A [`Choice`] as an index, so that a set of them is a word.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Action(u8);

impl Action {
    pub(crate) const STRUGGLE: Self = Self(MAX_MOVES as u8);
    pub(crate) const PASS: Self = Self(MAX_MOVES as u8 + 1);
    /// In a view, stands for the move that the other side has chosen and not yet used.
    pub(crate) const HIDDEN: Self = Self(MAX_MOVES as u8 + 2);
    /// The action of a side that was not asked, or has acted.
    pub(crate) const NONE: Self = Self(MAX_MOVES as u8 + 3);
    const FIRST_SWITCH: u8 = 16;
    pub(crate) const COUNT: usize = Self::FIRST_SWITCH as usize + MAX_MEMBERS;

    #[inline(always)]
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// The move's slot, if this is one of the creature's own moves.
    #[inline(always)]
    pub(crate) fn slot(self) -> Option<usize> {
        (self.index() < MAX_MOVES).then_some(self.index())
    }

    /// The member sent out, if this is a switch.
    #[inline(always)]
    pub(crate) fn incoming(self) -> Option<usize> {
        self.0.checked_sub(Self::FIRST_SWITCH).map(usize::from)
    }

    /// Switches come before every move.
    pub(crate) fn base_priority(self) -> i8 {
        if self.incoming().is_some() { i8::MAX } else { 0 }
    }

    pub(crate) fn of(choice: Choice) -> Option<Self> {
        match choice {
            Choice::Move(slot) => (slot < MAX_MOVES).then(|| Self::at(slot)),
            Choice::Switch(member) => {
                (member < MAX_MEMBERS).then(|| Self(Self::FIRST_SWITCH + member as u8))
            }
            Choice::Struggle => Some(Self::STRUGGLE),
            Choice::Pass => Some(Self::PASS),
        }
    }

    pub(crate) fn choice(self) -> Choice {
        let other = if self == Self::STRUGGLE { Choice::Struggle } else { Choice::Pass };
        self.slot().map(Choice::Move).or(self.incoming().map(Choice::Switch)).unwrap_or(other)
    }
}

/// A set of actions, which iterates in order: moves by slot, then switches by member.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Actions(u32);

impl Actions {
    #[inline(always)]
    pub(crate) fn only(action: Action) -> Self {
        Self(1 << action.0)
    }

    /// The moves and the switches whose bits are set.
    #[inline(always)]
    pub(crate) fn of(slots: u16, members: u8) -> Self {
        Self(u32::from(slots) | u32::from(members) << Action::FIRST_SWITCH)
    }

    #[inline(always)]
    pub(crate) fn contains(self, action: Action) -> bool {
        self.0 & 1 << action.0 != 0
    }

    #[inline(always)]
    pub(crate) fn without_switches(self) -> Self {
        Self(self.0 & ((1 << Action::FIRST_SWITCH) - 1))
    }

    #[inline(always)]
    pub(crate) fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The action whose place in the set `pick` gives, once it is told the set's size.
    ///
    /// Tables stand in for a loop over the bits, whose random length a processor cannot foresee.
    #[inline(always)]
    pub(crate) fn pick(self, pick: impl FnOnce(u32) -> u32) -> Action {
        let bytes = self.0.to_le_bytes().map(|byte| &BITS[usize::from(byte)]);
        let starts = [0, bytes[0].count, bytes[0].count + bytes[1].count];
        let place = pick((starts[2] + bytes[2].count).into()) as u8;
        let byte = usize::from(place >= starts[1]) + usize::from(place >= starts[2]);
        Action(8 * byte as u8 + bytes[byte].places[usize::from(place - starts[byte]) % 8])
    }
}

impl Iterator for Actions {
    type Item = Action;

    #[inline(always)]
    fn next(&mut self) -> Option<Action> {
        let lowest = (self.0 != 0).then(|| Action(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

/// How many bits of a byte are set, and where.
#[derive(Clone, Copy)]
struct Bits {
    count: u8,
    places: [u8; 8],
}

static BITS: [Bits; 256] = {
    let mut table = [Bits { count: 0, places: [0; 8] }; 256];
    let mut i = 0;
    while i < 256 * 8 {
        let (bits, place) = (&mut table[i / 8], i % 8);
        if (i / 8) & 1 << place != 0 {
            bits.places[bits.count as usize] = place as u8;
            bits.count += 1;
        }
        i += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn picking_agrees_with_iterating() {
        for (slots, members) in
            [(0b1011, 0b10_0110), (0, 0b1), (0b1010_0000_0001, 0), (1 << 12, 63)]
        {
            let actions = Actions::of(slots, members);
            for (place, action) in (0..).zip(actions) {
                let picked = actions.pick(|size| {
                    assert_eq!(size as usize, actions.count());
                    place
                });
                assert_eq!(picked, action);
            }
        }
    }
}
