//! The calculator's answer.

use golpe_battle::{Aspect, Factor, Influence, RowKind, Side, Source, Stage};

use super::battle;
use super::battle::source_name;
use crate::arena::damage::Damage;
use crate::codes::code;
use crate::words::{Words, t};

fn span([low, high]: [String; 2]) -> String {
    if low == high { low } else { format!("{low}-{high}") }
}

/// A range of HP, and the same in percent of a side's greatest HP.
fn amounts(words: Words, damage: &Damage, range: [u32; 2], of: Side) -> [String; 2] {
    let percent = |hp: u32| 100.0 * f64::from(hp) / f64::from(damage.forecast.max_hp(of));
    [span(range.map(|hp| hp.to_string())), span(range.map(|hp| words.decimal(percent(hp), 1)))]
}

/// A type's row bears on the calculator mostly as a creature's Tera type.
fn name_of(words: Words, damage: &Damage, source: &Source, is_tera: bool) -> String {
    let name = source_name(words, &damage.pack, source);
    if is_tera && source.kind == RowKind::Type {
        t!(words, "calculator-tera", name = name)
    } else {
        name
    }
}

pub fn headline(words: Words, damage: &Damage) -> String {
    let forecast = &damage.forecast;
    let name = words.name(forecast.used().name());
    let defender = words.name(damage.defender.name());
    if let Some(source) = forecast.blocker() {
        let by = name_of(words, damage, &source, damage.defender.tera_type() == Some(&source.name));
        let key = if damage.can_hurt() { "calculator-absorbed" } else { "calculator-blocked" };
        return t!(words, key, name = name, defender = defender, by = by);
    }
    if forecast.reckoning().is_none() {
        return t!(words, "damage-none", name = name, defender = defender);
    }
    let [hp, share] = amounts(words, damage, damage.range(), Side::B);
    let hits_may_differ = damage.pack.is_full() && damage.whole_use.hits[1] > 1;
    t!(
        words,
        if hits_may_differ { "calculator-first-hit" } else { "damage-headline" },
        attacker = words.name(damage.attacker.name()),
        name = name,
        defender = defender,
        damage = hp,
        share = share,
        hp = damage.defender_hp(),
    )
}

/// The field, and each form that a creature has taken on it.
pub fn setting(words: Words, damage: &Damage) -> Vec<String> {
    let field: Vec<_> = damage.forecast.field().iter().map(|row| words.name(row.name())).collect();
    let mut lines = Vec::new();
    if !field.is_empty() {
        lines.push(t!(words, "calculator-field", names = field.join(", ")));
    }
    for side in Side::BOTH {
        let creature = damage.creature(side);
        let form = damage.forecast.form(side).name();
        if form != creature.species().name() {
            lines.push(t!(
                words,
                "calculator-form",
                name = words.name(creature.name()),
                form = words.name(form)
            ));
        }
    }
    lines
}

/// What else the move does.
pub fn effect(words: Words, damage: &Damage) -> Option<String> {
    let effect = words.effect(&damage.pack, damage.forecast.used());
    (!effect.is_empty()).then(|| t!(words, "damage-effect", effect = effect))
}

/// `Choice Band: attacking stat x 1.5`, for each factor.
pub fn factors(words: Words, damage: &Damage) -> Vec<String> {
    let told = |factor: &Factor| {
        let value = match (factor.aspect, factor.value) {
            (Aspect::AttackStage | Aspect::DefenseStage, Some(change)) => format!("{change:+}"),
            (_, Some(value)) => words.short(value),
            (_, None) => damage
                .forecast
                .move_type()
                .map_or_else(|| "-".to_owned(), |row| words.name(row.name())),
        };
        let is_tera =
            matches!(factor.aspect, Aspect::Stab | Aspect::LeastPower | Aspect::Effectiveness);
        let name = name_of(words, damage, &factor.source, is_tera);
        t!(words, format!("calculator-factor-{}", code(factor.aspect)), name = name, value = value)
    };
    damage.factors.iter().map(told).collect()
}

/// How the highest roll is worked out. The factors within its base are told apart.
pub fn sum(words: Words, damage: &Damage) -> Option<String> {
    let is_outside_base =
        |influence: &Influence| matches!(influence.stage, Stage::Weather | Stage::Final);
    let influences: Vec<_> =
        damage.forecast.influences().into_iter().filter(is_outside_base).collect();
    Some(battle::sum(words, &damage.pack, &damage.forecast.reckoning()?, &influences))
}

pub fn rolls(words: Words, damage: &Damage) -> Option<String> {
    let rolls: Vec<_> = damage.rolls.iter().map(u32::to_string).collect();
    (rolls.len() > 1 && damage.forecast.reckoning().is_some())
        .then(|| t!(words, "rolls", rolls = rolls.join(" ")))
}

/// A whole use's damage, unless its first hit tells it, and then any recoil and healing.
pub fn whole_use(words: Words, damage: &Damage) -> Vec<String> {
    let whole = &damage.whole_use;
    let mut lines = Vec::new();
    if whole.damage != damage.range().map(|hp| hp.min(damage.defender_hp())) || whole.hits[1] > 1 {
        let [hp, share] = amounts(words, damage, whole.damage, Side::B);
        let hits = span(whole.hits.map(|hits| hits.to_string()));
        let key =
            if whole.hits[1] > 1 { "calculator-whole-use-hits" } else { "calculator-whole-use" };
        lines.push(t!(words, key, hp = hp, share = share, hits = hits));
    }
    for (key, range, sources) in [
        ("calculator-recoil", whole.recoil, &whole.recoil_sources),
        ("calculator-healing", whole.healing, &whole.healing_sources),
    ] {
        if range[1] > 0 {
            let [hp, share] = amounts(words, damage, range, Side::A);
            let names: Vec<_> =
                sources.iter().map(|source| name_of(words, damage, source, false)).collect();
            let counting = if names.is_empty() {
                String::new()
            } else {
                format!(", {}", t!(words, "calculator-counting", names = names.join(", ")))
            };
            let attacker = words.name(damage.attacker.name());
            lines.push(t!(
                words,
                key,
                name = attacker,
                hp = hp,
                share = share,
                counting = counting
            ));
        }
    }
    lines
}

pub fn caveats(words: Words, damage: &Damage) -> Vec<String> {
    let told = |caveat| {
        t!(
            words,
            format!("calculator-{}", code(caveat)),
            attacker = words.name(damage.attacker.name()),
            name = words.name(damage.forecast.used().name()),
            defender = words.name(damage.defender.name()),
        )
    };
    damage.caveats.iter().map(told).collect()
}

/// The abilities that the core rules do not play.
pub fn abilities_left_out(words: Words, damage: &Damage) -> Option<String> {
    let named = |side| {
        let ability = damage.forecast.ability_left_out(side)?;
        Some(format!("{} [{ability}]", words.name(damage.creature(side).name())))
    };
    let names: Vec<_> = Side::BOTH.into_iter().filter_map(named).collect();
    (!names.is_empty()).then(|| t!(words, "calculator-left-out", names = names.join(", ")))
}
