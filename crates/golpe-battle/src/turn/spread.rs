//! Every way that the steps of a turn can go.

use std::hash::BuildHasher;

use golpe_odds::Branches;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::event::Quiet;
use crate::matchup::Matchup;
use crate::state::{State, Step};

/// About 200 MB of them. Only a move of very many hits and side effects on a vast HP comes near.
pub(crate) const MAX_OUTCOMES: usize = 100_000;

/// Plays weighted states down every branch until each is at a step where it `rests`, or at a pause.
///
/// Equal states merge after each step, so five hits cost five sums and not one product. Only the
/// states that it `keeps` are played on. It gives `None` if there are more than `most` at once, or
/// if one step of one has more branches than that.
pub(crate) fn spread(
    matchup: &Matchup,
    starts: Vec<(State, f64)>,
    most: usize,
    rests: impl Fn(Step) -> bool,
    mut keeps: impl FnMut(&State) -> bool,
) -> Option<Vec<(State, f64)>> {
    let mut branches = Branches::default();
    let mut rested = Merged::default();
    let is_at_rest = |state: &State| state.step.is_pause() || rests(state.step);
    let (resting, mut moving): (Vec<_>, Vec<_>) =
        starts.into_iter().partition(|(state, _)| is_at_rest(state));
    resting.iter().for_each(|(state, chance)| rested.add(state, *chance));
    while let Some((first, _)) = moving.first() {
        let mut next = Merged::default();
        let mut state = first.clone();
        for (from, chance) in &moving {
            let is_whole = branches.each_up_to(most, |luck| {
                state.clone_from(from);
                super::step(matchup, &mut state, luck, &mut Quiet);
                if keeps(&state) {
                    let into = if is_at_rest(&state) { &mut rested } else { &mut next };
                    into.add(&state, chance * luck.chance());
                }
            });
            if !is_whole || next.states.len() + rested.states.len() > most {
                return None;
            }
        }
        moving = next.states;
    }
    Some(rested.states)
}

/// Each distinct state once, with the sum of its weights.
pub(crate) fn merged(states: Vec<(State, f64)>) -> Vec<(State, f64)> {
    let mut merged = Merged::default();
    states.iter().for_each(|(state, chance)| merged.add(state, *chance));
    merged.states
}

/// Distinct states in the order first seen, so that sums come out the same on every machine.
#[derive(Default)]
struct Merged {
    states: Vec<(State, f64)>,
    /// Each state's place, by its hash or, if another has that, by the next number that is free.
    places: FxHashMap<u64, usize>,
}

impl Merged {
    fn add(&mut self, state: &State, chance: f64) {
        let mut key = FxBuildHasher.hash_one(state);
        while let Some(&place) = self.places.get(&key) {
            if self.states[place].0 == *state {
                self.states[place].1 += chance;
                return;
            }
            key = key.wrapping_add(1);
        }
        self.places.insert(key, self.states.len());
        self.states.push((state.clone(), chance));
    }
}
