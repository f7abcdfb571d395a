//! The gateways of the moves that a creature knows, and of their PP.

use golpe_odds::Chance;

use super::Turn;
use crate::Event;
use crate::event::Log;
use crate::rulebook::{MoveId, Origin};
use crate::state::Slot;

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    pub(super) fn set_move(&mut self, slot: Slot, place: usize, id: MoveId) {
        let is_fussy = self.matchup.move_data(slot, id).is_fussy();
        let body = &mut self.state[slot].body;
        body.moves[place] = id;
        body.has_fussy_move |= is_fussy;
    }

    /// Puts another creature's last move in the place of the one that is being used.
    pub(super) fn take_last_move(&mut self, slot: Slot, from: Slot, is_for_good: bool) -> bool {
        let (active, id) = (&self.state[slot], self.state[from].history.last_move);
        let is_new = id.row().is_some() && active.body.place_of(id).is_none();
        let has_learnt = is_for_good && self.state.member(slot).learnt.is_some();
        let has_room = !active.history.is_transformed && !has_learnt;
        let Some(place) = active.body.place_of(self.using.id).filter(|_| is_new && has_room) else {
            return false;
        };
        let pp = self.matchup.move_data(slot, id).listed_pp;
        self.set_move(slot, place, id);
        self.state[slot].history.used_moves &= !(1 << place);
        if is_for_good {
            self.state[slot].history.borrowed[place] = None;
            self.state.member_mut(slot).learnt = Some((place as u8, id));
            self.state.member_mut(slot).set_pp(place, pp);
        } else {
            self.state[slot].history.borrow(place, pp);
        }
        self.note_named(slot, Origin::Move(id), |who, name| Event::Learnt {
            who,
            slot: place,
            name,
            is_lasting: is_for_good,
        });
        true
    }

    pub(super) fn drain_pp(&mut self, slot: Slot, amount: u16) -> bool {
        let active = &self.state[slot];
        let Some(place) = active.body.place_of(active.history.last_move) else { return false };
        let spent = self.spend_pp(slot, place, amount);
        self.note_pp(slot, place, -i32::from(spent));
        spent > 0
    }

    pub(super) fn regain_pp(&mut self, slot: Slot, amount: u16) -> bool {
        let places = || 0..self.state[slot].body.known().count();
        let empty = places().find(|&place| self.state.pp(slot, place) == 0);
        let spent = || {
            places().find(|&place| self.state.pp(slot, place) < self.scene().max_pp(slot, place))
        };
        empty.or_else(spent).is_some_and(|place| self.add_pp(slot, place, amount))
    }

    pub(super) fn regain_all_pp(&mut self, slot: Slot) -> bool {
        let places = 0..self.state[slot].body.known().count();
        places.fold(false, |worked, place| self.add_pp(slot, place, u16::MAX) | worked)
    }

    fn add_pp(&mut self, slot: Slot, place: usize, amount: u16) -> bool {
        let pp = self.state.pp(slot, place);
        let gained = amount.min(self.scene().max_pp(slot, place).saturating_sub(pp));
        self.state.set_pp(slot, place, pp + gained);
        self.note_pp(slot, place, gained.into());
        gained > 0
    }

    fn note_pp(&mut self, slot: Slot, place: usize, change: i32) {
        if change != 0 {
            let id = self.state[slot].body.moves[place];
            self.note_named(slot, Origin::Move(id), |who, name| Event::PpChanged {
                who,
                name,
                change,
            });
        }
    }
}
