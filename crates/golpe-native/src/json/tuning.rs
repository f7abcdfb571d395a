//! The ways to meet a goal, as JSON.

use golpe_app::lab::words::tuning as told;
use golpe_app::words::Words;
use golpe_balance::{Amendment, Figure, TunedRate, Tuning, Way};
use golpe_battle::Pack;
use serde_json::{Value, json};

/// The best way, with all of them under `ways`.
pub fn tuning(pack: &Pack, tuning: &Tuning) -> Value {
    let mut object = way(pack, tuning.best());
    object["ways"] = tuning.ways().map(|one| way(pack, one)).collect();
    object["findings"] = told::verdicts(Words::En, pack, tuning).into();
    object["stopped"] = tuning.was_hurried.into();
    object["games"] = tuning.games.into();
    object
}

fn way(pack: &Pack, way: &Way) -> Value {
    let creature = |rate: &TunedRate| {
        json!({
            "name": rate.name, "before": rate.before, "after": rate.after, "margin": rate.margin,
            "in_goal": rate.is_in_goal, "misses": rate.is_off, "moved": rate.is_moved,
        })
    };
    json!({
        "met": way.is_met,
        "edits": Value::from_iter(way.edits.iter().map(edit)),
        "creatures": Value::from_iter(way.creatures.iter().map(creature)),
        "reasons": Value::from_iter(way.reasons.iter().filter_map(|reason| told::reason(Words::En, pack, reason))),
        "holds_for_search": way.search.as_ref().map(|check| check.missing.is_empty()),
        "warning": told::warning(Words::En, pack, way),
    })
}

fn edit(Amendment { figure, old, .. }: &Amendment) -> Value {
    let [old, new]: [Value; 2] = match figure {
        Figure::Lesson { name, level: Some(_), .. } => [Value::Null, name.as_str().into()],
        Figure::Lesson { name, .. } => [name.as_str().into(), Value::Null],
        Figure::Multiplier { value, .. } => [(*old).into(), (*value).into()],
        _ => [*old, figure.value()].map(|whole| (whole as u32).into()),
    };
    json!({ "subject": figure.subject(), "field": figure.field(), "old": old, "new": new })
}

/// A row for each edit of each way.
pub fn edits(tuning: &Tuning) -> Value {
    let numbered = |(way, number): (&Way, usize)| {
        let row = |amendment| {
            let mut row = edit(amendment);
            row["way"] = number.into();
            row
        };
        way.edits.iter().map(row).collect::<Vec<_>>()
    };
    tuning.ways().zip(1..).flat_map(numbered).collect()
}
