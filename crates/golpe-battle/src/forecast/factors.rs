//! Which rows bear on the first hit, and how.

use serde::Serialize;

use super::{ATTACKER, DEFENDER};
use crate::effect::vocabulary::{Shape, Trait};
use crate::pack::Multiplier;
use crate::rulebook::{Body, Hook, Origin};
use crate::scene::{Occasion, Scene, stab_multiplier};
use crate::state::{Slot, Use};
use crate::{Event, Source, Stage};

/// A row that bears on a forecast's damage.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Factor {
    /// The row. A Tera is its type's row.
    pub source: Source,
    /// What it changes.
    pub aspect: Aspect,
    /// The number that its aspect describes, if there is one.
    pub value: Option<f64>,
}

/// What a [`Factor`] changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aspect {
    /// It changes the attacking stat's stage by the value, before the hit.
    AttackStage,
    /// It changes the defending stat's stage by the value, before the hit.
    DefenseStage,
    /// It gives the move [its type](super::Forecast::move_type).
    Type,
    /// It makes the move's base power the value.
    BasePower,
    /// It multiplies the power by the value.
    Power,
    /// It raises the power to the value.
    LeastPower,
    /// It multiplies the attacking stat by the value.
    Attack,
    /// It multiplies the defending stat by the value.
    Defense,
    /// It multiplies the damage by the value, at the weather's stage.
    Weather,
    /// It makes the same-type attack bonus the value.
    Stab,
    /// It makes the effectiveness the value.
    Effectiveness,
    /// It multiplies the damage by the value, at the last stage.
    Final,
    /// It is an ability or an item without which the damage would differ, in some other way.
    Other,
}

type Aimed<'s, 'a> = Scene<'s, 'a, true>;

/// The factors of a hit that has been aimed, in the order of the formula. `events` led to the hit.
pub(super) fn of_hit<'e>(scene: &Aimed, events: impl Iterator<Item = &'e Event>) -> Vec<Factor> {
    let mut factors = if scene.is_rolled() { stage_changes(scene, events) } else { Vec::new() };
    let mut add = |origin: Origin, aspect: Aspect, value: Option<f64>| {
        let factor = scene.matchup.source(origin).map(|source| Factor { source, aspect, value });
        factors.extend(factor.filter(|factor| !factors.contains(factor)));
    };
    if let Some(origin) = retyper(scene) {
        add(origin, Aspect::Type, None);
    }
    if !scene.is_rolled() {
        return factors;
    }
    let rows_at = |hook, occasion: Occasion| {
        scene.applying(hook, &occasion).into_iter().map(|heeded| heeded.origin)
    };
    let tera_of = |slot: Slot| {
        let tera_type = Origin::Type(scene.state[slot].body.tera_type);
        scene.state.member(slot).is_terastallized.then_some(tera_type)
    };
    let user = scene.as_user();

    let base_power = scene.base_power();
    if base_power != u32::from(scene.data.power) {
        let last = rows_at(Hook::BasePower, user).next_back();
        add(
            last.unwrap_or(Origin::Move(scene.using.id)),
            Aspect::BasePower,
            Some(base_power.into()),
        );
    }
    let is_raised = scene.power() > scene.modified(Hook::Power, user, base_power).max(1);
    if let Some(tera) = tera_of(ATTACKER).filter(|_| is_raised) {
        add(tera, Aspect::LeastPower, Some(scene.power().into()));
    }

    let stab = f64::from(scene.stab_percent()) / 100.0;
    let was_own = scene.state[ATTACKER].body.types.contains(&scene.using.type_id);
    let tera = tera_of(ATTACKER).filter(|_| stab != stab_multiplier(was_own) && stab != 1.0);
    let by_rules = rows_at(Hook::Stab, Occasion { amount: 150, ..user }).filter(|_| stab != 1.0);
    for origin in by_rules.chain(tera.filter(|_| is_tera_boosted(scene))) {
        add(origin, Aspect::Stab, Some(stab));
    }

    let effectiveness = Some(scene.using.effectiveness.value());
    let unchanged = Use { effectiveness: by_chart(scene), ..*scene.using };
    let rules = scene.with(&unchanged).applying(Hook::Effectiveness, &scene.as_target());
    for origin in tera_of(DEFENDER).into_iter().chain(rules.iter().map(|heeded| heeded.origin)) {
        add(origin, Aspect::Effectiveness, effectiveness);
    }

    factors.extend(scene.influences().into_iter().map(|influence| Factor {
        source: influence.source,
        aspect: match influence.stage {
            Stage::Power => Aspect::Power,
            Stage::Attack => Aspect::Attack,
            Stage::Defense => Aspect::Defense,
            Stage::Weather => Aspect::Weather,
            Stage::Final => Aspect::Final,
        },
        value: Some(influence.factor),
    }));
    factors.sort_by_key(|factor| factor.aspect as u8);
    factors
}

fn is_tera_boosted(scene: &Aimed) -> bool {
    scene.keeps_old_types() || scene.state[ATTACKER].derived.has_type(scene.using.type_id)
}

/// The effectiveness by the target's types alone.
fn by_chart(scene: &Aimed) -> Multiplier {
    let types = scene.state[DEFENDER].derived.types;
    let cells =
        types.map(|defending| scene.matchup.book().multiplier(scene.using.type_id, defending));
    let cells = cells.into_iter().filter(|cell| !cell.is_immune());
    cells.fold(Multiplier::NEUTRAL, Multiplier::times_any)
}

/// Each change to the two stats of the formula. A row is announced before what it does.
fn stage_changes<'e>(scene: &Aimed, events: impl Iterator<Item = &'e Event>) -> Vec<Factor> {
    let stats = [
        (scene.attack_stat(), Aspect::AttackStage),
        ((DEFENDER, scene.defense_stat()), Aspect::DefenseStage),
    ];
    let mut acting = None;
    let mut factors = Vec::new();
    for event in events.take_while(|event| !matches!(event, Event::Hit { .. })) {
        match event {
            Event::Acted { source, .. } => acting = Some(source.clone()),
            Event::Used { .. } | Event::Charging { .. } => {
                acting = scene.matchup.source(Origin::Move(scene.using.id));
            }
            Event::Staged { who, stat, change, .. } => {
                let changed =
                    stats.iter().find(|((slot, used), _)| slot.side() == who.side && used == stat);
                if let Some((source, &(_, aspect))) = acting.clone().zip(changed) {
                    factors.push(Factor { source, aspect, value: Some((*change).into()) });
                }
            }
            _ => {}
        }
    }
    factors
}

/// The row that gives the move another type than its own.
fn retyper(scene: &Aimed) -> Option<Origin> {
    if scene.using.type_id == scene.data.type_id {
        return None;
    }
    let unshaped = Use::new(ATTACKER, scene.using.id, scene.data);
    let scene_before = scene.with(&unshaped);
    let rules = scene_before.applying(Hook::Shape, &scene_before.as_user());
    let gives_type =
        |shape: Shape, origin| scene_before.reshaped(shape, origin).type_id == scene.using.type_id;
    let rule = rules.iter().find(
        |heeded| matches!(heeded.rule.body, Body::Shape(shape) if gives_type(shape, heeded.origin)),
    );
    Some(rule.map_or(Origin::Move(scene.using.id), |heeded| heeded.origin))
}

/// The row that stops the move, absorbs its first hit or makes its target immune, if a row does.
pub(super) fn blocker(scene: &Aimed) -> Option<Origin> {
    if let Some(heeded) = scene.obstruction() {
        return Some(heeded.origin);
    }
    if !scene.is_immune_by_type() {
        return scene.refusal(Hook::Absorb, scene.as_target()).map(|heeded| heeded.origin);
    }
    let book = scene.matchup.book();
    let defender = &scene.state[DEFENDER];
    let by_types = defender
        .derived
        .types
        .iter()
        .any(|&own| book.multiplier(scene.using.type_id, own).is_immune());
    if by_types {
        let is_by_tera = scene.state.member(DEFENDER).is_terastallized
            && !defender.body.types.contains(&defender.body.tera_type)
            && defender.derived.has_type(defender.body.tera_type);
        return is_by_tera.then_some(Origin::Type(defender.body.tera_type));
    }
    let ability = Origin::Ability(defender.derived.ability);
    let conditions = scene.state.covering(DEFENDER).map(|held| Origin::Condition(held.id));
    let mut rows = [ability, Origin::Item(defender.derived.item)].into_iter().chain(conditions);
    rows.find(|&origin| {
        scene.using.effectiveness.is_immune() && book.script(origin).traits.has(Trait::Airborne)
    })
}
