//! A battle as JSON that stands alone: it holds what it needs of its pack.
//!
//! Classic and core battles are written in format 1, and full ones in format 2.

mod events;
mod v1;
mod v2;

use serde::Deserialize;

use crate::Battle;

golpe_text::restore_error!();

#[derive(Deserialize)]
struct Header {
    version: u32,
}

impl Battle {
    /// The whole battle as text, secrets included. Every later version can restore it, with no pack.
    pub fn save(&self) -> String {
        let text = if self.teams[0].pack().is_full() {
            serde_json::to_string(&v2::Save::of(self))
        } else {
            serde_json::to_string(&v1::Save::of(self))
        };
        text.expect("a save holds only what JSON can")
    }

    /// The battle that [`Battle::save`] wrote, which goes on exactly as it would have.
    pub fn restore(text: &str) -> Result<Self, RestoreError> {
        let Header { version } = golpe_text::save::read(text, v2::VERSION).map_err(refused)?;
        let battle = if version == v2::VERSION {
            serde_json::from_str::<v2::Save>(text).map_err(damaged)?.restore()?
        } else {
            serde_json::from_str::<v1::Save>(text).map_err(damaged)?.restore()?
        };
        events::check(&battle)?;
        Ok(battle)
    }
}
