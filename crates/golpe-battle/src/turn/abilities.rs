//! The gateways of abilities.

use golpe_odds::Chance;

use super::Turn;
use crate::Event;
use crate::effect::vocabulary::Trait;
use crate::event::Log;
use crate::rulebook::{AbilityId, ConditionId, Hook, MUTING, MoveId, Origin};
use crate::scene::Occasion;
use crate::secrets::Showing;
use crate::state::{Notes, Slot};

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    fn is_permanent(&self, ability: AbilityId) -> bool {
        self.book().abilities[ability.index()].traits.has(Trait::Permanent)
    }

    fn can_change_ability(&self, slot: Slot) -> bool {
        self.state.hp(slot) > 0
            && !self.is_permanent(self.state[slot].body.ability)
            && !self.state[slot].derived.traits.has(Trait::ShieldsAbility)
    }

    pub(super) fn replace_ability(
        &mut self,
        slot: Slot,
        ability: AbilityId,
        cause: Origin,
    ) -> bool {
        let can_replace = self.can_change_ability(slot) && !self.is_permanent(ability);
        if can_replace {
            self.end_ability(slot);
            self.set_ability(slot, ability);
            self.start_ability(slot, cause);
        }
        can_replace
    }

    pub(super) fn swap_abilities(&mut self, first: Slot, second: Slot, cause: Origin) -> bool {
        // One that is falling has yet to lose its ability, and so can still pass it on.
        let is_fixed = |slot: Slot| {
            self.is_permanent(self.state[slot].body.ability)
                || self.state[slot].derived.traits.has(Trait::ShieldsAbility)
        };
        if is_fixed(first) || is_fixed(second) {
            return false;
        }
        let [own, other] = [first, second].map(|slot| self.state[slot].body.ability);
        self.end_ability(first);
        self.end_ability(second);
        self.set_ability(first, other);
        self.set_ability(second, own);
        self.start_ability(second, cause);
        self.start_ability(first, cause);
        true
    }

    /// Gives a creature an ability, once its old one has ended.
    pub(super) fn set_ability(&mut self, slot: Slot, ability: AbilityId) {
        let old = std::mem::replace(&mut self.state[slot].body.ability, ability);
        let locks = self.book().abilities[old.index()].traits.has(Trait::ChoiceLock);
        let history = &mut self.state[slot].history;
        history.ability_notes = Notes::default();
        history.has_ended_ability = false;
        if locks {
            history.choice = MoveId::NONE;
        }
        self.refresh(slot);
        self.note_named(slot, Origin::Ability(ability), |who, name| Event::AbilityChanged {
            who,
            name,
        });
        self.show(slot, Showing::ChangesAbility);
    }

    /// Runs the `on entry` rules of a creature's ability, if it works.
    pub(super) fn start_ability(&mut self, slot: Slot, cause: Origin) {
        let ability = self.state[slot].derived.ability;
        if self.book().abilities[ability.index()].traits.has(Trait::ChoiceLock) {
            self.state[slot].history.choice = MoveId::NONE;
        }
        self.run_row(Origin::Ability(ability), Hook::Entry, Occasion::of(slot).caused_by(cause));
        if self.book().abilities[ability.index()].mutes() {
            self.field_changed(ConditionId::NONE, cause);
        }
    }

    pub(super) fn restart_ability(&mut self, slot: Slot, cause: Origin) -> bool {
        let restarts = !self.is_permanent(self.state[slot].body.ability);
        if restarts {
            self.start_ability(slot, cause);
        }
        restarts
    }

    /// Ends a creature's ability, as it leaves the field or is about to get another.
    #[inline(always)]
    pub(super) fn end_ability(&mut self, slot: Slot) {
        let hooks = self.state[slot].derived.by_ability;
        if hooks.has(Hook::End) | hooks.has_any(MUTING) {
            self.state[slot].history.has_ended_ability = true;
            self.refresh(slot);
            self.stop_ability(slot);
        }
    }

    /// Runs the `on end` rules of a creature's ability, which no longer works.
    pub(super) fn stop_ability(&mut self, slot: Slot) -> bool {
        let ability = self.state[slot].body.ability;
        self.run_row(Origin::Ability(ability), Hook::End, Occasion::of(slot));
        if self.book().abilities[ability.index()].mutes() {
            self.field_changed(ConditionId::NONE, Origin::Ability(ability));
        }
        true
    }
}
