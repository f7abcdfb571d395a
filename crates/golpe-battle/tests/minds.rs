//! What the bots choose and what the solver proves, in battles small enough to work out by hand.

use golpe_battle::*;

/// Teams of creatures written `type hp: move, move`, a move being `type power accuracy pp priority effect`.
///
/// The type `ghost` is immune to the type `plain`. Side A is faster.
fn battle(rules: Rules, teams: [&[&str]; 2]) -> Battle {
    let mut pack = Pack::builder("small", rules);
    ["plain", "ghost", "none"].into_iter().for_each(|name| pack.add_type(Type::new(name)).unwrap());
    pack.set_multiplier("plain", "ghost", 0.0).unwrap();
    let mut names = [Vec::new(), Vec::new()];
    for (side, text) in
        [0, 1].into_iter().flat_map(|side| teams[side].iter().map(move |text| (side, text)))
    {
        let (name, (head, moves)) =
            (format!("{side}c{}", names[side].len()), text.split_once(": ").unwrap());
        let mut known = Vec::new();
        for text in moves.split(", ") {
            let words: Vec<_> = text.splitn(6, ' ').chain([""]).collect();
            known.push(format!("{name}m{}", known.len()));
            let added = Move::new(
                known.last().unwrap().as_str(),
                words[0],
                words[1].parse().unwrap(),
                words[3].parse().unwrap(),
            );
            let added =
                added.with_accuracy(words[2].parse().ok()).with_priority(words[4].parse().unwrap());
            pack.add_move(added.with_effect(words[5]).unwrap()).unwrap();
        }
        let (own_type, hp) = head.split_once(' ').unwrap();
        let species = Species::new(name.as_str(), [own_type], 1).with_stats([
            99,
            99,
            99,
            99,
            99 - side as u32,
        ]);
        pack.add_species(species.with_fixed_hp(hp.parse().ok()).with_moveset(known)).unwrap();
        names[side].push(name);
    }
    let pack = pack.build();
    let [a, b] = names.map(|names| Team::read(&pack, &names.join(",")).unwrap());
    Battle::new(&a, &b, 0).unwrap()
}

fn solve(battle: &Battle) -> Solution {
    Solver::new().solve(&battle.view(Side::A), || false)
}

fn assert_value(battle: &Battle, value: f64) {
    let solution = solve(battle);
    assert!(
        solution.is_exact() && solution.low() - 1e-12 <= value && value <= solution.high() + 1e-12,
        "{solution:?}"
    );
}

#[test]
fn greedy_weighs_damage_by_accuracy_turns_and_what_the_target_has_left() {
    for (moves, target, slot) in [
        ("plain 120 50 5 0, plain 70 100 5 0", "none 999", 1),
        ("plain 150 - 5 0 recharge, plain 80 - 5 0", "none 999", 1),
        ("plain 60 - 5 0, plain 25 - 5 0 hits 2-5", "none 999", 1),
        ("plain 0 - 5 0 damage 10; hits 2-5, plain 0 - 5 0 damage 25", "none 25", 1),
        ("plain 120 90 5 0, plain 40 100 5 0", "none 9", 1),
        ("plain 120 - 5 0, plain 40 - 5 1", "none 9", 1),
        ("plain 40 - 5 0, plain 120 - 5 0", "none 9", 0),
        ("plain 250 - 5 0 user faints, plain 10 - 5 0", "none 999", 1),
        ("plain 90 - 5 0, ghost 250 - 5 0 user faints", "ghost 999", 1),
    ] {
        let battle = battle(
            Rules::Standard,
            [
                &[&format!("none 9: {moves}"), "none 9: ghost 999 - 5 0"],
                &[&format!("{target}: plain 1 - 5 0")],
            ],
        );
        assert_eq!(
            Strategy::Greedy.bot(0).choose(&battle.view(Side::A)),
            Choice::Move(slot),
            "{moves}"
        );
    }
}

#[test]
fn two_misses_repeat_a_position() {
    // A wins with 1/2 + 1/4 of the same again.
    let duellist: &[&str] = &["none 1: plain 9 50 99 0"];
    assert_value(&battle(Rules::Standard, [duellist, duellist]), 2.0 / 3.0);
}

#[test]
fn pp_that_runs_out_is_counted() {
    // After two misses A struggles, which wins though its own HP goes with it.
    assert_value(
        &battle(Rules::Standard, [&["none 1: plain 9 50 2 0"], &["none 1: plain 9 50 99 0"]]),
        0.5 + 0.125 + 0.0625,
    );
}

#[test]
fn a_replacement_before_the_last_turn_still_has_that_turn() {
    let mut battle = battle(
        Rules::Classic,
        [&["none 999: plain 0 - 2000 0", "none 9: plain 9 - 9 0"], &["none 9: plain 1 - 2000 0"]],
    );
    for side in Side::BOTH.repeat(999) {
        battle.choose(side, Choice::Move(0)).unwrap();
    }
    assert_eq!(battle.choices(Side::A), [Choice::Switch(1)]);
    assert_value(&battle, 1.0);
}

#[test]
fn endless_switching_is_a_draw() {
    let ghosts: &[&str] = &["ghost 9: plain 9 - 2 0", "ghost 9: plain 9 - 2 0"];
    assert_value(&battle(Rules::Classic, [ghosts, ghosts]), 0.5);
    let tireless: &[&str] = &["ghost 9: plain 9 - 2000 0", "ghost 9: plain 9 - 2000 0"];
    assert_value(&battle(Rules::Standard, [tireless, tireless]), 0.5);
}

#[test]
fn guessing_a_switch_takes_a_mixed_strategy() {
    // A has one shot that beats each of B's creatures, and must guess which will be out.
    let b: &[&str] = &["none 1: none 9 - 9 0", "ghost 1: none 9 - 9 0"];
    let a: &[&str] = &["none 1: plain 9 - 1 0, ghost 9 50 9 0"];
    let battle = battle(Rules::Standard, [a, b]);
    let solution = solve(&battle);
    assert!(solution.is_exact() && !solution.is_estimated());
    assert_eq!(Side::BOTH.map(|side| solution.strategy(side).len()), [2, 2], "{solution:?}");
    // Neither of B's replies holds A's mix below the value.
    for reply in battle.choices(Side::B) {
        let earned = |&(choice, weight): &(Choice, f64)| {
            let outcomes = battle.outcomes(Some(choice), Some(reply)).unwrap();
            weight * outcomes.iter().map(|(next, chance)| chance * solve(next).value()).sum::<f64>()
        };
        assert!(
            solution.strategy(Side::A).iter().map(earned).sum::<f64>() > solution.value() - 1e-5
        );
    }
}

#[test]
fn no_bot_sees_a_pending_move() {
    let a: &[&str] = &[
        "none 50: plain 1 - 9 0 switch out",
        "ghost 50: plain 40 - 9 0",
        "none 90: plain 40 - 9 0",
    ];
    let start = battle(Rules::Standard, [a, &["none 200: plain 90 - 9 0, ghost 60 - 9 0"]]);
    let answers = [0, 1].map(|slot| {
        let mut battle = start.clone();
        battle.choose(Side::B, Choice::Move(slot)).unwrap();
        battle.choose(Side::A, Choice::Move(0)).unwrap();
        let strategies = [Strategy::Tactician, Strategy::Search(Effort::turns(2000))];
        (strategies.map(|strategy| strategy.bot(1).choose(&battle.view(Side::A))), solve(&battle))
    });
    assert_eq!(answers[0], answers[1]);
}
