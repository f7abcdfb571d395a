//! A state, taken apart into what differs between neighbours and what seldom does.

use std::array::from_fn;
use std::ops::RangeInclusive;

use crate::action::{Action, Actions};
use crate::matchup::Matchup;
use crate::state::{Slot, State, Step};

pub(crate) type Hp = [u16; Slot::COUNT];

/// A state without its [`Supply`](super::Supply).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Position {
    /// The number of everything but the HP of the creatures on the field.
    pub rest: u32,
    pub hp: Hp,
}

/// Where a stretch of play leads from any position in a band.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Target {
    rest: u32,
    /// All ones for a creature whose HP is relative to what it was, and otherwise 0.
    kept: Hp,
    added: Hp,
}

/// A rectangle of the two creatures' HP.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct HpBand {
    least: Hp,
    most: Hp,
}

/// A band of HP around a position: how many fewer and how many more each creature may have, up to 255.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Leeway([[u8; 2]; Slot::COUNT]);

impl Leeway {
    pub(crate) const ANY: Self = Self([[u8::MAX; 2]; Slot::COUNT]);

    #[inline]
    pub(crate) fn within(self, other: Self) -> Self {
        Self(from_fn(|slot| from_fn(|way| self.0[slot][way].min(other.0[slot][way]))))
    }

    pub(crate) fn width(self, slot: Slot) -> u16 {
        self.0[slot.index()].into_iter().map(u16::from).sum()
    }

    /// The same band around another position, if that is within it.
    #[inline]
    pub(crate) fn moved(self, from: Hp, to: Hp) -> Option<Self> {
        let rooms: [[i32; 2]; Slot::COUNT] = from_fn(|slot| {
            let rise = i32::from(to[slot]) - i32::from(from[slot]);
            let [fewer, more] = self.0[slot].map(i32::from);
            [fewer + rise, more - rise]
        });
        let is_within = rooms.as_flattened().iter().fold(true, |all, &room| all & (room >= 0));
        is_within.then(|| Self(rooms.map(|rooms| rooms.map(|room| room.min(u8::MAX.into()) as u8))))
    }
}

impl Target {
    pub(super) fn new(from: Hp, to: Position, is_relative: [bool; Slot::COUNT]) -> Self {
        let kept = is_relative.map(|is_relative| if is_relative { u16::MAX } else { 0 });
        let added = from_fn(|slot| to.hp[slot].wrapping_sub(from[slot] & kept[slot]));
        Self { rest: to.rest, kept, added }
    }

    #[inline]
    pub(crate) fn reached_from(&self, from: Hp) -> Position {
        let hp = |slot: usize| (from[slot] & self.kept[slot]).wrapping_add(self.added[slot]);
        Position { rest: self.rest, hp: from_fn(hp) }
    }

    /// The leeway at the start that keeps the target within its own.
    #[inline]
    pub(crate) fn leeway_before(&self, Leeway(after): Leeway) -> Leeway {
        Leeway(from_fn(|slot| after[slot].map(|room| room | !self.kept[slot] as u8)))
    }

    pub(crate) fn changes_hp(&self) -> bool {
        self.kept != [u16::MAX; Slot::COUNT] || self.added != [0; Slot::COUNT]
    }
}

impl HpBand {
    pub(super) const ANY: Self = Self { least: [0; Slot::COUNT], most: [u16::MAX; Slot::COUNT] };

    pub(super) fn new(ranges: [RangeInclusive<u16>; Slot::COUNT]) -> Self {
        let least = ranges.each_ref().map(|range| *range.start());
        Self { least, most: ranges.map(|range| *range.end()) }
    }

    #[inline]
    pub(crate) fn contains(&self, hp: Hp) -> bool {
        let is_within =
            |slot: usize| (self.least[slot] <= hp[slot]) & (hp[slot] <= self.most[slot]);
        (0..Slot::COUNT).fold(true, |all, slot| all & is_within(slot))
    }

    pub(super) fn narrow_to(&mut self, other: &Self) {
        for slot in 0..Slot::COUNT {
            self.least[slot] = self.least[slot].max(other.least[slot]);
            self.most[slot] = self.most[slot].min(other.most[slot]);
        }
    }

    #[inline]
    pub(crate) fn leeway_at(&self, hp: Hp) -> Leeway {
        let rooms = |slot: usize| [hp[slot] - self.least[slot], self.most[slot] - hp[slot]];
        Leeway(from_fn(|slot| rooms(slot).map(|room| room.min(u8::MAX.into()) as u8)))
    }

    pub(super) fn corners(&self) -> [Hp; 2] {
        [self.least, self.most]
    }
}

/// Gives the creatures on the field this HP, and returns what they had.
pub(super) fn swap_hp(state: &mut State, hp: Hp) -> Hp {
    Slot::ALL.map(|slot| std::mem::replace(&mut state.member_mut(slot).hp, hp[slot.index()]))
}

/// Drops what no rule will read, so that more states are equal.
pub(super) fn forget_unread(matchup: &Matchup, state: &mut State) {
    let using = &mut state.using;
    if !matchup.reads_damage_dealt(matchup.move_data(using.user, using.id)) {
        using.dealt = using.dealt.min(1);
    }
    if state.step != Step::Choose {
        state.actives.iter_mut().for_each(|active| active.choices = Actions::only(Action::NONE));
    }
}
