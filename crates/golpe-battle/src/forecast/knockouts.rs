//! The exact chances of a knock-out, by following every way that the uses can go.

use rustc_hash::FxHashMap;

use super::DEFENDER;
use super::scenario::{Attempt, Scenario, has_acted};
use crate::Side;
use crate::event::Gauged;
use crate::matchup::Matchup;
use crate::state::{State, Step};
use crate::transitions::{Lanes, Luck, Position, Stretch, Supply, Transitions};
use crate::turn::{self, MAX_OUTCOMES};

/// The most work in all under the full rules, whose reactions multiply the ways. A unit is one edge followed.
const MOST_WORK: u64 = 3_500_000;
/// Playing a branch takes about as long as following this many edges.
const WORK_OF_A_BRANCH: u64 = 100;

pub(super) fn chances(scenario: &Scenario, start: &State, uses: usize) -> Vec<f64> {
    // Under the core rules nobody has entered, and nobody needs to.
    let start = State { step: Step::Choose, ..start.clone() };
    let (transitions, position, supply) =
        Transitions::new(scenario.matchup(), &start, Lanes::default());
    let mut counter = Counter {
        scenario,
        transitions,
        supply,
        standing: vec![(position, 1.0)],
        knocked_out: 0.0,
        can_outlast: false,
        edges_followed: 0,
    };
    (0..uses).map_while(|_| counter.after_another_use()).collect()
}

/// One step of the attacker's action. It scores 1 for a knock-out, and 0 for any other end.
#[derive(Clone, Copy)]
struct UseStep<'a> {
    scenario: &'a Scenario,
    /// The turn that it begins, if that is due. Otherwise it goes on with the turn in progress.
    begins: Option<Attempt>,
}

impl Stretch for UseStep<'_> {
    fn key(self) -> u16 {
        self.begins.map_or(0, |attempt| 1 + attempt as u16)
    }

    fn is_decided_by_defeat_of(self, _: &Matchup, side: Side) -> bool {
        side == DEFENDER.side()
    }

    fn play(self, matchup: &Matchup, state: &mut State, luck: &mut Luck) -> Option<f64> {
        if self.begins.is_some_and(|attempt| !self.scenario.begin(matchup, state, attempt)) {
            return None;
        }
        turn::step(matchup, state, luck, &mut Gauged);
        if let Some(ending) = self.scenario.ending(state).filter(|_| has_acted(state)) {
            turn::stage(matchup, state, luck, &mut Gauged, ending);
        }
        if state[DEFENDER.side()].standing == 0 { Some(1.0) } else { state.outcome().map(|_| 0.0) }
    }
}

struct Counter<'a> {
    scenario: &'a Scenario,
    transitions: Transitions<'a>,
    supply: Supply,
    /// The positions in which both still stand, with their chances.
    standing: Vec<(Position, f64)>,
    knocked_out: f64,
    /// Whether the battle can have ended with the target still standing.
    can_outlast: bool,
    edges_followed: u64,
}

/// Distinct positions in the order first seen, so that sums come out the same on every machine.
#[derive(Default)]
struct Distribution {
    chances: Vec<(Position, f64)>,
    places: FxHashMap<Position, usize>,
}

impl Counter<'_> {
    /// The chance of a knock-out so far, or `None` if the use can go in too many ways.
    fn after_another_use(&mut self) -> Option<f64> {
        for attempt in Attempt::ALL {
            let mut acting = std::mem::take(&mut self.standing);
            let mut begins = Some(attempt);
            let mut acted = Distribution::default();
            while !acting.is_empty() {
                let step = UseStep { scenario: self.scenario, begins: begins.take() };
                let next = self.after(step, &acting)?;
                acting.clear();
                for (position, chance) in next.chances {
                    if has_acted(&self.transitions.rests()[position.rest]) {
                        acted.add(position, chance);
                    } else {
                        acting.push((position, chance));
                    }
                }
            }
            self.standing = acted.chances;
        }
        tracing::debug!("{} units of work, {} positions left", self.work(), self.standing.len());
        let is_certain = self.standing.is_empty() && !self.can_outlast;
        Some(if is_certain { 1.0 } else { self.knocked_out.min(1.0) })
    }

    fn after(&mut self, step: UseStep, positions: &[(Position, f64)]) -> Option<Distribution> {
        let mut next = Distribution::default();
        for &(position, chance) in positions {
            let (transition, _) = self.transitions.get(position, &self.supply, step)?;
            self.knocked_out += chance * transition.score;
            self.can_outlast |= transition.ended > transition.score;
            for edge in self.transitions.edges(&transition) {
                next.add(edge.target.reached_from(position.hp), chance * edge.chance);
                self.edges_followed += 1;
            }
            let is_too_slow = self.scenario.pack.is_full() && self.work() > MOST_WORK;
            if is_too_slow || next.chances.len() > MAX_OUTCOMES {
                return None;
            }
        }
        Some(next)
    }

    fn work(&self) -> u64 {
        self.edges_followed + WORK_OF_A_BRANCH * self.transitions.branches_played()
    }
}

impl Distribution {
    #[inline]
    fn add(&mut self, position: Position, chance: f64) {
        let place = *self.places.entry(position).or_insert_with(|| {
            self.chances.push((position, 0.0));
            self.chances.len() - 1
        });
        self.chances[place].1 += chance;
    }
}
