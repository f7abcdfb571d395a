use serde::{Deserialize, Serialize};

use crate::Immunity;

/// A lasting ailment. A creature has at most one, and keeps it when it switches out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// Loses 1/16 of its HP each turn, and deals half its physical damage.
    Burn,
    /// Cannot move until it thaws.
    Freeze,
    /// Has half its speed, and loses one move in four.
    Paralysis,
    /// Loses 1/8 of its HP each turn.
    Poison,
    /// Loses 1/16 more of its HP with each turn.
    Toxic,
    /// Loses one to three moves.
    Sleep,
}

impl Status {
    pub(crate) const ALL: [Self; 6] =
        [Self::Burn, Self::Freeze, Self::Paralysis, Self::Poison, Self::Toxic, Self::Sleep];

    #[inline(always)]
    pub(crate) fn prevented_by(self) -> Immunity {
        match self {
            Self::Burn => Immunity::Burn,
            Self::Freeze => Immunity::Freeze,
            Self::Paralysis => Immunity::Paralysis,
            Self::Poison | Self::Toxic => Immunity::Poison,
            Self::Sleep => Immunity::Sleep,
        }
    }
}
