//! Format 2, for full battles.
//!
//! It has types of its own, so that the engine's may change and the format stay. Each is made by
//! taking the engine's type apart field by field, so a new field cannot be forgotten. Rows are saved
//! by name, and whatever has its default value is left out. All is checked as it is restored, so
//! that a damaged save cannot upset a turn.

mod active;
mod conditions;
mod excerpt;
mod history;
mod position;
mod rows;
mod side;
mod teams;

use golpe_odds::Dice;
use serde::{Deserialize, Serialize};

use super::{RestoreError, SpareRows, damaged, require};
use crate::action::Action;
use crate::{Battle, Choice, Event, Setup, Side};

pub(super) const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    version: u32,
    pack: rows::SavedPack,
    teams: [Vec<teams::SavedCreature>; 2],
    position: position::Position,
    /// What each side has chosen for what the battle now waits for.
    pending: [Option<Choice>; 2],
    dice: Dice,
    events: Vec<Event>,
}

impl Save {
    pub(super) fn of(battle: &Battle, spare: &SpareRows) -> Self {
        let Battle { teams, state, dice, pending, events, secrets: _ } = battle;
        Self {
            version: VERSION,
            pack: rows::SavedPack::of(
                teams[0].pack(),
                &excerpt::Excerpt::of(teams, &spare.concat()),
            ),
            teams: teams.each_ref().map(teams::save),
            position: position::Position::of(&battle.matchup(), state),
            pending: pending.map(|action| action.map(Action::choice)),
            dice: dice.clone(),
            events: events.clone(),
        }
    }

    pub(super) fn restore(self) -> Result<Battle, RestoreError> {
        let pack = self.pack.restore().map_err(damaged)?;
        let [a, b] = self.teams.each_ref().map(|team| teams::restore(&pack, team));
        let Setup { teams, .. } = Setup::new(&a?, &b?).map_err(damaged)?;
        let state = self.position.restore(&crate::matchup::Matchup::of(&teams))?;
        let mut battle = Battle::starting(teams, state, self.dice);
        for (side, choice) in Side::BOTH.into_iter().zip(self.pending) {
            if let Some(choice) = choice {
                battle.pending[side as usize] =
                    Some(battle.view(side).action(choice).map_err(damaged)?);
            }
        }
        let waits = Side::BOTH.into_iter().any(|side| battle.is_asked(side));
        require(waits || battle.outcome().is_some(), "it waits for nobody")?;
        Ok(Battle { events: self.events, ..battle })
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Declares a struct of the format whose fields are all left out when they have their default value.
macro_rules! sparse {
    ($(#[$meta:meta])* $visibility:vis struct $name:ident {
        $($(#[$field_meta:meta])* $field:ident: $type:ty,)*
    }) => {
        $(#[$meta])*
        #[derive(Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        $visibility struct $name {
            $(
                $(#[$field_meta])*
                #[serde(skip_serializing_if = "super::is_default")]
                $field: $type,
            )*
        }
    };
}

use sparse;
