//! The bots against each other, on the sample teams.

use golpe_battle::{Battle, Effort, Pack, Simulation, Strategy, Team};
use golpe_packs::{classic, gen9, gen9_full, gen9_sample_teams};

use crate::any_move;

/// Battles between the first sample teams, two by two, without the moves that a pack lacks.
fn battles(pack: &Pack, count: usize) -> Vec<Battle> {
    let mut options = any_move();
    options.drop_unsupported = true;
    let teams =
        gen9_sample_teams().iter().filter_map(|paste| Team::read_with(pack, paste, &options).ok());
    let teams: Vec<_> = teams.take(2 * count).collect();
    assert_eq!(teams.len(), 2 * count);
    teams.chunks(2).map(|pair| Battle::new(&pair[0], &pair[1], 0).unwrap()).collect()
}

/// A bot's share of the wins, when it plays each side of each battle once.
fn win_rate(battles: &[Battle], bot: Strategy, foe: Strategy) -> f64 {
    let wins = |battle| {
        let play = |a, b| Simulation::new(battle, a, b, 1).play(0..1);
        play(bot, foe).a_wins + play(foe, bot).b_wins
    };
    battles.iter().map(wins).sum::<u64>() as f64 / (2 * battles.len()) as f64
}

#[test]
fn the_tactician_beats_greedy_under_the_full_and_the_core_rules() {
    for pack in [gen9_full(), gen9()] {
        let rate = win_rate(&battles(&pack, 50), Strategy::Tactician, Strategy::Greedy);
        assert!(rate > 0.7, "{rate}");
    }
}

#[test]
fn the_tactician_beats_greedy_under_classic_rules() {
    let orders = ["Fuecoco,Mudkip,Rowlet", "Mudkip,Rowlet,Fuecoco", "Rowlet,Mudkip,Fuecoco"];
    let teams = orders.map(|names| Team::read(&classic(), names).unwrap());
    let pairs = teams.iter().flat_map(|a| teams.iter().map(move |b| (a, b)));
    let battles: Vec<_> = pairs.map(|(a, b)| Battle::new(a, b, 0).unwrap()).collect();
    let rate = win_rate(&battles, Strategy::Tactician, Strategy::Greedy);
    assert!(rate > 0.7, "{rate}");
}

#[test]
fn a_small_search_beats_the_tactician() {
    let search = Strategy::Search(Effort::turns(1000));
    let rate = win_rate(&battles(&gen9_full(), 20), search, Strategy::Tactician);
    assert!(rate > 0.6, "{rate}");
}

/// In a debug build `greedy` also checks each threat that it remembers against a fresh one.
#[test]
fn what_a_bot_remembers_of_earlier_games_changes_no_later_one() {
    let rivals = [Strategy::Tactician, Strategy::Greedy, Strategy::Random];
    for (battle, rival) in battles(&gen9_full(), 100).iter().zip(rivals.into_iter().cycle()) {
        for bot in [Strategy::Tactician, Strategy::Greedy] {
            let simulation = Simulation::new(battle, bot, rival, 1);
            let one_by_one = (0..4).map(|game| simulation.play(game..game + 1));
            assert_eq!(one_by_one.reduce(|sum, tally| sum + tally), Some(simulation.play(0..4)));
        }
    }
}
