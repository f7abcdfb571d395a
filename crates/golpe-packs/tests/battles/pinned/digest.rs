//! The canonical text of events, and its hash.
//!
//! The text is JSON with only the fields that release 0.1.0 has, in the order listed here, so a field
//! that a later release adds does not change it.

use std::fmt::Write;

use golpe_battle::Event;
use serde_json::Value;

/// Each kind of event in release 0.1.0, with its fields.
pub(super) const EVENT_FIELDS: &[(&str, &[&str])] = &[
    ("turn", &["kind", "number"]),
    ("switched", &["kind", "who"]),
    ("used", &["kind", "who", "slot"]),
    ("struggled", &["kind", "who"]),
    ("passed", &["kind", "who"]),
    ("stopped", &["kind", "who", "by"]),
    ("charging", &["kind", "who"]),
    ("protecting", &["kind", "who"]),
    ("protected", &["kind", "who"]),
    ("immune", &["kind", "who"]),
    ("missed", &["kind", "who"]),
    ("failed", &["kind", "who"]),
    ("hit", &["kind", "who", "amount", "hp", "reckoning"]),
    ("hurt", &["kind", "who", "amount", "hp", "cause"]),
    ("healed", &["kind", "who", "amount", "hp"]),
    ("afflicted", &["kind", "who", "status"]),
    ("recovered", &["kind", "who", "status"]),
    ("confused", &["kind", "who"]),
    ("unconfused", &["kind", "who"]),
    ("staged", &["kind", "who", "stat", "change", "stage"]),
    ("fainted", &["kind", "who"]),
    ("ended", &["kind", "outcome"]),
];
const WHO_FIELDS: &[&str] = &["side", "member"];
const RECKONING_FIELDS: &[&str] =
    &["base", "fixed", "critical", "roll", "stab", "effectiveness", "burned", "damage"];

pub(super) fn of_events(events: &[Event]) -> u64 {
    fnv1a(&json_lines(events))
}

/// The 64-bit FNV-1a hash. Unlike the standard library's hashers, it is fixed for good.
pub(super) fn fnv1a(text: &str) -> u64 {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for &byte in text.as_bytes() {
        hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    }
    hash
}

/// The canonical text, with a line for each event.
pub(super) fn json_lines(events: &[Event]) -> String {
    let mut text = String::new();
    for event in events {
        write_event(&mut text, &serde_json::to_value(event).unwrap());
        text.push('\n');
    }
    text
}

fn write_event(text: &mut String, event: &Value) {
    let kind = event["kind"].as_str().unwrap();
    match EVENT_FIELDS.iter().find(|&&(known, _)| known == kind) {
        Some((_, fields)) => write_object(text, event, fields),
        // A later kind has no place in a pinned battle, so it must change the digest.
        None => write!(text, "{event}").unwrap(),
    }
}

fn write_object(text: &mut String, object: &Value, fields: &[&str]) {
    let mut opening = "{\"";
    for &field in fields {
        text.push_str(opening);
        text.push_str(field);
        text.push_str("\":");
        let value = &object[field];
        match field {
            "who" => write_object(text, value, WHO_FIELDS),
            "reckoning" => write_object(text, value, RECKONING_FIELDS),
            // Fixed decimals keep the text independent of how serde_json writes a float.
            "stab" | "effectiveness" => write!(text, "{:.9}", value.as_f64().unwrap()).unwrap(),
            _ => write!(text, "{value}").unwrap(),
        }
        opening = ",\"";
    }
    text.push('}');
}

#[test]
fn the_hash_is_fnv1a() {
    assert_eq!(fnv1a("foobar"), 0x8594_4171_f739_67e8);
}

#[test]
fn added_fields_are_left_out() {
    let who = serde_json::json!({"member": 2, "position": 1, "side": "b"});
    let event = serde_json::json!({"kind": "used", "slot": 3, "target": 0, "who": who});
    let mut text = String::new();
    write_event(&mut text, &event);
    assert_eq!(text, r#"{"kind":"used","who":{"side":"b","member":2},"slot":3}"#);
}
