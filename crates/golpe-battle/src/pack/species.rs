use serde::{Deserialize, Serialize};

use super::catalog::Entry;
use super::lessons::Lessons;
use super::name_list::NameList;
use super::{Learning, Move, Name, PackError, Rules};
use crate::Stat;
use crate::effect::Effect;
use crate::team::STANDARD_MOVES;

const MAX_HP: i64 = u16::MAX as i64;
const MAX_BASE_STAT: i64 = 999;

/// A creature's gender.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Gender {
    /// Male.
    Male,
    /// Female.
    Female,
    /// Neither.
    Genderless,
}

/// A kind of creature.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Species {
    name: Name,
    pub(super) types: Vec<String>,
    hp: u32,
    other_stats: Option<[u32; 5]>,
    fixed_hp: Option<u32>,
    pub(super) learnset: NameList,
    pub(super) lessons: Lessons,
    pub(super) moveset: NameList,
    form_of: Option<String>,
    evolves_into: Vec<String>,
    evolution_terms: Vec<String>,
    pub(super) abilities: Vec<String>,
    tags: Vec<String>,
    picture: Option<String>,
    weight: Option<u32>,
    gender: Option<Gender>,
    pub(super) form_item: Option<String>,
    effect_words: String,
    pub(crate) effect: Effect,
}

fn strings(items: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
    items.into_iter().map(Into::into).collect()
}

impl Species {
    /// The greatest weight, in tenths of a kilogram.
    pub const MAX_WEIGHT: u32 = 9_999_999;

    /// A species of one type or two. Under standard rules `hp` is its base HP.
    pub fn new(
        name: impl Into<Name>,
        types: impl IntoIterator<Item = impl Into<String>>,
        hp: u32,
    ) -> Self {
        Self {
            name: name.into(),
            types: strings(types),
            hp,
            other_stats: None,
            fixed_hp: None,
            learnset: NameList::default(),
            lessons: Lessons::default(),
            moveset: NameList::default(),
            form_of: None,
            evolves_into: Vec::new(),
            evolution_terms: Vec::new(),
            abilities: Vec::new(),
            tags: Vec::new(),
            picture: None,
            weight: None,
            gender: None,
            form_item: None,
            effect_words: String::new(),
            effect: Effect::default(),
        }
    }

    /// Sets its name.
    #[must_use]
    pub fn with_name(self, name: impl Into<Name>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// Sets its one or two types.
    #[must_use]
    pub fn with_types(self, types: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { types: strings(types), ..self }
    }

    /// Sets its base Attack, Defense, Sp. Attack, Sp. Defense and Speed, which standard rules need.
    #[must_use]
    pub fn with_stats(self, stats: [u32; 5]) -> Self {
        Self { other_stats: Some(stats), ..self }
    }

    /// Changes one of its base stats.
    ///
    /// # Errors
    /// A stat that it does not have is refused.
    pub fn with_stat(mut self, stat: Stat, value: u32) -> Result<Self, PackError> {
        let missing = PackError::NoSuchStat { name: self.name.to_string(), what: stat.code() };
        let mut stats = std::iter::once(&mut self.hp).chain(self.other_stats.iter_mut().flatten());
        *stats.nth(stat as usize).ok_or(missing)? = value;
        Ok(self)
    }

    /// Gives it this much HP whatever its level and training.
    #[must_use]
    pub fn with_fixed_hp(self, hp: impl Into<Option<u32>>) -> Self {
        Self { fixed_hp: hp.into(), ..self }
    }

    /// Sets the moves that it can learn.
    #[must_use]
    pub fn with_learnset(self, moves: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { learnset: moves.into_iter().collect(), ..self }
    }

    /// Sets how it learns moves, in the order that it does. A pack adds these to its learnset.
    #[must_use]
    pub fn with_lessons(
        self,
        lessons: impl IntoIterator<Item = (Learning, impl AsRef<str>)>,
    ) -> Self {
        Self { lessons: Lessons::new(lessons), ..self }
    }

    /// Sets the moves that it knows when a team names none. It can learn these too.
    #[must_use]
    pub fn with_moveset(self, moves: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { moveset: moves.into_iter().collect(), ..self }
    }

    /// Makes it an alternative form of another species.
    #[must_use]
    pub fn with_form_of(self, species: impl Into<String>) -> Self {
        Self { form_of: Some(species.into()), ..self }
    }

    /// Sets what it evolves into.
    #[must_use]
    pub fn with_evolutions(self, species: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { evolves_into: strings(species), ..self }
    }

    /// Sets what brings about each of its evolutions, in their order: a level, words, or a level and
    /// then words, as in `30 at night`.
    #[must_use]
    pub fn with_evolution_terms(self, terms: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { evolution_terms: strings(terms), ..self }
    }

    /// Sets the names of its abilities, the usual one first. Only the full rules play them.
    #[must_use]
    pub fn with_abilities(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { abilities: strings(names), ..self }
    }

    /// Sets its tags, such as `legendary`.
    #[must_use]
    pub fn with_tags(self, tags: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { tags: strings(tags), ..self }
    }

    /// Sets the path of its picture within its pack.
    #[must_use]
    pub fn with_picture(self, path: impl Into<String>) -> Self {
        Self { picture: Some(path.into()), ..self }
    }

    /// Sets its weight, in tenths of a kilogram.
    #[must_use]
    pub fn with_weight(self, tenths: impl Into<Option<u32>>) -> Self {
        Self { weight: tenths.into(), ..self }
    }

    /// Sets the only gender that it has, or `None` if it may be male or female.
    #[must_use]
    pub fn with_gender(self, gender: impl Into<Option<Gender>>) -> Self {
        Self { gender: gender.into(), ..self }
    }

    /// Sets the held item that turns the species that it is [a form of](Self::form_of) into this form.
    #[must_use]
    pub fn with_form_item(self, item: impl Into<String>) -> Self {
        Self { form_item: Some(item.into()), ..self }
    }

    /// Sets its effect from words. Under the full rules it acts for every creature of this species.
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

    /// The names of its types.
    pub fn types(&self) -> &[String] {
        &self.types
    }

    /// Its HP under classic rules, or its base HP under standard ones.
    pub fn hp(&self) -> u32 {
        self.hp
    }

    /// Its base stats in the order of [`Stat::SIX`], if it has them all.
    pub fn base_stats(&self) -> Option<[u32; 6]> {
        self.other_stats.map(|[a, b, c, d, e]| [self.hp, a, b, c, d, e])
    }

    /// The HP that it has at any level, if that is fixed.
    pub fn fixed_hp(&self) -> Option<u32> {
        self.fixed_hp
    }

    /// The names of the moves that it can learn.
    pub fn learnset(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.learnset.iter()
    }

    /// The moves of its learnset whose source is known, each with that source. One may have several.
    pub fn lessons(&self) -> impl ExactSizeIterator<Item = (Learning, &str)> + Clone {
        self.lessons.iter()
    }

    /// The moves that it has learnt by growing to a level, in order. One that it learns twice has its later place.
    pub fn level_moves(&self, level: u32) -> Vec<&str> {
        let mut moves = Vec::new();
        for (way, name) in self.lessons() {
            if matches!(way, Learning::Level(needed) if needed <= level) {
                moves.retain(|earlier| *earlier != name);
                moves.push(name);
            }
        }
        moves
    }

    /// The last four of its [`level_moves`](Self::level_moves), which it knows if it is met at that level.
    pub fn latest_moves(&self, level: u32) -> Vec<&str> {
        let mut moves = self.level_moves(level);
        moves.split_off(moves.len().saturating_sub(STANDARD_MOVES))
    }

    /// The names of the moves that it knows by default; empty to leave them to the usual rule.
    pub fn moveset(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        self.moveset.iter()
    }

    /// The species that it is an alternative form of.
    pub fn form_of(&self) -> Option<&str> {
        self.form_of.as_deref()
    }

    /// The names of what it evolves into.
    pub fn evolutions(&self) -> &[String] {
        &self.evolves_into
    }

    /// What brings about each of its [`evolutions`](Self::evolutions). It is empty if that is not known.
    pub fn evolution_terms(&self) -> &[String] {
        &self.evolution_terms
    }

    /// The level that the evolution of this index needs, if it needs one.
    pub fn evolution_level(&self, index: usize) -> Option<u32> {
        self.evolution_terms.get(index)?.split(' ').next()?.parse().ok()
    }

    /// The names of its abilities.
    pub fn abilities(&self) -> &[String] {
        &self.abilities
    }

    /// Its tags.
    pub fn tags(&self) -> &[String] {
        &self.tags
    }

    /// The path of its picture within its pack.
    pub fn picture(&self) -> Option<&str> {
        self.picture.as_deref()
    }

    /// Its weight in tenths of a kilogram, if it has one.
    pub fn weight(&self) -> Option<u32> {
        self.weight
    }

    /// The only gender that it has, or `None` if it may be male or female.
    pub fn gender(&self) -> Option<Gender> {
        self.gender
    }

    /// The held item that turns the species that it is [a form of](Self::form_of) into this form.
    pub fn form_item(&self) -> Option<&str> {
        self.form_item.as_deref()
    }

    /// Its effect, in the words that it was given.
    pub fn effect(&self) -> &str {
        &self.effect_words
    }

    /// Whether it can learn a move of its pack.
    pub fn can_learn(&self, wanted: &Move) -> bool {
        self.learnset().chain(self.moveset()).any(|name| name == wanted.name().as_str())
    }

    /// The same-type attack bonus: 1.5 for a move of one of its own types, and otherwise 1.
    pub fn stab(&self, used: &Move) -> f64 {
        crate::scene::stab_multiplier(self.shares_type(used))
    }

    pub(crate) fn shares_type(&self, used: &Move) -> bool {
        self.types.iter().any(|name| name == used.type_name())
    }

    pub(super) fn check(&self, rules: Rules) -> Result<(), PackError> {
        let name = self.name.to_string();
        if !(1..=2).contains(&self.types.len()) {
            return Err(PackError::TypeCount { name });
        }
        PackError::check_range("fixed_hp", self.fixed_hp.unwrap_or(1), 1..=MAX_HP)?;
        PackError::check_range("weight", self.weight.unwrap_or(1), 1..=Self::MAX_WEIGHT.into())?;
        if rules == Rules::Classic {
            return PackError::check_range("hp", self.hp, 1..=MAX_HP);
        }
        let stats = self.base_stats().ok_or(PackError::MissingStats { name })?;
        Stat::SIX.into_iter().zip(stats).try_for_each(|(stat, base)| {
            PackError::check_range(stat.code(), base, 1..=MAX_BASE_STAT)
        })
    }
}

impl Entry for Species {
    const LIMIT: usize = super::Pack::MAX_SPECIES;
    const PLURAL: &'static str = "creatures";

    fn name(&self) -> &Name {
        &self.name
    }

    fn unknown(name: String, nearest: String) -> PackError {
        PackError::UnknownSpecies { name, nearest }
    }
}
