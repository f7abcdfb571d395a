//! Takes a rule's steps, and sends each action to its gateway.

use golpe_odds::Chance;

use super::Turn;
use crate::effect::vocabulary::{Action, Ailment, Next, Odds, Role, Step, Steps, Trait};
use crate::event::Log;
use crate::rulebook::{ConditionId, Hook, Origin};
use crate::scene::{AsUser, Context};
use crate::state::{Fall, Leaving, Mark, Marks, Notes, Remembered, Slot};
use crate::stats::Stages;

/// What came of a step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Taken {
    /// Its proviso or its chance was against it.
    PassedOver,
    /// It changed nothing, or its `then` or `else` did not apply.
    Idle,
    Worked,
}

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    /// Takes the steps, and says whether any worked.
    #[inline(always)]
    pub(super) fn run_steps(&mut self, steps: &Steps, context: &mut Context) -> bool {
        let Steps::Of(Step::Of(_, odds, _), _) = steps;
        self.take_steps_at(steps, odds.percent(), context)
    }

    /// Takes steps as a secondary effect, whose chance rules can change and its target can block.
    #[inline(always)]
    pub(super) fn run_secondary(&mut self, steps: &Steps, context: &mut Context) {
        let Steps::Of(Step::Of(_, odds, _), _) = steps;
        let scene = self.scene();
        let percent = scene.modified(Hook::SecondaryChance, AsUser, odds.percent());
        let is_warded = scene.target_has(Trait::BlocksSecondaries);
        self.using.marks.set(Mark::Warded, is_warded);
        self.run_steps_at(steps, percent, context);
        self.using.marks.set(Mark::Warded, false);
    }

    #[inline(never)]
    fn run_steps_at(&mut self, steps: &Steps, percent: u32, context: &mut Context) -> bool {
        self.take_steps_at(steps, percent, context)
    }

    #[inline(always)]
    fn take_steps_at(
        &mut self,
        Steps::Of(first, rest): &Steps,
        percent: u32,
        context: &mut Context,
    ) -> bool {
        let taken = self.run_step(first, percent, context);
        if FULL && !rest.is_empty() {
            self.run_rest(rest, taken, context)
        } else {
            taken == Taken::Worked
        }
    }

    #[inline(never)]
    fn run_rest(&mut self, rest: &[Next], mut last: Taken, context: &mut Context) -> bool {
        let mut worked = last == Taken::Worked;
        for next in rest {
            last = match next {
                Next::Then(_) if last != Taken::Worked => Taken::Idle,
                Next::Else(_) if last != Taken::PassedOver => Taken::Idle,
                Next::Then(step) | Next::Else(step) | Next::Also(step) => {
                    let Step::Of(_, odds, _) = step;
                    self.run_step(step, odds.percent(), context)
                }
            };
            worked |= last == Taken::Worked;
        }
        worked
    }

    #[inline(always)]
    fn run_step(
        &mut self,
        Step::Of(action, _, proviso): &Step,
        percent: u32,
        context: &mut Context,
    ) -> Taken {
        if !self.scene().allows(proviso, context) {
            Taken::PassedOver
        } else if percent < 100 && !self.is_worth_a_roll(action, context) {
            Taken::Idle
        } else if !self.comes_up(percent) {
            Taken::PassedOver
        } else if self.perform(action, context).unwrap_or(false) {
            Taken::Worked
        } else {
            Taken::Idle
        }
    }

    /// False for the common actions that plainly can do nothing, so that they draw no number.
    #[inline(always)]
    fn is_worth_a_roll(&self, action: &Action, context: &Context) -> bool {
        match action {
            Action::Inflict(ailment, patient) => {
                self.affected(patient.0, context).is_some_and(|slot| {
                    self.is_open_to(slot, ailment_id(*ailment), self.source(context))
                })
            }
            Action::Stages(role, _) => {
                self.affected(*role, context).is_some_and(|slot| self.state.hp(slot) > 0)
            }
            _ => true,
        }
    }

    /// The creature in a role, unless an action cannot reach it.
    #[inline(always)]
    fn affected(&self, role: Role, context: &Context) -> Option<Slot> {
        const SHIELDED: Marks = Marks::of(&[Mark::HitsDecoy, Mark::Warded]);
        let slot = self.scene().resolve(role, context);
        let is_shielded = role == Role::Target && self.using.marks.has_any(SHIELDED);
        (!(FULL && (is_shielded || self.state[slot].fall == Fall::Away))).then_some(slot)
    }

    /// Who brings a rule's actions about: a condition's setter, or else the holder.
    #[inline(always)]
    fn source(&self, context: &Context) -> Slot {
        if FULL { self.scene().resolve(Role::Setter, context) } else { context.holder }
    }

    /// Says whether the action worked, or gives `None` if it could not reach whom it names.
    #[inline(always)]
    fn perform(&mut self, action: &Action, context: &mut Context) -> Option<bool> {
        let (origin, source) = (context.origin, self.source(context));
        Some(match action {
            Action::Inflict(ailment, patient) => self.afflict(
                self.affected(patient.0, context)?,
                ailment_id(*ailment),
                source,
                origin,
            ),
            Action::Stages(role, by) => {
                self.change_stages(self.affected(*role, context)?, *by, source, origin)
            }
            Action::Heal(role, portion) => {
                let slot = self.affected(*role, context)?;
                let at_expense_of =
                    if slot == context.holder { context.occasion.other } else { context.holder };
                self.heal(slot, self.scene().portion(portion, slot, context), at_expense_of, origin)
            }
            Action::Lose(role, portion) if FULL => {
                let slot = self.affected(*role, context)?;
                let amount = self.scene().portion(portion, slot, context);
                let lost = self.harm(slot, amount, source, origin);
                self.read_loss(slot);
                context.occasion.amount = lost.into();
                lost > 0
            }
            _ if FULL => return self.perform_any(action, source, context),
            _ => false,
        })
    }

    #[inline(never)]
    fn perform_any(
        &mut self,
        action: &Action,
        source: Slot,
        context: &mut Context,
    ) -> Option<bool> {
        let view = &*context;
        let (holder, origin, occasion) = (view.holder, view.origin, &view.occasion);
        let who = |turn: &Self, role: &Role| turn.affected(*role, view);
        let place = |turn: &Self, role: Role| turn.scene().resolve(role, view);
        Some(match action {
            Action::Inflict(..) | Action::Stages(..) | Action::Heal(..) | Action::Lose(..) => false,
            Action::Brackets(steps) => {
                let Steps::Of(Step::Of(_, odds, _), _) = &**steps;
                self.run_steps_at(steps, odds.percent(), context)
            }
            Action::Either(alternatives) => {
                let step = self.pick_alternative(&alternatives.0)?;
                self.run_step(step, 100, context) == Taken::Worked
            }
            Action::Shape(shape) => {
                self.reshape(self.scene().reshaped(*shape, origin));
                true
            }

            Action::Rest(turns) => self.rest(holder, turns.0 as u8, origin),
            Action::ConfuseFor(patient, turns) => {
                let slot = who(self, &patient.0)?;
                let worked = self.afflict(slot, ConditionId::CONFUSION, source, origin);
                if worked && self.state[slot].volatile.confusion > 0 {
                    self.state[slot].volatile.confusion_delay = turns.0 as u8 - 1;
                }
                worked
            }
            Action::Start(id, on) => self.start(*id, on.0, holder, view)?,
            Action::StartBy(setter, id, on) => self.start(*id, on.0, place(self, *setter), view)?,
            Action::PassOn(role) => self.give(who(self, role)?, occasion.condition, holder, origin),
            Action::EndThis => {
                matches!(origin, Origin::Condition(id) if self.end_condition(holder, id))
            }
            Action::End(conditions, on) => {
                self.end_any(place(self, on.0), conditions, who(self, &on.0).is_some())
            }
            Action::CureTeam => self.cure_team(holder),
            Action::SwapSides(conditions) => self.swap_sides(conditions),
            Action::Brace => self.brace(holder),
            Action::CountAsProtecting => self.count_as_protecting(holder),

            Action::LoseByChart(part, type_id) => {
                self.harm_by_chart(holder, *part, *type_id, source, origin)
            }
            Action::Pay(portion) => {
                self.hurt(
                    holder,
                    self.scene().portion(portion, holder, view),
                    crate::Cause::Effect,
                    origin,
                ) > 0
            }
            Action::Restore(portion) => {
                self.gain_hp(holder, self.scene().portion(portion, holder, view), origin)
            }
            Action::Faint(role) => {
                self.hurt(who(self, role)?, u32::MAX, crate::Cause::Effect, origin) > 0
            }
            Action::ShareHp(role) => self.share_hp(holder, who(self, role)?, origin),

            Action::BestStat(by) => {
                let stat = self
                    .scene()
                    .best_stat(|stat| self.state[holder].body.stats[stat as usize].into());
                self.change_stages(holder, Stages::only(stat, by.0 as i8), source, origin)
            }
            Action::RandomStat(by) => self.change_random_stats(holder, 5, &[by.0], origin),
            Action::AnyRandomStat(by) => self.change_random_stats(holder, 7, &[by.0], origin),
            Action::TwoRandomStats(first, second) => {
                self.change_random_stats(holder, 5, &[first.0, second.0], origin)
            }
            Action::ResetLowered => self.map_stages(holder, |stage| stage.max(0)),
            Action::ResetStages(role) => self.map_stages(who(self, role)?, |_| 0) | true,
            Action::InvertStages(role) => self.map_stages(who(self, role)?, |stage| -stage),
            Action::CopyStages(role) => self.copy_stages(holder, who(self, role)?),
            Action::SwapStages(role) => {
                self.swap_stages(holder, who(self, role)?, crate::Stat::STAGED)
            }
            Action::SwapStage(stat, role) => self.swap_stages(holder, who(self, role)?, &[*stat]),
            Action::SwapStat(stat, role) => {
                self.mix_stat(stat.0, [holder, who(self, role)?], |[a, b]| [b, a])
            }
            Action::AverageStat(stat, role) => {
                self.mix_stat(stat.0, [holder, who(self, role)?], |[a, b]| [a.midpoint(b); 2])
            }
            Action::SendDropBack => {
                self.change_stages(occasion.other, occasion.stages, holder, origin)
            }
            Action::NoteGains => self.note_gains(holder, occasion.stages),
            Action::TakeGains => {
                let gains = std::mem::take(&mut self.state[holder].history.noted_gains);
                gains != Stages::default() && self.change_stages(holder, gains, holder, origin)
            }

            Action::Consume => self.state.hp(holder) > 0 && self.use_up_item(holder),
            Action::DiscardItem => self.use_up_item(holder),
            Action::DestroyItem => self.destroy_item(holder),
            Action::Eat => self.eat(holder, origin),
            Action::EatAtOnce(role) => self.eat_at_once(who(self, role)?, origin),
            Action::EatRemembered => {
                let Remembered::Item(item) = self.scene().notes(view).remembered else {
                    return None;
                };
                self.digest(holder, item, None)
            }
            Action::EatItemOf(role) => self.eat_item_of(holder, who(self, role)?, origin),
            Action::RemoveItem(role) => self.take_item(who(self, role)?, holder).is_some(),
            Action::StealItem(role) => self.move_item(who(self, role)?, holder, holder),
            Action::GiveItem(role) => self.move_item(holder, who(self, role)?, holder),
            Action::SwapItems(role) => self.swap_items(holder, who(self, role)?),
            Action::RecoverItem => self.recover_item(holder, holder),
            Action::PickUp(role) => {
                let from = who(self, role)?;
                self.state[from].history.this_turn.used_item && self.recover_item(holder, from)
            }
            Action::ThrowItem(role) => self.throw_item(holder, who(self, role)?, origin),

            Action::GainAbility(role, ability) => {
                self.replace_ability(who(self, role)?, *ability, origin)
            }
            Action::CopyAbility(role, from) => {
                let (slot, ability) = (who(self, role)?, self.state[who(self, from)?].body.ability);
                self.state[slot].body.ability != ability
                    && self.replace_ability(slot, ability, origin)
            }
            Action::SwapAbilities(role) => self.swap_abilities(holder, who(self, role)?, origin),
            Action::StopAbility => self.stop_ability(holder),
            Action::RestartAbility(role) => self.restart_ability(who(self, role)?, origin),

            Action::BecomeMoveType => self.become_type(holder, self.using.type_id),
            Action::BecomeFirstMoveType => {
                let first =
                    self.matchup.move_data(holder, self.state[holder].body.moves[0]).type_id;
                !self.state[holder].derived.has_type(first) && self.become_type(holder, first)
            }
            Action::BecomeResistant(role) => self.become_resistant(holder, who(self, role)?),
            Action::Become(role, type_id) => self.become_type(who(self, role)?, *type_id),
            Action::GainType(role, type_id) => self.gain_type(who(self, role)?, *type_id),
            Action::LoseType(type_id) => self.lose_type(holder, *type_id),
            Action::CopyTypes(role) => self.copy_types(holder, who(self, role)?),
            Action::RegainTypes => self.regain_types(holder),

            Action::ChangeForm(form) => self.change_form(holder, *form),
            Action::ChangeFormForGood(form) => self.change_form_for_good(holder, *form, origin),
            Action::RegainForm => self.change_form(holder, self.state.member(holder).form),
            Action::Transform(role) => self.transform(holder, who(self, role)?, origin),
            Action::Disguise => self.disguise(holder),
            Action::Unmask(role) => self.unmask(who(self, role)?),

            Action::RegainPp(amount) => self.regain_pp(holder, amount.0 as u16),
            Action::RegainAllPp => self.regain_all_pp(holder),
            Action::DrainPp(role, amount) => self.drain_pp(who(self, role)?, amount.0 as u16),
            Action::BorrowMove(role) => self.take_last_move(holder, who(self, role)?, false),
            Action::LearnMove(role) => self.take_last_move(holder, who(self, role)?, true),

            Action::CallRandom(moves) => self.call_one_of(moves.ids()),
            Action::CallOwn(barred) => {
                self.call_one_of(self.state[holder].body.known().filter(|&id| !barred.has(id)))
            }
            Action::CallLast(barred) => {
                let last = [self.state.last_move].into_iter();
                self.call_one_of(last.filter(|&id| id.is_some() && !barred.has(id)))
            }
            Action::CopyMove => self.add_extra(holder, self.using.id, true),
            Action::Repeat(role) => {
                let slot = who(self, role)?;
                let last = self.state[slot].history.last_move;
                self.scene().has_pp_for(slot, last) && self.add_extra(slot, last, false)
            }
            Action::LandMove => self.land(holder, *self.scene().own_condition(view)?),
            Action::Interrupt(role) => self.interrupt(who(self, role)?),

            Action::Leave => self.leave(holder, Leaving::Ejecting),
            Action::LeavePassingAll => self.leave(holder, Leaving::PassingAll),
            Action::LeavePassing(id) => self.leave(holder, Leaving::Passing(*id)),
            Action::Revive => self.leave(holder, Leaving::Reviving),
            Action::Stay(role) => {
                let slot = who(self, role)?;
                let leaving = &mut self.state[slot].leaving;
                *leaving != Leaving::Forced
                    && std::mem::replace(leaving, Leaving::No) != Leaving::No
            }
            Action::ForceOut(role) => self.force_out(who(self, role)?, holder),

            Action::SetCount(sum) => {
                let count = self.scene().sum(sum, view).clamp(0, u16::MAX.into());
                self.notes_mut(view)?.count = count as u16;
                true
            }
            Action::SetTurns(turns) => {
                let Origin::Condition(id) = origin else { return None };
                let held = self.held_mut(holder, id)?;
                held.turns = turns.0 as u8;
                held.slack = 0;
                self.refresh_scope(holder, self.book().conditions[id.index()].scope);
                true
            }
            Action::Once => {
                !std::mem::replace(&mut self.state.member_mut(holder).has_spent_once, true)
            }
            Action::RememberMove => self.remember(view, Remembered::Move(self.using.id))?,
            Action::RememberLastMove => {
                self.remember(view, Remembered::Move(self.state[holder].history.last_move))?
            }
            Action::RememberBestStat => {
                let scene = self.scene();
                let stat =
                    scene.best_stat(|stat| scene.staged_stat(holder, scene.place_of(holder, stat)));
                self.remember(view, Remembered::Stat(stat))?
            }
            Action::RememberItem => self.remember(view, Remembered::Item(occasion.item))?,
            Action::Note(sum) => {
                context.occasion.amount =
                    self.scene().sum(sum, view).clamp(0, u16::MAX.into()) as i32;
                true
            }
        })
    }

    /// A decoy or a ward shields its creature, but not its position, its side or the field.
    fn start(
        &mut self,
        id: ConditionId,
        on: Role,
        setter: Slot,
        context: &Context,
    ) -> Option<bool> {
        let scope = self.book().conditions[id.index()].scope;
        let slot = match scope {
            crate::Scope::Creature | crate::Scope::Status => self.affected(on, context)?,
            _ => self.scene().resolve(on, context),
        };
        Some(self.give(slot, id, setter, context.origin))
    }

    /// One of the steps by its percentage, or any equally often if none has one.
    fn pick_alternative<'s>(&mut self, steps: &'s [Step]) -> Option<&'s Step> {
        let is_even = steps.iter().all(|Step::Of(_, odds, _)| matches!(odds, Odds::Certain));
        let mut left = if is_even { steps.len() as u32 } else { 100 };
        steps.iter().find(|Step::Of(_, odds, _)| {
            let weight = if is_even { 1 } else { odds.percent().min(left) };
            let out_of = left;
            left -= weight;
            weight > 0 && self.luck.odds(weight, out_of)
        })
    }

    fn notes_mut(&mut self, context: &Context) -> Option<&mut Notes> {
        match context.origin {
            Origin::Ability(_) => Some(&mut self.state[context.holder].history.ability_notes),
            Origin::Item(_) => Some(&mut self.state[context.holder].history.item_notes),
            Origin::Condition(id) => self.held_mut(context.holder, id).map(|held| &mut held.notes),
            _ => None,
        }
    }

    fn remember(&mut self, context: &Context, what: Remembered) -> Option<bool> {
        self.notes_mut(context)?.remembered = what;
        Some(true)
    }
}

#[inline(always)]
pub(crate) fn ailment_id(ailment: Ailment) -> ConditionId {
    match ailment {
        Ailment::Burn => ConditionId::BURN,
        Ailment::Freeze => ConditionId::FREEZE,
        Ailment::Paralysis => ConditionId::PARALYSIS,
        Ailment::Poison => ConditionId::POISON,
        Ailment::Toxic => ConditionId::TOXIC,
        Ailment::Sleep => ConditionId::SLEEP,
        Ailment::Confusion => ConditionId::CONFUSION,
        Ailment::Flinch => ConditionId::FLINCH,
    }
}
