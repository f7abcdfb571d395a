//! Fainting, and the end of the battle.
//!
//! A creature with no HP *falls* at once, but keeps its rules until the hit or the effect that
//! felled it is over. Then it is *buried*.

use golpe_odds::Chance;

use super::Turn;
use crate::action::Action;
use crate::effect::vocabulary::MoveTrait;
use crate::event::Log;
use crate::rulebook::{ConditionId, Hook, Memory, Origin};
use crate::scene::Occasion;
use crate::state::{Agenda, Fall, History, Leaving, Slot, Step, Volatile};
use crate::{Event, Outcome, Side};

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    pub(super) fn fall(&mut self, slot: Slot, to_foes_move: bool) {
        let member = self.state[slot].member();
        self.state[slot.side()].set_hp(member, 0);
        if let Some(gauge) = self.gauge().filter(|_| self.state[slot.side()].standing == 0) {
            gauge.note_defeat(slot.side());
        }
        let active = &mut self.state[slot];
        active.fall = Fall::Falling { to_foes_move };
        active.action = Action::NONE;
        active.leaving = Leaving::No;

        // A user that gives itself up counts as falling before its target; one in recoil, after.
        let gives_itself_up = slot == self.using.user
            && (self.data.faints_user() || self.using.traits.has(MoveTrait::FallsFirst));
        if !(gives_itself_up && self.state.agenda.fell_last.is_some()) {
            self.state.agenda.fell_last = Some(slot);
        }
        self.note(slot, |who| Event::Fainted { who });
    }

    /// Buries whoever has fallen, and ends the battle if a side has nobody left. If neither has,
    /// the side of the one that fell last wins.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> Option<Step> {
        self.state.agenda.fell_last?;
        self.bury_the_fallen();
        let last = self.state.agenda.fell_last.take()?.side();
        let winner =
            [last, last.foe()].into_iter().find(|side| self.state[side.foe()].standing == 0)?;
        Some(self.end(Outcome::Win(winner)))
    }

    pub(super) fn is_decided(&self) -> bool {
        Side::BOTH.into_iter().any(|side| self.state[side].standing == 0)
    }

    pub(super) fn end(&mut self, outcome: Outcome) -> Step {
        for slot in Slot::ALL {
            self.state[slot].action = Action::NONE;
            self.state[slot].leaving = Leaving::No;
        }
        self.state.agenda = Agenda::default();
        self.log.note(|| Event::Ended { outcome });
        Step::Over(outcome)
    }

    #[inline(always)]
    pub(super) fn bury_the_fallen(&mut self) {
        if let Some(last) = self.state.agenda.fell_last {
            self.bury_all(last);
        }
    }

    #[inline(never)]
    fn bury_all(&mut self, last: Slot) {
        // Burying one can fell another, but nobody is buried twice.
        last.others().chain([last]).chain(last.others()).for_each(|slot| {
            if let Fall::Falling { to_foes_move } = self.state[slot].fall {
                self.bury(slot, to_foes_move);
            }
        });
    }

    fn bury(&mut self, slot: Slot, to_foes_move: bool) {
        let cause = if to_foes_move { Origin::Move(self.using.id) } else { Origin::Nothing };
        let source = if to_foes_move { slot.opposite() } else { slot };
        if FULL {
            self.fire(Hook::Faint, Occasion::between(slot, source).caused_by(cause));
            self.end_ability(slot);
            self.release_others(slot);
        }
        self.state.member_mut(slot).set_status(ConditionId::NONE);
        self.state[slot].volatile = Volatile::default();
        self.state[slot].fall = Fall::Fallen;
        if FULL {
            self.forget_fallen(slot);
            if to_foes_move {
                self.fire(Hook::Knockout, Occasion::between(source, slot).caused_by(cause));
            }
        }
    }

    fn forget_fallen(&mut self, slot: Slot) {
        let creature = self.matchup.creature(self.state, slot);
        let member = self.state.member_mut(slot);
        if std::mem::take(&mut member.is_terastallized) && member.form != creature.fresh.form {
            member.form = creature.fresh.form;
            member.ability = creature.fresh.ability;
            member.max_hp = creature.fresh.max_hp;
        }
        let active = &mut self.state[slot];
        active.body = creature.body;
        active.history = History::default();
        active.conditions.clear();
        self.state.agenda.extra.take_if(|extra| extra.user == slot);
        if self.remembers(Memory::FAINTS) {
            let side = &mut self.state[slot.side()];
            side.faints = (side.faints + 1).min(100);
            side.fainted_this_turn = true;
        }
        self.refresh(slot);
    }
}
