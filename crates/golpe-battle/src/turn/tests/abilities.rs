//! Abilities that get past or silence others.

use super::duel::Given;
use super::*;

fn against(ability: &str) -> Given {
    full().knows("A", attack("Tackle", "")).ability("B", "Shell", ability)
}

#[test]
fn ignoring_abilities_gets_past_only_the_breakable() {
    let breaker = |ability| against(ability).ability("A", "Mold Breaker", "ignores abilities");
    let breakable = "damage taken x0.5; breakable";
    against(breakable).when("Tackle", "Wait").then(&["B takes 43"]);
    breaker(breakable).when("Tackle", "Wait").then(&["B takes 86"]);
    breaker("damage taken x0.5").when("Tackle", "Wait").then(&["B takes 43"]);
    breaker(breakable)
        .item("B", "Shield", "shields ability")
        .when("Tackle", "Wait")
        .then(&["B takes 43"]);
}

const GAS: &str = "suppresses abilities; on end: restart foe's ability";

#[test]
fn a_suppressed_ability_does_nothing_and_enters_anew_once_the_gas_has_left() {
    against("damage taken x0.5; on entry: defense +1")
        .ability("A", "Neutralizing Gas", GAS)
        .start()
        .then_never("B has defense")
        .when("Tackle", "Wait")
        .then(&["B takes 86"])
        .when("switch A2", "Wait")
        .then(&["B has defense +1", "A2 comes in"]);
}

#[test]
fn a_permanent_ability_is_neither_suppressed_nor_replaced() {
    against("damage taken x0.5; permanent")
        .ability("A", "Neutralizing Gas", GAS)
        .knows("A", status_move("Skill Swap", "swap abilities with target"))
        .when("Skill Swap", "Wait")
        .then(&["A fails"])
        .when("Tackle", "Wait")
        .then(&["B takes 43"]);
}
