//! The engine with the bundled packs, against answers worked out elsewhere or by an earlier release.

mod calculator;
mod classic;
mod pastes;
mod pinned;
mod saves;
mod showdown;
mod solved;
mod teams;
mod vectors;

use golpe_battle::{Battle, Team, TeamOptions};
use serde_json::Value;

fn rows(jsonl: &str) -> Vec<Value> {
    jsonl.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// A gen9 team from a paste, whether or not it could learn its moves.
fn any_team(paste: &Value) -> Team {
    let mut options = TeamOptions::default();
    options.any_move = true;
    Team::read_with(&golpe_packs::gen9(), paste.as_str().unwrap(), &options).unwrap()
}

/// The battle of a row's teams, which must be able to learn their moves.
fn battle_of(row: &Value) -> Battle {
    let team = |side: &str| Team::read(&golpe_packs::gen9(), row[side].as_str().unwrap()).unwrap();
    Battle::new(&team("a"), &team("b"), 0).unwrap()
}
