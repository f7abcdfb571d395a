//! Order, accuracy, hits and what they cost.

use super::*;

#[test]
fn priority_beats_speed_and_a_tie_is_a_coin() {
    let winner = |b, stage, coin: &[Roll]| {
        duel(&[HIT], &[b])
            .with_hp([1, 0], [1, 0])
            .with_stage(B, Stat::Speed, stage)
            .turn(&[coin, &PLAIN])
            .winner()
    };
    assert_eq!(
        [winner(HIT, 0, &[]), winner("100||1|", 0, &[]), winner(HIT, 2, &[])],
        [Some(A), Some(B), Some(B)]
    );
    let team = &duel(&[HIT], &[HIT]).0.teams[0];
    let mut tied = Duel(Battle::new(team, team, 0).unwrap()).with_hp([1, 0], [1, 0]);
    assert_eq!(tied.turn(&[&[No(1, 2)], &PLAIN]).winner(), Some(B));
}

#[test]
fn accuracy_and_evasion_stages_combine_and_a_miss_costs_pp_but_no_stages() {
    let mut duel = duel(&["100|100||user defense -1"], &[IDLE])
        .with_stage(A, Stat::Accuracy, -4)
        .with_stage(B, Stat::Evasion, 4);
    duel.turn(&[&[No(33, 100)]]);
    assert_eq!((duel.lost(), duel.pp(A), duel.stage(A, Stat::Defense)), ([0, 0], 4, 0));
}

#[test]
fn a_critical_hit_ignores_only_the_stages_that_would_weaken_it() {
    let crit = |attack, defense| {
        let duel = duel(&["100|||crit +1"], &[IDLE]).with_stage(A, Stat::Attack, attack);
        duel.with_stage(B, Stat::Defense, defense).turn(&[&[Yes(1, 8), Pick(15, 16)]]).lost()[1]
    };
    assert_eq!([crit(0, 0), crit(-2, 2), crit(2, 2), crit(-2, -2)], [129, 129, 255, 255]);
}

#[test]
fn each_hit_rolls_alone_and_they_stop_when_the_target_faints() {
    let mut duel = duel(&["100|||hits 2-5; afterwards user speed +1"], &[IDLE]);
    duel.turn(&[&[Pick(6, 20)], &PLAIN, &[No(1, 24), Pick(0, 16)]]);
    assert_eq!((duel.lost()[1], duel.stage(A, Stat::Speed)), (86 + 73, 1));
    assert_eq!(duel.turn(&[&[Pick(19, 20)], &PLAIN, &PLAIN, &PLAIN]).0.state.step, Step::Switch);
}

#[test]
fn each_secondary_has_its_own_roll() {
    let mut duel = duel(&["100|||burn 10%; flinch 20%"], &[HIT]);
    duel.turn(&[&PLAIN, &[No(10, 100), Yes(20, 100)]]);
    assert_eq!((duel.status(B), duel.lost()), (None, [0, 86]));
}

#[test]
fn recoil_and_drain_go_by_the_hp_really_lost_and_round_half_up() {
    let after =
        |a| duel(&[a], &[IDLE]).with_hp([100, 1], [51, 1]).turn(&[&PLAIN]).0.state[A].members[0].hp;
    assert_eq!(
        ["100|||recoil 33%", "100|||recoil 50%", "100|||drain 50%"].map(after),
        [83, 74, 126]
    );
}

#[test]
fn healing_rounds_as_told_and_at_full_hp_fails_but_costs_pp() {
    let after = |a| duel(&[a], &[IDLE]).with_hp([1, 1], [1, 1]).turn(&[]).0.state[A].members[0].hp;
    assert_eq!(["heal 50%", "heal 50% rounded down"].map(after), [172, 171]);
    let mut duel = duel(&["heal 50%"], &[HIT]);
    assert_eq!(duel.turn(&[&PLAIN]).pp(A), 4);
    assert!(duel.0.events.contains(&Event::Failed { who: Who::new(A, 0) }));
}

#[test]
fn struggle_hits_any_type_and_costs_a_quarter() {
    let mut duel = duel(&[HIT], &[IDLE]);
    duel.0.state[A].members[0].set_pp(0, 0);
    duel.offer_choices();
    assert_eq!(duel.0.choices(A), [Choice::Struggle, Choice::Switch(1)]);
    assert_eq!(duel.play(Some(Choice::Struggle), BENCH, &[&PLAIN]).lost(), [85, 44]);
}

#[test]
fn when_both_sides_fall_recoil_wins_and_a_sacrifice_loses() {
    let winner = |a| duel(&[a], &[IDLE]).with_hp([1, 0], [9, 0]).turn(&[&PLAIN]).winner();
    assert_eq!(["100|||recoil 33%", "100|||user faints"].map(winner), [Some(A), Some(B)]);
}

#[test]
fn fixed_damage_rolls_nothing() {
    let lost = |a| duel(&[a], &[IDLE]).with_status(A, Status::Burn).turn(&[]).lost()[1];
    assert_eq!(["0|||damage 40", "0|||damage level", "0|||damage 50%"].map(lost), [40, 100, 170]);
}

#[test]
fn a_move_can_use_other_stats() {
    let lost =
        |a, side, stat| duel(&[a], &[IDLE]).with_stage(side, stat, 2).turn(&[&PLAIN]).lost()[1];
    assert_eq!(lost("100|||attacks with defense", A, Stat::Defense), 170);
    assert_eq!(lost("100|||attacks with target attack", B, Stat::Attack), 170);
    assert_eq!(lost("100|||against sp_defense", B, Stat::SpDefense), 44);
    assert_eq!(lost("100|||ignores stages", B, Stat::Defense), 86);
}
