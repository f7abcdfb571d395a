//! The names that never change, shared by JSON, the store, the keys of texts and the pages' classes.

use golpe_battle::{Outcome, Side};
use golpe_packs::Level;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;

/// The JSON name of a plain enum's value.
pub fn code(value: impl Serialize) -> String {
    json!(value).as_str().unwrap_or_default().to_owned()
}

/// The value of a plain enum that has this JSON name, in any case.
pub fn of_code<T: DeserializeOwned>(code: &str) -> Option<T> {
    serde_json::from_value(json!(code.to_lowercase())).ok()
}

/// An event's `kind`.
pub fn kind(event: &impl Serialize) -> String {
    code(&json!(event)["kind"])
}

/// A battle's result for the person, who plays side A.
pub fn result_code(outcome: Outcome) -> &'static str {
    result_for(Side::A, outcome)
}

pub fn result_for(side: Side, outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win(winner) if winner == side => "win",
        Outcome::Win(_) => "loss",
        Outcome::Draw => "draw",
    }
}

pub fn level(level: Level) -> &'static str {
    match level {
        Level::Error => "error",
        Level::Warning => "warning",
        _ => "note",
    }
}
