use super::{Report, TeamError, nature, paste};
use crate::stats::{NATURES, Training};
use crate::{Gender, Name, Pack, Stat};

/// A wish for one creature: its species, moves and training. A [`Team`](crate::Team) checks it.
///
/// Classic rules use only the species and the moves. Only [the full rules](crate::Pack::is_full) use
/// the ability, the item, the Tera type and the gender.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Set {
    pub(super) species: Written,
    /// `None` leaves them to the species.
    pub(super) moves: Option<Vec<Written>>,
    pub(super) training: Training,
    pub(super) training_lines: TrainingLines,
    pub(super) nature: Option<Written>,
    pub(super) ability: Option<Written>,
    pub(super) item: Option<Written>,
    pub(super) tera_type: Option<Written>,
    pub(super) gender: Option<Gender>,
}

/// A name that has not been looked up yet, and its line if it comes from a paste.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Written {
    pub text: String,
    pub line: Option<usize>,
}

impl Written {
    pub(super) fn new(text: impl Into<String>, line: impl Into<Option<usize>>) -> Self {
        Self { text: text.into(), line: line.into() }
    }

    fn as_str(&self) -> &str {
        &self.text
    }
}

/// The lines of a paste that gave each part of a [`Training`].
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct TrainingLines {
    pub level: Option<usize>,
    pub ivs: Option<usize>,
    pub evs: Option<usize>,
}

impl Set {
    /// **Internal to Golpe.** The names of the natures, in the games' order.
    #[doc(hidden)]
    pub const NATURES: [&str; 25] = NATURES;

    /// **Internal to Golpe.** Each nature, with the stats that it raises and lowers unless it is neutral.
    #[doc(hidden)]
    pub fn natures() -> impl Iterator<Item = (Name, Option<[Stat; 2]>)> {
        nature::all()
    }

    /// Every set of a paste of any length. Their names are checked only when they join a team.
    pub fn read_all(pack: &Pack, text: &str) -> Result<Vec<Self>, TeamError> {
        let mut report = Report::default();
        let sets = paste::read_all(pack, text, &mut report);
        report.finish().map(|_| sets)
    }

    /// A creature at level 100 with IVs of 31, no EVs, a neutral nature and its default moves.
    ///
    /// Unless its species has a [moveset](crate::Species::moveset), those are all that it can learn under
    /// classic rules. Under standard rules they are four attacks: the best of each of its own types,
    /// then the best of other types, by damage per turn against an average target.
    pub fn new(species: impl Into<String>) -> Self {
        Self {
            species: Written::new(species, None),
            moves: None,
            training: Training::DEFAULT,
            training_lines: TrainingLines::default(),
            nature: None,
            ability: None,
            item: None,
            tera_type: None,
            gender: None,
        }
    }

    /// Sets its moves.
    #[must_use]
    pub fn with_moves(self, moves: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self {
            moves: Some(moves.into_iter().map(|name| Written::new(name, None)).collect()),
            ..self
        }
    }

    /// Sets its level, from 1 to 100.
    #[must_use]
    pub fn with_level(self, level: u32) -> Self {
        Self { training: Training { level, ..self.training }, ..self }
    }

    /// Sets its IVs, each from 0 to 31, in the order of [`Stat::SIX`].
    #[must_use]
    pub fn with_ivs(self, ivs: [u32; 6]) -> Self {
        Self { training: Training { ivs, ..self.training }, ..self }
    }

    /// Sets its EVs, each from 0 to 255, in the order of [`Stat::SIX`].
    #[must_use]
    pub fn with_evs(self, evs: [u32; 6]) -> Self {
        Self { training: Training { evs, ..self.training }, ..self }
    }

    /// Sets its nature by name, such as `Jolly`.
    #[must_use]
    pub fn with_nature(self, nature: impl Into<String>) -> Self {
        Self { nature: Some(Written::new(nature, None)), ..self }
    }

    /// Sets its ability by name. Without one it has its species' first.
    #[must_use]
    pub fn with_ability(self, ability: impl Into<String>) -> Self {
        Self { ability: Some(Written::new(ability, None)), ..self }
    }

    /// Sets its held item by name. An item may [set its form](crate::Species::form_item).
    #[must_use]
    pub fn with_item(self, item: impl Into<String>) -> Self {
        Self { item: Some(Written::new(item, None)), ..self }
    }

    /// Sets its Tera type by name. Without one it has its first type.
    #[must_use]
    pub fn with_tera_type(self, tera_type: impl Into<String>) -> Self {
        Self { tera_type: Some(Written::new(tera_type, None)), ..self }
    }

    /// Sets its gender. Without one it has its species' only gender, or else is male.
    #[must_use]
    pub fn with_gender(self, gender: Gender) -> Self {
        Self { gender: Some(gender), ..self }
    }

    /// **Internal to Golpe.** The lines of its paste that gave its species and its level.
    #[doc(hidden)]
    pub fn lines(&self) -> [Option<usize>; 2] {
        [self.species.line, self.training_lines.level]
    }

    /// The name of its species, as it was given.
    pub fn species(&self) -> &str {
        &self.species.text
    }

    /// The names of its moves, unless they are left to its species.
    pub fn moves(&self) -> Option<Vec<&str>> {
        self.moves.as_ref().map(|moves| moves.iter().map(Written::as_str).collect())
    }

    /// Its level.
    pub fn level(&self) -> u32 {
        self.training.level
    }

    /// Its IVs, in the order of [`Stat::SIX`].
    pub fn ivs(&self) -> [u32; 6] {
        self.training.ivs
    }

    /// Its EVs, in that order.
    pub fn evs(&self) -> [u32; 6] {
        self.training.evs
    }

    /// The name of its nature, if it is given.
    pub fn nature(&self) -> Option<&str> {
        self.nature.as_ref().map(Written::as_str)
    }

    /// The name of its ability, if it is given.
    pub fn ability(&self) -> Option<&str> {
        self.ability.as_ref().map(Written::as_str)
    }

    /// The name of its item, if it has one.
    pub fn item(&self) -> Option<&str> {
        self.item.as_ref().map(Written::as_str)
    }

    /// The name of its Tera type, if it is given.
    pub fn tera_type(&self) -> Option<&str> {
        self.tera_type.as_ref().map(Written::as_str)
    }

    /// Its gender, if it is given.
    pub fn gender(&self) -> Option<Gender> {
        self.gender
    }
}
