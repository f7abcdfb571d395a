//! Sorts what is due at one moment of a turn.
//!
//! The sorts are not methods of the turn, which is compiled once for each source of chance and each sink.

use crate::scene::Heeded;
use crate::state::Slot;

/// Something that is due at the same moment as others.
pub(super) trait Ordered {
    /// The lowest goes first.
    fn order(&self) -> i8;
    /// The creature whose speed breaks a tie.
    fn holder(&self) -> Option<Slot>;
}

impl Ordered for Heeded<'_> {
    fn order(&self) -> i8 {
        self.rule.order
    }

    fn holder(&self) -> Option<Slot> {
        Some(self.holder)
    }
}

/// Equals stay as they were.
pub(super) fn sort_by_order(rules: &mut [Heeded]) {
    rules.sort_by_key(Ordered::order);
}

/// Among equals, those of `first` go first, and those with no holder last.
pub(super) fn sort_by_order_and_holder(tasks: &mut [impl Ordered], first: Slot) {
    tasks.sort_by_key(|task| {
        (task.order(), task.holder().map_or(2, |holder| u8::from(holder != first)))
    });
}
