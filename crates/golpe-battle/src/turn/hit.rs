//! A move's hits.

use golpe_odds::Chance;

use super::Turn;
use super::hp::share;
use crate::effect::vocabulary::{MoveTrait, Trait};
use crate::event::Log;
use crate::rulebook::{ConditionId, Hook, Memory, Origin, Recoil, Rider};
use crate::scene::{AsTarget, AsUser, Context, Occasion, ROLLS};
use crate::state::{Leaving, Mark, MoveResult, Slot, Step, Use};
use crate::{Event, pack::Multiplier};

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    #[inline(always)]
    pub(super) fn hit(&mut self) -> Step {
        if self.strike() { Step::Hit } else { Step::Succeed }
    }

    /// Makes an attack's next hit, and says whether another follows.
    #[inline(always)]
    pub(super) fn strike(&mut self) -> bool {
        let Use { user, target, .. } = self.using;
        let user_hp = self.hp_to_check_later(user);
        if FULL {
            if self.using.hits_made > 0 && !self.aims_again() {
                return false;
            }
            self.using.marks.set(Mark::HitsDecoy, false);
            self.fire(Hook::BeforeHit, AsUser);
        }
        if self.scene().hits_decoy() {
            self.using.marks.add(Mark::HitsDecoy);
            self.hit_decoy();
        } else {
            self.hit_creature();
        }
        if FULL {
            if self.scene().heeds(Hook::AfterHit, AsUser) && self.state.hp(user) > 0 {
                self.run_row(Origin::Move(self.using.id), Hook::AfterHit, self.scene().as_user());
            }
            self.check_half(user, user_hp);
            self.using.hits_made += 1;
        }
        self.using.hits_left -= 1;
        self.using.marks.set(Mark::Critical, false);
        self.watch();
        self.using.hits_left > 0 && self.state.hp(target) > 0 && (!FULL || self.can_go_on_hitting())
    }

    #[inline(never)]
    fn aims_again(&mut self) -> bool {
        self.using.effectiveness = self.scene().effectiveness();
        let traits = self.using.traits;
        let rolls = traits.has(MoveTrait::ChecksEachHit) && !traits.has(MoveTrait::ChecksOnce);
        !self.using.effectiveness.is_immune()
            && (!rolls || self.luck.odds(self.scene().accuracy(), 100))
    }

    fn can_go_on_hitting(&self) -> bool {
        let Use { user, marks, traits, .. } = self.using;
        let may_sleep = marks.has(Mark::Called) || traits.has(MoveTrait::UsableAsleep);
        self.state.hp(user) > 0 && (may_sleep || self.state.status(user) != ConditionId::SLEEP)
    }

    #[inline(always)]
    fn hit_creature(&mut self) {
        let Use { user, target, .. } = self.using;
        let dealt = if self.gate(Hook::Absorb, AsTarget).is_some() {
            self.using.effectiveness = Multiplier::NEUTRAL;
            0
        } else {
            self.deal_damage()
        };
        let is_read = || {
            self.data.drain > 0
                || self.remembers(Memory::LAST_HIT)
                || self.matchup.reads_damage_dealt(self.data)
        };
        if L::IS_GAUGED && is_read() {
            self.read_loss(target);
        }
        // Under the core rules only recoil needs the sum, and without it more positions merge.
        if FULL || matches!(self.data.recoil, Some(Recoil::OfDamage(_))) {
            self.using.dealt = self.using.dealt.saturating_add(dealt);
        }
        if self.data.drain > 0 && (!FULL || dealt > 0) {
            self.heal(user, share(dealt, self.data.drain).max(FULL.into()), target, Origin::Drain);
        }
        if FULL {
            self.remember_hit(target, dealt);
        }
        self.fire(Hook::Impact, AsTarget);
        self.apply_attack_riders();
        if self.state.status(target) == ConditionId::FREEZE && self.thaws_target() {
            self.cure(target);
        }
        self.fire(Hook::Hit, AsTarget);
    }

    fn thaws_target(&self) -> bool {
        self.book().types[self.using.type_id.index()].thaws
            || (self.using.traits.has(MoveTrait::ThawsTarget) && !self.using.marks.has(Mark::Sheer))
    }

    #[inline(always)]
    fn remember_hit(&mut self, target: Slot, dealt: u16) {
        if self.remembers(Memory::LAST_HIT) {
            self.state[target].history.this_turn.last_hit = Some((self.using.category, dealt));
        }
        if self.remembers(Memory::HITS_TAKEN) {
            let hits = &mut self.state.member_mut(target).hits_taken;
            *hits = hits.saturating_add(1);
        }
    }

    /// Rolls the hit's damage, takes it from the target, and gives the HP that it took.
    #[inline(always)]
    fn deal_damage(&mut self) -> u16 {
        let target = self.using.target;
        let roll = self.roll_hit();
        let reckoning =
            L::IS_KEPT.then(|| (self.scene().reckoning(roll), self.scene().influences()));
        let damage = self.spend_on_hit(self.scene().damage(roll));
        let damage = self.survived(target, damage);
        if let Some((reckoning, influences)) = reckoning {
            let had = u32::from(self.state.hp(target));
            let amount = damage.min(had);
            self.note(target, |who| Event::Hit {
                who,
                amount,
                hp: had - amount,
                reckoning,
                influences,
            });
        }
        self.lose_hp(target, damage, true)
    }

    /// Rolls for a critical hit, and gives the damage roll.
    #[inline(always)]
    fn roll_hit(&mut self) -> u32 {
        if !self.scene().is_rolled() {
            return *ROLLS.end();
        }
        let (wins, out_of) = self.scene().crit_odds();
        let is_critical = out_of <= wins || (wins > 0 && self.luck.draw_odds(wins, out_of));
        self.using.marks.set(Mark::Critical, is_critical);
        self.damage_roll()
    }

    #[inline(always)]
    pub(super) fn damage_roll(&mut self) -> u32 {
        ROLLS.start() + self.luck.one_of(ROLLS.end() - ROLLS.start() + 1)
    }

    /// Spends whatever changed this damage only once, and gives the damage back.
    #[inline(always)]
    fn spend_on_hit(&mut self, damage: u32) -> u32 {
        if FULL && self.scene().is_rolled() {
            if self.scene().keeps_old_types() {
                self.spend_tera_boost();
            }
            self.fire(Hook::DamageSequel, AsUser);
        }
        damage
    }

    #[cold]
    fn spend_tera_boost(&mut self) {
        let Use { user, type_id, .. } = self.using;
        let is_spent = self.state[user.side()].has_spent_tera_boost(type_id);
        if type_id.is_some() && !is_spent && !self.scene().has_trait(user, Trait::KeepsTeraBoosts) {
            self.state[user.side()].spend_tera_boost(type_id);
            self.using.marks.add(Mark::TeraBoosted);
        }
    }

    /// A hit's damage, less the last HP if something lets the creature survive it.
    #[inline(always)]
    pub(super) fn survived(&mut self, slot: Slot, damage: u32) -> u32 {
        let spares = FULL && self.using.traits.has(MoveTrait::Spares);
        if !(spares || self.anyone_heeds(Hook::Survive)) {
            return damage;
        }
        if let Some(gauge) = self.gauge() {
            gauge.compare(self.state, slot, damage.into());
        }
        let hp = u32::from(self.state.hp(slot));
        let survives = damage >= hp
            && hp > 0
            && (spares
                || self.gate(Hook::Survive, Occasion::between(slot, self.using.user)).is_some());
        if !survives {
            return damage;
        }
        self.read_hp_exactly(slot);
        hp - 1
    }

    #[inline(never)]
    fn hit_decoy(&mut self) {
        let Use { user, target, .. } = self.using;
        let roll = self.roll_hit();
        let damage = self.spend_on_hit(self.scene().damage(roll));
        let Some(&decoy) = self.scene().condition_with(target, Trait::Decoy) else { return };
        let dealt = damage.min(decoy.notes.count.into()) as u16;
        self.note(target, |who| Event::DecoyHit { who, amount: dealt.into() });
        if dealt == decoy.notes.count {
            self.end_condition(target, decoy.id);
        } else if let Some(decoy) = self.held_mut(target, decoy.id) {
            decoy.notes.count -= dealt;
        }
        if let Some(Recoil::OfDamage(percent)) = self.data.recoil {
            self.recoil(share(dealt, percent));
        }
        if self.data.drain > 0 {
            let drained = (u32::from(dealt) * u32::from(self.data.drain)).div_ceil(100);
            self.heal(user, drained, target, Origin::Drain);
        }
        self.fire(Hook::DecoyHit, AsTarget);
        self.apply_attack_riders();
    }

    #[inline(always)]
    fn apply_attack_riders(&mut self) {
        if !self.data.riders.is_empty() {
            self.apply_riders();
        }
        if self.scene().heeds(Hook::Secondary, AsUser) {
            self.apply_added_secondaries();
        }
        if self.using.traits.has(MoveTrait::SwitchOut) {
            self.leave(self.using.user, Leaving::Pivoting);
        }
    }

    /// Plays each rider, and says whether any worked.
    #[inline(never)]
    fn apply_riders(&mut self) -> bool {
        let mut worked = false;
        for Rider { steps, is_secondary } in &self.data.riders {
            let occasion = self.scene().as_user();
            let context =
                &mut Context { holder: occasion.subject, origin: occasion.cause, occasion };
            if !(FULL && *is_secondary) {
                worked |= self.run_steps(steps, context);
            } else if !self.using.marks.has(Mark::Sheer) {
                self.run_secondary(steps, context);
            }
        }
        worked
    }

    fn apply_added_secondaries(&mut self) {
        let occasion = self.scene().as_user();
        for heeded in self.scene().applying(Hook::Secondary, &occasion) {
            if let Some(steps) = &heeded.rule.steps {
                self.as_rule(heeded.holder, heeded.origin, |turn| {
                    turn.run_secondary(steps, &mut heeded.context(occasion));
                });
            }
        }
    }

    pub(super) fn use_status_move(&mut self) -> Step {
        let (user, data) = (self.using.user, self.data);
        self.fire(Hook::BeforeHit, AsUser);
        if FULL && self.scene().hits_decoy() {
            self.note(user, |who| Event::Failed { who });
            return Step::Fail(MoveResult::Failed);
        }
        let traits = self.using.traits;
        let switches = traits.has(MoveTrait::SwitchOut);
        let worked = self.apply_riders()
            | (traits.has(MoveTrait::Protect) && self.protect(user))
            | (switches && data.riders.is_empty() && self.state.bench(user.side()) != 0)
            | data.faints_user()
            | data.afterwards.is_some()
            | traits.has(MoveTrait::NeverFails);
        if !worked {
            self.note(user, |who| Event::Failed { who });
            return Step::Fail(MoveResult::Failed);
        }
        if switches {
            self.leave(user, Leaving::Pivoting);
        }
        if self.using.aims_at_foe() {
            self.fire(Hook::Impact, AsTarget);
        }
        self.watch();
        Step::Succeed
    }
}
