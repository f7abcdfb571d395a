mod fault;
mod list;

use std::fmt;

pub(crate) use fault::Fault;
use golpe_battle::PackError;
use golpe_text::Remark;
use golpe_text::table::TableError;
pub(crate) use list::{
    ABILITIES, CONDITIONS, CREATURES, ENCOUNTERS, ITEMS, Limit, MOVES, Place, Problems,
    TRAINER_ROWS, TRAINERS, TYPES,
};

/// How much a [`Problem`] matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Something could not be read, and was left out.
    Error,
    /// Something was read, and may not be what was meant.
    Warning,
    /// How the files were understood, or what is not simulated.
    Note,
}

/// Something to tell a pack's author, with its place. It displays as its message alone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Problem {
    pub(crate) level: Level,
    pub(crate) file: String,
    pub(crate) line: Option<usize>,
    pub(crate) cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Cause {
    Files(Fault),
    Table(TableError),
    Pack(PackError),
    Remark(Remark),
}

impl Problem {
    /// How much it matters.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The file, followed by the sheet in brackets for a workbook.
    pub fn file(&self) -> &str {
        &self.file
    }

    /// The line or row, from 1, unless it is about the whole file.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Every code, for a program that words them in its own language.
    pub fn codes() -> impl Iterator<Item = &'static str> {
        [Fault::CODES, TableError::CODES, PackError::CODES, Remark::CODES]
            .into_iter()
            .flatten()
            .copied()
    }

    /// A name for the kind of problem that never changes.
    pub fn code(&self) -> &'static str {
        match &self.cause {
            Cause::Files(fault) => fault.code(),
            Cause::Table(error) => error.code(),
            Cause::Pack(error) => error.code(),
            Cause::Remark(remark) => remark.code(),
        }
    }

    /// The values that the message mentions, by name.
    pub fn details(&self) -> Vec<(&'static str, String)> {
        match &self.cause {
            Cause::Files(fault) => fault.details(),
            Cause::Table(error) => error.details(),
            Cause::Pack(error) => error.details(),
            Cause::Remark(remark) => remark.details(),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cause {
            Cause::Files(fault) => fault.fmt(f),
            Cause::Table(error) => error.fmt(f),
            Cause::Pack(error) => error.fmt(f),
            Cause::Remark(remark) => remark.fmt(f),
        }
    }
}

impl From<Fault> for Cause {
    fn from(fault: Fault) -> Self {
        Self::Files(fault)
    }
}

impl From<TableError> for Cause {
    fn from(error: TableError) -> Self {
        Self::Table(error)
    }
}

impl From<PackError> for Cause {
    fn from(error: PackError) -> Self {
        Self::Pack(error)
    }
}

impl From<Remark> for Cause {
    fn from(remark: Remark) -> Self {
        Self::Remark(remark)
    }
}
