//! The shapes of `--json`, and of the Python package's records. They are promises: fields may be added, and never changed or removed.

pub mod balance;
pub mod battle;
pub mod bowling;
pub mod journey;
pub mod pack;
pub mod shadow;
pub mod tuning;

use golpe_app::failure::Failure;
use golpe_app::words::Words;
use serde_json::{Value, json};

/// JSON that is safe to show in a terminal: whatever could steer one is escaped.
pub fn text(value: &Value) -> String {
    value.to_string().chars().fold(String::new(), |mut text, letter| {
        if golpe_text::steers_terminal(letter) {
            text.push_str(&format!("\\u{:04x}", u32::from(letter)));
        } else {
            text.push(letter);
        }
        text
    })
}

pub fn refusal(failure: &Failure) -> Value {
    json!({ "error": failure.message.code, "message": failure.words(Words::En) })
}

/// Why a command failed: its refusal, and each fault on its own.
pub fn failure(failure: &Failure) -> Value {
    let fault = |fault: &Failure| {
        let message = Words::En.say(*fault.message.clone());
        json!({ "code": fault.message.code, "line": fault.line(), "message": message })
    };
    let mut object = refusal(failure);
    object["faults"] = failure.all().map(fault).collect();
    object
}
