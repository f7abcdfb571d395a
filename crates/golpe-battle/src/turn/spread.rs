//! Every way that the steps of a turn can go.

use golpe_odds::Branches;
use rustc_hash::FxHashMap;

use super::Turn;
use crate::event::Quiet;
use crate::state::{Field, State, Step};

/// About 150 MB of them. Only a move of very many hits and side effects on a vast HP comes near.
const MAX_STATES: usize = 100_000;

/// Plays weighted states down every branch until each is at a step where it `rests`, or at a pause.
///
/// Equal states merge after each step, so five hits cost five sums and not one product.
/// It gives `None` if there are still too many.
pub(crate) fn spread(
    field: Field,
    mut moving: Vec<(State, f64)>,
    rests: impl Fn(Step) -> bool,
) -> Option<Vec<(State, f64)>> {
    let (mut branches, mut rested) = (Branches::default(), Merged::default());
    while !moving.is_empty() {
        let mut next = Merged::default();
        for (from, chance) in moving {
            if from.step.is_pause() || rests(from.step) {
                rested.add(from, chance);
                continue;
            }
            branches.each(|luck| {
                let mut state = from.clone();
                Turn::new(field, &mut state, luck, &mut Quiet).step();
                next.add(state, chance * luck.chance());
            });
            if next.states.len() + rested.states.len() > MAX_STATES {
                return None;
            }
        }
        moving = next.states;
    }
    Some(rested.states)
}

/// Distinct states in the order first seen, so that sums come out the same on every machine.
#[derive(Default)]
struct Merged {
    states: Vec<(State, f64)>,
    places: FxHashMap<State, usize>,
}

impl Merged {
    fn add(&mut self, state: State, chance: f64) {
        if let Some(&place) = self.places.get(&state) {
            self.states[place].1 += chance;
        } else {
            self.places.insert(state.clone(), self.states.len());
            self.states.push((state, chance));
        }
    }
}
