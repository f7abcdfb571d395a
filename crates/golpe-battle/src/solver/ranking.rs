//! Each side's actions, and which to try first. The order bears only on speed.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::bounds::Bounds;
use crate::Side;
use crate::action::{Action, Actions};
use crate::bots::Greedy;
use crate::matchup::Matchup;
use crate::state::State;

/// How many times as much work the first action gets as the second, while both are in doubt.
const HEAD_START: u64 = 8;

/// How often each action has been the best.
type Successes = [u32; Action::COUNT];

pub(super) struct Rankings<'a> {
    matchup: Matchup<'a>,
    guarded: Side,
    /// Whether a side has had to choose among several while the other's move was chosen but unseen.
    ///
    /// The guarded side then takes its first choice, and the other chooses as if it saw the move.
    /// So only the bound that the guarded side secures is one of the real battle.
    pub has_met_blind_choice: bool,
    by_rest: Vec<Option<[Ranking; 2]>>,
    successes: [Successes; 2],
    greedy: Greedy,
}

/// A side's actions in the positions of one rest, in their usual order, with the rank of each.
#[derive(Debug, Clone)]
pub(super) struct Ranking(SmallVec<[(Action, u8); 8]>);

impl<'a> Rankings<'a> {
    pub(super) fn new(matchup: Matchup<'a>, guarded: Side) -> Self {
        Self {
            matchup,
            guarded,
            has_met_blind_choice: false,
            by_rest: Vec::new(),
            successes: [[0; Action::COUNT]; 2],
            greedy: Greedy::new(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.by_rest.as_slice())
    }

    /// The rankings of a rest. If it is new, `state` must give one of its positions.
    pub(super) fn of(&mut self, rest: u32, state: impl FnOnce() -> State) -> [Ranking; 2] {
        match self.by_rest.get(rest as usize) {
            Some(Some(rankings)) => rankings.clone(),
            _ => self.add(rest as usize, state),
        }
    }

    /// It is kept apart so that its state takes no room in each frame of the search.
    #[inline(never)]
    fn add(&mut self, rest: usize, state: impl FnOnce() -> State) -> [Ranking; 2] {
        let state = state();
        let rankings = Side::BOTH.map(|side| {
            let mut actions = state.actions(side);
            if state.chooses_blind() == Some(side) && actions.has_several() {
                self.has_met_blind_choice = true;
                if side == self.guarded {
                    actions = actions.take(1).collect();
                }
            }
            let habit = self.greedy.act(&self.matchup, &state, side);
            Ranking::new(actions, habit, &self.successes[side as usize])
        });
        self.by_rest.resize(self.by_rest.len().max(rest + 1), None);
        self.by_rest[rest].insert(rankings).clone()
    }

    /// Ranks first what each side mostly plays in a game just solved, if that secures it anything.
    pub(super) fn learn(&mut self, rest: u32, mixes: &[Vec<f64>; 2], bounds: Bounds) {
        let Some(rankings) = &mut self.by_rest[rest as usize] else { return };
        for (side, secures) in [bounds.low > 0.0, bounds.high < 1.0].into_iter().enumerate() {
            let played = mixes[side].iter().position(|&weight| weight >= 0.5);
            if let Some(index) = played.filter(|_| secures) {
                rankings[side].promote(index);
                let successes = &mut self.successes[side][rankings[side].action(index).index()];
                *successes = successes.saturating_add(1);
            }
        }
    }
}

impl Ranking {
    /// Ranks `habit` first, with and without Tera, and otherwise goes by success elsewhere.
    fn new(actions: Actions, habit: Action, successes: &Successes) -> Self {
        let standing = |action: Action| {
            (action.without_tera() != habit, Reverse(successes[action.index()]), action.index())
        };
        let rank = |action| actions.filter(|&other| standing(other) < standing(action)).count();
        Self(actions.map(|action| (action, rank(action) as u8)).collect())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn action(&self, index: usize) -> Action {
        self.0[index].0
    }

    /// What an action's work is multiplied by, when the one with least is to be tried.
    #[inline]
    pub(super) fn handicap(&self, index: usize) -> u64 {
        match self.0[index].1 {
            0 => 1,
            rank => HEAD_START + 2 * u64::from(rank - 1),
        }
    }

    fn promote(&mut self, index: usize) {
        let rank = self.0[index].1;
        for (_, other) in &mut self.0 {
            *other += u8::from(*other < rank);
        }
        self.0[index].1 = 0;
    }
}
