//! The moves that do more than damage, shortlisted by how often the tactician would prefer them.

use golpe_battle::{Category, Move, appraisal};
use golpe_text::highest_first;

use super::{Build, Chooser};
use crate::RosterError;

/// How many are kept of the status moves for their user, of the other status moves, and of the attacks.
const KEPT: usize = 4;
/// The positions in which the tactician is asked about each.
const POSITIONS: usize = 12;
/// The attacks that an extra is compared with. They leave two slots for extras to be tried in.
const STANDARDS: usize = 2;

impl<'p> Chooser<'p> {
    pub(super) fn extras(&self, build: &Build<'p>) -> Result<Vec<&'p Move>, RosterError> {
        let mut offered: Vec<&Move> = Vec::new();
        for known in self.pool(build.species) {
            let is_plain =
                appraisal::is_staple(self.pack, known) && !appraisal::has_extras(self.pack, known);
            let is_twin = |other: &&Move| {
                known.category() == Category::Status
                    && other.effect() == known.effect()
                    && other.accuracy() == known.accuracy()
            };
            if !is_plain && !build.knows(known) && !offered.iter().any(is_twin) {
                offered.push(known);
            }
        }
        let mut rated = Vec::new();
        for pair in offered.chunks(2) {
            rated.extend(pair.iter().copied().zip(self.gains(build, pair)?));
        }
        highest_first(&mut rated, |(_, gain)| f64::from(*gain));
        let mut counts = [0; 3];
        let has_room = |extra: &&Move| {
            let kind = if extra.category() == Category::Status {
                usize::from(appraisal::aims_away(self.pack, extra))
            } else {
                2
            };
            counts[kind] += 1;
            counts[kind] <= KEPT
        };
        Ok(rated.into_iter().map(|(extra, _)| extra).filter(has_room).collect())
    }

    /// What each of two extras gains over a build's best attacks, in the positions where it is better.
    fn gains(&self, build: &Build<'p>, pair: &[&'p Move]) -> Result<[f32; 2], RosterError> {
        let standards = &build.moves[..build.moves.len().min(STANDARDS)];
        let team = self.team(&Build { moves: [standards, pair].concat(), ..build.clone() })?;
        let mut gains = [0.0; 2];
        for battle in self.panel.positions(&team, POSITIONS) {
            let worths = appraisal::worths(&battle);
            let (usual, extras) = worths.split_at(standards.len());
            let usual = usual.iter().flatten().copied().reduce(f32::max).unwrap_or(-1.0);
            for (gain, worth) in gains.iter_mut().zip(extras) {
                // A little of a loss counts too, to rank those that are never better.
                *gain += worth.map_or(0.0, |worth| (worth - usual).max(0.05 * (worth - usual)));
            }
        }
        Ok(gains)
    }
}
