//! What a creature may choose at the start of a turn.

use super::{Heeded, Occasion, Scene};
use crate::action::{Action, Actions};
use crate::effect::vocabulary::Trait;
use crate::rulebook::{Hook, Hooks, MoveId, Origin, Traits};
use crate::state::{Lock, Slot, Use};
use crate::team::STANDARD_MOVES;

impl<'a, const FULL: bool> Scene<'_, 'a, FULL> {
    #[inline(always)]
    pub(crate) fn choices(&self, slot: Slot) -> Actions {
        if self.is_restricted(slot) {
            return self.detached().restricted_choices(slot);
        }
        self.choices_among(slot, self.state.member(slot).usable, self.state.bench(slot.side()))
    }

    /// Whether anything but PP may limit what it chooses.
    #[inline(always)]
    fn is_restricted(&self, slot: Slot) -> bool {
        const HOOKS: Hooks = Hooks::of(&[Hook::Choose, Hook::Trap]);
        let active = &self.state[slot];
        self.is_compelled(slot)
            | (FULL
                && active.derived.heeded.has_any(HOOKS)
                    | active.history.choice.is_some()
                    | active.history.has_borrowed()
                    | active.body.has_fussy_move)
    }

    /// Whether an earlier turn may have settled which move it uses.
    #[inline(always)]
    pub(crate) fn is_compelled(&self, slot: Slot) -> bool {
        const TRAITS: Traits = Traits::of(&[Trait::LocksIntoRemembered, Trait::ForcesRemembered]);
        let active = &self.state[slot];
        active.volatile.lock.is_some() | (FULL && active.derived.traits.has_any(TRAITS))
    }

    #[inline(never)]
    fn restricted_choices(&self, slot: Slot) -> Actions {
        let active = &self.state[slot];
        if active.volatile.lock == Some(Lock::Recharge) {
            return Actions::only(Action::PASS);
        }
        if let Some(id) = self.locked_move(slot) {
            return Actions::only(active.body.place_of(id).map_or(Action::CONTINUE, Action::at));
        }
        let bench = if self.trap(slot).is_some() { 0 } else { self.state.bench(slot.side()) };
        self.choices_among(slot, self.allowed_moves(slot), bench)
    }

    #[inline(always)]
    fn choices_among(&self, slot: Slot, moves: u16, bench: u8) -> Actions {
        if moves == 0 {
            let last_resort = if self.is_classic() { Action::PASS } else { Action::STRUGGLE };
            return Actions::of(1 << last_resort.index(), bench);
        }
        Actions::of(moves, bench).with_tera(moves * u16::from(FULL && self.can_tera(slot)))
    }

    /// A bit for each move that it has PP for, and that nothing bars.
    #[inline(always)]
    fn allowed_moves(&self, slot: Slot) -> u16 {
        let active = &self.state[slot];
        let mut allowed = self.state.member(slot).usable;
        if active.history.has_borrowed() {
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
        if active.body.has_fussy_move {
            allowed &= !self.moves_where(slot, |scene| scene.refusal(Hook::Choose, slot).is_some());
        } else if active.derived.heeded.has(Hook::Choose) {
            // The rules are then the same for every move, and are found once.
            let occasion = Occasion::of(slot);
            self.each_rule(Hook::Choose, &occasion, |heeded| {
                allowed &=
                    !self.moves_where(slot, |scene| scene.surely_refuses(&heeded, &occasion));
            });
        }
        allowed
    }

    /// A bit for each of its moves that passes a test.
    #[inline(never)]
    fn moves_where(&self, slot: Slot, passes: impl Fn(Scene<'_, 'a, FULL>) -> bool) -> u16 {
        let mut bits = 0;
        for (place, &id) in self.state[slot].body.moves[..STANDARD_MOVES].iter().enumerate() {
            let using = Use::new(slot, id, self.matchup.move_data(slot, id));
            bits |= u16::from(passes(self.with(&using))) << place;
        }
        bits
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
    #[inline(always)]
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
        !(active.history.is_transformed && changes_form())
            & !self.state[slot.side()].has_used_tera
            & active.body.tera_type.is_some()
    }
}
