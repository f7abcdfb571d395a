//! The shapes of `--json`. They are promises: fields may be added, and never changed or removed.

pub(crate) mod balance;
pub(crate) mod battle;
pub(crate) mod bowling;
pub(crate) mod pack;
pub(crate) mod shadow;

use serde::Serialize;
use serde_json::{Value, json};

use crate::app::Failure;
use crate::words::Words;

/// The JSON name of a plain enum's value.
pub(crate) fn code(value: impl Serialize) -> String {
    json!(value).as_str().unwrap_or_default().to_owned()
}

/// An event's `kind`.
pub(crate) fn kind(event: &impl Serialize) -> String {
    code(&json!(event)["kind"])
}

pub(crate) fn refusal(failure: &Failure) -> Value {
    json!({ "error": failure.message.code, "message": failure.words(Words::En) })
}
