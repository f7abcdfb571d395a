//! Battles, told from side A.

use golpe_battle::replay::{Held, Member, Scene, SideState};
use golpe_battle::{
    Category, Choice, ChoiceError, Influence, Move, Name, Outlook, Pack, Reckoning, RowKind, Rules,
    Side, Solution, Source, Stage, Stat, Status, Team, TeamWarning, View, Who,
};

use crate::codes::code;
use crate::failure::Message;
use crate::words::{Words, t};

/// A creature's name, marked as the foe's if it is.
pub fn creature(words: Words, scene: &Scene, who: Who) -> String {
    let member = scene.side(who.side).members.get(who.member);
    let name = member.map(|member| words.name(member.creature.name())).unwrap_or_default();
    if who.side == Side::A { name } else { t!(words, "foe", name = name) }
}

/// The HP that a creature of a side has left: `120 of 300 HP`, or `40% of its HP` if that is all that is known.
pub fn hp_left(words: Words, side: &SideState, member: &Member) -> String {
    if side.has_secrets {
        t!(words, "hp-share", share = words.percent(member.health(), 0))
    } else {
        t!(words, "hp-of", hp = member.hp, most = member.max_hp)
    }
}

/// What stands for an amount of HP in a sentence, when only its percentage is known.
pub(crate) fn share_of_hp(words: Words, percent: u32) -> String {
    t!(words, "amount-as-share", share = words.percent(f64::from(percent) / 100.0, 0))
}

/// A creature's status, confusion, stages and other conditions.
pub fn conditions(words: Words, member: &Member) -> Vec<String> {
    let mut told = Vec::from_iter(member.status.map(|own| status(words, own)));
    told.extend(member.is_confused.then(|| t!(words, "status-confused")));
    told.extend(member.stages.iter().map(|&(stat, by)| stage(words, stat, by)));
    told.extend(member.conditions.iter().map(|condition| held(words, condition)));
    told
}

/// A condition's name, with its layers and the turns that it has left.
pub fn held(words: Words, held: &Held) -> String {
    let name = layered(words.name(held.condition.name()), held.layers);
    match held.turns_left {
        Some(turns) => t!(words, "turns-left", name = name, turns = turns),
        None => name,
    }
}

pub(crate) fn layered(name: String, layers: u32) -> String {
    if layers > 1 { format!("{name} x{layers}") } else { name }
}

fn find_row<'a>(pack: &'a Pack, kind: RowKind, name: &str) -> Option<&'a Name> {
    match kind {
        RowKind::Type => pack.get_type(name).map(|row| row.name()),
        RowKind::Move => pack.get_move(name).map(|row| row.name()),
        RowKind::Species => pack.get_species(name).map(|row| row.name()),
        RowKind::Ability => pack.get_ability(name).map(|row| row.name()),
        RowKind::Item => pack.get_item(name).map(|row| row.name()),
        RowKind::Condition => pack.get_condition(name).map(|row| row.name()),
        _ => None,
    }
}

/// The name in this language of the row that an event names.
pub(crate) fn row_name(words: Words, pack: &Pack, kind: RowKind, name: &str) -> String {
    let row = find_row(pack, kind, name);
    row.map_or_else(|| golpe_text::printable(name).into_owned(), |name| words.name(name))
}

pub(crate) fn source_name(words: Words, pack: &Pack, source: &Source) -> String {
    row_name(words, pack, source.kind, &source.name)
}

/// Why a choice is refused, with the names in it in this language.
pub fn refusal(words: Words, pack: &Pack, error: &ChoiceError) -> String {
    let mut message = Message::from(error);
    for (detail, value) in &mut message.details {
        let kinds: &[RowKind] = match *detail {
            "creature" => &[RowKind::Species],
            "name" => &[RowKind::Move],
            "by" => &[RowKind::Condition, RowKind::Ability, RowKind::Item, RowKind::Move],
            _ => &[],
        };
        if let Some(name) = kinds.iter().find_map(|&kind| find_row(pack, kind, value)) {
            *value = words.name(name);
        }
    }
    words.say(message)
}

/// How one of A's moves would meet the foe: `immune`, `weak`, `neutral` or `strong`, and its words.
pub fn effectiveness(
    words: Words,
    pack: &Pack,
    outlook: &Outlook,
) -> Option<(&'static str, String)> {
    let multiplier = outlook.effectiveness?;
    let kind = strength(multiplier);
    let text = match &outlook.blocked_by {
        Some(source) => t!(words, "effect-blocked", name = source_name(words, pack, source)),
        None => t!(words, format!("effect-{kind}"), times = words.short(multiplier)),
    };
    Some((kind, text))
}

/// A move's category, power and accuracy, as far as it has them.
pub fn move_facts(words: Words, pack: &Pack, known: &Move, category: Category) -> Vec<String> {
    let has_power = category != Category::Status && known.power() > 0;
    let facts = [
        (pack.rules() != Rules::Classic).then(|| t!(words, format!("category-{}", code(category)))),
        has_power.then(|| t!(words, "power-of", power = known.power())),
        known.accuracy().map(|accuracy| format!("{} {accuracy}%", t!(words, "stat-accuracy"))),
    ];
    facts.into_iter().flatten().collect()
}

pub fn strength(multiplier: f64) -> &'static str {
    match multiplier {
        0.0 => "immune",
        1.0 => "neutral",
        ..1.0 => "weak",
        _ => "strong",
    }
}

pub fn pack_summary(words: Words, pack: &Pack) -> String {
    let [types, moves, supported, creatures] = crate::packs::counts(pack);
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
pub fn pack_rules(words: Words, pack: &Pack) -> String {
    if pack.is_full() {
        t!(words, "rules-full")
    } else {
        t!(words, format!("rules-{}", code(pack.rules())))
    }
}

/// The best choice for A, or how to mix them where a sure one could be exploited.
pub fn advice(words: Words, view: &View, solution: &Solution) -> String {
    let mix = mix(words, view, solution, Side::A);
    if solution.is_estimated() || mix.len() < 2 {
        return t!(
            words,
            "hint-best",
            choice = mix.into_iter().next().map(|likeliest| likeliest.0).unwrap_or_default()
        );
    }
    let parts: Vec<_> = mix
        .iter()
        .map(|(choice, chance)| format!("{choice} {}", words.percent(*chance, 0)))
        .collect();
    t!(words, "hint-mix", choices = parts.join(", "))
}

pub fn type_name(words: Words, pack: &Pack, name: &str) -> String {
    pack.find_type(name)
        .map_or_else(|_| golpe_text::printable(name).into_owned(), |found| words.name(found.name()))
}

pub fn status(words: Words, status: Status) -> String {
    t!(words, format!("status-{}", code(status)))
}

pub fn stage(words: Words, stat: Stat, stage: i8) -> String {
    format!("{} {stage:+}", t!(words, format!("stat-{}", stat.code())))
}

pub fn choice(words: Words, view: &View, side: Side, choice: Choice) -> String {
    let move_name = |slot: usize| {
        let known = view.moves(view.active(side));
        known.get(slot).map(|known| words.name(known.name())).unwrap_or_default()
    };
    match choice {
        Choice::Move(slot) => move_name(slot),
        Choice::Detailed(detail) if detail.is_tera() => {
            t!(words, "choice-tera", name = move_name(detail.slot()))
        }
        Choice::Detailed(detail) => move_name(detail.slot()),
        Choice::Continue => {
            view.continued_move(side).map(|name| words.name(name)).unwrap_or_default()
        }
        Choice::Switch(member) => {
            let who = Who::new(side, member);
            let is_revival = view.hp(who) == 0;
            let name = words.name(view.creature(who).name());
            t!(words, if is_revival { "choice-revive" } else { "choice-switch" }, name = name)
        }
        Choice::Struggle => t!(words, "choice-struggle"),
        _ => t!(words, "choice-pass"),
    }
}

/// `40 x 1.5 STAB x 2 = 120`, with the name of each row that put a factor in.
pub fn sum(words: Words, pack: &Pack, reckoning: &Reckoning, influences: &[Influence]) -> String {
    if reckoning.fixed {
        return t!(words, "sum-fixed", damage = reckoning.damage);
    }
    let term = |factor: f64, label: &str| {
        format!(" x {} {label}", words.short(factor)).trim_end().to_owned()
    };
    let unless_one =
        |factor: f64, label: &str| if factor == 1.0 { String::new() } else { term(factor, label) };
    let named = |stage: Stage| -> String {
        let at_stage = influences.iter().filter(|influence| influence.stage == stage);
        at_stage
            .map(|influence| term(influence.factor, &source_name(words, pack, &influence.source)))
            .collect()
    };
    let named_or = |stage: Stage, product: f64| match named(stage) {
        terms if terms.is_empty() => unless_one(product, ""),
        terms => terms,
    };
    let within_base: Vec<_> = [Stage::Power, Stage::Attack, Stage::Defense]
        .into_iter()
        .map(|stage| (stage, named(stage)))
        .filter(|(_, terms)| !terms.is_empty())
        .map(|(stage, terms)| t!(words, format!("sum-{}", code(stage))) + &terms)
        .collect();

    let is_classic = pack.rules() == Rules::Classic;
    let terms = [
        if is_classic {
            reckoning.base.to_string()
        } else {
            t!(words, "sum-base", base = reckoning.base)
        },
        if within_base.is_empty() {
            String::new()
        } else {
            format!(" [{}]", within_base.join("; "))
        },
        named_or(Stage::Weather, reckoning.weather),
        unless_one(if reckoning.critical { 1.5 } else { 1.0 }, &t!(words, "sum-critical")),
        unless_one(f64::from(reckoning.roll) / 100.0, &t!(words, "sum-roll")),
        unless_one(reckoning.stab, "STAB"),
        term(reckoning.effectiveness, ""),
        unless_one(if reckoning.burned { 0.5 } else { 1.0 }, &t!(words, "sum-burn")),
        named_or(Stage::Final, reckoning.other),
    ];
    let rounded =
        if is_classic { String::new() } else { format!(", {}", t!(words, "sum-rounded")) };
    format!("{} = {}{rounded}", terms.concat(), reckoning.damage)
}

/// A side's mix, the likeliest choice first.
pub fn mix(words: Words, view: &View, solution: &Solution, side: Side) -> Vec<(String, f64)> {
    let mut mix = solution.strategy(side).to_vec();
    mix.sort_by(|a, b| b.1.total_cmp(&a.1));
    mix.into_iter().map(|(option, chance)| (choice(words, view, side, option), chance)).collect()
}

/// A's chance to win, marked exact or estimated.
pub fn odds(words: Words, solution: &Solution) -> String {
    let [low, value, high] =
        [solution.low(), solution.value(), solution.high()].map(|chance| words.percent(chance, 1));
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

/// The warnings that side A may read as a battle starts.
pub fn opening_warnings(words: Words, teams: &[Team; 2], has_secrets: bool) -> Vec<String> {
    let (known, secret) = teams.split_at(if has_secrets { 1 } else { 2 });
    let mut lines = warnings(words, known.iter().flat_map(Team::warnings));
    if secret.iter().any(|team| !team.warnings().is_empty()) {
        lines.push(t!(words, "secret-warnings"));
    }
    lines
}

/// Each warning once, and all that was read and not simulated in a single one.
pub fn warnings<'a>(
    words: Words,
    warnings: impl IntoIterator<Item = &'a TeamWarning>,
) -> Vec<String> {
    let mut ignored = Vec::new();
    let mut lines = Vec::new();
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
