//! Checks restored events, so that whoever shows them can look up every member and row they name.

use super::{RestoreError, damaged};
use crate::team::STANDARD_MOVES;
use crate::{Creature, Event, Pack, RowKind, Side, Source, View, Who};

pub(super) fn check(view: &View) -> Result<(), RestoreError> {
    if view.events().iter().all(|event| fits(view, event)) {
        Ok(())
    } else {
        Err(damaged("an event names something that is not in the battle"))
    }
}

fn fits(view: &View, event: &Event) -> bool {
    let exists = |who: Who| creature(view, who).is_some();
    let has = |kind: RowKind, name: &str| has_row(view.team(Side::A).pack(), kind, name);
    let has_source = |source: &Source| has(source.kind, &source.name);
    let details_fit = match event {
        Event::Used { who, slot } => {
            creature(view, *who).is_some_and(|user| *slot < user.moves().len())
        }
        Event::Transformed { into: other, .. } | Event::Disguised { like: other, .. } => {
            exists(*other)
        }
        Event::Stopped { source, .. }
        | Event::Hurt { source, .. }
        | Event::Healed { source, .. } => source.iter().all(has_source),
        Event::Acted { source, .. } => has_source(source),
        Event::Hit { influences, .. } => {
            influences.iter().all(|influence| has_source(&influence.source))
        }
        Event::Learnt { slot, name, .. } => *slot < STANDARD_MOVES && has(RowKind::Move, name),
        Event::Performed { name, .. }
        | Event::Landed { name, .. }
        | Event::PpChanged { name, .. } => has(RowKind::Move, name),
        Event::ConditionStarted { name, .. } | Event::ConditionEnded { name, .. } => {
            has(RowKind::Condition, name)
        }
        Event::ItemLost { name, .. } | Event::ItemGained { name, .. } => has(RowKind::Item, name),
        Event::AbilityChanged { name, .. } => has(RowKind::Ability, name),
        Event::TypesChanged { types, .. } => types.iter().all(|name| has(RowKind::Type, name)),
        Event::Terastallized { name, .. } => has(RowKind::Type, name),
        Event::FormChanged { name, .. } => has(RowKind::Species, name),
        _ => true,
    };
    details_fit && event.who().is_none_or(exists)
}

fn creature<'a>(view: &View<'a>, who: Who) -> Option<&'a Creature> {
    view.team(who.side).members().get(who.member)
}

/// An event gives an empty name for what is no row, such as no ability.
fn has_row(pack: &Pack, kind: RowKind, name: &str) -> bool {
    name.is_empty()
        || match kind {
            RowKind::Type => pack.get_type(name).is_some(),
            RowKind::Move => pack.get_move(name).is_some(),
            RowKind::Species => pack.get_species(name).is_some(),
            RowKind::Ability => pack.get_ability(name).is_some(),
            RowKind::Item => pack.get_item(name).is_some(),
            RowKind::Condition => pack.get_condition(name).is_some(),
        }
}
