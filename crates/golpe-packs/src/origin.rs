//! The figures that can be edited, and where a reader found each.

use golpe_battle::Stat;
use golpe_text::table::Dialect;

pub(crate) type Origins = Vec<(Traced, Spot)>;

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) enum Subject {
    Multiplier { attacking: String, defending: String },
    Stat { species: String, stat: Stat },
    Power { name: String },
    Accuracy { name: String },
    Lesson { species: String, name: String },
}

/// What a reader notes the place of.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Traced {
    Figure(Subject),
    /// Each list of the moves that a species learns.
    Learnset(String),
    /// Each list of the species that learn a move.
    Learners(String),
    /// What a list calls a move, if that is not its name.
    MoveId(String),
}

impl From<Subject> for Traced {
    fn from(subject: Subject) -> Self {
        Self::Figure(subject)
    }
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
    /// Among the moves in the cell of this index.
    MovesInCell(usize, Style, MoveList),
    /// Among the names of an Essentials line, after any `=`.
    NamesInLine(MoveList),
    /// As this id.
    Id(String),
}

/// What a list of moves holds. A new move goes into the first kind that a species has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum MoveList {
    /// Moves, each after its level.
    ByLevel,
    /// Moves from any source.
    Any,
    /// One move, or none.
    Slot,
    /// Moves from one source, such as a tutor. It takes no new ones.
    Closed,
}
