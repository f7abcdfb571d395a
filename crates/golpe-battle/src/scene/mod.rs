//! Questions about a position. Nothing here changes it, so the turn, the calculator, the bots and
//! the pages all get the same answers from the same code.

mod amounts;
mod attention;
mod checks;
mod choices;
mod creatures;
mod damage;
mod moves;
mod numbers;
mod occasion;
mod rules;
mod threat;

pub(crate) use attention::Attention;
pub(crate) use damage::{ROLLS, stab_multiplier};
pub(crate) use occasion::{About, AsTarget, AsUser, Context, Facing, Heeded, Occasion};
pub(crate) use threat::{Threat, greater, lesser};

use crate::Rules;
use crate::matchup::Matchup;
use crate::rulebook::{MoveData, Rulebook};
use crate::state::{State, Use};

/// A position, and the move that is being used or considered in it.
///
/// Without `FULL`, no row but a move has rules, and every hook compiles to nothing.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Scene<'s, 'a, const FULL: bool> {
    pub matchup: &'s Matchup<'a>,
    pub state: &'s State,
    pub using: &'s Use,
    pub data: &'a MoveData,
    /// The turn's own copy, which saves working it out.
    attention: Option<&'s Attention>,
    /// How many rules are asking, one within another.
    depth: u8,
}

impl<'s, 'a, const FULL: bool> Scene<'s, 'a, FULL> {
    #[inline(always)]
    pub(crate) fn new(matchup: &'s Matchup<'a>, state: &'s State, using: &'s Use) -> Self {
        let data = matchup.move_data(using.user, using.id);
        Self { matchup, state, using, data, attention: None, depth: 0 }
    }

    /// The scene of a turn, which has the rest at hand.
    #[inline(always)]
    pub(crate) fn of_turn(
        matchup: &'s Matchup<'a>,
        state: &'s State,
        using: &'s Use,
        data: &'a MoveData,
        attention: &'s Attention,
    ) -> Self {
        Self { matchup, state, using, data, attention: Some(attention), depth: 0 }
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
    fn attention(&self) -> Attention {
        let Some(&kept) = self.attention else {
            return Attention::of(self.state, self.using, self.data);
        };
        let worked_out = || Attention::of(self.state, self.using, self.data);
        debug_assert_eq!(kept, worked_out(), "the turn has missed a change");
        kept
    }

    /// A copy for a slow path to take, so that the quick path can keep this one in registers.
    #[inline(always)]
    pub(crate) fn detached(&self) -> Self {
        Self { attention: None, ..*self }
    }

    /// The scene as a rule has it when it asks a question that other rules answer.
    #[inline(always)]
    fn deeper(&self) -> Self {
        Self { depth: self.depth + 1, ..*self }
    }

    #[inline(always)]
    pub(crate) fn is_classic(&self) -> bool {
        self.matchup.rules == Rules::Classic
    }

    #[inline(always)]
    fn book(&self) -> &'a Rulebook {
        self.matchup.book()
    }
}
