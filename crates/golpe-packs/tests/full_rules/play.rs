//! Whole battles of random choices.

use golpe_battle::{Battle, Pack, Set, Simulation, Strategy, Team};
use golpe_odds::{Chance, Dice};
use golpe_packs::{gen9_full, gen9_sample_teams};

use crate::invariants::{check_play, seeds};
use crate::{any_move, battle_of, rows};

/// The teams are from @pkmn/randoms (MIT), and the figures from @pkmn/sim.
#[test]
fn random_play_wins_and_lasts_as_in_showdown() {
    const GAMES: u64 = 3000;
    let rows = rows(include_str!("../data/battle-full-matchups.jsonl"));
    assert_eq!(rows.len(), 4);
    for row in rows {
        let battle = battle_of(&gen9_full(), &row);
        let tally = Simulation::new(&battle, Strategy::Random, Strategy::Random, 1).play(0..GAMES);
        let figure = |name: &str| row[name].as_f64().unwrap();
        let (games, spread) = (GAMES as f64, (1.0 / figure("games") + 1.0 / GAMES as f64).sqrt());
        let rate = figure("a_wins") / figure("games");
        let rate_errors =
            (tally.a_wins as f64 / games - rate) / ((rate * (1.0 - rate)).sqrt() * spread);
        let turn_errors =
            (tally.turns as f64 / games - figure("mean_turns")) / (figure("sd_turns") * spread);
        println!("{}: {rate_errors:.1} errors in wins, {turn_errors:.1} in turns", row["name"]);
        assert!(rate_errors.abs() < 4.0 && turn_errors.abs() < 4.0, "{tally:?}");
    }
}

#[test]
fn the_sample_teams_keep_the_invariants() {
    let (pack, pastes) = (gen9_full(), gen9_sample_teams());
    for seed in seeds(100) {
        let team = |index| Team::read(&pack, &pastes[index as usize % pastes.len()]).unwrap();
        let battle = Battle::new(&team(2 * seed), &team(2 * seed + 1), seed).unwrap();
        println!("seed {seed}");
        check_play(battle, seed, Battle::outcomes);
    }
}

/// Three of any species, with any ability, item, Tera type and moves.
fn wild_team(pack: &Pack, dice: &mut Dice) -> Team {
    loop {
        let mut any = |count: usize| dice.one_of(count as u32) as usize;
        let sets = [(); 3].map(|()| {
            let moves = [(); 4].map(|()| pack.moves()[any(pack.moves().len())].name().as_str());
            Set::new(pack.species()[any(pack.species().len())].name().as_str())
                .with_moves(moves)
                .with_ability(pack.abilities()[any(pack.abilities().len())].name().as_str())
                .with_item(pack.items()[any(pack.items().len())].name().as_str())
                .with_tera_type(pack.types()[any(pack.types().len())].name().as_str())
                .with_level(1 + any(100) as u32)
        });
        // A set may have drawn one move twice, or a form that needs another item.
        if let Ok(team) = Team::new(pack, &sets, &any_move()) {
            return team;
        }
    }
}

#[test]
fn wild_teams_keep_the_invariants() {
    let pack = gen9_full();
    for seed in seeds(400) {
        let dice = &mut Dice::new(seed);
        let battle = Battle::new(&wild_team(&pack, dice), &wild_team(&pack, dice), seed).unwrap();
        println!("seed {seed}");
        check_play(battle, seed, Battle::outcomes);
    }
}
