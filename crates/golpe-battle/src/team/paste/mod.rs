//! Teams as text: Showdown's export formats, old and new, its packed format, or a list of names.
//!
//! Reading takes four steps, and leaves it to the checker to refuse a name that the pack lacks:
//! 1. [`backup`] finds the lines of the team that is wanted.
//! 2. [`line`](mod@line) says what each looks like on its own.
//! 3. [`layout`] says which begin a set, since a nickname can look like anything.
//! 4. [`reader`] makes sets of them.

mod backup;
mod field;
mod heading;
mod layout;
mod line;
mod packed;
mod reader;
mod spread;

use super::{Report, Set, TeamError};
use crate::Pack;

/// The sets of the only team in `text`, or of the one with this `number`, from 1.
///
/// A fault in a line goes to `report`. The error is for a text from which no team can be picked.
pub(super) fn read(
    pack: &Pack,
    text: &str,
    number: Option<usize>,
    report: &mut Report,
) -> Result<Vec<Set>, TeamError> {
    let lines = line::classify(pack, backup::lines_of_team(pack, text, number)?);
    Ok(reader::read(pack, &lines, report))
}

/// The sets of a text of any length, whatever teams they are in.
pub(super) fn read_all(pack: &Pack, text: &str, report: &mut Report) -> Vec<Set> {
    let mut sets = Vec::new();
    for lines in backup::stretches(text) {
        if !report.has_enough_faults() {
            sets.extend(reader::read(pack, &line::classify(pack, lines), report));
        }
    }
    sets
}
