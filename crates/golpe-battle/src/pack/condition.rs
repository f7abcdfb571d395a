use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::catalog::Entry;
use super::flags::Flags;
use super::{Name, PackError};
use crate::effect::Effect;

const MAX_TURNS: i64 = 200;
const MAX_LAYERS: i64 = 200;

/// What a [`Condition`] is attached to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Scope {
    /// A creature, until it leaves the field.
    Creature,
    /// A creature, even after it leaves the field, as a burn is.
    Status,
    /// A place on the field, whichever creature stands there.
    Position,
    /// One side of the field.
    Side,
    /// The whole field.
    Field,
}

/// Something that lasts for a while and has an effect meanwhile: a weather, a screen, a hazard.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Condition {
    name: Name,
    scope: Scope,
    duration: Option<RangeInclusive<u32>>,
    layers: u32,
    group: Option<String>,
    flags: Flags,
    effect_words: String,
    pub(crate) effect: Effect,
}

impl Condition {
    /// A condition of one layer that does nothing, and lasts until something ends it.
    pub fn new(name: impl Into<Name>, scope: Scope) -> Self {
        Self {
            name: name.into(),
            scope,
            duration: None,
            layers: 1,
            group: None,
            flags: Flags::default(),
            effect_words: String::new(),
            effect: Effect::default(),
        }
    }

    /// Sets the fewest and the most turns that it lasts, or `None` to last until something ends it.
    #[must_use]
    pub fn with_duration(self, turns: impl Into<Option<RangeInclusive<u32>>>) -> Self {
        Self { duration: turns.into(), ..self }
    }

    /// Sets how many times it can be stacked.
    #[must_use]
    pub fn with_layers(self, layers: u32) -> Self {
        Self { layers, ..self }
    }

    /// Puts it in a group, such as `weather`, of which only one condition holds at a time.
    #[must_use]
    pub fn with_group(self, group: impl AsRef<str>) -> Self {
        Self { group: Some(group.as_ref().trim().to_lowercase()), ..self }
    }

    /// Sets its flags: single words of the pack's own choosing, which effects can ask about.
    #[must_use]
    pub fn with_flags(self, flags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { flags: Flags::new(flags), ..self }
    }

    /// Sets its effect from words.
    ///
    /// # Errors
    /// A clause that is not in the vocabulary is refused, with the nearest that is.
    pub fn with_effect(self, words: &str) -> Result<Self, PackError> {
        Ok(Self { effect: Effect::read(words)?, effect_words: words.trim().to_owned(), ..self })
    }

    /// Its name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// What it is attached to.
    pub fn scope(&self) -> Scope {
        self.scope
    }

    /// The fewest and the most turns that it lasts, or `None` if it lasts until something ends it.
    pub fn duration(&self) -> Option<RangeInclusive<u32>> {
        self.duration.clone()
    }

    /// How many times it can be stacked.
    pub fn layers(&self) -> u32 {
        self.layers
    }

    /// Its exclusive group, in lower case.
    pub fn group(&self) -> Option<&str> {
        self.group.as_deref()
    }

    /// Its flags, in lower case.
    pub fn flags(&self) -> &[String] {
        self.flags.as_slice()
    }

    /// Whether it has a flag, given in lower case.
    pub fn has_flag(&self, flag: &str) -> bool {
        self.flags.contains(flag)
    }

    /// Its effect, in the words that it was given.
    pub fn effect(&self) -> &str {
        &self.effect_words
    }

    pub(super) fn check(&self) -> Result<(), PackError> {
        if let Some(turns) = &self.duration {
            PackError::check_range("duration", *turns.start(), 1..=MAX_TURNS)?;
            PackError::check_range(
                "duration",
                *turns.end(),
                i64::from(*turns.start())..=MAX_TURNS,
            )?;
        }
        PackError::check_range("layers", self.layers, 1..=MAX_LAYERS)?;
        if let Some(group) = &self.group {
            super::catalog::checked_key(group)?;
        }
        self.flags.check()
    }
}

impl Entry for Condition {
    const LIMIT: usize = super::Pack::MAX_CONDITIONS;
    const PLURAL: &'static str = "conditions";

    fn name(&self) -> &Name {
        &self.name
    }

    fn unknown(name: String, nearest: String) -> PackError {
        PackError::UnknownCondition { name, nearest }
    }
}
