//! Questions about a position. Nothing here changes it, so the turn, the calculator, the bots and
//! the pages all get the same answers from the same code.

mod amounts;
mod checks;
mod choices;
mod creatures;
mod damage;
mod moves;
mod numbers;
mod rules;
mod threat;

pub(crate) use damage::{ROLLS, stab_multiplier};
pub(crate) use rules::{About, AsTarget, AsUser, Context, Heeded, Occasion};
pub(crate) use threat::Threat;

use crate::matchup::Matchup;
use crate::rulebook::{MoveData, Rulebook};
use crate::state::{State, Use};

/// A position, and the move that is being used or considered in it.
///
/// Without `FULL`, no row but a move has rules, and every hook compiles to nothing. A slow path that a
/// quick one calls takes the scene by value, so that the quick one can keep it in registers.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Scene<'s, 'a, const FULL: bool> {
    pub matchup: &'s Matchup<'a>,
    pub state: &'s State,
    pub using: &'s Use,
    pub data: &'a MoveData,
    /// How many rules are asking, one within another.
    depth: u8,
}

impl<'s, 'a, const FULL: bool> Scene<'s, 'a, FULL> {
    #[inline(always)]
    pub(crate) fn new(matchup: &'s Matchup<'a>, state: &'s State, using: &'s Use) -> Self {
        Self::with_data(matchup, state, using, matchup.move_data(using.user, using.id))
    }

    #[inline(always)]
    pub(crate) fn with_data(
        matchup: &'s Matchup<'a>,
        state: &'s State,
        using: &'s Use,
        data: &'a MoveData,
    ) -> Self {
        Self { matchup, state, using, data, depth: 0 }
    }

    /// The position with no move in it.
    #[inline(always)]
    pub(crate) fn still(matchup: &'s Matchup<'a>, state: &'s State) -> Self {
        Self::new(matchup, state, &Use::NONE)
    }

    /// The same position, with another move in it.
    #[inline(always)]
    pub(crate) fn with<'u>(&self, using: &'u Use) -> Scene<'u, 'a, FULL>
    where
        's: 'u,
    {
        Scene { depth: self.depth, ..Scene::new(self.matchup, self.state, using) }
    }

    #[inline(always)]
    fn book(&self) -> &'a Rulebook {
        self.matchup.book()
    }
}
