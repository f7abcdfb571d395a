use std::fmt;

use serde::{Deserialize, Serialize};

/// A creature's type.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Element {
    /// Blocks half the time.
    Water,
    /// Blocks best, and is never missed.
    Fire,
    /// Is hard for Water and Fire to hit.
    Earth,
    /// Is hard for Fire and Earth to hit.
    Wind,
}

impl Element {
    /// All four, in the order of every `[_; 4]` in this crate.
    pub const ALL: [Self; 4] = [Self::Water, Self::Fire, Self::Earth, Self::Wind];

    /// The chance, in percent, that an attack on `target` does not miss.
    pub fn accuracy(self, target: Self) -> u32 {
        const ACCURACY: [[u32; 4]; 4] =
            [[100, 100, 30, 100], [100, 100, 60, 30], [60, 100, 100, 60], [30, 100, 100, 100]];
        ACCURACY[self as usize][target as usize]
    }

    /// The chance, in percent, of blocking an accurate attack while defending.
    pub fn block(self) -> u32 {
        [50, 90, 70, 60][self as usize]
    }

    /// Its name in JSON and in a history, such as `water`.
    pub fn code(self) -> &'static str {
        ["water", "fire", "earth", "wind"][self as usize]
    }

    /// The type of this name in English or Spanish, whatever its case.
    pub fn named(name: &str) -> Option<Self> {
        let key = golpe_text::key(name);
        let mut names = Self::ALL.into_iter().zip(["agua", "fuego", "tierra", "viento"]);
        names.find(|(element, spanish)| key == element.code() || key == *spanish).map(|(it, _)| it)
    }

    /// Its two creatures, which fight exactly alike.
    pub fn creatures(self) -> [Creature; 2] {
        [0, 1].map(|twin| Creature::ALL[2 * self as usize + twin])
    }
}

/// One of the eight fighters. It displays as its name, which is the same in every language.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Creature {
    /// A pufferfish, of Water.
    Burbo,
    /// A nautilus, of Water.
    Nautila,
    /// A boar, of Fire.
    Brasko,
    /// A moth, of Fire.
    Candela,
    /// An armadillo, of Earth.
    Guijo,
    /// A mole, of Earth.
    Topaco,
    /// A ram, of Wind.
    Nimbo,
    /// A kite bird, of Wind.
    Papalo,
}

impl Creature {
    /// All eight, by type.
    pub const ALL: [Self; 8] = [
        Self::Burbo,
        Self::Nautila,
        Self::Brasko,
        Self::Candela,
        Self::Guijo,
        Self::Topaco,
        Self::Nimbo,
        Self::Papalo,
    ];

    /// Its name.
    pub fn name(self) -> &'static str {
        ["Burbo", "Nautila", "Brasko", "Candela", "Guijo", "Topaco", "Nimbo", "Papalo"]
            [self as usize]
    }

    /// Its type.
    pub fn element(self) -> Element {
        Element::ALL[self as usize / 2]
    }

    /// The creature of this name, whatever its case or accents.
    pub fn named(name: &str) -> Option<Self> {
        let key = golpe_text::key(name);
        Self::ALL.into_iter().find(|creature| creature.name().eq_ignore_ascii_case(&key))
    }

    /// The seven that it may face.
    pub fn others(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&other| other != self)
    }
}

impl fmt::Display for Creature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
