//! Turns a clause into rules at the engine's hooks.

use super::placement::{self, CONDITIONS, HELD, ITEMS, MOVES};
use super::script::{Body, LAST, Rule, Script};
use super::{ConditionSet, Guard, Hook, Linker, Memory, Watch};
use crate::effect::vocabulary::{
    CategoryWord, Check, Clause, Counted, Declaration, Modifier, Moment, MoveCheck, Order, Proviso,
    Refusal, Scaled, Sequel, Settable, Steps,
};
use crate::effect::{Effect, Part, Syntax};
use crate::{PackError, RowKind};

/// Compiles the cell of any row but a move.
pub(super) fn script(effect: &Effect, mut linker: Linker) -> Result<Script, PackError> {
    let mut script = Script::default();
    for (syntax, written) in effect.clauses.iter().zip(&effect.written) {
        let clause = link(syntax, written, &mut linker)?;
        add_clause(&mut script, clause, &mut linker)?;
    }
    Ok(finished(script, linker))
}

/// Looks up a clause's names, once it is known to mean something in the linker's row.
pub(super) fn link(
    syntax: &Syntax,
    written: &str,
    linker: &mut Linker,
) -> Result<Clause, PackError> {
    written.clone_into(&mut linker.clause);
    placement::check(syntax, linker)?;
    Clause::link(syntax, linker)
}

pub(super) fn finished(script: Script, linker: Linker) -> Script {
    Script { memory: linker.memory, brings: linker.brings, ..script }
}

pub(super) fn add_clause(
    script: &mut Script,
    clause: Clause,
    linker: &mut Linker,
) -> Result<(), PackError> {
    let rule = |(hook, watch), order, guard, body, steps| {
        let usual = if hook == Hook::Residual { LAST } else { 0 };
        let order = if let Order::Numbered(order) = order { order.0 as i8 } else { usual };
        Rule { hook, watch, order, percent: 100, guard, body, steps }
    };
    let quoted = || linker.clause.clone();
    let mut rules = Vec::new();
    match clause {
        Clause::Property(_) => return Err(PackError::OnlyForMoves { clause: quoted() }),
        Clause::Rider(_) => return Err(PackError::NeedsMoment { clause: quoted() }),
        Clause::Trait(added) => script.traits.add(added),
        Clause::Declaration(declaration) => declare(script, declaration),
        Clause::Shape(shape, proviso) => {
            let place = (Hook::Shape, Watch::Holder);
            rules.push(rule(place, Order::Usual, guard(proviso), Body::Shape(shape), None));
        }
        Clause::IncomingShape(shape, proviso) => {
            let place = (Hook::Shape, Watch::Counterpart);
            rules.push(rule(place, Order::Usual, guard(proviso), Body::Shape(shape), None));
        }
        Clause::Modifier(modifier, order, proviso, sequel) => {
            let (hooks, watch, body) = modified(modifier);
            let guard = guard(proviso);
            for &hook in hooks {
                rules.push(rule((hook, watch), order, guard.clone(), body.clone(), None));
            }
            if let Some(steps) = steps(sequel) {
                if hooks != [Hook::Damage] {
                    return Err(PackError::NoSequel { clause: quoted() });
                }
                let place = (Hook::DamageSequel, watch);
                rules.push(rule(place, order, guard, Body::React, Some(steps)));
            }
        }
        Clause::Refusal(refusal, odds, order, proviso, sequel) => {
            let (hooks, watch, conditions) = refused(refusal);
            let guard = both(conditions.map(Check::ConditionIs), guard(proviso));
            let steps = steps(sequel);
            let limits_choice = matches!(hooks, [Hook::Choose | Hook::Trap | Hook::Eat]);
            if limits_choice && (odds.percent() < 100 || steps.is_some()) {
                return Err(PackError::NoChance { clause: quoted() });
            }
            for &hook in hooks {
                let refusal =
                    rule((hook, watch), order, guard.clone(), Body::Refuse, steps.clone());
                rules.push(Rule { percent: odds.percent() as u8, ..refusal });
            }
        }
        Clause::Reaction(moments, order, proviso, steps) => {
            let written = guard(proviso);
            for moment in moments.0 {
                let (hook, watch, implied) = reacting(moment);
                let guard = both(implied, written.clone());
                rules.push(rule((hook, watch), order, guard, Body::React, Some(steps.clone())));
            }
        }
        Clause::Watch(guard, steps) => {
            let place = (Hook::Watch, Watch::Holder);
            rules.push(rule(place, Order::Usual, Some(guard), Body::React, Some(steps)));
        }
    }
    for rule in rules {
        check_place(&rule, linker)?;
        if rule.hook == Hook::Half {
            linker.memory |= Memory::DEALT;
        }
        script.add(rule);
    }
    Ok(())
}

/// Refuses a rule that the engine would never consult in a row of this kind.
fn check_place(rule: &Rule, linker: &Linker) -> Result<(), PackError> {
    use RowKind::{Ability, Condition, Move};
    let rows: placement::Rows = match rule.hook {
        Hook::Start | Hook::Restart | Hook::OwnDuration => CONDITIONS,
        Hook::End => (&[Condition, Ability], "conditions.csv, abilities.csv"),
        Hook::Fail => (&[Move, Condition], "moves.csv, conditions.csv"),
        Hook::TurnStart | Hook::AfterHit => MOVES,
        Hook::Eaten | Hook::Thrown => ITEMS,
        hook if rule.watch != Watch::Holder || !super::MOVE_HOOKS.has(hook) => HELD,
        _ => return Ok(()),
    };
    placement::require(rows, linker)
}

fn declare(script: &mut Script, declaration: Declaration) {
    let declared = &mut script.declared;
    match declaration {
        Declaration::Suppresses(conditions) => {
            declared.suppresses = conditions;
            script.own.add(Hook::Suppress);
            script.others.add(Hook::Suppress);
        }
        Declaration::Ignores(conditions) => {
            declared.ignores = conditions;
            script.own.add(Hook::Ignore);
        }
        Declaration::HidesType(hidden) => {
            declared.hidden_type = hidden;
            script.own.add(Hook::HideType);
        }
        Declaration::BoundTo(species) => declared.bound_to = species,
        Declaration::CountsDownAt(order) => declared.countdown_order = Some(order.0 as i8),
        Declaration::KnowsInstead(known, replaced) => {
            declared.knows_instead.push((known, replaced))
        }
    }
}

fn guard(proviso: Proviso) -> Option<Guard> {
    match proviso {
        Proviso::If(guard) => Some(guard),
        Proviso::Unless(guard) => Some(guard.negated()),
        Proviso::Always => None,
    }
}

fn both(first: Option<Check>, second: Option<Guard>) -> Option<Guard> {
    match first {
        Some(first) => Some(Guard::of(first, second)),
        None => second,
    }
}

fn steps(sequel: Sequel) -> Option<Steps> {
    if let Sequel::Steps(steps) = sequel { Some(steps) } else { None }
}

fn modified(modifier: Modifier) -> (&'static [Hook], Watch, Body) {
    use Watch::{Counterpart, Holder};
    match modifier {
        Modifier::Chain(number, factor) => (scaled(number), Holder, Body::Chain(factor)),
        Modifier::Scale(number, factor) => (scaled(number), Holder, Body::Scale(factor)),
        Modifier::FoeChain(number, factor) => (scaled(number), Counterpart, Body::Chain(factor)),
        Modifier::DamageTaken(factor) => (&[Hook::Damage], Counterpart, Body::Chain(factor)),
        Modifier::WeatherDamageTaken(factor) => {
            (&[Hook::WeatherDamage], Counterpart, Body::Chain(factor))
        }
        Modifier::Effectiveness(factor) => (&[Hook::Effectiveness], Holder, Body::Chain(factor)),
        Modifier::FixedEffectiveness(factor) => (&[Hook::Effectiveness], Holder, Body::Fix(factor)),
        Modifier::Add(number, by) => (counted(number), Holder, Body::Add(by.0)),
        Modifier::FoeAdd(number, by) => (counted(number), Counterpart, Body::Add(by.0)),
        Modifier::Set(number, to) => (settable(number), Holder, Body::Set(to)),
        Modifier::FoeSet(number, to) => (settable(number), Counterpart, Body::Set(to)),
    }
}

fn scaled(number: Scaled) -> &'static [Hook] {
    match number {
        Scaled::BasePower => &[Hook::BasePower],
        Scaled::Power => &[Hook::Power],
        Scaled::AttackingStat => &[Hook::Attack, Hook::SpAttack],
        Scaled::Attack => &[Hook::Attack],
        Scaled::SpAttack => &[Hook::SpAttack],
        Scaled::Defense => &[Hook::Defense],
        Scaled::SpDefense => &[Hook::SpDefense],
        Scaled::Speed => &[Hook::Speed],
        Scaled::WeatherDamage => &[Hook::WeatherDamage],
        Scaled::Damage => &[Hook::Damage],
        Scaled::Accuracy => &[Hook::Accuracy],
        Scaled::SecondaryChance => &[Hook::SecondaryChance],
        Scaled::Weight => &[Hook::Weight],
        Scaled::Healing => &[Hook::Healing],
        Scaled::IndirectDamage => &[Hook::IndirectDamage],
        Scaled::StageChanges => &[Hook::StageChanges],
    }
}

fn counted(number: Counted) -> &'static [Hook] {
    match number {
        Counted::Crit => &[Hook::Crit],
        Counted::Priority => &[Hook::Priority],
        Counted::PpCost => &[Hook::PpCost],
    }
}

fn settable(number: Settable) -> &'static [Hook] {
    match number {
        Settable::BasePower => &[Hook::BasePower],
        Settable::Accuracy => &[Hook::Accuracy],
        Settable::Stab => &[Hook::Stab],
        Settable::DurationGiven => &[Hook::Duration],
        Settable::Weight => &[Hook::Weight],
        Settable::Duration => &[Hook::OwnDuration],
    }
}

/// The gates of a refusal, and the conditions that it is limited to.
fn refused(refusal: Refusal) -> (&'static [Hook], Watch, Option<ConditionSet>) {
    use Watch::{Anyone, Counterpart, Foes, Holder};
    let (hooks, watch): (&[Hook], _) = match refusal {
        Refusal::Block(conditions) => return (&[Hook::Gain], Holder, Some(conditions)),
        Refusal::BlockForAll(conditions) => return (&[Hook::Gain], Anyone, Some(conditions)),
        Refusal::Fail => (&[Hook::Fail], Holder),
        Refusal::CannotAffect => (&[Hook::Affect], Holder),
        Refusal::CannotMove => (&[Hook::BeforeMove], Holder),
        Refusal::CannotChoose => (&[Hook::Choose], Holder),
        Refusal::Forbid => (&[Hook::Choose, Hook::BeforeMove], Holder),
        Refusal::ForbidFoe => (&[Hook::Choose, Hook::BeforeMove], Foes),
        Refusal::StopOwn => (&[Hook::Stop], Holder),
        Refusal::StopFoe => (&[Hook::Stop], Foes),
        Refusal::StopAll => (&[Hook::Stop], Anyone),
        Refusal::Dodge => (&[Hook::Dodge], Holder),
        Refusal::Guard => (&[Hook::Guard], Holder),
        Refusal::Reflect => (&[Hook::Reflect], Holder),
        Refusal::BlockMoves => (&[Hook::Reach], Holder),
        Refusal::Absorb => (&[Hook::Absorb], Holder),
        Refusal::Survive => (&[Hook::Survive], Holder),
        Refusal::BlockIndirect => (&[Hook::Harm], Holder),
        Refusal::BlockHealing => (&[Hook::Heal], Holder),
        Refusal::BlockFoeHealing => (&[Hook::Heal], Counterpart),
        Refusal::BlockDrops => (&[Hook::Drop], Holder),
        Refusal::BlockItemLoss => (&[Hook::LoseItem], Holder),
        Refusal::BlockEating => (&[Hook::Eat], Holder),
        Refusal::BlockFoeEating => (&[Hook::Eat], Foes),
        Refusal::Trapped => (&[Hook::Trap], Holder),
        Refusal::TrapFoes => (&[Hook::Trap], Foes),
        Refusal::SkipCharge => (&[Hook::SkipCharge], Holder),
        Refusal::CannotTera => (&[Hook::UseTera], Holder),
        Refusal::First => (&[Hook::First], Holder),
        Refusal::Last => (&[Hook::Last], Holder),
    };
    (hooks, watch, None)
}

/// The hook of a moment, and what the moment's own words ask besides.
fn reacting(moment: Moment) -> (Hook, Watch, Option<Check>) {
    use Watch::{Counterpart, Foes, Holder};
    let own = |hook| (hook, Holder, None);
    match moment {
        Moment::Given(conditions) => (Hook::Given, Holder, Some(Check::ConditionIs(conditions))),
        Moment::Giving(conditions) => {
            (Hook::Given, Counterpart, Some(Check::ConditionIs(conditions)))
        }
        Moment::AfterAttack => {
            let is_status = Check::Move(MoveCheck::Category(CategoryWord::Status));
            (Hook::AfterSuccess, Holder, Some(Check::Not(Box::new(is_status))))
        }
        Moment::Touched => (Hook::Hit, Holder, Some(Check::Touched)),
        Moment::Hitting => (Hook::Hit, Counterpart, None),
        Moment::AfterFoeMove => (Hook::AfterMove, Foes, None),
        Moment::FoeFaint => (Hook::Faint, Foes, None),
        Moment::FoeStaged => (Hook::Staged, Foes, None),
        Moment::Entry => own(Hook::Entry),
        Moment::Leave => own(Hook::Leave),
        Moment::Start => own(Hook::Start),
        Moment::Restart => own(Hook::Restart),
        Moment::End => own(Hook::End),
        Moment::TurnStart => own(Hook::TurnStart),
        Moment::Residual => own(Hook::Residual),
        Moment::Lull => own(Hook::Lull),
        Moment::Tera => own(Hook::Tera),
        Moment::BeforeMove => own(Hook::BeforeMove),
        Moment::Stopped => own(Hook::Stopped),
        Moment::Use => own(Hook::Use),
        Moment::Charging => own(Hook::Charging),
        Moment::Try => own(Hook::Try),
        Moment::Prepare => own(Hook::Prepare),
        Moment::Miss => own(Hook::Miss),
        Moment::BeforeHit => own(Hook::BeforeHit),
        Moment::Secondary => own(Hook::Secondary),
        Moment::Impact => own(Hook::Impact),
        Moment::Hit => own(Hook::Hit),
        Moment::AfterHit => own(Hook::AfterHit),
        Moment::DecoyHit => own(Hook::DecoyHit),
        Moment::Protected => own(Hook::Protected),
        Moment::AfterAttacked => own(Hook::AfterAttacked),
        Moment::AfterSuccess => own(Hook::AfterSuccess),
        Moment::Failure => own(Hook::Failure),
        Moment::AfterMove => own(Hook::AfterMove),
        Moment::Knockout => own(Hook::Knockout),
        Moment::Faint => own(Hook::Faint),
        Moment::Half => own(Hook::Half),
        Moment::Dropped => own(Hook::Dropped),
        Moment::Staged => own(Hook::Staged),
        Moment::Eaten => own(Hook::Eaten),
        Moment::Thrown => own(Hook::Thrown),
        Moment::Ate => own(Hook::Ate),
        Moment::ItemLost => own(Hook::ItemLost),
        Moment::FieldChange => own(Hook::FieldChange),
    }
}
