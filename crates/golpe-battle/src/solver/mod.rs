//! The true odds of a battle.
//!
//! [`graph`] lays out the positions within reach, with the turn's number and ample PP left out so
//! that positions repeat. [`bounds`] then looks ahead on it one turn at a time, no further than the
//! *horizon*: the number of turns in which nothing left out can matter. Whatever lies past the horizon
//! or the graph's edge counts as anything from a loss to a win, so the bounds always hold.

mod bounds;
mod graph;

use bounds::{Bounds, Lookahead};
use graph::Graph;

use crate::action::Action;
use crate::bots::{Greedy, Search};
use crate::rulebook::Memory;
use crate::state::{ENDLESS_PP, State, Step, TURN_LIMIT};
use crate::{Choice, Effort, Side, View};

/// Bounds this close are called exact, and end the search.
const EXACT: f64 = 1e-6;
/// Bounds wider than this say too little about how to play, so a search's estimate is added.
const VAGUE: f64 = 0.02;
/// The bytes of graph laid out before the first look ahead, and their growth before each later one.
const FIRST_BUDGET: usize = 1 << 20;
const GROWTH: usize = 4;
/// The search between two looks at the stop condition, and how many of those make an estimate.
const SEARCH_SLICE: Effort = Effort::turns(5_000);
const SEARCH_SLICES: usize = 12;
/// The slices searched early, so that a proof cut short still leaves an estimate.
const EARLY_SLICES: usize = 2;

/// Bounds a battle's value, tightening them until they meet or it is stopped.
#[derive(Debug, Clone)]
pub struct Solver {
    memory: usize,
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
        Self { memory: 400 << 20 }
    }

    /// Sets roughly how many bytes it may use.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { memory: bytes.min(u32::MAX as usize) }
    }

    /// Solves the position in view. `stop` is asked every few milliseconds; once it says yes, the
    /// best bounds so far are returned.
    pub fn solve(&self, view: &View<'_>, mut stop: impl FnMut() -> bool) -> Solution {
        let (matchup, start) = (&view.matchup(), &view.state);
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
        let habits = Side::BOTH.map(|side| {
            let habit = Greedy::new().act(matchup, start, side);
            start.actions(side).position(|action| action == habit).unwrap_or(0)
        });
        let mut proof = Proof { bounds: Bounds::UNKNOWN, mixes: [Vec::new(), Vec::new()], habits };
        // With the other side's move chosen but unseen, the value depends on what it is.
        if start.chooses_blind().is_none() {
            self.prove(view, &mut proof, &mut stop, &mut estimate);
        }
        let is_vague = proof.bounds.gap() > VAGUE;
        if is_vague {
            estimate(SEARCH_SLICES, &mut stop);
        }
        let search = search.filter(|_| is_vague);
        let strategies = Side::BOTH.map(|side| {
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

    /// Tightens `proof` with ever larger graphs, and then with ever less PP left out.
    ///
    /// While the bounds are still vague, `meanwhile` is asked to search up to so many slices.
    fn prove(
        &self,
        view: &View<'_>,
        proof: &mut Proof,
        stop: &mut dyn FnMut() -> bool,
        meanwhile: &mut impl FnMut(usize, &mut dyn FnMut() -> bool),
    ) -> Option<()> {
        let turns_left = TURN_LIMIT - view.state.turn;
        // The horizon takes a turn to cost at most one PP, and to be all that PP bears on.
        let rules_touch_pp = view.matchup().memory.contains(Memory::PP);
        let mut counted_up_to = if rules_touch_pp { u16::MAX } else { 1 };
        loop {
            let (root, least_ample) = without_ample_pp(&view.state, counted_up_to);
            let horizon = least_ample.min(turns_left);
            let mut graph = Graph::new(view.matchup(), root);
            // Growing vectors and tables can hold twice what they use.
            let (mut budget, most) = (FIRST_BUDGET, self.memory / 2);
            loop {
                graph.grow(budget.min(most), stop)?;
                let ends_in_draw = graph.is_complete() && horizon == turns_left;
                // A root within a turn is worked out from the sweep before, so it takes one more.
                let sweeps = horizon + u16::from(view.state.step != Step::Choose);
                Lookahead::new(&graph).tighten(proof, sweeps, stop)?;
                if ends_in_draw && proof.bounds.gap() > EXACT {
                    return Lookahead::new(&graph).play_to_draw(proof, sweeps, stop);
                }
                if proof.bounds.gap() <= EXACT || (budget >= most && !graph.is_complete()) {
                    return Some(());
                }
                if proof.bounds.gap() > VAGUE && budget > FIRST_BUDGET * GROWTH {
                    let is_early = budget <= FIRST_BUDGET * GROWTH * GROWTH;
                    meanwhile(if is_early { EARLY_SLICES } else { SEARCH_SLICES }, stop);
                }
                if graph.is_complete() {
                    break;
                }
                budget *= GROWTH;
            }
            counted_up_to = horizon;
        }
    }
}

/// The tightest bounds so far, with the mix for A that earns the lower and that for B that holds the upper.
struct Proof {
    bounds: Bounds,
    mixes: [Vec<f64>; 2],
    /// Where each side's greedy action is among its actions. It is advised wherever it is as good as any mix.
    habits: [usize; 2],
}

/// The state with all PP above `counted_up_to` made endless, and the least of that PP.
fn without_ample_pp(state: &State, counted_up_to: u16) -> (State, u16) {
    let (mut state, mut least) = (state.clone(), u16::MAX);
    for side in &mut state.sides {
        let standing = side.members.iter_mut().filter(|member| member.hp > 0);
        for pp in standing.flat_map(|member| &mut member.pp).filter(|pp| **pp > counted_up_to) {
            least = least.min(std::mem::replace(pp, ENDLESS_PP));
        }
    }
    (state, least)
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
