//! A difficulty curve, as JSON.

use golpe_app::lab::words::journey as told;
use golpe_app::words::Words;
use golpe_balance::{Counter, Danger, Journey, Mark, Stage, StarterStage};
use golpe_battle::Pack;
use serde_json::{Value, json};

pub fn journey(pack: &Pack, journey: &Journey) -> Value {
    let starter = |one: &StarterStage| json!({ "name": one.name, "win_rate": one.win_rate, "even_level": one.even_level });
    let stage = |stage: &Stage| {
        let mut object = figures(stage);
        object["why"] = told::finding(Words::En, pack, stage).into();
        object["danger"] = stage.danger.as_ref().map(danger).into();
        object["starters"] = stage.starters.iter().map(starter).collect();
        object
    };
    json!({
        "stages": Value::from_iter(journey.stages.iter().map(stage)),
        "findings": told::findings(Words::En, pack, journey),
        "model": told::method(Words::En, journey).join(" "),
    })
}

fn figures(stage: &Stage) -> Value {
    json!({
        "trainer": stage.trainer,
        "level": stage.level,
        "win_rate": stage.win_rate,
        "even_level": stage.even_level,
        "spike": stage.mark == Some(Mark::Spike),
        "trough": stage.mark == Some(Mark::Trough),
        "margin": stage.margin,
        "expected_level": stage.expected_level,
        "chosen_win_rate": stage.chosen_rate,
        "chosen_team": stage.chosen_team,
        "unsimulated": stage.unsimulated,
    })
}

fn danger(danger: &Danger) -> Value {
    let counter = |counter: &Counter| {
        let (place, method) =
            counter.found.as_ref().map(|found| (&found.place, &found.method)).unzip();
        json!({
            "name": counter.name, "caught_as": counter.caught_as, "place": place, "method": method,
            "attack": counter.attack, "win_rate": counter.win_rate,
        })
    };
    json!({
        "level": danger.level,
        "win_rate": danger.win_rate,
        "sweeper": danger.sweeper,
        "knockouts": danger.knockouts,
        "counters": Value::from_iter(danger.counters.iter().map(counter)),
    })
}

/// A row for each fight, with two columns for each starter.
pub fn rows(journey: &Journey) -> Value {
    let row = |stage: &Stage| {
        let mut row = figures(stage);
        row["sweeper"] = stage.danger.as_ref().map(|danger| danger.sweeper.as_str()).into();
        for (index, name) in told::starters(journey).enumerate() {
            let starter = stage.starters.get(index);
            row[format!("win_rate_with_{name}")] = starter.map(|starter| starter.win_rate).into();
            row[format!("even_level_with_{name}")] =
                starter.and_then(|starter| starter.even_level).into();
        }
        row
    };
    journey.stages.iter().map(row).collect()
}
