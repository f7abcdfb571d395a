//! A true record, changed in one field, is refused at that step for that field.

use serde_json::{Value, json};

use crate::follow;

/// Three turns that leave only damage to chance, as Showdown played them with its highest rolls.
const RECORD: &str = include_str!("../data/showdown-battle.json");

fn doctored(pointer: &str, value: Value) -> String {
    let mut record: Value = serde_json::from_str(RECORD).unwrap();
    let field = record.pointer_mut(pointer).unwrap();
    assert_ne!(*field, value, "{pointer}");
    *field = value;
    record.to_string()
}

fn recorded(pointer: &str) -> Value {
    serde_json::from_str::<Value>(RECORD).unwrap().pointer(pointer).unwrap().clone()
}

#[track_caller]
fn assert_refused(pointer: &str, value: Value, step: isize, field: &str) {
    let following = follow(&doctored(pointer, value));
    assert_eq!(following.step(), Some(step), "{following:?}");
    assert_eq!(following.chances().len().cast_signed(), step + 1);
    let reason = following.reason().unwrap();
    assert!(reason.contains(field), "{reason}");
}

#[test]
fn the_true_record_is_followed() {
    let following = follow(RECORD);
    assert_eq!((following.reason(), following.chances().len()), (None, 4));
}

#[test]
fn an_hp_just_past_the_rolls_is_refused() {
    // The last hit is critical, so none can be harder.
    let hp = "/steps/2/after/b/members/1/hp";
    let least = recorded(hp).as_u64().unwrap();
    let reason = format!("the HP of b's Blissey is {least}, not {}", least - 1);
    assert_refused(hp, json!(least - 1), 2, &reason);
}

#[test]
fn a_members_status_item_or_pp_is_refused() {
    let member = "/steps/1/after/a/members/0";
    assert_refused(&format!("{member}/status"), json!("burn"), 1, "the status of a's Gyarados");
    assert_refused(&format!("{member}/item"), json!(null), 1, "the item of a's Gyarados");
    assert_refused(&format!("{member}/pp/0"), json!(1), 1, "the PP of a's Gyarados");
    assert_refused("/steps/0/after/b/members/1/hp", json!(1), 0, "the HP of b's Blissey");
}

#[test]
fn a_stage_or_the_active_is_refused() {
    assert_refused("/steps/0/after/a/stages/speed", json!(2), 0, "a's speed stage is 1, not 2");
    assert_refused("/steps/1/after/a/stages", json!({}), 1, "a's attack stage is 1, not 0");
    assert_refused("/steps/1/after/b/active", json!(0), 1, "b's active is 1, not 0");
}

#[test]
fn a_choice_more_or_fewer_is_refused() {
    let pointer = "/steps/0/after/b/choices";
    let choices = recorded(pointer).as_array().unwrap().clone();
    for changed in [choices[1..].to_vec(), [choices, vec![json!("Struggle")]].concat()] {
        assert_refused(pointer, changed.into(), 0, "b's list of choices");
    }
}

#[test]
fn an_illegal_or_missing_choice_is_refused() {
    assert_refused("/steps/1/a", json!("Surf"), 1, "a's choice");
    assert_refused("/steps/2/b", json!(null), 2, "b's choice");
}

#[test]
fn the_weather_the_terrain_or_the_winner_is_refused() {
    assert_refused("/steps/1/after/weather", json!("Sun"), 1, "the weather is Rain, not Sun");
    assert_refused("/steps/0/after/terrain", json!("Misty Terrain"), 0, "the terrain is none");
    assert_refused("/steps/2/after/winner", json!("a"), 2, "the winner is none");
}

#[test]
fn the_opening_is_step_minus_one() {
    assert_refused("/opening/weather", json!(null), -1, "the weather is Rain, not none");
    assert_refused("/opening/b/stages", json!({}), -1, "b's attack stage is -1, not 0");
    assert_refused("/a", json!("Gyaradoss"), -1, "team a");
}
