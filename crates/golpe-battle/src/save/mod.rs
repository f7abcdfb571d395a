//! A battle as JSON that stands alone: it holds what it needs of its pack.

mod cast;
mod position;

use golpe_odds::Dice;
use serde::{Deserialize, Serialize};

use crate::{Battle, Event};

const VERSION: u32 = 1;

golpe_text::restore_error!();

#[derive(Serialize, Deserialize)]
struct Save {
    version: u32,
    cast: cast::Cast,
    position: position::Position,
    dice: Dice,
    events: Vec<Event>,
}

impl Battle {
    /// The whole battle as text, secrets included. Every later version can restore it, with no pack.
    pub fn save(&self) -> String {
        let save = Save {
            version: VERSION,
            cast: cast::Cast::of(&self.teams),
            position: position::Position::of(self),
            dice: self.dice.clone(),
            events: self.events.clone(),
        };
        serde_json::to_string(&save).expect("a save holds only what JSON can")
    }

    /// The battle that [`Battle::save`] wrote, which goes on exactly as it would have.
    pub fn restore(text: &str) -> Result<Self, RestoreError> {
        let save: Save = golpe_text::save::read(text, VERSION).map_err(refused)?;
        let mut battle = save.position.restore(save.cast.restore()?, save.dice)?;
        let creature = |who: crate::Who| battle.teams[who.side as usize].members().get(who.member);
        let fits = |event: &Event| match *event {
            Event::Used { who, slot } => creature(who).is_some_and(|it| slot < it.moves().len()),
            _ => event.who().is_none_or(|who| creature(who).is_some()),
        };
        if !save.events.iter().all(fits) {
            return Err(damaged("an event names something that is not in the battle"));
        }
        battle.events = save.events;
        Ok(battle)
    }
}
