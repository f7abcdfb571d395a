//! Battles, told from side A.

use golpe_battle::{
    Choice, Creature, Event, Pack, Reckoning, Rules, Side, Solution, Stat, Status, TeamWarning,
    View, Who,
};

use super::{Words, t};
use crate::app::damage::Damage;
use crate::app::scene::Corner;
use crate::codes::{code, result_code};

/// A creature's name, marked as the foe's if it is.
pub(crate) fn creature(words: Words, view: &View, who: Who) -> String {
    let name = words.name(view.creature(who).name());
    if who.side == Side::A { name } else { t!(words, "foe", name = name) }
}

/// The active creature's status, confusion and stages.
pub(crate) fn conditions(words: Words, corner: &Corner) -> Vec<String> {
    let status = corner.statuses[corner.active.member].map(|it| status(words, it));
    let stages = corner.stages.iter().map(|&(stat, by)| stage(words, stat, by));
    status
        .into_iter()
        .chain(corner.confused.then(|| t!(words, "status-confused")))
        .chain(stages)
        .collect()
}

/// What the chart makes of one of A's attacks on the foe: `immune`, `weak`, `neutral` or `strong`, and its words.
pub(crate) fn effectiveness(
    words: Words,
    view: &View,
    slot: usize,
) -> Option<(&'static str, String)> {
    let [user, target] = Side::BOTH.map(|side| view.creature(view.active(side)));
    let used =
        user.moves().get(slot).filter(|it| it.category() != golpe_battle::Category::Status)?;
    let multiplier =
        view.team(Side::A).pack().effectiveness(used.type_name(), target.species().types()).ok()?;
    // Fixed damage heeds only immunity.
    let multiplier = if used.power() == 0 && multiplier > 0.0 { 1.0 } else { multiplier };
    let kind = strength(multiplier);
    Some((kind, t!(words, format!("effect-{kind}"), times = words.short(multiplier))))
}

pub(crate) fn strength(multiplier: f64) -> &'static str {
    match multiplier {
        0.0 => "immune",
        1.0 => "neutral",
        ..1.0 => "weak",
        _ => "strong",
    }
}

pub(crate) fn damage_headline(words: Words, damage: &Damage) -> String {
    if damage.forecast.reckoning().is_none() {
        return t!(
            words,
            "damage-none",
            name = words.name(damage.used.name()),
            defender = words.name(damage.defender.name())
        );
    }
    let span = |[low, high]: [String; 2]| if low == high { low } else { format!("{low}-{high}") };
    t!(
        words,
        "damage-headline",
        attacker = words.name(damage.attacker.name()),
        name = words.name(damage.used.name()),
        defender = words.name(damage.defender.name()),
        damage = span(damage.range().map(|it| it.to_string())),
        share = span(damage.shares().map(|it| words.decimal(100.0 * it, 1))),
        hp = damage.defender.max_hp(),
    )
}

/// What else the move does. Its damage is told for one hit, so this says how many there are.
pub(crate) fn damage_effect(words: Words, damage: &Damage) -> Option<String> {
    Some(words.effect(&damage.pack, &damage.used))
        .filter(|it| !it.is_empty())
        .map(|it| t!(words, "damage-effect", effect = it))
}

pub(crate) fn pack_summary(words: Words, pack: &Pack) -> String {
    let [types, moves, supported, creatures] = crate::app::packs::counts(pack);
    let summary = t!(
        words,
        "pack-summary",
        rules = pack_rules(words, pack),
        types = types,
        moves = moves,
        supported = supported,
        creatures = creatures
    );
    if !pack.is_full() {
        return summary;
    }
    let more = t!(
        words,
        "pack-summary-full",
        abilities = pack.abilities().len(),
        items = pack.items().len(),
        conditions = pack.conditions().len()
    );
    format!("{summary} {more}")
}

/// The name of the rules that a pack plays by.
pub(crate) fn pack_rules(words: Words, pack: &Pack) -> String {
    if pack.is_full() {
        t!(words, "rules-full")
    } else {
        t!(words, format!("rules-{}", code(pack.rules())))
    }
}

/// The best choice for A, or how to mix them where a sure one could be exploited.
pub(crate) fn advice(words: Words, view: &View, solution: &Solution) -> String {
    let mix = mix(words, view, solution, Side::A);
    if solution.is_estimated() || mix.len() < 2 {
        return t!(
            words,
            "hint-best",
            choice = mix.into_iter().next().map(|it| it.0).unwrap_or_default()
        );
    }
    let parts: Vec<_> = mix
        .iter()
        .map(|(choice, chance)| format!("{choice} {}", words.percent(*chance, 0)))
        .collect();
    t!(words, "hint-mix", choices = parts.join(", "))
}

pub(crate) fn type_name(words: Words, pack: &Pack, name: &str) -> String {
    pack.find_type(name)
        .map_or_else(|_| golpe_text::printable(name).into_owned(), |it| words.name(it.name()))
}

pub(crate) fn status(words: Words, status: Status) -> String {
    t!(words, format!("status-{}", code(status)))
}

pub(crate) fn stage(words: Words, stat: Stat, stage: i8) -> String {
    format!("{} {stage:+}", t!(words, format!("stat-{}", stat.code())))
}

pub(crate) fn move_name(words: Words, creature: &Creature, slot: usize) -> String {
    creature.moves().get(slot).map(|known| words.name(known.name())).unwrap_or_default()
}

pub(crate) fn choice(words: Words, view: &View, side: Side, choice: Choice) -> String {
    match choice {
        Choice::Move(slot) => move_name(words, view.creature(view.active(side)), slot),
        Choice::Switch(member) => t!(
            words,
            "choice-switch",
            name = words.name(view.creature(Who::new(side, member)).name())
        ),
        Choice::Struggle => t!(words, "choice-struggle"),
        _ => t!(words, "choice-pass"),
    }
}

pub(crate) fn event(words: Words, view: &View, event: &Event) -> String {
    let who = event.who().map(|who| creature(words, view, who)).unwrap_or_default();
    let of = |key: &str, detail: String| t!(words, format!("{key}-{detail}"), who = &who);
    match *event {
        Event::Turn { number, .. } => t!(words, "turn", number = number),
        Event::Ended { outcome, .. } => t!(words, format!("result-{}", result_code(outcome))),
        Event::Used { who: user, slot, .. } => {
            t!(words, "event-used", who = who, name = move_name(words, view.creature(user), slot))
        }
        Event::Hit { amount, reckoning, .. } => {
            let remarks = [
                (reckoning.critical, "remark-critical"),
                (reckoning.effectiveness > 1.0, "remark-strong"),
                (reckoning.effectiveness < 1.0, "remark-weak"),
            ];
            let remarks =
                remarks.into_iter().filter(|(applies, _)| *applies).map(|(_, key)| t!(words, key));
            remarks
                .chain([t!(words, "event-hit", who = who, amount = amount)])
                .collect::<Vec<_>>()
                .join(" ")
        }
        Event::Hurt { amount, cause, .. } => {
            t!(words, format!("hurt-{}", code(cause)), who = who, amount = amount)
        }
        Event::Healed { amount, .. } => t!(words, "event-healed", who = who, amount = amount),
        Event::Stopped { by, .. } => of("stopped", code(by)),
        Event::Afflicted { status, .. } => of("afflicted", code(status)),
        Event::Recovered { status, .. } => of("recovered", code(status)),
        Event::Staged { stat, change, .. } => {
            t!(words, "event-staged", who = who, change = stage(words, stat, change))
        }
        _ => of("event", crate::codes::kind(event)),
    }
}

/// The sum behind an event's number, if it has one.
pub(crate) fn explanation(words: Words, view: &View, event: &Event) -> Option<String> {
    let rules = view.team(Side::A).pack().rules();
    match *event {
        Event::Hit { reckoning, .. } => Some(sum(words, rules, &reckoning)),
        Event::Hurt { who, amount, .. } | Event::Healed { who, amount, .. } => {
            let max_hp = view.creature(who).max_hp();
            let share = words.percent(f64::from(amount) / f64::from(max_hp), 0);
            Some(t!(words, "share-of-hp", share = share, hp = max_hp))
        }
        _ => None,
    }
}

/// `40 x 1.5 STAB x 2 = 120`
pub(crate) fn sum(words: Words, rules: Rules, reckoning: &Reckoning) -> String {
    if reckoning.fixed {
        return t!(words, "sum-fixed", damage = reckoning.damage);
    }
    let base = match rules {
        Rules::Classic => reckoning.base.to_string(),
        _ => t!(words, "sum-base", base = reckoning.base),
    };
    let factors = [
        (if reckoning.critical { 1.5 } else { 1.0 }, t!(words, "sum-critical")),
        (f64::from(reckoning.roll) / 100.0, t!(words, "sum-roll")),
        (reckoning.stab, "STAB".to_owned()),
        (reckoning.effectiveness, String::new()),
        (if reckoning.burned { 0.5 } else { 1.0 }, t!(words, "sum-burn")),
    ];
    let shown = factors.into_iter().filter(|(factor, label)| *factor != 1.0 || label.is_empty());
    let terms = shown
        .map(|(factor, label)| format!(" x {} {label}", words.short(factor)).trim_end().to_owned());
    let rounded = if rules == Rules::Classic {
        String::new()
    } else {
        format!(", {}", t!(words, "sum-rounded"))
    };
    format!("{base}{} = {}{rounded}", terms.collect::<String>(), reckoning.damage)
}

/// A side's mix, the likeliest choice first.
pub(crate) fn mix(
    words: Words,
    view: &View,
    solution: &Solution,
    side: Side,
) -> Vec<(String, f64)> {
    let mut mix = solution.strategy(side).to_vec();
    mix.sort_by(|a, b| b.1.total_cmp(&a.1));
    mix.into_iter().map(|(it, chance)| (choice(words, view, side, it), chance)).collect()
}

/// A's chance to win, marked exact or estimated.
pub(crate) fn odds(words: Words, solution: &Solution) -> String {
    let [low, value, high] =
        [solution.low(), solution.value(), solution.high()].map(|it| words.percent(it, 1));
    if solution.is_exact() {
        t!(words, "odds-exact", value = words.percent((solution.value() * 1e6).round() / 1e6, 1))
    } else if solution.high() - solution.low() > 0.99 {
        t!(words, "odds-unproven", value = words.percent(solution.value(), 0))
    } else {
        t!(words, "odds-estimated", value = value, low = low, high = high)
    }
}

/// A field of a pasted team, such as `Tera Type`. One that the locales lack keeps its own name.
fn paste_field(words: Words, field: &str) -> String {
    let key = format!("field-{}", field.to_lowercase().replace(' ', "-"));
    words.try_text(&key, Vec::new()).unwrap_or_else(|| field.to_owned())
}

/// Each warning once, and all that was read and not simulated in a single one.
pub(crate) fn warnings<'a>(
    words: Words,
    warnings: impl IntoIterator<Item = &'a TeamWarning>,
) -> Vec<String> {
    let (mut ignored, mut lines) = (Vec::new(), Vec::new());
    for warning in warnings {
        let (list, text) = match warning {
            TeamWarning::NotSimulated { what, .. } => (&mut ignored, paste_field(words, what)),
            other => (&mut lines, words.say(other)),
        };
        if !list.contains(&text) {
            list.push(text);
        }
    }
    lines.extend(
        (!ignored.is_empty()).then(|| t!(words, "not-simulated", what = ignored.join(", "))),
    );
    lines
}

#[cfg(test)]
mod tests {
    use golpe_battle::Team;

    use super::*;

    #[test]
    fn what_is_not_simulated_is_named_in_spanish() {
        let paste = "Bo (Mew) @ Leftovers\nAbility: Synchronize\nTera Type: Fire";
        let team = Team::read(&golpe_packs::gen9(), paste).unwrap();
        let told = warnings(Words::Es, team.warnings());
        assert_eq!(told, ["leído pero no simulado: Objeto, Mote, Habilidad, Teratipo"]);
    }
}
