//! What it is worth to start or end a condition, by what the condition's own rules do.

use golpe_odds::Dice;

use super::appraisal::material;
use super::weights::WEIGHTS;
use super::{Deliberation, Fighters};
use crate::bots::model::{ConditionChange, Consequences, Fighter, Pairing};
use crate::effect::vocabulary::{Action, Step, Trait};
use crate::event::Quiet;
use crate::rulebook::{ConditionId, Hook, Hooks, Origin, Script, Traits};
use crate::scene::{Context, Heeded, Occasion, Scene, lesser};
use crate::state::{Slot, Use};
use crate::turn::{self, Staging};
use crate::{Category, Scope};

/// The hooks and traits by which a condition can change how two creatures measure up.
const MEASURED_HOOKS: Hooks = Hooks::of(&[
    Hook::BasePower,
    Hook::Power,
    Hook::Attack,
    Hook::SpAttack,
    Hook::Defense,
    Hook::SpDefense,
    Hook::Speed,
    Hook::WeatherDamage,
    Hook::Effectiveness,
    Hook::Damage,
    Hook::Accuracy,
    Hook::Crit,
    Hook::Reach,
]);
const MEASURED_TRAITS: Traits = Traits::of(&[
    Trait::Airborne,
    Trait::Grounded,
    Trait::InvertsSpeed,
    Trait::SwapsDefenses,
    Trait::SwapsAttackAndDefense,
    Trait::SilencesAbility,
]);

impl<const FULL: bool> Deliberation<'_, '_, FULL> {
    /// The worth of the hazards that a move lays and clears: the conditions of a side that act on entry.
    #[inline(always)]
    pub(super) fn lay_and_clear(&mut self, consequences: &Consequences) -> f32 {
        let Scene { matchup, state, .. } = self.scene;
        let mut worth = 0.0;
        for &ConditionChange { slot, id, starts, chance } in &consequences.conditions {
            if matchup.book().conditions[id.index()].scope != Scope::Side {
                continue;
            }
            let layers = self.scene.held(slot, id).map_or(0, |held| held.layers);
            let mut toll =
                |layers| self.scouting.bench_toll(matchup, state, slot.side(), id, layers);
            let relief = match starts {
                true => WEIGHTS.hazard_laid * (toll(layers) - toll(layers + 1)),
                false => WEIGHTS.hazard_cleared * toll(layers),
            };
            worth += chance * self.sign(slot) * relief;
        }
        worth
    }

    /// Gives the fighters the other conditions that a move starts and ends, and gives what those are
    /// worth besides.
    #[inline(always)]
    pub(super) fn start_and_end(
        &self,
        fighters: &mut Fighters,
        consequences: &Consequences,
        is_first: bool,
    ) -> f32 {
        let mut worth = 0.0;
        for change in &consequences.conditions {
            let data = &self.scene.matchup.book().conditions[change.id.index()];
            // One that is over by the end of this turn changes nothing that the model knows.
            if data.turns != 1 {
                worth +=
                    change.chance * self.change_condition(fighters, change, &data.script, is_first);
            }
        }
        worth
    }

    #[inline(never)]
    fn change_condition(
        &self,
        fighters: &mut Fighters,
        &ConditionChange { slot, id, starts, .. }: &ConditionChange,
        script: &Script,
        is_first: bool,
    ) -> f32 {
        let (holder, other) = match slot == self.user {
            true => (&mut fighters.own, &mut fighters.foe),
            false => (&mut fighters.foe, &mut fighters.own),
        };
        let mut worth = 0.0;
        if script.own.has(Hook::Residual) {
            let residual = self.row(slot, id, Hook::Residual);
            let upkeep = |slot| if starts { residual.on(slot).hp } else { -residual.on(slot).hp };
            holder.upkeep += upkeep(slot);
            other.upkeep += upkeep(slot.opposite());
            worth += WEIGHTS.lingering * upkeep(slot);
        }
        if !starts {
            return self.sign(slot) * worth;
        }
        let count = self.starting_count(slot, id, script);
        if script.traits.has(Trait::Decoy) {
            holder.decoy = count;
        }
        if script.own.has(Hook::End) {
            worth += WEIGHTS.delayed * self.ending_worth(holder, slot, id, count);
        }
        if script.own.has(Hook::Choose) {
            worth -= WEIGHTS.barred_move * self.barred_moves(slot, id, script);
        }
        if script.traits.has(Trait::ForcesRemembered) && is_first {
            let last_move = self.scene.state[slot].history.last_move;
            if self.scene.matchup.move_data(slot, last_move).category == Category::Status {
                holder.idle += 2.0;
                worth -= WEIGHTS.locked_foe;
            }
        }
        worth *= self.sign(slot);
        if (script.own | script.others).has_any(MEASURED_HOOKS)
            || script.traits.has_any(MEASURED_TRAITS)
        {
            worth += self.remeasure(fighters, slot, id);
        }
        worth
    }

    /// Starts a condition in a copy of the battle, and changes the fighters as it changes them there.
    #[cold]
    fn remeasure(&self, fighters: &mut Fighters, slot: Slot, id: ConditionId) -> f32 {
        let Scene { matchup, state, .. } = self.scene;
        let mut started = state.clone();
        turn::stage(matchup, &mut started, &mut Dice::new(0), &mut Quiet, Staging::Start(slot, id));
        let before = self.oriented(&Pairing::of(&self.scene).fighters);
        let after = self.oriented(&Pairing::of(&Scene::<FULL>::still(matchup, &started)).fighters);
        for (fighter, after) in [(&mut fighters.own, &after.own), (&mut fighters.foe, &after.foe)] {
            fighter.speed = after.speed;
            fighter.best = after.best;
        }
        WEIGHTS.later_races * (self.appraise(&after) - self.appraise(&before))
    }

    /// What a condition's `on end` steps would be worth to its holder now.
    fn ending_worth(&self, holder: &Fighter, slot: Slot, id: ConditionId, count: f32) -> f32 {
        let ending = self.row(slot, id, Hook::End);
        let change = ending.on(slot);
        // A condition that has not started has no count yet, so healing by it comes to 1 HP.
        let gain = if change.hp > 0.0 { change.hp.max(count) } else { change.hp };
        let mut after = Fighter { hp: lesser(holder.hp + gain, 1.0), ..*holder };
        if let Some((ailment, _)) = change.ailment {
            after.afflict(ailment);
        }
        material(&after) - material(holder)
    }

    /// The count that a condition sets as it starts, as a share of its holder's HP.
    fn starting_count(&self, slot: Slot, id: ConditionId, script: &Script) -> f32 {
        let context =
            Context { holder: slot, origin: Origin::Condition(id), occasion: Occasion::of(slot) };
        let mut steps = script
            .rules_at(Hook::Start)
            .flat_map(|rule| &rule.steps)
            .flat_map(|steps| steps.iter());
        let count = steps.find_map(|Step::Of(action, ..)| match action {
            Action::SetCount(sum) => Some(self.scene.sum(sum, &context)),
            _ => None,
        });
        count.unwrap_or(0) as f32 / f32::from(self.scene.state.member(slot).max_hp)
    }

    /// How many of its holder's status moves a condition would bar.
    fn barred_moves(&self, holder: Slot, id: ConditionId, script: &Script) -> f32 {
        let is_barred = |move_id: &_| {
            let using = Use::new(holder, *move_id, self.scene.matchup.move_data(holder, *move_id));
            let bars = |rule| {
                let heeded = Heeded { rule, holder, origin: Origin::Condition(id) };
                self.scene.with(&using).applies(&heeded, &Occasion::of(holder))
            };
            !using.is_attack() && script.rules_at(Hook::Choose).any(bars)
        };
        self.scene.state[holder].body.known().filter(is_barred).count() as f32
    }

    fn row(&self, holder: Slot, id: ConditionId, hook: Hook) -> Consequences {
        let mut consequences = Consequences::default();
        consequences.add_row(
            &self.scene,
            Origin::Condition(id),
            hook,
            Occasion::between(holder, self.user),
        );
        consequences
    }

    /// 1 for its own slot, and -1 for the foe's.
    fn sign(&self, slot: Slot) -> f32 {
        if slot == self.user { 1.0 } else { -1.0 }
    }
}
