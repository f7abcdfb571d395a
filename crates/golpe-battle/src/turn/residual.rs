//! The end of a turn.

use golpe_odds::Chance;
use smallvec::SmallVec;

use super::Turn;
use super::ordering::Ordered;
use crate::event::Log;
use crate::rulebook::{ConditionId, Hook, Origin};
use crate::scene::{Heeded, Occasion};
use crate::state::{Agenda, Fall, Phase, Slot, Step};
use crate::{Outcome, Scope};

const MOST_TOXIC_TURNS: u8 = 15;
/// Rules up to this order are the weather's: all happen before anyone is buried.
const WEATHER_ORDER: i8 = 1;
const POISON_ORDER: i8 = 9;
const BURN_ORDER: i8 = 10;

type Tasks<'a> = SmallVec<[Task<'a>; 8]>;

#[derive(Clone, Copy)]
struct Task<'a> {
    order: i8,
    slot: Slot,
    work: Work<'a>,
}

#[derive(Clone, Copy)]
enum Work<'a> {
    CountDown(ConditionId, Scope),
    Status(ConditionId),
    Rule(Heeded<'a>),
}

impl Task<'_> {
    /// Whether nobody is buried between this task and the next.
    fn runs_into(&self, next: &Self) -> bool {
        let counts_down = |task: &Self| matches!(task.work, Work::CountDown(..));
        next.order <= WEATHER_ORDER
            || (self.order == next.order && counts_down(self) && counts_down(next))
    }
}

impl Ordered for Task<'_> {
    fn order(&self) -> i8 {
        self.order
    }

    /// A countdown of a side or of the field has none.
    fn holder(&self) -> Option<Slot> {
        let is_shared = matches!(self.work, Work::CountDown(_, Scope::Side | Scope::Field));
        (!is_shared).then_some(self.slot)
    }
}

#[inline(always)]
fn status_order(status: ConditionId) -> Option<i8> {
    let is_burn = status == ConditionId::BURN;
    let hurts = is_burn | (status == ConditionId::POISON) | (status == ConditionId::TOXIC);
    hurts.then_some(if is_burn { BURN_ORDER } else { POISON_ORDER })
}

impl<'a, C: Chance, L: Log, const FULL: bool> Turn<'_, 'a, C, L, FULL> {
    #[inline(always)]
    pub(super) fn residual(&mut self) -> Step {
        self.state.agenda.phase = Phase::Ending;
        let hp_before = Slot::ALL.map(|slot| self.hp_to_check_later(slot));
        let suffers = |slot: Slot| status_order(self.state.status(slot)).is_some();
        let has_work = Slot::ALL.into_iter().fold(false, |any, slot| any | suffers(slot))
            | self.anyone_heeds(Hook::Residual)
            | self.anyone_heeds(Hook::CountDown);
        if has_work && let Some(over) = self.do_tasks() {
            return over;
        }
        if FULL {
            self.lull();
            self.call_for_replacements();
            self.watch();
            Slot::ALL.into_iter().for_each(|slot| self.check_half(slot, hp_before[slot.index()]));
        }
        for active in &mut self.state.actives {
            let volatile = &mut active.volatile;
            volatile.protects_running *= u8::from(volatile.braced);
            volatile.flinched = false;
            volatile.protected = false;
            volatile.braced = false;
        }
        if self.state.is_drawn(self.matchup.rules) { self.end(Outcome::Draw) } else { Step::Settle }
    }

    #[inline(never)]
    fn do_tasks(&mut self) -> Option<Step> {
        let mut tasks = Tasks::new();
        Slot::ALL.into_iter().for_each(|slot| self.list_tasks(slot, &mut tasks));
        let tasks = tasks.as_mut_slice();
        self.sort_by_order_and_speed(tasks);
        for (index, task) in tasks.iter().enumerate() {
            self.do_task(task);
            if tasks.get(index + 1).is_some_and(|next| task.runs_into(next)) {
                continue;
            }
            if task.order <= WEATHER_ORDER {
                self.watch();
            }
            if let Some(over) = self.settle() {
                return Some(over);
            }
        }
        None
    }

    #[inline(always)]
    fn list_tasks(&self, slot: Slot, tasks: &mut Tasks<'a>) {
        let (status, heeded) = (self.state.status(slot), &self.state[slot].derived.heeded);
        if let Some(order) = status_order(status) {
            tasks.push(Task { order, slot, work: Work::Status(status) });
        }
        if FULL && heeded.has(Hook::CountDown) {
            self.list_countdowns(slot, tasks);
        }
        if FULL && heeded.has(Hook::Residual) {
            self.scene().each_rule(Hook::Residual, &Occasion::of(slot), |heeded| {
                tasks.push(Task { order: heeded.rule.order, slot, work: Work::Rule(heeded) });
            });
        }
    }

    /// The field's conditions cover every slot, and count down once.
    #[inline(never)]
    fn list_countdowns(&self, slot: Slot, tasks: &mut Tasks<'a>) {
        self.state.covering(slot).filter(|held| held.turns > 0).for_each(|held| {
            let data = &self.book().conditions[held.id.index()];
            if data.scope != Scope::Field || slot == Slot::ALL[0] {
                let work = Work::CountDown(held.id, data.scope);
                tasks.push(Task { order: data.countdown_order, slot, work });
            }
        });
    }

    #[inline(always)]
    fn do_task(&mut self, &Task { slot, ref work, .. }: &Task<'a>) {
        match *work {
            Work::Status(status) if self.state.status(slot) == status => self.suffer_status(slot),
            Work::CountDown(id, _) if FULL => self.count_down(slot, id),
            Work::Rule(ref heeded) if FULL && self.state[slot].fall != Fall::Fallen => {
                self.try_rule(heeded, &Occasion::of(slot));
            }
            _ => {}
        }
    }

    fn suffer_status(&mut self, slot: Slot) {
        let (status, max_hp) = (self.state.status(slot), u32::from(self.state.member(slot).max_hp));
        let part = |parts: u32| (max_hp / parts).max(1);
        let amount = match status {
            ConditionId::BURN => part(16),
            ConditionId::POISON => part(8),
            _ => {
                let turns = &mut self.state[slot].volatile.toxic_turns;
                *turns = (*turns + 1).min(MOST_TOXIC_TURNS);
                part(16) * u32::from(*turns)
            }
        };
        self.harm(slot, amount, slot, Origin::Condition(status));
    }

    /// A duration that is drawn evenly from a range ends with the matching conditional odds.
    pub(super) fn count_down(&mut self, slot: Slot, id: ConditionId) {
        let Some(held) = self.held_mut(slot, id).filter(|held| held.turns > 0) else { return };
        held.turns -= 1;
        let (left, slack) = (held.turns, held.slack);
        if left <= slack && self.luck.odds(1, u32::from(left) + 1) {
            self.end_condition(slot, id);
        }
    }

    /// Forgets what mattered only this turn, and offers the next one's choices.
    #[inline(always)]
    pub(super) fn close_turn(&mut self) -> Step {
        self.state.agenda = Agenda::default();
        if FULL {
            let is_opening = self.state.turn == 0;
            for active in &mut self.state.actives {
                let past = std::mem::take(&mut active.history.this_turn);
                active.history.last_result = past.result;
                // What the leads do to each other's stages as they enter counts for the first turn.
                if is_opening {
                    std::hint::cold_path();
                    active.history.this_turn.stats_rose = past.stats_rose;
                    active.history.this_turn.stats_fell = past.stats_fell;
                }
            }
            for side in &mut self.state.sides {
                side.fainted_last_turn = std::mem::take(&mut side.fainted_this_turn);
            }
        }
        for slot in Slot::ALL {
            self.state[slot].choices = self.scene().choices(slot);
        }
        Step::Choose
    }
}
