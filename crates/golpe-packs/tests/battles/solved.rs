use golpe_battle::{Battle, Effort, Side, Simulation, Solver, Strategy, Team};

use crate::{battle_of, rows};

#[test]
fn every_solved_duel_is_bounded_tightly_around_its_value() {
    let rows = rows(include_str!("../data/battle-solved.jsonl"));
    assert_eq!(rows.len(), 28);
    let check = |row: &serde_json::Value| {
        let solution = Solver::new().solve(&battle_of(row).view(Side::A), || false);
        let (low, value, high) = (solution.low(), row["value"].as_f64().unwrap(), solution.high());
        // The recorded values have eight decimals.
        assert!(
            low - 1e-8 <= value && value <= high + 1e-8 && high - low <= 1e-4,
            "{row}: {solution:?}"
        );
    };
    std::thread::scope(|scope| {
        rows.chunks(7).for_each(|rows| drop(scope.spawn(|| rows.iter().for_each(check))))
    });
}

#[test]
fn every_classic_duel_is_exact_and_is_what_greedy_play_gets() {
    let pack = golpe_packs::classic();
    let teams: Vec<_> =
        pack.species().iter().map(|it| Team::read(&pack, it.name().as_str()).unwrap()).collect();
    for (a, b) in teams.iter().flat_map(|a| teams.iter().map(move |b| (a, b))) {
        let battle = Battle::new(a, b, 0).unwrap();
        let solution = Solver::new().solve(&battle.view(Side::A), || false);
        let wins =
            Simulation::new(&battle, Strategy::Greedy, Strategy::Greedy, 0).play(0..1).a_wins;
        assert_eq!((solution.low(), solution.high()), (wins as f64, wins as f64));
    }
}

fn matchup(name: &str) -> Battle {
    battle_of(
        rows(include_str!("../data/battle-matchups.jsonl"))
            .iter()
            .find(|row| row["name"] == name)
            .unwrap(),
    )
}

#[test]
fn six_on_six_gets_wide_bounds_and_a_labelled_estimate() {
    let battle = matchup("6v6-random-1");
    let (mut asked, solver) = (0, Solver::new().with_memory(4 << 20));
    let stop_soon = || {
        asked += 1;
        asked > 3
    };
    for solution in [
        solver.solve(&battle.view(Side::A), stop_soon),
        solver.solve(&battle.view(Side::A), || false),
    ] {
        assert!(solution.is_estimated() && !solution.is_exact());
        assert!(solution.low() < solution.value() && solution.value() < solution.high());
        for side in Side::BOTH {
            assert!(
                (solution.strategy(side).iter().map(|(_, chance)| chance).sum::<f64>() - 1.0).abs()
                    < 1e-9
            );
        }
    }
}

#[test]
fn even_a_small_search_beats_random_play_and_repeats_itself() {
    let battle = matchup("3v3-random-1");
    let search = Strategy::Search(Effort::turns(3000));
    let play = |a, b| Simulation::new(&battle, a, b, 5).play(0..15);
    let (first, second) = (play(search, Strategy::Random), play(Strategy::Random, search));
    assert!(first.a_wins + second.b_wins >= 27, "{first:?} {second:?}");
    assert_eq!(first, play(search, Strategy::Random));
}
