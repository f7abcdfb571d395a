//! Moves that change the shape of a turn, or what may be chosen.

use super::duel::Given;
use super::*;
use crate::Side;

fn protect_against(effect: &str) -> Given {
    core().knows("A", status_move("Protect", "protect")).knows("B", attack("Strike", effect))
}

#[test]
fn protection_gets_a_third_as_likely_each_time_running() {
    protect_against("")
        .when("Protect", "Strike")
        .then(&["A is protected"])
        .when_rolling("Protect", "Strike", &[Yes(1, 3)])
        .then(&["A is protected"])
        .when_rolling("Protect", "Strike", &[No(1, 9)])
        .then(&["A fails", "A takes 86"])
        .when("Protect", "Strike")
        .then(&["A is protected"]);
}

#[test]
fn protection_fails_when_nobody_is_left_to_act() {
    protect_against("")
        .when("Protect", "switch B2")
        .then(&["A fails"])
        .when("Protect", "Strike")
        .then(&["A is protected"]);
}

#[test]
fn breaking_protection_resets_its_odds_and_ignoring_it_does_not() {
    let pierced = ["A braces", "A takes 86"];
    protect_against("breaks protect")
        .when("Protect", "Strike")
        .when("Protect", "Strike")
        .then(&pierced);
    protect_against("ignores protect")
        .when("Protect", "Strike")
        .when_rolling("Protect", "Strike", &[Yes(1, 3)])
        .then(&pierced);
}

fn pivot() -> Given {
    core().knows("A", attack("U-turn", "switch out")).knows("B", attack("Tackle", ""))
}

#[test]
fn switching_out_pauses_the_turn_and_the_newcomer_takes_the_foes_move() {
    pivot()
        .when("U-turn", "Tackle")
        .then_choices("A", &["switch A2"])
        .then_choices("B", &[])
        .when("switch A2", "")
        .then(&["A2 comes in", "A2 takes 86"]);
}

#[test]
fn the_pause_hides_the_foes_move() {
    let [one, other] = ["Tackle", "Wait"].map(|hidden| pivot().when("U-turn", hidden).battle);
    assert_eq!(one.view(Side::A).state, other.view(Side::A).state);
}

#[test]
fn a_move_that_cannot_land_or_has_no_bench_does_not_switch_out() {
    pivot().of_type("B", "Ward").when("U-turn", "Wait").then(&["B is immune", "B uses Wait"]);
    pivot().one_on_one().when("U-turn", "Wait").then(&["B takes 86", "B uses Wait"]);
}

#[test]
fn a_hit_must_be_recharged_and_a_miss_need_not() {
    core()
        .knows("A", attack("Hyper Beam", "recharge").with_accuracy(90))
        .when_rolling("Hyper Beam", "Wait", &[No(90, 100)])
        .when_rolling("Hyper Beam", "Wait", &[Yes(90, 100)])
        .then_choices("A", &["pass"])
        .when("pass", "Wait")
        .then_choices("A", &["Hyper Beam", "Wait", "switch A2"]);
}

#[test]
fn a_charged_move_costs_one_pp_and_is_lost_if_its_user_is_stopped() {
    core()
        .knows("A", attack("Meteor", "charge user attack +2"))
        .status("A", Status::Paralysis)
        .when_rolling("Meteor", "Wait", &[No(1, 4)])
        .then(&["A charges"])
        .then_choices("A", &["Meteor"])
        .when_rolling("Meteor", "Wait", &[No(1, 4)])
        .then(&["B takes 170"])
        .then_pp("A", 4)
        .when_rolling("Meteor", "Wait", &[No(1, 4)])
        .when_rolling("Meteor", "Wait", &[Yes(1, 4)])
        .then_choices("A", &["Meteor", "Wait", "switch A2"]);
}

#[test]
fn a_move_with_no_target_left_costs_pp_and_replacing_is_not_a_turn() {
    core()
        .knows("A", attack("Explosion", "user faints"))
        .knows("B", attack("Tackle", ""))
        .status("B", Status::Poison)
        .when("Explosion", "Tackle")
        .then(&["A faints", "B loses 42 to poison"])
        .then_pp("B", 4)
        .when("switch A2", "")
        .then_never("turn")
        .then_never("B loses");
}

#[test]
fn a_choice_item_locks_the_first_move_until_it_is_lost_or_its_holder_leaves() {
    let locked = || {
        full()
            .item("A", "Choice Band", "attack x1.5; locks into first move")
            .knows("A", attack("Tackle", ""))
            .knows("B", status_move("Corrosive Gas", "remove target's item"))
            .when("Tackle", "Wait")
            .then(&["B takes 128"])
            .then_choices("A", &["Tackle", "switch A2"])
    };
    let free = ["Tackle", "Wait", "switch A2"];
    locked()
        .when("Tackle", "Corrosive Gas")
        .then(&["A loses its Choice Band"])
        .then_choices("A", &free);
    locked().when("switch A2", "Wait").when("switch A", "Wait").then_choices("A", &free);
}

#[test]
fn an_encore_replaces_the_move_already_chosen_and_lasts_three_turns() {
    let encore = "on start: remember its last move; forces remembered move";
    full()
        .with_condition(condition("Encore", Scope::Creature, encore).with_duration(3..=3))
        .knows("A", status_move("Encore", "start Encore"))
        .knows("B", attack("Tackle", ""))
        .when("Wait", "Wait")
        .when("Encore", "Tackle")
        .then(&["B gets Encore", "B uses Wait"])
        .then_choices("B", &["Wait", "switch B2"])
        .then_pp("B", 5)
        .when("Wait", "Wait")
        .when("Wait", "Wait")
        .then(&["B is over Encore"])
        .then_choices("B", &["Tackle", "Wait", "switch B2"]);
}

#[test]
fn passing_everything_on_hands_over_stages_and_all_but_the_conditions_that_say_otherwise() {
    full()
        .with_condition(condition("Aqua Ring", Scope::Creature, "at end of turn: heal 1/16"))
        .with_condition(condition(
            "Salt",
            Scope::Creature,
            "not passed on; at end of turn: lose 1/8",
        ))
        .knows("A", status_move("Prepare", "start Aqua Ring on user; start Salt on user"))
        .knows("A", status_move("Baton Pass", "leave passing everything on"))
        .knows("A", attack("Tackle", ""))
        .stage("A", Stat::Attack, 2)
        .hp("A2", 100)
        .when("Prepare", "Wait")
        .when("Baton Pass", "Wait")
        .when("switch A2", "")
        .then(&["A2 comes in", "A2 heals 21"])
        .then_never("A2 loses")
        .when("Tackle", "Wait")
        .then(&["B takes 170"]);
}

#[test]
fn a_revival_asks_for_a_fainted_member_which_stays_on_the_bench_with_half_its_hp() {
    let given = || full().knows("A", status_move("Blessing", "revive an ally"));
    given().when("Blessing", "Wait").then(&["A fails"]);
    given()
        .hp("A2", 0)
        .when("Blessing", "Wait")
        .then_choices("A", &["switch A2"])
        .when("switch A2", "")
        .then(&["A2 revives with 170", "B uses Wait"])
        .then_never("A2 comes in")
        .then_choices("A", &["Blessing", "Wait", "switch A2"]);
}
