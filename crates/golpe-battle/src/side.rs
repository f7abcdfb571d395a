use serde::{Deserialize, Serialize};

/// One of the two sides of a battle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// The first team.
    A,
    /// The second team.
    B,
}

impl Side {
    /// A, then B.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];

    /// The other side.
    #[inline]
    #[must_use]
    pub fn foe(self) -> Self {
        match self {
            Self::A => Self::B,
            Self::B => Self::A,
        }
    }
}

/// A creature in a battle: its side, and its place in that side's team.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Who {
    /// Its side.
    pub side: Side,
    /// Its index in the team, which switching never changes.
    pub member: usize,
}

impl Who {
    /// The creature at index `member` of a side's team.
    pub fn new(side: Side, member: usize) -> Self {
        Self { side, member }
    }
}

/// How a battle ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// Neither side won.
    Draw,
}

impl Outcome {
    /// 1 for a win by `side`, 0.5 for a draw and 0 for a loss.
    pub fn value(self, side: Side) -> f64 {
        match self {
            Self::Win(winner) => f64::from(winner == side),
            Self::Draw => 0.5,
        }
    }
}
