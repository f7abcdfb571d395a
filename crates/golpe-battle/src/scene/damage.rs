//! The damage formulas of every rule set.

use std::ops::RangeInclusive;

use super::numbers::scaled;
use super::{AsTarget, AsUser, Context, Occasion, Scene};
use crate::effect::Factor;
use crate::effect::vocabulary::{MoveTrait, Sum, Trait};
use crate::rulebook::{Body, ConditionId, Damage, Hits, Hook};
use crate::state::{Mark, Slot};
use crate::stats::{MAX_STAGE, staged};
use crate::{Category, Influence, Reckoning, Stage, Stat};

/// The damage rolls of standard rules, in percent.
pub(crate) const ROLLS: RangeInclusive<u32> = 85..=100;

/// One hit in so many is critical, for each step above the ordinary chance.
const CRIT_ODDS: &[u32; 4] = &[24, 8, 2, 1];
const CONFUSION_POWER: u32 = 40;
/// Power and stats count for at most this, which keeps [`base_damage`] within `u32`.
const MOST: u32 = 9999;
/// Tera raises the power of a weak move of its type to this.
const TERA_POWER: u32 = 60;
const STAB_PERCENT: u32 = 150;
const TERA_STAB_PERCENT: u32 = 200;
/// What a Tera that keeps old types gives, once, to a move of any other type.
const TERA_BOOST_PERCENT: u32 = 120;
const SECOND_HIT: Factor = Factor(1024);

pub(crate) fn stab_multiplier(stab: bool) -> f64 {
    if stab { f64::from(STAB_PERCENT) / 100.0 } else { 1.0 }
}

#[inline(always)]
fn base_damage(level: u8, power: u32, attack: u32, defense: u32) -> u32 {
    (2 * u32::from(level) / 5 + 2) * power * attack / defense / 50 + 2
}

#[inline(always)]
fn times(amount: u32, factor: Factor) -> u32 {
    scaled(amount.into(), factor) as u32
}

impl<const FULL: bool> Scene<'_, '_, FULL> {
    /// Whether the damage depends on a roll and on a critical hit.
    #[inline(always)]
    pub(crate) fn is_rolled(&self) -> bool {
        !self.is_classic() && matches!(self.data.damage, Damage::Power)
    }

    /// The chance of a critical hit, as so many in so many.
    #[inline(always)]
    pub(crate) fn crit_odds(&self) -> (u32, u32) {
        let steps = self.modified(Hook::Crit, AsUser, self.data.crit_steps.into());
        if self.target_has(Trait::BlocksCrits) {
            (0, 1)
        } else if self.matchup.is_always_critical {
            (1, 1)
        } else {
            (1, CRIT_ODDS[steps.min(3) as usize])
        }
    }

    /// One hit's damage to a target that is not immune, by a move that has been aimed.
    #[inline(always)]
    pub(crate) fn damage(&self, roll: u32) -> u32 {
        self.scale(self.base(), roll)
    }

    /// The damage of hitting itself in confusion.
    pub(crate) fn self_hit(&self, slot: Slot, roll: u32) -> u32 {
        let [attack, defense] =
            [Stat::Attack, Stat::Defense].map(|stat| self.staged_stat(slot, stat));
        let base = base_damage(self.state[slot].body.level, CONFUSION_POWER, attack, defense);
        (base * roll / 100).max(1)
    }

    #[inline(always)]
    fn base(&self) -> u32 {
        let (user, target) = (self.using.user, self.using.target);
        let level = self.state[user].body.level;
        if self.is_rolled() {
            return base_damage(level, self.power(), self.attack(), self.defense());
        }
        match &self.data.damage {
            Damage::Power => self.using.power.into(),
            Damage::Fixed(hp) => (*hp).into(),
            Damage::Level => level.into(),
            Damage::Share(percent) => {
                (u32::from(self.exact_hp(target)) * u32::from(*percent) / 100).max(1)
            }
            Damage::Formula(sum) => self.detached().by_formula(sum),
        }
    }

    #[inline(never)]
    fn by_formula(&self, sum: &Sum) -> u32 {
        let occasion = self.as_user();
        let context = Context { holder: occasion.subject, origin: occasion.cause, occasion };
        self.sum(sum, &context).clamp(1, u16::MAX.into()) as u32
    }

    #[inline(always)]
    pub(crate) fn base_power(&self) -> u32 {
        self.modified(Hook::BasePower, AsUser, self.using.power.into()).max(1)
    }

    #[inline(always)]
    pub(crate) fn power(&self) -> u32 {
        if !FULL {
            return self.using.power.into();
        }
        let power = self.modified(Hook::Power, AsUser, self.base_power()).clamp(1, MOST);
        let has_tera = self.state.member(self.using.user).is_terastallized;
        if (power < TERA_POWER) & has_tera && self.detached().has_tera_floor() {
            TERA_POWER
        } else {
            power
        }
    }

    #[cold]
    fn has_tera_floor(&self) -> bool {
        let (using, data) = (self.using, self.data);
        let is_of_tera_type = if self.keeps_old_types() {
            self.has_tera_boost()
        } else {
            self.state[using.user].derived.has_type(using.type_id)
        };
        is_of_tera_type
            && data.priority <= 0
            && data.hits == Hits::ONCE
            && data.power > 0
            && !using.traits.has(MoveTrait::NoTeraFloor)
    }

    /// The stat that powers the move.
    #[inline(always)]
    pub(crate) fn attack_stat(&self) -> (Slot, Stat) {
        let is_special = self.using.category == Category::Special;
        let usual = if is_special { Stat::SpAttack } else { Stat::Attack };
        let whose = if self.data.uses_target_attack { self.using.target } else { self.using.user };
        (whose, self.data.attack_stat.unwrap_or(usual))
    }

    #[inline(always)]
    pub(crate) fn defense_stat(&self) -> Stat {
        let is_special = self.using.category == Category::Special;
        self.data.defense_stat.unwrap_or(if is_special { Stat::SpDefense } else { Stat::Defense })
    }

    #[inline(always)]
    fn attack_hook(&self) -> Hook {
        if self.using.category == Category::Special { Hook::SpAttack } else { Hook::Attack }
    }

    #[inline(always)]
    fn defense_hook(&self) -> Hook {
        if self.defense_stat() == Stat::SpDefense { Hook::SpDefense } else { Hook::Defense }
    }

    /// A critical hit ignores the stages that would weaken it.
    #[inline(always)]
    fn attack(&self) -> u32 {
        let (whose, stat) = self.attack_stat();
        let stat = self.place_of(whose, stat);
        let least = if self.using.marks.has(Mark::Critical) { 0 } else { -MAX_STAGE };
        let is_ignored = self.target_has(Trait::Unaware);
        let stage =
            if is_ignored { 0 } else { self.state[whose].volatile.stages.of(stat).max(least) };
        let attack = staged::<2>(self.raw_stat(whose, stat), stage);
        if FULL { self.modified(self.attack_hook(), AsUser, attack).min(MOST) } else { attack }
    }

    #[inline(always)]
    fn defense(&self) -> u32 {
        let (target, stat) = (self.using.target, self.defense_stat());
        let most = if self.using.marks.has(Mark::Critical) { 0 } else { MAX_STAGE };
        let is_ignored =
            self.using.traits.has(MoveTrait::IgnoresStages) | self.user_has(Trait::Unaware);
        let stage =
            if is_ignored { 0 } else { self.state[target].volatile.stages.of(stat).min(most) };
        let defense = staged::<2>(self.raw_stat(target, stat), stage);
        if FULL { self.modified(self.defense_hook(), AsTarget, defense).max(1) } else { defense }
    }

    #[inline(always)]
    fn scale(&self, base: u32, roll: u32) -> u32 {
        let using = self.using;
        let halves = |more: bool| 2 + u64::from(more);
        if !self.is_rolled() {
            let with_stab = u64::from(base) * halves(self.stab_percent() > 100);
            let classic =
                || u32::try_from(using.effectiveness.apply(with_stab) / 2).unwrap_or(u32::MAX);
            return if self.is_classic() { classic() } else { base };
        }
        let mut base = base;
        if FULL && using.marks.has(Mark::Doubled) && using.hits_made > 0 {
            std::hint::cold_path();
            base = times(base, SECOND_HIT);
        }
        let base = self.modified(Hook::WeatherDamage, AsUser, base);
        let rolled =
            u64::from(base) * halves(using.marks.has(Mark::Critical)) / 2 * u64::from(roll) / 100;
        let with_stab = (rolled * u64::from(self.stab_percent() * 4096 / 100) + 2047) >> 12;
        let typed = using.effectiveness.apply(with_stab.min(u32::MAX.into()))
            >> u8::from(self.is_weakened());
        let typed = u32::try_from(typed).unwrap_or(u32::MAX);
        self.modified(Hook::Damage, AsUser, typed).max(1)
    }

    /// The same-type attack bonus, in percent.
    #[inline(always)]
    pub(crate) fn stab_percent(&self) -> u32 {
        let (user, type_id) = (self.using.user, self.using.type_id);
        let is_own = self.state[user].derived.has_type(type_id);
        let mut percent = if is_own { STAB_PERCENT } else { 100 };
        if FULL && self.state.member(user).is_terastallized {
            let was_own = type_id.is_some() & self.state[user].body.types.contains(&type_id);
            if self.keeps_old_types() {
                return self.detached().boosted_stab_percent(was_own);
            }
            // Its old types and its Tera type each give the bonus, and the two add up.
            percent += u32::from(was_own) * (STAB_PERCENT - 100);
        }
        self.modified(Hook::Stab, AsUser, percent).min(MOST)
    }

    /// The bonus after a Tera that keeps old types.
    #[cold]
    fn boosted_stab_percent(&self, is_own: bool) -> u32 {
        match (self.has_tera_boost(), is_own) {
            (true, true) => TERA_STAB_PERCENT,
            (true, false) => TERA_BOOST_PERCENT,
            (false, true) => STAB_PERCENT,
            (false, false) => 100,
        }
    }

    /// Whether the user has used a Tera that keeps its old types.
    #[inline(always)]
    pub(crate) fn keeps_old_types(&self) -> bool {
        self.state[self.using.user].derived.has_kept_types
    }

    fn has_tera_boost(&self) -> bool {
        let using = self.using;
        let is_spent = self.state[using.user.side()].has_spent_tera_boost(using.type_id);
        using.type_id.is_some() && (!is_spent || using.marks.has(Mark::TeraBoosted))
    }

    #[inline(always)]
    fn is_weakened(&self) -> bool {
        (self.state.status(self.using.user) == ConditionId::BURN)
            & (self.using.category == Category::Physical)
            & !(FULL && self.using.traits.has(MoveTrait::IgnoresBurn))
    }

    pub(crate) fn reckoning(&self, roll: u32) -> Reckoning {
        let fixed = !matches!(self.data.damage, Damage::Power);
        let base = self.base();
        let influences = if fixed { Vec::new() } else { self.influences() };
        let factor_at = |stage| {
            let at_stage = influences.iter().filter(|influence| influence.stage == stage);
            at_stage.map(|influence| influence.factor).product()
        };
        Reckoning {
            withheld: false,
            base,
            fixed,
            weather: factor_at(Stage::Weather),
            critical: self.using.marks.has(Mark::Critical),
            roll,
            stab: if fixed { 1.0 } else { f64::from(self.stab_percent()) / 100.0 },
            effectiveness: if fixed { 1.0 } else { self.using.effectiveness.value() },
            burned: self.is_weakened() && !fixed,
            other: factor_at(Stage::Final),
            damage: self.scale(base, roll),
        }
    }

    /// Each row that changes this hit's damage, and by how much.
    pub(crate) fn influences(&self) -> Vec<Influence> {
        if !FULL || !self.is_rolled() {
            return Vec::new();
        }
        let with = |occasion: Occasion, amount: u32| Occasion { amount: amount as i32, ..occasion };
        let (user, target) = (self.as_user(), self.as_target());
        let stages = [
            (Stage::Power, Hook::Power, with(user, self.base_power())),
            (Stage::Attack, self.attack_hook(), user),
            (Stage::Defense, self.defense_hook(), target),
            (Stage::Weather, Hook::WeatherDamage, user),
            (Stage::Final, Hook::Damage, user),
        ];
        let mut influences = Vec::new();
        for (stage, hook, occasion) in stages {
            for heeded in self.applying(hook, &occasion) {
                if let Body::Chain(factor) | Body::Scale(factor) = heeded.rule.body
                    && let Some(source) = self.matchup.source(heeded.origin)
                {
                    let factor = f64::from(factor.0) / f64::from(Factor::ONE.0);
                    influences.push(Influence { source, stage, factor });
                }
            }
        }
        influences
    }
}
