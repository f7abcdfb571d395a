//! What a side and its members keep, on the field or off it.

use super::HeldList;
use crate::Creature;
use crate::rulebook::{AbilityId, ConditionId, ItemId, MoveId, SpeciesId, TypeId};
use crate::team::{MAX_MEMBERS, MAX_MOVES};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct SideState {
    pub size: u8,
    /// A bit for each member with HP.
    pub standing: u8,
    pub members: [Member; MAX_MEMBERS],
    pub conditions: HeldList<12>,
    pub has_used_tera: bool,
    /// A bit for each type that has had its one boost from a Tera that keeps old types.
    pub spent_tera_boosts: u64,
    /// How many times a member has fainted.
    pub faints: u8,
    pub fainted_this_turn: bool,
    pub fainted_last_turn: bool,
    /// The members from the front to the back. One that comes in changes places with the one that leaves.
    pub order: [u8; MAX_MEMBERS],
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Member {
    pub hp: u16,
    pub max_hp: u16,
    pub pp: [u16; MAX_MOVES],
    /// A bit for each move with PP.
    pub usable: u16,
    pub status: ConditionId,
    /// The attempts to move that it has made in its sleep, or the turns left of an invented status.
    pub status_turns: u8,
    /// The attempt on which it wakes, if that is fixed, and otherwise 0.
    pub wakes_on: u8,
    /// The form and the ability that it enters with.
    pub form: SpeciesId,
    pub ability: AbilityId,
    pub item: ItemId,
    /// The last item that it used up.
    pub used_item: ItemId,
    /// A move that it has learnt in this battle, and its place.
    pub learnt: Option<(u8, MoveId)>,
    pub hits_taken: u8,
    pub is_terastallized: bool,
    pub has_eaten: bool,
    /// Whether it has taken the step `once a battle`.
    pub has_spent_once: bool,
}

/// Only what often tells two positions apart, since hashing is much of the solver's work.
impl std::hash::Hash for Member {
    #[inline(always)]
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        (self.hp, self.status, self.status_turns, self.item, self.pp).hash(hasher);
    }
}

impl SideState {
    pub(crate) fn fresh(team: &[Creature]) -> Self {
        let mut side = Self {
            size: team.len() as u8,
            standing: (1 << team.len()) - 1,
            members: Default::default(),
            conditions: HeldList::default(),
            has_used_tera: false,
            spent_tera_boosts: 0,
            faints: 0,
            fainted_this_turn: false,
            fainted_last_turn: false,
            order: std::array::from_fn(|member| member as u8),
        };
        for (member, creature) in side.members.iter_mut().zip(team) {
            *member = creature.fresh;
        }
        side
    }

    #[inline(always)]
    pub(crate) fn set_hp(&mut self, member: usize, hp: u16) {
        self.members[member].hp = hp;
        self.standing = self.standing & !(1 << member) | u8::from(hp > 0) << member;
    }

    pub(crate) fn has_spent_tera_boost(&self, type_id: TypeId) -> bool {
        self.spent_tera_boosts >> (type_id.0 % 64) & 1 != 0
    }

    pub(crate) fn spend_tera_boost(&mut self, type_id: TypeId) {
        self.spent_tera_boosts |= 1 << (type_id.0 % 64);
    }

    /// Has two members change places in the order.
    #[inline]
    pub(crate) fn exchange(&mut self, first: usize, second: usize) {
        let (first, second) = (first as u8, second as u8);
        for member in &mut self.order {
            *member ^= (first ^ second) * u8::from((*member == first) | (*member == second));
        }
    }

    /// A bit for each member that has fainted.
    pub(crate) fn fallen(&self) -> u8 {
        ((1 << self.size) - 1) & !self.standing
    }

    pub(crate) fn has_pp(&self) -> bool {
        self.members.iter().any(|member| member.hp > 0 && member.usable != 0)
    }

    /// The members from the front to the back.
    pub(crate) fn in_order(&self) -> impl DoubleEndedIterator<Item = usize> {
        self.order[..self.size.into()].iter().map(|&member| member.into())
    }
}

impl Member {
    #[inline(always)]
    pub(crate) fn set_pp(&mut self, place: usize, pp: u16) {
        self.pp[place] = pp;
        self.usable = self.usable & !(1 << place) | u16::from(pp > 0) << place;
    }

    #[inline(always)]
    pub(crate) fn set_status(&mut self, status: ConditionId) {
        self.status = status;
        self.status_turns = 0;
        self.wakes_on = 0;
    }
}
