//! What is proven of a value.

use crate::transitions::{Leeway, Position};

/// Bounds this close are not narrowed further.
pub(super) const SETTLED: f64 = 1e-12;

/// The value is at least `low` and at most `high`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Bounds {
    pub low: f64,
    pub high: f64,
}

/// Bounds on a position, and the HP and the supplies for which they hold.
#[derive(Debug, Clone, Copy)]
pub(super) struct Finding {
    pub bounds: Bounds,
    pub leeway: Leeway,
    /// The number of a band of supply in the [table](super::table::Table::bands).
    pub band: u32,
}

impl Bounds {
    pub(super) const UNKNOWN: Self = Self { low: 0.0, high: 1.0 };

    pub(super) fn exactly(value: f64) -> Self {
        Self { low: value, high: value }
    }

    #[inline]
    pub(super) fn gap(self) -> f64 {
        self.high - self.low
    }
}

impl Finding {
    /// It holds everywhere, since every table numbers the widest band first.
    pub(super) const NOTHING: Self = Self { bounds: Bounds::UNKNOWN, leeway: Leeway::ANY, band: 0 };

    /// A finding about one position, as one about another, if that is within its leeway.
    #[inline]
    pub(super) fn moved(self, from: Position, to: Position) -> Option<Self> {
        let leeway = self.leeway.moved(from.hp, to.hp).filter(|_| from.rest == to.rest)?;
        Some(Self { leeway, ..self })
    }

    /// The one with the narrower gap, or this one if they are equal.
    #[inline]
    pub(super) fn or_better(self, other: Self) -> Self {
        if other.gap() < self.gap() { other } else { self }
    }

    #[inline]
    pub(super) fn gap(self) -> f64 {
        self.bounds.gap()
    }
}
