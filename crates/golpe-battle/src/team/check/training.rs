//! A set's level, IVs, EVs and nature.

use super::Checker;
use crate::PackError;
use crate::stats::Training;
use crate::team::{Set, TeamWarning, nature};

const MAX_LEVEL: u32 = 100;
const MAX_IV: u32 = 31;
const MAX_EV: u32 = 255;

impl Training {
    /// Refuses a value that is out of range.
    pub(crate) fn check(&self) -> Result<(), PackError> {
        PackError::check_range("Level", self.level, 1..=MAX_LEVEL.into())?;
        for (iv, ev) in self.ivs.into_iter().zip(self.evs) {
            PackError::check_range("IVs", iv, 0..=MAX_IV.into())?;
            PackError::check_range("EVs", ev, 0..=MAX_EV.into())?;
        }
        Ok(())
    }
}

impl Checker<'_> {
    /// The training and the nature, brought within range even where that is a fault.
    pub(super) fn training(&mut self, set: &Set) -> (Training, usize) {
        let Training { level, ivs, evs } = set.training;
        let lines = set.training_lines;
        self.report
            .accept(PackError::check_range("Level", level, 1..=MAX_LEVEL.into()), lines.level);
        let training = Training {
            level: level.clamp(1, MAX_LEVEL),
            ivs: self.capped(set, "IVs", ivs, MAX_IV, lines.ivs),
            evs: self.capped(set, "EVs", evs, MAX_EV, lines.evs),
        };
        let nature = set.nature.as_ref().and_then(|written| {
            nature::find(&written.text)
                .map_err(|fault| self.report.refuse(fault, written.line))
                .ok()
        });
        (training, nature.unwrap_or(0))
    }

    /// The full rules cap a value that is too high, as Showdown's simulator does. Others refuse it.
    fn capped(
        &mut self,
        set: &Set,
        what: &'static str,
        values: [u32; 6],
        most: u32,
        line: Option<usize>,
    ) -> [u32; 6] {
        match values.into_iter().find(|&value| value > most) {
            Some(_) if self.pack.is_full() => {
                let creature = set.species.text.clone();
                self.report.warn(TeamWarning::Capped { creature, what, most });
            }
            Some(value) => {
                self.report.accept(PackError::check_range(what, value, 0..=most.into()), line);
            }
            None => {}
        }
        values.map(|value| value.min(most))
    }
}
