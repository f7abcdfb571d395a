//! The figures that can be edited, and where a reader found each.

use golpe_battle::Stat;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Multiplier { attacking: String, defending: String },
    Stat { species: String, stat: Stat },
    Power { name: String },
}

impl Subject {
    pub(crate) fn multiplier(attacking: &str, defending: &str) -> Self {
        Self::Multiplier { attacking: attacking.to_owned(), defending: defending.to_owned() }
    }

    pub(crate) fn stat(species: &str, stat: Stat) -> Self {
        Self::Stat { species: species.to_owned(), stat }
    }

    pub(crate) fn power(name: &str) -> Self {
        Self::Power { name: name.to_owned() }
    }
}

/// Where in its line a figure is written.
#[derive(Debug, Clone)]
pub(crate) enum Origin {
    /// In the cell of this index.
    Cell(usize),
    /// In the item of this index after an `=`.
    Value(usize),
    /// By which of some lists holds `id`: each list's key, multiplier and line, if it has one.
    Lists { id: String, lines: [(&'static str, f64, Option<usize>); 3] },
}
