//! Monte Carlo tree search for simultaneous choices.
//!
//! At each node both sides keep their own statistics and choose apart (decoupled selection), each for
//! its own good. The tactician's ratings say which choices to try first (PUCT). A node stands for all
//! the like positions that the same choices reach, whatever the rolls, so the tree grows deep in spite
//! of sixteen damage rolls. Where it ends, the position is [evaluated](evaluation).

mod evaluation;
mod tree;

use golpe_odds::Dice;

use self::tree::{ROOT, Tree, Visit};
use super::Tactician;
use crate::Side;
use crate::action::Action;
use crate::event::Quiet;
use crate::matchup::Matchup;
use crate::state::{State, Step};
use crate::turn;
use crate::view::guess_hidden;

/// A playout that stalls is evaluated after this many choices.
const LONGEST_PLAYOUT: u32 = 100;

struct SearchWeights {
    /// How much the search favours choices that it has seldom tried.
    exploration: f32,
    /// How far below the tactician's best a choice is rated for its prior to fall to a sixteenth.
    temperature: f32,
    /// The part of the prior that all choices share alike.
    doubt: f32,
    /// The part of the root's lead that is taken off every evaluation, so that a battle which is
    /// nearly decided is still played well.
    handicap: f32,
}

const SEARCH: SearchWeights =
    SearchWeights { exploration: 0.45, temperature: 1.0, doubt: 0.2, handicap: 0.6 };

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
        Self(80_000)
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
    if !legal.has_several() {
        return legal.next().unwrap_or(Action::NONE);
    }
    let mut search = Search::new(*matchup, state.seen_by(side), seed);
    search.playout_length = 0;
    search.handicap = SEARCH.handicap
        * evaluation::log_odds(matchup, &search.root, &mut search.tactician.scouting);
    search.run(effort);
    search.tree.most_tried(side)
}

pub(crate) struct Search<'a> {
    matchup: Matchup<'a>,
    root: State,
    dice: Dice,
    tactician: Tactician,
    tree: Tree,
    /// How many choices the tactician makes below the tree, before the position is evaluated.
    playout_length: u32,
    /// What is taken off A's log-odds in each evaluation.
    handicap: f32,
    turns_played: u32,
    /// The sum of A's results, the later ones counting more as they are better played.
    weighted_results: f64,
    total_weight: f64,
}

impl<'a> Search<'a> {
    /// A search that plays each battle out, so that its [value](Self::value) is a chance to win in any pack.
    pub(crate) fn new(matchup: Matchup<'a>, root: State, seed: u64) -> Self {
        Self {
            matchup,
            root,
            dice: Dice::new(seed),
            tactician: Tactician::default(),
            tree: Tree::new(),
            playout_length: LONGEST_PLAYOUT,
            handicap: 0.0,
            turns_played: 0,
            weighted_results: 0.0,
            total_weight: 0.0,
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
            let result = self.play_out(&mut state);
            for visit in path.drain(..) {
                self.tree.record(visit, result);
            }
            let weight = f64::from(self.tree.visits());
            self.weighted_results += weight * f64::from(result);
            self.total_weight += weight;
        }
    }

    /// An estimate of A's chance to win plus half its chance to draw.
    pub(crate) fn value(&self) -> f64 {
        self.weighted_results / self.total_weight
    }

    /// The share of the playouts that began with each of a side's actions.
    pub(crate) fn mix(&self, side: Side) -> Vec<(Action, f64)> {
        let visits = f64::from(self.tree.visits());
        let tries = self.tree.tries(side);
        tries.map(|(action, tries)| (action, f64::from(tries) / visits)).collect()
    }

    /// Plays down the tree, as far as a position that it has not reached before.
    fn descend(&mut self, state: &mut State, path: &mut Vec<Visit>) {
        let mut node = ROOT;
        loop {
            if !self.tree.is_expanded(node) {
                let mut ratings = [[0.0; Action::COUNT]; 2];
                self.tactician.rate(&self.matchup, state, &mut |side, action, worth| {
                    ratings[side as usize][action.index()] = worth;
                });
                self.tree.expand(node, state, &ratings);
            }
            let (visit, actions) = self.tree.select(node);
            path.push(visit);
            self.play(state, actions);
            if state.outcome().is_some() {
                return;
            }
            match self.tree.follow(visit, state) {
                Some(child) => node = child,
                None => return,
            }
        }
    }

    /// Has the tactician play on, at least to the start of a turn, and gives A's result.
    fn play_out(&mut self, state: &mut State) -> f32 {
        let mut choices = 0;
        loop {
            if let Some(outcome) = state.outcome() {
                return outcome.value(Side::A) as f32;
            }
            if choices >= self.playout_length && state.step == Step::Choose {
                let log_odds =
                    evaluation::log_odds(&self.matchup, state, &mut self.tactician.scouting);
                return evaluation::chance(log_odds - self.handicap);
            }
            let actions = self.tactician.act(&self.matchup, state, [true; 2], &mut self.dice);
            self.play(state, actions);
            choices += 1;
        }
    }

    fn play(&mut self, state: &mut State, actions: [Action; 2]) {
        self.turns_played += 1;
        turn::play(&self.matchup, state, &mut self.dice, &mut Quiet, actions);
    }
}
