use std::sync::Arc;

use super::catalog::{Catalog, Entry};
use super::{Contents, Move, Multiplier, Pack, PackError, Rules, Species, Type};

/// Builds a [`Pack`]: types first, then moves, then species.
///
/// Each entry is checked as it is added, and one that is refused changes nothing.
#[derive(Debug, Clone)]
pub struct PackBuilder(pub(super) Contents);

impl PackBuilder {
    pub(super) fn new(name: String, rules: Rules) -> Self {
        Self(Contents {
            name,
            rules,
            boosted_pp: false,
            types: Catalog::new(),
            chart: Vec::new(),
            moves: Catalog::new(),
            species: Catalog::new(),
        })
    }

    /// Sets whether every move has 8/5 of its listed PP.
    pub fn set_boosted_pp(&mut self, boosted: bool) {
        self.0.boosted_pp = boosted;
    }

    /// Adds a type that is neutral to and from every other.
    pub fn add_type(&mut self, added: Type) -> Result<(), PackError> {
        self.0.types.add(added)?;
        let count = self.0.types.entries().len();
        self.0.chart.push(Vec::new());
        self.0.chart.iter_mut().for_each(|row| row.resize(count, Multiplier::NEUTRAL));
        Ok(())
    }

    /// Sets one cell of the chart, from 0 to 64.
    pub fn set_multiplier(
        &mut self,
        attacking: &str,
        defending: &str,
        multiplier: f64,
    ) -> Result<(), PackError> {
        let (row, column) = (self.0.types.index(attacking)?, self.0.types.index(defending)?);
        self.0.chart[row][column] = Multiplier::new(multiplier)?;
        Ok(())
    }

    /// Adds a move of a type already added.
    pub fn add_move(&mut self, added: Move) -> Result<(), PackError> {
        self.0.moves.add(self.checked_move(added)?)
    }

    /// Puts a move in the place of the one that has exactly its [`Name`](crate::Name).
    pub fn replace_move(&mut self, changed: Move) -> Result<(), PackError> {
        self.0.moves.replace(self.checked_move(changed)?)
    }

    fn checked_move(&self, mut added: Move) -> Result<Move, PackError> {
        respell(&self.0.types, &mut added.type_name)?;
        added.check(self.0.rules).map(|()| added)
    }

    /// Adds a species whose types and moves were already added.
    pub fn add_species(&mut self, added: Species) -> Result<(), PackError> {
        self.0.species.add(self.checked_species(added)?)
    }

    /// Puts a species in the place of the one that has exactly its [`Name`](crate::Name).
    pub fn replace_species(&mut self, changed: Species) -> Result<(), PackError> {
        self.0.species.replace(self.checked_species(changed)?)
    }

    fn checked_species(&self, mut added: Species) -> Result<Species, PackError> {
        respell_all(&self.0.types, &mut added.types)?;
        respell_all(&self.0.moves, &mut added.learnset)?;
        respell_all(&self.0.moves, &mut added.moveset)?;
        added.check(self.0.rules).map(|()| added)
    }

    /// Whether a type of this name was added.
    pub fn has_type(&self, name: &str) -> bool {
        self.0.types.get(name).is_some()
    }

    /// Whether a move of this name was added.
    pub fn has_move(&self, name: &str) -> bool {
        self.0.moves.get(name).is_some()
    }

    /// The move of this name among those added, or an error that suggests the nearest.
    pub fn find_move(&self, name: &str) -> Result<&Move, PackError> {
        self.0.moves.find(name)
    }

    /// The finished pack.
    pub fn build(self) -> Pack {
        Pack(Arc::new(self.0))
    }
}

/// Spells a name as its entry does, so that names in a pack compare as plain strings.
fn respell<T: Entry>(catalog: &Catalog<T>, name: &mut String) -> Result<usize, PackError> {
    let index = catalog.index(name)?;
    catalog.entries()[index].name().as_str().clone_into(name);
    Ok(index)
}

/// Respells a list, and drops repeats from it.
fn respell_all<T: Entry>(catalog: &Catalog<T>, names: &mut Vec<String>) -> Result<(), PackError> {
    let mut seen = vec![false; catalog.entries().len()];
    for mut name in std::mem::take(names) {
        if !std::mem::replace(&mut seen[respell(catalog, &mut name)?], true) {
            names.push(name);
        }
    }
    Ok(())
}
