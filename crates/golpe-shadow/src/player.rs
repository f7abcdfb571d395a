use serde::{Deserialize, Serialize};

use crate::{Act, Choice, View};

/// Anything that can fight: a rival, the coach, or your own. It sees only a [`View`].
pub trait Player {
    /// What to do now. The fight is not over.
    fn decide(&mut self, view: &View) -> Decision;
}

impl<P: Player + ?Sized> Player for &mut P {
    fn decide(&mut self, view: &View) -> Decision {
        (**self).decide(view)
    }
}

impl<P: Player + ?Sized> Player for Box<P> {
    fn decide(&mut self, view: &View) -> Decision {
        (**self).decide(view)
    }
}

/// A player's answer. The fight's own dice settle one that is left to chance.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Decision {
    /// Make this choice.
    Choose(Choice),
    /// Attack with this chance, from 0 to 1, and otherwise defend if that is allowed.
    AttackWithChance(f64),
}

/// An opponent that attacks with a fixed chance, whatever its type.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rival {
    /// Attacks half the time.
    Easy,
    /// Attacks three times in four.
    #[default]
    Normal,
    /// Always attacks, which is strongest.
    Hard,
}

impl Rival {
    /// Every rival, the weakest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Normal, Self::Hard];

    /// How often it attacks.
    pub(crate) fn attack_chance(self) -> f64 {
        [0.5, 0.75, 1.0][self as usize]
    }

    /// Its name in JSON, such as `easy`.
    pub fn code(self) -> &'static str {
        ["easy", "normal", "hard"][self as usize]
    }

    /// The chance that it makes the choice that an act shows.
    pub(crate) fn chance_of(self, act: Act) -> f64 {
        chance_of(act, self.attack_chance())
    }
}

pub(crate) fn chance_of(act: Act, attack_chance: f64) -> f64 {
    if act.is_attack() { attack_chance } else { 1.0 - attack_chance }
}

impl Player for Rival {
    fn decide(&mut self, _: &View) -> Decision {
        Decision::AttackWithChance(self.attack_chance())
    }
}

/// The rules of a fight, and who plays for the computer.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mode {
    /// The usual rules.
    Rival(Rival),
    /// A block also costs the attacker 1, and nobody defends twice running. The computer knows both
    /// types, and plays the equilibrium of the game without the card.
    Riposte,
}

impl Mode {
    /// The rival's name in JSON, or `riposte`.
    pub fn code(self) -> &'static str {
        match self {
            Self::Rival(rival) => rival.code(),
            Self::Riposte => "riposte",
        }
    }
}
