use std::sync::{Arc, OnceLock};

use super::catalog::{Catalog, Entry};
use super::name_list::NameList;
use super::{
    Ability, Condition, Contents, Encounter, Item, Move, Multiplier, Name, Pack, PackError,
    RuleFault, Rules, Species, Trainer, Type,
};
use crate::Team;

/// Builds a [`Pack`]: types first, then moves, abilities, items and conditions, then species, and
/// last trainers and encounters.
///
/// Each entry is checked as it is added, and one that is refused changes nothing.
#[derive(Debug, Clone)]
pub struct PackBuilder(pub(super) Pack);

impl PackBuilder {
    pub(super) fn new(name: String, rules: Rules) -> Self {
        Self(Pack(Arc::new(Contents {
            name,
            rules,
            full: false,
            boosted_pp: false,
            tera: true,
            types: Catalog::new(),
            chart: Vec::new(),
            moves: Catalog::new(),
            species: Catalog::new(),
            abilities: Catalog::new(),
            items: Catalog::new(),
            conditions: Catalog::new(),
            trainers: Catalog::new(),
            encounters: Vec::new(),
            past_moves: Vec::new(),
            optional_names: Vec::new(),
            excerpt_flags: None,
            rulebook: OnceLock::new(),
        })))
    }

    fn contents(&self) -> &Contents {
        &self.0.0
    }

    fn edit(&mut self) -> &mut Contents {
        let contents = Arc::make_mut(&mut self.0.0);
        contents.rulebook = OnceLock::new();
        contents
    }

    /// Sets whether every move has 8/5 of its listed PP.
    pub fn set_boosted_pp(&mut self, boosted: bool) {
        self.edit().boosted_pp = boosted;
    }

    /// Sets whether it plays [the full rules](Pack::is_full). A pack under classic rules never does.
    pub fn set_full(&mut self, full: bool) {
        self.edit().full = full && self.contents().rules == Rules::Standard;
    }

    /// Sets [the names of moves that its game no longer has](Pack::past_moves).
    pub fn set_past_moves(&mut self, names: impl IntoIterator<Item = impl Into<String>>) {
        self.edit().past_moves = names.into_iter().map(Into::into).collect();
    }

    /// Sets whether [its creatures can use Tera](Pack::has_tera), as they can by default.
    pub fn set_tera(&mut self, tera: bool) {
        self.edit().tera = tera;
    }

    /// Sets [the names that effects may ask about although no row has them](Pack::optional_names).
    #[doc(hidden)]
    pub fn set_optional_names(&mut self, names: impl IntoIterator<Item = impl Into<String>>) {
        self.edit().optional_names = names.into_iter().map(Into::into).collect();
    }

    /// Makes it an excerpt of a pack whose moves have these flags.
    pub(crate) fn set_excerpt(&mut self, move_flags: Vec<String>) {
        self.edit().excerpt_flags = Some(move_flags);
    }

    /// Adds a type that is neutral to and from every other.
    pub fn add_type(&mut self, added: Type) -> Result<(), PackError> {
        self.edit().types.add(added)?;
        let count = self.contents().types.entries().len();
        self.edit().chart.push(Vec::new());
        self.edit().chart.iter_mut().for_each(|row| row.resize(count, Multiplier::NEUTRAL));
        Ok(())
    }

    /// Sets one cell of the chart, from 0 to 64.
    pub fn set_multiplier(
        &mut self,
        attacking: &str,
        defending: &str,
        multiplier: f64,
    ) -> Result<(), PackError> {
        let (row, column) =
            (self.contents().types.index(attacking)?, self.contents().types.index(defending)?);
        self.edit().chart[row][column] = Multiplier::new(multiplier)?;
        Ok(())
    }

    /// Adds a move of a type already added.
    pub fn add_move(&mut self, added: Move) -> Result<(), PackError> {
        let checked = self.checked_move(added)?;
        self.edit().moves.add(checked)
    }

    /// Puts a move in the place of the one that has exactly its [`Name`].
    pub fn replace_move(&mut self, changed: Move) -> Result<(), PackError> {
        let checked = self.checked_move(changed)?;
        self.edit().moves.replace(checked)
    }

    /// Whether a move's figures and effect fit each other and the pack, without adding it.
    #[doc(hidden)]
    pub fn check_move(&self, checked: &Move) -> Result<(), PackError> {
        self.checked_move(checked.clone()).map(drop)
    }

    fn checked_move(&self, mut added: Move) -> Result<Move, PackError> {
        added.type_name = self.contents().types.find(&added.type_name)?.name().to_string();
        added.check(self.contents().rules, self.contents().full).map(|()| added)
    }

    /// Adds an ability to a pack that [is full](Self::set_full).
    pub fn add_ability(&mut self, added: Ability) -> Result<(), PackError> {
        self.check_is_full(added.name())?;
        added.check()?;
        self.edit().abilities.add(added)
    }

    /// Puts an ability in the place of the one that has exactly its [`Name`].
    pub fn replace_ability(&mut self, changed: Ability) -> Result<(), PackError> {
        changed.check()?;
        self.edit().abilities.replace(changed)
    }

    /// Adds an item to a pack that [is full](Self::set_full).
    pub fn add_item(&mut self, added: Item) -> Result<(), PackError> {
        self.check_is_full(added.name())?;
        added.check()?;
        self.edit().items.add(added)
    }

    /// Puts an item in the place of the one that has exactly its [`Name`].
    pub fn replace_item(&mut self, changed: Item) -> Result<(), PackError> {
        changed.check()?;
        self.edit().items.replace(changed)
    }

    /// Adds a condition to a pack that [is full](Self::set_full).
    pub fn add_condition(&mut self, added: Condition) -> Result<(), PackError> {
        self.check_is_full(added.name())?;
        added.check()?;
        self.edit().conditions.add(added)
    }

    fn check_is_full(&self, added: &Name) -> Result<(), PackError> {
        if self.contents().full {
            Ok(())
        } else {
            Err(PackError::NeedsFull { name: added.to_string() })
        }
    }

    /// Adds a species whose types and moves were already added.
    ///
    /// Its abilities and its form's item need not be in the pack. Those that are get the pack's spelling.
    pub fn add_species(&mut self, added: Species) -> Result<(), PackError> {
        let checked = self.checked_species(added)?;
        self.edit().species.add(checked)
    }

    /// Puts a species in the place of the one that has exactly its [`Name`].
    pub fn replace_species(&mut self, changed: Species) -> Result<(), PackError> {
        let checked = self.checked_species(changed)?;
        self.edit().species.replace(checked)
    }

    fn checked_species(&self, mut added: Species) -> Result<Species, PackError> {
        added.types = respell(&self.contents().types, added.types.iter().map(String::as_str))?
            .iter()
            .map(ToString::to_string)
            .collect();
        added.lessons.respell(&self.contents().moves)?;
        added.learnset =
            respell(&self.contents().moves, added.learnset.iter().chain(added.lessons.moves()))?;
        added.moveset = respell(&self.contents().moves, added.moveset.iter())?;
        for ability in &mut added.abilities {
            respell_if_known(&self.contents().abilities, ability);
        }
        if let Some(item) = &mut added.form_item {
            respell_if_known(&self.contents().items, item);
        }
        added.check(self.contents().rules).map(|()| added)
    }

    /// Adds a trainer whose team the pack can field.
    pub fn add_trainer(&mut self, added: Trainer) -> Result<(), PackError> {
        if let Err(error) = Team::of_trainer(&self.0, &added) {
            return Err(PackError::BadTrainer {
                name: added.name().to_string(),
                reason: error.fault().to_string(),
            });
        }
        // No rule mentions a trainer, so those that are compiled still hold.
        Arc::make_mut(&mut self.0.0).trainers.add(added)
    }

    /// Adds a way to meet a species that was already added.
    pub fn add_encounter(&mut self, mut added: Encounter) -> Result<(), PackError> {
        added.species = self.contents().species.find(&added.species)?.name().to_string();
        added.check()?;
        if self.contents().encounters.len() == Pack::MAX_ENCOUNTERS {
            return Err(PackError::TooMany { what: "encounters", most: Pack::MAX_ENCOUNTERS });
        }
        Arc::make_mut(&mut self.0.0).encounters.push(added);
        Ok(())
    }

    /// The mistakes in effects that show only once every row is in, such as a move that mentions a
    /// condition which the pack lacks. Ask for them before [`build`](Self::build).
    pub fn rule_faults(&self) -> Vec<RuleFault> {
        if self.0.is_full() { self.0.rulebook().faults.clone() } else { Vec::new() }
    }

    /// The pack so far. A builder that is changed while this is kept takes a copy.
    pub fn so_far(&self) -> &Pack {
        &self.0
    }

    /// The finished pack.
    pub fn build(self) -> Pack {
        self.0
    }
}

/// The names without repeats and as their entries spell them, so that they compare as plain strings.
fn respell<'n, T: Entry>(
    catalog: &Catalog<T>,
    names: impl Iterator<Item = &'n str>,
) -> Result<NameList, PackError> {
    let mut is_seen = vec![false; catalog.entries().len()];
    let mut spelt = NameList::default();
    for name in names {
        let index = catalog.index(name)?;
        if !std::mem::replace(&mut is_seen[index], true) {
            spelt.push(catalog.entries()[index].name().as_str());
        }
    }
    Ok(spelt)
}

fn respell_if_known<T: Entry>(catalog: &Catalog<T>, name: &mut String) {
    if let Some(entry) = catalog.get(name) {
        entry.name().as_str().clone_into(name);
    }
}
