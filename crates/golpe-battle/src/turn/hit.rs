//! A move's hits, and what follows the last.

use golpe_odds::Chance;

use super::Turn;
use crate::damage::{Blow, ROLLS, Stance};
use crate::effect::{Deed, Effect, Recoil, Sacrifice};
use crate::event::Log;
use crate::state::{Lock, Step};
use crate::team::Attack;
use crate::{Cause, Event, Side, Status};

/// A percentage of an amount, with a half rounded up.
#[inline(always)]
fn share(amount: u16, percent: u8) -> u32 {
    (u32::from(amount) * u32::from(percent) + 50) / 100
}

impl<C: Chance, L: Log> Turn<'_, '_, C, L> {
    #[inline(always)]
    pub(super) fn hit(&mut self, side: Side, left: u8, dealt_before: u16) -> Step {
        let attack = self.creature(side).attack(self.state[side].action);
        let (foe, effect) = (side.foe(), &attack.effect);
        let (critical, roll) = if self.blow(side, attack).is_rolled() {
            (self.luck.odds(1, effect.crit_odds()), self.damage_roll())
        } else {
            (false, *ROLLS.end())
        };
        let [user, target] =
            [side, foe].map(|it| Stance::of(self.actives[it as usize], &self.state[it]));
        let blow = Blow { rules: self.field.rules, attack, user, target };
        let (damage, had) = (blow.damage(critical, roll), u32::from(blow.target.hp));
        self.log.note(|| {
            let (who, amount) = (self.state.who(foe), damage.min(had));
            Event::Hit { who, amount, hp: had - amount, reckoning: blow.reckoning(critical, roll) }
        });
        let dealt = self.lose_hp(foe, damage);
        if effect.drain > 0 {
            self.heal(side, share(dealt, effect.drain));
        }
        self.apply_riders(side, effect);
        if effect.thaws_target {
            self.recover(foe, Status::Freeze);
        }
        let dealt = dealt_before + dealt;
        if left > 1 && self.state[foe].active_hp() > 0 {
            // Only recoil needs the sum, and without it positions that differ in nothing else merge.
            let is_needed = matches!(effect.recoil, Some(Recoil::OfDamage(_)));
            Step::Hit { side, left: left - 1, dealt: if is_needed { dealt } else { 0 } }
        } else {
            self.finish_move(side, attack, Some(dealt))
        }
    }

    #[inline(always)]
    pub(super) fn damage_roll(&mut self) -> u32 {
        ROLLS.start() + self.luck.one_of(ROLLS.end() - ROLLS.start() + 1)
    }

    /// Rolls each rider that could do something, and says whether any did.
    #[inline(always)]
    pub(super) fn apply_riders(&mut self, side: Side, effect: &Effect) -> bool {
        let mut worked = false;
        for rider in &effect.riders {
            if self.is_open_to(side, rider.deed) && self.luck.odds(rider.percent.into(), 100) {
                worked |= self.apply_deed(side, rider.deed);
            }
        }
        worked
    }

    #[inline(always)]
    fn is_open_to(&self, side: Side, deed: Deed) -> bool {
        let (foe, target) = (side.foe(), &self.state[side.foe()]);
        match deed {
            Deed::UserStages(_) | Deed::Heal { .. } => true,
            _ if target.active_hp() == 0 => false,
            Deed::Inflict(status) => {
                target.active_status().is_none()
                    && !self.creature(foe).is_immune(status.prevented_by())
            }
            Deed::Confuse => target.volatile.confusion == 0,
            Deed::Flinch => self.has_yet_to_act(foe),
            Deed::TargetStages(_) => true,
        }
    }

    #[inline(always)]
    fn apply_deed(&mut self, side: Side, deed: Deed) -> bool {
        let (foe, target) = (side.foe(), &mut self.state[side.foe()]);
        match deed {
            Deed::Inflict(status) => {
                target.status[target.active()] = Some(status);
                self.note(foe, |who| Event::Afflicted { who, status });
            }
            Deed::Confuse => {
                target.volatile.confusion = 1;
                self.note(foe, |who| Event::Confused { who });
            }
            Deed::Flinch => target.volatile.flinched = true,
            Deed::TargetStages(by) => return self.change_stages(foe, by),
            Deed::UserStages(by) => return self.change_stages(side, by),
            Deed::Heal { percent, rounds_down } => {
                let max_hp = self.creature(side).max_hp;
                let floor = u32::from(max_hp) * u32::from(percent) / 100;
                return self.heal(side, if rounds_down { floor } else { share(max_hp, percent) });
            }
        }
        true
    }

    /// Ends a move that `dealt` so much, or that did not work at all.
    #[inline(always)]
    pub(super) fn finish_move(&mut self, side: Side, attack: &Attack, dealt: Option<u16>) -> Step {
        let (effect, worked) = (&attack.effect, dealt.is_some());
        if let Some(dealt) = dealt {
            self.pay_for_move(side, effect, dealt);
        }
        let sacrificed = effect.user_faints.is_some_and(|when| worked || when == Sacrifice::Always);
        if sacrificed {
            self.hurt(side, u32::MAX, Cause::Sacrifice);
        }
        // A user that gives itself up counts as falling before its target; one in recoil, after.
        if let Some(over) = self.settle(if sacrificed { side.foe() } else { side }) {
            return over;
        }
        let own = &self.state[side];
        if effect.switches_out && worked && own.active_hp() > 0 && own.bench() != 0 {
            self.after_action(side);
            return Step::Pivot(side);
        }
        self.after_action(side)
    }

    #[inline(always)]
    fn pay_for_move(&mut self, side: Side, effect: &Effect, dealt: u16) {
        if effect.recharge {
            self.state[side].volatile.lock = Some(Lock::Recharge);
        }
        if let Some(by) = effect.afterwards {
            self.change_stages(side, by);
        }
        let recoil = match effect.recoil {
            None => return,
            Some(Recoil::OfDamage(percent)) => share(dealt, percent),
            Some(Recoil::OfMaxHp(percent)) => share(self.creature(side).max_hp, percent),
        };
        self.hurt(side, recoil.max(1), Cause::Recoil);
    }
}
