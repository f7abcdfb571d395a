//! Moves that nobody chose for this moment: called, reflected, copied, repeated or delayed.
//!
//! A called or a reflected move takes the place of the rest of the move that led to it, and a copied
//! or repeated one waits on the agenda. So no move runs within another.

use golpe_odds::Chance;

use super::Turn;
use super::aim::Reach;
use crate::action::Action;
use crate::effect::vocabulary::{MoveTrait, Trait};
use crate::event::Log;
use crate::rulebook::{Memory, MoveId};
use crate::state::{Extra, Fall, Held, Lock, Mark, Marks, MoveResult, Remembered, Slot, Step, Use};

/// A called move may call another, but only this many times running.
const MOST_CALLS: u8 = 4;

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    pub(super) fn call_one_of(&mut self, mut moves: impl Iterator<Item = MoveId> + Clone) -> bool {
        let count = if self.using.calls < MOST_CALLS { moves.clone().count() } else { 0 };
        if count > 0 {
            self.using.callee =
                moves.nth(self.luck.one_of(count as u32) as usize).unwrap_or_default();
        }
        count > 0
    }

    /// Begins the move that the one in progress has called.
    pub(super) fn call(&mut self) -> Step {
        let Use { user, actor, id, callee, priority, calls, marks, .. } = self.using;
        let mut called = Use::new(user, callee, self.matchup.move_data(user, callee));
        called.marks = Marks::of(&[Mark::Called]);
        // What may not be copied or repeated again stays so, whatever it calls.
        for kept in [Mark::Copied, Mark::Repeated, Mark::Reflected] {
            called.marks.set(kept, marks.has(kept));
        }
        self.set_using(Use { actor, priority, caller: id, calls: calls + 1, ..called });
        self.note_use(None);
        Step::Begin
    }

    /// Has the target use the move in progress against its user.
    pub(super) fn reflect(&mut self) -> Step {
        let Use { user, target, actor, id, priority, calls, marks: before, .. } = self.using;
        if self.remembers(Memory::RESULTS) {
            self.state[user].history.this_turn.result = MoveResult::Failed;
        }
        let mut marks = Marks::of(&[Mark::Reflected]);
        // Or a copy that is reflected would be copied again, without end.
        for kept in [Mark::Copied, Mark::Repeated] {
            marks.set(kept, before.has(kept));
        }
        self.set_using(Use { actor, priority, calls, marks, ..Use::new(target, id, self.data) });
        self.note_use(None);
        Step::Begin
    }

    /// Puts a move on the agenda, unless the one in progress came from there.
    pub(super) fn add_extra(&mut self, user: Slot, id: MoveId, is_copy: bool) -> bool {
        let is_extra = self.using.marks.has_any(Marks::of(&[Mark::Copied, Mark::Repeated]));
        let can_add = self.using.id.is_some()
            && !is_extra
            && self.state.agenda.extra.is_none()
            && self.state.hp(user) > 0
            && self.state.agenda.phase == crate::state::Phase::Moves;
        if can_add {
            self.state.agenda.extra = Some(Extra { user, id, is_copy });
        }
        can_add
    }

    pub(super) fn interrupt(&mut self, slot: Slot) -> bool {
        let active = &mut self.state[slot];
        let was_charging = active.volatile.lock.take_if(|lock| *lock != Lock::Recharge).is_some();
        let was_to_move = active.has_yet_to_move();
        if was_to_move {
            active.action = Action::NONE;
        }
        self.end_conditions_with(slot, Trait::Hidden);
        was_charging || was_to_move
    }

    /// Lands the move that a condition remembers on its holder, from the member that sent it.
    ///
    /// A sender that has left stands in its old slot for the moment, without ability or item.
    pub(super) fn land(&mut self, target: Slot, held: Held) -> bool {
        let Remembered::Move(id) = held.notes.remembered else { return false };
        let (user, sender) = (held.setter, usize::from(held.setter_member));
        if self.state.hp(target) == 0 || user == target || self.using.id.is_some() {
            return false;
        }
        let is_away =
            self.state[user].member() != sender || self.state[user].fall != Fall::Standing;
        let occupant = is_away.then(|| self.state[user]);
        if is_away {
            self.state[user].admit(sender, &self.matchup.teams[user.side() as usize][sender]);
            self.state[user].fall = Fall::Away;
            self.take_up_member(user);
        }
        self.strike_from_afar(user, id);
        if let Some(occupant) = occupant {
            self.state[user] = occupant;
            self.refresh_all();
        }
        self.clear_using();
        true
    }

    fn strike_from_afar(&mut self, user: Slot, id: MoveId) {
        let marks = Marks::of(&[Mark::Delayed]);
        self.set_using(Use { marks, ..Use::new(user, id, self.matchup.move_data(user, id)) });
        let mut using = self.scene().shaped();
        using.traits.add(MoveTrait::IgnoresProtect);
        using.traits.set(MoveTrait::IgnoresAbilities, false);
        self.reshape(using);
        let (target, matchup) = (self.using.target, self.matchup);
        let origin = crate::rulebook::Origin::Move(id);
        self.note(target, |who| crate::Event::Landed {
            who,
            name: matchup.text(origin).unwrap_or_default(),
        });
        if self.using.is_attack() && self.using.aims_at_foe() && self.reach() == Reach::Lands {
            self.using.hits_left = self.count_hits();
            while self.strike() {}
            if self.state[user].fall != Fall::Away {
                self.bury_the_fallen();
            } else if let Fall::Falling { to_foes_move } = &mut self.state[target].fall {
                *to_foes_move = false;
            }
            self.after_effects();
        }
    }
}
