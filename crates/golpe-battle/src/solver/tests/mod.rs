//! The solver's bounds against the values of a plain solver, in duels small enough for that.

mod duels;
mod exhaustive;

use self::exhaustive::Exhaustive;
use crate::{Battle, Side, Solver};

/// What rounding may add to a sum of chances.
const ROUNDING: f64 = 1e-9;

/// Checks the bounds at several tolerances, and gives the value unless the duel is too large.
fn check(battle: &Battle, seed: u64) -> Option<f64> {
    let view = battle.view(Side::A);
    let value = Exhaustive::new(view.matchup()).value(&view.state)?;
    for tolerance in [0.02, 1e-6] {
        let solution =
            Solver::new().with_memory(16 << 20).with_tolerance(tolerance).solve(&view, || false);
        let (low, high) = (solution.low(), solution.high());
        assert!(
            low - ROUNDING <= value && value <= high + ROUNDING && high - low <= tolerance,
            "seed {seed} is worth {value}, and has {solution:?}"
        );
    }
    Some(value)
}

#[test]
fn bounds_hold_and_meet_in_small_duels_under_the_full_rules() {
    let pack = duels::pack();
    let values: Vec<_> =
        (0..500).filter_map(|seed| check(&duels::duel(&pack, seed), seed)).collect();
    let in_doubt = values.iter().filter(|value| (0.001..0.999).contains(*value)).count();
    assert!(
        values.len() >= 200 && in_doubt >= 100,
        "{} were solved, and {in_doubt} in doubt",
        values.len()
    );
}
