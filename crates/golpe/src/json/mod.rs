//! The shapes of `--json`. They are promises: fields may be added, and never changed or removed.

pub(crate) mod balance;
pub(crate) mod battle;
pub(crate) mod bowling;
pub(crate) mod pack;
pub(crate) mod shadow;

use serde_json::{Value, json};

use crate::failure::Failure;
use crate::words::Words;

pub(crate) fn refusal(failure: &Failure) -> Value {
    json!({ "error": failure.message.code, "message": failure.words(Words::En) })
}
