//! Tells which format some files are in, and hands them to its reader.

use crate::{Files, ReadOptions, Reading, pbs, sheets};

/// Reads a pack's tables, as CSV files or the sheets of a workbook, or an Essentials `PBS` folder.
///
/// It goes on past every problem, unless nothing else can be understood: a missing chart, or a later format.
pub fn read(files: &Files, options: &ReadOptions) -> Reading {
    if pbs::is_pbs(files) { pbs::read(files, options) } else { sheets::read(files, options) }
}

/// Whether [`read`] takes these files for an Essentials `PBS` folder.
#[doc(hidden)]
pub fn is_essentials(files: &Files) -> bool {
    pbs::is_pbs(files)
}
