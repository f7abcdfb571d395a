//! The positions within reach, and the exact chances between them.
//!
//! A node is a table of cells, a row for each of A's actions and a column for each of B's, and a cell
//! is a list of weighted edges. Positions in the middle of a turn are nodes of one cell. They are
//! shared between turns, which makes a turn cost the sum of its steps' branches and not the product.

use std::collections::VecDeque;
use std::ops::Range;

use golpe_odds::Branches;
use rustc_hash::FxHashMap;

use crate::action::Action;
use crate::event::Quiet;
use crate::matchup::Matchup;
use crate::state::{Slot, State, Step};
use crate::turn;
use crate::{Outcome, Side};

pub(super) type NodeId = u32;

/// The first nodes stand for every finished battle, and the next is the root.
pub(super) const ENDINGS: [Outcome; 3] =
    [Outcome::Win(Side::A), Outcome::Win(Side::B), Outcome::Draw];
pub(super) const ROOT: NodeId = ENDINGS.len() as NodeId;

#[derive(Debug, Clone, Copy)]
pub(super) struct Node {
    key: Key,
    first_cell: u32,
    /// 0 until the node is laid out.
    pub rows: u8,
    pub columns: u8,
    pub starts_turn: bool,
    /// See [`State::chooses_blind`].
    pub blind: Option<Side>,
}

/// A state as the two active creatures' HP and the index of all the rest, which seldom differs
/// between neighbours.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Key {
    rest: u32,
    hp: [u16; 2],
}

pub(super) struct Graph<'a> {
    matchup: Matchup<'a>,
    pub nodes: Vec<Node>,
    /// Where each cell's edges start, and last where the next would.
    cells: Vec<u32>,
    targets: Vec<NodeId>,
    chances: Vec<f64>,
    ids: FxHashMap<Key, NodeId>,
    rests: Vec<State>,
    rest_ids: FxHashMap<State, u32>,
    /// The rests last looked up, which spare most look-ups a hash.
    recent_rests: [u32; 2],
    /// Nodes to lay out: those within a turn first, then turns in the order found.
    waiting: VecDeque<NodeId>,
}

impl<'a> Graph<'a> {
    pub(super) fn new(matchup: Matchup<'a>, mut root: State) -> Self {
        let ending = Node {
            key: Key::default(),
            first_cell: 0,
            rows: 0,
            columns: 0,
            starts_turn: false,
            blind: None,
        };
        let mut graph = Self {
            matchup,
            nodes: vec![ending; ENDINGS.len()],
            cells: vec![0],
            targets: Vec::new(),
            chances: Vec::new(),
            ids: FxHashMap::default(),
            rests: Vec::new(),
            rest_ids: FxHashMap::default(),
            recent_rests: [0; 2],
            waiting: VecDeque::new(),
        };
        graph.node_for(&mut root);
        graph
    }

    pub(super) fn is_complete(&self) -> bool {
        self.waiting.is_empty()
    }

    /// The edges of each of a node's cells, row by row.
    #[inline]
    pub(super) fn cells(&self, node: &Node) -> impl Iterator<Item = Range<usize>> {
        let count = usize::from(node.rows) * usize::from(node.columns);
        let starts = &self.cells[node.first_cell as usize..][..=count];
        starts.windows(2).map(|pair| pair[0] as usize..pair[1] as usize)
    }

    #[inline]
    pub(super) fn edges(&self, cell: Range<usize>) -> impl Iterator<Item = (NodeId, f64)> {
        self.targets[cell.clone()].iter().copied().zip(self.chances[cell].iter().copied())
    }

    /// Lays out nodes until there are no more or the graph takes `bytes`; `None` if it was stopped.
    pub(super) fn grow(&mut self, bytes: usize, stop: &mut dyn FnMut() -> bool) -> Option<()> {
        let mut branches = Branches::default();
        for count in 1_u32.. {
            if count % 256 == 0 && stop() {
                return None;
            }
            let Some(id) = (self.bytes() < bytes).then(|| self.waiting.pop_front()).flatten()
            else {
                break;
            };
            self.lay_out(id, &mut branches);
        }
        Some(())
    }

    fn bytes(&self) -> usize {
        // Each node also has its entry in `ids`, and two pairs of bounds in a look ahead.
        const NODE: usize = size_of::<Node>() + size_of::<(Key, NodeId)>() + 36;
        self.nodes.len() * NODE
            + self.cells.len() * size_of::<u32>()
            + self.targets.len() * (size_of::<NodeId>() + size_of::<f64>())
            + self.rests.len() * 2 * size_of::<State>()
    }

    fn lay_out(&mut self, id: NodeId, branches: &mut Branches) {
        let Key { rest, hp } = self.nodes[id as usize].key;
        let mut from = self.rests[rest as usize].clone();
        swap_active_hp(&mut from, hp);
        let [rows, columns] = Side::BOTH.map(|side| from.actions(side));
        let node = &mut self.nodes[id as usize];
        node.first_cell = self.cells.len() as u32 - 1;
        (node.rows, node.columns) = (rows.count() as u8, columns.count() as u8);
        for a in rows {
            for b in columns {
                self.lay_out_cell(&from, [a, b], branches);
            }
        }
    }

    /// Adds the edges to wherever the first step that rolls anything can lead.
    fn lay_out_cell(&mut self, from: &State, actions: [Action; 2], branches: &mut Branches) {
        let (matchup, first_edge) = (self.matchup, self.targets.len());
        branches.each(|luck| {
            let mut state = from.clone();
            if from.step.is_pause() {
                turn::submit(&mut state, &mut Quiet, actions);
            }
            while !luck.has_forked() && !state.step.is_pause() {
                turn::step(&matchup, &mut state, luck, &mut Quiet);
            }
            let target = self.node_for(&mut state);
            // Rolls come in order, so those that do the same damage are neighbours.
            match self.targets[first_edge..].iter().rev().take(2).position(|&seen| seen == target) {
                Some(back) => self.chances[self.targets.len() - 1 - back] += luck.chance(),
                None => {
                    self.targets.push(target);
                    self.chances.push(luck.chance());
                }
            }
        });
        self.cells.push(self.targets.len() as u32);
    }

    /// The node of a state, added if it is new. The state is left without its active HP.
    fn node_for(&mut self, state: &mut State) -> NodeId {
        if let Some(ending) = ENDINGS.iter().position(|&ending| state.step == Step::Over(ending)) {
            return ending as NodeId;
        }
        state.turn = 0;
        let hp = swap_active_hp(state, [0; 2]);
        let key = Key { rest: self.rest_for(state), hp };
        *self.ids.entry(key).or_insert_with(|| {
            let (id, starts_turn) = (self.nodes.len() as NodeId, state.step == Step::Choose);
            let blind = state.chooses_blind();
            self.nodes.push(Node { key, first_cell: 0, rows: 0, columns: 0, starts_turn, blind });
            if starts_turn {
                self.waiting.push_back(id)
            } else {
                self.waiting.push_front(id)
            }
            id
        })
    }

    fn rest_for(&mut self, rest: &State) -> u32 {
        let is_it = |id: &u32| self.rests.get(*id as usize) == Some(rest);
        if let Some(id) = self.recent_rests.into_iter().find(is_it) {
            return id;
        }
        let id = self.rest_ids.get(rest).copied().unwrap_or_else(|| {
            self.rest_ids.insert(rest.clone(), self.rests.len() as u32);
            self.rests.push(rest.clone());
            self.rests.len() as u32 - 1
        });
        self.recent_rests = [id, self.recent_rests[0]];
        id
    }
}

fn swap_active_hp(state: &mut State, hp: [u16; 2]) -> [u16; 2] {
    Side::BOTH
        .map(|side| std::mem::replace(&mut state.member_mut(Slot::of(side)).hp, hp[side as usize]))
}
