use golpe_odds::Dice;
use serde::{Deserialize, Serialize};

use crate::{Creature, Event, Fight, Mode, RESISTANCE, View};

const VERSION: u32 = 1;

golpe_text::coded! {
    /// Why a saved fight cannot be restored.
    pub enum RestoreError {
        Newer { version: u32 } = "newer_save": "it was saved in format {version}, by a later version of Golpe",
        Damaged { reason: String } = "damaged_save": "the save is damaged: {reason}",
    }
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Save {
    version: u32,
    mode: Mode,
    player: Creature,
    computer: Creature,
    dice: Dice,
    events: Vec<Event>,
}

impl Fight {
    /// The whole fight as text, secrets included. Every later version can restore it.
    pub fn save(&self) -> String {
        let save = Save {
            version: VERSION,
            mode: self.view.mode(),
            player: self.view.you(),
            computer: self.shadow,
            dice: self.dice.clone(),
            events: self.view.events().to_vec(),
        };
        serde_json::to_string(&save).expect("a save holds only what JSON can")
    }

    /// The fight that [`Fight::save`] wrote, which goes on exactly as it would have.
    pub fn restore(text: &str) -> Result<Self, RestoreError> {
        let damaged = |reason: String| RestoreError::Damaged { reason };
        let Header { version } =
            serde_json::from_str(text).map_err(|it| damaged(it.to_string()))?;
        if version > VERSION {
            return Err(RestoreError::Newer { version });
        }
        let save: Save = serde_json::from_str(text).map_err(|it| damaged(it.to_string()))?;
        let mut view = View::opening(save.player, save.mode);
        for event in save.events {
            view.record(event);
            if view.resistances().iter().any(|&resistance| resistance > RESISTANCE) {
                return Err(damaged(format!("a resistance is over {RESISTANCE}")));
            }
        }
        Ok(Self { view, shadow: save.computer, dice: save.dice })
    }
}
