//! Who wins when the last two creatures fall together.

use super::duel::Given;
use super::*;

fn last_two(given: Given, effect: &str) -> Given {
    given.knows("A", attack("Strike", effect)).one_on_one().hp("A", 1).hp("B", 9)
}

#[test]
fn recoil_wins_and_a_sacrifice_loses() {
    for rules in [core, full] {
        last_two(rules(), "recoil 33%").when("Strike", "Wait").then(&["A faints", "side A wins"]);
        last_two(rules(), "user faints").when("Strike", "Wait").then(&["B faints", "side B wins"]);
    }
}

#[test]
fn the_attacker_wins_if_it_falls_to_what_it_has_hit() {
    last_two(full(), "")
        .ability("B", "Rough Skin", "when hit: attacker loses 1/8")
        .when("Strike", "Wait")
        .then(&["B faints", "A loses 1 to Rough Skin", "A faints", "side A wins"]);
}

#[test]
fn the_attacker_wins_if_it_is_taken_down_with_its_target() {
    last_two(full(), "")
        .ability("B", "Bond", "on fainting if source is a foe: source faints")
        .when("Strike", "Wait")
        .then(&["B faints", "A faints", "side A wins"]);
}

#[test]
fn the_slower_wins_when_a_count_runs_out_for_both() {
    full()
        .with_condition(condition("Doom", Scope::Creature, "on end: faint").with_duration(1..=1))
        .knows("A", status_move("Perish Song", "start Doom on user; start Doom on foe"))
        .one_on_one()
        .when("Perish Song", "Wait")
        .then(&["A faints", "side B wins"]);
}
