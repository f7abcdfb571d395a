//! Small zero-sum matrix games.
//!
//! A battle's solver asks for millions of them, most no larger than 4 x 4, where building a general
//! linear program costs far more than pivoting a reused tableau.

const EPSILON: f64 = 1e-12;

/// Both players' strategies, and what each guarantees.
///
/// The guarantees are measured from the strategies, so `low <= value <= high` whatever rounding
/// did to the pivots.
#[derive(Debug, Clone, Default)]
pub struct Equilibrium {
    /// The maximiser's chance of each row.
    pub rows: Vec<f64>,
    /// The minimiser's chance of each column.
    pub columns: Vec<f64>,
    /// The least that `rows` earns against any column.
    pub low: f64,
    /// The most that `columns` gives up to any row.
    pub high: f64,
}

/// Solves one game after another without allocating.
#[derive(Debug, Default)]
pub struct MatrixSolver {
    tableau: Vec<f64>,
    /// The variable at each row, then at each column: `0..rows` are the rows' own.
    labels: Vec<usize>,
    answer: Equilibrium,
}

impl MatrixSolver {
    /// Solves the game whose payoffs to the row player are given row by row.
    ///
    /// Among equally good pure strategies it gives the first.
    pub fn solve(&mut self, payoffs: &[f64], columns: usize) -> &Equilibrium {
        self.solve_until(payoffs, columns, || false)
    }

    /// As [`Self::solve`], but once `stop` says yes the strategies are only the best so far.
    pub fn solve_until(
        &mut self,
        payoffs: &[f64],
        columns: usize,
        stop: impl FnMut() -> bool,
    ) -> &Equilibrium {
        let rows = payoffs.len() / columns;
        let row = |r: usize| payoffs[r * columns..][..columns].iter().copied();
        let column = |c: usize| payoffs[c..].iter().step_by(columns).copied();
        let (safest_row, floor) = first_best((0..rows).map(|r| least(row(r))));
        let (safest_column, ceiling) = first_best((0..columns).map(|c| -most(column(c))));

        let answer = &mut self.answer;
        for (strategy, size) in [(&mut answer.rows, rows), (&mut answer.columns, columns)] {
            strategy.clear();
            strategy.resize(size, 0.0);
        }
        if -ceiling - floor <= EPSILON || !self.mix(payoffs, rows, columns, stop) {
            let answer = &mut self.answer;
            answer.rows[safest_row] = 1.0;
            answer.columns[safest_column] = 1.0;
            (answer.low, answer.high) = (floor, -ceiling);
        } else {
            let answer = &mut self.answer;
            answer.low = least((0..columns).map(|c| dot(&answer.rows, column(c))));
            answer.high = most((0..rows).map(|r| dot(&answer.columns, row(r))));
        }
        &self.answer
    }

    /// The simplex method on the game scaled into 1..=2. False if rounding defeated it.
    fn mix(
        &mut self,
        payoffs: &[f64],
        rows: usize,
        columns: usize,
        mut stop: impl FnMut() -> bool,
    ) -> bool {
        let lowest = least(payoffs.iter().copied());
        let range = most(payoffs.iter().copied()) - lowest;
        let width = columns + 1;
        self.tableau.clear();
        for row in payoffs.chunks(columns) {
            self.tableau.extend(row.iter().map(|p| 1.0 + (p - lowest) / range).chain([1.0]));
        }
        self.tableau.extend(std::iter::repeat_n(-1.0, columns).chain([0.0]));
        self.labels.clear();
        self.labels.extend(0..rows + columns);

        // The steepest column is quickest but can cycle; Bland's lowest label cannot.
        let patience = 4 * (rows + columns);
        for pivots in 0..50 * patience {
            let costs = &self.tableau[rows * width..][..columns];
            let improving = (0..columns).filter(|&c| costs[c] < -EPSILON);
            let entering = if pivots < patience {
                improving.min_by(|&a, &b| costs[a].total_cmp(&costs[b]))
            } else {
                improving.min_by_key(|&c| self.labels[rows + c])
            };
            let Some(column) = entering.filter(|_| !stop()) else { break };
            let at = |r: usize, c: usize| self.tableau[r * width + c];
            let ratio = |r: usize| at(r, columns).max(0.0) / at(r, column);
            let leaving = (0..rows).filter(|&r| at(r, column) > 1e-9).min_by(|&a, &b| {
                ratio(a).total_cmp(&ratio(b)).then(self.labels[a].cmp(&self.labels[b]))
            });
            let Some(row) = leaving else { break };
            pivot(&mut self.tableau, width, row, column);
            self.labels.swap(row, rows + column);
        }

        let Equilibrium { rows: row_mix, columns: column_mix, .. } = &mut self.answer;
        for (place, &label) in self.labels.iter().enumerate() {
            if place < rows && label >= rows {
                column_mix[label - rows] = self.tableau[place * width + columns].max(0.0);
            } else if place >= rows && label < rows {
                row_mix[label] = self.tableau[rows * width + place - rows].max(0.0);
            }
        }
        let totals = [row_mix.iter().sum::<f64>(), column_mix.iter().sum()];
        let solved = totals.iter().all(|total| total.is_normal());
        for (mix, total) in [row_mix, column_mix].into_iter().zip(totals) {
            mix.iter_mut().for_each(|weight| *weight = if solved { *weight / total } else { 0.0 });
        }
        solved
    }
}

fn pivot(tableau: &mut [f64], width: usize, row: usize, column: usize) {
    let (above, rest) = tableau.split_at_mut(row * width);
    let (pivot_row, below) = rest.split_at_mut(width);
    let scale = 1.0 / std::mem::replace(&mut pivot_row[column], 1.0);
    pivot_row.iter_mut().for_each(|cell| *cell *= scale);
    for other in above.chunks_mut(width).chain(below.chunks_mut(width)) {
        let factor = std::mem::take(&mut other[column]);
        other.iter_mut().zip(&*pivot_row).for_each(|(cell, by)| *cell -= factor * by);
    }
}

fn first_best(values: impl Iterator<Item = f64>) -> (usize, f64) {
    let better = |best: (usize, f64), next: (usize, f64)| if next.1 > best.1 { next } else { best };
    values.enumerate().fold((0, f64::NEG_INFINITY), better)
}

fn least(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::INFINITY, f64::min)
}

fn most(values: impl Iterator<Item = f64>) -> f64 {
    values.fold(f64::NEG_INFINITY, f64::max)
}

fn dot(weights: &[f64], payoffs: impl Iterator<Item = f64>) -> f64 {
    weights.iter().zip(payoffs).map(|(weight, payoff)| weight * payoff).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Chance, Dice};

    #[test]
    fn a_saddle_point_is_played_purely() {
        let answer = MatrixSolver::default().solve(&[1.0, 0.0, 3.0, 2.0], 2).clone();
        assert_eq!((answer.rows, answer.columns), (vec![0.0, 1.0], vec![0.0, 1.0]));
        assert_eq!((answer.low, answer.high), (2.0, 2.0));
    }

    #[test]
    fn an_uneven_coin_game_is_mixed() {
        let answer = MatrixSolver::default().solve(&[3.0, -1.0, -2.0, 1.0], 2).clone();
        assert!((answer.rows[0] - 3.0 / 7.0).abs() < 1e-12);
        assert!((answer.columns[0] - 2.0 / 7.0).abs() < 1e-12);
        assert!((answer.low - 1.0 / 7.0).abs() < 1e-12);
    }

    #[test]
    fn the_guarantees_meet_in_games_full_of_ties() {
        let (mut dice, mut solver) = (Dice::new(3), MatrixSolver::default());
        for _ in 0..5_000 {
            let (rows, columns) = (1 + dice.one_of(9), 1 + dice.one_of(9));
            let payoffs: Vec<_> = (0..rows * columns).map(|_| f64::from(dice.one_of(4))).collect();
            let answer = solver.solve(&payoffs, columns as usize);
            assert!((answer.high - answer.low).abs() < 1e-9, "{payoffs:?} gave {answer:?}");
        }
    }
}
