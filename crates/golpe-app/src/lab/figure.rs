//! An edit to one figure of a pack, as data.

use golpe_battle::{Pack, Stat};
use golpe_packs::Edit;
use serde::{Deserialize, Serialize};

use crate::failure::Result;

/// A new value for one figure. The app stores these, so a variant is never renamed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Figure {
    Multiplier { attacking: String, defending: String, value: f64 },
    Stat { species: String, stat: Stat, value: u32 },
    Power { name: String, value: u32 },
    Accuracy { name: String, value: u32 },
}

impl Figure {
    pub fn edit_of(&self, pack: &Pack) -> Result<Edit> {
        Ok(match self {
            Self::Multiplier { attacking, defending, value } => {
                Edit::multiplier(pack, attacking, defending, *value)?
            }
            Self::Stat { species, stat, value } => Edit::stat(pack, species, *stat, *value)?,
            Self::Power { name, value } => Edit::power(pack, name, *value)?,
            Self::Accuracy { name, value } => Edit::accuracy(pack, name, *value)?,
        })
    }
}

pub fn edits_of(figures: &[Figure], pack: &Pack) -> Result<Vec<Edit>> {
    figures.iter().map(|figure| figure.edit_of(pack)).collect()
}

/// A pack with some figures changed.
pub fn applied(figures: &[Figure], pack: &Pack) -> Result<Pack> {
    Ok(Edit::apply_all(&edits_of(figures, pack)?, pack)?)
}
