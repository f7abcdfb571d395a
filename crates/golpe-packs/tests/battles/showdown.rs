//! Every supported move, against figures recorded by `conformance/record-moves.js`.

use std::collections::{BTreeMap, BTreeSet};

use golpe_battle::{Battle, Choice, Event, Outcome, Side, Stat, Status, Team, Who};
use serde_json::Value;

use crate::{any_team, rows};

const GAMES: u64 = 1000;
/// Among some 30,000 comparisons, chance alone passes this about once in a thousand recordings.
const STANDARD_ERRORS: f64 = 5.5;

fn play([a, b]: &[Team; 2], turns: u32, seed: u64) -> Battle {
    let mut battle = Battle::new(a, b, seed).unwrap();
    loop {
        let mut choices = Side::BOTH.map(|side| battle.choices(side));
        let is_new_turn = !matches!(choices[0].first(), None | Some(Choice::Switch(_)));
        let turn = battle.events().iter().filter(|it| matches!(it, Event::Turn { .. })).count();
        if battle.outcome().is_some() || (is_new_turn && turn == turns as usize) {
            return battle;
        }
        for (side, choices) in Side::BOTH.into_iter().zip(&mut choices) {
            choices.sort_by_key(|&choice| choice != Choice::Move(turn));
            if let Some(&choice) = choices.first() {
                battle.choose(side, choice).unwrap();
            }
        }
    }
}

/// Tells `note` each figure: its side, its name in parts, and its value.
fn figures(
    battle: &Battle,
    mut note: impl FnMut((char, Option<usize>, &'static str, Option<usize>), i64),
) {
    use Status::*;
    let view = battle.view(Side::A);
    for (side, letter) in [(Side::A, 'a'), (Side::B, 'b')] {
        for (member, creature) in view.team(side).members().iter().enumerate() {
            let who = Who::new(side, member);
            let spent: u32 = (0..4).map(|slot| creature.max_pp(slot) - view.pp(who, slot)).sum();
            let statuses = [Burn, Freeze, Paralysis, Poison, Toxic, Sleep].map(Some);
            let status =
                statuses.iter().position(|&it| it == view.status(who)).map_or(0, |it| it + 1);
            for (name, value) in [
                ("hurt", creature.max_hp() - view.hp(who)),
                ("spent", spent),
                ("status", status as u32),
            ] {
                note((letter, Some(member), name, None), value.into());
            }
        }
        let active = view.active(side);
        for (index, &stat) in Stat::STAGED.iter().enumerate() {
            let stage = if view.outcome().is_some() { 0 } else { view.stage(active, stat) };
            note((letter, None, "stage", Some(index)), stage.into());
        }
        note((letter, None, "active", None), active.member as i64);
        note((letter, None, "confused", None), view.is_confused(active).into());
        note((letter, None, "won", None), (view.outcome() == Some(Outcome::Win(side))).into());
    }
}

fn disagreements(row: &Value) -> Vec<String> {
    let teams = [any_team(&row["a"]), any_team(&row["b"])];
    let (mut names, mut samples) = (Vec::new(), Vec::<Vec<i64>>::new());
    for seed in 0..GAMES {
        let mut index = 0;
        figures(
            &play(&teams, row["turns"].as_u64().unwrap() as u32, seed),
            |(side, member, name, stat), value| {
                if seed == 0 {
                    let number =
                        |it: Option<usize>| it.map(|it| it.to_string()).unwrap_or_default();
                    names.push(
                        format!("{side}{} {name} {}", number(member), number(stat))
                            .trim()
                            .to_owned(),
                    );
                    samples.push(Vec::new());
                }
                samples[index].push(value);
                index += 1;
            },
        );
    }
    let recorded: BTreeMap<String, Vec<(i64, u64)>> =
        serde_json::from_value(row["figures"].clone()).unwrap();
    assert!(recorded.keys().all(|name| names.contains(name)), "{recorded:?}");
    let games = row["games"].as_u64().unwrap();
    let mut found = Vec::new();
    for (name, values) in names.iter().zip(samples) {
        let cuts = recorded.get(name).cloned().unwrap_or(vec![(0, games)]);
        for (cut, theirs) in [(cuts[0].0 - 1, 0)].into_iter().chain(cuts) {
            let ours = values.iter().filter(|&&value| value <= cut).count() as f64;
            let (theirs, n, m) = (theirs as f64, games as f64, GAMES as f64);
            let pooled = (ours + theirs) / (n + m);
            let error = (pooled * (1.0 - pooled) * (1.0 / n + 1.0 / m)).sqrt();
            if (ours / m - theirs / n).abs() > STANDARD_ERRORS * error {
                found.push(format!(
                    "{}: {name} <= {cut} in {ours} of {m}, not {theirs} of {n}",
                    row["move"]
                ));
            }
        }
    }
    found
}

#[test]
fn every_supported_move_plays_as_in_showdown() {
    let rows = rows(include_str!("../data/showdown-moves.jsonl"));
    let pack = golpe_packs::gen9();
    let supported = pack.moves().iter().filter(|it| it.is_supported()).map(|it| it.name().as_str());
    let recorded: BTreeSet<_> = rows.iter().map(|row| row["move"].as_str().unwrap()).collect();
    assert_eq!(recorded, supported.collect());
    let found: Vec<_> = rows.iter().flat_map(disagreements).collect();
    assert!(found.is_empty(), "{}", found.join("\n"));
}
