//! Symmetric zero-sum games, in which `payoff(i, j)` is `-payoff(j, i)` and so the value is 0.

use golpe_odds::MatrixSolver;
use golpe_text::highest_first;
use microlp::{ComparisonOp, OptimizationDirection, Problem};

const TOLERANCE: f64 = 1e-9;
/// A mix that is beaten by less than this is exact but for rounding.
const EXACT: f64 = 1e-7;
/// The most options that join the support at a time.
const BATCH: usize = 24;
/// Past this many options, growing the support costs more than estimating which options are in it.
const MOST_GROWN: usize = 150;
/// Solving exactly among more options than this takes minutes, so the estimate stands.
const MOST_EXACT: usize = 700;
const ESTIMATE_ROUNDS: usize = 3000;

/// A mix that no option beats, or `None` if it was stopped.
///
/// It solves the game among a few options, lets in those that beat that mix, and goes on until none does.
/// Most supports are small, so this is far quicker than one program over thousands.
pub(crate) fn solve(
    size: usize,
    payoff: impl Fn(usize, usize) -> f64,
    stop: &mut dyn FnMut() -> bool,
) -> Option<Vec<f64>> {
    let mut solver = MatrixSolver::default();
    let mut allowed = Vec::<usize>::new();
    let mut mix = vec![1.0 / size as f64; size];
    let mut is_stopped = stop();
    let mut is_estimated = false;
    while !is_stopped {
        let played: Vec<_> = (0..size).filter(|&j| mix[j] > 0.0).collect();
        let gain = |i: usize| played.iter().map(|&j| mix[j] * payoff(i, j)).sum::<f64>();
        let mut better: Vec<_> =
            (0..size).filter(|i| !allowed.contains(i)).map(|i| (gain(i), i)).collect();
        better.retain(|&(gain, _)| gain > TOLERANCE);
        if better.is_empty() {
            return Some(mix);
        }
        highest_first(&mut better, |(gain, _)| *gain);
        allowed.extend(better.iter().take(BATCH).map(|&(_, i)| i));
        if allowed.len() > MOST_GROWN && !std::mem::replace(&mut is_estimated, true) {
            let estimated = estimate(size, &payoff, stop)?;
            let gains: Vec<_> = (0..size)
                .map(|i| (0..size).map(|j| estimated[j] * payoff(i, j)).sum::<f64>())
                .collect();
            let doubt = 10.0 * gains.iter().copied().fold(EXACT, f64::max);
            allowed = (0..size).filter(|&i| gains[i] > -doubt).collect();
            if allowed.len() > MOST_EXACT {
                return Some(estimated);
            }
        }
        let payoffs: Vec<_> = allowed
            .iter()
            .flat_map(|&i| allowed.iter().map(move |&j| (i, j)))
            .map(|(i, j)| payoff(i, j))
            .collect();
        mix.fill(0.0);
        let solved = solver.solve_until(&payoffs, allowed.len(), || {
            is_stopped = stop();
            is_stopped
        });
        for (&i, &weight) in allowed.iter().zip(&solved.rows) {
            mix[i] = if weight > TOLERANCE { weight } else { 0.0 };
        }
    }
    None
}

/// A mix that no option beats by much, by predictive regret matching of the mix against itself.
fn estimate(
    size: usize,
    payoff: impl Fn(usize, usize) -> f64,
    stop: &mut dyn FnMut() -> bool,
) -> Option<Vec<f64>> {
    let against: Vec<Vec<f32>> =
        (0..size).map(|j| (0..size).map(|i| payoff(i, j) as f32).collect()).collect();
    let (mut regrets, mut gains, mut sum) =
        (vec![0.0_f32; size], vec![0.0_f32; size], vec![0.0; size]);
    for round in 1..=ESTIMATE_ROUNDS {
        if stop() {
            return None;
        }
        // The last round's gains are the prediction of this one's.
        let mut mix: Vec<_> =
            regrets.iter().zip(&gains).map(|(regret, gain)| (regret + gain).max(0.0)).collect();
        let total: f32 = mix.iter().sum();
        mix.iter_mut().for_each(|weight| {
            *weight = if total > 0.0 { *weight / total } else { 1.0 / size as f32 }
        });
        gains.fill(0.0);
        for (column, &weight) in against.iter().zip(&mix).filter(|(_, weight)| **weight > 0.0) {
            gains.iter_mut().zip(column).for_each(|(gain, payoff)| *gain += weight * payoff);
        }
        for i in 0..size {
            regrets[i] = (regrets[i] + gains[i]).max(0.0);
            sum[i] += (round * round) as f64 * f64::from(mix[i]);
        }
    }
    let total: f64 = sum.iter().sum();
    Some(sum.into_iter().map(|weight| weight / total).collect())
}

/// The most that any option earns against a mix: 0 for an equilibrium.
pub(crate) fn gap(mix: &[f64], payoff: impl Fn(usize, usize) -> f64) -> f64 {
    let gain = |i| {
        mix.iter()
            .enumerate()
            .filter(|(_, it)| **it > 0.0)
            .map(|(j, weight)| weight * payoff(i, j))
            .sum::<f64>()
    };
    (0..mix.len()).map(gain).filter(|&gain| gain > EXACT).fold(0.0, f64::max)
}

/// The least and the most weight that each option has in any equilibrium, given one.
pub(crate) fn ranges(mix: &[f64], payoff: impl Fn(usize, usize) -> f64) -> Vec<[f64; 2]> {
    let size = mix.len();
    // Only an option that breaks even against one equilibrium can be in another.
    let even: Vec<_> = (0..size)
        .filter(|&i| (0..size).map(|j| mix[j] * payoff(i, j)).sum::<f64>() > -1e-7)
        .collect();
    let span = |objective: &dyn Fn(usize) -> f64| {
        let known: f64 = (0..size).map(|i| objective(i) * mix[i]).sum();
        [OptimizationDirection::Minimize, OptimizationDirection::Maximize].map(|direction| {
            let mut problem = Problem::new(direction);
            let weights: Vec<_> =
                even.iter().map(|&i| (problem.add_var(objective(i), (0.0, 1.0)), i)).collect();
            problem.add_constraint(
                weights.iter().map(|&(weight, _)| (weight, 1.0)).collect::<Vec<_>>(),
                ComparisonOp::Eq,
                1.0,
            );
            for j in 0..size {
                let earned: Vec<_> = weights
                    .iter()
                    .map(|&(weight, i)| (weight, payoff(i, j)))
                    .filter(|&(_, payoff)| payoff != 0.0)
                    .collect();
                problem.add_constraint(earned, ComparisonOp::Ge, 0.0);
            }
            let best = problem
                .solve()
                .ok()
                .and_then(|it| it.into_solution().ok())
                .map(|it| it.objective());
            best.filter(|best| (best - known).abs() > 1e-6).unwrap_or(known)
        })
    };
    // If a direction that nothing lines up with finds no room, there is none.
    let [least, most] = span(&|i| (2.0 + i as f64).sqrt().fract());
    let range = |i: usize| {
        if least < most && even.contains(&i) { span(&|j| f64::from(i == j)) } else { [mix[i]; 2] }
    };
    (0..size).map(range).collect()
}

#[cfg(test)]
mod tests {
    use golpe_odds::{Chance, Dice};

    use super::*;

    fn random_payoff(i: usize, j: usize) -> f64 {
        let roll = |a: usize, b: usize| f64::from(Dice::stream(a as u64, b as u64).one_of(100));
        (roll(i, j) - roll(j, i)) / 200.0
    }

    #[test]
    fn a_game_of_many_good_options_is_solved_exactly_and_estimated_closely() {
        let [exact, estimated] =
            [solve, estimate].map(|solve| solve(240, random_payoff, &mut || false).unwrap());
        assert_eq!(gap(&exact, random_payoff), 0.0);
        assert!(
            gap(&estimated, random_payoff) < 1e-3 && gap(&[1.0 / 240.0; 240], random_payoff) > 0.02
        );
    }

    #[test]
    fn either_stops_midway() {
        for solve in [solve, estimate] {
            let mut asked = 0..;
            assert_eq!(solve(80, random_payoff, &mut || asked.next() == Some(5)), None);
        }
    }
}
