//! Choices as the engine has them.

use crate::Choice;
use crate::team::{MAX_MEMBERS, MAX_MOVES, STANDARD_MOVES};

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
    /// Goes on with a move that the creature is locked into, and does not know.
    pub(crate) const CONTINUE: Self = Self(Self::FIRST_SWITCH + MAX_MEMBERS as u8);
    const FIRST_TERA: u8 = 24;
    pub(crate) const COUNT: usize = Self::FIRST_TERA as usize + STANDARD_MOVES;

    #[inline(always)]
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    #[inline(always)]
    pub(crate) fn is_tera(self) -> bool {
        self.0 >= Self::FIRST_TERA
    }

    #[inline(always)]
    pub(crate) fn without_tera(self) -> Self {
        Self(self.0 - Self::FIRST_TERA * u8::from(self.is_tera()))
    }

    /// The move's place, if this is one of the creature's own moves without Tera.
    #[inline(always)]
    pub(crate) fn place(self) -> Option<usize> {
        (self.index() < MAX_MOVES).then_some(self.index())
    }

    /// The member sent out, if this is a switch.
    #[inline(always)]
    pub(crate) fn incoming(self) -> Option<usize> {
        Some(usize::from(self.0.wrapping_sub(Self::FIRST_SWITCH)))
            .filter(|&member| member < MAX_MEMBERS)
    }

    pub(crate) fn of(choice: Choice) -> Option<Self> {
        match choice {
            Choice::Move(slot) => (slot < MAX_MOVES).then(|| Self::at(slot)),
            Choice::Switch(member) => {
                (member < MAX_MEMBERS).then(|| Self(Self::FIRST_SWITCH + member as u8))
            }
            Choice::Detailed(detail) if detail.is_tera() => (detail.slot() < STANDARD_MOVES)
                .then(|| Self(Self::FIRST_TERA + detail.slot() as u8)),
            Choice::Detailed(detail) => Self::of(Choice::Move(detail.slot())),
            Choice::Continue => Some(Self::CONTINUE),
            Choice::Struggle => Some(Self::STRUGGLE),
            Choice::Pass => Some(Self::PASS),
        }
    }

    pub(crate) fn choice(self) -> Choice {
        match (self, self.without_tera().place(), self.incoming()) {
            (_, Some(place), _) if self.is_tera() => Choice::tera(place),
            (_, Some(place), _) => Choice::Move(place),
            (_, _, Some(member)) => Choice::Switch(member),
            (Self::STRUGGLE, ..) => Choice::Struggle,
            (Self::CONTINUE, ..) => Choice::Continue,
            _ => Choice::Pass,
        }
    }
}

/// A set of actions, which iterates in order: moves, then switches, then moves with Tera.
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

    /// Adds Tera with each move whose bit is set.
    #[inline(always)]
    pub(crate) fn with_tera(self, places: u16) -> Self {
        Self(self.0 | u32::from(places) << Action::FIRST_TERA)
    }

    #[inline(always)]
    pub(crate) fn contains(self, action: Action) -> bool {
        self.0 & 1 << action.0 != 0
    }

    /// The actions that neither switch nor use Tera.
    #[inline(always)]
    pub(crate) fn plain_moves(self) -> Self {
        Self(self.0 & (((1 << Action::FIRST_SWITCH) - 1) | (1 << Action::CONTINUE.0)))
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
        let half = bytes[0].count + bytes[1].count;
        let starts = [0, bytes[0].count, half, half + bytes[2].count];
        let place = pick((starts[3] + bytes[3].count).into()) as u8;
        let byte = starts[1..].iter().map(|&start| usize::from(place >= start)).sum::<usize>() % 4;
        Action(8 * byte as u8 + bytes[byte].places[usize::from(place - starts[byte]) % 8])
    }
}

impl FromIterator<Action> for Actions {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        Self(actions.into_iter().fold(0, |bits, action| bits | 1 << action.0))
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
            let actions = Actions::of(slots, members).with_tera(slots % 16);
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
