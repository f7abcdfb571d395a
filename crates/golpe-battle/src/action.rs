//! Choices as the engine has them.

use golpe_odds::Chance;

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

    /// One of a creature's own moves, with Tera.
    #[inline(always)]
    pub(crate) fn with_tera(self) -> Self {
        Self(self.0 + Self::FIRST_TERA)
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

    /// Any of the actions, each as likely.
    #[inline(always)]
    pub(crate) fn draw(self, luck: &mut impl Chance) -> Action {
        if self.has_several() {
            self.pick(|count| luck.draw(count))
        } else {
            Action(self.0.trailing_zeros() as u8)
        }
    }

    /// The action whose place in the set `pick` gives, once it is told the set's size.
    ///
    /// It is a broadword select, in place of a loop over the bits, whose random length a processor
    /// cannot foresee.
    #[inline(always)]
    pub(crate) fn pick(self, pick: impl FnOnce(u32) -> u32) -> Action {
        const EACH_BYTE: u32 = 0x0101_0101;
        const TOP_BITS: u32 = 0x8080_8080;
        let in_pairs = self.0 - (self.0 >> 1 & 0x5555_5555);
        let in_nibbles = (in_pairs & 0x3333_3333) + (in_pairs >> 2 & 0x3333_3333);
        let in_bytes = (in_nibbles + (in_nibbles >> 4)) & 0x0f0f_0f0f;
        let running_totals = in_bytes.wrapping_mul(EACH_BYTE);
        let place = pick(running_totals >> 24);

        let is_past_place = !(((place * EACH_BYTE) | TOP_BITS) - running_totals) & TOP_BITS;
        let shift = (is_past_place | 1 << 31).trailing_zeros() & !7;
        let skipped = running_totals << 8 >> shift;
        let places = &PLACES[usize::from((self.0 >> shift) as u8)];
        Action(shift as u8 + places[place.wrapping_sub(skipped) as usize % 8])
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

/// For each byte, where its set bits are.
static PLACES: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut byte = 0;
    while byte < 256 {
        let mut rest = byte as u8;
        let mut count = 0;
        while rest != 0 {
            table[byte][count] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            count += 1;
        }
        byte += 1;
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
