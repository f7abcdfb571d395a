use super::catalog::Entry;
use super::flags::Flags;
use super::{Name, PackError};
use crate::effect::Effect;

/// An ability, whose effect acts for the creature that has it.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Ability {
    name: Name,
    flags: Flags,
    effect_words: String,
    pub(crate) effect: Effect,
}

impl Ability {
    /// An ability that does nothing.
    pub fn new(name: impl Into<Name>) -> Self {
        Self {
            name: name.into(),
            flags: Flags::default(),
            effect_words: String::new(),
            effect: Effect::default(),
        }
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
        self.flags.check()
    }
}

impl Entry for Ability {
    const LIMIT: usize = super::Pack::MAX_ABILITIES;
    const PLURAL: &'static str = "abilities";

    fn name(&self) -> &Name {
        &self.name
    }

    fn unknown(name: String, nearest: String) -> PackError {
        PackError::UnknownAbility { name, nearest }
    }
}
