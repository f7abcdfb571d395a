//! Which cell of a matrix to narrow next, and how far. This bears only on speed.
//!
//! A plays what is best if all that is unknown turns out well, and B answers where that play is not
//! yet proven. Either the play is proven as good as it looks, or it comes to look worse. A cell has
//! an allowance of work, so that a line that drags on does not keep a quick proof from being found.

use golpe_odds::MatrixSolver;

use super::bounds::SETTLED;
use super::matrix::{Matrix, Row, column_of, least, most};
use super::ranking::Ranking;

/// The work that a cell is first allowed. Each later try doubles what it has had.
const FIRST_ALLOWANCE: u64 = 500;
/// A row may look this part of the goal worse than the best, and still be the one to prove.
const SHORTFALL: f64 = 0.25;
/// A cell is asked for a little more than is needed, so that rounding cannot leave it just short.
const MARGIN: f64 = 0.999;
/// A cell that need not be known closely is asked for at most this part of its gap, and of the
/// gap that would just do. It then seldom has to be asked again.
const AMPLE: f64 = 0.8;
/// The part of a mix's room that goes to each of its rows alike, however seldom it is played.
const EVEN_PART: f64 = 0.25;

/// A cell to narrow, the gap to narrow it to, and the work that it may take.
pub(super) struct Request {
    pub cell: usize,
    pub goal: f64,
    pub allowance: u64,
}

impl Matrix {
    /// The cell that stands most in the way of narrowing the game's value to `goal`, if any does.
    pub(super) fn request(
        &self,
        goal: f64,
        [rows, columns]: &[Ranking; 2],
        solver: &mut MatrixSolver,
    ) -> Option<Request> {
        let (_, floor) = self.safest_row();
        let (_, mut top) = self.safest_column();
        let best_ceiling = self.rows.iter().map(|row| row.ceiling).fold(0.0, most);
        let mut mix = None;
        if top - floor > goal && top - best_ceiling > SHORTFALL * goal {
            let optimist = solver.solve(&self.highs, self.columns);
            top = optimist.high;
            mix = Some(&optimist.rows);
        }
        if top - floor <= goal {
            return None;
        }
        let (cell, needed) = match self.promising_row(top, goal, rows) {
            Some(row) => self.test_of_row(row, top - goal, goal, columns)?,
            None => self.test_of_mix(mix?, top - goal)?,
        };
        let gap = self.gap(cell);
        (gap > SETTLED).then(|| Request {
            cell,
            goal: MARGIN * needed.min(gap).min(most(goal, AMPLE * gap)),
            allowance: FIRST_ALLOWANCE.max(self.works[cell].into()),
        })
    }

    /// A row that may yet be proven within `goal` of `top`: one whose tried cells all are, or else
    /// the one that has had least work for its rank.
    fn promising_row(&self, top: f64, goal: f64, ranking: &Ranking) -> Option<usize> {
        let is_on_track = |row: &Row| row.showing >= top - goal;
        self.rows.iter().position(is_on_track).or_else(|| {
            let looks_best = |row: &usize| self.rows[*row].ceiling >= top - SHORTFALL * goal;
            let cost =
                |row: &usize| (self.rows[*row].work + FIRST_ALLOWANCE) * ranking.handicap(*row);
            (0..self.rows.len()).filter(looks_best).min_by_key(cost)
        })
    }

    /// The cell that is likeliest to keep a row below `target`, and the gap at which that will be clear.
    fn test_of_row(
        &self,
        row: usize,
        target: f64,
        goal: f64,
        ranking: &Ranking,
    ) -> Option<(usize, f64)> {
        let unproven = self.cells_of(row).filter(|&cell| self.lows[cell] < target);
        let lowest = unproven.clone().map(|cell| self.highs[cell]).fold(1.0, least);
        let threats = unproven.filter(|&cell| self.highs[cell] <= lowest + goal);
        let cell = threats.min_by_key(|&cell| {
            let column = cell - row * self.columns;
            let handicap = if self.killer == Some(column) { 0 } else { ranking.handicap(column) };
            (u64::from(self.works[cell]) + FIRST_ALLOWANCE) * (1 + 2 * handicap)
        })?;

        let others = self.rows.iter().enumerate().filter(|&(other, _)| other != row);
        let rival = others.map(|(_, other)| other.showing).fold(f64::NEG_INFINITY, most);
        let to_prove = self.highs[cell] - target;
        let to_refute = rival + goal - self.lows[cell];
        Some((cell, most(least(goal, to_prove), AMPLE * most(to_prove, to_refute))))
    }

    /// As [`Self::test_of_row`], for a mix of rows.
    fn test_of_mix(&self, mix: &[f64], target: f64) -> Option<(usize, f64)> {
        let against = |cells: &[f64], column: usize| -> f64 {
            column_of(cells, column, self.columns)
                .zip(mix)
                .map(|(cell, weight)| weight * cell)
                .sum()
        };
        let unproven = (0..self.columns).filter(|&column| against(&self.lows, column) < target);
        let threats = unproven.map(|column| (column, against(&self.highs, column)));
        let (column, high) = threats.min_by(|a, b| a.1.total_cmp(&b.1))?;

        let played = (0..mix.len()).filter(|&row| mix[row] > 0.0);
        let even_weight = (played.clone().count() as f64).recip();
        let needed =
            |row: usize| (high - target) * (1.0 - EVEN_PART + EVEN_PART * even_weight / mix[row]);
        let cell = |row: usize| row * self.columns + column;
        let excess = |row: usize| mix[row] * (self.gap(cell(row)) - needed(row));
        let row = played.max_by(|&a, &b| excess(a).total_cmp(&excess(b)))?;
        Some((cell(row), needed(row)))
    }
}
