//! Two creatures alone on the field, one of which uses the same move turn after turn.

use super::conditions::{Conditions, Given};
use super::trial::{Record, Steady};
use super::{ATTACKER, DEFENDER};
use crate::action::Action;
use crate::matchup::Matchup;
use crate::rulebook::{ConditionId, Hook, MoveData, MoveId, Origin};
use crate::scene::{Occasion, Scene};
use crate::state::{ENDLESS_PP, Held, Lock, Phase, Slot, State, Step, Use};
use crate::stats::MAX_STAGE;
use crate::turn::{self, Staging};
use crate::{Creature, Event, Pack, Rules};

#[derive(Debug, Clone)]
pub(super) struct Scenario {
    pub pack: Pack,
    /// The attacker, knowing only the move, and the defender.
    pub creatures: [Creature; 2],
    pub conditions: Conditions,
    pub given: Given,
    /// Whether the attacker moves first just when it should move last, to learn if the order matters.
    pub reverses_order: bool,
}

/// One of the turns that a use of the move can take.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Attempt {
    /// The attacker's ability keeps it from moving.
    Idle,
    Use,
    /// The attacker has charged the move.
    Release,
}

impl Attempt {
    pub(super) const ALL: [Self; 3] = [Self::Idle, Self::Use, Self::Release];
}

impl Scenario {
    pub(super) fn matchup(&self) -> Matchup<'_> {
        let teams = self.creatures.each_ref().map(std::slice::from_ref);
        let mut matchup = Matchup::new([&self.pack; 2], teams);
        matchup.is_always_critical = self.conditions.critical;
        matchup.given = self.given.field;
        matchup
    }

    pub(super) fn used(&self) -> MoveId {
        self.creatures[0].body.moves[0]
    }

    pub(super) fn data(&self) -> &MoveData {
        &self.pack.rulebook().moves[self.used().index()]
    }

    /// The position from which the move is first used, and the events that led to it.
    pub(super) fn opening(&self) -> (State, Vec<Event>) {
        let matchup = self.matchup();
        let mut state = State::fresh(&matchup);
        let mut record = Record::default();
        if matchup.is_full {
            self.enter(&matchup, &mut state, &mut record);
        }
        state.member_mut(ATTACKER).set_pp(0, ENDLESS_PP);
        if self.conditions.burned && matchup.rules == Rules::Standard {
            state.member_mut(ATTACKER).set_status(ConditionId::BURN);
        }

        let scene = Scene::<true>::still(&matchup, &state);
        let using = scene.intend(ATTACKER, self.used());
        let (source, attack_stat) = scene.with(&using).attack_stat();
        let defense_stat = scene.with(&using).defense_stat();
        for (slot, stat, added) in [
            (source, attack_stat, self.conditions.attacker_stage),
            (DEFENDER, defense_stat, self.conditions.defender_stage),
        ] {
            let stage = &mut state[slot].volatile.stages.0[stat as usize];
            *stage = (*stage + added).clamp(-MAX_STAGE, MAX_STAGE);
        }
        (state, record.events)
    }

    /// Has both enter a field that already has the given weather and terrain, and then use Tera.
    fn enter(&self, matchup: &Matchup, state: &mut State, record: &mut Record) {
        let mut steady = Steady::OPENING;
        let luck = &mut steady;
        let field = self.given.field.into_iter().filter(|id| id.is_some());
        for id in field.clone() {
            state.field.edit().push(Held { id, layers: 1, ..Held::default() });
        }
        state.refresh_all(matchup.book());
        while !state.step.is_pause() {
            turn::step(matchup, state, luck, record);
        }

        let wants_tera = [self.conditions.attacker_tera, self.conditions.defender_tera];
        for slot in Slot::ALL.into_iter().filter(|slot| wants_tera[slot.index()]) {
            turn::stage(matchup, state, luck, record, Staging::Tera(slot));
        }
        // An ability may have ended what was given.
        for id in field.chain(self.given.screens.iter().copied()) {
            if !state.covering(DEFENDER).any(|held| held.id == id) {
                turn::stage(matchup, state, luck, record, Staging::Start(DEFENDER, id));
            }
        }
        let lasting =
            state.field.iter_mut().chain(state.sides[DEFENDER.index()].conditions.iter_mut());
        lasting.for_each(|held| held.turns = 0);
        state.refresh_all(matchup.book());

        // The attacker may have transformed. The defender is to choose the same move, and never use it.
        for active in &mut state.actives {
            active.body.moves[0] = self.used();
            active.history.borrowed = Default::default();
        }
        state.turn = 1;
    }

    /// Whether the attacker moves before a target whose move has no priority. It wins a tie.
    pub(super) fn moves_first(&self, matchup: &Matchup, state: &State) -> bool {
        let using = Use::new(ATTACKER, self.used(), self.data());
        let scene = Scene::<true>::new(matchup, state, &using);
        let lags = |slot| scene.refusal(Hook::Last, Occasion::of(slot)).is_some();
        let rank = |slot, priority: i8| (priority, !lags(slot), scene.haste(slot));
        let is_first = rank(ATTACKER, scene.priority(ATTACKER, self.used())) >= rank(DEFENDER, 0);
        is_first != self.reverses_order
    }

    /// Begins a turn of this kind if one is due, and says whether it is.
    pub(super) fn begin(&self, matchup: &Matchup, state: &mut State, attempt: Attempt) -> bool {
        let using = Use::new(ATTACKER, self.used(), self.data());
        let scene = Scene::<true>::new(matchup, state, &using);
        let is_due = match attempt {
            Attempt::Idle => scene
                .refusal(Hook::BeforeMove, Occasion::of(ATTACKER))
                .is_some_and(|heeded| matches!(heeded.origin, Origin::Ability(_))),
            Attempt::Use => true,
            Attempt::Release => matches!(state[ATTACKER].volatile.lock, Some(Lock::Charged(_))),
        };
        if !is_due || state.outcome().is_some() {
            return false;
        }
        let is_locked_into_another =
            scene.locked_move(ATTACKER).is_some_and(|id| id != self.used());
        if matchup.is_full && self.moves_first(matchup, state) {
            state[DEFENDER].action = Action::at(0);
        }
        state[ATTACKER].action =
            if is_locked_into_another { Action::CONTINUE } else { Action::at(0) };
        state[ATTACKER].volatile.lock.take_if(|lock| *lock == Lock::Recharge);
        state.agenda.phase = Phase::Moves;
        state.step = Step::Act(ATTACKER);
        true
    }

    /// What ends a turn once the attacker has acted. Only the full rules have anything to end.
    pub(super) fn ending(&self, state: &State) -> Option<Staging> {
        let delayed = self.data().strikes_later;
        (self.pack.is_full() && state.outcome().is_none()).then_some(Staging::EndTurn { delayed })
    }
}

/// Whether the attacker's action is over. The defender never acts, even to copy a move.
pub(super) fn has_acted(state: &State) -> bool {
    state.step.is_pause()
        || matches!(state.step, Step::Residual | Step::Extra)
        || state.step == Step::Act(DEFENDER)
}
