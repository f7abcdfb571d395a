//! One side's action, up to its first hit.

use golpe_odds::Chance;

use super::Turn;
use crate::action::Action;
use crate::effect::Hits;
use crate::event::Log;
use crate::state::{ENDLESS_PP, Lock, Step};
use crate::team::Attack;
use crate::{Category, Cause, Event, Immunity, Obstacle, Side, Status};

/// The attempt to move by which a creature has surely woken. It never wakes on the first.
const LONGEST_SLEEP: u8 = 4;
/// The attempt to move by which confusion has surely ended. It never ends on the first.
const LONGEST_CONFUSION: u8 = 5;
/// The odds of protecting fall to a third with each success running, this many times at most.
const MOST_PROTECT_PENALTIES: u8 = 6;

impl<C: Chance, L: Log> Turn<'_, '_, C, L> {
    #[inline(always)]
    pub(super) fn act(&mut self, side: Side) -> Step {
        let action = self.state[side].action;
        if let Some(member) = action.incoming() {
            self.send_out(side, member);
            return self.after_action(side);
        }
        let lock = self.state[side].volatile.lock.take();
        if action == Action::PASS {
            self.note(side, |who| match lock {
                Some(_) => Event::Stopped { who, by: Obstacle::Recharge },
                None => Event::Passed { who },
            });
            return self.after_action(side);
        }
        let attack = self.creature(side).attack(action);
        if !self.gets_to_move(side, attack) {
            return self.settle(side).unwrap_or_else(|| self.after_action(side));
        }
        self.note(side, |who| match action.slot() {
            Some(slot) => Event::Used { who, slot },
            None => Event::Struggled { who },
        });
        if let (Some(slot), None) = (action.slot(), lock) {
            self.spend_pp(side, slot);
            if let Some(gains) = attack.effect.charge {
                self.note(side, |who| Event::Charging { who });
                self.change_stages(side, gains);
                self.state[side].volatile.lock = Some(Lock::Charged { slot: slot as u8 });
                return self.after_action(side);
            }
        }
        self.use_move(side, attack)
    }

    #[inline(always)]
    fn spend_pp(&mut self, side: Side, slot: usize) {
        let own = &mut self.state[side];
        let pp = own.pp[own.active()][slot];
        own.set_pp(own.active(), slot, pp - u16::from(pp != ENDLESS_PP));
    }

    #[inline(always)]
    fn use_move(&mut self, side: Side, attack: &Attack) -> Step {
        if !attack.is_on_user && !self.reaches_target(side, attack) {
            return self.finish_move(side, attack, None);
        }
        if attack.category == Category::Status {
            return self.use_status_move(side, attack);
        }
        let left = match attack.effect.hits {
            Hits::Exactly(hits) => hits,
            Hits::TwoToFive => Hits::TWO_TO_FIVE[self.luck.one_of(20) as usize],
        };
        Step::Hit { side, left, dealt: 0 }
    }

    #[inline(always)]
    fn use_status_move(&mut self, side: Side, attack: &Attack) -> Step {
        let effect = &attack.effect;
        let worked = self.apply_riders(side, effect)
            | (effect.protects && self.protect(side))
            | (effect.switches_out && effect.riders.is_empty() && self.state[side].bench() != 0)
            | effect.user_faints.is_some()
            | effect.afterwards.is_some();
        if !worked {
            self.note(side, |who| Event::Failed { who });
        }
        self.finish_move(side, attack, worked.then_some(0))
    }

    fn protect(&mut self, side: Side) -> bool {
        let running = self.state[side].volatile.protects_running;
        let works = self.has_yet_to_act(side.foe()) && self.luck.odds(1, 3_u32.pow(running.into()));
        if works {
            let volatile = &mut self.state[side].volatile;
            volatile.protected = true;
            volatile.protects_running = (running + 1).min(MOST_PROTECT_PENALTIES);
            self.note(side, |who| Event::Protecting { who });
        }
        works
    }

    #[inline(always)]
    fn reaches_target(&mut self, side: Side, attack: &Attack) -> bool {
        let (foe, effect) = (side.foe(), &attack.effect);
        let blow = self.blow(side, attack);
        let heeds_chart = (attack.category != Category::Status) | effect.respects_immunity;
        let is_immune = (heeds_chart & blow.effectiveness().is_immune())
            | (effect.powder & blow.target.creature.is_immune(Immunity::Powder));
        let accuracy = blow.accuracy();
        if blow.target.hp == 0 {
            self.note(side, |who| Event::Failed { who });
        } else if self.state[foe].volatile.protected && !effect.ignores_protect {
            self.note(foe, |who| Event::Protected { who });
        } else if is_immune {
            self.note(foe, |who| Event::Immune { who });
        } else if !self.luck.odds(accuracy, 100) {
            self.note(side, |who| Event::Missed { who });
        } else {
            self.state[foe].volatile.protected &= !effect.breaks_protect;
            return true;
        }
        false
    }

    /// The checks before a move, in order. The first that stops it skips the rest.
    #[inline(always)]
    fn gets_to_move(&mut self, side: Side, attack: &Attack) -> bool {
        let (status, volatile) = (self.state[side].active_status(), self.state[side].volatile);
        if status.is_none() & !volatile.flinched & (volatile.confusion == 0) {
            return true;
        }
        let frozen = status == Some(Status::Freeze);
        let by = if status == Some(Status::Sleep) && !self.wakes(side) {
            Obstacle::Sleep
        } else if frozen && !attack.effect.thaws_user && !self.luck.odds(1, 5) {
            Obstacle::Freeze
        } else {
            if !attack.effect.thaws_user {
                self.recover(side, Status::Freeze);
            }
            if volatile.flinched {
                Obstacle::Flinch
            } else if volatile.confusion > 0 && self.hits_itself(side) {
                return false;
            } else if status == Some(Status::Paralysis) && self.luck.odds(1, 4) {
                Obstacle::Paralysis
            } else {
                self.recover(side, Status::Freeze);
                return true;
            }
        };
        self.note(side, |who| Event::Stopped { who, by });
        false
    }

    fn wakes(&mut self, side: Side) -> bool {
        let own = &mut self.state[side];
        own.slept[own.active()] += 1;
        let attempt = own.slept[own.active()];
        let wakes = self.ends_on(attempt, LONGEST_SLEEP);
        if wakes {
            self.recover(side, Status::Sleep);
        }
        wakes
    }

    fn hits_itself(&mut self, side: Side) -> bool {
        if self.ends_on(self.state[side].volatile.confusion, LONGEST_CONFUSION) {
            self.state[side].volatile.confusion = 0;
            self.note(side, |who| Event::Unconfused { who });
            return false;
        }
        self.state[side].volatile.confusion += 1;
        let hits = self.luck.odds(33, 100);
        if hits {
            let roll = self.damage_roll();
            self.hurt(side, self.stance(side).self_hit(roll), Cause::Confusion);
        }
        hits
    }

    /// Whether something that ends on an attempt drawn evenly from 2 to `last` ends on this one,
    /// given that it has not ended before.
    fn ends_on(&mut self, attempt: u8, last: u8) -> bool {
        attempt > 1 && self.luck.odds(1, (last + 1).saturating_sub(attempt).into())
    }
}
