use golpe_app::arena::damage::Damage;
use golpe_app::codes::result_for;
use golpe_battle::{ActiveCondition, Event, Following, Side, Solution, Stat, Tally, View, Who};
use golpe_odds::confidence::interval;
use serde_json::{Value, json};

/// The viewer's position, with the events from number `from` on.
pub fn position(view: &View, from: usize) -> Value {
    let own = view.side();
    let mut you = side(view, own);
    let active = view.active(own);
    let moves = view.moves(active).into_iter().enumerate();
    you["pp"] = moves.map(|(slot, known)| (known.name().as_str(), view.pp(active, slot))).collect();
    let field = view.field_conditions();
    let in_group = |group| {
        let mut rows = field.iter().map(ActiveCondition::condition);
        rows.find(|row| row.group() == Some(group)).map(|row| row.name().as_str())
    };
    json!({
        "choices": Value::from_iter(view.choices().into_iter().map(|it| view.write_choice(own, it))),
        "events": events(view, from),
        "result": view.outcome().map(|outcome| result_for(own, outcome)),
        "turn": view.turn(),
        "you": you,
        "opponent": side(view, own.foe()),
        "weather": in_group("weather"),
        "terrain": in_group("terrain"),
        "field_conditions": conditions(&field),
        "reviving": view.is_reviving(),
        "secrets": view.has_secrets(),
    })
}

/// The events from number `from` on.
pub fn events(view: &View, from: usize) -> Value {
    view.events().iter().skip(from).map(|one| event(view, one)).collect()
}

fn side(view: &View, side: Side) -> Value {
    let active = view.active(side);
    let everyone = (0..view.team(side).members().len()).map(|index| Who::new(side, index));
    let mut object = member(view, active);
    object["stages"] =
        Stat::STAGED.iter().map(|&stat| (stat.code(), view.stage(active, stat))).collect();
    object["confused"] = view.is_confused(active).into();
    object["bench"] = everyone.filter(|&who| who != active).map(|who| member(view, who)).collect();
    object["side_conditions"] = conditions(&view.side_conditions(side));
    object["unseen"] = view.unseen(side).into();
    object
}

fn member(view: &View, who: Who) -> Value {
    let creature = view.creature(who);
    json!({
        "name": creature.name().as_str(),
        "hp": view.hp(who),
        "max_hp": view.max_hp(who),
        "status": view.status(who),
        "form": view.form(who).name().as_str(),
        "types": Value::from_iter(view.types(who).iter().map(|row| row.name().as_str())),
        "moves": Value::from_iter(view.moves(who).iter().map(|row| row.name().as_str())),
        "ability": view.ability(who).map(|row| row.name().as_str()),
        "item": view.item(who).map(|row| row.name().as_str()),
        "tera_type": creature.tera_type(),
        "terastallized": view.is_terastallized(who),
        "conditions": conditions(&view.conditions(who)),
    })
}

fn conditions(conditions: &[ActiveCondition]) -> Value {
    let condition = |active: &ActiveCondition| {
        let name = active.condition().name().as_str();
        json!({ "name": name, "layers": active.layers(), "turns_left": active.turns_left() })
    };
    conditions.iter().map(condition).collect()
}

/// The library's event, with names for its indices.
fn event(view: &View, event: &Event) -> Value {
    let mut object = json!(event);
    if let Some(who) = event.who() {
        object["creature"] = view.creature(who).name().as_str().into();
    }
    match *event {
        Event::Used { who, slot, .. } => {
            object["move"] = view.creature(who).moves()[slot].name().as_str().into();
        }
        Event::Performed { ref name, .. } | Event::Landed { ref name, .. } => {
            object["move"] = name.as_str().into();
        }
        _ => {}
    }
    object
}

pub fn damage(damage: &Damage) -> Value {
    let forecast = &damage.forecast;
    let field: Vec<_> = forecast.field().iter().map(|row| row.name().as_str()).collect();
    json!({
        "rolls": damage.rolls,
        "stab": forecast.stab(),
        "effectiveness": forecast.effectiveness(),
        "defender_hp": damage.defender_hp(),
        "hp_share": damage.shares(),
        "ko_chances": damage.knockouts,
        "attacker_hp": forecast.max_hp(Side::A),
        "move_type": forecast.move_type().map(|row| row.name().as_str()),
        "field": field,
        "factors": damage.factors,
        "blocked_by": forecast.blocker(),
        "whole_use": damage.whole_use,
        "caveats": damage.caveats,
        "abilities_left_out": {
            "attacker": forecast.ability_left_out(Side::A),
            "defender": forecast.ability_left_out(Side::B),
        },
    })
}

pub fn following(following: &Following) -> Value {
    json!({
        "name": following.name(),
        "followed": following.is_followed(),
        "step": following.step(),
        "reason": following.reason(),
        "chances": following.chances(),
        "exact": following.is_exact(),
    })
}

pub fn tally(tally: &Tally) -> Value {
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

pub fn solution(view: &View, solution: &Solution) -> Value {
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
