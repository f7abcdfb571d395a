//! Events in the few words in which the tests expect them.

use crate::{Event, Outcome, Source, View, Who};

pub(super) fn sentence(view: &View, event: &Event) -> String {
    let name = |who: Who| view.creature(who).name().to_string();
    let cause = |source: &Option<Source>, built_in: String| match source {
        Some(source) => source.name.clone(),
        None => built_in.to_lowercase(),
    };
    let predicate = match event {
        Event::Turn { number } => return format!("turn {number} begins"),
        Event::Ended { outcome: Outcome::Win(side) } => return format!("side {side:?} wins"),
        Event::Ended { .. } => return "it is a draw".into(),
        Event::Acted { who, source } => return format!("{}'s {} acts", name(*who), source.name),
        Event::Switched { .. } => "comes in".into(),
        Event::Used { who, slot } => format!("uses {}", view.creature(*who).moves()[*slot].name()),
        Event::Performed { name, .. } => format!("performs {name}"),
        Event::Struggled { .. } => "struggles".into(),
        Event::Stopped { by, source, .. } => {
            format!("is stopped by {}", cause(source, format!("{by:?}")))
        }
        Event::Charging { .. } => "charges".into(),
        Event::Protecting { .. } => "braces".into(),
        Event::Protected { .. } => "is protected".into(),
        Event::Immune { .. } => "is immune".into(),
        Event::Missed { .. } => "misses".into(),
        Event::Failed { .. } => "fails".into(),
        Event::Hit { amount, .. } => format!("takes {amount}"),
        Event::DecoyHit { amount, .. } => format!("has its decoy take {amount}"),
        Event::Landed { name, .. } => format!("is reached by {name}"),
        Event::Hurt { amount, cause: by, source, .. } => {
            format!("loses {amount} to {}", cause(source, format!("{by:?}")))
        }
        Event::Healed { amount, .. } => format!("heals {amount}"),
        Event::Afflicted { status, .. } => format!("gets {status:?}").to_lowercase(),
        Event::Recovered { status, .. } => format!("is over {status:?}").to_lowercase(),
        Event::Confused { .. } => "gets confusion".into(),
        Event::Unconfused { .. } => "is over confusion".into(),
        Event::ConditionStarted { name, .. } => format!("gets {name}"),
        Event::ConditionEnded { name, .. } => format!("is over {name}"),
        Event::Staged { stat, stage, .. } => format!("has {} {stage:+}", stat.code()),
        Event::Fainted { .. } => "faints".into(),
        Event::Revived { hp, .. } => format!("revives with {hp}"),
        Event::ItemLost { name, .. } => format!("loses its {name}"),
        Event::AbilityChanged { name, .. } => format!("has the ability {name}"),
        Event::Terastallized { name, .. } => format!("uses Tera {name}"),
        Event::FormChanged { name, hp, max_hp, .. } => format!("becomes {name} at {hp}/{max_hp}"),
        Event::Transformed { into, .. } => format!("transforms into {}", name(*into)),
        other => format!("{other:?}"),
    };
    format!("{} {predicate}", event.who().map(name).unwrap_or_default())
}
