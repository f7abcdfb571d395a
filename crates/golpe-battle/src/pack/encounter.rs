use std::ops::RangeInclusive;

use super::PackError;
use super::catalog::checked_key;

/// One way to meet a species in the wild.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Encounter {
    place: String,
    map: Option<u32>,
    version: u32,
    method: String,
    pub(super) species: String,
    levels: RangeInclusive<u32>,
    weight: u32,
}

impl Encounter {
    /// A species that is met at a place by a method, such as `Land` or `OldRod`, with a weight of 1.
    pub fn new(
        place: impl Into<String>,
        method: impl Into<String>,
        species: impl Into<String>,
        levels: RangeInclusive<u32>,
    ) -> Self {
        Self {
            place: place.into(),
            map: None,
            version: 0,
            method: method.into(),
            species: species.into(),
            levels,
            weight: 1,
        }
    }

    /// Sets the number of its place's map.
    #[must_use]
    pub fn with_map(self, map: impl Into<Option<u32>>) -> Self {
        Self { map: map.into(), ..self }
    }

    /// Sets the version of its place, for one whose creatures change with the story. The first is 0.
    #[must_use]
    pub fn with_version(self, version: u32) -> Self {
        Self { version, ..self }
    }

    /// Sets how often it is met, beside the others of its place and method.
    #[must_use]
    pub fn with_weight(self, weight: u32) -> Self {
        Self { weight, ..self }
    }

    /// The name of its place.
    pub fn place(&self) -> &str {
        &self.place
    }

    /// The number of its place's map, if it has one.
    pub fn map(&self) -> Option<u32> {
        self.map
    }

    /// The version of its place.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// How it is met.
    pub fn method(&self) -> &str {
        &self.method
    }

    /// The name of the species.
    pub fn species(&self) -> &str {
        &self.species
    }

    /// The levels that it may have.
    pub fn levels(&self) -> RangeInclusive<u32> {
        self.levels.clone()
    }

    /// How often it is met, beside the others of its place and method.
    pub fn weight(&self) -> u32 {
        self.weight
    }

    pub(super) fn check(&self) -> Result<(), PackError> {
        checked_key(&self.place)?;
        checked_key(&self.method)?;
        let lowest = *self.levels.start();
        PackError::check_range("min_level", lowest, 1..=100)?;
        PackError::check_range("max_level", *self.levels.end(), lowest.into()..=100)
    }
}
