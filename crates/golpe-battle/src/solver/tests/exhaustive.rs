//! A solver with nothing clever in it: every pair of actions in every whole state, down to the end.

use golpe_odds::MatrixSolver;
use rustc_hash::FxHashMap;

use crate::Side;
use crate::event::Quiet;
use crate::matchup::Matchup;
use crate::state::State;
use crate::turn::{self, MAX_OUTCOMES, spread};

/// It gives up on a duel with more positions than this.
const MOST_POSITIONS: usize = 150;

pub(super) struct Exhaustive<'a> {
    matchup: Matchup<'a>,
    values: FxHashMap<State, f64>,
    positions: usize,
}

impl<'a> Exhaustive<'a> {
    pub(super) fn new(matchup: Matchup<'a>) -> Self {
        Self { matchup, values: FxHashMap::default(), positions: 0 }
    }

    pub(super) fn value(&mut self, state: &State) -> Option<f64> {
        let ended = state.outcome().map(|outcome| outcome.value(Side::A));
        if let Some(value) = ended.or_else(|| self.values.get(state).copied()) {
            return Some(value);
        }
        self.positions += 1;
        if self.positions > MOST_POSITIONS {
            return None;
        }
        let mut payoffs = Vec::new();
        for a in state.actions(Side::A) {
            for b in state.actions(Side::B) {
                let mut begun = vec![(state.clone(), 1.0)];
                turn::submit(&mut begun[0].0, &mut Quiet, [a, b]);
                let outcomes = spread(&self.matchup, begun, MAX_OUTCOMES, |_| false, |_| true)?;
                let shares = outcomes.iter().map(|(next, chance)| Some(chance * self.value(next)?));
                payoffs.push(shares.sum::<Option<f64>>()?);
            }
        }
        let value = MatrixSolver::default().solve(&payoffs, state.actions(Side::B).count()).low;
        self.values.insert(state.clone(), value);
        Some(value)
    }
}
