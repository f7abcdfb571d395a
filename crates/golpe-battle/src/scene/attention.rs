//! What the rules in play care about, gathered for one move.

use crate::effect::vocabulary::MoveTrait;
use crate::rulebook::{Hooks, MoveData, Traits};
use crate::state::{Slot, State, Use};

/// A move asks about some forty hooks and traits, and nearly every answer is no. The turn keeps this
/// at hand, so that each costs one test of a bit.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Attention {
    /// The hooks that are heeded about any creature.
    pub anyone: Hooks,
    /// The hooks that are heeded about the move's user, by any row or by the move itself.
    pub user: Hooks,
    pub target: Hooks,
    pub user_traits: Traits,
    /// Without those of an ability that the move ignores.
    pub target_traits: Traits,
}

impl Attention {
    #[inline(always)]
    pub(crate) fn of(state: &State, using: &Use, data: &MoveData) -> Self {
        let mut attention = Self { anyone: Self::of_anyone(state), ..Self::default() };
        attention.turn_to(state, using, data);
        attention
    }

    #[inline(always)]
    pub(crate) fn of_anyone(state: &State) -> Hooks {
        let heeded = Slot::ALL.map(|slot| state[slot].derived.heeded);
        heeded.into_iter().fold(Hooks::EMPTY, |all, hooks| all | hooks)
    }

    /// Takes in another move, in the same position.
    #[inline(always)]
    pub(crate) fn turn_to(&mut self, state: &State, using: &Use, data: &MoveData) {
        let (user, target) = (&state[using.user].derived, &state[using.target].derived);
        self.user = user.heeded | data.script.own;
        self.target = target.heeded;
        self.user_traits = user.traits;
        self.target_traits = target.traits;
        if using.traits.has(MoveTrait::IgnoresAbilities) && using.target != using.user {
            self.target_traits = target.unbreakable_traits;
        }
    }
}
