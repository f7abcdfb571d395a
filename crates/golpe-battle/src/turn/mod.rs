//! A turn, as a sequence of [`Step`]s over the state, a source of chance and a log.
//!
//! Each rule is written here once. Play, simulation, the solver and the tests differ only in the
//! chance and the log that they pass. The rule sets share it too: without `FULL`, no row but a move
//! has rules, and the code that consults them compiles to nothing.
//!
//! | Part | Modules |
//! |---|---|
//! | The flow | `order`, `attempt`, `aim`, `hit`, `finish`, `switching`, `fainting`, `residual` |
//! | Running a pack's rules | `react`, `perform` |
//! | The gateways, through which every change goes | `hp`, `ailments`, `conditions`, `stages`, `items`, `abilities`, `forms`, `known_moves`, `calls` |

mod abilities;
mod ailments;
mod aim;
mod attempt;
mod calls;
mod conditions;
mod fainting;
mod finish;
mod forms;
mod hit;
mod hp;
mod items;
mod known_moves;
mod order;
mod ordering;
mod perform;
mod react;
mod residual;
mod spread;
mod stages;
mod staging;
mod switching;
#[cfg(test)]
mod tests;

use golpe_odds::Chance;
pub(crate) use perform::ailment_id;
pub(crate) use spread::{MAX_OUTCOMES, merged, spread};
pub(crate) use staging::{Staging, stage};

use crate::action::Action;
use crate::event::Log;
use crate::matchup::Matchup;
use crate::rulebook::{Memory, MoveData, Origin, Rulebook};
use crate::scene::{Attention, Scene};
use crate::secrets::Showing;
use crate::state::{Leaving, Slot, State, Step, Use};
use crate::{Event, Outcome, Side, Who};

/// Takes the legal actions that a pause waits for, and plays on to the next pause.
#[inline(always)]
pub(crate) fn play(
    matchup: &Matchup,
    state: &mut State,
    luck: &mut impl Chance,
    log: &mut impl Log,
    actions: [Action; 2],
) {
    submit(state, log, actions);
    play_on(matchup, state, luck, log);
}

/// Plays to the end of the battle, with the actions that `choose` gives at each pause.
#[inline(always)]
pub(crate) fn play_out<C: Chance>(
    matchup: &Matchup,
    state: &mut State,
    luck: &mut C,
    log: &mut impl Log,
    choose: impl FnMut(&State, &mut C) -> [Action; 2],
) -> Outcome {
    if matchup.is_full {
        Turn::<_, _, true>::new(matchup, state, luck, log).run_out(choose)
    } else {
        Turn::<_, _, false>::new(matchup, state, luck, log).run_out(choose)
    }
}

/// Plays from a step to the next pause.
#[inline(always)]
pub(crate) fn play_on(
    matchup: &Matchup,
    state: &mut State,
    luck: &mut impl Chance,
    log: &mut impl Log,
) {
    if matchup.is_full {
        Turn::<_, _, true>::new(matchup, state, luck, log).run();
    } else {
        Turn::<_, _, false>::new(matchup, state, luck, log).run();
    }
}

/// Takes the legal actions that a pause waits for, and goes no further.
#[inline(always)]
pub(crate) fn submit(state: &mut State, log: &mut impl Log, actions: [Action; 2]) {
    let starts_turn = state.step == Step::Choose;
    for side in Side::BOTH {
        let (active, action) = (&mut state[Slot::of(side)], actions[side as usize]);
        if starts_turn || active.leaving != Leaving::No {
            active.history.wants_tera = action.is_tera();
            active.action = action.without_tera();
        }
    }
    if starts_turn {
        state.turn += 1;
        log.note(|| Event::Turn { number: state.turn.into() });
    }
    state.step = if starts_turn { Step::Order } else { Step::Swap };
}

/// Plays one step.
pub(crate) fn step(
    matchup: &Matchup,
    state: &mut State,
    luck: &mut impl Chance,
    log: &mut impl Log,
) {
    if matchup.is_full {
        Turn::<_, _, true>::new(matchup, state, luck, log).run_one_step();
    } else {
        Turn::<_, _, false>::new(matchup, state, luck, log).run_one_step();
    }
}

struct Turn<'t, 'a, C, L, const FULL: bool> {
    matchup: &'t Matchup<'a>,
    state: &'t mut State,
    luck: &'t mut C,
    log: &'t mut L,
    /// The move in progress, and its row.
    using: Use,
    data: &'a MoveData,
    attention: Attention,
    memory: Memory,
    reactions: react::Reactions,
}

impl<'t, 'a, C: Chance, L: Log, const FULL: bool> Turn<'t, 'a, C, L, FULL> {
    #[inline(always)]
    fn new(
        matchup: &'t Matchup<'a>,
        state: &'t mut State,
        luck: &'t mut C,
        log: &'t mut L,
    ) -> Self {
        let using = state.using;
        let data = matchup.move_data(using.user, using.id);
        Self {
            attention: if FULL { Attention::of(state, &using, data) } else { Attention::default() },
            memory: matchup.memory,
            reactions: react::Reactions::default(),
            matchup,
            state,
            luck,
            log,
            using,
            data,
        }
    }

    #[inline(never)]
    fn run_out(&mut self, mut choose: impl FnMut(&State, &mut C) -> [Action; 2]) -> Outcome {
        loop {
            if let Some(outcome) = self.state.outcome() {
                return outcome;
            }
            let actions = choose(self.state, self.luck);
            submit(self.state, self.log, actions);
            self.run_to_pause();
        }
    }

    #[inline(never)]
    fn run(&mut self) {
        self.run_to_pause();
    }

    #[inline(always)]
    fn run_to_pause(&mut self) {
        let mut step = self.state.step;
        while !step.is_pause() {
            step = self.take_steps::<false>(step);
        }
        self.state.step = step;
    }

    fn run_one_step(mut self) {
        let mut step = self.take_steps::<true>(self.state.step);
        // Only a move that another has called may be one of hundreds, each with its own branches.
        while step.is_sequel() || (step == Step::Begin && !self.using.caller.is_some()) {
            step = self.take_steps::<true>(step);
        }
        self.state.using =
            if matches!(step, Step::Begin | Step::Hit) { self.using } else { Use::NONE };
        self.state.step = step;
    }

    /// Plays a step and, unless `ONE`, those that follow it in the usual order. It gives the next.
    ///
    /// Saying that order is far quicker than dispatching each step.
    #[inline(always)]
    fn take_steps<const ONE: bool>(&mut self, mut step: Step) -> Step {
        macro_rules! take {
            ($($pattern:pat => $next:expr,)+) => {$(
                if let $pattern = step {
                    self.begin_step(step);
                    step = $next;
                    if ONE {
                        return step;
                    }
                }
            )+};
        }
        take! {
            Step::Order => self.order(),
            Step::Act(slot) => self.act(slot),
            Step::Begin => self.use_move(),
            Step::Hit => self.hit(),
            Step::Succeed => self.succeed(),
            Step::Fail(result) => self.fail(result),
            Step::EndMove(result) => self.end_move(result),
            Step::Settle => self.after_action(),
            Step::Residual => self.residual(),
            Step::Settle => self.after_action(),
            Step::Swap | Step::Open | Step::Extra => self.take_rare_step(step),
        }
        step
    }

    #[inline(never)]
    fn take_rare_step(&mut self, step: Step) -> Step {
        match step {
            Step::Swap => self.swap(),
            Step::Extra if FULL => self.attempt_extra(),
            _ => self.open(),
        }
    }

    #[inline(always)]
    fn begin_step(&mut self, step: Step) {
        if FULL {
            debug_assert!(
                self.state.is_fresh(self.book()),
                "a change before {step:?} was not derived"
            );
            self.reactions.renew();
        }
    }

    #[inline(always)]
    fn scene(&self) -> Scene<'_, 'a, FULL> {
        Scene::of_turn(self.matchup, self.state, &self.using, self.data, &self.attention)
    }

    #[inline(always)]
    fn book(&self) -> &'a Rulebook {
        self.matchup.book()
    }

    #[inline(always)]
    fn set_using(&mut self, using: Use) {
        self.data = self.matchup.move_data(using.user, using.id);
        self.reshape(using);
    }

    #[inline(always)]
    fn clear_using(&mut self) {
        self.using = Use::NONE;
        self.data = self.matchup.no_move;
    }

    /// Changes the move in progress, but not which move it is.
    #[inline(always)]
    fn reshape(&mut self, using: Use) {
        self.using = using;
        if FULL {
            self.attention.turn_to(self.state, &self.using, self.data);
        }
    }

    /// Whether a rule in play reads this.
    #[inline(always)]
    fn remembers(&self, what: Memory) -> bool {
        FULL && self.memory.contains(what)
    }

    #[inline(never)]
    fn refresh(&mut self, slot: Slot) {
        if FULL {
            self.state.refresh_from(self.book(), slot, self.matchup.creature(self.state, slot));
            self.renew_attention();
        }
    }

    /// Takes in a change to what is derived.
    #[inline(always)]
    fn renew_attention(&mut self) {
        self.attention.anyone = Attention::of_anyone(self.state);
        if self.using.id.is_some() {
            self.attention.turn_to(self.state, &self.using, self.data);
        }
    }

    fn refresh_all(&mut self) {
        self.state.sum_up_surroundings(self.matchup.book());
        Slot::ALL.into_iter().for_each(|slot| self.refresh(slot));
    }

    /// Logs an event about the creature in a slot.
    #[inline(always)]
    fn note(&mut self, slot: Slot, event: impl FnOnce(Who) -> Event) {
        if FULL && L::HEARS_OF_ROWS {
            self.announce();
        }
        self.log.note(|| event(self.state.who(slot)));
    }

    #[inline(always)]
    fn show(&mut self, slot: Slot, showing: Showing) {
        if L::IS_WATCHED {
            self.log.show(self.matchup, self.state, slot, showing);
        }
    }

    /// Logs an event that names a row. The name is empty for what is no row, such as no item.
    #[inline(always)]
    fn note_named(&mut self, slot: Slot, origin: Origin, event: impl FnOnce(Who, String) -> Event) {
        let matchup = self.matchup;
        self.note(slot, |who| event(who, matchup.text(origin).unwrap_or_default()));
    }
}
