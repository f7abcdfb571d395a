//! Monte Carlo tree search for simultaneous choices.
//!
//! At each node both sides keep their own statistics and choose apart. A node stands for all the
//! positions that the same choices reach with the same creatures standing and out, whatever the rolls,
//! so the tree grows deep in spite of sixteen damage rolls. Below it, games are played out greedily.

use golpe_odds::{Chance, Dice};
use rustc_hash::FxHashMap;

use super::Greedy;
use crate::action::{Action, Actions};
use crate::event::Quiet;
use crate::matchup::Matchup;
use crate::state::{Slot, State, Step};
use crate::turn;
use crate::view::guess_hidden;
use crate::{Outcome, Side};

/// How much the search favours choices that it has seldom tried.
const EXPLORATION: f32 = 0.2;
/// How often, in percent, a bot expects its foe to hit hardest and not to answer best. People mostly do.
const PREDICTABILITY: u32 = 75;
/// A playout picks any move at all one time in this many.
const PLAYOUT_WHIMS: u32 = 20;
/// A playout that stalls is judged by HP after this many choices.
const PLAYOUT_LENGTH: u32 = 100;
/// The part of a playout's reward that goes by HP left, so that a decided battle is still played well.
const MARGIN: f32 = 0.2;
/// Keeps the tree to about 100 MB, whatever the effort.
const MAX_NODES: usize = 250_000;

/// How hard a search looks, in turns simulated for each choice. Work, unlike time, repeats exactly.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Effort(u32);

impl Effort {
    /// A budget of so many simulated turns.
    pub const fn turns(turns: u32) -> Self {
        Self(turns)
    }
}

/// About a tenth of a second.
impl Default for Effort {
    fn default() -> Self {
        Self(400_000)
    }
}

pub(super) fn act(
    matchup: &Matchup,
    state: &State,
    side: Side,
    effort: Effort,
    seed: u64,
) -> Action {
    let mut legal = state.actions(side);
    if legal.count() == 1 {
        return legal.next().unwrap_or(Action::NONE);
    }
    let mut search = Search::new(*matchup, state.seen_by(side), seed);
    search.predictable = Some(side.foe());
    search.run(effort);
    let most_tried = search.mix(side).into_iter().rev().max_by(|a, b| a.1.total_cmp(&b.1));
    most_tried.map_or(Action::NONE, |(action, _)| action)
}

pub(crate) struct Search<'a> {
    matchup: Matchup<'a>,
    root: State,
    dice: Dice,
    greedy: Greedy,
    /// A side that is expected to play greedily much of the time.
    predictable: Option<Side>,
    nodes: Vec<Node>,
    children: FxHashMap<(u32, [Action; 2], Scene), u32>,
    turns_played: u32,
    /// A's results and their weights, the later playouts counting more as they are better played.
    results: (f64, f64),
}

/// What must match for two positions to share a node.
type Scene = (Step, [(usize, u8); 2]);

#[derive(Clone, Default)]
struct Node {
    visits: u32,
    arms: [[Arm; Action::COUNT]; 2],
}

#[derive(Clone, Copy, Default)]
struct Arm {
    tries: f32,
    reward: f32,
}

impl<'a> Search<'a> {
    pub(crate) fn new(matchup: Matchup<'a>, root: State, seed: u64) -> Self {
        let (dice, nodes) = (Dice::new(seed), vec![Node::default()]);
        let children = FxHashMap::default();
        Self {
            matchup,
            root,
            dice,
            greedy: Greedy::new(),
            predictable: None,
            nodes,
            children,
            turns_played: 0,
            results: (0.0, 0.0),
        }
    }

    /// Searches on for this much more. The root's battle must not be over.
    pub(crate) fn run(&mut self, Effort(turns): Effort) {
        let mut path = Vec::new();
        self.turns_played = 0;
        while self.turns_played < turns.max(1) {
            let mut state = self.root.clone();
            guess_hidden(&mut state, &mut self.dice);
            self.descend(&mut state, &mut path);
            self.play_out(&mut state);
            let lead = self.lead(&state);
            let result = state.outcome().map_or(lead, |it: Outcome| it.value(Side::A) as f32);
            let reward = (1.0 - MARGIN) * result + MARGIN * lead;
            for (node, actions) in path.drain(..) {
                self.nodes[node as usize].record(actions, reward);
            }
            let weight = f64::from(self.nodes[0].visits);
            self.results = (self.results.0 + weight * f64::from(result), self.results.1 + weight);
        }
    }

    /// An estimate of A's chance to win plus half its chance to draw.
    pub(crate) fn value(&self) -> f64 {
        self.results.0 / self.results.1
    }

    /// The share of the playouts that began with each of a side's actions.
    pub(crate) fn mix(&self, side: Side) -> Vec<(Action, f64)> {
        let root = &self.nodes[0];
        let share = |action: Action| {
            f64::from(root.arms[side as usize][action.index()].tries) / f64::from(root.visits)
        };
        self.root.actions(side).map(|action| (action, share(action))).collect()
    }

    /// Plays down the tree, and adds a node where it leaves it.
    fn descend(&mut self, state: &mut State, path: &mut Vec<(u32, [Action; 2])>) {
        let mut at = 0;
        loop {
            let node = &self.nodes[at as usize];
            let actions = Side::BOTH.map(|side| {
                if node.visits == 0
                    || (self.predictable == Some(side) && self.dice.odds(PREDICTABILITY, 100))
                {
                    self.greedy.act(&self.matchup, state, side)
                } else {
                    node.select(side, state.actions(side), &mut self.dice)
                }
            });
            let is_new = node.visits == 0;
            path.push((at, actions));
            self.play(state, actions);
            if is_new || state.outcome().is_some() {
                return;
            }
            let scene = (
                state.step,
                Side::BOTH.map(|side| (state[Slot::of(side)].member(), state[side].standing)),
            );
            at = match self.children.get(&(at, actions, scene)) {
                Some(&child) => child,
                None if self.nodes.len() == MAX_NODES => return,
                None => {
                    self.children.insert((at, actions, scene), self.nodes.len() as u32);
                    self.nodes.push(Node::default());
                    self.nodes.len() as u32 - 1
                }
            };
        }
    }

    fn play_out(&mut self, state: &mut State) {
        for _ in 0..PLAYOUT_LENGTH {
            if state.outcome().is_some() {
                return;
            }
            let actions = Side::BOTH.map(|side| {
                if state.step == Step::Choose && self.dice.odds(1, PLAYOUT_WHIMS) {
                    let moves = state.actions(side).plain_moves();
                    moves.pick(|n| self.dice.one_of(n))
                } else {
                    self.greedy.act(&self.matchup, state, side)
                }
            });
            self.play(state, actions);
        }
    }

    fn play(&mut self, state: &mut State, actions: [Action; 2]) {
        self.turns_played += 1;
        turn::play(&self.matchup, state, &mut self.dice, &mut Quiet, actions);
    }

    /// From 0, when only B has HP and all of it, to 1, when only A has.
    fn lead(&self, state: &State) -> f32 {
        let [a, b] = Side::BOTH.map(|side| {
            let team = &state[side].members[..state[side].size.into()];
            let shares = team.iter().map(|member| f32::from(member.hp) / f32::from(member.max_hp));
            shares.sum::<f32>() / team.len() as f32
        });
        0.5 + (a - b) / 2.0
    }
}

impl Node {
    /// Each untried action, and then the most promising.
    fn select(&self, side: Side, legal: Actions, dice: &mut Dice) -> Action {
        // Square roots, unlike logarithms, round alike on every machine.
        let urge = EXPLORATION * (self.visits as f32).sqrt().sqrt();
        let (mut best, mut best_promise) = (Action::NONE, f32::NEG_INFINITY);
        for action in legal {
            let Arm { tries, reward } = self.arms[side as usize][action.index()];
            let promise = if tries == 0.0 {
                1e3 + dice.one_of(1000) as f32
            } else {
                reward / tries + urge / tries.sqrt()
            };
            if promise > best_promise {
                (best, best_promise) = (action, promise);
            }
        }
        best
    }

    fn record(&mut self, actions: [Action; 2], a_reward: f32) {
        self.visits += 1;
        for (side, reward) in [a_reward, 1.0 - a_reward].into_iter().enumerate() {
            let arm = &mut self.arms[side][actions[side].index()];
            (arm.tries, arm.reward) = (arm.tries + 1.0, arm.reward + reward);
        }
    }
}
