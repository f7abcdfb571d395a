//! An edit to one figure of a pack, as the app stores it.

pub use golpe_balance::Figure;
use golpe_battle::Pack;
use golpe_packs::Edit;

use crate::failure::{AppFault, Result};

/// The edit that a figure makes to a pack. A level, which makes none, is refused.
pub fn edit_of(figure: &Figure, pack: &Pack) -> Result<Edit> {
    figure.edit_of(pack)?.ok_or(AppFault::BadRequest.into())
}

/// A text that tells a figure and its value from any other.
pub fn token(figure: &Figure) -> String {
    serde_json::to_string(figure).expect("a figure holds only what JSON can")
}

/// Each species that some figures give a level, with that level.
pub fn levels(figures: &[Figure]) -> Vec<(&str, u32)> {
    let levels = figures.iter().filter_map(|figure| match figure {
        Figure::Level { species, value } => Some((species.as_str(), *value)),
        _ => None,
    });
    levels.collect()
}
