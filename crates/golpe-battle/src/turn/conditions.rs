//! The gateways of a pack's conditions.

use golpe_odds::Chance;
use smallvec::SmallVec;

use super::Turn;
use crate::effect::vocabulary::Trait;
use crate::event::Log;
use crate::rulebook::{Body, ConditionData, ConditionId, ConditionSet, Hook, Origin};
use crate::scene::{Heeded, Occasion};
use crate::secrets::Showing;
use crate::state::{Held, Slot};
use crate::{Event, Scope, Side};

impl<'a, C: Chance, L: Log, const FULL: bool> Turn<'_, 'a, C, L, FULL> {
    fn condition(&self, id: ConditionId) -> &'a ConditionData {
        &self.book().conditions[id.index()]
    }

    pub(super) fn held_mut(&mut self, slot: Slot, id: ConditionId) -> Option<&mut Held> {
        let scope = self.condition(id).scope;
        self.state.held_mut(slot, scope).find(id)
    }

    /// Gives an ailment or starts a condition, on a creature or on what it stands in.
    pub(super) fn give(
        &mut self,
        slot: Slot,
        id: ConditionId,
        setter: Slot,
        cause: Origin,
    ) -> bool {
        if id.row().is_none() {
            return id.is_some() && self.afflict(slot, id, setter, cause);
        }
        let data = self.condition(id);
        let occasion = Occasion { condition: id, cause, ..Occasion::between(slot, setter) };
        let is_on_creature = matches!(data.scope, Scope::Creature | Scope::Status);
        if is_on_creature && self.state.hp(slot) == 0 {
            return false;
        }
        if self.scene().held(slot, id).is_some() {
            return self.restart(slot, id, occasion);
        }
        let is_refused = (data.scope == Scope::Status && self.state.status(slot).is_some())
            || (is_on_creature && self.gate(Hook::Gain, occasion).is_some())
            || self.run_row(Origin::Condition(id), Hook::Fail, occasion)
            || !self.clear_group(slot, data);
        if is_refused {
            return false;
        }
        let held = self.new_held(id, occasion);
        if !self.state.held_mut(slot, data.scope).push(held) {
            return false;
        }
        if data.scope == Scope::Status {
            self.state.member_mut(slot).set_status(id);
        }
        self.refresh_scope(slot, data.scope);
        self.note_started(slot, &held);
        self.run_row(Origin::Condition(id), Hook::Start, occasion);
        if data.scope == Scope::Field {
            self.field_changed(id, cause);
        } else {
            self.fire(Hook::Given, occasion);
        }
        true
    }

    fn new_held(&mut self, id: ConditionId, occasion: Occasion) -> Held {
        let (data, scene) = (self.condition(id), self.scene());
        let (holder, setter, origin) = (occasion.subject, occasion.other, Origin::Condition(id));
        let mut turns = i64::from(data.turns);
        for rule in data.script.rules_at(Hook::OwnDuration) {
            let heeded = Heeded { rule, holder, origin };
            if let Body::Set(sum) = &rule.body
                && scene.applies(&heeded, &occasion)
            {
                turns = scene.sum(sum, &heeded.context(occasion));
            }
        }
        let by_setter = Occasion { subject: setter, other: holder, ..occasion };
        let own_turns = turns.clamp(0, 200) as u8;
        let turns = scene.modified(Hook::Duration, by_setter, own_turns.into()).min(200) as u8;
        self.show(
            setter,
            Showing::Starts { id, extra_turns: i16::from(turns) - i16::from(own_turns) },
        );
        let slack = if turns == data.turns { data.slack } else { 0 };
        // Whatever no rule can ask about is left blank, so that more positions merge.
        let setter_member =
            if data.scope == Scope::Position { self.state[setter].member() as u8 } else { 0 };
        Held { id, turns, slack, layers: 1, setter, setter_member, ..Held::default() }
    }

    /// A condition that is started again gains a layer if it can have several.
    fn restart(&mut self, slot: Slot, id: ConditionId, occasion: Occasion) -> bool {
        let data = self.condition(id);
        if data.layers > 1 {
            let Some(held) = self.held_mut(slot, id).filter(|held| held.layers < data.layers)
            else {
                return false;
            };
            held.layers += 1;
            let held = *held;
            self.note_started(slot, &held);
        }
        self.run_row(Origin::Condition(id), Hook::Restart, occasion);
        data.layers > 1 || data.script.own.has(Hook::Restart)
    }

    /// Makes way for a condition in its exclusive group, and says whether there is room.
    fn clear_group(&mut self, slot: Slot, data: &ConditionData) -> bool {
        let rows = &self.book().conditions;
        let is_rival =
            |held: &&Held| data.group.is_some() && rows[held.id.index()].group == data.group;
        let Some(rival) = self.state.covering(slot).find(is_rival).map(|held| held.id) else {
            return true;
        };
        let holds_place = |data: &ConditionData| data.script.traits.has(Trait::HoldsItsPlace);
        let is_given = self.matchup.given.contains(&rival);
        if is_given || (holds_place(self.condition(rival)) && !holds_place(data)) {
            return false;
        }
        self.run_row(Origin::Condition(rival), Hook::End, Occasion::of(slot));
        self.remove_condition(slot, rival);
        // Its last steps may have started another of the group.
        !self.state.covering(slot).any(|held| is_rival(&held))
    }

    pub(super) fn note_started(&mut self, slot: Slot, held: &Held) {
        let (scope, layers) = (self.condition(held.id).scope, held.layers.into());
        self.note_named(slot, Origin::Condition(held.id), |who, name| Event::ConditionStarted {
            who,
            name,
            scope,
            layers,
        });
    }

    pub(super) fn refresh_scope(&mut self, slot: Slot, scope: Scope) {
        if matches!(scope, Scope::Position | Scope::Side | Scope::Field) {
            self.refresh_all();
        } else {
            self.refresh(slot);
        }
    }

    /// Ends a condition after its `on end` steps, and says whether it was there.
    pub(super) fn end_condition(&mut self, slot: Slot, id: ConditionId) -> bool {
        if self.scene().held(slot, id).is_none() {
            return false;
        }
        self.run_row(Origin::Condition(id), Hook::End, Occasion::of(slot));
        if self.remove_condition(slot, id) && self.condition(id).scope == Scope::Field {
            self.field_changed(id, Origin::Condition(id));
        }
        true
    }

    fn remove_condition(&mut self, slot: Slot, id: ConditionId) -> bool {
        if self.scene().held(slot, id).is_none() {
            return false;
        }
        let scope = self.condition(id).scope;
        self.state.held_mut(slot, scope).retain(|held| held.id != id);
        if scope == Scope::Status {
            self.state.member_mut(slot).set_status(ConditionId::NONE);
        }
        self.refresh_scope(slot, scope);
        self.note_named(slot, Origin::Condition(id), |who, name| Event::ConditionEnded {
            who,
            name,
            scope,
        });
        true
    }

    /// Removes some of a creature's own conditions, without their `on end` steps.
    pub(super) fn drop_conditions(&mut self, slot: Slot, is_dropped: impl Fn(&Held) -> bool) {
        let conditions = self.state[slot].conditions;
        for held in conditions.iter().filter(|held| is_dropped(held)) {
            self.remove_condition(slot, held.id);
        }
    }

    #[inline(always)]
    pub(super) fn end_conditions_with(&mut self, slot: Slot, wanted: Trait) {
        if FULL && self.state[slot].derived.traits.has(wanted) {
            let book = self.book();
            self.drop_conditions(slot, |held| {
                book.conditions[held.id.index()].script.traits.has(wanted)
            });
        }
    }

    /// Ends any of these that cover a slot. The creature's own end only if it can be reached.
    pub(super) fn end_any(
        &mut self,
        slot: Slot,
        wanted: &ConditionSet,
        reaches_creature: bool,
    ) -> bool {
        let reaches_creature = reaches_creature && self.state.hp(slot) > 0;
        let mut worked = self.state[slot].derived.covering.may_share(wanted.digest())
            && self.end_any_held(slot, wanted, reaches_creature);
        if reaches_creature {
            worked |= wanted.has(self.state.status(slot)) && self.cure(slot);
            worked |= wanted.has(ConditionId::CONFUSION) && self.end_confusion(slot);
        }
        worked
    }

    fn end_any_held(&mut self, slot: Slot, wanted: &ConditionSet, reaches_creature: bool) -> bool {
        let is_reached = |id: &ConditionId| {
            reaches_creature
                || !matches!(self.condition(*id).scope, Scope::Creature | Scope::Status)
        };
        let covering = self.state.covering(slot).map(|held| held.id);
        let ending: SmallVec<[_; 8]> =
            covering.filter(|&id| wanted.has(id)).filter(is_reached).collect();
        let mut worked = false;
        for id in ending {
            worked |= self.end_condition(slot, id);
        }
        worked
    }

    pub(super) fn swap_sides(&mut self, wanted: &ConditionSet) -> bool {
        let before = Side::BOTH.map(|side| self.state[side].conditions);
        let moving = |side: Side| before[side as usize].iter().filter(|held| wanted.has(held.id));
        for side in Side::BOTH {
            for held in moving(side) {
                self.remove_condition(Slot::of(side), held.id);
            }
        }
        for side in Side::BOTH {
            for held in moving(side.foe()) {
                let moved = Held { setter: held.setter.opposite(), ..*held };
                if self.state[side].conditions.edit().push(moved) {
                    self.note_started(Slot::of(side), &moved);
                }
            }
        }
        self.refresh_all();
        Side::BOTH.into_iter().any(|side| moving(side).next().is_some())
    }
}
