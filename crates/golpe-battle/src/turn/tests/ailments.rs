//! Statuses, confusion and flinching.

use super::*;

#[test]
fn sleep_costs_one_to_three_moves_and_no_pp_and_its_count_survives_a_switch() {
    let mut duel = duel(&["sleep", IDLE], &[HIT]);
    duel.turn(&[]).play(SECOND, FIRST, &[&[No(1, 3)]]).play(SECOND, BENCH, &[]).play(
        SECOND,
        LEAD,
        &[],
    );
    duel.play(SECOND, FIRST, &[&[No(1, 2)]]);
    assert_eq!((duel.pp(B), duel.lost()), (5, [0, 0]));
    duel.play(SECOND, FIRST, &[&PLAIN]);
    assert_eq!((duel.status(B), duel.lost()), (None, [86, 0]));
}

#[test]
fn freeze_thaws_one_time_in_five_or_with_a_thawing_move() {
    let frozen = |a| duel(&[a], &[IDLE]).with_status(A, Status::Freeze);
    assert_eq!(frozen(HIT).turn(&[&[No(1, 5)]]).status(A), Some(Status::Freeze));
    assert_eq!(frozen(HIT).turn(&[&[Yes(1, 5)], &PLAIN]).status(A), None);
    assert_eq!(frozen("100|||thaws user").turn(&[&PLAIN]).status(A), None);
}

#[test]
fn a_flinch_keeps_a_thawing_move_from_thawing_and_lasts_one_turn() {
    let mut duel =
        duel(&["100|||flinch", IDLE], &["100|||thaws user"]).with_status(B, Status::Freeze);
    assert_eq!(duel.turn(&[&PLAIN]).status(B), Some(Status::Freeze));
    assert_eq!(duel.play(SECOND, FIRST, &[&PLAIN]).lost(), [86, 86]);
}

#[test]
fn the_hit_that_thaws_cannot_burn() {
    let mut duel = duel(&["100|||burn; thaws target"], &[IDLE]).with_status(B, Status::Freeze);
    assert_eq!(duel.turn(&[&PLAIN]).status(B), None);
}

#[test]
fn confusion_hits_33_times_in_100_is_not_renewed_and_ends_by_the_fifth_attempt() {
    let mut duel = duel(&["confuse"], &[IDLE]).with_status(B, Status::Paralysis).with_stage(
        B,
        Stat::Attack,
        2,
    );
    assert_eq!(duel.turn(&[&[Yes(33, 100), Pick(15, 16)]]).lost(), [0, 69]);
    for left in [4, 3, 2] {
        duel.turn(&[&[No(1, left), No(33, 100), Yes(1, 4)]]);
    }
    assert_eq!(duel.turn(&[&[No(1, 4)]]).pp(B), 4);
}

#[test]
fn paralysis_halves_speed() {
    let mut duel = duel(&[HIT], &[HIT]).with_status(A, Status::Paralysis).with_hp([1, 0], [1, 0]);
    assert_eq!(duel.turn(&[&PLAIN]).winner(), Some(B));
}

#[test]
fn a_burn_halves_physical_damage_even_on_a_critical_hit() {
    let mut duel = duel(&[HIT], &[IDLE]).with_status(A, Status::Burn);
    assert_eq!(duel.turn(&[&[Yes(1, 24), Pick(15, 16)]]).lost(), [21, 64]);
}

#[test]
fn toxic_is_floored_before_it_grows_and_restarts_on_a_switch() {
    let mut duel = duel(&[IDLE], &[IDLE]).with_status(B, Status::Toxic);
    assert_eq!(duel.turn(&[]).turn(&[]).turn(&[]).turn(&[]).lost(), [0, 21 * 10]);
    assert_eq!(duel.play(BENCH, BENCH, &[]).play(LEAD, LEAD, &[]).lost(), [0, 21 * 11]);
}

#[test]
fn poison_comes_before_a_faster_burn_and_the_first_to_fall_loses() {
    let mut duel = duel(&[IDLE], &[IDLE])
        .with_status(A, Status::Burn)
        .with_status(B, Status::Poison)
        .with_hp([1, 0], [1, 0]);
    assert_eq!((duel.turn(&[]).winner(), duel.lost()[0]), (Some(A), 340));
}

#[test]
fn a_status_is_never_replaced_but_the_rest_of_the_move_works() {
    let mut duel = duel(&["poison; target speed -2"], &[IDLE]).with_status(B, Status::Burn);
    assert_eq!((duel.turn(&[]).status(B), duel.stage(B, Stat::Speed)), (Some(Status::Burn), -2));
}

#[test]
fn types_ward_off_statuses_and_powder_but_the_chart_stops_only_moves_that_respect_it() {
    let against_ward = |effect| duel(&[effect], &[IDLE]).play(FIRST, BENCH, &[]).status(B);
    for effect in ["burn", "toxic", "sleep; powder", "paralyze; respects immunity"] {
        assert_eq!(against_ward(effect), None, "{effect}");
    }
    assert_eq!(against_ward("paralyze"), Some(Status::Paralysis));
}
