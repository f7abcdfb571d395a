//! The stretch of a turn between two of the solver's positions.

use crate::action::Action;
use crate::event::Gauged;
use crate::matchup::Matchup;
use crate::rulebook::Memory;
use crate::scene::Scene;
use crate::state::{Slot, State, Step};
use crate::transitions::{Luck, Stretch};
use crate::{Side, turn};

/// A branch that is no likelier than one damage roll goes no further, or the next roll would multiply it.
const NARROW: f64 = 1.0 / 16.0;

/// Plays about one hit, or one action that makes none, after taking these actions if they are awaited.
///
/// Positions within a turn are shared, so a turn costs the sum of its hits' branches and not the product.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stride(pub [Action; 2]);

impl Stride {
    pub(super) const ONWARD: Self = Self([Action::NONE; 2]);
}

impl Stretch for Stride {
    fn key(self) -> u16 {
        u16::from_le_bytes(self.0.map(|action| action.index() as u8))
    }

    /// The other side wins if it stands, and also if it falls later, unless it gives itself up.
    fn is_decided_by_defeat_of(self, matchup: &Matchup, _: Side) -> bool {
        !matchup.memory.contains(Memory::SACRIFICE)
    }

    fn play(self, matchup: &Matchup, state: &mut State, luck: &mut Luck) -> Option<f64> {
        if state.step.is_pause() {
            turn::submit(state, &mut Gauged, self.0);
        }
        let mut has_acted = false;
        loop {
            has_acted |= state.step != Step::Order;
            turn::step(matchup, state, luck, &mut Gauged);
            let stops = match state.step {
                step if step.is_pause() => true,
                _ if state.sides.iter().any(|side| side.standing == 0) => false,
                Step::Residual => false,
                Step::Order | Step::Act(_) => has_acted,
                _ => luck.branch.chance() <= NARROW,
            };
            if stops {
                return state.outcome().map(|outcome| outcome.value(Side::A));
            }
        }
    }
}

/// The creature that the stride to this state has most likely hit.
pub(super) fn hit_last(matchup: &Matchup, state: &State) -> Slot {
    match state.step {
        Step::Act(slot) => slot,
        Step::Hit => state.using.target,
        _ => {
            let scene = Scene::<true>::still(matchup, state);
            let [first, second] = Slot::ALL;
            if scene.haste(first) >= scene.haste(second) { first } else { second }
        }
    }
}
