//! What follows from a creature's rows and conditions, kept at hand so that a hook which no rule
//! heeds costs one test of a bit.

use std::hash::{Hash, Hasher};

use super::{Fall, Slot, State};
use crate::Immunity;
use crate::effect::vocabulary::Trait;
use crate::rulebook::{AbilityId, Hooks, ItemId, Origin, Rulebook, Script, Traits, TypeId};

/// It is a function of the rest of the state, so it is never compared, hashed or saved.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Derived {
    /// The hooks about this creature that any creature's rules heed.
    pub heeded: Hooks,
    /// The hooks that its rules heed: about itself, and about others.
    pub own: Hooks,
    pub others: Hooks,
    /// Those of either kind that come from anything but its ability and item.
    pub lesser: Hooks,
    pub traits: Traits,
    /// Its traits while a move ignores abilities.
    pub unbreakable_traits: Traits,
    /// Its ability and its item, if they work.
    pub ability: AbilityId,
    pub item: ItemId,
    pub types: [TypeId; 3],
    /// A bit for each [`Immunity`] that its types give.
    pub immunities: u8,
    /// Whether a move that ignores abilities ignores its own.
    pub is_breakable: bool,
    /// Whether its ability or item makes some condition not count.
    pub mutes: bool,
}

impl PartialEq for Derived {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Derived {}

impl Hash for Derived {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Derived {
    /// What follows from types alone.
    pub(crate) fn of_types(book: &Rulebook, types: [TypeId; 3]) -> Self {
        let mut derived = Self::default();
        derived.set_types(book, types);
        derived
    }

    #[inline(always)]
    pub(crate) fn is_immune(&self, from: Immunity) -> bool {
        self.immunities & 1 << from as u8 != 0
    }

    #[inline(always)]
    pub(crate) fn has_type(&self, wanted: TypeId) -> bool {
        let [first, second, third] = self.types;
        wanted.is_some() & ((first == wanted) | (second == wanted) | (third == wanted))
    }

    #[inline(always)]
    fn set_types(&mut self, book: &Rulebook, types: [TypeId; 3]) {
        self.types = types;
        for id in types {
            let data = &book.types[id.index()];
            self.immunities |= data.immunities;
            self.add(&data.script);
        }
    }

    #[inline(always)]
    fn add(&mut self, script: &Script) {
        self.own |= script.own;
        self.others |= script.others;
        self.traits |= script.traits;
    }
}

impl State {
    /// Brings what is derived up to date, after a change to one creature's rows or conditions.
    pub(crate) fn refresh(&mut self, book: &Rulebook, slot: Slot) {
        let suppresses = |state: &Self| state[slot].derived.traits.has(Trait::SuppressesAbilities);
        let suppressed_before = suppresses(self);
        self[slot].derived = self.derive(book, slot);
        if suppresses(self) != suppressed_before {
            for other in slot.others() {
                self[other].derived = self.derive(book, other);
            }
            // A condition of the field makes the others start or stop suppressing along with it.
            self[slot].derived = self.derive(book, slot);
        }
        for subject in Slot::ALL {
            let others = subject.others().map(|other| self[other].derived.others);
            self[subject].derived.heeded =
                others.fold(self[subject].derived.own, |all, it| all | it);
        }
    }

    pub(crate) fn refresh_all(&mut self, book: &Rulebook) {
        Slot::ALL.into_iter().for_each(|slot| self.refresh(book, slot));
    }

    /// Whether nothing has changed since the last refresh.
    pub(crate) fn is_fresh(&self, book: &Rulebook) -> bool {
        let essence = |it: Derived| (it.own, it.others, it.traits, it.ability, it.item, it.types);
        let is_fresh = |slot: Slot| essence(self[slot].derived) == essence(self.derive(book, slot));
        Slot::ALL.into_iter().all(is_fresh)
    }

    fn derive(&self, book: &Rulebook, slot: Slot) -> Derived {
        let active = &self[slot];
        let mut derived = Derived::default();
        if active.fall == Fall::Fallen {
            let bare = Derived::of_types(book, active.body.types);
            return Derived { types: bare.types, immunities: bare.immunities, ..derived };
        }
        let mut types = active.body.types;
        for held in self.covering(slot) {
            let script = &book.conditions[held.id.index()].script;
            derived.add(script);
            if script.declared.hidden_type.is_some() {
                types = without(types, script.declared.hidden_type);
            }
        }
        let member = self.member(slot);
        if member.is_terastallized {
            let tera_type = active.body.tera_type;
            if !book.types[tera_type.index()].script.traits.has(Trait::KeepsOldTypes) {
                types = [tera_type, TypeId::NONE, TypeId::NONE];
            }
        }
        derived.set_types(book, types);
        if !active.history.is_transformed {
            derived.add(book.script(Origin::Species(active.body.form)));
        }
        derived.lesser = derived.own | derived.others;
        derived.unbreakable_traits = derived.traits;
        if active.fall != Fall::Away {
            self.add_ability_and_item(book, slot, &mut derived);
        }
        derived
    }

    #[inline(always)]
    fn add_ability_and_item(&self, book: &Rulebook, slot: Slot, derived: &mut Derived) {
        let active = &self[slot];
        let ability = &book.abilities[active.body.ability.index()];
        let item = &book.items[self.member(slot).item.index()].script;
        let allows_items = !derived.traits.has(Trait::SilencesAllItems);
        let is_shielded = allows_items && item.traits.has(Trait::ShieldsAbility);

        let suppresses = |other: Slot| self[other].derived.traits.has(Trait::SuppressesAbilities);
        let is_suppressed = slot.others().any(suppresses)
            && !is_shielded
            && !ability.traits.has(Trait::SuppressesAbilities);
        let is_silenced = (is_suppressed || derived.traits.has(Trait::SilencesAbility))
            && !ability.traits.has(Trait::Permanent);
        let is_inert =
            active.history.is_transformed && ability.traits.has(Trait::InertWhenTransformed);
        if !(is_silenced || is_inert || active.history.has_ended_ability) {
            derived.ability = active.body.ability;
            derived.is_breakable = ability.traits.has(Trait::Breakable) && !is_shielded;
            derived.mutes = ability.mutes();
            derived.add(ability);
            if !derived.is_breakable {
                derived.unbreakable_traits |= ability.traits;
            }
        }

        let is_silenced =
            derived.traits.has(Trait::SilencesItem) && !item.traits.has(Trait::WorksWhileSilenced);
        if allows_items && !is_silenced {
            derived.item = self.member(slot).item;
            derived.mutes |= item.mutes();
            derived.add(item);
            derived.unbreakable_traits |= item.traits;
        }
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
