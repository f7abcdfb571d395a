//! Narrows a position that waits for choices, one cell of its matrix at a time.

use smallvec::SmallVec;

use super::bounds::{Finding, SETTLED};
use super::matrix::Matrix;
use super::prover::{Prover, Stop, Task};
use super::stride::Stride;
use crate::transitions::{Leeway, SupplyBand};

/// A game that has taken less work than this is begun afresh if it must be narrowed again.
const WORK_WORTH_KEEPING: u64 = 200;
/// Goals shrink along a line of play. Below this, rounding would decide what to narrow.
const FINEST_GOAL: f64 = 1e-10;

impl Prover<'_> {
    pub(super) fn play_game(&mut self, task: &Task, matrix: &mut Matrix, stop: Stop) -> Finding {
        let state = || self.transitions.state(task.position, &task.supply);
        let rankings = self.rankings.of(task.position.rest, state);
        let [rows, columns] = &rankings;
        let stride = |cell: usize| {
            Stride([rows.action(cell / columns.len()), columns.action(cell % columns.len())])
        };
        matrix.reset(rows.len(), columns.len());

        let efforts = self.table.efforts(task.position, task.supply);
        for effort in SmallVec::<[_; 16]>::from_slice(efforts) {
            let cell = effort.cell as usize;
            let as_it_stands = Task { deadline: 0, ..*task };
            matrix.set(cell, self.take_mean(&as_it_stands, stride(cell), stop), effort.work);
        }
        let mut goal = task.goal.max(FINEST_GOAL);
        while !self.must_return(task.deadline)
            && let Some(request) = matrix.request(goal, &rankings, &mut self.matrix_solver)
        {
            let start = self.work();
            let deadline = task.deadline.min(start + request.allowance);
            // With no gap allowed, each position is settled at its first visit.
            let narrowing = if task.goal == 0.0 {
                *task
            } else {
                Task { goal: request.goal, deadline, ..*task }
            };
            let finding = self.take_mean(&narrowing, stride(request.cell), stop);
            // Only the finest goal can leave a cell as it was with work to spare.
            if finding.gap() >= matrix.gap(request.cell) && !self.must_return(narrowing.deadline) {
                goal *= 2.0;
            }
            matrix.set(request.cell, finding, (self.work() - start).try_into().unwrap_or(u32::MAX));
        }
        self.record_game(task, matrix)
    }

    fn record_game(&mut self, task: &Task, matrix: &mut Matrix) -> Finding {
        let bounds = matrix.conclude(task.goal, &mut self.matrix_solver, &mut self.mixes);
        let mut band = SupplyBand::ANY;
        let mut leeway = Leeway::ANY;
        for (cell_band, cell_leeway) in matrix.premises(&self.mixes, bounds) {
            band.narrow_to(&self.table.bands[cell_band]);
            leeway = leeway.within(cell_leeway);
        }
        let finding = Finding { bounds, leeway, band: self.table.bands.number(&band) };

        if bounds.gap() <= task.goal {
            self.rankings.learn(task.position.rest, &self.mixes, bounds);
        }
        let is_worth_keeping = bounds.gap() > SETTLED && matrix.work() >= WORK_WORTH_KEEPING;
        let efforts = if is_worth_keeping { matrix.efforts() } else { Vec::new() };
        self.table.record(task.position, task.supply, finding, &efforts)
    }
}
