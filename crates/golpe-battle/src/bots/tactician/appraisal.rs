//! What two fighters are worth to the side of the first.

use super::weights::WEIGHTS;
use super::{Deliberation, Fighters};
use crate::bots::model::{Fighter, Race, bench_size, members, stage_worth};
use crate::scene::{greater, lesser};
use crate::stats::Stages;
use crate::{Side, Stat, Status};

/// Stages count in full while the foe has at least this many on its bench.
const LONG_BENCH: f32 = 3.0;

/// What a creature is worth, whoever it faces.
#[inline(always)]
pub(super) fn material(fighter: &Fighter) -> f32 {
    if fighter.hp <= 0.0 {
        return 0.0;
    }
    let burden = if fighter.status.is_some() { burden(fighter) } else { 0.0 };
    WEIGHTS.life + fighter.hp * (1.0 - burden)
}

/// The share of its HP that its status makes worthless.
fn burden(fighter: &Fighter) -> f32 {
    match fighter.status.status() {
        Some(Status::Burn) if fighter.best.is_halved_by_burn => {
            WEIGHTS.burn + WEIGHTS.burned_attack
        }
        Some(Status::Burn) => WEIGHTS.burn,
        Some(Status::Poison | Status::Toxic) if fighter.poison_upkeep.share() >= 0.0 => 0.0,
        Some(Status::Poison) | None => WEIGHTS.poison,
        Some(Status::Toxic) => WEIGHTS.toxic,
        Some(Status::Paralysis) => WEIGHTS.paralysis,
        Some(Status::Sleep | Status::Freeze) => WEIGHTS.sleep * fighter.idle,
    }
}

impl<const FULL: bool> Deliberation<'_, '_, FULL> {
    /// The material of both, what the race between them promises, and what their stages will be
    /// worth against later foes.
    #[inline(never)]
    pub(super) fn appraise(&self, Fighters { own, foe }: &Fighters) -> f32 {
        let balance = material(own) - material(foe);
        let (promise, own_left, foe_left) = if own.hp > 0.0 && foe.hp > 0.0 {
            let Race { chance, left } = Race::between(own, foe);
            let won =
                WEIGHTS.race_won * (WEIGHTS.life + foe.hp) - WEIGHTS.race_cost * (own.hp - left[0]);
            let lost = WEIGHTS.race_lost * (WEIGHTS.life + own.hp)
                - WEIGHTS.race_toll * (foe.hp - left[1]);
            (chance * won - (1.0 - chance) * lost, chance * left[0], (1.0 - chance) * left[1])
        } else {
            (0.0, greater(own.hp, 0.0), greater(foe.hp, 0.0))
        };
        balance + promise + self.advantages(own, self.side(), own_left)
            - WEIGHTS.foe_stages * self.advantages(foe, self.side().foe(), foe_left)
    }

    /// What a fighter would lose by leaving, given the HP that it can expect to meet its next foe with.
    #[inline(always)]
    pub(super) fn advantages(&self, fighter: &Fighter, side: Side, hp_left: f32) -> f32 {
        if fighter.hp <= 0.0 {
            return 0.0;
        }
        let decoy = WEIGHTS.decoy * fighter.decoy;
        if fighter.stages == Stages::default() {
            return decoy;
        }
        decoy + self.stages_worth(fighter, side) * (WEIGHTS.sure_stages + hp_left)
    }

    fn stages_worth(&self, fighter: &Fighter, side: Side) -> f32 {
        let Self { scene, .. } = self;
        let worth = |stat: Stat| stage_worth(fighter.stages.of(stat));
        let per_foe = WEIGHTS.offense_stage * worth(fighter.best.attack_stat)
            + WEIGHTS.defense_stage * (worth(Stat::Defense) + worth(Stat::SpDefense))
            + WEIGHTS.aim_stage * (worth(Stat::Accuracy) + worth(Stat::Evasion));
        let mut overtaken = 0;
        if fighter.stages.of(Stat::Speed) != 0 {
            let staged = fighter.speed * fighter.speed_factor();
            for member in members(scene.state.bench(side.foe())) {
                let body = &scene.matchup.teams[side.foe() as usize][member].body;
                let speed = f32::from(body.stats[Stat::Speed as usize]);
                overtaken += i8::from(staged > speed) - i8::from(fighter.speed > speed);
            }
        }
        let later_foes = lesser(bench_size(scene.state, side.foe()), LONG_BENCH);
        (per_foe * later_foes + WEIGHTS.speed_stage * f32::from(overtaken)) / LONG_BENCH
    }
}
