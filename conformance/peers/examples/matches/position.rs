//! What a side sees of a battle, as poke-engine's state. That side is its side one.
//!
//! Counters that a [`View`] does not show, such as a substitute's HP, are read from the save of a
//! battle that fits the view. So poke-engine knows all that Golpe's bots do, and no more.

use std::str::FromStr;

use golpe_battle::{Event, Side, Stat, Status, Team, View, Who};
use poke_engine::choices::Choices;
use poke_engine::engine::items::Items;
use poke_engine::state::{
    self as peer, LastUsedMove, Pokemon, PokemonIndex, PokemonMoveIndex, PokemonStatus,
    PokemonType, State,
};
use serde_json::Value;

use crate::conditions;

pub const SLOTS: [PokemonMoveIndex; 4] =
    [PokemonMoveIndex::M0, PokemonMoveIndex::M1, PokemonMoveIndex::M2, PokemonMoveIndex::M3];
pub const MEMBERS: [PokemonIndex; 6] = [
    PokemonIndex::P0,
    PokemonIndex::P1,
    PokemonIndex::P2,
    PokemonIndex::P3,
    PokemonIndex::P4,
    PokemonIndex::P5,
];

/// Whether poke-engine can make every choice that a team may be asked for. It cannot revive.
pub fn is_playable(team: &Team) -> bool {
    let mut moves = team.members().iter().flat_map(|creature| creature.moves());
    moves.all(|known| {
        !matches!(named(known.name().as_str()), Choices::NONE | Choices::REVIVALBLESSING)
    })
}

/// One of poke-engine's names, or its stand-in for one that it lacks.
pub fn named<T: FromStr<Err = ()>>(name: &str) -> T {
    let id: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
    id.parse().unwrap_or_else(|()| panic!("poke-engine refuses the name {name}"))
}

/// A number of a save, which leaves out zeros.
pub fn number(saved: &Value) -> i16 {
    saved.as_i64().unwrap_or(0) as i16
}

pub fn translate(view: &View) -> State {
    let save: Value = serde_json::from_str(&view.sample(0).save()).expect("a save is JSON");
    let saved = &save["position"];
    let [side_one, side_two] = [view.side(), view.side().foe()].map(|any| side(view, saved, any));
    let mut state = State { side_one, side_two, ..State::default() };
    conditions::add_field(&mut state, saved);
    state.set_conditional_mechanics();
    state
}

fn side(view: &View, saved: &Value, side: Side) -> peer::Side {
    let who = view.active(side);
    let active = &saved["actives"][side as usize];
    let stage = |stat| view.stage(who, stat);
    let leaving = &active["leaving"];
    let mut translated = peer::Side {
        active_index: MEMBERS[who.member],
        attack_boost: stage(Stat::Attack),
        defense_boost: stage(Stat::Defense),
        special_attack_boost: stage(Stat::SpAttack),
        special_defense_boost: stage(Stat::SpDefense),
        speed_boost: stage(Stat::Speed),
        accuracy_boost: stage(Stat::Accuracy),
        evasion_boost: stage(Stat::Evasion),
        last_used_move: last_used_move(view, who),
        force_switch: !leaving.is_null() && leaving != "fainted",
        baton_passing: leaving == "passing_all",
        shed_tailing: !leaving["passing"].is_null(),
        // It has a move still to make, which the other side cannot see.
        slow_uturn_move: !active["unplayed"].is_null(),
        ..peer::Side::default()
    };
    for (member, place) in translated.pokemon.pkmn.iter_mut().enumerate() {
        *place = pokemon(view, saved, Who::new(side, member));
    }
    conditions::add_side(&mut translated, saved, side);
    if view.hp(who) > 0 {
        conditions::add_active(&mut translated, active);
    }
    translated
}

fn last_used_move(view: &View, who: Who) -> LastUsedMove {
    let latest = view.events().iter().rev().find_map(|event| match *event {
        Event::Used { who: user, slot, .. } if user == who => Some(Some(slot)),
        Event::Switched { who: entrant, .. } if entrant == who => Some(None),
        _ => None,
    });
    latest
        .flatten()
        .map_or(LastUsedMove::Switch(MEMBERS[who.member]), |slot| LastUsedMove::Move(SLOTS[slot]))
}

fn pokemon(view: &View, saved: &Value, who: Who) -> Pokemon {
    let member = &saved["sides"][who.side as usize]["members"][who.member];
    let creature = view.creature(who);
    let form = view.form(who);
    let body = match view.active(who.side) == who {
        true => &saved["actives"][who.side as usize]["body"],
        false => &Value::Null,
    };
    let own_type =
        |index: usize| form.types().get(index).map_or(PokemonType::TYPELESS, |name| named(name));
    let present_type = |index: usize| match body.is_null() {
        true => own_type(index),
        false => body["types"][index].as_str().map_or(PokemonType::TYPELESS, named),
    };
    let stat = |stat: Stat| match body["stats"][stat as usize].as_i64() {
        Some(present) => present as i16,
        None => {
            // Right to a point for a form that it has taken, since the sample sets have neutral natures.
            let base =
                |stats: Option<[u32; 6]>| stats.map_or(0, |stats| stats[stat as usize] as i32);
            let gain = base(form.base_stats()) - base(creature.species().base_stats());
            (creature.stat(stat) as i32 + 2 * gain * creature.level() as i32 / 100) as i16
        }
    };
    let slept = number(&member["status_turns"]) as i8;
    let wakes_on = number(&member["wakes_on"]) as i8;
    let mut pokemon =
        Pokemon {
            id: named(form.name().as_str()),
            level: creature.level() as i8,
            types: (present_type(0), present_type(1)),
            base_types: (own_type(0), own_type(1)),
            hp: view.hp(who) as i16,
            maxhp: view.max_hp(who) as i16,
            ability: named(view.ability(who).map_or("", |ability| ability.name().as_str())),
            base_ability: named(member["ability"].as_str().unwrap_or("")),
            item: view.item(who).map_or(Items::NONE, |item| named(item.name().as_str())),
            attack: stat(Stat::Attack),
            defense: stat(Stat::Defense),
            special_attack: stat(Stat::SpAttack),
            special_defense: stat(Stat::SpDefense),
            speed: stat(Stat::Speed),
            status: status(view.status(who)),
            rest_turns: if wakes_on > 0 { (wakes_on - slept).max(1) } else { 0 },
            sleep_turns: if wakes_on > 0 { 0 } else { slept.min(3) },
            weight_kg: form.weight().unwrap_or(0) as f32 / 10.0,
            // poke-engine knows that a side has used Tera by this flag, which it keeps after a faint.
            terastallized: view.events().iter().any(
                |event| matches!(event, Event::Terastallized { who: user, .. } if *user == who),
            ) && (view.hp(who) == 0 || view.is_terastallized(who)),
            tera_type: creature.tera_type().map_or(own_type(0), named),
            ..Pokemon::default()
        };
    let known = view.moves(who);
    for (place, slot) in SLOTS.into_iter().enumerate() {
        pokemon.replace_move(
            slot,
            known.get(place).map_or(Choices::NONE, |known| named(known.name().as_str())),
        );
        pokemon.moves[&slot].pp = view.pp(who, place) as i8;
    }
    pokemon
}

fn status(status: Option<Status>) -> PokemonStatus {
    match status {
        Some(Status::Burn) => PokemonStatus::BURN,
        Some(Status::Freeze) => PokemonStatus::FREEZE,
        Some(Status::Paralysis) => PokemonStatus::PARALYZE,
        Some(Status::Poison) => PokemonStatus::POISON,
        Some(Status::Toxic) => PokemonStatus::TOXIC,
        Some(Status::Sleep) => PokemonStatus::SLEEP,
        _ => PokemonStatus::NONE,
    }
}
