//! Leaving the field, and entering it.

use std::iter::once;

use golpe_odds::Chance;
use smallvec::SmallVec;

use super::Turn;
use crate::action::{Action, Actions};
use crate::effect::vocabulary::Trait;
use crate::event::Log;
use crate::rulebook::{Hook, MUTING, Memory, Origin};
use crate::scene::Occasion;
use crate::secrets::Showing;
use crate::state::{Fall, Held, HeldList, History, Leaving, Member, Slot, Step, Volatile};
use crate::{Event, Scope};

/// Rules can have creatures leave this often in a turn, so that no chain of them is endless.
const MOST_DEPARTURES: u8 = 16;

/// What a creature hands to the one that takes its place.
#[derive(Default)]
struct Bequest {
    volatile: Volatile,
    conditions: HeldList<12>,
}

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    pub(super) fn open(&mut self) -> Step {
        if FULL {
            Slot::ALL.into_iter().for_each(|slot| self.take_up_member(slot));
            self.enter_together([true; Slot::COUNT]);
        }
        Step::Settle
    }

    /// Has a creature leave once the action is over, and says whether it can.
    #[inline]
    pub(super) fn leave(&mut self, slot: Slot, how: Leaving) -> bool {
        let side = slot.side();
        let others = if how == Leaving::Reviving {
            self.state[side].fallen()
        } else {
            self.state.bench(side)
        };
        if self.state.hp(slot) == 0 || others == 0 || self.state[slot].leaving == Leaving::Forced {
            return false;
        }
        if FULL && self.state[slot].leaving == Leaving::No {
            if self.state.agenda.departures == MOST_DEPARTURES {
                return false;
            }
            self.state.agenda.departures += 1;
        }
        self.state[slot].leaving = how;
        true
    }

    pub(super) fn force_out(&mut self, slot: Slot, source: Slot) -> bool {
        self.state.hp(source) > 0
            && !self.scene().has_trait(slot, Trait::Anchored)
            && self.leave(slot, Leaving::Forced)
    }

    #[inline(never)]
    pub(super) fn force_switches(&mut self) {
        for slot in Slot::ALL {
            if self.state[slot].leaving == Leaving::Forced {
                self.drag_in(slot);
            }
        }
    }

    #[cold]
    fn drag_in(&mut self, slot: Slot) {
        let incoming = Actions::of(0, self.state.bench(slot.side())).draw(self.luck).incoming();
        self.replace(slot, incoming.unwrap_or(self.state[slot].member()));
        self.enter(once(slot));
    }

    /// A switch that was chosen for the turn.
    #[inline(always)]
    pub(super) fn switch(&mut self, slot: Slot, member: usize) {
        self.replace(slot, member);
        if FULL {
            self.watch();
            self.enter(once(slot));
        }
    }

    /// Brings in those who were chosen at a pause.
    pub(super) fn swap(&mut self) -> Step {
        let mut entering = [false; Slot::COUNT];
        for slot in Slot::ALL {
            let (leaving, incoming) =
                (self.state[slot].leaving, self.state[slot].action.incoming());
            match (leaving, incoming) {
                (Leaving::No, _) | (_, None) => {}
                (Leaving::Reviving, Some(member)) => self.revive(slot, member),
                (_, Some(member)) => {
                    self.replace(slot, member);
                    entering[slot.index()] = true;
                }
            }
        }
        if FULL {
            self.watch();
            self.enter_together(entering);
        }
        Step::Settle
    }

    fn revive(&mut self, slot: Slot, member: usize) {
        self.state[slot].leaving = Leaving::No;
        self.state[slot].action = Action::NONE;
        let side = &mut self.state[slot.side()];
        let hp = (side.members[member].max_hp / 2).max(1);
        side.set_hp(member, hp);
        let who = crate::Who::new(slot.side(), member);
        self.log.note(|| Event::Revived { who, hp: hp.into() });
    }

    fn replace(&mut self, slot: Slot, member: usize) {
        if FULL && self.withdraw(slot) {
            self.hand_over(slot, member);
        } else {
            self.bring_in(slot, member);
        }
    }

    #[inline(always)]
    fn bring_in(&mut self, slot: Slot, member: usize) {
        if self.remembers(Memory::TEAM_ORDER) {
            let leaving = self.state[slot].member();
            self.state[slot.side()].exchange(leaving, member);
        }
        self.show(slot, Showing::Leaves);
        self.state[slot].admit(member, &self.matchup.teams[slot.side() as usize][member]);
        self.show(slot, Showing::Enters);
        self.note(slot, |who| Event::Switched { who });
        if FULL {
            self.take_up_member(slot);
        }
    }

    #[cold]
    fn hand_over(&mut self, slot: Slot, member: usize) {
        let bequest = self.bequest(slot);
        self.bring_in(slot, member);
        self.inherit(slot, &bequest);
    }

    /// Plays a creature's rules as it leaves, and says whether it leaves anything to the next.
    #[inline(always)]
    fn withdraw(&mut self, slot: Slot) -> bool {
        if self.state[slot].fall == Fall::Fallen {
            return false;
        }
        self.fire(Hook::Leave, slot);
        // It leaves in its disguise, which the end of its ability would otherwise take off.
        self.state[slot].history.disguise = None;
        self.end_ability(slot);
        self.release_others(slot);
        self.state.agenda.extra.take_if(|extra| extra.user == slot);
        let status = self.state.status(slot);
        if status.row().is_some() {
            let turns = self.scene().held(slot, status).map_or(0, |held| held.turns);
            self.state.member_mut(slot).status_turns = turns;
        }
        matches!(self.state[slot].leaving, Leaving::PassingAll | Leaving::Passing(_))
    }

    #[cold]
    fn bequest(&self, slot: Slot) -> Bequest {
        let active = &self.state[slot];
        let mut bequest = Bequest { conditions: active.conditions, ..Bequest::default() };
        if let Leaving::Passing(only) = active.leaving {
            // A status stays with its member.
            let is_passed = self.book().conditions[only.index()].scope == Scope::Creature;
            bequest.conditions.edit().retain(|held| is_passed && held.id == only);
        } else {
            let Volatile { stages, confusion, confusion_delay, .. } = active.volatile;
            bequest.volatile =
                Volatile { stages, confusion, confusion_delay, ..Volatile::default() };
            bequest.conditions.edit().retain(|held| {
                let data = &self.book().conditions[held.id.index()];
                data.scope == Scope::Creature && !data.script.traits.has(Trait::NotPassedOn)
            });
        }
        bequest
    }

    #[cold]
    fn inherit(&mut self, slot: Slot, bequest: &Bequest) {
        self.set_stages(slot, bequest.volatile.stages);
        self.state[slot].volatile = bequest.volatile;
        if bequest.volatile.confusion > 0 {
            self.note(slot, |who| Event::Confused { who });
        }
        for held in bequest.conditions.iter() {
            if self.state[slot].conditions.edit().push(*held) {
                self.note_started(slot, held);
            }
        }
        self.refresh(slot);
    }

    /// Ends the conditions that last only while this creature is on the field.
    #[inline(always)]
    pub(super) fn release_others(&mut self, slot: Slot) {
        for other in slot.others() {
            if self.state[other].derived.traits.has(Trait::EndsWithSetter) {
                let book = self.book();
                self.drop_conditions(other, |held| {
                    held.setter == slot
                        && book.conditions[held.id.index()].script.traits.has(Trait::EndsWithSetter)
                });
            }
        }
    }

    /// Gives a creature that has just been admitted what its member has become in this battle.
    #[inline(always)]
    pub(super) fn take_up_member(&mut self, slot: Slot) {
        let (book, creature) = (self.book(), self.matchup.creature(self.state, slot));
        let state = &mut *self.state;
        state[slot].history = History::default();
        state[slot].history.this_turn.has_entered = true;
        state[slot].conditions.clear();
        let Member { form, ability, learnt, status, .. } = *state.member(slot);
        let is_as_built = (form == creature.body.form)
            & (ability == creature.body.ability)
            & (state[slot].fall == Fall::Standing)
            & learnt.is_none()
            & status.row().is_none();
        if is_as_built {
            state.refresh_as_built(book, slot, creature);
            self.renew_attention();
        } else {
            self.take_up_changes(slot);
            self.refresh(slot);
        }
    }

    #[cold]
    fn take_up_changes(&mut self, slot: Slot) {
        let member = *self.state.member(slot);
        self.state[slot].body.ability = member.ability;
        self.take_form(slot, member.form);
        if let Some((place, id)) = member.learnt {
            self.set_move(slot, place.into(), id);
        }
        if member.status.row().is_some() {
            let slack = self.book().conditions[member.status.index()].slack;
            let turns = std::mem::take(&mut self.state.member_mut(slot).status_turns);
            let held = Held {
                id: member.status,
                turns,
                slack,
                layers: 1,
                setter: slot,
                ..Held::default()
            };
            self.state[slot].conditions.edit().push(held);
        }
    }

    fn enter_together(&mut self, is_entering: [bool; Slot::COUNT]) {
        self.enter(Slot::ALL.into_iter().filter(|slot| is_entering[slot.index()]));
    }

    /// Plays the rules of those who have just come in, all in one order.
    #[inline(always)]
    fn enter(&mut self, entering: impl Iterator<Item = Slot> + Clone) {
        let is_lively = |slot: Slot| {
            let derived = &self.state[slot].derived;
            let changes_field = self.anyone_heeds(Hook::FieldChange) && derived.own.has_any(MUTING);
            derived.heeded.has(Hook::Entry) || changes_field
        };
        if entering.clone().any(is_lively) {
            self.play_entry_rules(entering);
        }
        self.lull();
    }

    #[inline(never)]
    fn play_entry_rules(&mut self, entering: impl Iterator<Item = Slot> + Clone) {
        let slots = || entering.clone();
        let hp_before = Slot::ALL.map(|slot| self.state.hp(slot));
        let mut rules = SmallVec::<[_; 8]>::new();
        for slot in slots() {
            self.scene().each_rule(Hook::Entry, &Occasion::of(slot), |heeded| rules.push(heeded));
        }
        self.sort_by_order_and_speed(&mut rules);
        for heeded in &rules {
            if self.state[heeded.holder].fall != Fall::Fallen && !self.is_decided() {
                self.try_rule(heeded, &Occasion::of(heeded.holder));
                self.bury_the_fallen();
            }
        }
        for slot in slots() {
            if self.state[slot].derived.own.has_any(MUTING) {
                self.field_changed(crate::rulebook::ConditionId::NONE, Origin::Nothing);
            }
        }
        self.watch();
        slots().for_each(|slot| self.check_half(slot, hp_before[slot.index()]));
    }
}
