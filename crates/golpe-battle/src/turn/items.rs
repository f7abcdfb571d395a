//! The gateways of items.

use golpe_odds::Chance;

use super::Turn;
use crate::Event;
use crate::effect::vocabulary::Trait;
use crate::event::Log;
use crate::rulebook::{ConditionId, Hook, ItemId, MoveId, Origin};
use crate::scene::Occasion;
use crate::secrets::Showing;
use crate::state::{Notes, Slot};

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    /// Gives a creature an item, or none, in place of what it has.
    fn set_item(&mut self, slot: Slot, item: ItemId) {
        let old = std::mem::replace(&mut self.state.member_mut(slot).item, item);
        let scripts = [old, item].map(|id| &self.book().items[id.index()].script);
        let history = &mut self.state[slot].history;
        history.item_notes = Notes::default();
        if scripts.iter().any(|script| script.traits.has(Trait::ChoiceLock)) {
            history.choice = MoveId::NONE;
        }
        self.refresh(slot);
        self.show(slot, Showing::ChangesItem);
        if old.is_some() {
            self.note_named(slot, Origin::Item(old), |who, name| Event::ItemLost { who, name });
        }
        if item.is_some() {
            self.note_named(slot, Origin::Item(item), |who, name| Event::ItemGained { who, name });
        }
        if item.is_some() && self.state[slot].derived.item == item {
            self.run_row(
                Origin::Item(item),
                Hook::Entry,
                Occasion::of(slot).caused_by(Origin::Item(item)),
            );
        }
        if scripts.iter().any(|script| script.mutes()) {
            self.field_changed(ConditionId::NONE, Origin::Nothing);
        }
    }

    pub(super) fn destroy_item(&mut self, slot: Slot) -> bool {
        let had_item = self.state.member(slot).item.is_some();
        if had_item {
            self.set_item(slot, ItemId::NONE);
            self.fire(Hook::ItemLost, slot);
        }
        had_item
    }

    /// As [`Self::destroy_item`], but the item can be recovered.
    pub(super) fn use_up_item(&mut self, slot: Slot) -> bool {
        let member = self.state.member_mut(slot);
        if member.item.is_some() {
            member.used_item = member.item;
            self.state[slot].history.this_turn.used_item = true;
        }
        self.destroy_item(slot)
    }

    pub(super) fn eat(&mut self, slot: Slot, cause: Origin) -> bool {
        self.scene().can_eat(slot) && self.eat_at_once(slot, cause)
    }

    pub(super) fn eat_at_once(&mut self, slot: Slot, cause: Origin) -> bool {
        let item = self.state.member(slot).item;
        let works = self.state[slot].derived.item == item;
        let is_wasted =
            self.state.hp(slot) == 0 && self.book().items[item.index()].script.own.has(Hook::Eaten);
        if is_wasted || !self.use_up_item(slot) {
            return false;
        }
        self.digest(slot, if works { item } else { ItemId::NONE }, Some(cause))
    }

    /// Gives a creature the effect of eating an item. With no cause, nothing counts it as a new meal.
    pub(super) fn digest(&mut self, slot: Slot, item: ItemId, cause: Option<Origin>) -> bool {
        self.state.member_mut(slot).has_eaten = true;
        let occasion = Occasion { item, ..Occasion::of(slot) };
        self.run_row(Origin::Item(item), Hook::Eaten, occasion);
        if let Some(cause) = cause {
            self.fire(Hook::Ate, occasion.caused_by(cause));
        }
        true
    }

    pub(super) fn eat_item_of(&mut self, eater: Slot, from: Slot, cause: Origin) -> bool {
        let item = (self.state.hp(eater) > 0).then(|| self.take_item(from, eater)).flatten();
        let can_taste = !self.scene().has_trait(eater, Trait::SilencesItem)
            && !self.scene().has_trait(eater, Trait::SilencesAllItems);
        item.is_some_and(|item| {
            self.digest(eater, if can_taste { item } else { ItemId::NONE }, Some(cause))
        })
    }

    pub(super) fn throw_item(&mut self, thrower: Slot, target: Slot, cause: Origin) -> bool {
        let item = self.state.member(thrower).item;
        let heeds = self.book().items[item.index()].script.own;
        if heeds.has(Hook::Thrown) {
            self.run_row(Origin::Item(item), Hook::Thrown, Occasion::between(target, thrower));
        } else if heeds.has(Hook::Eaten) {
            self.digest(target, item, Some(cause));
        }
        item.is_some()
    }

    fn can_lose_item(&mut self, slot: Slot, taker: Slot) -> bool {
        !self.scene().is_bound(self.state.member(slot).item, slot)
            && (taker == slot
                || self.gate(Hook::LoseItem, Occasion::between(slot, taker)).is_none())
    }

    pub(super) fn take_item(&mut self, slot: Slot, taker: Slot) -> Option<ItemId> {
        let item = self.state.member(slot).item;
        (item.is_some() && self.can_lose_item(slot, taker) && self.destroy_item(slot))
            .then_some(item)
    }

    pub(super) fn move_item(&mut self, from: Slot, to: Slot, mover: Slot) -> bool {
        let can_receive = self.state.hp(to) > 0
            && !self.state.member(to).item.is_some()
            && !self.scene().is_bound(self.state.member(from).item, to);
        let Some(item) = can_receive.then(|| self.take_item(from, mover)).flatten() else {
            return false;
        };
        self.set_item(to, item);
        true
    }

    pub(super) fn swap_items(&mut self, user: Slot, target: Slot) -> bool {
        let [own, other] = [user, target].map(|slot| self.state.member(slot).item);
        let scene = self.scene();
        let is_bound = [own, other]
            .iter()
            .any(|&item| scene.is_bound(item, user) || scene.is_bound(item, target));
        if !(own.is_some() || other.is_some())
            || is_bound
            || (other.is_some() && !self.can_lose_item(target, user))
        {
            return false;
        }
        self.destroy_item(target);
        self.destroy_item(user);
        self.set_item(target, own);
        self.set_item(user, other);
        true
    }

    /// Gives a creature with no item the last one that `from` used up.
    pub(super) fn recover_item(&mut self, slot: Slot, from: Slot) -> bool {
        let can_recover = self.state.member(from).used_item.is_some()
            && !self.state.member(slot).item.is_some()
            && self.state.hp(slot) > 0;
        if can_recover {
            let item = std::mem::take(&mut self.state.member_mut(from).used_item);
            self.set_item(slot, item);
        }
        can_recover
    }
}
