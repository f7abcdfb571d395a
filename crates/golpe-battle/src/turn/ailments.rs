//! The built-in statuses, confusion, flinching and protection.

use golpe_odds::Chance;

use super::Turn;
use crate::action::Action;
use crate::effect::vocabulary::Trait;
use crate::event::Log;
use crate::rulebook::{ConditionId, Hook, Origin};
use crate::scene::Occasion;
use crate::state::{Slot, Use};
use crate::{Cause, Event, Immunity, Who};

/// The attempt to move by which a creature has surely woken. It never wakes on the first.
const LONGEST_SLEEP: u8 = 4;
/// The attempt to move by which confusion has surely ended. It never ends on the first.
const LONGEST_CONFUSION: u8 = 5;
/// The odds of protecting fall to a third with each success running, this many times at most.
const MOST_PROTECT_PENALTIES: u8 = 6;

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    /// Whether a creature could be given a built-in ailment, unless a rule blocks it.
    #[inline(always)]
    pub(super) fn is_open_to(&self, slot: Slot, id: ConditionId, source: Slot) -> bool {
        let active = &self.state[slot];
        let is_open = match id {
            ConditionId::CONFUSION => active.volatile.confusion == 0,
            ConditionId::FLINCH => active.action != Action::NONE,
            _ => !self.state.status(slot).is_some() && !self.is_immune(slot, id, source),
        };
        is_open && self.state.hp(slot) > 0
    }

    #[inline(always)]
    fn is_immune(&self, slot: Slot, id: ConditionId, source: Slot) -> bool {
        let Some(immunity) = id.status().map(crate::Status::prevented_by) else { return false };
        self.state[slot].derived.is_immune(immunity)
            && !(immunity == Immunity::Poison
                && self.scene().has_trait(source, Trait::PoisonsAnyType))
    }

    /// Gives a built-in ailment, and says whether it took.
    #[inline(never)]
    pub(super) fn afflict(
        &mut self,
        slot: Slot,
        id: ConditionId,
        source: Slot,
        cause: Origin,
    ) -> bool {
        let occasion = Occasion { condition: id, cause, ..Occasion::between(slot, source) };
        if !self.is_open_to(slot, id, source) || self.gate(Hook::Gain, occasion).is_some() {
            return false;
        }
        if let Some(status) = id.status() {
            self.state.member_mut(slot).set_status(id);
            self.state[slot].volatile.toxic_turns = 0;
            self.note(slot, |who| Event::Afflicted { who, status });
        } else if id == ConditionId::CONFUSION {
            self.state[slot].volatile.confusion = 1;
            self.note(slot, |who| Event::Confused { who });
        } else {
            self.state[slot].volatile.flinched = true;
        }
        self.fire(Hook::Given, occasion);
        true
    }

    /// Sleep of a fixed length, in place of any other status.
    pub(super) fn rest(&mut self, slot: Slot, turns: u8, cause: Origin) -> bool {
        let occasion = Occasion { condition: ConditionId::SLEEP, cause, ..Occasion::of(slot) };
        let is_refused = self.state.status(slot) == ConditionId::SLEEP
            || self.is_immune(slot, ConditionId::SLEEP, slot)
            || self.gate(Hook::Gain, occasion).is_some();
        if is_refused {
            return false;
        }
        self.cure(slot);
        let sleeps = self.afflict(slot, ConditionId::SLEEP, slot, cause);
        if self.state.status(slot) == ConditionId::SLEEP {
            self.state.member_mut(slot).wakes_on = turns + 1;
        }
        sleeps
    }

    /// Ends a creature's status, and says whether it had one.
    pub(super) fn cure(&mut self, slot: Slot) -> bool {
        let id = self.state.status(slot);
        match id.status() {
            _ if self.state.hp(slot) == 0 => false,
            Some(status) => {
                self.state.member_mut(slot).set_status(ConditionId::NONE);
                self.note(slot, |who| Event::Recovered { who, status });
                true
            }
            None => FULL && id.is_some() && self.end_condition(slot, id),
        }
    }

    pub(super) fn cure_team(&mut self, slot: Slot) -> bool {
        let mut worked = self.cure(slot);
        for index in 0..self.state[slot.side()].size.into() {
            let member = &mut self.state[slot.side()].members[index];
            let id = member.status;
            if id.is_some() && member.hp > 0 {
                member.set_status(ConditionId::NONE);
                worked = true;
                let (who, matchup) = (Who::new(slot.side(), index), self.matchup);
                self.note(slot, |_| match id.status() {
                    Some(status) => Event::Recovered { who, status },
                    None => Event::ConditionEnded {
                        who,
                        name: matchup.text(Origin::Condition(id)).unwrap_or_default(),
                        scope: crate::Scope::Status,
                    },
                });
            }
        }
        worked
    }

    pub(super) fn end_confusion(&mut self, slot: Slot) -> bool {
        let volatile = &mut self.state[slot].volatile;
        let was_confused = std::mem::take(&mut volatile.confusion) > 0;
        volatile.confusion_delay = 0;
        if was_confused {
            self.note(slot, |who| Event::Unconfused { who });
        }
        was_confused
    }

    /// Counts an attempt to move in its sleep, and says whether it wakes.
    pub(super) fn wakes(&mut self, slot: Slot) -> bool {
        let pace = 1 + u8::from(self.scene().has_trait(slot, Trait::WakesEarly));
        let member = self.state.member_mut(slot);
        let before = member.status_turns;
        member.status_turns += pace;
        let (now, fixed) = (member.status_turns, member.wakes_on);
        let wakes = if fixed > 0 {
            now >= fixed
        } else {
            self.ends_within(before.max(1), now, LONGEST_SLEEP)
        };
        wakes && self.cure(slot)
    }

    /// Counts an attempt to move in its confusion, and says whether it hits itself instead.
    pub(super) fn hits_itself(&mut self, slot: Slot) -> bool {
        let volatile = self.state[slot].volatile;
        let survived = (volatile.confusion - 1).max(1 + volatile.confusion_delay);
        if self.ends_within(survived, volatile.confusion, LONGEST_CONFUSION) {
            self.end_confusion(slot);
            return false;
        }
        self.state[slot].volatile.confusion += 1;
        if !self.luck.odds(33, 100) {
            return false;
        }
        // The hit is no use of the chosen move, so no rule may take it for one.
        let chosen = self.using;
        self.set_using(Use { user: slot, target: slot, ..Use::NONE });
        if self.gate(Hook::Absorb, slot).is_none() {
            let roll = self.damage_roll();
            let damage = self.survived(slot, self.scene().self_hit(slot, roll));
            self.hurt(slot, damage, Cause::Confusion, Origin::Nothing);
        }
        self.set_using(chosen);
        true
    }

    /// Whether something that ends on an attempt drawn evenly from those after `survived` up to
    /// `last` has ended by the attempt `now`.
    fn ends_within(&mut self, survived: u8, now: u8, last: u8) -> bool {
        now >= last
            || (now > survived && self.luck.odds((now - survived).into(), (last - survived).into()))
    }

    pub(super) fn protect(&mut self, slot: Slot) -> bool {
        let works = self.brace(slot);
        if works {
            self.state[slot].volatile.protected = true;
            self.note(slot, |who| Event::Protecting { who });
        }
        works
    }

    /// Rolls the odds that protecting moves share. They fail for the last to act.
    pub(super) fn brace(&mut self, slot: Slot) -> bool {
        let running = self.state[slot].volatile.protects_running;
        slot.others().any(|other| self.state[other].action != Action::NONE)
            && self.luck.odds(1, 3_u32.pow(running.into()))
            && self.count_as_protecting(slot)
    }

    pub(super) fn count_as_protecting(&mut self, slot: Slot) -> bool {
        let volatile = &mut self.state[slot].volatile;
        volatile.braced = true;
        volatile.protects_running = (volatile.protects_running + 1).min(MOST_PROTECT_PENALTIES);
        true
    }
}
