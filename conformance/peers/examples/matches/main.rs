//! Plays one bot against another on the sample teams, with Golpe as the referee, and prints the result.
//!
//! Usage: `matches BOT FOE PAIRS GAMES [EFFORT]`. Each pair of teams is played `GAMES` times from each
//! side. A bot is `random`, `greedy`, `tactician` or `search`, and the foe may also be `poke-engine`.

mod conditions;
mod peer;
mod position;

use std::error::Error;

use golpe_battle::{Battle, Effort, Side, Simulation, Strategy, Team};
use golpe_odds::{Chance, Dice};
use serde_json::json;

use self::peer::Contest;

const USAGE: &str = "usage: matches BOT FOE PAIRS GAMES [EFFORT]";

fn strategy(name: &str, effort: Effort) -> Result<Strategy, &'static str> {
    match name {
        "random" => Ok(Strategy::Random),
        "greedy" => Ok(Strategy::Greedy),
        "tactician" => Ok(Strategy::Tactician),
        "search" => Ok(Strategy::Search(effort)),
        _ => Err(USAGE),
    }
}

/// A battle between two different teams.
fn draw_battle(teams: &[Team], dice: &mut Dice) -> Result<Battle, Box<dyn Error>> {
    let count = teams.len() as u32;
    let a = dice.one_of(count);
    let b = (a + 1 + dice.one_of(count - 1)) % count;
    Ok(Battle::new(&teams[a as usize], &teams[b as usize], dice.seed())?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, bot, foe, pairs, games, rest @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let pairs: u64 = pairs.parse()?;
    let games: u64 = games.parse()?;
    let effort =
        rest.first().map_or(Ok(Effort::default()), |turns| turns.parse().map(Effort::turns))?;
    let bot = strategy(bot, effort)?;

    let pack = golpe_packs::gen9_full();
    let teams = golpe_packs::gen9_sample_teams().iter().map(|paste| Team::read(&pack, paste));
    let mut teams = teams.collect::<Result<Vec<_>, _>>()?;
    let mut dice = Dice::new(1);

    if foe == "poke-engine" {
        teams.retain(position::is_playable);
        let mut contest = Contest::default();
        for _ in 0..pairs {
            let battle = draw_battle(&teams, &mut dice)?;
            for side in Side::BOTH.repeat(games as usize) {
                contest.play(battle.view(side).sample(dice.seed()), bot, side, dice.seed())?;
            }
            eprintln!("{}", contest.report());
        }
        println!("{}", contest.report());
        return Ok(());
    }

    let foe = strategy(foe, effort)?;
    let [mut wins, mut draws, mut turns] = [0; 3];
    for _ in 0..pairs {
        let battle = draw_battle(&teams, &mut dice)?;
        let as_a = Simulation::new(&battle, bot, foe, dice.seed()).play(0..games);
        let as_b = Simulation::new(&battle, foe, bot, dice.seed()).play(0..games);
        wins += as_a.a_wins + as_b.b_wins;
        draws += as_a.draws + as_b.draws;
        turns += as_a.turns + as_b.turns;
    }
    println!(
        "{}",
        json!({ "games": 2 * pairs * games, "wins": wins, "draws": draws, "turns": turns })
    );
    Ok(())
}
