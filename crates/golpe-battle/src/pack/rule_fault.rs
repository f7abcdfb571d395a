use serde::{Deserialize, Serialize};

use super::PackError;

/// Which of a pack's tables a row belongs to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RowKind {
    /// A [`Type`](crate::Type).
    Type,
    /// A [`Move`](crate::Move).
    Move,
    /// A [`Species`](crate::Species).
    Species,
    /// An [`Ability`](crate::Ability).
    Ability,
    /// An [`Item`](crate::Item).
    Item,
    /// A [`Condition`](crate::Condition).
    Condition,
}

/// A mistake in a row's effect that shows only once every row is in, such as a name that no row has.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RuleFault {
    pub(crate) row_kind: RowKind,
    pub(crate) name: String,
    pub(crate) error: PackError,
}

impl RuleFault {
    /// The table that holds the row.
    pub fn row_kind(&self) -> RowKind {
        self.row_kind
    }

    /// The name of the row.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What is wrong with it.
    pub fn error(&self) -> &PackError {
        &self.error
    }
}
