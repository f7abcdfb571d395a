//! Exact chances against the counts of `conformance/record-chances.js`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use golpe_battle::{Battle, Outcome, Pack, Side, Stat, Status, Who};
use golpe_packs::gen9_full;
use serde_json::Value;

use crate::{battle_of, rows, unzipped};

/// How seldom chance alone may fail a fresh recording, over all its comparisons.
const FALSE_ALARMS: f64 = 0.001;

static TURNS: LazyLock<Vec<Value>> =
    LazyLock::new(|| rows(&unzipped(include_bytes!("../data/showdown-chances.jsonl.gz"))));

/// For each figure, some values and how many repeats ended at or below each.
type Counts = BTreeMap<String, Vec<(i64, u32)>>;

/// Every figure of a position that is not 0, by name.
fn figures(battle: &Battle) -> BTreeMap<String, i64> {
    use Status::*;
    let (view, mut all) = (battle.view(Side::A), BTreeMap::new());
    let mut note = |owner: &str, name: &str, value: i64| {
        if value != 0 {
            all.insert([owner, name].join(" ").trim().to_owned(), value);
        }
    };
    for group in view.field_conditions().iter().filter_map(|it| it.condition().group()) {
        note("", group, 1);
    }
    for (side, letter) in [(Side::A, "a"), (Side::B, "b")] {
        let active = view.active(side);
        note(letter, "active", active.member as i64);
        note(letter, "choices", battle.choices(side).len() as i64);
        note(letter, "won", (view.outcome() == Some(Outcome::Win(side))).into());
        if view.outcome().is_none() && view.hp(active) > 0 {
            for &stat in Stat::STAGED {
                note(letter, stat.code(), view.stage(active, stat).into());
            }
        }
        let members = (0..view.team(side).members().len()).map(|member| Who::new(side, member));
        for who in members.filter(|&who| view.hp(who) > 0) {
            let owner = &format!("{letter}{}", who.member);
            let statuses = [Burn, Freeze, Paralysis, Poison, Toxic, Sleep].map(Some);
            let status = statuses.iter().position(|&it| it == view.status(who));
            let pp: u32 = (0..view.moves(who).len()).map(|slot| view.pp(who, slot)).sum();
            note(owner, "hp", view.hp(who).into());
            note(owner, "status", status.map_or(0, |index| index as i64 + 1));
            note(owner, "item", view.item(who).is_some().into());
            note(owner, "pp", pp.into());
        }
    }
    all
}

fn outcomes(positions: &[(Battle, f64)], step: &Value) -> Vec<(Battle, f64)> {
    let total: f64 = positions.iter().map(|(_, chance)| chance).sum();
    let mut all = Vec::new();
    for (battle, weight) in positions {
        let choice = |side, name: &str| {
            step[name].as_str().map(|text| battle.view(side).read_choice(text).unwrap())
        };
        let next = battle.outcomes(choice(Side::A, "a"), choice(Side::B, "b")).unwrap();
        all.extend(next.into_iter().map(|(battle, chance)| (battle, chance * weight / total)));
    }
    all
}

/// Each way that the turn can end, with its chance given how the steps before it looked.
fn ends(pack: &Pack, turn: &Value) -> Vec<(BTreeMap<String, i64>, f64)> {
    let mut positions = vec![(battle_of(pack, turn), 1.0)];
    for step in turn["before"].as_array().unwrap() {
        let seen: BTreeMap<String, i64> = serde_json::from_value(step["after"].clone()).unwrap();
        positions = outcomes(&positions, step);
        positions.retain(|(battle, _)| figures(battle) == seen);
        assert!(!positions.is_empty(), "{}: no outcome looks like {step}", turn["name"]);
    }
    outcomes(&positions, &turn["turn"])
        .iter()
        .map(|(end, chance)| (figures(end), *chance))
        .collect()
}

/// By Chernoff's bound, a count as far out as this, on its side, has a chance of at most `exp(-surprise)`.
fn surprise(count: u32, repeats: u32, chance: f64) -> f64 {
    let term = |count: u32, chance: f64| {
        let expected = f64::from(repeats) * chance.max(1e-15);
        if count == 0 { 0.0 } else { f64::from(count) * (f64::from(count) / expected).ln() }
    };
    term(count, chance) + term(repeats - count, 1.0 - chance)
}

/// The surprise of each comparison, and what was compared.
fn comparisons(pack: &Pack, turn: &Value) -> Vec<(f64, String)> {
    let (ends, repeats) = (ends(pack, turn), turn["repeats"].as_u64().unwrap() as u32);
    let mut counts: Counts = serde_json::from_value(turn["counts"].clone()).unwrap();
    for name in ends.iter().flat_map(|(figures, _)| figures.keys()) {
        if !counts.contains_key(name) {
            counts.insert(name.clone(), vec![(0, repeats)]);
        }
    }
    let mut found = Vec::new();
    for (name, cuts) in &counts {
        let values: Vec<_> = ends
            .iter()
            .map(|(figures, chance)| (*figures.get(name).unwrap_or(&0), *chance))
            .collect();
        for &(cut, count) in [(cuts[0].0 - 1, 0)].iter().chain(cuts) {
            let chance: f64 = values.iter().filter(|end| end.0 <= cut).map(|end| end.1).sum();
            let text = format!(
                "{}: {name} <= {cut} has a chance of {chance:.4}, but came {count} times in {repeats}",
                turn["name"]
            );
            found.push((surprise(count, repeats, chance), text));
        }
    }
    found
}

fn disagreements<'a>(pack: &Pack, turns: impl Iterator<Item = &'a Value>) -> Vec<String> {
    let figures = TURNS.iter().flat_map(|turn| turn["counts"].as_object().unwrap().values());
    let tails: usize = figures.map(|cuts| 2 * cuts.as_array().unwrap().len()).sum();
    let limit = (tails as f64 / FALSE_ALARMS).ln();
    let all = turns.flat_map(|turn| comparisons(pack, turn));
    all.filter(|(surprise, _)| *surprise > limit).map(|(_, text)| text).collect()
}

#[test]
fn exact_chances_agree_with_showdowns_counts() {
    assert!(TURNS.len() >= 300);
    let found = disagreements(&gen9_full(), TURNS.iter());
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_chance_of_20_in_place_of_30_would_not_agree() {
    let weakened = |effect: &str| effect.replace("30%", "20%");
    let (pack, mut changed) = (gen9_full(), gen9_full().to_builder());
    let scald = pack.find_move("Scald").unwrap();
    changed.replace_move(scald.clone().with_effect(&weakened(scald.effect())).unwrap()).unwrap();
    for name in ["Static", "Quick Draw"] {
        let row = pack.find_ability(name).unwrap();
        changed.replace_ability(row.clone().with_effect(&weakened(row.effect())).unwrap()).unwrap();
    }
    let changed = changed.build();
    for name in ["a secondary effect", "Static and Flame Body", "Quick Draw"] {
        let turns = TURNS.iter().filter(|turn| turn["name"] == name);
        assert!(!disagreements(&changed, turns).is_empty(), "{name}");
    }
}
