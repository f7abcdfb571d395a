//! The tightest bounds on the root so far, and the play that secures them.

use golpe_odds::MatrixSolver;

use super::bounds::{Bounds, SETTLED};
use super::matrix::{Matrix, column_of, make_pure};
use crate::Side;
use crate::bots::Greedy;
use crate::matchup::Matchup;
use crate::state::State;

pub(super) struct Proof {
    pub bounds: Bounds,
    /// The mix for A that earns the lower bound, and that for B that holds the upper.
    pub mixes: [Vec<f64>; 2],
    /// Where each side's greedy action is among its actions. It is advised wherever it is as good as any mix.
    habits: [usize; 2],
}

impl Proof {
    pub(super) fn new(matchup: &Matchup, root: &State) -> Self {
        let mut proof = Self { bounds: Bounds::UNKNOWN, mixes: Default::default(), habits: [0; 2] };
        for side in Side::BOTH {
            let (actions, habit) = (root.actions(side), Greedy::new().act(matchup, root, side));
            let place = actions.clone().position(|action| action == habit).unwrap_or(0);
            proof.habits[side as usize] = place;
            make_pure(&mut proof.mixes[side as usize], actions.count(), place);
        }
        proof
    }

    /// Takes the bound that a side can secure in the root's matrix, if it is tighter.
    pub(super) fn improve(&mut self, matrix: &Matrix, side: Side) {
        let mut mixes = Default::default();
        let found = matrix.conclude(0.0, &mut MatrixSolver::default(), &mut mixes);
        let habit = self.habits[side as usize];
        let habit_will_do = match side {
            Side::A if found.low > self.bounds.low => {
                self.bounds.low = found.low;
                let cells = &matrix.lows[matrix.cells_of(habit)];
                cells.iter().all(|&cell| cell >= found.low - SETTLED)
            }
            Side::B if found.high < self.bounds.high => {
                self.bounds.high = found.high;
                column_of(&matrix.highs, habit, matrix.columns)
                    .all(|cell| cell <= found.high + SETTLED)
            }
            _ => return,
        };
        let mix = &mut self.mixes[side as usize];
        *mix = std::mem::take(&mut mixes[side as usize]);
        if habit_will_do {
            make_pure(mix, mix.len(), habit);
        }
        // Sums of chances can cross by a rounding error.
        self.bounds.low = self.bounds.low.min(self.bounds.high);
    }
}
