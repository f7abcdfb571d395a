//! Parts of a turn that are played out of their usual course, for a forecast or for a trainer's bag.

use golpe_odds::Chance;
use smallvec::SmallVec;

use super::Turn;
use crate::Scope;
use crate::action::Action;
use crate::event::Log;
use crate::matchup::Matchup;
use crate::rulebook::{ConditionId, Hook, Origin};
use crate::state::{Slot, State, Step};

#[derive(Debug, Clone, Copy)]
pub(crate) enum Staging {
    /// Starts a condition that covers this slot.
    Start(Slot, ConditionId),
    Tera(Slot),
    /// Plays what the move in progress does just before its next hit.
    BeforeHit,
    /// Ends a turn in which nothing else happens: conditions count down, and no rule acts for the end
    /// of the turn. The move that this condition delays, if any, lands at once.
    EndTurn {
        delayed: ConditionId,
    },
    /// Restores so much of a creature's HP, and may end its status and its confusion. No rule prevents it.
    Treat {
        slot: Slot,
        hp: u32,
        cures: bool,
    },
}

/// Plays a part of a turn under the full rules.
pub(crate) fn stage(
    matchup: &Matchup,
    state: &mut State,
    luck: &mut impl Chance,
    log: &mut impl Log,
    staging: Staging,
) {
    let mut turn = Turn::<_, _, true>::new(matchup, state, luck, log);
    match staging {
        Staging::Start(slot, id) => _ = turn.give(slot, id, slot, Origin::Nothing),
        Staging::Tera(slot) => turn.terastallize(slot),
        Staging::BeforeHit => turn.fire(Hook::BeforeHit, turn.scene().as_user()),
        Staging::EndTurn { delayed } => turn.state.step = turn.end_idle_turn(delayed),
        Staging::Treat { slot, hp, cures } => {
            turn.gain_hp(slot, hp, Origin::Nothing);
            if cures {
                turn.cure(slot);
                turn.end_confusion(slot);
            }
        }
    }
}

impl<C: Chance, L: Log> Turn<'_, '_, C, L, true> {
    fn end_idle_turn(&mut self, delayed: ConditionId) -> Step {
        for slot in Slot::ALL {
            self.state[slot].action = Action::NONE;
            self.state[slot].volatile.flinched = false;
        }
        for slot in Slot::ALL {
            self.end_condition(slot, delayed);
            let counts_here = |id: &ConditionId| {
                slot == Slot::ALL[0] || self.book().conditions[id.index()].scope != Scope::Field
            };
            let covering = self.state.covering(slot).map(|held| held.id);
            for id in covering.filter(counts_here).collect::<SmallVec<[_; 8]>>() {
                self.count_down(slot, id);
            }
        }
        self.watch();
        self.settle().unwrap_or_else(|| self.close_turn())
    }
}
