//! The conditions of a saved position, as poke-engine keeps them. Those that it lacks are left out.

use golpe_battle::Side;
use poke_engine::choices::Choices;
use poke_engine::engine::abilities::Abilities;
use poke_engine::engine::items::Items;
use poke_engine::engine::state::{PokemonVolatileStatus as Volatile, Weather};
use poke_engine::state::{
    self as peer, LastUsedMove, State, StateTerrain, StateTrickRoom, StateWeather,
};
use serde_json::Value;

use crate::position::{MEMBERS, SLOTS, named, number};

/// One condition of a save.
struct Held<'a> {
    name: &'a str,
    /// The ends of turn that are left, or 0.
    turns: i8,
    count: i16,
    saved: &'a Value,
}

fn each(list: &Value) -> impl Iterator<Item = Held<'_>> {
    list.as_array().into_iter().flatten().map(|saved| Held {
        name: saved["name"].as_str().unwrap_or(""),
        turns: number(&saved["turns"]) as i8,
        count: number(&saved["notes"]["count"]),
        saved,
    })
}

pub fn add_field(state: &mut State, position: &Value) {
    for Held { name, turns, .. } in each(&position["field"]) {
        let turns_remaining = if turns > 0 { turns } else { -1 };
        match name {
            "Rain" | "Sun" | "Sand" | "Snow" | "Heavy Rain" | "Harsh Sun" => {
                state.weather =
                    StateWeather { weather_type: named::<Weather>(name), turns_remaining };
            }
            "Trick Room" => state.trick_room = StateTrickRoom { active: true, turns_remaining },
            _ if name.ends_with("Terrain") => {
                state.terrain = StateTerrain { terrain_type: named(name), turns_remaining };
            }
            _ => {}
        }
    }
}

pub fn add_side(translated: &mut peer::Side, position: &Value, side: Side) {
    let conditions = &mut translated.side_conditions;
    let of_side = each(&position["sides"][side as usize]["conditions"]);
    for Held { name, turns, count, saved } in
        of_side.chain(each(&position["actives"][side as usize]["position"]))
    {
        let layers = number(&saved["layers"]) as i8;
        match name {
            "Reflect" => conditions.reflect = turns,
            "Light Screen" => conditions.light_screen = turns,
            "Aurora Veil" => conditions.aurora_veil = turns,
            "Safeguard" => conditions.safeguard = turns,
            "Mist" => conditions.mist = turns,
            "Tailwind" => conditions.tailwind = turns,
            "Spikes" => conditions.spikes = layers,
            "Toxic Spikes" => conditions.toxic_spikes = layers,
            "Stealth Rock" => conditions.stealth_rock = layers,
            "Sticky Web" => conditions.sticky_web = layers,
            "Healing Wish" => conditions.healing_wish = layers,
            "Lunar Dance" => conditions.lunar_dance = layers,
            "Wish" => translated.wish = (turns, count),
            _ => {}
        }
    }
    // poke-engine keeps a delayed attack with its user's side, and Golpe with its target's.
    let mut on_foe = each(&position["actives"][side.foe() as usize]["position"]);
    if let Some(held) = on_foe.find(|held| held.name == "Future Attack") {
        translated.future_sight =
            (held.turns, MEMBERS[number(&held.saved["setter_member"]) as usize]);
    }
}

pub fn add_active(side: &mut peer::Side, active: &Value) {
    let volatile = &active["volatile"];
    side.side_conditions.toxic_count = number(&volatile["toxic_turns"]) as i8;
    side.side_conditions.protect = number(&volatile["protects_running"]) as i8;
    if number(&volatile["confusion"]) > 0 {
        side.volatile_statuses.insert(Volatile::CONFUSION);
    }
    if volatile["recharging"] == true {
        side.volatile_statuses.insert(Volatile::MUSTRECHARGE);
    }
    if let Some(charged) = volatile["charged"].as_str() {
        side.volatile_statuses.insert(named(charged));
    }

    let pokemon = side.get_active_immutable();
    let ability = pokemon.ability;
    let is_locked =
        matches!(pokemon.item, Items::CHOICEBAND | Items::CHOICESPECS | Items::CHOICESCARF)
            || ability == Abilities::GORILLATACTICS;
    if is_locked && let Some(choice) = active["history"]["choice"].as_str() {
        disable(side, |known| known != named(choice));
    }
    let count = number(&active["history"]["ability_notes"]["count"]);
    if count > 0 {
        add_ability_count(side, ability, count);
    }
    for held in each(&active["conditions"]) {
        let volatile = add_condition(side, &held);
        side.volatile_statuses.insert(volatile);
    }
    side.volatile_statuses.remove(&Volatile::NONE);
}

fn add_ability_count(side: &mut peer::Side, ability: Abilities, count: i16) {
    side.volatile_statuses.insert(match ability {
        Abilities::PROTEAN | Abilities::LIBERO => Volatile::TYPECHANGE,
        Abilities::UNBURDEN => Volatile::UNBURDEN,
        Abilities::TRUANT => Volatile::TRUANT,
        Abilities::SLOWSTART => {
            side.volatile_status_durations.slowstart = count as i8;
            Volatile::SLOWSTART
        }
        _ => Volatile::NONE,
    });
}

/// Sets the counters of a creature's condition, and gives its flag. poke-engine counts turns up.
fn add_condition(side: &mut peer::Side, &Held { name, turns, count, saved }: &Held) -> Volatile {
    let remembered = &saved["notes"]["remembered"];
    let remembered_move: Choices = named(remembered["move"].as_str().unwrap_or(""));
    let durations = &mut side.volatile_status_durations;
    match name {
        "Taunt" => durations.taunt = (3 - turns).clamp(0, 2),
        "Yawn" => durations.yawn = (2 - turns).clamp(0, 1),
        "Encore" => {
            durations.encore = (3 - turns).clamp(0, 2);
            let moves = &side.get_active_immutable().moves;
            let Some(slot) = SLOTS.into_iter().find(|slot| moves[slot].id == remembered_move)
            else {
                return Volatile::NONE;
            };
            side.last_used_move = LastUsedMove::Move(slot);
        }
        "Rampage" => {
            durations.lockedmove = count.min(2) as i8;
            disable(side, |known| known != remembered_move);
            return Volatile::LOCKEDMOVE;
        }
        "Disable" => disable(side, |known| known == remembered_move),
        "Substitute" => side.substitute_health = count,
        "Trapped" => side.force_trapped = true,
        "Bound" => return Volatile::PARTIALLYTRAPPED,
        "Perish Song" => return named(&format!("Perish {turns}")),
        "Energized" => {
            let stat = match remembered["stat"].as_str() {
                Some("attack") => "Atk",
                Some("defense") => "Def",
                Some("sp_attack") => "SpA",
                Some("sp_defense") => "SpD",
                Some("speed") => "Spe",
                other => panic!("{other:?} is no stat"),
            };
            return named(&format!("{} {stat}", side.get_active_immutable().ability));
        }
        _ => {}
    }
    named(name)
}

fn disable(side: &mut peer::Side, is_barred: impl Fn(Choices) -> bool) {
    let moves = &mut side.get_active().moves;
    for slot in SLOTS {
        moves[&slot].disabled |= is_barred(moves[&slot].id);
    }
}
