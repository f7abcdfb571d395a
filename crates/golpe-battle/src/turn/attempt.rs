//! One creature's action, up to the moment that its move begins.

use std::ops::ControlFlow;

use golpe_odds::Chance;

use super::Turn;
use crate::action::Action;
use crate::effect::vocabulary::{MoveTrait, Trait};
use crate::event::Log;
use crate::rulebook::{ConditionId, Hook, Memory, MoveId, Origin};
use crate::scene::{AsUser, Occasion};
use crate::secrets::Showing;
use crate::state::{Lock, Mark, Marks, MoveResult, Slot, Step, Use};
use crate::{Event, Obstacle};

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    #[inline(always)]
    pub(super) fn act(&mut self, slot: Slot) -> Step {
        let action = std::mem::replace(&mut self.state[slot].action, Action::NONE);
        if let Some(member) = action.incoming() {
            self.switch(slot, member);
            return Step::Settle;
        }
        let mut place = action.place();
        if self.scene().is_compelled(slot) || place.is_none() {
            match self.take_up_unusual_move(slot, action) {
                ControlFlow::Continue(known_at) => place = known_at,
                ControlFlow::Break(step) => return step,
            }
        } else {
            let id = self.state[slot].body.moves[action.index()];
            let data = self.matchup.move_data(slot, id);
            let priority = self.scene().priority_of(slot, id, data);
            self.data = data;
            self.reshape(Use { priority, ..Use::new(slot, id, data) });
        }
        self.attempt(place)
    }

    /// Takes up a move that was not freely chosen from the user's own, and gives its place among
    /// them. It breaks off if there is no move to use.
    #[cold]
    fn take_up_unusual_move(
        &mut self,
        slot: Slot,
        action: Action,
    ) -> ControlFlow<Step, Option<usize>> {
        let scene = self.scene();
        let chosen = scene.chosen_move(slot, action);
        let is_continued = scene.locked_move(slot) == Some(chosen);
        let forced = scene.forced_move(slot).filter(|_| action.place().is_some() && !is_continued);
        let id = forced.unwrap_or(chosen);
        let mut using = Use::new(slot, id, self.matchup.move_data(slot, id));
        using.priority = scene.priority(slot, chosen);
        using.marks.set(Mark::Continued, is_continued);

        let lock = self.state[slot].volatile.lock.take();
        if lock.is_some() {
            self.end_conditions_with(slot, Trait::Hidden);
        }
        if action == Action::PASS {
            return ControlFlow::Break(self.pass(slot, lock));
        }
        self.set_using(using);
        let body = &self.state[slot].body;
        ControlFlow::Continue(if forced.is_some() { body.place_of(id) } else { action.place() })
    }

    /// Attempts the move that a rule has put on the agenda.
    pub(super) fn attempt_extra(&mut self) -> Step {
        let Some(extra) = self.state.agenda.extra.take() else { return Step::Settle };
        let (slot, id) = (extra.user, extra.id);
        if let Some(lock) = self.state[slot].volatile.lock.take_if(|lock| *lock == Lock::Recharge) {
            return self.pass(slot, Some(lock));
        }
        let mut using = Use::new(slot, id, self.matchup.move_data(slot, id));
        using.marks = Marks::of(&[if extra.is_copy { Mark::Copied } else { Mark::Repeated }]);
        if !extra.is_copy {
            using.priority = self.scene().priority(slot, id);
        }
        let place = self.state[slot].body.place_of(id).filter(|_| !extra.is_copy);
        self.set_using(using);
        self.attempt(place)
    }

    fn pass(&mut self, slot: Slot, lock: Option<Lock>) -> Step {
        self.note(slot, |who| match lock {
            Some(_) => Event::Stopped { who, by: Obstacle::Recharge, source: None },
            None => Event::Passed { who },
        });
        if FULL {
            self.clear_using();
            self.fire(Hook::Stopped, Occasion::of(slot).caused_by(Origin::Recharge));
        }
        Step::Settle
    }

    /// Uses the move in progress, which its user knows in `place`, unless something stops the user.
    #[inline(always)]
    fn attempt(&mut self, place: Option<usize>) -> Step {
        let user = self.using.user;
        if self.remembers(Memory::FIRST_MOVE) {
            let attempts = &mut self.state[user].history.attempts;
            *attempts = (*attempts + 1).min(2);
        }
        if let Some(cause) = self.obstacle() {
            self.fire(Hook::Stopped, Occasion::of(user).caused_by(cause));
            return self.lose_move();
        }
        let costs_pp = !self.using.marks.has(Mark::Continued);
        if let Some(place) = place.filter(|_| costs_pp)
            && self.spend_pp(user, place, 1) == 0
            && FULL
        {
            self.note(user, |who| Event::Stopped { who, by: Obstacle::NoPp, source: None });
            return self.lose_move();
        }
        if self.remembers(Memory::LAST_MOVE) && !self.using.marks.has(Mark::Copied) {
            self.state[user].history.last_move = self.using.id;
        }
        if L::IS_KEPT {
            self.note_use(place);
        }
        Step::Begin
    }

    fn lose_move(&mut self) -> Step {
        if self.remembers(Memory::RESULTS) {
            self.state[self.using.user].history.this_turn.result = MoveResult::Failed;
        }
        Step::Settle
    }

    /// Logs the move's use: by its place if that is where the team has it, and otherwise by name.
    pub(super) fn note_use(&mut self, place: Option<usize>) {
        let Use { user, id, .. } = self.using;
        let own = &self.matchup.creature(self.state, user).body;
        match place.filter(|&place| own.moves[place] == id) {
            Some(slot) => self.note(user, |who| Event::Used { who, slot }),
            None if id == own.moves[Action::STRUGGLE.index()] => {
                self.note(user, |who| Event::Struggled { who })
            }
            None => {
                self.note_named(user, Origin::Move(id), |who, name| Event::Performed { who, name })
            }
        }
    }

    /// Takes up to `cost` PP from a move, and gives how much that was.
    #[inline(always)]
    pub(super) fn spend_pp(&mut self, slot: Slot, place: usize, cost: u16) -> u16 {
        let spent = self.state.spend_pp::<FULL>(slot, place, cost);
        if self.remembers(Memory::USED_MOVES) && spent > 0 {
            self.state[slot].history.used_moves |= 1 << place;
        }
        if spent > 0 {
            self.show(slot, Showing::SpendsPp { place, amount: spent });
        }
        spent
    }

    /// What stops the user from moving, if anything does.
    #[inline(always)]
    fn obstacle(&mut self) -> Option<Origin> {
        let user = self.using.user;
        let volatile = &self.state[user].volatile;
        let choice = self.state[user].history.choice;
        let is_free = !self.state.status(user).is_some()
            & !volatile.flinched
            & (volatile.confusion == 0)
            & !self.scene().heeds(Hook::BeforeMove, AsUser)
            & !(FULL && choice.is_some() & (choice != self.using.id));
        if is_free { None } else { self.first_obstacle().err() }
    }

    /// The checks before a move, in order. The first that stops it skips the rest.
    #[inline(never)]
    fn first_obstacle(&mut self) -> Result<(), Origin> {
        let user = self.using.user;
        let thaws_itself = self.using.traits.has(MoveTrait::ThawsUser);
        self.check_rules(i8::MIN..=-2)?;
        let status = self.state.status(user);
        if status == ConditionId::SLEEP
            && !self.wakes(user)
            && !self.using.traits.has(MoveTrait::UsableAsleep)
        {
            return self.stop(Obstacle::Sleep, ConditionId::SLEEP);
        }
        if status == ConditionId::FREEZE && !thaws_itself {
            if !self.luck.odds(1, 5) {
                return self.stop(Obstacle::Freeze, ConditionId::FREEZE);
            }
            self.cure(user);
        }
        self.check_rules(-1..=-1)?;
        if self.state[user].volatile.flinched {
            return self.stop(Obstacle::Flinch, ConditionId::FLINCH);
        }
        self.check_rules(0..=0)?;
        if self.state[user].volatile.confusion > 0 && self.hits_itself(user) {
            return Err(Origin::Condition(ConditionId::CONFUSION));
        }
        self.check_rules(1..=1)?;
        if status == ConditionId::PARALYSIS && self.luck.odds(1, 4) {
            return self.stop(Obstacle::Paralysis, ConditionId::PARALYSIS);
        }
        if self.breaks_choice().is_some() {
            self.note(user, |who| Event::Stopped { who, by: Obstacle::ChoiceLock, source: None });
            return Err(Origin::Nothing);
        }
        self.check_rules(2..=i8::MAX)?;
        if self.state.status(user) == ConditionId::FREEZE {
            self.cure(user);
        }
        Ok(())
    }

    fn stop(&mut self, by: Obstacle, ailment: ConditionId) -> Result<(), Origin> {
        self.note(self.using.user, |who| Event::Stopped { who, by, source: None });
        Err(Origin::Condition(ailment))
    }

    #[inline(always)]
    fn check_rules(&mut self, orders: std::ops::RangeInclusive<i8>) -> Result<(), Origin> {
        let user = self.using.user;
        let Some(origin) = self.gate_within(Hook::BeforeMove, user, orders) else {
            return Ok(());
        };
        let matchup = self.matchup;
        self.note(user, |who| Event::Stopped {
            who,
            by: Obstacle::Effect,
            source: matchup.source(origin),
        });
        Err(origin)
    }

    /// The move that the user is locked into by its first choice, if this is another.
    #[inline(always)]
    fn breaks_choice(&self) -> Option<MoveId> {
        let only = self.scene().only_move(self.using.user).filter(|_| FULL)?;
        let binds = only != self.using.id
            && !self.using.traits.has(MoveTrait::LastResort)
            && !self.using.marks.has(Mark::Continued)
            && self.state[self.using.user].body.place_of(only).is_some();
        binds.then_some(only)
    }
}
