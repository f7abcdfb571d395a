//! Changes of form, transforming and Tera.

use super::duel::Given;
use super::*;
use crate::{Species, Type};

/// With a form of 441 HP, whose `Tackle` takes 157.
fn with_giant(ability: &str) -> Given {
    full()
        .with_form(Species::new("Giant", ["Body"], 150).with_stats([200, 100, 100, 100, 100]))
        .ability("A", "Growth", ability)
        .knows("A", attack("Tackle", ""))
}

#[test]
fn a_form_brings_its_stats_but_not_its_hp_and_ends_on_leaving() {
    with_giant("at end of turn: once a battle then change form to Giant")
        .when("Wait", "Wait")
        .then(&["A becomes Giant at 341/341"])
        .when("Tackle", "Wait")
        .then(&["B takes 157"])
        .when("switch A2", "Wait")
        .when("switch A", "Wait")
        .when("Tackle", "Wait")
        .then(&["B takes 86"]);
}

#[test]
fn a_form_for_good_keeps_the_hp_that_was_lacking_and_outlasts_a_switch() {
    with_giant("on leaving: change form to Giant for good")
        .hp("A", 300)
        .when("switch A2", "Wait")
        .then(&["A becomes Giant at 400/441"])
        .when("switch A", "Wait")
        .when("Tackle", "Wait")
        .then(&["B takes 157"]);
}

#[test]
fn transforming_copies_moves_stages_and_ability_but_not_hp_until_the_user_leaves() {
    full()
        .knows("A", status_move("Transform", "transform into target"))
        .knows("B", attack("Tackle", ""))
        .ability("B", "Might", "damage x1.5")
        .stage("B", Stat::Attack, 2)
        .hp("A", 200)
        .when("Transform", "Wait")
        .then(&["A transforms into B", "A has attack +2", "A has the ability Might"])
        .then_hp("A", 200)
        .then_choices("A", &["Tackle", "Wait", "switch A2"])
        .when_rolling("Tackle", "Wait", &[Yes(1, 2)])
        .then(&["B takes 255"])
        .when("switch A2", "Wait")
        .when("switch A", "Wait")
        .then_choices("A", &["Transform", "Wait", "switch A2"])
        .then_pp("A", 4);
}

#[test]
fn tera_comes_before_any_move_outlasts_a_switch_and_is_once_a_side() {
    full()
        .knows("A", attack("Tackle", ""))
        .tera_type("B", "Ward")
        .when("Tackle", "tera Wait")
        .then(&["B uses Tera Ward", "A uses Tackle", "B is immune"])
        .when("Wait", "switch B2")
        .then_refused("B", "tera Wait")
        .when("Tackle", "switch B")
        .then(&["B is immune"]);
}

#[test]
fn tera_keeps_the_old_types_bonus_and_doubles_a_move_of_both() {
    for (own, tera, damage) in
        [("Body", "Force", 129), ("Force", "Body", 129), ("Force", "Force", 172)]
    {
        full()
            .knows("A", attack("Tackle", ""))
            .of_type("A", own)
            .tera_type("A", tera)
            .when("tera Tackle", "Wait")
            .then(&[&format!("B takes {damage}")]);
    }
}

#[test]
fn a_stellar_tera_keeps_its_types_and_boosts_each_type_of_move_once() {
    let stellar = Type::new("Stellar").with_pseudo(true).with_effect("tera keeps old types");
    full()
        .with_type(stellar.unwrap())
        .knows("A", attack("Tackle", ""))
        .knows("B", attack("Tackle", ""))
        .of_type("A", "Ward")
        .tera_type("A", "Stellar")
        .when("tera Tackle", "Tackle")
        .then(&["B takes 103", "A is immune"])
        .when("Tackle", "Wait")
        .then(&["B takes 86"]);
}
