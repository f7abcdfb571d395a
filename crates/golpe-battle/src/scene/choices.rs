//! What a creature may choose at the start of a turn.

use super::{Heeded, Scene};
use crate::Rules;
use crate::action::{Action, Actions};
use crate::effect::vocabulary::Trait;
use crate::rulebook::{Hook, MoveId, Origin};
use crate::state::{Lock, Slot, Use};
use crate::team::STANDARD_MOVES;

impl<'a, const FULL: bool> Scene<'_, 'a, FULL> {
    #[inline(always)]
    pub(crate) fn choices(&self, slot: Slot) -> Actions {
        let active = &self.state[slot];
        if active.volatile.lock == Some(Lock::Recharge) {
            return Actions::only(Action::PASS);
        }
        if let Some(id) = self.locked_move(slot) {
            return Actions::only(active.body.place_of(id).map_or(Action::CONTINUE, Action::at));
        }
        let moves = if FULL { self.allowed_moves(slot) } else { self.state.member(slot).usable };
        let is_classic = !FULL && self.matchup.rules == Rules::Classic;
        let last_resort = if is_classic { Action::PASS } else { Action::STRUGGLE };
        let bench = if self.trap(slot).is_some() { 0 } else { self.state.bench(slot.side()) };
        let choices = Actions::of(if moves == 0 { 1 << last_resort.index() } else { moves }, bench);
        if FULL && self.can_tera(slot) { choices.with_tera(moves) } else { choices }
    }

    /// A bit for each move that it has PP for, and that nothing bars.
    #[inline(always)]
    fn allowed_moves(&self, slot: Slot) -> u16 {
        let active = &self.state[slot];
        let mut allowed = self.state.member(slot).usable;
        if active.history.borrowed != [None; STANDARD_MOVES] {
            let known = 0..active.body.known().count();
            allowed = known
                .fold(0, |bits, place| bits | u16::from(self.state.pp(slot, place) > 0) << place);
        }
        if let Some(place) = self.only_move(slot).and_then(|id| active.body.place_of(id)) {
            allowed &= 1 << place;
        }
        if let Some(place) = self.forced_move(slot).and_then(|id| active.body.place_of(id)) {
            allowed &= 1 << place;
        }
        if active.derived.heeded.has(Hook::Choose) || active.body.has_fussy_move {
            for (place, id) in active.body.known().enumerate() {
                allowed &= !(u16::from(self.bar(slot, id).is_some()) << place);
            }
        }
        allowed
    }

    /// The move that its first choice has locked it into.
    #[inline(always)]
    pub(crate) fn only_move(&self, slot: Slot) -> Option<MoveId> {
        let choice = self.state[slot].history.choice;
        (choice.is_some() && self.has_trait(slot, Trait::ChoiceLock)).then_some(choice)
    }

    #[inline(always)]
    pub(crate) fn forced_move(&self, slot: Slot) -> Option<MoveId> {
        self.move_remembered_by(slot, Trait::ForcesRemembered)
    }

    /// The rule that keeps a creature from choosing a move.
    pub(crate) fn bar(self, slot: Slot, id: MoveId) -> Option<Heeded<'a>> {
        let using = Use::new(slot, id, self.matchup.move_data(slot, id));
        self.with(&using).refusal(Hook::Choose, slot)
    }

    /// The rule that keeps a creature from choosing to switch.
    #[inline(always)]
    pub(crate) fn trap(&self, slot: Slot) -> Option<Heeded<'a>> {
        self.refusal(Hook::Trap, slot).filter(|_| !self.has_trait(slot, Trait::AlwaysSwitches))
    }

    /// A creature cannot use Tera in a borrowed form that Tera would change.
    #[inline(always)]
    fn can_tera(&self, slot: Slot) -> bool {
        let active = &self.state[slot];
        let changes_form =
            || self.book().script(Origin::Species(active.body.form)).own.has(Hook::Tera);
        !self.state[slot.side()].has_used_tera
            && active.body.tera_type.is_some()
            && !(active.history.is_transformed && changes_form())
    }
}
