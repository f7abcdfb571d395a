//! The gateways of types and forms: Tera, changes of form, transforming and disguises.

use golpe_odds::Chance;

use super::Turn;
use crate::effect::vocabulary::Trait;
use crate::event::Log;
use crate::rulebook::{Hook, Origin, SpeciesId, TypeId};
use crate::secrets::Showing;
use crate::state::{Body, Slot};
use crate::{Event, Stat, Who};

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    pub(super) fn terastallize(&mut self, slot: Slot) {
        self.state[slot].history.wants_tera = false;
        if self.gate(Hook::UseTera, slot).is_some() {
            return;
        }
        self.state[slot.side()].has_used_tera = true;
        self.state.member_mut(slot).is_terastallized = true;
        self.state[slot].body.types[2] = TypeId::NONE;
        self.refresh(slot);
        let tera_type = Origin::Type(self.state[slot].body.tera_type);
        let keeps_types = self.book().script(tera_type).traits.has(Trait::KeepsOldTypes);
        self.note_named(slot, tera_type, |who, name| Event::Terastallized {
            who,
            name,
            keeps_types,
        });
        self.fire(Hook::Tera, slot);
        self.lull();
    }

    fn set_types(&mut self, slot: Slot, types: [TypeId; 3]) -> bool {
        if self.state.member(slot).is_terastallized || self.state.hp(slot) == 0 {
            return false;
        }
        self.state[slot].body.types = types;
        self.refresh(slot);
        let matchup = self.matchup;
        let names = move || types.iter().filter_map(|&id| matchup.text(Origin::Type(id))).collect();
        self.note(slot, |who| Event::TypesChanged { who, types: names() });
        true
    }

    fn replace_types(&mut self, slot: Slot, types: [TypeId; 3]) -> bool {
        !self.scene().has_trait(slot, Trait::FixedTypes) && self.set_types(slot, types)
    }

    pub(super) fn become_type(&mut self, slot: Slot, type_id: TypeId) -> bool {
        let types = [type_id, TypeId::NONE, TypeId::NONE];
        let is_real = type_id.is_some()
            && !self.book().types[type_id.index()].script.traits.has(Trait::KeepsOldTypes);
        is_real && self.state[slot].derived.types != types && self.replace_types(slot, types)
    }

    pub(super) fn become_resistant(&mut self, slot: Slot, to_move_of: Slot) -> bool {
        let (book, attacking) = (self.book(), self.state[to_move_of].history.last_move_type);
        let resists = |&id: &TypeId| {
            let cell = book.multiplier(attacking, id);
            (cell.is_resisted() || cell.is_immune()) && !self.state[slot].derived.has_type(id)
        };
        let types: Vec<_> = (0..book.types.len() as u16).map(TypeId).filter(resists).collect();
        let picked = types.get(self.luck.one_of(types.len() as u32) as usize);
        picked.is_some_and(|&type_id| self.become_type(slot, type_id))
    }

    pub(super) fn gain_type(&mut self, slot: Slot, type_id: TypeId) -> bool {
        let [first, second, _] = self.state[slot].body.types;
        !self.state[slot].derived.has_type(type_id)
            && self.set_types(slot, [first, second, type_id])
    }

    pub(super) fn lose_type(&mut self, slot: Slot, lost: TypeId) -> bool {
        let [first, second, _] =
            self.state[slot].body.types.map(|id| if id == lost { TypeId::NONE } else { id });
        self.replace_types(slot, [first, second, TypeId::NONE])
    }

    pub(super) fn copy_types(&mut self, slot: Slot, from: Slot) -> bool {
        let types = self.state[from].derived.types;
        types.iter().any(|id| id.is_some()) && self.replace_types(slot, types)
    }

    pub(super) fn regain_types(&mut self, slot: Slot) -> bool {
        let [first, second] = self.book().forms[self.state.member(slot).form.index()].types;
        let types = [first, second, TypeId::NONE];
        self.state[slot].derived.types != types && self.replace_types(slot, types)
    }

    /// Gives a creature a form's types and stats, and gives the HP that the form has.
    pub(super) fn take_form(&mut self, slot: Slot, id: SpeciesId) -> u16 {
        let form = &self.book().forms[id.index()];
        let stats = self.matchup.creature(self.state, slot).stats_as(form);
        let body = &mut self.state[slot].body;
        body.form = id;
        body.stats = stats;
        body.types = [form.types[0], form.types[1], TypeId::NONE];
        stats[Stat::Hp as usize]
    }

    pub(super) fn change_form(&mut self, slot: Slot, id: SpeciesId) -> bool {
        let changes = self.state[slot].body.form != id;
        if changes {
            self.take_form(slot, id);
            self.refresh(slot);
            self.note_form(slot, false);
        }
        changes
    }

    /// The creature is as far from full HP in its new form as it was in the old.
    pub(super) fn change_form_for_good(
        &mut self,
        slot: Slot,
        id: SpeciesId,
        cause: Origin,
    ) -> bool {
        let max_hp = self.take_form(slot, id);
        let ability = self.book().forms[id.index()].first_ability;
        self.read_hp_exactly(slot);
        let member = self.state.member_mut(slot);
        if member.hp > 0 {
            member.hp = max_hp.saturating_sub(member.max_hp - member.hp).max(1);
        }
        member.max_hp = max_hp;
        member.form = id;
        member.ability = ability;
        self.refresh(slot);
        self.note_form(slot, true);
        if self.state[slot].body.ability != ability {
            self.end_ability(slot);
            self.set_ability(slot, ability);
            self.start_ability(slot, cause);
        }
        true
    }

    fn note_form(&mut self, slot: Slot, is_lasting: bool) {
        let (member, form) =
            (*self.state.member(slot), Origin::Species(self.state[slot].body.form));
        let (hp, max_hp) = (member.hp.into(), member.max_hp.into());
        self.note_named(slot, form, |who, name| Event::FormChanged {
            who,
            name,
            hp,
            max_hp,
            is_lasting,
        });
    }

    pub(super) fn transform(&mut self, slot: Slot, into: Slot, cause: Origin) -> bool {
        if !self.can_transform(slot, into) {
            return false;
        }
        let (own, model) = (self.state[slot].body, self.state[into].body);
        if own.ability != model.ability {
            self.end_ability(slot);
        }
        let hits_taken = self.state.member(into).hits_taken;
        self.state.member_mut(slot).hits_taken = hits_taken;
        let active = &mut self.state[slot];
        active.body =
            Body { ability: own.ability, level: own.level, tera_type: own.tera_type, ..model };
        active.history.is_transformed = true;
        active.history.used_moves = 0;
        active.history.borrowed = Default::default();
        for (place, id) in model.known().enumerate() {
            active.history.borrow(place, self.matchup.move_data(slot, id).transformed_pp());
        }
        self.refresh(slot);
        let into_who = self.state.who(into);
        self.note(slot, |who| Event::Transformed { who, into: into_who });
        self.copy_stages(slot, into);
        if own.ability != model.ability {
            self.set_ability(slot, model.ability);
            self.start_ability(slot, cause);
        }
        true
    }

    fn can_transform(&self, slot: Slot, into: Slot) -> bool {
        let is_plain = |any: Slot| {
            let history = &self.state[any].history;
            self.state.hp(any) > 0 && !history.is_transformed && history.disguise.is_none()
        };
        let has_tera = |any: Slot| self.state.member(any).is_terastallized;
        // A form that Tera makes, or would change, cannot be taken once either has used Tera.
        let changes_by_tera = |form| self.book().script(Origin::Species(form)).own.has(Hook::Tera);
        let original = self.matchup.creature(self.state, into).body.form;
        let is_tera_form = changes_by_tera(original) || changes_by_tera(self.state[into].body.form);
        let tera_type = &self.book().types[self.state[slot].body.tera_type.index()];
        is_plain(slot)
            && is_plain(into)
            && !self.scene().has_trait(into, Trait::Decoy)
            && !(is_tera_form && (has_tera(slot) || has_tera(into)))
            && !(has_tera(slot) && tera_type.script.traits.has(Trait::KeepsOldTypes))
    }

    pub(super) fn disguise(&mut self, slot: Slot) -> bool {
        let (side, own) = (&self.state[slot.side()], self.state[slot].member());
        let last =
            side.in_order().rev().find(|&member| member != own && side.members[member].hp > 0);
        let Some(member) = last else { return false };
        self.state[slot].history.disguise = Some(member as u8);
        self.show(slot, Showing::Disguises { like: member as u8 });
        self.note(slot, |who| Event::Disguised { who, like: Who::new(who.side, member) });
        true
    }

    pub(super) fn unmask(&mut self, slot: Slot) -> bool {
        let was_disguised = self.state[slot].history.disguise.take().is_some();
        if was_disguised {
            self.note(slot, |who| Event::Unmasked { who });
            self.show(slot, Showing::Unmasks);
        }
        was_disguised
    }
}
