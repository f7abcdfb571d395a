//! Format 1, for classic and core battles. It is written byte for byte as release 0.1.0 wrote it.

mod cast;
mod position;

use golpe_odds::Dice;
use serde::{Deserialize, Serialize};

use super::{RestoreError, SpareRows};
use crate::{Battle, Event};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
pub(super) struct Save {
    version: u32,
    cast: cast::Cast,
    position: position::Position,
    dice: Dice,
    events: Vec<Event>,
}

impl Save {
    pub(super) fn of(battle: &Battle, spare: &SpareRows) -> Self {
        Self {
            version: VERSION,
            cast: cast::Cast::of(&battle.teams, spare),
            position: position::Position::of(battle),
            dice: battle.dice.clone(),
            events: battle.events.clone(),
        }
    }

    pub(super) fn restore(self) -> Result<Battle, RestoreError> {
        let battle = self.position.restore(self.cast.restore()?, self.dice)?;
        Ok(Battle { events: self.events, ..battle })
    }
}
