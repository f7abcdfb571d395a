//! What a rule's steps can be expected to do, read without taking them.

use smallvec::SmallVec;

use super::hp_share;
use crate::effect::vocabulary::{Action, Next, Portion, Role, Step, Steps, Trait};
use crate::rulebook::{ConditionId, ConditionSet, Hook, Origin, Rider};
use crate::scene::{AsUser, Context, Heeded, Occasion, Scene};
use crate::state::{Mark, Slot};
use crate::stats::Stages;
use crate::turn::ailment_id;
use crate::{Immunity, Scope, Stat};

/// A secondary effect that is rarer than this, in percent, is not worth the time to read.
const RAREST: u32 = 20;
/// A change that has no expected value, such as of a stage, counts if it is at least this likely.
const LIKELY: f32 = 0.5;

#[derive(Debug, Clone, Default)]
pub(in crate::bots) struct Consequences {
    changes: [Change; Slot::COUNT],
    pub conditions: SmallVec<[ConditionChange; 4]>,
}

/// What happens to the creature in one slot.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(in crate::bots) struct Change {
    /// The expected gain, which no maximum caps.
    pub hp: f32,
    pub stages: Stages,
    /// A status or confusion, and its chance.
    pub ailment: Option<(ConditionId, f32)>,
    pub flinch_chance: f32,
    pub is_cured: bool,
    pub cures_team: bool,
    pub revives_ally: bool,
    pub loses_item: bool,
    pub swaps_items: bool,
    pub calls_move: bool,
    pub transforms: bool,
    /// Whether it takes, for good, a form with better stats.
    pub improves_form: bool,
    pub leaves: bool,
    /// Whether the creature that takes its place gets what it had.
    pub passes_on: bool,
    pub is_forced_out: bool,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::bots) struct ConditionChange {
    pub slot: Slot,
    pub id: ConditionId,
    /// Whether it starts or gains a layer, and does not end.
    pub starts: bool,
    pub chance: f32,
}

/// The chances of what can come of a step, which decide whether a `then` or an `else` follows.
#[derive(Clone, Copy, Default)]
struct Taken {
    worked: f32,
    passed_over: f32,
}

impl Consequences {
    pub(in crate::bots) fn on(&self, slot: Slot) -> &Change {
        &self.changes[slot.index()]
    }

    pub(in crate::bots) fn is_empty(&self) -> bool {
        self.conditions.is_empty() && self.changes == [Change::default(); Slot::COUNT]
    }

    /// The HP that rules give a creature at the end of each turn.
    #[inline(always)]
    pub(in crate::bots) fn upkeep<const FULL: bool>(scene: &Scene<FULL>, slot: Slot) -> f32 {
        if !scene.heeds(Hook::Residual, slot) {
            return 0.0;
        }
        let mut consequences = Self::default();
        consequences.add_hook(scene, Hook::Residual, Occasion::of(slot));
        consequences.on(slot).hp
    }

    /// What the scene's move does when it lands, besides its damage and the price of that.
    #[inline(always)]
    pub(in crate::bots) fn of_move<const FULL: bool>(scene: &Scene<FULL>) -> Self {
        let mut consequences = Self::default();
        let (using, data, occasion) = (scene.using, scene.data, scene.as_user());
        let mut context = Context { holder: using.user, origin: occasion.cause, occasion };
        for Rider { steps, is_secondary } in &data.riders {
            let Steps::Of(Step::Of(_, odds, _), _) = steps;
            let mut percent = odds.percent();
            if *is_secondary {
                percent = scene.modified(Hook::SecondaryChance, AsUser, percent).min(100);
                if percent < RAREST || using.marks.has(Mark::Sheer) {
                    continue;
                }
            }
            let chance = percent as f32 / odds.percent() as f32;
            consequences.add_steps(scene, steps, chance, &mut context);
        }
        for by in [data.afterwards, data.charge].into_iter().flatten() {
            consequences.change_stages(scene, using.user, by, &context);
        }
        if FULL && using.is_attack() {
            for hook in [Hook::BeforeHit, Hook::AfterHit] {
                if data.script.own.has(hook) {
                    consequences.add_row(scene, occasion.cause, hook, occasion);
                }
            }
            consequences.add_hook(scene, Hook::Hit, scene.as_target());
        }
        consequences
    }

    /// Adds the rules in play at a hook.
    #[inline(always)]
    pub(in crate::bots) fn add_hook<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
        hook: Hook,
        occasion: Occasion,
    ) {
        if scene.heeds(hook, occasion.subject) {
            scene.each_rule(hook, &occasion, |heeded| self.add_rule(scene, &heeded, occasion));
        }
    }

    /// Adds one row's rules at a hook, as if the occasion's subject held it.
    pub(in crate::bots) fn add_row<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
        origin: Origin,
        hook: Hook,
        occasion: Occasion,
    ) {
        for rule in scene.matchup.book().script(origin).rules_at(hook) {
            self.add_rule(scene, &Heeded { rule, holder: occasion.subject, origin }, occasion);
        }
    }

    #[inline(never)]
    pub(super) fn add_rule<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
        heeded: &Heeded,
        occasion: Occasion,
    ) {
        if let Some(steps) = &heeded.rule.steps
            && scene.applies(heeded, &occasion)
        {
            let chance = f32::from(heeded.rule.percent) / 100.0;
            self.add_steps(scene, steps, chance, &mut heeded.context(occasion));
        }
    }

    /// Adds steps that are reached by some chance, and says whether any can work.
    fn add_steps<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
        Steps::Of(first, rest): &Steps,
        chance: f32,
        context: &mut Context,
    ) -> bool {
        let mut last = self.add_step(scene, first, chance, context);
        let mut works = last.worked > 0.0;
        for next in rest {
            last = match next {
                Next::Then(step) => self.add_step(scene, step, last.worked, context),
                Next::Else(step) => self.add_step(scene, step, last.passed_over, context),
                Next::Also(step) => self.add_step(scene, step, chance, context),
            };
            works |= last.worked > 0.0;
        }
        works
    }

    fn add_step<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
        Step::Of(action, odds, proviso): &Step,
        reached: f32,
        context: &mut Context,
    ) -> Taken {
        if reached == 0.0 || !scene.allows(proviso, context) {
            return Taken { worked: 0.0, passed_over: reached };
        }
        let chance = reached * odds.percent() as f32 * 0.01;
        let works = self.add_action(scene, action, chance, context);
        Taken { worked: if works { chance } else { 0.0 }, passed_over: reached - chance }
    }

    /// Adds an action, and says whether it works. One that the model has no number for is taken to.
    fn add_action<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
        action: &Action,
        chance: f32,
        context: &mut Context,
    ) -> bool {
        let (state, holder, before) = (scene.state, context.holder, *context);
        let slot = |role: &Role| match role {
            // A condition that has yet to start has no setter but the other party.
            Role::Setter if scene.own_condition(&before).is_none() => before.occasion.other,
            _ => scene.resolve(*role, &before),
        };
        let share = |portion: &Portion, slot: Slot| {
            scene.portion(portion, slot, &before) as f32 / f32::from(state.member(slot).max_hp)
        };
        let about = |slot: Slot| Occasion::between(slot, holder).caused_by(before.origin);
        let stages = |slot: Slot| state[slot].volatile.stages;
        let is_likely = chance >= LIKELY;
        match action {
            Action::Brackets(steps) => return self.add_steps(scene, steps, chance, context),
            Action::Either(alternatives) => {
                for step @ Step::Of(_, odds, _) in &alternatives.0 {
                    let among = if odds.percent() == 100 { alternatives.0.len() } else { 1 };
                    self.add_step(scene, step, chance / among as f32, context);
                }
            }
            Action::Note(sum) => context.occasion.amount = scene.sum(sum, &before) as i32,

            Action::Heal(role, portion) => {
                if scene.refusal(Hook::Heal, about(slot(role))).is_some() {
                    return false;
                }
                self.of(slot(role)).hp += chance * share(portion, slot(role));
            }
            Action::Lose(role, portion) => {
                if scene.refusal(Hook::Harm, about(slot(role))).is_some() {
                    return false;
                }
                context.occasion.amount = scene.portion(portion, slot(role), &before) as i32;
                self.of(slot(role)).hp -= chance * share(portion, slot(role));
            }
            Action::Restore(portion) => self.of(holder).hp += chance * share(portion, holder),
            Action::Pay(portion) => self.of(holder).hp -= chance * share(portion, holder),
            Action::Faint(role) => self.of(slot(role)).hp -= chance,
            Action::ShareHp(role) => {
                let mean = f32::from(state.hp(holder).midpoint(state.hp(slot(role))));
                for sharer in [holder, slot(role)] {
                    let member = state.member(sharer);
                    self.of(sharer).hp +=
                        chance * (mean / f32::from(member.max_hp) - hp_share(member));
                }
            }

            Action::Inflict(ailment, patient) => {
                return self.inflict(scene, ailment_id(*ailment), chance, about(slot(&patient.0)));
            }
            Action::ConfuseFor(patient, _) => {
                return self.inflict(
                    scene,
                    ConditionId::CONFUSION,
                    chance,
                    about(slot(&patient.0)),
                );
            }
            Action::Rest(_) => {
                let occasion = Occasion { condition: ConditionId::SLEEP, ..about(holder) };
                if scene.refusal(Hook::Gain, occasion).is_some() {
                    return false;
                }
                self.of(holder).is_cured = true;
                self.of(holder).ailment = Some((ConditionId::SLEEP, chance));
            }
            Action::CureTeam => self.of(holder).cures_team |= is_likely,
            Action::Start(id, on) | Action::StartBy(_, id, on) => {
                return self.start(scene, *id, chance, about(slot(&on.0)));
            }
            Action::End(conditions, on) => self.end(scene, conditions, chance, slot(&on.0)),
            Action::SwapSides(conditions) => {
                for from in [holder, holder.opposite()] {
                    self.end(scene, conditions, chance, from);
                    for held in
                        state.held(from, Scope::Side).iter().filter(|held| conditions.has(held.id))
                    {
                        self.start(scene, held.id, chance, about(from.opposite()));
                    }
                }
            }

            _ if !is_likely => {}
            Action::Stages(role, by) => return self.change_stages(scene, slot(role), *by, &before),
            Action::BestStat(by) | Action::RandomStat(by) | Action::AnyRandomStat(by) => {
                let stat = scene.best_stat(|stat| scene.raw_stat(holder, stat));
                return self.change_stages(scene, holder, Stages::only(stat, by.0 as i8), &before);
            }
            Action::ResetStages(role) => self.set_stages(scene, slot(role), Stages::default()),
            Action::ResetLowered => {
                self.set_stages(scene, holder, Stages(stages(holder).0.map(|stage| stage.max(0))));
            }
            Action::InvertStages(role) => {
                self.set_stages(
                    scene,
                    slot(role),
                    Stages(stages(slot(role)).0.map(|stage| -stage)),
                );
            }
            Action::CopyStages(role) => self.set_stages(scene, holder, stages(slot(role))),
            Action::SwapStages(role) => {
                self.set_stages(scene, holder, stages(slot(role)));
                self.set_stages(scene, slot(role), stages(holder));
            }

            Action::RemoveItem(role) | Action::StealItem(role) | Action::EatItemOf(role) => {
                self.of(slot(role)).loses_item = state.member(slot(role)).item.is_some();
            }
            Action::SwapItems(_) => self.of(holder).swaps_items = true,
            Action::CallOwn(_) | Action::CallRandom(_) | Action::CallLast(_) => {
                self.of(holder).calls_move = true;
            }
            Action::Transform(_) => self.of(holder).transforms = true,
            Action::ChangeFormForGood(form) => {
                let forms = &scene.matchup.book().forms;
                let total = |index: usize| forms[index].base_stats.iter().sum::<u32>();
                self.of(holder).improves_form =
                    total(form.index()) > total(state[holder].body.form.index());
            }
            Action::Revive => self.of(holder).revives_ally = state[holder.side()].fallen() != 0,
            Action::Leave => self.of(holder).leaves = true,
            Action::LeavePassing(_) | Action::LeavePassingAll => {
                self.of(holder).leaves = true;
                self.of(holder).passes_on = true;
            }
            Action::ForceOut(role) => {
                let has_bench = state.bench(slot(role).side()) != 0;
                self.of(slot(role)).is_forced_out =
                    has_bench && !scene.has_trait(slot(role), Trait::Anchored);
            }
            _ => {}
        }
        true
    }

    fn of(&mut self, slot: Slot) -> &mut Change {
        &mut self.changes[slot.index()]
    }

    fn inflict<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
        id: ConditionId,
        chance: f32,
        occasion: Occasion,
    ) -> bool {
        let (slot, source) = (occasion.subject, occasion.other);
        let active = &scene.state[slot];
        let is_open = match id.status().map(crate::Status::prevented_by) {
            Some(_) if scene.state.status(slot).is_some() => false,
            Some(Immunity::Poison) if scene.has_trait(source, Trait::PoisonsAnyType) => true,
            Some(immunity) => !active.derived.is_immune(immunity),
            None => id == ConditionId::FLINCH || active.volatile.confusion == 0,
        };
        if !is_open || scene.refusal(Hook::Gain, Occasion { condition: id, ..occasion }).is_some() {
            return false;
        }
        if id == ConditionId::FLINCH {
            self.of(slot).flinch_chance = chance;
        } else {
            let earlier = self.on(slot).ailment.map_or(0.0, |(_, chance)| chance);
            self.of(slot).ailment = Some((id, (earlier + chance).min(1.0)));
        }
        true
    }

    fn start<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
        id: ConditionId,
        chance: f32,
        occasion: Occasion,
    ) -> bool {
        if id.row().is_none() {
            return self.inflict(scene, id, chance, occasion);
        }
        let slot = occasion.subject;
        let occasion = Occasion { condition: id, ..occasion };
        let data = &scene.matchup.book().conditions[id.index()];
        let is_refused = match (scene.held(slot, id), data.scope) {
            (Some(held), _) => held.layers >= data.layers,
            (None, Scope::Status) if scene.state.status(slot).is_some() => true,
            (None, Scope::Status | Scope::Creature) => {
                scene.refusal(Hook::Gain, occasion).is_some()
            }
            (None, _) => false,
        };
        let origin = Origin::Condition(id);
        let applies = |rule| scene.applies(&Heeded { rule, holder: slot, origin }, &occasion);
        if is_refused || data.script.rules_at(Hook::Fail).any(applies) {
            return false;
        }
        self.conditions.push(ConditionChange { slot, id, starts: true, chance });
        true
    }

    fn end<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
        conditions: &ConditionSet,
        chance: f32,
        slot: Slot,
    ) {
        let status = scene.state.status(slot);
        self.of(slot).is_cured |= chance >= LIKELY && status.is_some() && conditions.has(status);
        for held in scene.state.covering(slot).filter(|held| conditions.has(held.id)) {
            self.conditions.push(ConditionChange { slot, id: held.id, starts: false, chance });
        }
    }

    fn change_stages<const FULL: bool>(
        &mut self,
        scene: &Scene<FULL>,
        slot: Slot,
        mut by: Stages,
        context: &Context,
    ) -> bool {
        let occasion = Occasion::between(slot, context.holder).caused_by(context.origin);
        if scene.heeds(Hook::StageChanges, slot) {
            let changed = |by: i8| scene.modified_signed(Hook::StageChanges, occasion, by.into());
            by = Stages(by.0.map(|by| if by == 0 { 0 } else { changed(by).clamp(-12, 12) as i8 }));
        }
        if slot != context.holder && scene.heeds(Hook::Drop, slot) {
            for &stat in Stat::STAGED {
                let alone = Occasion { stages: Stages::only(stat, by.of(stat)), ..occasion };
                if by.of(stat) < 0 && scene.refusal(Hook::Drop, alone).is_some() {
                    by.0[stat as usize] = 0;
                }
            }
        }
        let before = scene.state[slot].volatile.stages.changed(self.on(slot).stages);
        self.set_stages(scene, slot, before.changed(by));
        before.changed(by) != before
    }

    fn set_stages<const FULL: bool>(&mut self, scene: &Scene<FULL>, slot: Slot, after: Stages) {
        let now = scene.state[slot].volatile.stages;
        self.of(slot).stages = Stages(std::array::from_fn(|stat| after.0[stat] - now.0[stat]));
    }
}
