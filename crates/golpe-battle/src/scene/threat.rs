//! What an attack can be expected to do, for those who must choose one quickly.

use super::{AsUser, Heeded, ROLLS, Scene};
use crate::effect::vocabulary::MoveTrait;
use crate::rulebook::{Damage, Hits, Hook, Origin};

/// What an attack can be expected to do, whatever HP its target has.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Threat {
    /// One hit at the highest roll, not critical.
    most: f32,
    /// How many times it hits; 0 stands for two to five.
    hits: u8,
    /// The share of the target's HP that it takes instead.
    share: f32,
    /// 0 for damage that is not rolled.
    crit_chance: f32,
    /// Its chance to land, over the turns that it takes.
    uses_per_turn: f32,
}

impl<const FULL: bool> Scene<'_, '_, FULL> {
    /// The threat of a move that has been aimed.
    pub(crate) fn threat(&self) -> Threat {
        let (using, data) = (self.using, self.data);
        let is_futile = FULL && (self.obstruction().is_some() || self.fails());
        if !using.is_attack() || using.effectiveness.is_immune() || is_futile {
            return Threat::default();
        }
        let (most, share) = match data.damage {
            Damage::Share(percent) => (0.0, f32::from(percent) / 100.0),
            _ => (self.damage(*ROLLS.end()) as f32, 0.0),
        };
        let hits = match data.hits {
            Hits::Exactly(hits) => hits,
            Hits::TwoToFive if using.traits.has(MoveTrait::MostHits) => 5,
            Hits::TwoToFive if using.traits.has(MoveTrait::LoadedHits) => 4,
            Hits::TwoToFive => 0,
            Hits::ForEachAlly => self.healthy_allies().count() as u8,
        };
        let (wins, out_of) = self.crit_odds();
        let skips_charge =
            data.charge.is_some() && self.refusal(Hook::SkipCharge, AsUser).is_some();
        let turns = data.turns() - u8::from(skips_charge);
        Threat {
            most,
            hits,
            share,
            // The least chance still marks the damage as rolled.
            crit_chance: if self.is_rolled() {
                (wins as f32 / out_of as f32).max(f32::MIN_POSITIVE)
            } else {
                0.0
            },
            uses_per_turn: self.accuracy().min(100) as f32 / (100.0 * f32::from(turns)),
        }
    }

    /// Whether the move's own cell surely makes it fail now.
    pub(crate) fn fails(&self) -> bool {
        let (holder, origin) = (self.using.user, Origin::Move(self.using.id));
        let applies = |rule| self.applies(&Heeded { rule, holder, origin }, &self.as_user());
        self.data.script.rules_at(Hook::Fail).any(|rule| rule.percent == 100 && applies(rule))
    }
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
        let mean = if self.hits > 0 {
            landed(self.hits.into())
        } else {
            let runs = Hits::TWO_TO_FIVE.chunk_by(|a, b| a == b);
            runs.map(|run| run.len() as f32 * landed(run[0].into())).sum::<f32>() / 20.0
        };
        mean * self.uses_per_turn
    }

    /// The HP from which a target's own makes no difference.
    pub(crate) fn reach(&self) -> f32 {
        let hits = if self.hits > 0 { self.hits } else { 5 };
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
