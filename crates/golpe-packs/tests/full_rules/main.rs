//! The full rules of generation 9, against what Showdown's simulator (@pkmn/sim, MIT) did.

mod batch;
mod bots;
mod chances;
mod corpus;
mod doctored;
#[path = "../../../golpe-battle/src/turn/tests/invariants.rs"]
mod invariants;
mod play;
mod secrets;

use std::io::read_to_string;

use flate2::read::GzDecoder;
use golpe_battle as engine;
use golpe_battle::{Battle, Following, Pack, Team, TeamOptions};
use serde_json::Value;

fn unzipped(bytes: &[u8]) -> String {
    read_to_string(GzDecoder::new(bytes)).unwrap()
}

fn rows(jsonl: &str) -> Vec<Value> {
    jsonl.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn any_move() -> TeamOptions {
    let mut options = TeamOptions::default();
    options.any_move = true;
    options
}

fn battle_of(pack: &Pack, row: &Value) -> Battle {
    let team = |side: &str| Team::read_with(pack, row[side].as_str().unwrap(), &any_move());
    Battle::new(&team("a").unwrap(), &team("b").unwrap(), 0).unwrap()
}

fn follow(record: &str) -> Following {
    golpe_battle::follow(&golpe_packs::gen9_full(), record, &any_move()).unwrap()
}
