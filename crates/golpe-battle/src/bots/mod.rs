//! Players for the computer.

mod greedy;
mod search;

use golpe_odds::Dice;
pub(crate) use greedy::Greedy;
pub use search::Effort;
pub(crate) use search::Search;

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
    /// Looks ahead by playing out the battle many times.
    Search(Effort),
}

impl Strategy {
    /// A bot that plays this way. The same seed and views give the same choices anywhere.
    pub fn bot(self, seed: u64) -> impl Bot + Send + Sync + Clone + std::fmt::Debug + use<> {
        Seeded { strategy: self, dice: Dice::new(seed) }
    }

    #[inline(always)]
    pub(crate) fn act(
        self,
        matchup: &Matchup,
        state: &State,
        side: Side,
        dice: &mut Dice,
        greedy: &mut Greedy,
    ) -> Action {
        match self {
            Self::Random => state.actions(side).draw(dice),
            Self::Greedy => greedy.act(matchup, state, side),
            Self::Search(effort) => search::act(matchup, state, side, effort, dice.seed()),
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
        self.strategy
            .act(&view.matchup(), &view.state, view.side(), &mut self.dice, &mut Greedy::new())
            .choice()
    }
}
