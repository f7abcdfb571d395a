//! The exact chances of a knock-out, by playing every way that the uses can go.

use golpe_odds::Branches;

use super::DEFENDER;
use super::scenario::{Attempt, Scenario, has_acted};
use crate::event::Quiet;
use crate::matchup::Matchup;
use crate::rulebook::{Hook, Memory, Recoil};
use crate::state::State;
use crate::turn::{self, MAX_OUTCOMES, Merged};

/// The most steps that are played in all under the full rules, whose reactions multiply the ways.
const MOST_STEPS: usize = 400_000;

pub(super) fn chances(scenario: &Scenario, start: &State, uses: usize) -> Vec<f64> {
    let mut counter = Counter {
        scenario,
        matchup: scenario.matchup(),
        branches: Branches::default(),
        states: vec![(start.clone(), 1.0)],
        knocked_out: 0.0,
        can_outlast: false,
        steps: 0,
    };
    (0..uses).map_while(|_| counter.after_another_use()).collect()
}

struct Counter<'a> {
    scenario: &'a Scenario,
    matchup: Matchup<'a>,
    branches: Branches,
    /// The positions in which both still stand, with their chances.
    states: Vec<(State, f64)>,
    knocked_out: f64,
    /// Whether the battle can have ended with the target still standing.
    can_outlast: bool,
    steps: usize,
}

impl Counter<'_> {
    /// The chance of a knock-out so far, or `None` if the use can go in too many ways.
    fn after_another_use(&mut self) -> Option<f64> {
        for attempt in Attempt::ALL {
            let mut waiting = Merged::default();
            let mut acting = Vec::new();
            for (mut state, chance) in std::mem::take(&mut self.states) {
                if self.scenario.begin(&self.matchup, &mut state, attempt) {
                    acting.push((state, chance));
                } else {
                    waiting.add(&state, chance);
                }
            }
            let acted = self.act(acting)?;
            self.end_turn(&acted, &mut waiting);
            for (state, chance) in waiting.states {
                if state[DEFENDER.side()].standing == 0 {
                    self.knocked_out += chance;
                } else if state.outcome().is_none() {
                    self.states.push((state, chance));
                } else {
                    self.can_outlast = true;
                }
            }
        }
        tracing::debug!("{} steps played, {} positions left", self.steps, self.states.len());
        let is_certain = self.states.is_empty() && !self.can_outlast;
        Some(if is_certain { 1.0 } else { self.knocked_out.min(1.0) })
    }

    /// Plays the attacker's action. Equal positions merge after each step.
    fn act(&mut self, mut acting: Vec<(State, f64)>) -> Option<Vec<(State, f64)>> {
        let matchup = &self.matchup;
        let mut acted = Merged::default();
        while let Some((first, _)) = acting.first() {
            let mut next = Merged::default();
            let mut state = first.clone();
            for (from, chance) in &acting {
                self.branches.each(|luck| {
                    self.steps += 1;
                    state.clone_from(from);
                    turn::step(matchup, &mut state, luck, &mut Quiet);
                    forget_damage_dealt(matchup, &mut state);
                    let into = if has_acted(&state) { &mut acted } else { &mut next };
                    into.add(&state, chance * luck.chance());
                });
                let is_too_slow = matchup.is_full && self.steps > MOST_STEPS;
                if is_too_slow || next.states.len() + acted.states.len() > MAX_OUTCOMES {
                    return None;
                }
            }
            acting = next.states;
        }
        Some(acted.states)
    }

    fn end_turn(&mut self, acted: &[(State, f64)], ended: &mut Merged) {
        for (from, chance) in acted {
            let Some(ending) = self.scenario.ending(from) else {
                ended.add(from, *chance);
                continue;
            };
            self.branches.each(|luck| {
                let mut state = from.clone();
                turn::stage(&self.matchup, &mut state, luck, &mut Quiet, ending);
                ended.add(&state, chance * luck.chance());
            });
        }
    }
}

/// Keeps only whether any damage was dealt, unless a rule reads more, so that far more positions merge.
fn forget_damage_dealt(matchup: &Matchup, state: &mut State) {
    let using = state.using;
    let is_read =
        matches!(matchup.move_data(using.user, using.id).recoil, Some(Recoil::OfDamage(_)))
            || matchup.memory.contains(Memory::DEALT)
            || state[using.target].derived.heeded.has(Hook::Half);
    if !is_read {
        state.using.dealt = using.dealt.min(1);
    }
}
