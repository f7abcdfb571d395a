//! All that settles a roster, as data from which any worker builds the same one.

use std::ops::RangeInclusive;

use golpe_balance::{Roster, RosterOptions};
use golpe_battle::{Pack, Stat};
use golpe_packs::Edit;
use serde::{Deserialize, Serialize};

use super::roster::set_base;
use crate::failure::Result;
use crate::packs::Source;

#[derive(Clone, Serialize, Deserialize)]
pub struct Recipe {
    pub source: Source,
    /// Made in order, each to the pack that the one before it left.
    pub figures: Vec<Figure>,
    /// The pack to tell what is new by.
    pub base: Option<Source>,
    pub entrants: Entrants,
}

/// Who plays, and how: the [`RosterOptions`] that the lab's page offers.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entrants {
    pub level: u32,
    pub games: u32,
    pub focus: Vec<String>,
    pub types: Vec<String>,
    pub abilities: Vec<String>,
    pub fully_evolved: bool,
    pub without_tags: Vec<String>,
    pub totals: RangeInclusive<u32>,
}

/// A new value for one figure of a pack.
#[derive(Clone, Serialize, Deserialize)]
pub enum Figure {
    Multiplier { attacking: String, defending: String, value: f64 },
    Stat { species: String, stat: Stat, value: u32 },
    Power { name: String, value: u32 },
}

/// What a recipe makes.
pub struct Built {
    /// The source with `edits` made.
    pub pack: Pack,
    pub edits: Vec<Edit>,
    pub(super) roster: Roster,
}

impl Recipe {
    pub(super) fn build(&self) -> Result<Built> {
        let mut pack = self.source.open();
        let mut edits = Vec::new();
        for figure in &self.figures {
            let edit = figure.edit_of(&pack)?;
            pack = edit.apply(&pack)?;
            edits.push(edit);
        }
        let mut options = self.entrants.clone().into_options();
        set_base(&mut options, self.base.as_ref().map(|base| base.open()));
        let roster = Roster::new(&pack, &options)?;
        Ok(Built { pack, edits, roster })
    }
}

impl Entrants {
    fn into_options(self) -> RosterOptions {
        let mut options = RosterOptions::default();
        options.level = self.level;
        options.games = self.games;
        options.focus = self.focus;
        options.types = self.types;
        options.abilities = self.abilities;
        options.fully_evolved = self.fully_evolved;
        options.without_tags = self.without_tags;
        options.totals = self.totals;
        options
    }
}

impl Figure {
    fn edit_of(&self, pack: &Pack) -> Result<Edit> {
        Ok(match self {
            Self::Multiplier { attacking, defending, value } => {
                Edit::multiplier(pack, attacking, defending, *value)?
            }
            Self::Stat { species, stat, value } => Edit::stat(pack, species, *stat, *value)?,
            Self::Power { name, value } => Edit::power(pack, name, *value)?,
        })
    }
}
