use serde::{Deserialize, Serialize};

use crate::Creature;

/// What one side did in a round: defend, or attack with this outcome.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Act {
    /// It defended.
    Defend,
    /// Its attack hit.
    Hit,
    /// Its attack missed.
    Miss,
    /// Its attack was blocked.
    Blocked,
}

impl Act {
    pub(crate) const ALL: [Self; 4] = [Self::Defend, Self::Hit, Self::Miss, Self::Blocked];

    /// Its name in JSON and in a history, such as `blocked`.
    pub fn code(self) -> &'static str {
        ["defend", "hit", "miss", "blocked"][self as usize]
    }

    pub(crate) fn is_attack(self) -> bool {
        self != Self::Defend
    }
}

/// How a fight ended for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// Only the opponent fell.
    Win,
    /// Both fell in one round.
    Draw,
    /// Only the player fell.
    Loss,
}

impl Outcome {
    /// 1, a half or 0. The mean of these is a position's *value*.
    pub fn value(self) -> f64 {
        [1.0, 0.5, 0.0][self as usize]
    }

    /// Its name in JSON, such as `win`.
    pub fn code(self) -> &'static str {
        ["win", "draw", "loss"][self as usize]
    }

    /// How a fight with these resistances has ended, if it has.
    pub(crate) fn at(resistances: [u8; 2]) -> Option<Self> {
        match resistances {
            [0, 0] => Some(Self::Draw),
            [_, 0] => Some(Self::Win),
            [0, _] => Some(Self::Loss),
            _ => None,
        }
    }
}

/// Something that happened in plain sight. In JSON it is an object with a `kind`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// Both sides chose, and both choices took effect.
    #[non_exhaustive]
    Round {
        /// What the player did.
        you: Act,
        /// What the computer did.
        opponent: Act,
        /// The player's and the computer's, afterwards.
        resistances: [u8; 2],
    },
    /// The player played the card.
    #[non_exhaustive]
    Card {
        /// The creature named.
        guess: Creature,
        /// Whether that is the opponent.
        right: bool,
        /// The player's and the computer's, afterwards.
        resistances: [u8; 2],
    },
    /// The opponent stepped out of the shadow.
    #[non_exhaustive]
    Revealed {
        /// Who it is.
        creature: Creature,
    },
    /// The fight ended.
    #[non_exhaustive]
    Ended {
        /// How, for the player.
        result: Outcome,
    },
}
