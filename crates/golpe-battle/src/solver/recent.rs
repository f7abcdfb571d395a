//! Findings that also hold for other positions.
//!
//! A creature that is far ahead wins alike with 200 HP and with 201. So a finding is offered to each
//! later position in the same line of the grid, and one that takes it needs no search at all.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::bounds::Finding;
use crate::state::Slot;
use crate::transitions::Position;

const MOST_LINES: usize = 1 << 16;
/// The cache takes at most one part in so many of the solver's memory.
const PARTS_OF_MEMORY: usize = 16;

type Line = Option<(Position, Finding)>;

/// The last finding with leeway along each line, in a cache where one line may push out another.
pub(super) struct Recent {
    /// Empty until a finding is kept, and then a power of two.
    lines: Vec<Line>,
    length: usize,
}

impl Recent {
    pub(super) fn new(memory: usize) -> Self {
        let fitting = memory / PARTS_OF_MEMORY / size_of::<Line>();
        Self { lines: Vec::new(), length: 1 << fitting.clamp(1, MOST_LINES).ilog2() }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.lines.as_slice())
    }

    pub(super) fn keep(&mut self, position: Position, finding: Finding) {
        self.lines.resize(self.length, None);
        for along in Slot::ALL.into_iter().filter(|&slot| finding.leeway.width(slot) > 1) {
            let place = self.place(position, along);
            self.lines[place] = Some((position, finding));
        }
    }

    /// The findings that hold for a position's HP. They may not hold for its supply.
    pub(super) fn near(&self, position: Position) -> impl Iterator<Item = Finding> + use<> {
        let findings = Slot::ALL.map(|along| {
            let (origin, finding) = (*self.lines.get(self.place(position, along))?)?;
            finding.moved(origin, position)
        });
        findings.into_iter().flatten()
    }

    /// The place of the line through a position, along which one creature's HP varies.
    fn place(&self, position: Position, along: Slot) -> usize {
        let line = (position.rest, along, position.hp[along.opposite().index()]);
        FxBuildHasher.hash_one(line) as usize & (self.length - 1)
    }
}
