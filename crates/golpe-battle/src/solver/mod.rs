//! The true odds of a battle.
//!
//! The [`prover`] narrows the bounds of one position after another, over the engine's own
//! [transitions](crate::transitions). Whatever it has not reached counts as anything from a loss to
//! a win, so the bounds always hold.

mod bounds;
mod game;
mod matrix;
mod mean;
mod proof;
mod prover;
mod ranking;
mod recent;
mod request;
mod stride;
mod table;
#[cfg(test)]
mod tests;

use bounds::Bounds;
use proof::Proof;
use prover::Prover;

use crate::action::Action;
use crate::bots::Search;
use crate::matchup::Matchup;
use crate::{Choice, Effort, Side, View};

/// Bounds this close are called exact, and end the search.
const EXACT: f64 = 1e-6;
/// Bounds wider than this say too little about how to play, so a search's estimate is added.
const VAGUE: f64 = 0.02;
/// Rounding keeps bounds from coming closer than this.
const FINEST: f64 = 1e-9;
/// Each pass makes the bounds this many times as narrow, so that a proof cut short still leaves some.
const PASS: f64 = 3.0;
/// A pass aims a little below its goal, so that rounding cannot leave it just short.
const MARGIN: f64 = 0.99;
/// The search between two looks at the stop condition, and how many of those make an estimate.
const SEARCH_SLICE: Effort = Effort::turns(5_000);
const SEARCH_SLICES: usize = 12;
/// The slices searched early, so that a proof cut short still leaves an estimate.
const EARLY_SLICES: usize = 2;
/// The prover's work after which those slices are searched, and after which the others are.
const EARLY_WORK: u64 = 300_000;
const LATE_WORK: u64 = 5_000_000;

/// Bounds a battle's value, tightening them until they meet or it is stopped.
#[derive(Debug, Clone)]
pub struct Solver {
    memory: usize,
    tolerance: f64,
}

/// What is known of a position under best play by both sides.
///
/// A *value* is side A's chance to win plus half its chance to draw.
#[derive(Debug, Clone, PartialEq)]
pub struct Solution {
    bounds: Bounds,
    estimate: Option<f64>,
    strategies: [Vec<(Choice, f64)>; 2],
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver that keeps to about 400 MB.
    pub fn new() -> Self {
        Self { memory: 400 << 20, tolerance: EXACT }
    }

    /// Sets roughly how many bytes it may use.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes.min(u32::MAX as usize), ..self }
    }

    /// Has it stop once the bounds are this close. By default, it stops once they are [exact](Solution::is_exact).
    ///
    /// Anything below 1e-9, and NaN, counts as 1e-9.
    #[must_use]
    pub fn with_tolerance(self, tolerance: f64) -> Self {
        Self { tolerance: tolerance.max(FINEST), ..self }
    }

    /// Solves the position in view. `stop` is asked every few milliseconds; once it says yes, the
    /// best bounds so far are returned.
    ///
    /// If the view [has secrets](View::has_secrets), nothing can be proven. The solution is then an
    /// estimate for [a guess](View::sample) at them, with a strategy for the viewer alone.
    pub fn solve(&self, view: &View<'_>, mut stop: impl FnMut() -> bool) -> Solution {
        let (teams, start) = view.playable();
        let matchup = &Matchup::of(teams);
        if let Some(outcome) = start.outcome() {
            let bounds = Bounds::exactly(outcome.value(Side::A));
            return Solution { bounds, estimate: None, strategies: [Vec::new(), Vec::new()] };
        }
        let (mut search, mut searched) = (None, 0);
        let mut estimate = |slices: usize, stop: &mut dyn FnMut() -> bool| {
            let search = search.get_or_insert_with(|| Search::new(*matchup, start.clone(), 0));
            while searched == 0 || (searched < slices && !stop()) {
                search.run(SEARCH_SLICE);
                searched += 1;
            }
        };
        let mut proof = Proof::new(matchup, start);
        // With the other side's move chosen but unseen, the value depends on what it is.
        if start.chooses_blind().is_none() && !view.has_secrets() {
            self.prove(view, &mut proof, &mut stop, &mut estimate);
        }
        let is_vague = proof.bounds.gap() > VAGUE;
        if is_vague {
            estimate(SEARCH_SLICES, &mut stop);
        }
        let search = search.filter(|_| is_vague);
        let strategies = Side::BOTH.map(|side| {
            if view.has_secrets() && side != view.side() {
                return Vec::new();
            }
            let proven = || start.actions(side).zip(proof.mixes[side as usize].clone());
            let mix = search.as_ref().map_or_else(|| proven().collect(), |search| search.mix(side));
            let played =
                mix.into_iter().filter(|&(action, chance)| action != Action::NONE && chance > 0.0);
            played.map(|(action, chance)| (action.choice(), chance)).collect()
        });
        let Bounds { low, high } = proof.bounds;
        let estimate = search.map(|search| search.value().max(low).min(high));
        Solution { bounds: proof.bounds, estimate, strategies }
    }

    /// Tightens `proof`, a pass at a time.
    ///
    /// While the bounds are still vague, `meanwhile` is asked to search up to so many slices.
    fn prove(
        &self,
        view: &View<'_>,
        proof: &mut Proof,
        stop: &mut dyn FnMut() -> bool,
        meanwhile: &mut impl FnMut(usize, &mut dyn FnMut() -> bool),
    ) {
        let matchup = view.matchup();
        let mut provers =
            Side::BOTH.map(|guarded| Prover::new(matchup, &view.state, guarded, self.memory));
        let mut goal = 1.0;
        while proof.bounds.gap() > self.tolerance && goal > self.tolerance {
            goal = self.goal_below(goal.min(proof.bounds.gap()));
            for guarded in Side::BOTH {
                let room =
                    self.memory.saturating_sub(provers[guarded.foe() as usize].progress().bytes);
                let prover = &mut provers[guarded as usize];
                let is_vague = proof.bounds.gap() > VAGUE;
                let matrix = prover.narrow_root(MARGIN * goal, &mut |progress| {
                    if is_vague && progress.work > EARLY_WORK {
                        let is_early = progress.work < LATE_WORK;
                        meanwhile(if is_early { EARLY_SLICES } else { SEARCH_SLICES }, stop);
                    }
                    progress.bytes > room || stop()
                });
                proof.improve(&matrix, guarded);
                if !prover.rankings.has_met_blind_choice {
                    proof.improve(&matrix, guarded.foe());
                }
                if prover.is_halted {
                    return;
                }
                if !prover.rankings.has_met_blind_choice {
                    break;
                }
            }
        }
    }

    /// The widest goal that is well below a gap, and a whole number of passes above the tolerance.
    fn goal_below(&self, gap: f64) -> f64 {
        let mut goal = self.tolerance;
        while goal * PASS < gap / 2.0 {
            goal *= PASS;
        }
        goal
    }
}

impl Solution {
    /// The value is at least this.
    pub fn low(&self) -> f64 {
        self.bounds.low
    }

    /// The value is at most this.
    pub fn high(&self) -> f64 {
        self.bounds.high
    }

    /// Whether the bounds are within a millionth of each other.
    pub fn is_exact(&self) -> bool {
        self.bounds.gap() <= EXACT
    }

    /// The best single figure: the middle of narrow bounds, or a search's estimate within wide ones.
    pub fn value(&self) -> f64 {
        self.estimate.unwrap_or(self.bounds.low.midpoint(self.bounds.high))
    }

    /// Whether the bounds are so wide that [`value`](Self::value) and
    /// [`strategy`](Self::strategy) come from a search, and are not proven.
    pub fn is_estimated(&self) -> bool {
        self.estimate.is_some()
    }

    /// How often a side should make each choice now; empty if it is not asked.
    pub fn strategy(&self, side: Side) -> &[(Choice, f64)] {
        &self.strategies[side as usize]
    }
}
