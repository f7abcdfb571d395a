//! An edit to one figure, as data.

use golpe_battle::{Pack, PackError, Stat};
use golpe_packs::Edit;
use serde::{Deserialize, Serialize};

/// A new value for one figure of a pack, or for the level of a species' sets.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are those of the `Edit` of the same name")]
pub enum Figure {
    /// A cell of the chart.
    Multiplier { attacking: String, defending: String, value: f64 },
    /// A base stat.
    Stat { species: String, stat: Stat, value: u32 },
    /// A move's power.
    Power { name: String, value: u32 },
    /// A move's accuracy, in percent.
    Accuracy { name: String, value: u32 },
    /// The level at which a species learns a move, or `None` if it no longer does.
    Lesson { species: String, name: String, level: Option<u32> },
    /// The level of all of a species' sets.
    Level { species: String, value: u32 },
}

impl Figure {
    /// The edit that it makes to a pack. A level makes none.
    pub fn edit_of(&self, pack: &Pack) -> Result<Option<Edit>, PackError> {
        Ok(Some(match self {
            Self::Multiplier { attacking, defending, value } => {
                Edit::multiplier(pack, attacking, defending, *value)?
            }
            Self::Stat { species, stat, value } => Edit::stat(pack, species, *stat, *value)?,
            Self::Power { name, value } => Edit::power(pack, name, *value)?,
            Self::Accuracy { name, value } => Edit::accuracy(pack, name, *value)?,
            Self::Lesson { species, name, level } => Edit::lesson(pack, species, name, *level)?,
            Self::Level { .. } => return Ok(None),
        }))
    }

    /// The edits that some figures make to a pack, in order, for [`golpe_packs::Rewrite`] to write.
    pub fn edits(figures: &[Self], pack: &Pack) -> Result<Vec<Edit>, PackError> {
        figures.iter().filter_map(|figure| figure.edit_of(pack).transpose()).collect()
    }

    /// A pack with some figures changed.
    pub fn apply_all(figures: &[Self], pack: &Pack) -> Result<Pack, PackError> {
        Edit::apply_all(&Self::edits(figures, pack)?, pack)
    }

    /// The name of the species, the move or the attacking type that it is of.
    #[doc(hidden)]
    pub fn subject(&self) -> &str {
        match self {
            Self::Multiplier { attacking: name, .. }
            | Self::Power { name, .. }
            | Self::Accuracy { name, .. }
            | Self::Stat { species: name, .. }
            | Self::Lesson { species: name, .. }
            | Self::Level { species: name, .. } => name,
        }
    }

    /// Which of its subject's figures it is: a stat's code, `power`, `accuracy`, `learnset`, `level`,
    /// or the defending type.
    #[doc(hidden)]
    pub fn field(&self) -> &str {
        match self {
            Self::Multiplier { defending, .. } => defending,
            Self::Stat { stat, .. } => stat.code(),
            Self::Power { .. } => "power",
            Self::Accuracy { .. } => "accuracy",
            Self::Lesson { .. } => "learnset",
            Self::Level { .. } => "level",
        }
    }

    /// Its new value. That of a lesson is its level, or 0.
    pub fn value(&self) -> f64 {
        match *self {
            Self::Multiplier { value, .. } => value,
            Self::Lesson { level, .. } => level.unwrap_or(0).into(),
            Self::Stat { value, .. }
            | Self::Power { value, .. }
            | Self::Accuracy { value, .. }
            | Self::Level { value, .. } => value.into(),
        }
    }

    /// The species that it is of, if it is of one.
    pub(crate) fn species(&self) -> Option<&str> {
        matches!(self, Self::Stat { .. } | Self::Lesson { .. } | Self::Level { .. })
            .then(|| self.subject())
    }

    /// Whether another is a value of the same figure.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Lesson { name, .. }, Self::Lesson { name: other, .. }) if name != other => false,
            _ => (self.subject(), self.field()) == (other.subject(), other.field()),
        }
    }
}
