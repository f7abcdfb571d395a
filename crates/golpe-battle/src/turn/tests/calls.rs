//! Moves that are called, reflected, copied, repeated or delayed.

use super::duel::Given;
use super::*;

#[test]
fn a_called_move_costs_only_its_callers_pp() {
    full()
        .knows("A", attack("Tackle", ""))
        .knows("A", status_move("Sleep Talk", "usable asleep; call an own move except Sleep Talk"))
        .status("A", Status::Sleep)
        .when_rolling("Sleep Talk", "Wait", &[Pick(0, 2)])
        .then(&["A uses Sleep Talk", "A performs Tackle", "B takes 86"])
        .then_pp("A", 5);
}

#[test]
fn the_last_move_used_can_be_called_once_there_is_one() {
    full()
        .knows("A", status_move("Copycat", "call the last move used except Copycat"))
        .knows("B", attack("Tackle", ""))
        .when("Copycat", "Tackle")
        .then(&["A fails", "A takes 86"])
        .when("Copycat", "Wait")
        .then(&["A performs Tackle", "B takes 86"]);
}

#[test]
fn a_move_that_calls_itself_fails_in_the_end() {
    full()
        .knows("A", status_move("Echo", "call a random move among Echo"))
        .when("Echo", "Wait")
        .then(&["A uses Echo", "A performs Echo", "A fails", "B uses Wait"]);
}

#[test]
fn a_reflected_move_is_not_reflected_again() {
    full()
        .ability("A", "Mirror", "reflects moves if move is named Growl")
        .ability("B", "Magic Bounce", "reflects moves if move is named Growl")
        .knows("A", status_move("Growl", "target attack -1"))
        .when("Growl", "Wait")
        .then(&["B's Magic Bounce acts", "B performs Growl", "A has attack -1", "B uses Wait"])
        .then_never("B has attack");
}

#[test]
fn a_copied_move_comes_at_once_is_not_copied_back_and_leaves_its_user_its_own() {
    let dancer = "after foe moves if move has dance: copy the move";
    full()
        .ability("A", "Partner", dancer)
        .ability("B", "Dancer", dancer)
        .knows("A", status_move("Swords Dance", "user attack +2").with_flags(["dance"]))
        .when("Swords Dance", "Wait")
        .then(&["A has attack +2", "B performs Swords Dance", "B has attack +2", "B uses Wait"])
        .then_never("A has attack +4");
}

#[test]
fn a_repeated_move_costs_pp_again() {
    full()
        .knows("A", attack("Tackle", ""))
        .knows("B", status_move("Instruct", "target repeats its last move"))
        .when("Tackle", "Instruct")
        .then(&["B takes 86", "B uses Instruct", "B takes 86"])
        .then_pp("A", 3);
}

fn future_sight() -> Given {
    let effect = "on start: remember the move; on end: land the remembered move";
    full()
        .with_condition(condition("Omen", Scope::Position, effect).with_duration(3..=3))
        .knows("A", attack("Future Sight", "strikes later as Omen"))
}

#[test]
fn a_delayed_move_hits_whoever_is_there_two_turns_later_and_only_one_can_wait() {
    future_sight()
        .when("Future Sight", "Wait")
        .then_never("B takes")
        .when("Future Sight", "switch B2")
        .then(&["A fails"])
        .when("Wait", "Wait")
        .then(&["B2 is reached by Future Sight", "B2 takes 86"]);
}

#[test]
fn a_delayed_move_lacks_the_item_of_a_sender_that_has_left() {
    let sent = || future_sight().item("A", "Orb", "damage x2").when("Future Sight", "Wait");
    sent().when("Wait", "Wait").when("Wait", "Wait").then(&["B takes 172"]);
    sent().when("switch A2", "Wait").when("Wait", "Wait").then(&["B takes 86"]);
}
