//! The damage formulas of both rule sets.

use std::ops::RangeInclusive;

use crate::effect::{Damage, Hits};
use crate::pack::Multiplier;
use crate::state::{Field, SideState, State};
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
    pub stages: &'a Stages,
    pub hp: u16,
    pub burned: bool,
}

impl<'a> Stance<'a> {
    pub(crate) fn fresh(creature: &'a Creature) -> Self {
        Self { creature, stages: &Stages([0; _]), hp: creature.max_hp, burned: false }
    }

    #[inline(always)]
    pub(crate) fn of(creature: &'a Creature, own: &'a SideState) -> Self {
        Self {
            creature,
            stages: &own.volatile.stages,
            hp: own.active_hp(),
            burned: own.active_status() == Some(Status::Burn),
        }
    }

    /// A stat at its stage, with the stage held within `least..=most`.
    #[inline(always)]
    fn stat_within(&self, stat: Stat, least: i8, most: i8) -> u32 {
        staged::<2>(self.creature.stat(stat), self.stages.of(stat).max(least).min(most))
    }

    #[inline(always)]
    pub(crate) fn stat(&self, stat: Stat) -> u32 {
        staged::<2>(self.creature.stat(stat), self.stages.of(stat))
    }

    /// The damage of hitting itself in confusion.
    pub(crate) fn self_hit(&self, roll: u32) -> u32 {
        let (attack, defense) = (self.stat(Stat::Attack), self.stat(Stat::Defense));
        let base = base_damage(self.creature.level(), CONFUSION_POWER, attack, defense);
        (base * roll / 100).max(1)
    }
}

/// The limits on power and on stats keep this within `u32`.
#[inline(always)]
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
    #[inline(always)]
    pub(crate) fn of(field: &Field<'a>, state: &'a State, side: Side, attack: &'a Attack) -> Self {
        let [user, target] =
            [side, side.foe()].map(|it| Stance::of(field.active(state, it), &state[it]));
        Self { rules: field.rules, attack, user, target }
    }

    #[inline(always)]
    pub(crate) fn effectiveness(&self) -> Multiplier {
        self.target.creature.taken[self.attack.type_index]
    }

    /// Whether the damage depends on a roll and on a critical hit.
    #[inline(always)]
    pub(crate) fn is_rolled(&self) -> bool {
        self.rules == Rules::Standard && self.attack.effect.damage == Damage::Power
    }

    /// The chance to land in percent, which may pass 100.
    #[inline(always)]
    pub(crate) fn accuracy(&self) -> u32 {
        let ignored = self.attack.effect.ignores_stages;
        let evasion = if ignored { 0 } else { self.target.stages.of(Stat::Evasion) };
        let stage = (self.user.stages.of(Stat::Accuracy) - evasion).clamp(-MAX_STAGE, MAX_STAGE);
        staged::<3>(self.attack.accuracy, stage)
    }

    /// One hit's damage to a target that is not immune.
    #[inline(always)]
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

    pub(crate) fn threat(&self) -> Threat {
        let effect = &self.attack.effect;
        if self.attack.category == Category::Status || self.effectiveness().is_immune() {
            return Threat::default();
        }
        let (most, share) = match effect.damage {
            Damage::Share(percent) => (0.0, f32::from(percent) / 100.0),
            _ => (self.damage(false, *ROLLS.end()) as f32, 0.0),
        };
        Threat {
            most,
            hits: effect.hits,
            share,
            crit_chance: if self.is_rolled() { 1.0 / effect.crit_odds() as f32 } else { 0.0 },
            uses_per_turn: self.accuracy().min(100) as f32 / (100.0 * f32::from(effect.turns())),
        }
    }

    #[inline(always)]
    fn is_weakened(&self) -> bool {
        self.user.burned & (self.attack.category == Category::Physical)
    }

    #[inline(always)]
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

    #[inline(always)]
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

/// What an attack can be expected to do, whatever HP its target has.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Threat {
    /// One hit at the highest roll, not critical.
    most: f32,
    hits: Hits,
    /// The share of the target's HP that it takes instead.
    share: f32,
    /// 0 for damage that is not rolled.
    crit_chance: f32,
    /// Its chance to land, over the turns that it takes.
    uses_per_turn: f32,
}

impl Threat {
    /// The mean damage for each turn that the move takes, misses included, counting none past `cap`.
    ///
    /// It takes the rolls as spread evenly between their ends, and a critical hit as half as much
    /// again. That is within a few percent of the exact mean, at a thirtieth of the cost.
    #[inline(always)]
    pub(crate) fn per_turn(&self, hp: f32, cap: f32) -> f32 {
        let landed = |hits: f32| {
            let most = hits * self.most;
            if self.crit_chance > 0.0 {
                let (plain, critical) = (mean_roll(most, cap), mean_roll(1.5 * most, cap));
                plain + self.crit_chance * (critical - plain)
            } else {
                lesser(most + self.share * hp, cap)
            }
        };
        self.hits.mean(landed) * self.uses_per_turn
    }

    /// The HP from which a target's own makes no difference.
    pub(crate) fn reach(&self) -> f32 {
        let hits = if let Hits::Exactly(hits) = self.hits { hits } else { 5 };
        if self.share > 0.0 { f32::INFINITY } else { 1.5 * self.most * f32::from(hits) }
    }
}

/// One instruction, which `f32::min` is not, for its care over NaN.
#[inline(always)]
fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// The mean of `min(damage, cap)` for damage spread evenly over the rolls of `most`.
#[inline(always)]
fn mean_roll(most: f32, cap: f32) -> f32 {
    let least = most * (*ROLLS.start() as f32 / 100.0);
    let over = most - lesser(cap, most);
    let spread = (least + most) / 2.0 - over * over / (2.0 * (most - least));
    std::hint::select_unpredictable(cap <= least, cap, spread)
}
