//! Plays uniformly random battles in poke-engine, and prints the turns played.
//!
//! Usage: `peers A.txt B.txt GAMES`. For the core rules the files are pastes, which Golpe reads so that
//! both engines get the same stats. With the feature `terastallization` they hold a line for each member,
//! in poke-engine's own format.

use std::error::Error;
use std::str::FromStr;

use golpe_battle::{Creature, Stat, Team};
use golpe_odds::{Chance, Dice};
use poke_engine::choices::Choices;
use poke_engine::engine::generate_instructions::generate_instructions_from_move_pair;
use poke_engine::state::{Pokemon, PokemonMoveIndex, PokemonType, Side, State};

const TURN_LIMIT: u64 = 1000;

fn id(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_uppercase()
}

fn pokemon(creature: &Creature) -> Pokemon {
    let own_type = |index: usize| {
        let name = creature.species().types().get(index);
        name.and_then(|name| PokemonType::from_str(&id(name)).ok()).unwrap_or(PokemonType::TYPELESS)
    };
    let [hp, attack, defense, special_attack, special_defense, speed] =
        Stat::SIX.map(|stat| creature.stat(stat) as i16);
    let (level, types) = (creature.level() as i8, (own_type(0), own_type(1)));
    let mut pokemon = Pokemon {
        level,
        types,
        base_types: types,
        hp,
        maxhp: hp,
        attack,
        defense,
        special_attack,
        special_defense,
        speed,
        ..Pokemon::default()
    };
    let slots =
        [PokemonMoveIndex::M0, PokemonMoveIndex::M1, PokemonMoveIndex::M2, PokemonMoveIndex::M3];
    for (index, (slot, known)) in slots.into_iter().zip(creature.moves()).enumerate() {
        let choice =
            Choices::from_str(&id(known.name().as_str())).ok().filter(|&it| it != Choices::NONE);
        pokemon.replace_move(
            slot,
            choice.unwrap_or_else(|| panic!("poke-engine lacks {}", known.name())),
        );
        pokemon.moves[&slot].pp = creature.max_pp(index) as i8;
    }
    pokemon
}

fn members(text: &str) -> Result<Vec<Pokemon>, Box<dyn Error>> {
    if cfg!(feature = "terastallization") {
        return Ok(text.lines().map(Pokemon::deserialize).collect());
    }
    Ok(Team::read(&golpe_packs::gen9(), text)?.members().iter().map(pokemon).collect())
}

fn side(path: &str) -> Result<Side, Box<dyn Error>> {
    let mut members = members(&std::fs::read_to_string(path)?)?.into_iter();
    let mut side = Side::default();
    for place in &mut side.pokemon.pkmn {
        *place = members.next().unwrap_or_else(|| Pokemon { hp: 0, ..Pokemon::default() });
    }
    Ok(side)
}

/// Plays one battle, and gives its turns. As in Golpe, replacing a fainted creature is not one.
fn play(mut state: State, dice: &mut Dice) -> u64 {
    let mut turns = 0;
    while state.battle_is_over() == 0.0 && turns < TURN_LIMIT {
        turns += u64::from(
            [&state.side_one, &state.side_two].iter().all(|it| it.get_active_immutable().hp > 0),
        );
        let (a, b) = state.get_all_options();
        let [a, b] = [a, b].map(|options| options[dice.one_of(options.len() as u32) as usize]);
        let outcomes = generate_instructions_from_move_pair(&mut state, &a, &b, false);
        let mut left = dice.one_of(1_000_000) as f32 / 10_000.0;
        let drawn = outcomes.iter().position(|outcome| {
            left -= outcome.percentage;
            left < 0.0
        });
        state.apply_instructions(&outcomes[drawn.unwrap_or(0)].instruction_list);
    }
    turns
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, a, b, games] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: peers A.txt B.txt GAMES".into());
    };
    let (start, mut dice) =
        (State { side_one: side(a)?, side_two: side(b)?, ..State::default() }, Dice::new(1));
    let turns: u64 = (0..games.parse()?).map(|_: u64| play(start.clone(), &mut dice)).sum();
    println!("{}", serde_json::json!({ "turns": turns, "start": start.serialize() }));
    Ok(())
}
