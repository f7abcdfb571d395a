//! Order, accuracy, hits and what they cost.

use super::*;

#[test]
fn priority_beats_speed_and_a_tie_is_a_coin() {
    let given = || core().knows("B", attack("Quick Attack", "").with_priority(1));
    let b_first = ["B uses Wait", "A uses Wait"];
    given().when("Wait", "Wait").then(&["A uses Wait", "B uses Wait"]);
    given().when("Wait", "Quick Attack").then(&["B uses Quick Attack", "A uses Wait"]);
    given().stage("B", Stat::Speed, 2).when("Wait", "Wait").then(&b_first);
    given().tied_with_a("B").when_rolling("Wait", "Wait", &[No(1, 2)]).then(&b_first);
}

#[test]
fn accuracy_and_evasion_stages_combine_and_a_miss_costs_pp_but_no_stages() {
    core()
        .knows("A", attack("Close Combat", "user defense -1").with_accuracy(100))
        .stage("A", Stat::Accuracy, -4)
        .stage("B", Stat::Evasion, 4)
        .when_rolling("Close Combat", "Wait", &[No(33, 100)])
        .then(&["A misses"])
        .then_never("A has defense")
        .then_pp("A", 4);
}

#[test]
fn a_critical_hit_ignores_only_the_stages_that_would_weaken_it() {
    for (attack_stage, defense_stage, damage) in
        [(0, 0, 129), (-2, 2, 129), (2, 2, 255), (-2, -2, 255)]
    {
        core()
            .knows("A", attack("Slash", "crit +1"))
            .stage("A", Stat::Attack, attack_stage)
            .stage("B", Stat::Defense, defense_stage)
            .when_rolling("Slash", "Wait", &[Yes(1, 8)])
            .then(&[&format!("B takes {damage}")]);
    }
}

#[test]
fn each_hit_rolls_alone_and_they_stop_when_the_target_faints() {
    core()
        .knows("A", attack("Scale Shot", "hits 2-5; afterwards user speed +1"))
        .when_rolling("Scale Shot", "Wait", &[Pick(6, 20), Pick(15, 16), Pick(0, 16)])
        .then(&["B takes 86", "B takes 73", "A has speed +1"])
        .when_rolling("Scale Shot", "Wait", &[Pick(19, 20)])
        .then(&["B takes 86", "B takes 86", "B takes 10", "B faints"])
        .then_never("B takes 0")
        .then_choices("B", &["switch B2"]);
}

#[test]
fn each_secondary_has_its_own_roll() {
    core()
        .knows("A", attack("Fire Fang", "burn 10%; flinch 20%"))
        .when_rolling("Fire Fang", "Wait", &[No(10, 100), Yes(20, 100)])
        .then(&["B is stopped by flinch"])
        .then_never("B gets burn");
}

#[test]
fn recoil_and_drain_go_by_the_hp_really_lost_and_round_half_up() {
    for (effect, result) in [
        ("recoil 33%", "A loses 17 to recoil"),
        ("recoil 50%", "A loses 26 to recoil"),
        ("drain 50%", "A heals 26"),
    ] {
        core()
            .knows("A", attack("Strike", effect))
            .hp("A", 100)
            .hp("B", 51)
            .when("Strike", "Wait")
            .then(&["B takes 51", result]);
    }
}

#[test]
fn healing_rounds_as_told_and_at_full_hp_fails_but_costs_pp() {
    let given = |effect| core().knows("A", status_move("Recover", effect));
    given("heal 50%").hp("A", 1).when("Recover", "Wait").then(&["A heals 171"]);
    given("heal 50% rounded down").hp("A", 1).when("Recover", "Wait").then(&["A heals 170"]);
    given("heal 50%").when("Recover", "Wait").then(&["A fails"]).then_pp("A", 4);
}

#[test]
fn struggle_hits_any_type_and_costs_a_quarter() {
    core()
        .without_pp("A")
        .of_type("B", "Ward")
        .start()
        .then_choices("A", &["Struggle", "switch A2"])
        .when("Struggle", "Wait")
        .then(&["A struggles", "B takes 44", "A loses 85 to recoil"]);
}

#[test]
fn fixed_damage_ignores_a_burn() {
    for (effect, damage) in [("damage 40", 40), ("damage level", 100), ("damage 50%", 170)] {
        core()
            .knows("A", attack("Strike", effect).with_power(0))
            .status("A", Status::Burn)
            .when("Strike", "Wait")
            .then(&[&format!("B takes {damage}")]);
    }
}

#[test]
fn a_move_can_use_other_stats() {
    for (effect, raised, stat, damage) in [
        ("attacks with defense", "A", Stat::Defense, 170),
        ("attacks with target attack", "B", Stat::Attack, 170),
        ("against sp_defense", "B", Stat::SpDefense, 44),
        ("ignores stages", "B", Stat::Defense, 86),
    ] {
        core()
            .knows("A", attack("Strike", effect))
            .stage(raised, stat, 2)
            .when("Strike", "Wait")
            .then(&[&format!("B takes {damage}")]);
    }
}
