//! The types, moves and species of a game.

mod builder;
mod catalog;
mod error;
mod moves;
mod multiplier;
mod name;
mod species;
mod types;

use std::sync::Arc;

pub use builder::PackBuilder;
use catalog::Catalog;
pub use error::PackError;
pub use moves::{Category, Move};
pub(crate) use multiplier::Multiplier;
pub use name::Name;
use serde::{Deserialize, Serialize};
pub use species::Species;
pub use types::{Immunity, Type};

/// The rules that a pack plays by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rules {
    /// Power x STAB x effectiveness, with no chance, levels or speed.
    Classic,
    /// Generation 9 singles, without abilities, items, weather, terrain or Tera. Those will come as options,
    /// so that a pack and a seed keep giving the same battle.
    Standard,
}

/// A checked set of types, moves and species. Clones share their data.
///
/// Names match whatever their case, accents, spaces or hyphens, and in every language given.
#[derive(Debug, Clone)]
pub struct Pack(Arc<Contents>);

#[derive(Debug, Clone)]
struct Contents {
    name: String,
    rules: Rules,
    boosted_pp: bool,
    types: Catalog<Type>,
    /// A row for each attacking type.
    chart: Vec<Vec<Multiplier>>,
    moves: Catalog<Move>,
    species: Catalog<Species>,
}

impl Pack {
    /// The most types that a pack may hold. Like the other limits, it may rise.
    pub const MAX_TYPES: usize = 256;
    /// The most moves.
    pub const MAX_MOVES: usize = 20_000;
    /// The most species, alternative forms included.
    pub const MAX_SPECIES: usize = 10_000;

    /// Starts an empty pack.
    pub fn builder(name: impl Into<String>, rules: Rules) -> PackBuilder {
        PackBuilder::new(name.into(), rules)
    }

    /// A builder that starts with a copy of this pack.
    pub fn to_builder(&self) -> PackBuilder {
        PackBuilder(self.clone())
    }

    /// The pack's name.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The rules that it plays by.
    pub fn rules(&self) -> Rules {
        self.0.rules
    }

    /// Whether every move has 8/5 of its listed PP.
    pub fn has_boosted_pp(&self) -> bool {
        self.0.boosted_pp
    }

    /// Every type, in the order added.
    pub fn types(&self) -> &[Type] {
        self.0.types.entries()
    }

    /// Every move, in the order added.
    pub fn moves(&self) -> &[Move] {
        self.0.moves.entries()
    }

    /// Every species and alternative form, in the order added.
    pub fn species(&self) -> &[Species] {
        self.0.species.entries()
    }

    /// The type of this name, if there is one.
    pub fn get_type(&self, name: &str) -> Option<&Type> {
        self.0.types.get(name)
    }

    /// The move of this name, if there is one.
    pub fn get_move(&self, name: &str) -> Option<&Move> {
        self.0.moves.get(name)
    }

    /// The species of this name, if there is one.
    pub fn get_species(&self, name: &str) -> Option<&Species> {
        self.0.species.get(name)
    }

    /// The type of this name, or an error that suggests the nearest.
    pub fn find_type(&self, name: &str) -> Result<&Type, PackError> {
        self.0.types.find(name)
    }

    /// The move of this name, or an error that suggests the nearest.
    pub fn find_move(&self, name: &str) -> Result<&Move, PackError> {
        self.0.moves.find(name)
    }

    /// The species of this name, or an error that suggests the nearest.
    pub fn find_species(&self, name: &str) -> Result<&Species, PackError> {
        self.0.species.find(name)
    }

    /// The chart's multiplier for a move of one type against a target of these, all combined.
    pub fn effectiveness(
        &self,
        attacking: &str,
        defending: &[impl AsRef<str>],
    ) -> Result<f64, PackError> {
        let row = self.chart_row(self.type_index(attacking)?);
        defending.iter().map(|name| Ok(row[self.type_index(name.as_ref())?].value())).product()
    }

    pub(crate) fn type_index(&self, name: &str) -> Result<usize, PackError> {
        self.0.types.index(name)
    }

    pub(crate) fn chart_row(&self, attacking: usize) -> &[Multiplier] {
        &self.0.chart[attacking]
    }

    /// Whether creatures of the two packs can meet: the same rules, types and chart.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
            || (self.rules() == other.rules()
                && self.has_boosted_pp() == other.has_boosted_pp()
                && self.types() == other.types()
                && self.0.chart == other.0.chart)
    }
}
