//! The statistics of a search, and the rule by which each side chooses from them.

use std::collections::hash_map::Entry;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::SEARCH;
use crate::Side;
use crate::action::{Action, Actions};
use crate::rulebook::ConditionId;
use crate::state::{Slot, State};

/// Keeps the tree to about 100 MB, whatever the effort.
const MAX_NODES: usize = 500_000;

pub(super) const ROOT: u32 = 0;

pub(super) struct Tree {
    nodes: Vec<Node>,
    arms: Vec<Arm>,
    /// The node that follows a pair of arms, for each kind of position that they have led to.
    children: FxHashMap<([u32; 2], [Likeness; 2]), u32>,
}

#[derive(Default)]
struct Node {
    visits: u32,
    /// The sum of A's results.
    results: f32,
    /// Each side's arms. There are none until the node is reached a second time.
    arms: [Range<u32>; 2],
}

/// One side's statistics of one choice.
struct Arm {
    action: Action,
    prior: f32,
    tries: f32,
    mean: f32,
    /// The prior over one more than the tries, which is kept to spare a division.
    novelty: f32,
}

/// What must match of a side for two positions to share a node. They then offer the same choices.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Likeness {
    choices: Actions,
    active: u8,
    standing: u8,
    status: ConditionId,
}

/// One pass through a node, and the arm that each side chose.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    node: u32,
    arms: [u32; 2],
}

impl Likeness {
    fn of(state: &State, side: Side) -> Self {
        let slot = Slot::of(side);
        Self {
            choices: state.actions(side),
            active: state[slot].member() as u8,
            standing: state[side].standing,
            status: state.status(slot),
        }
    }
}

impl Tree {
    pub(super) fn new() -> Self {
        Self { nodes: vec![Node::default()], arms: Vec::new(), children: FxHashMap::default() }
    }

    pub(super) fn visits(&self) -> u32 {
        self.nodes[ROOT as usize].visits
    }

    /// How often each of a side's choices has been tried at the root.
    pub(super) fn tries(&self, side: Side) -> impl Iterator<Item = (Action, f32)> {
        self.arms_of(ROOT, side).iter().map(|arm| (arm.action, arm.tries))
    }

    pub(super) fn most_tried(&self, side: Side) -> Action {
        let most = self.tries(side).max_by(|a, b| a.1.total_cmp(&b.1));
        most.map_or(Action::NONE, |(action, _)| action)
    }

    fn arms_of(&self, node: u32, side: Side) -> &[Arm] {
        let Range { start, end } = self.nodes[node as usize].arms[side as usize];
        &self.arms[start as usize..end as usize]
    }

    pub(super) fn is_expanded(&self, node: u32) -> bool {
        !self.nodes[node as usize].arms[0].is_empty()
    }

    /// Gives a node an arm for each choice, with a prior that falls with the choice's rating.
    pub(super) fn expand(&mut self, node: u32, state: &State, ratings: &[[f32; Action::COUNT]; 2]) {
        for side in Side::BOTH {
            let (legal, ratings) = (state.actions(side), &ratings[side as usize]);
            let best = legal.map(|action| ratings[action.index()]).fold(f32::MIN, f32::max);
            // A power stands in for an exponential, which does not round alike on every machine.
            let weight = |action: Action| {
                let base = 1.0 + (best - ratings[action.index()]) / SEARCH.temperature;
                1.0 / ((base * base) * (base * base))
            };
            let total: f32 = legal.map(weight).sum();
            let floor = SEARCH.doubt / legal.count() as f32;
            let start = self.arms.len() as u32;
            self.arms.extend(legal.map(|action| {
                let prior = floor + (1.0 - SEARCH.doubt) * weight(action) / total;
                Arm { action, prior, tries: 0.0, mean: 0.0, novelty: prior }
            }));
            self.nodes[node as usize].arms[side as usize] = start..self.arms.len() as u32;
        }
    }

    /// Each side's most promising choice. One that is untried is taken to do as the others have.
    #[inline(always)]
    pub(super) fn select(&self, node: u32) -> (Visit, [Action; 2]) {
        let Node { visits, results, arms } = &self.nodes[node as usize];
        let urge = SEARCH.exploration * (*visits as f32 + 1.0).sqrt();
        let a_mean = results / (*visits).max(1) as f32;
        let arms = Side::BOTH.map(|side| {
            let usual = if side == Side::A { a_mean } else { 1.0 - a_mean };
            let mut best = arms[side as usize].start;
            let mut best_promise = f32::NEG_INFINITY;
            for (index, arm) in (best..).zip(self.arms_of(node, side)) {
                let promise = if arm.tries == 0.0 { usual } else { arm.mean } + urge * arm.novelty;
                if promise > best_promise {
                    best = index;
                    best_promise = promise;
                }
            }
            best
        });
        (Visit { node, arms }, arms.map(|arm| self.arms[arm as usize].action))
    }

    /// The node for the position that a visit has led to, unless this is the first time.
    #[inline(always)]
    pub(super) fn follow(&mut self, visit: Visit, state: &State) -> Option<u32> {
        let key = (visit.arms, Side::BOTH.map(|side| Likeness::of(state, side)));
        match self.children.entry(key) {
            Entry::Occupied(child) => return Some(*child.get()),
            Entry::Vacant(child) if self.nodes.len() < MAX_NODES => {
                child.insert(self.nodes.len() as u32);
                self.nodes.push(Node::default());
            }
            Entry::Vacant(_) => {}
        }
        None
    }

    pub(super) fn record(&mut self, visit: Visit, a_result: f32) {
        let node = &mut self.nodes[visit.node as usize];
        node.visits += 1;
        node.results += a_result;
        for (arm, result) in visit.arms.into_iter().zip([a_result, 1.0 - a_result]) {
            let arm = &mut self.arms[arm as usize];
            arm.tries += 1.0;
            arm.mean += (result - arm.mean) / arm.tries;
            arm.novelty = arm.prior / (1.0 + arm.tries);
        }
    }
}
