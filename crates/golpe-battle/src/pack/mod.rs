//! The types, moves, species, abilities, items and conditions of a game.

mod ability;
mod builder;
mod catalog;
mod condition;
mod encounter;
mod error;
mod flags;
mod item;
mod lessons;
mod moves;
mod multiplier;
mod name;
mod name_list;
mod rule_fault;
mod species;
mod trainer;
mod types;

use std::sync::{Arc, OnceLock};

pub use ability::Ability;
pub use builder::PackBuilder;
use catalog::Catalog;
pub use condition::{Condition, Scope};
pub use encounter::Encounter;
pub use error::PackError;
pub use item::Item;
pub use lessons::Learning;
pub use moves::{Category, Move, Target};
pub(crate) use multiplier::Multiplier;
pub use name::Name;
pub use rule_fault::{RowKind, RuleFault};
use serde::{Deserialize, Serialize};
pub use species::{Gender, Species};
pub use trainer::Trainer;
pub use types::{Immunity, Type};

use crate::rulebook::Rulebook;

/// The rules that a pack plays by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rules {
    /// Power x STAB x effectiveness, with no chance, levels or speed.
    Classic,
    /// Generation 9 singles, with abilities, items, weather, terrain and Tera only if the pack
    /// [is full](Pack::is_full).
    Standard,
}

/// A checked set of types, moves and species, and of abilities, items and conditions if it
/// [is full](Pack::is_full). Clones share their data.
///
/// Names match whatever their case, accents, spaces or hyphens, and in every language given.
#[derive(Clone)]
pub struct Pack(Arc<Contents>);

/// Its rows run to megabytes.
impl std::fmt::Debug for Pack {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Pack").field("name", &self.name()).finish_non_exhaustive()
    }
}

#[derive(Debug, Clone)]
struct Contents {
    name: String,
    rules: Rules,
    full: bool,
    boosted_pp: bool,
    tera: bool,
    types: Catalog<Type>,
    /// A row for each attacking type.
    chart: Vec<Vec<Multiplier>>,
    moves: Catalog<Move>,
    species: Catalog<Species>,
    abilities: Catalog<Ability>,
    items: Catalog<Item>,
    conditions: Catalog<Condition>,
    trainers: Catalog<Trainer>,
    encounters: Vec<Encounter>,
    past_moves: Vec<String>,
    optional_names: Vec<String>,
    /// Given if it holds only what one battle needs, so that a cell may mention rows that it lacks.
    /// These are the flags of the whole pack's moves, since a rule can give a move any of them.
    excerpt_flags: Option<Vec<String>>,
    /// Compiled when it is first needed, and again after any change.
    rulebook: OnceLock<Arc<Rulebook>>,
}

impl Pack {
    /// The most types that a pack may hold. Like the other limits, it may rise.
    pub const MAX_TYPES: usize = 256;
    /// The most moves.
    pub const MAX_MOVES: usize = 20_000;
    /// The most species, alternative forms included.
    pub const MAX_SPECIES: usize = 10_000;
    /// The most abilities.
    pub const MAX_ABILITIES: usize = 5_000;
    /// The most items.
    pub const MAX_ITEMS: usize = 5_000;
    /// The most conditions.
    pub const MAX_CONDITIONS: usize = 240;
    /// The most trainers.
    pub const MAX_TRAINERS: usize = 20_000;
    /// The most encounters.
    pub const MAX_ENCOUNTERS: usize = 200_000;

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

    /// Whether it plays the full rules: the standard ones with abilities, items, conditions and Tera.
    pub fn is_full(&self) -> bool {
        self.0.full
    }

    /// Whether every move has 8/5 of its listed PP.
    pub fn has_boosted_pp(&self) -> bool {
        self.0.boosted_pp
    }

    /// Whether its creatures can use Tera. Only those of a [full](Self::is_full) pack ever can.
    pub fn has_tera(&self) -> bool {
        self.0.full && self.0.tera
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

    /// Every ability, in the order added.
    pub fn abilities(&self) -> &[Ability] {
        self.0.abilities.entries()
    }

    /// Every item, in the order added.
    pub fn items(&self) -> &[Item] {
        self.0.items.entries()
    }

    /// Every condition, in the order added.
    pub fn conditions(&self) -> &[Condition] {
        self.0.conditions.entries()
    }

    /// Every trainer, in the order added.
    pub fn trainers(&self) -> &[Trainer] {
        self.0.trainers.entries()
    }

    /// Every way to meet a creature in the wild, in the order added.
    pub fn encounters(&self) -> &[Encounter] {
        &self.0.encounters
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

    /// The ability of this name, if there is one.
    pub fn get_ability(&self, name: &str) -> Option<&Ability> {
        self.0.abilities.get(name)
    }

    /// The item of this name, if there is one.
    pub fn get_item(&self, name: &str) -> Option<&Item> {
        self.0.items.get(name)
    }

    /// The condition of this name, if there is one.
    pub fn get_condition(&self, name: &str) -> Option<&Condition> {
        self.0.conditions.get(name)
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

    /// The ability of this name, or an error that suggests the nearest.
    pub fn find_ability(&self, name: &str) -> Result<&Ability, PackError> {
        self.0.abilities.find(name)
    }

    /// The item of this name, or an error that suggests the nearest.
    pub fn find_item(&self, name: &str) -> Result<&Item, PackError> {
        self.0.items.find(name)
    }

    /// The condition of this name, or an error that suggests the nearest.
    pub fn find_condition(&self, name: &str) -> Result<&Condition, PackError> {
        self.0.conditions.find(name)
    }

    /// The trainer of this name, or an error that suggests the nearest.
    pub fn find_trainer(&self, name: &str) -> Result<&Trainer, PackError> {
        self.0.trainers.find(trainer::without_first_version(name))
    }

    /// The names and flags that a test in an effect may ask about although no row has them, as when
    /// effects are borrowed from a larger game. Such a test is false.
    #[doc(hidden)]
    pub fn optional_names(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.0.optional_names.iter().map(String::as_str)
    }

    /// The names of moves that earlier versions of its game had, and that it lacks.
    pub fn past_moves(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.0.past_moves.iter().map(String::as_str)
    }

    /// Whether a name is one of [`past_moves`](Self::past_moves), and so no misspelling.
    #[doc(hidden)]
    pub fn is_past_move(&self, name: &str) -> bool {
        let wanted = golpe_text::key(name);
        self.past_moves().any(|past| golpe_text::key(past) == wanted)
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

    /// Under the full rules a row can pass from one side to the other, so both need the same rows.
    fn has_rows_of(&self, other: &Self) -> bool {
        self.moves() == other.moves()
            && self.species() == other.species()
            && self.abilities() == other.abilities()
            && self.items() == other.items()
            && self.conditions() == other.conditions()
    }

    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }

    /// Whether creatures of the two packs can meet: the same rules, types and chart.
    pub(crate) fn plays_like(&self, other: &Self) -> bool {
        self.is_clone_of(other)
            || (self.rules() == other.rules()
                && self.is_full() == other.is_full()
                && (!self.is_full() || self.has_rows_of(other))
                && self.has_boosted_pp() == other.has_boosted_pp()
                && self.types() == other.types()
                && self.0.chart == other.0.chart)
    }
}

/// Where a row is in its table, or an error that suggests the nearest name.
impl Pack {
    #[inline]
    pub(crate) fn rulebook(&self) -> &Rulebook {
        self.0.rulebook.get_or_init(|| Arc::new(Rulebook::new(self)))
    }

    pub(crate) fn is_excerpt(&self) -> bool {
        self.0.excerpt_flags.is_some()
    }

    /// The flags of its moves, with repeats. An excerpt has those of the moves that it lacks too.
    pub(crate) fn move_flags(&self) -> impl Iterator<Item = &String> {
        self.0.excerpt_flags.iter().flatten().chain(self.moves().iter().flat_map(Move::flags))
    }

    /// The row of this name in one of its tables.
    pub(crate) fn position(&self, table: RowKind, name: &str) -> Option<usize> {
        match table {
            RowKind::Type => self.0.types.position(name),
            RowKind::Move => self.0.moves.position(name),
            RowKind::Species => self.0.species.position(name),
            RowKind::Ability => self.0.abilities.position(name),
            RowKind::Item => self.0.items.position(name),
            RowKind::Condition => self.0.conditions.position(name),
        }
    }

    /// The refusal of a name that one of its tables lacks.
    pub(crate) fn unknown(&self, table: RowKind, name: &str) -> PackError {
        match table {
            RowKind::Type => self.0.types.unknown(name),
            RowKind::Move => self.0.moves.unknown(name),
            RowKind::Species => self.0.species.unknown(name),
            RowKind::Ability => self.0.abilities.unknown(name),
            RowKind::Item => self.0.items.unknown(name),
            RowKind::Condition => self.0.conditions.unknown(name),
        }
    }

    pub(crate) fn move_index(&self, name: &str) -> Result<usize, PackError> {
        self.0.moves.index(name)
    }

    pub(crate) fn species_index(&self, name: &str) -> Result<usize, PackError> {
        self.0.species.index(name)
    }

    pub(crate) fn ability_index(&self, name: &str) -> Result<usize, PackError> {
        self.0.abilities.index(name)
    }

    pub(crate) fn item_index(&self, name: &str) -> Result<usize, PackError> {
        self.0.items.index(name)
    }

    pub(crate) fn condition_index(&self, name: &str) -> Result<usize, PackError> {
        self.0.conditions.index(name)
    }
}
