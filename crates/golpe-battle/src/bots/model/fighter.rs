//! A creature, as a few numbers against one foe.

use super::hp_share;
use crate::rulebook::ConditionId;
use crate::scene::greater;
use crate::state::Member;
use crate::stats::{MAX_STAGE, Stages};
use crate::{Stat, Status};

const PARALYSIS_PACE: f32 = 0.75;
const CONFUSION_PACE: f32 = 0.75;
/// The turns still to be lost after each attempt to move in a sleep of random length.
const SLEEP_LEFT: [f32; 4] = [2.0, 1.0, 0.5, 0.0];
const FREEZE_LEFT: f32 = 4.0;
/// Toxic poison counts as what it will take this many turns from now, in turns of plain poison.
const TOXIC_LEAD: f32 = 2.0;

/// One move against one target, as if no stage or burn applied.
#[derive(Debug, Clone, Copy)]
pub(in crate::bots) struct Attack {
    /// The share of the target's HP that it takes when it lands.
    pub damage: f32,
    /// Its chance to land, over the turns that it takes.
    pub rate: f32,
    /// Its place among the moves that its user knows.
    pub place: u8,
    pub turns: u8,
    pub priority: i8,
    /// The stats whose stages count. HP, which has no stage, stands for none.
    pub attack_stat: Stat,
    pub defense_stat: Stat,
    pub is_halved_by_burn: bool,
    pub is_repeatable: bool,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::bots) struct Fighter {
    pub hp: f32,
    /// The HP of its decoy.
    pub decoy: f32,
    pub stages: Stages,
    pub status: ConditionId,
    /// Before its stage and paralysis, and negative if the slower acts first.
    pub speed: f32,
    /// Its attack with the most damage a turn.
    pub best: Attack,
    /// Its strongest attack of raised priority, as a part of the best.
    pub quick: f32,
    /// The HP that it gains at the end of each turn.
    pub upkeep: f32,
    /// What poison and a burn would add to its upkeep.
    pub poison_upkeep: Sixteenths,
    pub burn_upkeep: Sixteenths,
    /// The HP that its best healing move gives.
    pub recovery: f32,
    /// The turns that it will lose before it next moves.
    pub idle: f32,
    /// The share of later turns on which it moves.
    pub pace: f32,
    /// Its chance to move this turn, if it is not idle.
    pub alertness: f32,
}

/// A share of HP in one byte, which keeps a [`Fighter`] small enough to be copied in registers.
#[derive(Debug, Clone, Copy)]
pub(in crate::bots) struct Sixteenths(i8);

impl Sixteenths {
    #[inline(always)]
    pub(super) fn of(share: f32) -> Self {
        Self((16.0 * share + 0.5_f32.copysign(share)) as i8)
    }

    #[inline(always)]
    pub(in crate::bots) fn share(self) -> f32 {
        f32::from(self.0) / 16.0
    }
}

impl Attack {
    pub(in crate::bots) const NONE: Self = Self {
        damage: 0.0,
        rate: 1.0,
        place: 0,
        turns: 1,
        priority: 0,
        attack_stat: Stat::Hp,
        defense_stat: Stat::Hp,
        is_halved_by_burn: false,
        is_repeatable: false,
    };
}

/// What a stage multiplies a stat by. A stage's opposite gives the reciprocal.
#[inline(always)]
pub(super) fn stage_factor(stage: i8) -> f32 {
    const FACTORS: [f32; 16] = {
        let mut factors = [1.0; 16];
        let mut stage = 1;
        while stage <= MAX_STAGE as usize {
            factors[stage] = (2 + stage) as f32 / 2.0;
            factors[16 - stage] = 2.0 / (2 + stage) as f32;
            stage += 1;
        }
        factors
    };
    FACTORS[usize::from(stage.cast_unsigned()) % 16]
}

/// How many first stages a stage is worth. Each adds less than the one before.
#[inline(always)]
pub(in crate::bots) fn stage_worth(stage: i8) -> f32 {
    const WORTHS: [f32; 8] = [0.0, 1.0, 1.8, 2.4, 2.8, 3.0, 3.1, 3.1];
    WORTHS[usize::from(stage.unsigned_abs()) % 8].copysign(stage.into())
}

impl Fighter {
    /// What stages and a burn multiply an attack's damage by.
    #[inline(always)]
    pub(super) fn leverage(&self, attack: &Attack, target_stages: Stages) -> f32 {
        let is_halved = attack.is_halved_by_burn & (self.status == ConditionId::BURN);
        stage_factor(self.stages.of(attack.attack_stat))
            * stage_factor(-target_stages.of(attack.defense_stat))
            * if is_halved { 0.5 } else { 1.0 }
    }

    /// The HP that an attack takes when it lands.
    #[inline(always)]
    pub(in crate::bots) fn hit(&self, attack: &Attack, target: &Self) -> f32 {
        attack.damage * self.leverage(attack, target.stages)
    }

    /// What its stage and paralysis multiply its speed by.
    #[inline(always)]
    pub(in crate::bots) fn speed_factor(&self) -> f32 {
        let is_slowed = self.status == ConditionId::PARALYSIS;
        stage_factor(self.stages.of(Stat::Speed)) * if is_slowed { 0.5 } else { 1.0 }
    }

    /// Its chance to move before a foe, given the priority of each one's move.
    #[inline(always)]
    pub(in crate::bots) fn initiative(&self, priority: i8, foe: &Self, foe_priority: i8) -> f32 {
        let lead = if priority == foe_priority {
            self.speed * self.speed_factor() - foe.speed * foe.speed_factor()
        } else {
            f32::from(priority) - f32::from(foe_priority)
        };
        0.5 * f32::from(u8::from(lead > 0.0) + u8::from(lead >= 0.0))
    }

    /// Its chance to move this turn.
    #[inline(always)]
    pub(in crate::bots) fn readiness(&self) -> f32 {
        greater(1.0 - self.idle, 0.0) * self.alertness
    }

    /// Gives it a member's HP and status. It must have had no status.
    #[inline(always)]
    pub(super) fn take_up(&mut self, member: &Member, toxic_turns: u8) {
        self.hp = hp_share(member);
        if member.status.is_some() {
            self.afflict(member.status);
            if member.status == ConditionId::TOXIC && self.poison_upkeep.share() < 0.0 {
                self.upkeep += self.poison_upkeep.share() * f32::from(toxic_turns) / 2.0;
            } else if member.status == ConditionId::SLEEP {
                self.idle += sleep_left(member) - SLEEP_LEFT[0];
            }
        }
    }

    /// Gives it a status, as if it had just gained it, or confusion.
    pub(in crate::bots) fn afflict(&mut self, id: ConditionId) {
        if id == ConditionId::CONFUSION {
            return self.hamper(CONFUSION_PACE);
        }
        self.status = id;
        match id.status() {
            Some(Status::Burn) => self.upkeep += self.burn_upkeep.share(),
            Some(Status::Toxic) if self.poison_upkeep.share() < 0.0 => {
                self.upkeep += self.poison_upkeep.share() * (1.0 + TOXIC_LEAD) / 2.0;
            }
            Some(Status::Poison | Status::Toxic) => self.upkeep += self.poison_upkeep.share(),
            Some(Status::Paralysis) => self.hamper(PARALYSIS_PACE),
            Some(Status::Sleep) => self.idle += SLEEP_LEFT[0],
            Some(Status::Freeze) => self.idle += FREEZE_LEFT,
            None => {}
        }
    }

    /// Ends its status, and as much of what that does as is worth undoing.
    pub(in crate::bots) fn cure(&mut self) {
        match std::mem::take(&mut self.status).status() {
            Some(Status::Burn) => self.upkeep -= self.burn_upkeep.share(),
            Some(Status::Poison | Status::Toxic) => self.upkeep -= self.poison_upkeep.share(),
            Some(Status::Paralysis) => self.hamper(1.0 / PARALYSIS_PACE),
            Some(Status::Sleep | Status::Freeze) => self.idle = 0.0,
            None => {}
        }
    }

    /// Lets it move on only this share of its turns.
    pub(in crate::bots) fn hamper(&mut self, share: f32) {
        self.pace *= share;
        self.alertness *= share;
    }
}

fn sleep_left(member: &Member) -> f32 {
    if member.wakes_on > 0 {
        member.wakes_on.saturating_sub(member.status_turns + 1).into()
    } else {
        SLEEP_LEFT.get(usize::from(member.status_turns)).copied().unwrap_or(0.0)
    }
}
