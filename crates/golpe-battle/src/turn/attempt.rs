//! One creature's action, up to the moment that its move begins.

use golpe_odds::Chance;

use super::Turn;
use crate::action::Action;
use crate::effect::vocabulary::{MoveTrait, Trait};
use crate::event::Log;
use crate::rulebook::{ConditionId, Hook, Memory, MoveId, Origin};
use crate::scene::Occasion;
use crate::state::{ENDLESS_PP, Lock, Mark, Marks, MoveResult, Slot, Step, Use};
use crate::{Event, Obstacle};

impl<C: Chance, L: Log, const FULL: bool> Turn<'_, '_, C, L, FULL> {
    #[inline(always)]
    pub(super) fn act(&mut self, slot: Slot) -> Step {
        let action = std::mem::replace(&mut self.state[slot].action, Action::NONE);
        if let Some(member) = action.incoming() {
            self.switch(slot, member);
            return Step::Settle;
        }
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
            return self.pass(slot, lock);
        }
        let place =
            if forced.is_some() { self.state[slot].body.place_of(id) } else { action.place() };
        self.attempt(using, place)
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
        self.attempt(using, place)
    }

    fn pass(&mut self, slot: Slot, lock: Option<Lock>) -> Step {
        self.note(slot, |who| match lock {
            Some(_) => Event::Stopped { who, by: Obstacle::Recharge, source: None },
            None => Event::Passed { who },
        });
        if FULL {
            self.set_using(Use::NONE);
            self.fire(Hook::Stopped, Occasion::of(slot).caused_by(Origin::Recharge));
        }
        Step::Settle
    }

    /// Uses a move, which its user knows in `place`, unless something stops the user.
    #[inline(always)]
    fn attempt(&mut self, using: Use, place: Option<usize>) -> Step {
        self.set_using(using);
        let user = using.user;
        if self.remembers(Memory::FIRST_MOVE) {
            let attempts = &mut self.state[user].history.attempts;
            *attempts = (*attempts + 1).min(2);
        }
        if let Some(cause) = self.obstacle() {
            self.fire(Hook::Stopped, Occasion::of(user).caused_by(cause));
            return self.lose_move();
        }
        let costs_pp = !using.marks.has(Mark::Continued);
        if let Some(place) = place.filter(|_| costs_pp) {
            if FULL && self.state.pp(user, place) == 0 {
                self.note(user, |who| Event::Stopped { who, by: Obstacle::NoPp, source: None });
                return self.lose_move();
            }
            self.spend_pp(user, place, 1);
        }
        if self.remembers(Memory::LAST_MOVE) && !using.marks.has(Mark::Copied) {
            self.state[user].history.last_move = using.id;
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
        if self.remembers(Memory::USED_MOVES) {
            self.state[slot].history.used_moves |= 1 << place;
        }
        let pp = if FULL { self.state.pp(slot, place) } else { self.state.member(slot).pp[place] };
        let spent = cost.min(pp);
        let left = pp - spent * u16::from(pp != ENDLESS_PP);
        if FULL {
            self.state.set_pp(slot, place, left);
        } else {
            self.state.member_mut(slot).set_pp(place, left);
        }
        spent
    }

    /// What stops the user from moving, if anything does.
    #[inline(always)]
    fn obstacle(&mut self) -> Option<Origin> {
        let user = self.using.user;
        let volatile = &self.state[user].volatile;
        let is_free = !self.state.status(user).is_some()
            & !volatile.flinched
            & (volatile.confusion == 0)
            & !self.scene().heeds(Hook::BeforeMove, user)
            & self.breaks_choice().is_none();
        if is_free { None } else { self.first_obstacle().err() }
    }

    /// The checks before a move, in order. The first that stops it skips the rest.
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
