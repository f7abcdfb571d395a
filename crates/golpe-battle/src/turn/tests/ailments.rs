//! Statuses, confusion and flinching.

use super::*;

#[test]
fn sleep_costs_one_to_three_moves_and_no_pp_and_its_count_survives_a_switch() {
    core()
        .knows("A", status_move("Spore", "sleep"))
        .knows("B", attack("Tackle", ""))
        .when("Spore", "Tackle")
        .then(&["B gets sleep", "B is stopped by sleep"])
        .when_rolling("Wait", "Tackle", &[No(1, 3)])
        .when("Wait", "switch B2")
        .when("Wait", "switch B")
        .when_rolling("Wait", "Tackle", &[No(1, 2)])
        .then(&["B is stopped by sleep"])
        .then_pp("B", 5)
        .when("Wait", "Tackle")
        .then(&["B is over sleep", "A takes 86"]);
}

#[test]
fn freeze_thaws_one_time_in_five_or_with_a_thawing_move() {
    let frozen = || {
        core()
            .knows("A", attack("Tackle", ""))
            .knows("A", attack("Flame Wheel", "thaws user"))
            .status("A", Status::Freeze)
    };
    frozen().when_rolling("Tackle", "Wait", &[No(1, 5)]).then(&["A is stopped by freeze"]);
    frozen().when_rolling("Tackle", "Wait", &[Yes(1, 5)]).then(&["A is over freeze", "B takes 86"]);
    frozen().when("Flame Wheel", "Wait").then(&["A is over freeze", "B takes 86"]);
}

#[test]
fn a_flinch_keeps_a_thawing_move_from_thawing_and_lasts_one_turn() {
    core()
        .knows("A", attack("Fake Out", "flinch"))
        .knows("B", attack("Flame Wheel", "thaws user"))
        .status("B", Status::Freeze)
        .when("Fake Out", "Flame Wheel")
        .then(&["B is stopped by flinch"])
        .then_never("B is over freeze")
        .when("Wait", "Flame Wheel")
        .then(&["A takes 86"]);
}

#[test]
fn the_hit_that_thaws_cannot_burn() {
    core()
        .knows("A", attack("Scald", "burn; thaws target"))
        .status("B", Status::Freeze)
        .when("Scald", "Wait")
        .then(&["B is over freeze"])
        .then_never("B gets burn");
}

#[test]
fn confusion_hits_33_times_in_100_is_not_renewed_and_ends_by_the_fifth_attempt() {
    let mut duel = core()
        .knows("A", status_move("Confuse Ray", "confuse"))
        .status("B", Status::Paralysis)
        .stage("B", Stat::Attack, 2)
        .when_rolling("Confuse Ray", "Wait", &[Yes(33, 100)])
        .then(&["B gets confusion", "B loses 69 to confusion"]);
    for left in [4, 3, 2] {
        duel = duel
            .when_rolling("Confuse Ray", "Wait", &[No(1, left), No(33, 100), Yes(1, 4)])
            .then(&["A fails", "B is stopped by paralysis"]);
    }
    duel.when_rolling("Confuse Ray", "Wait", &[No(1, 4)])
        .then(&["B is over confusion", "B uses Wait"]);
}

#[test]
fn paralysis_halves_speed() {
    core()
        .status("A", Status::Paralysis)
        .when_rolling("Wait", "Wait", &[No(1, 4)])
        .then(&["B uses Wait", "A uses Wait"]);
}

#[test]
fn a_burn_halves_physical_damage_even_on_a_critical_hit() {
    core()
        .knows("A", attack("Tackle", ""))
        .status("A", Status::Burn)
        .when_rolling("Tackle", "Wait", &[Yes(1, 24)])
        .then(&["B takes 64", "A loses 21 to burn"]);
}

#[test]
fn toxic_is_floored_before_it_grows_and_restarts_on_a_switch() {
    let mut duel = core().status("B", Status::Toxic).start();
    for lost in [21, 42, 63, 84] {
        duel = duel.when("Wait", "Wait").then(&[&format!("B loses {lost} to poison")]);
    }
    duel.when("Wait", "switch B2").when("Wait", "switch B").then(&["B loses 21 to poison"]);
}

#[test]
fn poison_comes_before_a_faster_burn_and_the_first_to_fall_loses() {
    core()
        .one_on_one()
        .hp("A", 1)
        .hp("B", 1)
        .status("A", Status::Burn)
        .status("B", Status::Poison)
        .when("Wait", "Wait")
        .then(&["B faints", "side A wins"])
        .then_hp("A", 1);
}

#[test]
fn a_status_is_never_replaced_but_the_rest_of_the_move_works() {
    core()
        .knows("A", status_move("Toxic Thread", "poison; target speed -2"))
        .status("B", Status::Burn)
        .when("Toxic Thread", "Wait")
        .then(&["B has speed -2", "B loses 21 to burn"])
        .then_never("B gets poison");
}

#[test]
fn types_ward_off_statuses_and_powder_but_the_chart_stops_only_moves_that_respect_it() {
    let against_ward = |effect| {
        core().knows("A", status_move("Hex", effect)).of_type("B2", "Ward").when("Hex", "switch B2")
    };
    for effect in ["burn", "toxic", "sleep; powder", "paralyze; respects immunity"] {
        against_ward(effect).then_never("B2 gets");
    }
    against_ward("paralyze").then(&["B2 gets paralysis"]);
}
