//! The depth-first search that narrows a position's bounds to a goal.
//!
//! A position that waits for choices is a matrix [game](super::game). Each of its cells, like a
//! position within a turn, is the [mean](super::mean) of what can follow.

use golpe_odds::MatrixSolver;

use super::bounds::{Finding, SETTLED};
use super::matrix::Matrix;
use super::ranking::Rankings;
use super::recent::Recent;
use super::stride::{Stride, hit_last};
use super::table::{Query, Table};
use crate::Side;
use crate::matchup::Matchup;
use crate::state::State;
use crate::transitions::{Lanes, Position, Supply, Transitions};

/// The work between two looks at the stop condition.
const WORK_BETWEEN_LOOKS: u64 = 2048;
/// A position deeper than this is put off until the stack has unwound.
const DEEPEST: usize = 200;

/// A position to narrow, the gap to narrow it to, and the count of work at which to give up.
#[derive(Debug, Clone, Copy)]
pub(super) struct Task {
    pub position: Position,
    pub supply: Supply,
    pub goal: f64,
    pub deadline: u64,
}

pub(super) struct Prover<'a> {
    matchup: Matchup<'a>,
    root: Task,
    pub transitions: Transitions<'a>,
    pub table: Table,
    recent: Recent,
    pub rankings: Rankings<'a>,

    means_begun: u64,
    next_look: u64,
    /// Whether it has been stopped, or has met a stride with too many branches.
    pub is_halted: bool,
    depth: usize,
    put_off: Option<Task>,

    /// What is known of each outcome, for all the means that are being taken.
    pub outcomes: Vec<Finding>,
    spare_matrices: Vec<Matrix>,
    pub matrix_solver: MatrixSolver,
    pub mixes: [Vec<f64>; 2],
}

pub(super) struct Progress {
    /// A unit is one mean taken, or one branch played.
    pub work: u64,
    pub bytes: usize,
}

pub(super) type Stop<'s> = &'s mut dyn FnMut(Progress) -> bool;

impl<'a> Prover<'a> {
    /// A prover of what the `guarded` side can secure. See [`Rankings::has_met_blind_choice`].
    pub(super) fn new(matchup: Matchup<'a>, root: &State, guarded: Side, memory: usize) -> Self {
        let lanes = Lanes::new(&matchup, root);
        let (transitions, position, supply) = Transitions::new(matchup, root, lanes);
        Self {
            matchup,
            root: Task { position, supply, goal: 1.0, deadline: u64::MAX },
            transitions,
            table: Table::new(),
            recent: Recent::new(memory),
            rankings: Rankings::new(matchup, guarded),
            means_begun: 0,
            next_look: WORK_BETWEEN_LOOKS,
            is_halted: false,
            depth: 0,
            put_off: None,
            outcomes: Vec::new(),
            spare_matrices: Vec::new(),
            matrix_solver: MatrixSolver::default(),
            mixes: Default::default(),
        }
    }

    /// Narrows the root to `goal`, unless it is halted, and gives its matrix.
    pub(super) fn narrow_root(&mut self, goal: f64, stop: Stop) -> Matrix {
        let mut root = Task { goal, ..self.root };
        self.add_grids();
        loop {
            let mut matrix = Matrix::default();
            self.play_game(&root, &mut matrix, stop);
            let mut waiting = Vec::from_iter(self.put_off.take());
            if waiting.is_empty() {
                return matrix;
            }
            // No cell is charged for this work, so it has an allowance of its own, which doubles.
            let deadline = 2 * self.work();
            while let Some(task) = waiting.pop() {
                // So long a line is a stalemate, which is quicker to settle once than in every pass.
                if self.narrow(&Task { goal: 0.0, deadline, ..task }, stop).gap() <= SETTLED {
                    root.goal = 0.0;
                }
                if let Some(deeper) = self.put_off.take() {
                    waiting.extend([task, deeper]);
                }
            }
        }
    }

    /// What is known of a position once it is within the goal, or [must return](Self::must_return).
    pub(super) fn narrow(&mut self, task: &Task, stop: Stop) -> Finding {
        let &Task { position, supply, goal, .. } = task;
        let will_do = |finding: &Finding| finding.gap() <= goal.max(SETTLED);
        let known = self.table.find(position, &mut Query::new(supply));
        if will_do(&known) {
            return known;
        }
        let holds = |finding: &Finding| self.table.bands[finding.band].contains(&supply);
        if let Some(finding) = self.recent.near(position).filter(will_do).find(holds) {
            return self.table.record(position, supply, finding, &[]);
        }
        if self.depth == DEEPEST {
            self.put_off = Some(*task);
            return known;
        }

        self.depth += 1;
        let finding = if self.transitions.rests()[position.rest].step.is_pause() {
            let mut matrix = self.spare_matrices.pop().unwrap_or_default();
            let finding = self.play_game(task, &mut matrix, stop);
            self.spare_matrices.push(matrix);
            finding
        } else {
            let finding = self.take_mean(task, Stride::ONWARD, stop);
            self.table.record(position, supply, finding, &[])
        };
        self.depth -= 1;
        self.recent.keep(position, finding);
        finding
    }

    /// Gives the table a grid for each rest that is new.
    #[inline]
    pub(super) fn add_grids(&mut self) {
        let rests = self.transitions.rests();
        self.table.add_grids(rests.len(), |rest| hit_last(&self.matchup, &rests[rest]));
    }

    pub(super) fn work(&self) -> u64 {
        self.means_begun + self.transitions.branches_played()
    }

    pub(super) fn must_return(&self, deadline: u64) -> bool {
        self.work() >= deadline || self.is_halted || self.put_off.is_some()
    }

    /// Counts a mean as work, and now and then asks whether to stop.
    pub(super) fn count_mean(&mut self, stop: Stop) {
        self.means_begun += 1;
        if self.work() >= self.next_look && !self.is_halted {
            self.next_look = self.work() + WORK_BETWEEN_LOOKS;
            self.is_halted = stop(self.progress());
        }
    }

    pub(super) fn progress(&self) -> Progress {
        let caches = self.recent.bytes() + self.rankings.bytes();
        Progress {
            work: self.work(),
            bytes: self.transitions.bytes() + self.table.bytes() + caches,
        }
    }
}
