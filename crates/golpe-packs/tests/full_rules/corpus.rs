//! A battle for each move, ability and item, in which it acts. `conformance/record-corpus.js` records them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use golpe_battle::Following;
use golpe_packs::gen9_full;
use serde_json::Value;

use crate::{any_move, follow, rows, unzipped};

/// Each record is named for its row, as in `items: Leftovers`.
static CORPUS: LazyLock<String> =
    LazyLock::new(|| unzipped(include_bytes!("../data/showdown-corpus.jsonl.gz")));

/// The record, followed as if its ability or item were one that does nothing.
fn follow_without_its_row(mut record: Value) -> Following {
    let title = record["name"].as_str().unwrap().to_owned();
    let (old, new) = match title.split_once(": ").unwrap() {
        ("abilities", name) => (format!("Ability: {name}"), "Ability: Honey Gather"),
        (_, name) => (format!("@ {name}"), "@ Poke Ball"),
    };
    let (name, team) = (title.split_once(": ").unwrap().1, record["a"].as_str().unwrap());
    if !team.contains(&old) {
        // The ability comes with a form.
        let mut pack = gen9_full().to_builder();
        let row = pack.so_far().find_ability(name).unwrap().clone();
        pack.replace_ability(row.with_effect("").unwrap()).unwrap();
        return golpe_battle::follow(&pack.build(), &record.to_string(), &any_move()).unwrap();
    }
    record["a"] = team.replacen(&old, new, 1).into();
    follow(&record.to_string().replace(&format!(r#""item":"{name}""#), r#""item":"Poke Ball""#))
}

/// Why a record is no proof of its row, if it is not.
fn fault(line: &str) -> Option<String> {
    let (record, following): (Value, _) = (serde_json::from_str(line).unwrap(), follow(line));
    let name = following.name();
    if let (Some(step), Some(reason)) = (following.step(), following.reason()) {
        return Some(format!("{name}, step {step}: {reason}"));
    }
    let acts = match name.strip_prefix("moves: ") {
        Some(used) => record["steps"].as_array().unwrap().iter().any(|step| {
            let choices = ["a", "b"].into_iter().filter_map(|side| step[side].as_str());
            choices.map(|choice| choice.trim_start_matches("tera ")).any(|choice| choice == used)
        }),
        None => {
            let without = follow_without_its_row(record);
            let mut pairs = without.chances().iter().zip(following.chances());
            !without.is_followed() || pairs.any(|(one, other)| (one / other - 1.0).abs() > 1e-6)
        }
    };
    (!acts).then(|| format!("{name} makes no difference to its battle"))
}

fn check(kind: &str) {
    let start = format!(r#"{{"name":"{kind}: "#);
    let lines: Vec<_> = CORPUS.lines().filter(|line| line.starts_with(&start)).collect();
    let faults: Vec<_> = lines.iter().copied().filter_map(fault).collect();
    assert!(!lines.is_empty() && faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_move_is_used_in_a_battle_that_is_followed() {
    check("moves");
}

#[test]
fn each_ability_changes_the_odds_of_a_battle_that_is_followed() {
    check("abilities");
}

#[test]
fn each_item_changes_the_odds_of_a_battle_that_is_followed() {
    check("items");
}

#[test]
fn every_row_has_a_battle_or_a_reason_why_it_cannot_act() {
    let pack = gen9_full();
    let moves = pack.moves().iter().map(|row| format!("moves: {}", row.name()));
    let abilities = pack.abilities().iter().map(|row| format!("abilities: {}", row.name()));
    let items = pack.items().iter().map(|row| format!("items: {}", row.name()));
    let all: BTreeSet<_> = moves.chain(abilities).chain(items).collect();

    let excuses = include_str!("../data/cannot-act.csv").lines().skip(1);
    let excused: BTreeSet<_> = excuses.map(|line| line.split_once(',').unwrap().0.into()).collect();
    let acting: BTreeSet<_> =
        rows(&CORPUS).iter().map(|row| row["name"].as_str().unwrap().to_owned()).collect();
    assert_eq!(&acting & &excused, BTreeSet::new());
    assert_eq!(&all ^ &(&acting | &excused), BTreeSet::new());
}
