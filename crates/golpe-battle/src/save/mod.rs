//! A battle as JSON that stands alone: it holds what it needs of its pack.
//!
//! Classic and core battles are written in format 1, and full ones in format 2. Format 3 holds
//! either, with the secrets of a battle that has them.

mod events;
mod names;
mod v1;
mod v2;
mod v3;

use serde::Deserialize;

use crate::rulebook::Origin;
use crate::{Battle, Side};

golpe_text::restore_error!();

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// For each side, rows that its team lacks and that the save must keep.
type SpareRows = [Vec<Origin>; 2];

impl Battle {
    /// The whole battle as text, secrets included. Every later version can restore it, with no pack.
    pub fn save(&self) -> String {
        let text = match &self.secrets {
            Some(secrets) => serde_json::to_string(&v3::Save::of(self, secrets)),
            None if self.teams[0].pack().is_full() => {
                serde_json::to_string(&v2::Save::of(self, &SpareRows::default()))
            }
            None => serde_json::to_string(&v1::Save::of(self, &SpareRows::default())),
        };
        text.expect("a save holds only what JSON can")
    }

    /// The battle that [`Battle::save`] wrote, which goes on exactly as it would have.
    ///
    /// Its teams' pack holds only the rows that the battle needs. A program that must not learn a
    /// battle's secrets should therefore not be given that pack.
    pub fn restore(text: &str) -> Result<Self, RestoreError> {
        let Header { version } = golpe_text::save::read(text, v3::VERSION).map_err(refused)?;
        let battle = match version {
            v3::VERSION => serde_json::from_str::<v3::Save>(text).map_err(damaged)?.restore()?,
            v2::VERSION => serde_json::from_str::<v2::Save>(text).map_err(damaged)?.restore()?,
            _ => serde_json::from_str::<v1::Save>(text).map_err(damaged)?.restore()?,
        };
        events::check(&battle.open_view(Side::A))?;
        if battle.secrets.is_some() {
            Side::BOTH.into_iter().try_for_each(|side| events::check(&battle.view(side)))?;
        }
        Ok(battle)
    }
}

fn require(holds: bool, otherwise: &str) -> Result<(), RestoreError> {
    if holds { Ok(()) } else { Err(damaged(otherwise)) }
}
