//! Finds the band of HP in which a stretch of play would go just as it did.

use std::cell::Cell;
use std::ops::RangeInclusive;

use super::{Slot, State};
use crate::Side;

/// Hears of everything that play asks about the HP of the creatures that began it on the field.
///
/// Had one begun with a few more HP, it would have had that many more at each question. So each
/// answer limits how many more, or fewer, would have changed nothing. Whether a creature has any HP
/// need not be reported, since losing the last of it is.
#[derive(Debug)]
pub(crate) struct Gauge {
    readings: [Cell<Reading>; Slot::COUNT],
    /// For each side, whether nothing matters any more once it has nobody standing.
    is_decisive: [bool; 2],
    is_decided: Cell<bool>,
}

#[derive(Debug, Clone, Copy)]
struct Reading {
    member: usize,
    start: u16,
    /// How many fewer HP it could have begun with, and how many more.
    fewer: u16,
    more: u16,
    /// Whether its HP is still its starting HP plus some amount.
    is_relative: bool,
}

impl Gauge {
    pub(crate) fn new(state: &State, is_decisive: [bool; 2]) -> Self {
        let readings = Slot::ALL.map(|slot| {
            let (start, max_hp) = (state.hp(slot), state.member(slot).max_hp);
            Cell::new(Reading {
                member: state[slot].member(),
                start,
                fewer: start.saturating_sub(1),
                more: if start == 0 { 0 } else { max_hp - start },
                is_relative: true,
            })
        });
        Self { readings, is_decisive, is_decided: Cell::new(false) }
    }

    /// Notes that a side has nobody standing.
    pub(crate) fn note_defeat(&self, side: Side) {
        self.is_decided.update(|is_decided| is_decided || self.is_decisive[side as usize]);
    }

    /// Whether the result is settled. The gauge then hears nothing more, so an overkill has a wide band.
    pub(crate) fn is_decided(&self) -> bool {
        self.is_decided.get()
    }

    fn update(&self, slot: Slot, change: impl FnOnce(Reading) -> Reading) {
        if !self.is_decided() {
            self.readings[slot.index()].update(change);
        }
    }

    /// Notes that it matters whether a creature's HP is at most `limit`.
    pub(crate) fn compare(&self, state: &State, slot: Slot, limit: i64) {
        if !self.is_relative(state, slot) {
            return;
        }
        let hp = i64::from(state.hp(slot));
        let within = |room: u16, distance: i64| distance.min(room.into()) as u16;
        self.update(slot, |reading| {
            if hp <= limit {
                Reading { more: within(reading.more, limit - hp), ..reading }
            } else {
                Reading { fewer: within(reading.fewer, hp - limit - 1), ..reading }
            }
        });
    }

    /// Notes that the very number of HP matters.
    pub(crate) fn read_exactly(&self, slot: Slot) {
        self.update(slot, |reading| Reading { fewer: 0, more: 0, ..reading });
    }

    /// Notes that a creature's HP becomes a number that does not depend on what it was.
    pub(crate) fn overwrite(&self, state: &State, slot: Slot) {
        if self.is_relative(state, slot) {
            self.update(slot, |reading| Reading { is_relative: false, ..reading });
        }
    }

    /// Whether the creature that is now in a slot has its starting HP plus some amount.
    pub(crate) fn is_relative(&self, state: &State, slot: Slot) -> bool {
        let reading = self.readings[slot.index()].get();
        reading.is_relative && reading.member == state[slot].member()
    }

    /// The starting HP that would have led to `state` too, but for the HP of those on the field.
    pub(crate) fn band(&self, state: &State, slot: Slot) -> RangeInclusive<u16> {
        let Reading { member, start, fewer, more, is_relative } = self.readings[slot.index()].get();
        let took_its_hp_away = is_relative && member != state[slot].member();
        if took_its_hp_away { start..=start } else { start - fewer..=start + more }
    }
}
