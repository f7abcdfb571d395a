//! What is so of one creature, all its rules considered.

use super::{Facing, Scene};
use crate::Stat;
use crate::effect::vocabulary::Trait;
use crate::rulebook::{ConditionId, ConditionSet, Declared, Hook, ItemId, MoveId, Origin, Traits};
use crate::state::{Held, Lock, Remembered, Slot};
use crate::stats::staged;

impl<'s, const FULL: bool> Scene<'s, '_, FULL> {
    /// Whether it has a trait, and not only by an ability that the move ignores.
    #[inline(always)]
    pub(crate) fn has_trait(&self, slot: Slot, wanted: Trait) -> bool {
        let derived = &self.state[slot].derived;
        FULL && derived.traits.has(wanted)
            && (derived.unbreakable_traits.has(wanted) || !self.ignores_ability_of(slot))
    }

    /// [`Self::has_trait`] for the move's user.
    #[inline(always)]
    pub(crate) fn user_has(&self, wanted: Trait) -> bool {
        FULL && self.attention().user_traits.has(wanted)
    }

    /// [`Self::has_trait`] for the move's target.
    #[inline(always)]
    pub(crate) fn target_has(&self, wanted: Trait) -> bool {
        FULL && self.attention().target_traits.has(wanted)
    }

    pub(crate) fn is_grounded(&self, slot: Slot) -> bool {
        self.has_trait(slot, Trait::Grounded) || !self.has_trait(slot, Trait::Airborne)
    }

    /// Whether it is on the ground, if its types are left out.
    pub(super) fn is_grounded_but_for_types(&self, slot: Slot) -> bool {
        let derived = &self.state[slot].derived;
        let ability = (!(derived.is_breakable && self.ignores_ability_of(slot)))
            .then_some(Origin::Ability(derived.ability));
        let conditions = self.state.covering(slot).map(|held| Origin::Condition(held.id));
        let mut rows = conditions.chain(ability).chain([Origin::Item(derived.item)]);
        self.has_trait(slot, Trait::Grounded)
            || !rows.any(|origin| self.book().script(origin).traits.has(Trait::Airborne))
    }

    /// A stat before its stage, once any that change places have done so.
    #[inline(always)]
    pub(crate) fn raw_stat(&self, slot: Slot, stat: Stat) -> u32 {
        const SWAPS: Traits = Traits::of(&[Trait::SwapsDefenses, Trait::SwapsAttackAndDefense]);
        let swaps = FULL && self.state[slot].derived.traits.has_any(SWAPS);
        let stat = if swaps { self.detached().swapped(slot, stat) } else { stat };
        self.state[slot].body.stats[stat as usize].into()
    }

    #[cold]
    fn swapped(&self, slot: Slot, stat: Stat) -> Stat {
        let swap = |stat, by, first, second| match stat {
            _ if !self.has_trait(slot, by) => stat,
            _ if stat == first => second,
            _ if stat == second => first,
            _ => stat,
        };
        let stat = swap(stat, Trait::SwapsDefenses, Stat::Defense, Stat::SpDefense);
        swap(stat, Trait::SwapsAttackAndDefense, Stat::Attack, Stat::Defense)
    }

    #[inline(always)]
    pub(crate) fn staged_stat(&self, slot: Slot, stat: Stat) -> u32 {
        staged::<2>(self.raw_stat(slot, stat), self.state[slot].volatile.stages.of(stat))
    }

    /// Where a stat's own value is found while the defenses have changed places.
    ///
    /// Only damage taken is meant to feel that change. Whatever else reads a defense follows the value
    /// to its new place, and so gets it at the other defense's stage.
    #[inline(always)]
    pub(crate) fn place_of(&self, slot: Slot, stat: Stat) -> Stat {
        match stat {
            _ if !self.has_trait(slot, Trait::SwapsDefenses) => stat,
            Stat::Defense => Stat::SpDefense,
            Stat::SpDefense => Stat::Defense,
            _ => stat,
        }
    }

    /// The first of its five stats that is highest, by some measure.
    pub(crate) fn best_stat(&self, measure: impl Fn(Stat) -> u32) -> Stat {
        let stats = Stat::SIX[1..].iter().rev().copied();
        stats.max_by_key(|&stat| measure(stat)).unwrap_or(Stat::Attack)
    }

    #[inline(always)]
    pub(crate) fn speed(&self, slot: Slot) -> u32 {
        let active = &self.state[slot];
        let raw = active.body.stats[Stat::Speed as usize].into();
        let staged = staged::<2>(raw, active.volatile.stages.of(Stat::Speed));
        let speed = self.modified(Hook::Speed, Facing(slot), staged);
        let is_slowed = !self.has_trait(slot, Trait::IgnoresParalysis)
            && self.state.status(slot) == ConditionId::PARALYSIS;
        speed >> u8::from(is_slowed)
    }

    /// Its speed as it counts for who acts first.
    #[inline(always)]
    pub(crate) fn haste(&self, slot: Slot) -> i32 {
        let speed = self.speed(slot).cast_signed();
        if self.has_trait(slot, Trait::InvertsSpeed) { -speed } else { speed }
    }

    /// Whether a condition that covers a creature does not count for it.
    #[inline(always)]
    pub(crate) fn is_muted(&self, slot: Slot, id: ConditionId) -> bool {
        let derived = &self.state[slot].derived;
        let ignores = || self.declarations(slot).any(|declared| declared.ignores.has(id));
        (derived.heeded.has(Hook::Ignore) && ignores())
            || (derived.heeded.has(Hook::Suppress) && self.detached().is_suppressed(id))
    }

    pub(super) fn is_suppressed(&self, id: ConditionId) -> bool {
        let mut declarations = Slot::ALL.into_iter().flat_map(|any| self.declarations(any));
        declarations.any(|declared| declared.suppresses.has(id))
    }

    /// What its ability and its item declare, if they work.
    #[inline(always)]
    fn declarations(&self, slot: Slot) -> impl Iterator<Item = &Declared> {
        let derived = &self.state[slot].derived;
        let rows = [Origin::Ability(derived.ability), Origin::Item(derived.item)];
        rows.map(|row| &self.book().script(row).declared).into_iter()
    }

    /// Whether it has any of these ailments or conditions.
    #[inline(always)]
    pub(crate) fn has_any(&self, slot: Slot, wanted: &ConditionSet) -> bool {
        self.state.digest(slot).may_share(wanted.digest())
            && self.detached().is_any_present(slot, wanted)
    }

    #[inline(never)]
    fn is_any_present(&self, slot: Slot, wanted: &ConditionSet) -> bool {
        let volatile = &self.state[slot].volatile;
        wanted.has(self.state.status(slot))
            || (volatile.confusion > 0 && wanted.has(ConditionId::CONFUSION))
            || (volatile.flinched && wanted.has(ConditionId::FLINCH))
            || self
                .state
                .covering(slot)
                .any(|held| wanted.has(held.id) && !self.is_muted(slot, held.id))
    }

    /// The creature's own first condition with a trait.
    #[inline(always)]
    pub(crate) fn condition_with(&self, slot: Slot, wanted: Trait) -> Option<&'s Held> {
        if !FULL || !self.state[slot].derived.traits.has(wanted) {
            return None;
        }
        let has_it =
            |held: &&Held| self.book().conditions[held.id.index()].script.traits.has(wanted);
        self.state[slot].conditions.iter().find(has_it)
    }

    /// The move that its first condition with a trait remembers.
    #[inline(always)]
    pub(crate) fn move_remembered_by(&self, slot: Slot, wanted: Trait) -> Option<MoveId> {
        match self.condition_with(slot, wanted)?.notes.remembered {
            Remembered::Move(id) if id.row().is_some() => Some(id),
            _ => None,
        }
    }

    /// The move that it must go on with, from an earlier turn.
    #[inline(always)]
    pub(crate) fn locked_move(&self, slot: Slot) -> Option<MoveId> {
        match self.state[slot].volatile.lock {
            Some(Lock::Charged(id)) => Some(id),
            _ => self.move_remembered_by(slot, Trait::LocksIntoRemembered),
        }
    }

    /// Whether it knows a move, and has PP for it.
    pub(crate) fn has_pp_for(&self, slot: Slot, id: MoveId) -> bool {
        self.state[slot].body.place_of(id).is_some_and(|place| self.state.pp(slot, place) > 0)
    }

    /// The PP that the move in a place has when none is spent.
    pub(crate) fn max_pp(&self, slot: Slot, place: usize) -> u16 {
        let active = &self.state[slot];
        let data = self.matchup.move_data(slot, active.body.moves[place]);
        let is_learnt =
            self.state.member(slot).learnt.is_some_and(|(at, _)| usize::from(at) == place);
        match active.history.borrowed_pp(place) {
            Some(_) if active.history.is_transformed => data.transformed_pp(),
            Some(_) => data.listed_pp,
            None if is_learnt => data.listed_pp,
            None => data.max_pp,
        }
    }

    /// Whether an item can be neither taken from a creature nor given to it.
    pub(crate) fn is_bound(&self, item: ItemId, slot: Slot) -> bool {
        self.book().items[item.index()].script.declared.bound_to.has(self.state.member(slot).form)
    }

    pub(crate) fn can_eat(&self, slot: Slot) -> bool {
        self.state.member(slot).item.is_some() && self.refusal(Hook::Eat, slot).is_none()
    }
}
