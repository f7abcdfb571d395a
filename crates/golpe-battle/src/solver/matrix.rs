//! A position's matrix game, of which only some cells are known, and those only within bounds.
//!
//! A has a row for each action, and B a column. As in alpha-beta search, most cells never matter:
//! a proof needs A's best row, and one cell of each other row that refutes it.

use std::ops::Range;

use golpe_odds::MatrixSolver;

use super::bounds::{Bounds, Finding};
use crate::transitions::Leeway;

/// The work that has gone into a cell.
#[derive(Debug, Clone, Copy)]
pub(super) struct Effort {
    pub cell: u32,
    pub work: u32,
}

#[derive(Default)]
pub(super) struct Matrix {
    pub columns: usize,
    pub lows: Vec<f64>,
    pub highs: Vec<f64>,
    /// Each cell's band of supply and its leeway.
    premises: Vec<(u32, Leeway)>,
    pub works: Vec<u32>,
    /// The cells that have had any work.
    tried: Vec<usize>,
    pub rows: Vec<Row>,
    /// The column that last made a row look worse.
    pub killer: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    /// The least of its lower bounds, and the least of its upper bounds.
    pub floor: f64,
    pub ceiling: f64,
    /// The least lower bound of the cells that have been tried, or minus infinity if none has.
    pub showing: f64,
    pub work: u64,
}

impl Matrix {
    pub(super) fn reset(&mut self, rows: usize, columns: usize) {
        fn refill<T: Clone>(list: &mut Vec<T>, length: usize, value: T) {
            list.clear();
            list.resize(length, value);
        }
        let Finding { bounds, leeway, band } = Finding::NOTHING;
        let untried = Row { floor: 0.0, ceiling: 1.0, showing: f64::NEG_INFINITY, work: 0 };
        self.columns = columns;
        refill(&mut self.lows, rows * columns, bounds.low);
        refill(&mut self.highs, rows * columns, bounds.high);
        refill(&mut self.premises, rows * columns, (band, leeway));
        refill(&mut self.works, rows * columns, 0);
        refill(&mut self.rows, rows, untried);
        self.tried.clear();
        self.killer = None;
    }

    /// Takes a finding about a cell, unless it has a better one, and adds the work that it took.
    pub(super) fn set(&mut self, cell: usize, finding: Finding, work: u32) {
        if self.works[cell] == 0 {
            self.tried.push(cell);
        }
        self.works[cell] = self.works[cell].saturating_add(work.max(1));
        if finding.gap() <= self.gap(cell) {
            self.lows[cell] = finding.bounds.low;
            self.highs[cell] = finding.bounds.high;
            self.premises[cell] = (finding.band, finding.leeway);
        }

        let row = cell / self.columns;
        let mut summary = Row { floor: 1.0, ceiling: 1.0, showing: 1.0, work: 0 };
        for cell in self.cells_of(row) {
            summary.floor = least(summary.floor, self.lows[cell]);
            summary.ceiling = least(summary.ceiling, self.highs[cell]);
            let shown = if self.works[cell] > 0 { self.lows[cell] } else { 1.0 };
            summary.showing = least(summary.showing, shown);
            summary.work += u64::from(self.works[cell]);
        }
        if summary.ceiling < self.rows[row].ceiling {
            self.killer = Some(cell % self.columns);
        }
        self.rows[row] = summary;
    }

    pub(super) fn gap(&self, cell: usize) -> f64 {
        self.highs[cell] - self.lows[cell]
    }

    pub(super) fn cells_of(&self, row: usize) -> Range<usize> {
        row * self.columns..(row + 1) * self.columns
    }

    /// The row that is sure of most, and how much that is.
    pub(super) fn safest_row(&self) -> (usize, f64) {
        let floors = self.rows.iter().map(|row| row.floor).enumerate();
        floors.fold((0, 0.0), |best, next| if next.1 > best.1 { next } else { best })
    }

    /// The column that is sure to give up least, and how much that is.
    pub(super) fn safest_column(&self) -> (usize, f64) {
        let top = |column: usize| column_of(&self.highs, column, self.columns).fold(0.0, most);
        let tops = (0..self.columns).map(top).enumerate();
        tops.fold((0, 1.0), |best, next| if next.1 < best.1 { next } else { best })
    }

    /// Bounds on the game's value. It puts the mixes that secure them in `mixes`, and takes pure
    /// strategies if those come within `goal`.
    pub(super) fn conclude(
        &self,
        goal: f64,
        solver: &mut MatrixSolver,
        [row_mix, column_mix]: &mut [Vec<f64>; 2],
    ) -> Bounds {
        let (row, low) = self.safest_row();
        let (column, high) = self.safest_column();
        if high - low <= goal {
            make_pure(row_mix, self.rows.len(), row);
            make_pure(column_mix, self.columns, column);
            return Bounds { low, high };
        }
        let pessimist = solver.solve(&self.lows, self.columns);
        row_mix.clone_from(&pessimist.rows);
        let low = pessimist.low;
        let optimist = solver.solve(&self.highs, self.columns);
        column_mix.clone_from(&optimist.columns);
        Bounds { low, high: optimist.high }
    }

    /// The band of supply and the leeway of each cell on which these mixes' bounds rest.
    pub(super) fn premises(
        &self,
        [row_mix, column_mix]: &[Vec<f64>; 2],
        bounds: Bounds,
    ) -> impl Iterator<Item = (u32, Leeway)> {
        let bears = move |cell: &usize| {
            (bounds.low > 0.0 && row_mix[cell / self.columns] > 0.0)
                || (bounds.high < 1.0 && column_mix[cell % self.columns] > 0.0)
        };
        self.tried.iter().copied().filter(bears).map(|cell| self.premises[cell])
    }

    pub(super) fn work(&self) -> u64 {
        self.rows.iter().map(|row| row.work).sum()
    }

    pub(super) fn efforts(&self) -> Vec<Effort> {
        self.tried
            .iter()
            .map(|&cell| Effort { cell: cell as u32, work: self.works[cell] })
            .collect()
    }
}

pub(super) fn column_of(cells: &[f64], column: usize, columns: usize) -> impl Iterator<Item = f64> {
    cells[column..].iter().step_by(columns).copied()
}

pub(super) fn make_pure(mix: &mut Vec<f64>, size: usize, played: usize) {
    mix.clear();
    mix.extend((0..size).map(|index| f64::from(index == played)));
}

/// As [`f64::min`] where neither is NaN, but in one instruction.
#[inline(always)]
pub(super) fn least(a: f64, b: f64) -> f64 {
    if a < b { a } else { b }
}

#[inline(always)]
pub(super) fn most(a: f64, b: f64) -> f64 {
    if a > b { a } else { b }
}
