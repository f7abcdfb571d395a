use serde::{Deserialize, Serialize};

use super::catalog::Entry;
use super::flags::Flags;
use super::{Name, PackError, Rules};
use crate::effect::Effect;
use crate::effect::vocabulary::MoveTrait;
use crate::rulebook::MoveData;

/// Which stats a move uses. Classic rules do not tell physical from special.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Category {
    /// Attack against Defense.
    Physical,
    /// Sp. Attack against Sp. Defense.
    Special,
    /// No damage.
    Status,
}

/// Whom or what a move is aimed at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Target {
    /// One foe.
    Foe,
    /// Every foe on the field.
    Foes,
    /// Every creature on the field but the user.
    Others,
    /// The user.
    User,
    /// One creature beside the user, on its own side.
    Ally,
    /// The user's side of the field, or its whole team.
    UserSide,
    /// The foe's side of the field.
    FoeSide,
    /// The whole field.
    Field,
}

/// A move. Two are equal when everything about them is; the PP left belongs to a battle.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Move {
    name: Name,
    pub(super) type_name: String,
    power: u32,
    pp: u32,
    category: Category,
    accuracy: Option<u32>,
    priority: i32,
    target: Option<Target>,
    flags: Flags,
    effect_words: String,
    pub(crate) effect: Effect,
}

impl Move {
    /// A physical move that never misses and has no priority or effect.
    pub fn new(name: impl Into<Name>, type_name: impl Into<String>, power: u32, pp: u32) -> Self {
        Self {
            name: name.into(),
            type_name: type_name.into(),
            power,
            pp,
            category: Category::Physical,
            accuracy: None,
            priority: 0,
            target: None,
            flags: Flags::default(),
            effect_words: String::new(),
            effect: Effect::default(),
        }
    }

    /// Sets its power.
    #[must_use]
    pub fn with_power(self, power: u32) -> Self {
        Self { power, ..self }
    }

    /// Sets its category.
    #[must_use]
    pub fn with_category(self, category: Category) -> Self {
        Self { category, ..self }
    }

    /// Sets its accuracy in percent, or `None` for a move that never misses.
    #[must_use]
    pub fn with_accuracy(self, accuracy: impl Into<Option<u32>>) -> Self {
        Self { accuracy: accuracy.into(), ..self }
    }

    /// Sets its priority. Higher goes first.
    #[must_use]
    pub fn with_priority(self, priority: i32) -> Self {
        Self { priority, ..self }
    }

    /// Sets what it is aimed at, or `None` to have that worked out from its effect.
    #[must_use]
    pub fn with_target(self, target: impl Into<Option<Target>>) -> Self {
        Self { target: target.into(), ..self }
    }

    /// Sets its flags: single words of the pack's own choosing, which effects can ask about.
    #[must_use]
    pub fn with_flags(self, flags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { flags: Flags::new(flags), ..self }
    }

    /// Sets its effect from words such as `burn 10%; recoil 33%`.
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

    /// The name of its type.
    pub fn type_name(&self) -> &str {
        &self.type_name
    }

    /// Its power; 0 for a status move or for fixed damage.
    pub fn power(&self) -> u32 {
        self.power
    }

    /// Its listed PP, before any [boost](crate::Pack::has_boosted_pp).
    pub fn pp(&self) -> u32 {
        self.pp
    }

    /// Its category.
    pub fn category(&self) -> Category {
        self.category
    }

    /// Its accuracy in percent, or `None` if it never misses.
    pub fn accuracy(&self) -> Option<u32> {
        self.accuracy
    }

    /// Its priority.
    pub fn priority(&self) -> i32 {
        self.priority
    }

    /// What it is aimed at, or `None` if that is worked out from its effect.
    pub fn target(&self) -> Option<Target> {
        self.target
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

    /// Whether the engine simulates it: false if its effect says `unsupported`.
    pub fn is_supported(&self) -> bool {
        !self.effect.is_unsupported
    }

    pub(super) fn check(&self, rules: Rules, is_full: bool) -> Result<(), PackError> {
        PackError::check_range("power", self.power, 0..=9999)?;
        PackError::check_range("pp", self.pp, 1..=9999)?;
        PackError::check_range("accuracy", self.accuracy.unwrap_or(100), 1..=100)?;
        PackError::check_range("priority", self.priority, -20..=20)?;
        self.flags.check()?;
        if !self.is_supported() {
            return Ok(());
        }
        let name = self.name.to_string();
        let data = MoveData::outline(self)?;
        let is_status = self.category == Category::Status;
        let is_plain =
            self.accuracy.is_none() && self.priority == 0 && self.effect.clauses.is_empty();
        let is_powerless = self.power == 0 && !data.works_out_damage();
        match rules {
            _ if is_status && (self.power > 0 || data.needs_damage()) => {
                Err(PackError::NeedsDamage { name })
            }
            _ if !is_status && data.traits.has(MoveTrait::Protect) => {
                Err(PackError::NeedsStatus { name })
            }
            Rules::Classic if !is_plain => Err(PackError::NotClassic { name }),
            Rules::Standard if !is_full && !data.is_core() => Err(PackError::NotCore { name }),
            Rules::Standard if !is_status && is_powerless => Err(PackError::NeedsPower { name }),
            _ => Ok(()),
        }
    }
}

impl Entry for Move {
    const LIMIT: usize = super::Pack::MAX_MOVES;
    const PLURAL: &'static str = "moves";

    fn name(&self) -> &Name {
        &self.name
    }

    fn unknown(name: String, nearest: String) -> PackError {
        PackError::UnknownMove { name, nearest }
    }
}
