//! The conditions that a creature, a position, a side or the field has.

use std::hash::{Hash, Hasher};
use std::ops::{Deref, DerefMut};

use super::Slot;
use crate::rulebook::ConditionId;

/// What an ability, an item or a condition keeps for its own rules.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Notes {
    pub count: u16,
    pub remembered: Remembered,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Remembered {
    #[default]
    Nothing,
    Move(crate::rulebook::MoveId),
    Item(crate::rulebook::ItemId),
    Stat(crate::Stat),
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Held {
    pub id: ConditionId,
    /// The most ends of turn until it ends, or 0 if it does not count them.
    pub turns: u8,
    /// How many of those may be cut short.
    pub slack: u8,
    pub layers: u8,
    pub setter: Slot,
    /// The member that was in the setter's slot, if a rule needs it.
    pub setter_member: u8,
    pub notes: Notes,
}

/// At most `N` conditions, oldest first.
#[derive(Debug, Clone, Copy)]
pub(crate) struct HeldList<const N: usize> {
    length: u8,
    entries: [Held; N],
}

/// A [`HeldList`] of any capacity, to be changed.
pub(crate) struct HeldMut<'a> {
    length: &'a mut u8,
    entries: &'a mut [Held],
}

impl<const N: usize> HeldList<N> {
    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.length = 0;
    }

    pub(crate) fn edit(&mut self) -> HeldMut<'_> {
        HeldMut { length: &mut self.length, entries: &mut self.entries }
    }
}

impl<'a> HeldMut<'a> {
    /// Adds a condition, and says whether there was room for it.
    pub(crate) fn push(&mut self, held: Held) -> bool {
        let Some(free) = self.entries.get_mut(usize::from(*self.length)) else { return false };
        *free = held;
        *self.length += 1;
        true
    }

    pub(crate) fn retain(&mut self, mut keeps: impl FnMut(&Held) -> bool) {
        for index in 0..std::mem::take(self.length) {
            let held = self.entries[usize::from(index)];
            if keeps(&held) {
                self.push(held);
            }
        }
    }

    pub(crate) fn find(self, id: ConditionId) -> Option<&'a mut Held> {
        self.entries[..usize::from(*self.length)].iter_mut().find(|held| held.id == id)
    }
}

impl<const N: usize> Default for HeldList<N> {
    fn default() -> Self {
        Self { length: 0, entries: [Held::default(); N] }
    }
}

impl<const N: usize> Deref for HeldList<N> {
    type Target = [Held];

    #[inline(always)]
    fn deref(&self) -> &[Held] {
        &self.entries[..self.length.into()]
    }
}

impl<const N: usize> DerefMut for HeldList<N> {
    fn deref_mut(&mut self) -> &mut [Held] {
        &mut self.entries[..self.length.into()]
    }
}

impl<const N: usize> PartialEq for HeldList<N> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<const N: usize> Eq for HeldList<N> {}

impl<const N: usize> Hash for HeldList<N> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        (**self).hash(state);
    }
}
