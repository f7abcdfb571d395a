//! The tests that a cell can make.

use super::{Context, Facing, Scene};
use crate::effect::Fraction;
use crate::effect::vocabulary::{
    Check, Comparison, CreatureCheck, MoveCheck, MoveTrait, Proviso, Role, Trait,
};
use crate::rulebook::{Damage, FlagSet, Guard, Hook, Origin};
use crate::state::{Leaving, Lock, Mark, MoveResult, Phase, Remembered, Slot};
use crate::stats::{Stages, nature_lowers};
use crate::{Category, Gender, Target};

impl<const FULL: bool> Scene<'_, '_, FULL> {
    #[inline(always)]
    pub(crate) fn holds(&self, guard: &Guard, context: &Context) -> bool {
        guard.holds(|check| self.check(check, context))
    }

    #[inline(always)]
    pub(crate) fn allows(&self, proviso: &Proviso, context: &Context) -> bool {
        match proviso {
            Proviso::If(guard) if FULL => self.detached().holds(guard, context),
            Proviso::Unless(guard) if FULL => !self.detached().holds(guard, context),
            _ => true,
        }
    }

    #[inline(always)]
    pub(crate) fn check(&self, check: &Check, context: &Context) -> bool {
        match check {
            Check::Move(check) => self.check_move(check, context),
            Check::Creature(Role::Implied, check) => self.check_creature(context.holder, check),
            _ => self.check_any(check, context),
        }
    }

    #[inline(never)]
    fn check_any(&self, check: &Check, context: &Context) -> bool {
        let Context { holder, ref occasion, .. } = *context;
        match check {
            Check::Not(_) | Check::Brackets(_) => unreachable!("a guard compiles these to jumps"),
            Check::Move(check) => self.check_move(check, context),
            Check::Creature(role, check) => {
                self.check_creature(self.resolve(*role, context), check)
            }
            Check::Present(conditions) => self.has_any(holder, conditions),
            Check::Compare(left, comparison, right) => {
                comparison.holds(self.sum(left, context), self.sum(right, context))
            }
            Check::Touched => {
                self.using.flags.has_any(FlagSet::CONTACT) && !self.user_has(Trait::AvoidsContact)
            }
            Check::GendersMatch => self.genders(holder).is_some_and(|[own, foes]| own == foes),
            Check::GendersDiffer => self.genders(holder).is_some_and(|[own, foes]| own != foes),
            Check::SwitchingIn => occasion.cause == Origin::Nothing,
            Check::TurnIsEnding => self.state.agenda.phase == Phase::Ending,
            Check::RememberedHasPp => {
                matches!(self.notes(context).remembered, Remembered::Move(id) if self.has_pp_for(holder, id))
            }
            Check::StatRemembered(stat) => {
                self.notes(context).remembered == Remembered::Stat(*stat)
            }
            Check::StatLowered(stat) => occasion.stages.of(*stat) < 0,
            Check::StatChanged(stat) => occasion.stages.of(*stat) != 0,
            Check::StatAtLimit(stat) => occasion.at_limit & 1 << *stat as u8 != 0,
            Check::AnyStatLowered => occasion.stages.0.iter().any(|&change| change < 0),
            Check::SourceIsFoe => occasion.other.is_foe_of(holder),
            Check::CauseIsMove => matches!(occasion.cause, Origin::Move(_)),
            Check::CauseIs(causes) => causes.0.contains(&occasion.cause),
            Check::ConditionIs(conditions) => conditions.has(occasion.condition),
            Check::ItemSoftensHit => {
                let sequels = self.deeper().applying(Hook::DamageSequel, &self.as_user());
                sequels.iter().any(|it| it.holder == holder && matches!(it.origin, Origin::Item(_)))
            }
            Check::FieldHas(conditions) => self
                .state
                .field
                .iter()
                .any(|held| conditions.has(held.id) && !self.is_suppressed(held.id)),
        }
    }

    /// The genders of a creature and its foe, if both have one.
    fn genders(&self, slot: Slot) -> Option<[Gender; 2]> {
        let genders =
            [slot, slot.opposite()].map(|it| self.matchup.creature(self.state, it).gender());
        (!genders.contains(&Gender::Genderless)).then_some(genders)
    }

    #[inline(never)]
    fn check_creature(&self, slot: Slot, check: &CreatureCheck) -> bool {
        use CreatureCheck as Is;
        let active = &self.state[slot];
        let member = || self.state.member(slot);
        let (history, this_turn) = (&active.history, &active.history.this_turn);
        match check {
            Is::Hp(comparison, part) => self.has_hp(slot, *comparison, *part),
            Is::InPinch => {
                let denominator = if self.has_trait(slot, Trait::EatsEarly) { 2 } else { 4 };
                let part = Fraction { numerator: 1, denominator, is_percent: false };
                self.has_hp(slot, Comparison::AtMost, part)
            }
            Is::Fainted => member().hp == 0,
            Is::Has(conditions) => self.has_any(slot, conditions),
            Is::IsType(types) => active.derived.types.iter().any(|&id| types.has(id)),
            Is::HasAbility(abilities) => abilities.has(active.derived.ability),
            Is::AbilityIs(abilities) => abilities.has(active.body.ability),
            Is::AbilityWorks => active.derived.ability.is_some(),
            Is::AbilityCanBeSilenced => {
                !self.book().abilities[active.body.ability.index()].traits.has(Trait::Permanent)
                    && !active.derived.traits.has(Trait::ShieldsAbility)
            }
            Is::Holds(items) => items.has(active.derived.item),
            Is::Carries(items) => items.has(member().item),
            Is::HasItem => member().item.is_some(),
            Is::ItemCanBeTaken => member().item.is_some() && !self.is_bound(member().item, slot),
            Is::CanThrow => {
                self.book().items[active.derived.item.index()].power.is_some()
                    && !self.has_trait(slot, Trait::SilencesItem)
                    && !self.is_bound(member().item, slot)
            }
            Is::UsedUp(items) => items.has(member().used_item),
            Is::CanEat => self.deeper().can_eat(slot),
            Is::AteBerry => member().has_eaten,
            Is::SpeciesIs(species) => species.has(member().form),
            Is::FormIs(forms) => forms.has(active.body.form),
            Is::CanEvolve => self.book().forms[member().form.index()].can_evolve,
            Is::NatureLowers(stat) => {
                nature_lowers(self.matchup.creature(self.state, slot).nature, *stat)
            }
            Is::Transformed => history.is_transformed,
            Is::Terastallized => member().is_terastallized,
            Is::TeraTypeIs(types) => types.has(active.body.tera_type),
            Is::Grounded => self.is_grounded(slot),
            Is::Hidden => self.has_trait(slot, Trait::Hidden),
            Is::CanSwitch => self.state.bench(slot.side()) != 0,
            Is::Leaving => active.leaving != Leaving::No,
            Is::Ejecting => active.leaving == Leaving::Ejecting,
            Is::ForcedOut => active.leaving == Leaving::Forced,
            Is::JustSwitchedIn => this_turn.has_entered,
            Is::OnFirstMove => history.attempts <= 1,
            Is::YetToMove => active.has_yet_to_move(),
            Is::Moving => {
                self.using.id.is_some()
                    && self.using.user == slot
                    && !self.using.marks.has(Mark::Copied)
            }
            Is::ChoseAttack => self.chosen_attack(slot).is_some(),
            Is::ChosePriorityAttack => {
                self.chosen_attack(slot).is_some_and(|id| self.deeper().priority(slot, id) > 0)
            }
            Is::WasHurt => this_turn.was_hurt,
            Is::WasHit => this_turn.last_hit.is_some(),
            Is::WasHitBy(category) => {
                this_turn.last_hit.is_some_and(|(by, _)| by == (*category).into())
            }
            Is::StatsRose => this_turn.stats_rose,
            Is::StatsFell => this_turn.stats_fell,
            Is::HasLoweredStat => active.volatile.stages.0.iter().any(|&stage| stage < 0),
            Is::HasNotedGains => history.noted_gains != Stages::default(),
            Is::LastMoveFailed => history.last_result == MoveResult::Failed,
            Is::LastMoveWorked => history.last_result == MoveResult::Worked,
            Is::LastMoveHasPp => self.has_pp_for(slot, history.last_move),
            Is::LastMoveIs(moves) => moves.has(history.last_move),
            Is::UsedOtherMoves => {
                let (known, place) =
                    (active.body.known().count(), active.body.place_of(self.using.id));
                let all = (1 << known) - 1;
                known > 1 && place.is_some_and(|place| history.used_moves | 1 << place == all)
            }
            Is::KnowsMove => active.body.place_of(self.using.id).is_some(),
            Is::HasEmptyMove => {
                (0..active.body.known().count()).any(|at| self.state.pp(slot, at) == 0)
            }
            Is::HasSpentPp => (0..active.body.known().count())
                .any(|at| self.state.pp(slot, at) < self.max_pp(slot, at)),
            Is::LostAllyLastTurn => self.state[slot.side()].fainted_last_turn,
        }
    }

    /// Compares a creature's HP with a part of its greatest HP.
    #[inline(always)]
    fn has_hp(&self, slot: Slot, comparison: Comparison, part: Fraction) -> bool {
        let member = self.state.member(slot);
        let mark = i64::from(member.max_hp) * i64::from(part.numerator);
        let holds = |hp: i64| comparison.holds(hp * i64::from(part.denominator), mark);
        if let Some(gauge) = self.matchup.gauge {
            std::hint::cold_path();
            let nearest = mark / i64::from(part.denominator);
            for limit in [nearest - 1, nearest].into_iter().filter(|&hp| holds(hp) != holds(hp + 1))
            {
                gauge.compare(self.state, slot, limit);
            }
        }
        holds(member.hp.into())
    }

    fn chosen_attack(&self, slot: Slot) -> Option<crate::rulebook::MoveId> {
        let active = &self.state[slot];
        let will_move = active.has_yet_to_move() && active.volatile.lock != Some(Lock::Recharge);
        let id = will_move.then(|| self.chosen_move(slot, active.action))?;
        (self.matchup.move_data(slot, id).category != Category::Status).then_some(id)
    }

    #[inline(never)]
    fn check_move(&self, check: &MoveCheck, context: &Context) -> bool {
        use MoveCheck as Is;
        let (using, holder) = (self.using, &self.state[context.holder]);
        match check {
            Is::IsType(types) => types.has(using.type_id),
            Is::HasFlag(flags) => using.flags.has_any(*flags),
            Is::Category(category) => using.category == (*category).into(),
            Is::Named(moves) => moves.has(using.id),
            Is::Typeless => !using.type_id.is_some(),
            Is::OwnType => holder.derived.has_type(using.type_id),
            Is::SuperEffective => using.effectiveness.is_super_effective(),
            Is::Resisted => using.effectiveness.is_resisted(),
            Is::Beats(beaten) => self.multiplier_against(*beaten).is_super_effective(),
            Is::Retyped => using.marks.has(Mark::Retyped),
            Is::Critical => using.marks.has(Mark::Critical),
            Is::Sheer => using.marks.has(Mark::Sheer),
            Is::Called => using.marks.has(Mark::Called),
            Is::Reflected => using.marks.has(Mark::Reflected),
            Is::Copied => using.marks.has(Mark::Copied),
            Is::Delayed => using.marks.has(Mark::Delayed),
            Is::Continued => using.marks.has(Mark::Continued),
            Is::Worked => using.marks.has(Mark::Worked),
            Is::HitsDecoy => using.marks.has(Mark::HitsDecoy),
            Is::Remembered => self.notes(context).remembered == Remembered::Move(using.id),
            Is::LastUsed => using.id == holder.history.last_move,
            Is::Follows(moves) => moves.has(self.state.agenda.last_success),
            Is::FixedDamage => !matches!(self.data.damage, Damage::Power),
            Is::Pierces => using.traits.has(MoveTrait::Pierces),
            Is::MayFlinch => self.data.may_flinch() && !using.marks.has(Mark::Sheer),
            Is::Calls => self.data.calls_another(),
            Is::AimsAtFoe => using.aims_at_foe(),
            Is::AimsAtSeveral => matches!(using.aim, Target::Foes | Target::Others),
            Is::AimsAtField => using.aim == Target::Field,
            Is::ReachesFoe => {
                let (scene, foe) = (self.deeper(), Facing(context.holder.opposite()));
                let can_dodge = !using.traits.has(MoveTrait::ReachesHidden);
                !(can_dodge && scene.refusal(Hook::Dodge, foe).is_some())
                    && scene.refusal(Hook::Reach, foe).is_none()
            }
        }
    }
}
