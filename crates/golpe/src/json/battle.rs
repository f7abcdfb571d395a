use golpe_battle::{Event, Following, Side, Solution, Stat, Tally, View, Who};
use serde_json::{Value, json};

use crate::app::confidence::interval;
use crate::app::damage::Damage;
use crate::codes::result_code;

/// Side A's position, with the events from number `from` on.
pub(crate) fn position(view: &View, from: usize) -> Value {
    let (mut you, active) = (side(view, Side::A), view.active(Side::A));
    let moves = view.creature(active).moves().iter().enumerate();
    you["pp"] = moves.map(|(slot, known)| (known.name().as_str(), view.pp(active, slot))).collect();
    json!({
        "choices": Value::from_iter(view.choices().into_iter().map(|it| view.write_choice(Side::A, it))),
        "events": Value::from_iter(view.events()[from..].iter().map(|it| event(view, it))),
        "result": view.outcome().map(result_code),
        "turn": view.turn(),
        "you": you,
        "opponent": side(view, Side::B),
    })
}

fn side(view: &View, side: Side) -> Value {
    let member = |who: Who| {
        let creature = view.creature(who);
        json!({ "name": creature.name().as_str(), "hp": view.hp(who), "max_hp": creature.max_hp(), "status": view.status(who) })
    };
    let active = view.active(side);
    let everyone = (0..view.team(side).members().len()).map(|index| Who::new(side, index));
    let mut object = member(active);
    object["stages"] =
        Stat::STAGED.iter().map(|&stat| (stat.code(), view.stage(active, stat))).collect();
    object["confused"] = view.is_confused(active).into();
    object["bench"] = everyone.filter(|&who| who != active).map(member).collect();
    object
}

/// The library's event, with names for its indices.
fn event(view: &View, event: &Event) -> Value {
    let mut object = json!(event);
    if let Some(who) = event.who() {
        object["creature"] = view.creature(who).name().as_str().into();
    }
    if let Event::Used { who, slot, .. } = *event {
        object["move"] = view.creature(who).moves()[slot].name().as_str().into();
    }
    object
}

pub(crate) fn damage(damage: &Damage) -> Value {
    json!({
        "rolls": damage.forecast.rolls(),
        "stab": damage.forecast.stab(),
        "effectiveness": damage.forecast.effectiveness(),
        "defender_hp": damage.defender.max_hp(),
        "hp_share": damage.shares(),
        "ko_chances": damage.knockouts,
    })
}

pub(crate) fn following(following: &Following) -> Value {
    json!({
        "name": following.name(),
        "followed": following.is_followed(),
        "step": following.step(),
        "reason": following.reason(),
        "chances": following.chances(),
    })
}

pub(crate) fn tally(tally: &Tally) -> Value {
    json!({
        "games": tally.games(),
        "a_wins": tally.a_wins,
        "b_wins": tally.b_wins,
        "draws": tally.draws,
        "turns": tally.turns,
        "a_interval": interval(tally.a_wins, tally.games()),
        "b_interval": interval(tally.b_wins, tally.games()),
    })
}

pub(crate) fn solution(view: &View, solution: &Solution) -> Value {
    let mix = |side| -> Value {
        solution
            .strategy(side)
            .iter()
            .map(|&(choice, chance)| (view.write_choice(side, choice), chance))
            .collect()
    };
    json!({
        "low": solution.low(),
        "high": solution.high(),
        "exact": solution.is_exact(),
        "estimate": solution.is_estimated().then(|| solution.value()),
        "a": mix(Side::A),
        "b": mix(Side::B),
    })
}
