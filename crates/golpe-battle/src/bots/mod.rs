//! Players for the computer.

mod greedy;
mod model;
mod search;
mod steadiness;
mod tactician;

use golpe_odds::Dice;
pub(crate) use greedy::Greedy;
pub use search::Effort;
pub(crate) use search::Search;
pub(crate) use tactician::{Tactician, has_extras};

use crate::action::Action;
use crate::matchup::Matchup;
use crate::state::State;
use crate::{Choice, Side, View};

/// Anything that can choose for a side. It is given only what that side may see.
pub trait Bot {
    /// One of [`View::choices`]. It is called only when there is at least one.
    fn choose(&mut self, view: &View<'_>) -> Choice;
}

impl<B: Bot + ?Sized> Bot for &mut B {
    fn choose(&mut self, view: &View<'_>) -> Choice {
        (**self).choose(view)
    }
}

impl<B: Bot + ?Sized> Bot for Box<B> {
    fn choose(&mut self, view: &View<'_>) -> Choice {
        (**self).choose(view)
    }
}

/// The built-in ways to play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Any legal choice, each as likely.
    Random,
    /// The move with the most expected damage for each turn that it takes, capped at the target's HP.
    ///
    /// A tie goes to higher priority, then to the first listed. It faints itself only when it has no
    /// other attack, never switches by choice, and replaces in team order.
    Greedy,
    /// Looks ahead by Monte Carlo tree search, in which the foe answers as well as it can.
    Search(Effort),
    /// Weighs each choice by a turn against the foe's best attack, and by who would then win the duel.
    ///
    /// It sets up, heals, inflicts status, lays and clears hazards, switches and uses Tera. It judges
    /// a move by its rules, so it plays any pack. Later releases may make it play better.
    Tactician,
}

impl Strategy {
    /// A bot that plays this way. The same seed and views give the same choices anywhere.
    pub fn bot(self, seed: u64) -> impl Bot + Send + Sync + Clone + std::fmt::Debug + use<> {
        Seeded { strategy: self, dice: Dice::new(seed) }
    }
}

/// The built-in bots of one matchup, with what they remember of it from game to game.
pub(crate) struct Players {
    greedy: Greedy,
    tactician: Option<Box<Tactician>>,
}

impl Players {
    pub(crate) fn new() -> Self {
        Self { greedy: Greedy::new(), tactician: None }
    }

    /// The choices of both sides.
    #[inline(always)]
    pub(crate) fn act(
        &mut self,
        strategies: [Strategy; 2],
        matchup: &Matchup,
        state: &State,
        dice: &mut Dice,
    ) -> [Action; 2] {
        if let [Strategy::Tactician, Strategy::Tactician] = strategies {
            // They share the work of measuring the two creatures.
            return self.tactician.get_or_insert_default().act(matchup, state, [true; 2], dice);
        }
        [
            self.act_for(Side::A, strategies[0], matchup, state, dice),
            self.act_for(Side::B, strategies[1], matchup, state, dice),
        ]
    }

    #[inline(always)]
    pub(crate) fn act_for(
        &mut self,
        side: Side,
        strategy: Strategy,
        matchup: &Matchup,
        state: &State,
        dice: &mut Dice,
    ) -> Action {
        match strategy {
            Strategy::Random => state.actions(side).draw(dice),
            Strategy::Greedy => self.greedy.act(matchup, state, side),
            Strategy::Search(effort) => search::act(matchup, state, side, effort, dice.seed()),
            Strategy::Tactician => {
                let wanted = Side::BOTH.map(|any| any == side);
                let tactician = self.tactician.get_or_insert_default();
                tactician.act(matchup, state, wanted, dice)[side as usize]
            }
        }
    }
}

#[derive(Debug, Clone)]
struct Seeded {
    strategy: Strategy,
    dice: Dice,
}

impl Bot for Seeded {
    fn choose(&mut self, view: &View<'_>) -> Choice {
        let (teams, state) = view.playable();
        Players::new()
            .act_for(view.side(), self.strategy, &Matchup::of(teams), state, &mut self.dice)
            .choice()
    }
}
