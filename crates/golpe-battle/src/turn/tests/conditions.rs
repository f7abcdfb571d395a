//! Decoys, invented statuses, exclusive groups, layers and durations.

use super::duel::{Duel, Given};
use super::*;

fn behind_a_decoy(effect: &str) -> Duel {
    full()
        .with_condition(condition(
            "Decoy",
            Scope::Creature,
            "decoy; on start: set count to max hp / 4",
        ))
        .knows("B", status_move("Substitute", "start Decoy on user then pay 1/4"))
        .knows("A", attack("Strike", effect).with_power(50))
        .knows("A", status_move("Growl", "target attack -1"))
        .when("Wait", "Substitute")
        .then(&["B gets Decoy", "B loses 85 to Substitute"])
}

#[test]
fn a_decoy_takes_hits_and_their_effects_and_no_damage_spills_over() {
    behind_a_decoy("burn")
        .when("Growl", "Wait")
        .then(&["A fails"])
        .when("Strike", "Wait")
        .then(&["B has its decoy take 44"])
        .when("Strike", "Wait")
        .then(&["B has its decoy take 41", "B is over Decoy"])
        .then_never("B gets burn")
        .then_hp("B", 341 - 85);
}

#[test]
fn the_hit_after_the_one_that_breaks_a_decoy_lands() {
    behind_a_decoy("hits 3").when("Strike", "Wait").then(&["B is over Decoy", "B takes 44"]);
}

#[test]
fn a_move_can_ignore_a_decoy() {
    behind_a_decoy("ignores decoy").when("Strike", "Wait").then(&["B takes 44"]);
}

fn frostbite() -> Given {
    let row = condition("Frostbite", Scope::Status, "at end of turn: lose 1/16");
    full()
        .with_condition(row.with_duration(4..=4))
        .knows("A", status_move("Chill", "start Frostbite"))
}

#[test]
fn an_invented_status_stays_through_a_switch_and_counts_down_only_on_the_field() {
    frostbite()
        .when("Chill", "Wait")
        .then(&["B gets Frostbite", "B loses 21 to Frostbite"])
        .when("Wait", "switch B2")
        .then_never("B2 loses")
        .when("Wait", "switch B")
        .then(&["B loses 21 to Frostbite"])
        .when("Wait", "Wait")
        .then_never("B is over")
        .when("Wait", "Wait")
        .then(&["B is over Frostbite"]);
}

#[test]
fn an_invented_status_is_never_passed_on() {
    frostbite()
        .knows("B", status_move("Relay", "leave passing on Frostbite"))
        .when("Chill", "Relay")
        .when("", "switch B2")
        .then_never("B2 gets")
        .then_never("B2 loses");
}

#[test]
fn an_invented_status_and_a_built_in_one_keep_each_other_out() {
    frostbite().status("B", Status::Burn).when("Chill", "Wait").then(&["A fails"]);
    frostbite()
        .knows("A", status_move("Will-O-Wisp", "burn"))
        .when("Chill", "Wait")
        .when("Will-O-Wisp", "Wait")
        .then_never("B gets burn");
}

#[test]
fn a_condition_replaces_another_of_its_group_unless_that_holds_its_place() {
    let weather = |name, effect| condition(name, Scope::Field, effect).with_group("weather");
    full()
        .with_condition(weather("Rain", ""))
        .with_condition(weather("Storm", "holds its place"))
        .knows("A", status_move("Rain Dance", "start Rain on user"))
        .knows("A", status_move("Tempest", "start Storm on user"))
        .when("Rain Dance", "Wait")
        .when("Tempest", "Wait")
        .then(&["A is over Rain", "A gets Storm"])
        .when("Rain Dance", "Wait")
        .then(&["A fails"]);
}

#[test]
fn a_duration_from_a_range_ends_evenly_over_it() {
    let bound = || {
        full()
            .with_condition(condition("Bound", Scope::Creature, "trapped").with_duration(2..=4))
            .knows("A", status_move("Wrap", "start Bound"))
            .when("Wrap", "Wait")
            .then_choices("B", &["Wait"])
    };
    bound().when_rolling("Wait", "Wait", &[Yes(1, 3)]).then(&["B is over Bound"]);
    bound()
        .when_rolling("Wait", "Wait", &[No(1, 3)])
        .when_rolling("Wait", "Wait", &[No(1, 2)])
        .when("Wait", "Wait")
        .then(&["B is over Bound"])
        .then_choices("B", &["Wait", "switch B2"]);
}

#[test]
fn layers_pile_up_to_their_limit() {
    let spikes = condition("Spikes", Scope::Side, "on entry: lose 10 x layers hp");
    full()
        .with_condition(spikes.with_layers(2))
        .knows("A", status_move("Scatter", "start Spikes"))
        .when("Scatter", "Wait")
        .when("Scatter", "Wait")
        .when("Scatter", "switch B2")
        .then(&["B2 loses 20 to Spikes", "A fails"]);
}

#[test]
fn an_attack_by_defense_takes_the_other_stage_while_the_defenses_are_swapped() {
    full()
        .ability("A", "Wonder", "swaps defenses")
        .knows("A", attack("Press", "attacks with defense"))
        .stage("A", Stat::Defense, -6)
        .stage("A", Stat::SpDefense, 2)
        .when("Press", "Wait")
        .then(&["B takes 170"]);
}
