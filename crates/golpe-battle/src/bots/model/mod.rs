//! A rough model of a battle, quick enough to ask many times a turn.
//!
//! It reduces a creature to a few numbers against one foe, a [`Fighter`], and two fighters to a
//! [`Race`] to knock each other out. Every number comes from the compiled rules, through the same
//! questions that the turn asks. HP is always a share of the maximum.

mod consequences;
mod fighter;
mod pairing;
mod race;
mod scouting;

pub(super) use consequences::{Change, ConditionChange, Consequences};
pub(super) use fighter::{Attack, Fighter, stage_worth};
pub(super) use pairing::Pairing;
pub(super) use race::Race;
pub(super) use scouting::Scouting;

use crate::Side;
use crate::state::{Member, Slot, State};

pub(super) fn hp_share(member: &Member) -> f32 {
    f32::from(member.hp) / f32::from(member.max_hp)
}

/// The places of the bits that are set.
pub(super) fn members(mut bits: u8) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// The member of A's and the member of B's that are on the field.
#[inline(always)]
pub(super) fn on_field(state: &State) -> [usize; 2] {
    [state[Slot::of(Side::A)].member(), state[Slot::of(Side::B)].member()]
}

pub(super) fn bench_size(state: &State, side: Side) -> f32 {
    state.bench(side).count_ones() as f32
}
