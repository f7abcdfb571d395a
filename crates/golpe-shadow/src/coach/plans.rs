//! Finding good plans for a player that still holds the card.
//!
//! The beliefs that can be reached are endless, so nearly equal ones share a *situation*. Each
//! situation's plan is still valued exactly against each type, so sharing costs only the odd choice that
//! was very nearly a tie.

use rustc_hash::FxHashMap;

use super::model::{ByType, CELLS, Model, cell, dot, resistances};
use crate::round::after_round;
use crate::{Element, Outcome, RESISTANCE};

/// Beliefs share a situation when the square roots of their chances agree to one part in this many.
const GRAIN: f64 = 40.0;
const MOST_SWEEPS: usize = 200;
const STILL: f64 = 1e-8;

struct Situation {
    belief: ByType,
    /// Where each of the model's rounds leads, as an index in that round's cell, if it can happen.
    next: [Option<u32>; 16],
    plan: ByType,
}

/// For each cell, a belief that can be reached there and the best plan found for it.
pub(super) fn search(model: &Model) -> Vec<Vec<(ByType, ByType)>> {
    let mut cells = explore(model);
    for index in 0..CELLS {
        for _ in 0..MOST_SWEEPS {
            if sweep(model, &mut cells, index) < STILL {
                break;
            }
        }
    }
    cells.iter().map(|cell| cell.iter().map(|it| (it.belief, it.plan)).collect()).collect()
}

/// Every situation that rounds can lead to, each with the plan of playing the card at once.
fn explore(model: &Model) -> Vec<Vec<Situation>> {
    let mut cells: Vec<Vec<Situation>> = (0..CELLS).map(|_| Vec::new()).collect();
    let mut known = FxHashMap::default();
    let mut find = |cells: &mut [Vec<Situation>], at: [u8; 2], weights: ByType| {
        let total: f64 = weights.iter().sum();
        (total > 0.0 && Outcome::at(at).is_none()).then_some(())?;
        let belief = weights.map(|weight| weight / total);
        // Rounding up keeps a faint type apart from an impossible one.
        let key = (at, belief.map(|chance| (chance.sqrt() * GRAIN).ceil() as u8));
        Some(*known.entry(key).or_insert_with(|| {
            let plan = best(belief, Element::ALL.map(|named| model.guessing(at, named)));
            cells[cell(at)].push(Situation { belief, next: [None; _], plan });
            cells[cell(at)].len() as u32 - 1
        }))
    };
    find(&mut cells, [RESISTANCE; 2], model.twins);
    for here in (0..CELLS).rev() {
        let mut index = 0;
        while let Some(belief) = cells[here].get(index).map(|situation| situation.belief) {
            for (slot, round) in model.rounds.iter().enumerate() {
                let at = after_round(resistances(here), round.acts, model.mode);
                let weights = std::array::from_fn(|i| belief[i] * round.chances[i]);
                cells[here][index].next[slot] = find(&mut cells, at, weights);
            }
            index += 1;
        }
    }
    cells
}

/// Improves each plan of a cell by one more round, and gives the most that any gained.
fn sweep(model: &Model, cells: &mut [Vec<Situation>], here: usize) -> f64 {
    let targets: Vec<_> = model
        .rounds
        .iter()
        .map(|round| cell(after_round(resistances(here), round.acts, model.mode)))
        .collect();
    let mut gained: f64 = 0.0;
    for index in (0..cells[here].len()).rev() {
        let Situation { belief, ref next, plan } = cells[here][index];
        let choose = |attacks| {
            model.back_up(attacks, |slot, _| {
                match next[slot].map(|next| (targets[slot], next as usize)) {
                    Some(same) if same == (here, index) => None,
                    Some((cell, next)) => Some(cells[cell][next].plan),
                    None => Some(model.attacking[targets[slot]]),
                }
            })
        };
        let better = best(belief, [plan, choose(true), choose(false)]);
        gained = gained.max(dot(belief, better) - dot(belief, plan));
        cells[here][index].plan = better;
    }
    gained
}

fn best<const N: usize>(belief: ByType, plans: [ByType; N]) -> ByType {
    plans.into_iter().fold(plans[0], |best, plan| {
        if dot(belief, plan) > dot(belief, best) { plan } else { best }
    })
}
