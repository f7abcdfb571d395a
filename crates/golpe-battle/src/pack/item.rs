use super::catalog::Entry;
use super::flags::Flags;
use super::{Name, PackError};
use crate::effect::Effect;

/// A held item, whose effect acts for the creature that holds it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Item {
    name: Name,
    power: Option<u32>,
    flags: Flags,
    effect_words: String,
    pub(crate) effect: Effect,
}

impl Item {
    /// An item that does nothing.
    pub fn new(name: impl Into<Name>) -> Self {
        Self {
            name: name.into(),
            power: None,
            flags: Flags::default(),
            effect_words: String::new(),
            effect: Effect::default(),
        }
    }

    /// Sets its power when a move throws it, or `None` if it cannot be thrown.
    #[must_use]
    pub fn with_power(self, power: impl Into<Option<u32>>) -> Self {
        Self { power: power.into(), ..self }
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

    /// Its power when a move throws it, or `None` if it cannot be thrown.
    pub fn power(&self) -> Option<u32> {
        self.power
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

    /// Whether the engine simulates it. If its effect says `unsupported`, it does nothing, and a team
    /// that has it gets a warning.
    pub fn is_supported(&self) -> bool {
        !self.effect.is_unsupported
    }

    pub(super) fn check(&self) -> Result<(), PackError> {
        PackError::check_range("power", self.power.unwrap_or(0), 0..=9999)?;
        self.flags.check()
    }
}

impl Entry for Item {
    const LIMIT: usize = super::Pack::MAX_ITEMS;
    const PLURAL: &'static str = "items";

    fn name(&self) -> &Name {
        &self.name
    }

    fn unknown(name: String, nearest: String) -> PackError {
        PackError::UnknownItem { name, nearest }
    }
}
