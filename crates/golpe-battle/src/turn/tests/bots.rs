//! What the bots choose among moves, abilities and items that no game has.

use super::duel::{Duel, Given};
use super::{Scope, Stat, Status, attack, condition, core, full, status_move};
use crate::{Bot, Category, Effort, Move, Side, Strategy, Target, Type};

const SEEDS: std::ops::Range<u64> = 0..5;

impl Duel {
    /// A bot of side A's makes one of these choices, whatever its seed.
    #[track_caller]
    fn then_picks(self, strategy: Strategy, expected: &[&str]) -> Self {
        let view = self.battle.view(Side::A);
        for seed in SEEDS {
            let choice = view.write_choice(Side::A, strategy.bot(seed).choose(&view));
            assert!(expected.contains(&choice.as_str()), "{strategy:?} chose {choice}");
        }
        self
    }
}

#[track_caller]
fn tactician_picks(given: Given, expected: &str) {
    given.start().then_picks(Strategy::Tactician, &[expected]);
}

#[track_caller]
fn greedy_picks(given: Given, expected: &str) {
    given.start().then_picks(Strategy::Greedy, &[expected]);
}

/// An attack that takes about a sixth of anyone's HP.
fn jab() -> Move {
    attack("Jab", "").with_power(70)
}

/// A has a jab and one other move, against a foe that has a jab.
fn with_jabs(given: Given, other: Move) -> Given {
    given.knows("A", jab()).knows("A", other).knows("B", jab())
}

fn beam() -> Move {
    attack("Beam", "").with_category(Category::Special).with_power(90)
}

fn thorns() -> Given {
    full().with_condition(condition("Thorns", Scope::Side, "on entry: lose 1/2"))
}

#[test]
fn greedy_knows_what_abilities_and_items_do_to_damage() {
    let given = || full().knows("A", attack("Strike", "")).knows("A", beam());
    greedy_picks(given(), "Strike");
    greedy_picks(given().ability("A", "Bright", "sp_attack x1.5"), "Beam");
    greedy_picks(given().item("A", "Lens", "power x1.2 if move is special"), "Beam");
    greedy_picks(given().ability("B", "Padded", "damage taken x0.5 if move is physical"), "Beam");
    greedy_picks(given().item("B", "Plate", "defense x1.5"), "Beam");
    greedy_picks(given().ability("B", "Misty", "blocks moves if move is physical"), "Beam");
}

#[test]
fn greedy_follows_a_rule_that_comes_to_apply() {
    full()
        .ability("A", "Desperate", "sp_attack x2 if hp <= 1/2")
        .knows("A", attack("Strike", ""))
        .knows("A", beam())
        .knows("B", attack("Crush", "").with_power(250))
        .start()
        .then_picks(Strategy::Greedy, &["Strike"])
        .when("Wait", "Crush")
        .then_picks(Strategy::Greedy, &["Beam"]);
}

#[test]
fn greedy_passes_over_a_move_that_would_fail() {
    full()
        .knows("A", attack("Ambush", "fails unless is on its first move"))
        .knows("A", jab())
        .start()
        .then_picks(Strategy::Greedy, &["Ambush"])
        .when("Ambush", "Wait")
        .then_picks(Strategy::Greedy, &["Jab"]);
}

#[test]
fn the_tactician_sets_up_when_it_has_time_and_a_use_for_the_stat() {
    for rules in [core, full] {
        let given = |effect| with_jabs(rules(), status_move("Brood", effect));
        tactician_picks(given("user attack +2"), "Brood");
        tactician_picks(given("user sp_attack +2"), "Jab");
        tactician_picks(given("user attack +2").stage("A", Stat::Attack, 6), "Jab");
        tactician_picks(given("user attack +2").hp("A", 20).hp("A2", 0), "Jab");
    }
}

#[test]
fn the_tactician_heals_when_it_is_hurt_and_cannot_win_at_once() {
    for rules in [core, full] {
        let given = || with_jabs(rules(), status_move("Mend", "heal 50%")).one_on_one();
        tactician_picks(given().hp("A", 90), "Mend");
        tactician_picks(given(), "Jab");
        tactician_picks(given().hp("A", 90).hp("B", 10), "Jab");
    }
}

#[test]
fn the_tactician_inflicts_a_status_only_where_it_would_take() {
    let given = |rules: fn() -> Given| with_jabs(rules(), status_move("Singe", "burn"));
    tactician_picks(given(core), "Singe");
    tactician_picks(given(full), "Singe");
    tactician_picks(given(full).status("B", Status::Paralysis), "Jab");
    tactician_picks(given(full).ability("B", "Damp", "blocks burn"), "Jab");
}

#[test]
fn the_tactician_reads_the_rules_of_an_invented_condition() {
    let given = |effect| {
        let rules = full().with_condition(condition("Hex", Scope::Creature, effect));
        with_jabs(rules, status_move("Mutter", "start Hex on target").with_target(Target::Foe))
    };
    tactician_picks(given("at end of turn: lose 1/4"), "Mutter");
    tactician_picks(given("attack x0.25"), "Mutter");
    tactician_picks(given("at end of turn: heal 1/4"), "Jab");
}

#[test]
fn the_tactician_lays_a_hazard_while_it_has_someone_to_hurt() {
    let given =
        || with_jabs(thorns(), status_move("Sow", "start Thorns").with_target(Target::FoeSide));
    given()
        .start()
        .then_picks(Strategy::Tactician, &["Sow"])
        .when("Sow", "Wait")
        .then_picks(Strategy::Tactician, &["Jab"]);
    tactician_picks(given().hp("B2", 0), "Jab");
    tactician_picks(given().item("B2", "Clogs", "ignores Thorns"), "Jab");
}

#[test]
fn the_tactician_clears_a_hazard_from_its_own_side() {
    with_jabs(thorns(), attack("Rake", "after hitting: end Thorns on user").with_power(30))
        .knows("B", status_move("Sow", "start Thorns").with_target(Target::FoeSide))
        .start()
        .then_picks(Strategy::Tactician, &["Jab"])
        .when("Wait", "Sow")
        .then_picks(Strategy::Tactician, &["Rake"]);
}

#[test]
fn the_tactician_switches_to_a_creature_that_the_foe_cannot_hurt() {
    for rules in [core, full] {
        let given = || rules().knows("A", jab()).knows("B", attack("Crush", "").with_power(250));
        tactician_picks(given().of_type("A2", "Ward"), "switch A2");
        tactician_picks(given(), "Jab");
    }
}

#[test]
fn the_tactician_uses_tera_when_it_turns_the_fight() {
    let given = |tera_type| {
        full()
            .with_type(Type::new("Plain"))
            .tera_type("A", tera_type)
            .knows("A", jab())
            .knows("B", attack("Crush", "").with_power(250))
            .one_on_one()
    };
    tactician_picks(given("Ward"), "tera Jab");
    tactician_picks(given("Plain"), "Jab");
}

#[test]
fn the_tactician_finishes_a_faster_foe_with_priority() {
    let given = || {
        with_jabs(full(), attack("Dart", "").with_power(30).with_priority(1))
            .stage("B", Stat::Speed, 6)
            .one_on_one()
            .hp("A", 10)
    };
    tactician_picks(given().hp("B", 10), "Dart");
}

/// Against `Crush`, either of A's moves wins in two turns. But `Lull` often beats `Strike`.
#[test]
fn search_expects_the_foes_best_answer_and_not_its_hardest_hit() {
    full()
        .with_condition(condition("Awake", Scope::Creature, "blocks sleep"))
        .knows("A", attack("Strike", "").with_power(250))
        .knows("A", attack("Guard", "start Awake on user").with_power(200))
        .knows("B", attack("Crush", "").with_power(250))
        .knows("B", status_move("Lull", "sleep"))
        .one_on_one()
        .start()
        .then_picks(Strategy::Search(Effort::turns(3000)), &["Guard", "tera Guard"]);
}
