//! Moves that change the shape of a turn.

use super::*;

#[test]
fn protection_gets_a_third_as_likely_each_time_running() {
    let mut duel = duel(&["protect"], &[HIT]);
    assert_eq!(duel.turn(&[]).turn(&[&[Yes(1, 3)]]).lost(), [0, 0]);
    assert_eq!(duel.turn(&[&[No(1, 9)], &PLAIN]).turn(&[]).lost(), [86, 0]);
}

#[test]
fn protection_fails_when_nobody_is_left_to_act() {
    let mut duel = duel(&["protect"], &[HIT]);
    assert_eq!(duel.play(FIRST, BENCH, &[]).turn(&[]).lost(), [0, 0]);
}

#[test]
fn breaking_protection_resets_its_odds_and_ignoring_it_does_not() {
    assert_eq!(
        duel(&["protect"], &["100|||breaks protect"]).turn(&[&PLAIN]).turn(&[&PLAIN]).lost()[0],
        172
    );
    let mut duel = duel(&["protect"], &["100|||ignores protect"]);
    assert_eq!(duel.turn(&[&PLAIN]).turn(&[&[Yes(1, 3)], &PLAIN]).lost()[0], 172);
}

#[test]
fn switching_out_pauses_the_turn_hides_the_foes_move_and_the_newcomer_takes_it() {
    let paused = |b| {
        let mut duel = duel(&["100|||switch out"], &[HIT, IDLE]);
        duel.play(FIRST, b, &[&PLAIN]);
        duel
    };
    assert_eq!(paused(FIRST).0.view(A).state, paused(SECOND).0.view(A).state);
    let mut duel = paused(FIRST);
    assert_eq!(Side::BOTH.map(|side| duel.0.choices(side)), [vec![Choice::Switch(1)], vec![]]);
    duel.play(BENCH, None, &[&PLAIN]);
    assert_eq!([0, 1].map(|member| duel.0.state[A].members[member].hp), [341, 255]);
}

#[test]
fn a_move_that_cannot_land_or_has_no_bench_does_not_switch_out() {
    let pivot = || duel(&["100|||switch out"], &[IDLE]);
    assert_eq!(pivot().play(FIRST, BENCH, &[]).0.state.step, Step::Choose);
    assert_eq!(pivot().with_hp([9, 0], [341, 1]).turn(&[&PLAIN]).0.state.step, Step::Choose);
}

#[test]
fn a_hit_must_be_recharged_and_a_miss_need_not() {
    let mut duel = duel(&["100|90||recharge"], &[IDLE]);
    assert_eq!(
        duel.turn(&[&[No(90, 100)]]).turn(&[&[Yes(90, 100)], &PLAIN]).0.choices(A),
        [Choice::Pass]
    );
    assert_eq!(duel.play(Some(Choice::Pass), FIRST, &[]).0.choices(A).len(), 2);
}

#[test]
fn a_charged_move_costs_one_pp_and_is_lost_if_its_user_is_stopped() {
    let mut duel =
        duel(&["100|||charge user attack +2"], &[IDLE]).with_status(A, Status::Paralysis);
    assert_eq!(duel.turn(&[&[No(1, 4)]]).0.choices(A), [Choice::Move(0)]);
    assert_eq!((duel.turn(&[&[No(1, 4)], &PLAIN]).lost()[1], duel.pp(A)), (170, 4));
    assert_eq!(duel.turn(&[&[No(1, 4)]]).turn(&[&[Yes(1, 4)]]).0.choices(A).len(), 2);
}

#[test]
fn a_move_with_no_target_left_costs_pp_and_replacing_is_not_a_turn() {
    let mut duel = duel(&["100|||user faints"], &[HIT]).with_status(B, Status::Poison);
    duel.turn(&[&PLAIN]).play(BENCH, None, &[]);
    assert_eq!((duel.pp(B), duel.lost(), duel.0.state.turn), (4, [0, 86 + 42], 1));
}
