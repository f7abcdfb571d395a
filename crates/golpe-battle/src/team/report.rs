//! What reading and checking a team has found so far.

use super::{TeamError, TeamFault, TeamWarning};
use crate::PackError;

/// Each fault may cost a search for the nearest name, so a text that is no team is given up on.
const MAX_FAULTS: usize = 100;

#[derive(Default)]
pub(super) struct Report {
    faults: Vec<(TeamFault, Option<usize>)>,
    pub warnings: Vec<TeamWarning>,
}

impl Report {
    pub(super) fn refuse(&mut self, fault: TeamFault, line: Option<usize>) {
        if !self.has_enough_faults() {
            self.faults.push((fault, line));
        }
    }

    /// The value of a look-up in the pack, or `None` once its failure is recorded.
    pub(super) fn accept<T>(
        &mut self,
        found: Result<T, PackError>,
        line: Option<usize>,
    ) -> Option<T> {
        found.map_err(|error| self.refuse(TeamFault::of_pack(error), line)).ok()
    }

    pub(super) fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    pub(super) fn has_enough_faults(&self) -> bool {
        self.faults.len() >= MAX_FAULTS
    }

    pub(super) fn warn(&mut self, warning: TeamWarning) {
        self.warnings.push(warning);
    }

    /// Warns, once for the team, that a field such as `Tera Type` plays no part.
    pub(super) fn leave_out(&mut self, what: &'static str) {
        let warning = TeamWarning::NotSimulated { what };
        if !self.warnings.contains(&warning) {
            self.warn(warning);
        }
    }

    /// The warnings or, if there is any fault, every fault in the order of its line.
    pub(super) fn finish(mut self) -> Result<Vec<TeamWarning>, TeamError> {
        self.faults.sort_by_key(|(_, line)| line.unwrap_or(usize::MAX));
        TeamError::of(self.faults).map_or(Ok(self.warnings), Err)
    }
}
