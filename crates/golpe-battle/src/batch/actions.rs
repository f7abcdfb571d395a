//! The numbering of a batch's actions. It is a promise, and so is apart from the engine's own.

use crate::Choice;
use crate::action::{Action, Actions};

const FIRST_SWITCH: u8 = 12;
const FIRST_TERA: u8 = 18;
const STRUGGLE: u8 = 22;
const CONTINUE: u8 = 23;
/// Also the only action of a side that is not asked.
const PASS: u8 = 24;
pub(super) const COUNT: usize = 25;

pub(super) fn choice(number: u8) -> Option<Choice> {
    Some(match number {
        ..FIRST_SWITCH => Choice::Move(number.into()),
        FIRST_SWITCH..FIRST_TERA => Choice::Switch((number - FIRST_SWITCH).into()),
        FIRST_TERA..STRUGGLE => Choice::tera((number - FIRST_TERA).into()),
        STRUGGLE => Choice::Struggle,
        CONTINUE => Choice::Continue,
        PASS => Choice::Pass,
        _ => return None,
    })
}

#[inline]
pub(super) fn number(action: Action) -> u8 {
    match action.choice() {
        Choice::Move(slot) => slot as u8,
        Choice::Switch(member) => FIRST_SWITCH + member as u8,
        Choice::Detailed(detail) => FIRST_TERA + detail.slot() as u8,
        Choice::Struggle => STRUGGLE,
        Choice::Continue => CONTINUE,
        Choice::Pass => PASS,
    }
}

/// The action that has this number, if it is among those that are legal.
#[inline]
pub(super) fn legal(number: u8, legal: Actions) -> Option<Action> {
    if number == PASS && legal.contains(Action::NONE) {
        return Some(Action::NONE);
    }
    Action::of(choice(number)?).filter(|&action| legal.contains(action))
}

pub(super) fn name(number: u8) -> String {
    match choice(number) {
        Some(Choice::Move(slot)) => format!("move.{slot}"),
        Some(Choice::Switch(member)) => format!("switch.{member}"),
        Some(Choice::Detailed(detail)) => format!("tera.{}", detail.slot()),
        Some(Choice::Struggle) => "struggle".to_owned(),
        Some(Choice::Continue) => "continue".to_owned(),
        Some(Choice::Pass) | None => "pass".to_owned(),
    }
}
