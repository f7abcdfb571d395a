//! The luck that a stretch is played with.

use golpe_odds::{Branch, Chance};

use crate::state::Gauge;

/// One branch's rolls. Those after the result is decided all fall one way, and make no new branches.
pub(crate) struct Luck<'a> {
    pub branch: Branch,
    pub(super) gauge: &'a Gauge,
}

impl Chance for Luck<'_> {
    fn draw(&mut self, n: u32) -> u32 {
        if self.gauge.is_decided() { 0 } else { self.branch.draw(n) }
    }

    fn draw_odds(&mut self, wins: u32, out_of: u32) -> bool {
        !self.gauge.is_decided() && self.branch.draw_odds(wins, out_of)
    }
}
