//! Tells which format some files are in, and hands them to its reader.

use crate::files::{WORKBOOKS, split};
use crate::{Files, ReadOptions, Reading, pbs, settings, sheets};

/// Reads a pack's tables, as CSV files or the sheets of a workbook, or an Essentials `PBS` folder.
///
/// It goes on past every problem, unless nothing else can be understood: a missing chart, or a later format.
pub fn read(files: &Files, options: &ReadOptions) -> Reading {
    if pbs::is_pbs(files) { pbs::read(files, options) } else { sheets::read(files, options, None) }
}

impl Files {
    /// Whether a file of this name, in a pack's folder, may be part of the pack.
    pub fn is_wanted(name: &str) -> bool {
        let (stem, extension) = split(name);
        let is_table = ["csv", "tsv", "txt"].contains(&extension.as_str());
        let is_workbook = WORKBOOKS.contains(&extension.as_str());
        !name.starts_with(['.', '~'])
            && (name.eq_ignore_ascii_case(settings::FILE)
                || is_workbook
                || pbs::Part::of(name).is_some()
                || (is_table && sheets::Kind::named(&stem).is_some()))
    }
}
