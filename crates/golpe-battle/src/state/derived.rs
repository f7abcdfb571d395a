//! What follows from a creature's rows and conditions, kept at hand so that a hook which no rule
//! heeds costs one test of a bit.

use super::{Body, Fall, Held, Slot, State};
use crate::effect::vocabulary::Trait;
use crate::rulebook::{
    AbilityId, ConditionDigest, Hook, Hooks, ItemId, Origin, Rulebook, Script, Traits, Trigger,
    TypeId,
};
use crate::{Creature, Immunity};

/// What all of a creature's rows and conditions come to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Derived {
    /// The hooks about this creature that any creature's rules heed.
    pub heeded: Hooks,
    /// The hooks that its rules heed: about itself, and about others.
    pub own: Hooks,
    pub others: Hooks,
    /// Those of either kind that come from its conditions, from its types and species, from its
    /// ability and from its item.
    pub by_conditions: Hooks,
    pub by_body: Hooks,
    pub by_ability: Hooks,
    pub by_item: Hooks,
    pub traits: Traits,
    /// Its traits while a move ignores abilities.
    pub unbreakable_traits: Traits,
    pub covering: ConditionDigest,
    pub trigger: Trigger,
    /// Its ability and its item, if they work.
    pub ability: AbilityId,
    pub item: ItemId,
    pub types: [TypeId; 3],
    /// A bit for each [`Immunity`] that its types give.
    pub immunities: u8,
    /// Whether a move that ignores abilities ignores its own.
    pub is_breakable: bool,
    /// Whether it has used a Tera that keeps its old types.
    pub has_kept_types: bool,
}

/// What a creature's own rows come to in its usual states: before and after Tera, and with and
/// without its item. They are derived when its team is built, and copied in battle.
#[derive(Debug, Clone, Default)]
pub(crate) struct Ready([[Derived; 2]; 2]);

/// What some conditions come to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Summary {
    own: Hooks,
    others: Hooks,
    traits: Traits,
    conditions: ConditionDigest,
    trigger: Trigger,
}

/// What can keep a creature's ability or item from working, besides its conditions.
#[derive(Clone, Copy, Default)]
struct Hindrances {
    is_transformed: bool,
    has_ended_ability: bool,
    /// Whether another creature suppresses abilities.
    is_suppressed: bool,
}

/// The traits by which one row decides whether another works.
const SILENCING: Traits = Traits::of(&[
    Trait::SuppressesAbilities,
    Trait::SilencesAbility,
    Trait::SilencesItem,
    Trait::SilencesAllItems,
]);

impl Summary {
    #[inline(always)]
    fn with(mut self, book: &Rulebook, conditions: &[Held]) -> Self {
        for held in conditions {
            let script = &book.conditions[held.id.index()].script;
            self.own |= script.own;
            self.others |= script.others;
            self.traits |= script.traits;
            self.trigger = self.trigger.or(script.trigger);
            self.conditions = self.conditions.with(held.id, true);
            if held.turns > 0 {
                self.own.add(Hook::CountDown);
            }
        }
        self
    }
}

impl Ready {
    pub(crate) fn new(book: &Rulebook, body: &Body, item: ItemId) -> Self {
        Self([TypeId::NONE, body.tera_type].map(|tera_type| {
            [item, ItemId::NONE].map(|item| {
                let mut derived = Derived::default();
                derived.add_body(book, body.types, tera_type, Origin::Species(body.form));
                derived.add_ability_and_item(book, body.ability, item, Hindrances::default());
                derived
            })
        }))
    }

    #[inline(always)]
    pub(crate) fn as_built(&self) -> &Derived {
        &self.0[0][0]
    }
}

impl Derived {
    #[inline(always)]
    pub(crate) fn is_immune(&self, from: Immunity) -> bool {
        self.immunities & 1 << from as u8 != 0
    }

    #[inline(always)]
    pub(crate) fn has_type(&self, wanted: TypeId) -> bool {
        let [first, second, third] = self.types;
        wanted.is_some() & ((first == wanted) | (second == wanted) | (third == wanted))
    }

    /// Adds a row, and gives the hooks that it heeds.
    #[inline(always)]
    fn add(&mut self, script: &Script) -> Hooks {
        self.own |= script.own;
        self.others |= script.others;
        self.traits |= script.traits;
        self.trigger = self.trigger.or(script.trigger);
        script.own | script.others
    }

    #[inline(always)]
    fn with_conditions(&self, summary: &Summary) -> Self {
        Self {
            own: self.own | summary.own,
            others: self.others | summary.others,
            by_conditions: summary.own | summary.others,
            traits: self.traits | summary.traits,
            unbreakable_traits: self.unbreakable_traits | summary.traits,
            covering: summary.conditions,
            trigger: self.trigger.or(summary.trigger),
            ..*self
        }
    }

    /// Adds its types and its species. `tera_type` is none until it has used Tera.
    #[inline(always)]
    fn add_body(
        &mut self,
        book: &Rulebook,
        types: [TypeId; 3],
        tera_type: TypeId,
        species: Origin,
    ) {
        self.has_kept_types = book.types[tera_type.index()].script.traits.has(Trait::KeepsOldTypes);
        let is_retyped = tera_type.is_some() && !self.has_kept_types;
        let types = if is_retyped { [tera_type, TypeId::NONE, TypeId::NONE] } else { types };
        self.types = types;
        self.by_body = self.add(book.script(species));
        for id in types {
            let data = &book.types[id.index()];
            let hooks = self.add(&data.script);
            self.by_body |= hooks;
            self.immunities |= data.immunities;
        }
        self.unbreakable_traits = self.traits;
    }

    #[inline(always)]
    fn add_ability_and_item(
        &mut self,
        book: &Rulebook,
        ability_id: AbilityId,
        item_id: ItemId,
        hindrances: Hindrances,
    ) {
        let ability = &book.abilities[ability_id.index()];
        let item = &book.items[item_id.index()].script;
        let allows_items = !self.traits.has(Trait::SilencesAllItems);
        let is_shielded = allows_items & item.traits.has(Trait::ShieldsAbility);

        let is_suppressed = hindrances.is_suppressed
            && !is_shielded
            && !ability.traits.has(Trait::SuppressesAbilities);
        let is_silenced = (is_suppressed || self.traits.has(Trait::SilencesAbility))
            && !ability.traits.has(Trait::Permanent);
        let is_inert = hindrances.is_transformed && ability.traits.has(Trait::InertWhenTransformed);
        if !(is_silenced || is_inert || hindrances.has_ended_ability) {
            self.ability = ability_id;
            self.is_breakable = ability.traits.has(Trait::Breakable) & !is_shielded;
            self.by_ability = self.add(ability);
            self.unbreakable_traits |=
                if self.is_breakable { Traits::EMPTY } else { ability.traits };
        }

        let is_silenced =
            self.traits.has(Trait::SilencesItem) && !item.traits.has(Trait::WorksWhileSilenced);
        if allows_items && !is_silenced {
            self.item = item_id;
            self.by_item = self.add(item);
            self.unbreakable_traits |= item.traits;
        }
    }
}

impl State {
    /// Brings what is derived up to date, after a change to one creature's rows or own conditions.
    #[inline(never)]
    pub(crate) fn refresh(&mut self, book: &Rulebook, slot: Slot) {
        let suppressed_before = self.suppresses_abilities(slot);
        self.derive(book, slot);
        if self.suppresses_abilities(slot) != suppressed_before {
            slot.others().for_each(|other| self.derive(book, other));
            // A condition of the field makes the others start or stop suppressing along with it.
            self.derive(book, slot);
        }
        self.join_hooks();
    }

    /// Brings what is derived up to date, after any change.
    pub(crate) fn refresh_all(&mut self, book: &Rulebook) {
        self.sum_up_surroundings(book);
        Slot::ALL.into_iter().for_each(|slot| self.refresh(book, slot));
    }

    /// The first part of [`State::refresh_all`], after which each creature is to be refreshed.
    pub(crate) fn sum_up_surroundings(&mut self, book: &Rulebook) {
        for slot in Slot::ALL {
            *self[slot].surroundings = Summary::default()
                .with(book, &self[slot].position)
                .with(book, &self[slot.side()].conditions)
                .with(book, &self.field);
        }
    }

    /// As [`State::refresh`], but quick for a creature in one of the states that it has [`Ready`].
    #[inline(always)]
    pub(crate) fn refresh_from(&mut self, book: &Rulebook, slot: Slot, creature: &Creature) {
        let active = &self[slot];
        let has_own_body = (active.body.form == creature.body.form)
            & (active.body.ability == creature.body.ability)
            & (active.body.types == creature.body.types)
            & !(active.history.is_transformed | active.history.has_ended_ability);
        if has_own_body && active.fall == Fall::Standing {
            self.refresh_as_built(book, slot, creature);
        } else {
            self.refresh(book, slot);
        }
    }

    /// As [`State::refresh`], for a creature that stands with the body that its team gave it.
    #[inline(always)]
    pub(crate) fn refresh_as_built(&mut self, book: &Rulebook, slot: Slot, creature: &Creature) {
        let (active, member) = (&self[slot], self.member(slot));
        let has_lost_item = member.item != creature.fresh.item;
        let ready =
            &creature.ready.0[usize::from(member.is_terastallized)][usize::from(has_lost_item)];
        let conditions = active.surroundings.with(book, &active.conditions);
        let present = Slot::ALL.map(|any| self[any].derived.traits);
        let traits =
            present.into_iter().fold(ready.traits | conditions.traits, |all, more| all | more);
        let is_unusual = (has_lost_item & member.item.is_some())
            | traits.has_any(SILENCING)
            | conditions.own.has(Hook::HideType);
        if is_unusual {
            return self.refresh(book, slot);
        }
        *self[slot].derived = ready.with_conditions(&conditions);
        self.join_hooks();
    }

    /// Whether a refresh changes nothing. It makes one, which is quicker than making one in a copy.
    pub(crate) fn is_fresh(&mut self, book: &Rulebook) -> bool {
        let kept =
            |state: &Self| Slot::ALL.map(|slot| (*state[slot].derived, *state[slot].surroundings));
        let before = kept(self);
        self.refresh_all(book);
        kept(self) == before
    }

    #[inline(always)]
    fn suppresses_abilities(&self, slot: Slot) -> bool {
        self[slot].derived.traits.has(Trait::SuppressesAbilities)
    }

    #[inline(always)]
    fn join_hooks(&mut self) {
        for subject in Slot::ALL {
            let others = subject.others().map(|other| self[other].derived.others);
            self[subject].derived.heeded =
                others.fold(self[subject].derived.own, |all, hooks| all | hooks);
        }
    }

    #[inline(never)]
    fn derive(&mut self, book: &Rulebook, slot: Slot) {
        let (active, member) = (&self[slot], self.member(slot));
        let conditions = active.surroundings.with(book, &active.conditions);
        if active.fall == Fall::Fallen {
            let types = active.body.types;
            let immunities =
                types.iter().fold(0, |bits, id| bits | book.types[id.index()].immunities);
            let covering = conditions.conditions;
            let mut bare = Derived { types, immunities, covering, ..Derived::default() };
            bare.own.set(Hook::CountDown, conditions.own.has(Hook::CountDown));
            *self[slot].derived = bare;
            return;
        }
        let mut derived = Derived::default().with_conditions(&conditions);
        let hides_type = conditions.own.has(Hook::HideType);
        let types = if hides_type { self.unhidden_types(book, slot) } else { active.body.types };
        let tera_type = if member.is_terastallized { active.body.tera_type } else { TypeId::NONE };
        let is_transformed = active.history.is_transformed;
        let species =
            if is_transformed { Origin::Nothing } else { Origin::Species(active.body.form) };
        derived.add_body(book, types, tera_type, species);
        if active.fall != Fall::Away {
            let hindrances = Hindrances {
                is_transformed,
                has_ended_ability: active.history.has_ended_ability,
                is_suppressed: slot.others().any(|other| self.suppresses_abilities(other)),
            };
            derived.add_ability_and_item(book, active.body.ability, member.item, hindrances);
        }
        *self[slot].derived = derived;
    }

    #[cold]
    fn unhidden_types(&self, book: &Rulebook, slot: Slot) -> [TypeId; 3] {
        let hidden = |held: &Held| book.conditions[held.id.index()].script.declared.hidden_type;
        let hidden = self.covering(slot).map(hidden).filter(|id| id.is_some());
        hidden.fold(self[slot].body.types, without)
    }
}

/// A creature that is left with no type of its own has the pack's first.
fn without(types: [TypeId; 3], hidden: TypeId) -> [TypeId; 3] {
    let [first, second, gained] = types;
    match (first == hidden, second == hidden) {
        (true, _) if second.is_some() => [second, TypeId::NONE, gained],
        (true, _) => [TypeId::of_row(0), TypeId::NONE, gained],
        (_, true) => [first, TypeId::NONE, gained],
        _ => types,
    }
}
