//! The damage formulas of both rule sets.

use std::ops::RangeInclusive;

use crate::effect::Damage;
use crate::pack::Multiplier;
use crate::state::{Field, State};
use crate::stats::{MAX_STAGE, Stages, staged};
use crate::team::Attack;
use crate::{Category, Creature, Reckoning, Rules, Side, Stat, Status};

/// The damage rolls of standard rules, in percent.
pub(crate) const ROLLS: RangeInclusive<u32> = 85..=100;

const CONFUSION_POWER: u32 = 40;

pub(crate) fn stab_multiplier(stab: bool) -> f64 {
    if stab { 1.5 } else { 1.0 }
}

/// A creature, and what about its present condition bears on damage.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Stance<'a> {
    pub creature: &'a Creature,
    pub stages: Stages,
    pub hp: u16,
    pub burned: bool,
}

impl<'a> Stance<'a> {
    pub(crate) fn fresh(creature: &'a Creature) -> Self {
        Self { creature, stages: Stages::default(), hp: creature.max_hp, burned: false }
    }

    #[inline]
    pub(crate) fn of(field: &Field<'a>, state: &State, side: Side) -> Self {
        let own = &state[side];
        Self {
            creature: field.active(state, side),
            stages: own.volatile.stages,
            hp: own.active_hp(),
            burned: own.active_status() == Some(Status::Burn),
        }
    }

    /// A stat at its stage, with the stage held within `least..=most`.
    #[inline]
    fn stat_within(&self, stat: Stat, least: i8, most: i8) -> u32 {
        staged(self.creature.stat(stat), self.stages.of(stat).max(least).min(most), 2)
    }

    #[inline]
    pub(crate) fn stat(&self, stat: Stat) -> u32 {
        self.stat_within(stat, -MAX_STAGE, MAX_STAGE)
    }

    /// The damage of hitting itself in confusion.
    pub(crate) fn self_hit(&self, roll: u32) -> u32 {
        let (attack, defense) = (self.stat(Stat::Attack), self.stat(Stat::Defense));
        let base = base_damage(self.creature.level(), CONFUSION_POWER, attack, defense);
        (base * roll / 100).max(1)
    }
}

/// The limits on power and on stats keep this within `u32`.
#[inline]
fn base_damage(level: u32, power: u32, attack: u32, defense: u32) -> u32 {
    (2 * level / 5 + 2) * power * attack / defense / 50 + 2
}

/// One creature's attack on another.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Blow<'a> {
    pub rules: Rules,
    pub attack: &'a Attack,
    pub user: Stance<'a>,
    pub target: Stance<'a>,
}

impl<'a> Blow<'a> {
    #[inline]
    pub(crate) fn of(field: &Field<'a>, state: &State, side: Side, attack: &'a Attack) -> Self {
        let (user, target) = (Stance::of(field, state, side), Stance::of(field, state, side.foe()));
        Self { rules: field.rules, attack, user, target }
    }

    #[inline]
    pub(crate) fn effectiveness(&self) -> Multiplier {
        self.target.creature.taken[self.attack.type_index]
    }

    /// Whether the damage depends on a roll and on a critical hit.
    #[inline]
    pub(crate) fn is_rolled(&self) -> bool {
        self.rules == Rules::Standard && self.attack.effect.damage == Damage::Power
    }

    /// The chance to land in percent, which may pass 100.
    #[inline]
    pub(crate) fn accuracy(&self) -> u32 {
        let ignored = self.attack.effect.ignores_stages;
        let evasion = if ignored { 0 } else { self.target.stages.of(Stat::Evasion) };
        let stage = (self.user.stages.of(Stat::Accuracy) - evasion).clamp(-MAX_STAGE, MAX_STAGE);
        self.attack.accuracy.map_or(100, |accuracy| staged(accuracy, stage, 3))
    }

    /// One hit's damage to a target that is not immune.
    #[inline]
    pub(crate) fn damage(&self, critical: bool, roll: u32) -> u32 {
        self.scale(self.base(critical), critical, roll)
    }

    pub(crate) fn reckoning(&self, critical: bool, roll: u32) -> Reckoning {
        let fixed = self.attack.effect.damage != Damage::Power;
        Reckoning {
            base: self.base(critical),
            fixed,
            critical,
            roll,
            stab: stab_multiplier(self.attack.stab && !fixed),
            effectiveness: if fixed { 1.0 } else { self.effectiveness().value() },
            burned: self.is_weakened() && !fixed,
            damage: self.damage(critical, roll),
        }
    }

    /// The mean damage for each turn that the move takes, misses included, counting none past `cap`.
    ///
    /// It takes the rolls as spread evenly between their ends, and a critical hit as half as much
    /// again. That is within a few percent of the exact mean, at a thirtieth of the cost.
    #[inline]
    pub(crate) fn expected_per_turn(&self, cap: f32) -> f32 {
        let effect = &self.attack.effect;
        if self.attack.category == Category::Status || self.effectiveness().is_immune() {
            return 0.0;
        }
        let most = self.damage(false, *ROLLS.end()) as f32 * effect.hits.mean();
        let landed = if self.is_rolled() {
            let crit_chance = 1.0 / effect.crit_odds() as f32;
            let (plain, critical) = (mean_roll(most, cap), mean_roll(1.5 * most, cap));
            plain + crit_chance * (critical - plain)
        } else {
            most.min(cap)
        };
        landed * self.accuracy().min(100) as f32 / (100.0 * f32::from(effect.turns()))
    }

    #[inline]
    fn is_weakened(&self) -> bool {
        self.user.burned & (self.attack.category == Category::Physical)
    }

    #[inline]
    fn base(&self, critical: bool) -> u32 {
        let (attack, effect) = (self.attack, &self.attack.effect);
        match effect.damage {
            Damage::Power if self.rules == Rules::Classic => attack.power,
            Damage::Power => {
                // A critical hit ignores the stages that would weaken it.
                let limit = if critical { 0 } else { MAX_STAGE };
                let source = if effect.uses_target_attack { &self.target } else { &self.user };
                let strength = source.stat_within(attack.attack_stat, -limit, MAX_STAGE);
                let (least, most) =
                    if effect.ignores_stages { (0, 0) } else { (-MAX_STAGE, limit) };
                let defense = self.target.stat_within(attack.defense_stat, least, most);
                base_damage(self.user.creature.level(), attack.power, strength, defense)
            }
            Damage::Fixed(hp) => hp.into(),
            Damage::Level => self.user.creature.level(),
            Damage::Share(percent) => (u32::from(self.target.hp) * u32::from(percent) / 100).max(1),
        }
    }

    #[inline]
    fn scale(&self, base: u32, critical: bool, roll: u32) -> u32 {
        let halves = |more: bool| 2 + u64::from(more);
        let base = u64::from(base);
        let damage = if self.is_rolled() {
            let rolled = base * halves(critical) / 2 * u64::from(roll) / 100;
            let typed = self.effectiveness().apply(rolled * halves(self.attack.stab) / 2);
            (typed >> u8::from(self.is_weakened())).max(1)
        } else if self.rules == Rules::Classic {
            self.effectiveness().apply(base * halves(self.attack.stab)) / 2
        } else {
            base
        };
        u32::try_from(damage).unwrap_or(u32::MAX)
    }
}

/// The mean of `min(damage, cap)` for damage spread evenly over the rolls of `most`.
#[inline]
fn mean_roll(most: f32, cap: f32) -> f32 {
    let least = most * (*ROLLS.start() as f32 / 100.0);
    let over = most - cap.max(least).min(most);
    let spread = (least + most) / 2.0 - over * over / (2.0 * (most - least));
    if cap <= least { cap } else { spread }
}
