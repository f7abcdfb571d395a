use golpe_shadow::{Advice, Choice, Creature, Element, Tally, View};
use serde_json::{Value, json};

/// A position, with the events from number `from` on.
pub fn position(view: &View, from: usize) -> Value {
    let fighter = |creature: Option<Creature>, side: usize| json!({ "name": creature, "type": creature.map(Creature::element), "resistance": view.resistances()[side] });
    json!({
        "choices": Value::from_iter(view.choices().iter().map(Choice::to_string)),
        "events": view.events()[from..],
        "result": view.result(),
        "you": fighter(Some(view.you()), 0),
        "opponent": fighter(view.opponent(), 1),
    })
}

pub fn tally(tally: &Tally) -> Value {
    json!({ "games": tally.games(), "wins": tally.wins, "draws": tally.draws, "losses": tally.losses })
}

pub fn coach(view: &View, advice: Option<&Advice>) -> Value {
    let guess = advice.and_then(Advice::best_guess);
    json!({
        "belief": Value::from_iter(Element::ALL.map(Element::code).into_iter().zip(view.belief())),
        "attack": advice.and_then(|it| it.value(Choice::Attack)),
        "defend": advice.and_then(|it| it.value(Choice::Defend)),
        "guess": guess.map(|(_, value)| value),
        "guess_type": guess.map(|(creature, _)| creature.element()),
    })
}
