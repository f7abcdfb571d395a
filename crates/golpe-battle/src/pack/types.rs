use serde::{Deserialize, Serialize};

use super::catalog::Entry;
use super::{Name, PackError};
use crate::effect::Effect;

/// Something that creatures of a type cannot suffer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Immunity {
    /// Being burned.
    Burn,
    /// Being frozen.
    Freeze,
    /// Being paralysed.
    Paralysis,
    /// Being poisoned, badly or not.
    Poison,
    /// Falling asleep.
    Sleep,
    /// Any move with the effect `powder`.
    Powder,
}

/// An elemental type. Its multipliers are in its pack's chart.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Type {
    name: Name,
    immunities: Vec<Immunity>,
    pseudo: bool,
    thaws: bool,
    effect_words: String,
    pub(crate) effect: Effect,
}

impl Type {
    /// A type with no special traits.
    pub fn new(name: impl Into<Name>) -> Self {
        Self {
            name: name.into(),
            immunities: Vec::new(),
            pseudo: false,
            thaws: false,
            effect_words: String::new(),
            effect: Effect::default(),
        }
    }

    /// Sets what creatures of this type cannot suffer.
    #[must_use]
    pub fn with_immunities(self, immunities: impl IntoIterator<Item = Immunity>) -> Self {
        Self { immunities: immunities.into_iter().collect(), ..self }
    }

    /// Sets whether attacks of this type thaw a frozen target.
    #[must_use]
    pub fn with_thawing(self, thaws: bool) -> Self {
        Self { thaws, ..self }
    }

    /// Sets whether it is a placeholder, which counts in battles but not in the chart's analysis.
    #[must_use]
    pub fn with_pseudo(self, pseudo: bool) -> Self {
        Self { pseudo, ..self }
    }

    /// Sets its effect from words. Under the full rules it acts for every creature of this type.
    ///
    /// # Errors
    /// A clause that is not in the vocabulary is refused, with the nearest that is.
    pub fn with_effect(self, words: &str) -> Result<Self, PackError> {
        Ok(Self { effect: Effect::read(words)?, effect_words: words.trim().to_owned(), ..self })
    }

    /// Its effect, in the words that it was given.
    pub fn effect(&self) -> &str {
        &self.effect_words
    }

    /// Whether it is a placeholder.
    pub fn is_pseudo(&self) -> bool {
        self.pseudo
    }

    /// Its name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// What creatures of this type cannot suffer.
    pub fn immunities(&self) -> &[Immunity] {
        &self.immunities
    }

    /// Whether attacks of this type thaw a frozen target.
    pub fn thaws(&self) -> bool {
        self.thaws
    }
}

impl Entry for Type {
    const LIMIT: usize = super::Pack::MAX_TYPES;
    const PLURAL: &'static str = "types";

    fn name(&self) -> &Name {
        &self.name
    }

    fn unknown(name: String, nearest: String) -> PackError {
        PackError::UnknownType { name, nearest }
    }
}
