//! What a battle only ever uses up: its turns, and the PP of its moves.
//!
//! Rules ask only whether any is left. So the amounts are kept apart from the state, and whatever
//! is worked out says for which amounts it holds.

use std::array::from_fn;
use std::hash::{Hash, Hasher};

use crate::Side;
use crate::matchup::Matchup;
use crate::rulebook::Memory;
use crate::state::{State, TURN_LIMIT};

const LANES: usize = 32;
/// The lane of the turns that are left. Each other is the PP of a move.
const TURNS: usize = LANES - 1;
const UNLIMITED: i16 = i16::MAX;

/// An amount for each lane. They are signed because processors compare those many at a time.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Supply([i16; LANES]);

/// The supplies with from `least` to `most` in every lane.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SupplyBand {
    least: Supply,
    most: Supply,
}

/// The move of each lane, as its side, its member and its place. Any other keeps its PP in the state.
#[derive(Default)]
pub(crate) struct Lanes(Vec<(Side, usize, usize)>);

impl Hash for Supply {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        i16::hash_slice(&self.0, hasher);
    }
}

impl Supply {
    pub(super) const NONE: Self = Self([0; LANES]);

    pub(crate) fn turns(&self) -> i16 {
        self.0[TURNS]
    }

    #[inline]
    pub(crate) fn minus(&self, other: &Self) -> Self {
        self.zip(other, i16::saturating_sub)
    }

    #[inline(always)]
    fn zip(&self, other: &Self, join: impl Fn(i16, i16) -> i16) -> Self {
        Self(from_fn(|lane| join(self.0[lane], other.0[lane])))
    }

    #[inline(always)]
    fn is_all_zero(&self) -> bool {
        self.0.iter().fold(0, |bits, amount| bits | amount) == 0
    }
}

impl SupplyBand {
    pub(crate) const ANY: Self = Self { least: Supply::NONE, most: Supply([UNLIMITED; LANES]) };

    /// The supplies of which spending as much would empty the same lanes.
    pub(super) fn of_spending(spent: &Supply, left: &Supply) -> Self {
        Self {
            least: spent.zip(left, |spent, left| spent + i16::from(spent > 0 && left > 0)),
            most: spent
                .zip(left, |spent, left| if spent > 0 && left == 0 { spent } else { UNLIMITED }),
        }
    }

    #[inline]
    pub(crate) fn contains(&self, supply: &Supply) -> bool {
        let nearest = supply.zip(&self.least, i16::max).zip(&self.most, i16::min);
        nearest.minus(supply).is_all_zero()
    }

    #[inline]
    pub(crate) fn narrow_to(&mut self, other: &Self) {
        self.least = self.least.zip(&other.least, i16::max);
        self.most = self.most.zip(&other.most, i16::min);
    }

    /// The supplies that are within this band once `spent` has been spent.
    #[inline]
    pub(crate) fn before_spending(&self, spent: &Supply) -> Self {
        Self {
            least: self.least.zip(spent, i16::saturating_add),
            most: self.most.zip(spent, i16::saturating_add),
        }
    }

    pub(crate) fn counts_on_last_turn(&self) -> bool {
        self.most.turns() != UNLIMITED
    }

    /// Whether it has an upper limit in a lane where `other` has none.
    pub(crate) fn is_capped_beyond(&self, other: &Self) -> bool {
        let is_beyond = |own, others| i16::from(own != UNLIMITED && others == UNLIMITED);
        !self.most.zip(&other.most, is_beyond).is_all_zero()
    }
}

impl Lanes {
    /// Gives a lane to as many of the moves in play as fit, unless a rule does more with PP than spend it.
    pub(crate) fn new(matchup: &Matchup, state: &State) -> Self {
        let mut moves = Vec::new();
        for side in Side::BOTH.into_iter().filter(|_| !matchup.memory.contains(Memory::PP)) {
            let members = state[side].members.iter().enumerate();
            for (index, member) in members.filter(|(_, member)| member.hp > 0) {
                let fits = |place: &usize| (1..UNLIMITED as u16).contains(&member.pp[*place]);
                moves.extend((0..member.pp.len()).filter(fits).map(|place| (side, index, place)));
            }
        }
        moves.truncate(TURNS);
        Self(moves)
    }

    /// Takes the supply out of a state, which is left knowing only what has run out.
    pub(super) fn take(&self, state: &mut State) -> Supply {
        let mut supply = Supply::NONE;
        for (amount, &(side, member, place)) in supply.0.iter_mut().zip(&self.0) {
            let pp = &mut state[side].members[member].pp[place];
            *amount = *pp as i16;
            *pp = (*pp).min(1);
        }
        supply.0[TURNS] = TURN_LIMIT.saturating_sub(state.turn) as i16;
        if state.turn < TURN_LIMIT {
            state.turn = state.turn.min(1);
        }
        supply
    }

    pub(super) fn put(&self, state: &mut State, supply: &Supply) {
        for (&amount, &(side, member, place)) in supply.0.iter().zip(&self.0) {
            state[side].members[member].pp[place] = amount as u16;
        }
        state.turn = TURN_LIMIT - supply.0[TURNS] as u16;
    }
}
