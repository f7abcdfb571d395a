//! A turn, as a sequence of [`Step`]s over the state, a source of chance and a log.
//!
//! Each rule is written here once. Play, simulation, the solver and the tests differ only in the
//! chance and the log that they pass.

mod act;
mod change;
mod hit;
mod residual;
mod spread;
#[cfg(test)]
mod tests;

use golpe_odds::Chance;
pub(crate) use spread::spread;

use crate::action::Action;
use crate::damage::{Blow, Stance};
use crate::event::Log;
use crate::state::{Field, Member, State, Step, Volatile};
use crate::team::Attack;
use crate::{Creature, Event, Outcome, Rules, Side, Stat, Status, Who};

pub(crate) struct Turn<'t, 'a, C, L> {
    field: Field<'a>,
    /// Each side's active creature, kept at hand.
    actives: [&'a Creature; 2],
    pub state: &'t mut State,
    pub luck: &'t mut C,
    log: &'t mut L,
}

impl<'t, 'a, C: Chance, L: Log> Turn<'t, 'a, C, L> {
    #[inline(always)]
    pub(crate) fn new(
        field: Field<'a>,
        state: &'t mut State,
        luck: &'t mut C,
        log: &'t mut L,
    ) -> Self {
        Self {
            field,
            actives: [field.active(state, Side::A), field.active(state, Side::B)],
            state,
            luck,
            log,
        }
    }
    /// Takes the legal actions that a pause waits for, and plays on to the next pause.
    #[inline(always)]
    pub(crate) fn play(&mut self, actions: [Action; 2]) {
        let mut step = self.resume(actions);
        // The steps come in this order, and saying so is far quicker than dispatching each.
        if matches!(step, Step::Order) {
            step = self.order();
        }
        while let Step::Act(side) = step {
            step = self.act(side);
            while let Step::Hit { side, left, dealt } = step {
                step = self.hit(side, left, dealt);
            }
        }
        if matches!(step, Step::Residual) {
            step = self.residual();
        }
        debug_assert!(step.is_pause(), "{step:?} has no place in the order above");
        self.state.step = step;
    }

    /// Takes the legal actions that a pause waits for, and goes no further.
    pub(crate) fn submit(&mut self, actions: [Action; 2]) {
        self.state.step = self.resume(actions);
    }

    /// Plays one step.
    pub(crate) fn step(&mut self) {
        self.state.step = match self.state.step {
            Step::Order => self.order(),
            Step::Act(side) => self.act(side),
            Step::Hit { side, left, dealt } => self.hit(side, left, dealt),
            Step::Residual => self.residual(),
            pause => pause,
        };
    }

    #[inline(always)]
    fn resume(&mut self, actions: [Action; 2]) -> Step {
        if matches!(self.state.step, Step::Choose) {
            self.state.turn += 1;
            self.log.note(|| Event::Turn { number: self.state.turn.into() });
            [self.state[Side::A].action, self.state[Side::B].action] = actions;
            return Step::Order;
        }
        for (side, action) in Side::BOTH.into_iter().zip(actions) {
            if let Some(member) = action.incoming() {
                self.send_out(side, member);
            }
        }
        match self.state.step {
            Step::Pivot(side) => self.after_action(side),
            Step::Replace => Step::Choose,
            other => other,
        }
    }

    #[inline(always)]
    fn order(&mut self) -> Step {
        let rank = |side: Side| {
            let priority = self.creature(side).priorities[self.state[side].action.index()];
            i64::from(priority) << 32 | i64::from(self.speed(side))
        };
        Step::Act(self.first([rank(Side::A), rank(Side::B)]))
    }

    /// The side of higher rank. A tie goes to A under classic rules, and otherwise to a coin.
    #[inline(always)]
    fn first(&mut self, [a, b]: [i64; 2]) -> Side {
        let tossed = a == b && self.field.rules == Rules::Standard;
        let a_leads = if tossed { self.luck.odds(1, 2) } else { a >= b };
        std::hint::select_unpredictable(a_leads, Side::A, Side::B)
    }

    #[inline(always)]
    fn speed(&self, side: Side) -> u32 {
        let paralysed = self.state[side].active_status() == Some(Status::Paralysis);
        self.stance(side).stat(Stat::Speed) >> u8::from(paralysed)
    }

    #[inline(always)]
    fn send_out(&mut self, side: Side, member: usize) {
        let own = &mut self.state[side];
        own.active = Member::at(member);
        self.actives[side as usize] = &self.field.teams[side as usize][member];
        own.volatile = Volatile::default();
        self.log.note(|| Event::Switched { who: Who::new(side, member) });
    }

    /// Marks a side's action as done, and says what follows it.
    #[inline(always)]
    fn after_action(&mut self, side: Side) -> Step {
        self.state[side].action = Action::NONE;
        if self.has_yet_to_act(side.foe()) { Step::Act(side.foe()) } else { Step::Residual }
    }

    #[inline(always)]
    fn has_yet_to_act(&self, side: Side) -> bool {
        self.state[side].action != Action::NONE
    }

    /// Ends the battle if a side has nothing left. If neither has, `fell_last` wins.
    #[inline(always)]
    fn settle(&mut self, fell_last: Side) -> Option<Step> {
        let is_out = |side: Side| self.state[side].standing == 0;
        let winner = [fell_last, fell_last.foe()].into_iter().find(|side| is_out(side.foe()))?;
        Some(self.end(Outcome::Win(winner)))
    }

    fn end(&mut self, outcome: Outcome) -> Step {
        self.state.sides.iter_mut().for_each(|side| side.action = Action::NONE);
        self.log.note(|| Event::Ended { outcome });
        Step::Over(outcome)
    }

    #[inline(always)]
    fn creature(&self, side: Side) -> &'a Creature {
        self.actives[side as usize]
    }

    #[inline(always)]
    fn stance(&self, side: Side) -> Stance<'_> {
        Stance::of(self.creature(side), &self.state[side])
    }

    #[inline(always)]
    fn blow<'b>(&'b self, side: Side, attack: &'b Attack) -> Blow<'b> {
        Blow {
            rules: self.field.rules,
            attack,
            user: self.stance(side),
            target: self.stance(side.foe()),
        }
    }

    /// Logs an event about a side's active creature.
    #[inline(always)]
    fn note(&mut self, side: Side, event: impl FnOnce(Who) -> Event) {
        self.log.note(|| event(self.state.who(side)));
    }
}
