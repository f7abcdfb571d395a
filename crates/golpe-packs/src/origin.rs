//! The figures that can be edited, and where a reader found each.

use golpe_battle::Stat;
use golpe_text::table::Dialect;

pub(crate) type Origins = Vec<(Subject, Spot)>;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Multiplier { attacking: String, defending: String },
    Stat { species: String, stat: Stat },
    Power { name: String },
    Accuracy { name: String },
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

    pub(crate) fn accuracy(name: &str) -> Self {
        Self::Accuracy { name: name.to_owned() }
    }
}

/// Where a figure is written.
#[derive(Debug, Clone)]
pub(crate) struct Spot {
    /// As in a [`Problem`](crate::Problem).
    pub file: String,
    pub line: usize,
    pub origin: Origin,
}

/// How the cells of a table are written.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Style {
    /// A workbook has none.
    pub dialect: Option<Dialect>,
    pub has_decimal_comma: bool,
    /// Whether a percentage is written as a part of 1.
    pub has_fractions: bool,
}

impl Style {
    pub(crate) fn of(dialect: Option<Dialect>) -> Self {
        Self {
            dialect,
            has_decimal_comma: dialect.is_some_and(Dialect::has_semicolons),
            has_fractions: false,
        }
    }
}

/// Where in its line a figure is written.
#[derive(Debug, Clone)]
pub(crate) enum Origin {
    /// In the cell of this index.
    Cell(usize, Style),
    /// In the item of this index after an `=`.
    Value(usize),
    /// By which of some lists holds `id`: each list's key, multiplier and line, if it has one.
    Lists { id: String, lines: [(&'static str, f64, Option<usize>); 3] },
}
