//! Symmetric zero-sum games, in which `payoff(i, j)` is `-payoff(j, i)` and so the value is 0.

use golpe_odds::MatrixSolver;
use microlp::{ComparisonOp, OptimizationDirection, Problem};

const TOLERANCE: f64 = 1e-9;
/// The most options that join the support at a time.
const BATCH: usize = 24;

/// A mix that no option beats, or `None` if it was stopped.
///
/// It solves the game among a few options, lets in those that beat that mix, and goes on until none does.
/// Supports are small, so this is far quicker than one program over thousands.
pub(crate) fn solve(
    size: usize,
    payoff: impl Fn(usize, usize) -> f64,
    stop: &mut dyn FnMut() -> bool,
) -> Option<Vec<f64>> {
    let (mut solver, mut allowed, mut mix) =
        (MatrixSolver::default(), Vec::<usize>::new(), vec![1.0 / size as f64; size]);
    while !stop() {
        let played: Vec<_> = (0..size).filter(|&j| mix[j] > 0.0).collect();
        let gain = |i: usize| played.iter().map(|&j| mix[j] * payoff(i, j)).sum::<f64>();
        let mut better: Vec<_> =
            (0..size).filter(|i| !allowed.contains(i)).map(|i| (gain(i), i)).collect();
        better.retain(|&(gain, _)| gain > TOLERANCE);
        if better.is_empty() {
            return Some(mix);
        }
        better.sort_by(|a, b| b.0.total_cmp(&a.0));
        allowed.extend(better.iter().take(BATCH).map(|&(_, i)| i));
        let payoffs: Vec<_> = allowed
            .iter()
            .flat_map(|&i| allowed.iter().map(move |&j| (i, j)))
            .map(|(i, j)| payoff(i, j))
            .collect();
        mix.fill(0.0);
        for (&i, &weight) in allowed.iter().zip(&solver.solve(&payoffs, allowed.len()).rows) {
            mix[i] = if weight > TOLERANCE { weight } else { 0.0 };
        }
    }
    None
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
                let earned: Vec<_> =
                    weights.iter().map(|&(weight, i)| (weight, payoff(i, j))).collect();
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
