use golpe_odds::Dice;
use serde::{Deserialize, Serialize};

use crate::{Creature, Event, Fight, Mode, RESISTANCE, View};

const VERSION: u32 = 1;

golpe_text::restore_error!();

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
        let save: Save = golpe_text::save::read(text, VERSION).map_err(refused)?;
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
