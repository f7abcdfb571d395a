//! The whole position, and whether its parts agree.

use serde::{Deserialize, Serialize};

use super::active::SavedActive;
use super::conditions::{self, SavedHeld};
use super::side::SavedSide;
use super::{require, sparse};
use crate::action::Action;
use crate::matchup::Matchup;
use crate::rulebook::MoveId;
use crate::save::RestoreError;
use crate::save::names::{Named, RowName, required};
use crate::scene::Scene;
use crate::state::{Agenda, Extra, Fall, Leaving, Phase, Slot, State, Step, TURN_LIMIT, Use};
use crate::{Outcome, Pack, Scope, Side};

sparse! {
    pub(super) struct Position {
        turn: u16,
        waits_for: Pause,
        agenda: SavedAgenda,
        actives: [SavedActive; 2],
        sides: [SavedSide; 2],
        field: Vec<SavedHeld>,
        last_move: RowName,
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pause {
    #[default]
    Choices,
    Switches,
    Nothing(Outcome),
}

sparse! {
    struct SavedAgenda {
        phase: SavedPhase,
        /// Its user, the move, and whether it is a copy.
        extra: Option<(Side, RowName, bool)>,
        departures: u8,
        last_success: RowName,
        fell_last: Option<Side>,
    }
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedPhase {
    #[default]
    Beginning,
    Switches,
    Moves,
    Ending,
}

/// No more creatures than this have left the field in one turn.
const MOST_DEPARTURES: u8 = 16;

impl Position {
    /// A battle is only ever seen at a pause, when no move is in progress.
    pub(super) fn of(matchup: &Matchup, state: &State) -> Self {
        let State { step, turn, agenda, actives, sides, field, last_move, using: _ } = state;
        let pack = matchup.packs[0];
        let team = |side: Side| matchup.teams[side as usize];
        Self {
            turn: *turn,
            waits_for: match *step {
                Step::Switch => Pause::Switches,
                Step::Over(outcome) => Pause::Nothing(outcome),
                _ => Pause::Choices,
            },
            agenda: SavedAgenda::of(pack, *agenda),
            actives: Slot::ALL
                .map(|slot| SavedActive::of(pack, team(slot.side()), &actives[slot.index()])),
            sides: Side::BOTH.map(|side| SavedSide::of(pack, team(side), &sides[side as usize])),
            field: conditions::save(pack, field),
            last_move: last_move.name(pack),
        }
    }

    pub(super) fn restore(&self, matchup: &Matchup) -> Result<State, RestoreError> {
        let pack = matchup.packs[0];
        let active = |side: Side| self.actives[side as usize].restore(matchup, side);
        let side = |side: Side| self.sides[side as usize].restore(matchup, side);
        let mut state = State {
            step: match self.waits_for {
                Pause::Choices => Step::Choose,
                Pause::Switches => Step::Switch,
                Pause::Nothing(outcome) => Step::Over(outcome),
            },
            turn: self.turn,
            agenda: self.agenda.restore(pack)?,
            actives: [active(Side::A)?, active(Side::B)?],
            sides: [side(Side::A)?, side(Side::B)?],
            field: conditions::restore(matchup, &self.field, &[Scope::Field])?,
            last_move: MoveId::named(pack, &self.last_move)?,
            using: Use::NONE,
        };
        state.refresh_all(matchup.book());
        if state.outcome().is_none() {
            require(can_go_on(matchup, &state), "the battle cannot go on from its position")?;
        }
        if state.step == Step::Choose {
            for slot in Slot::ALL {
                state[slot].choices = Scene::<true>::still(matchup, &state).choices(slot);
            }
        }
        Ok(state)
    }
}

fn can_go_on(matchup: &Matchup, state: &State) -> bool {
    let is_idle = |slot: Slot| {
        let active = &state[slot];
        (active.fall, active.leaving, active.action) == (Fall::Standing, Leaving::No, Action::NONE)
    };
    let suits_pause = if state.step == Step::Choose {
        state.turn < TURN_LIMIT
            && state.agenda == Agenda::default()
            && Slot::ALL.into_iter().all(is_idle)
    } else {
        state.turn <= TURN_LIMIT && state.agenda.phase != Phase::Beginning
    };
    suits_pause
        && state.sides.iter().all(|side| side.standing != 0)
        && Slot::ALL
            .into_iter()
            .all(|slot| can_act(state, slot) && status_agrees(matchup, state, slot))
}

/// Whether what a creature is about to do suits its HP and its team.
fn can_act(state: &State, slot: Slot) -> bool {
    let (active, side) = (&state[slot], slot.side());
    let suits_hp = match active.fall {
        Fall::Standing => state.hp(slot) > 0 && active.leaving != Leaving::Fainted,
        Fall::Fallen => {
            state.hp(slot) == 0
                && active.action == Action::NONE
                && matches!(active.leaving, Leaving::No | Leaving::Fainted)
        }
        Fall::Falling { .. } | Fall::Away => false,
    };
    let action_is_possible = active.action == Action::NONE
        || (state.agenda.phase != Phase::Ending
            && !active.action.is_tera()
            && active.choices.plain_moves().next().is_some()
            && active.action.incoming().is_none_or(|member| state.bench(side) >> member & 1 != 0));
    let can_answer = state.step == Step::Choose || state.actions(side).next().is_some();
    suits_hp && action_is_possible && can_answer
}

/// An invented status is kept both by its member and among its creature's conditions.
fn status_agrees(matchup: &Matchup, state: &State, slot: Slot) -> bool {
    let ids = state[slot].conditions.iter().map(|held| held.id);
    let statuses = ids.filter(|id| matchup.book().conditions[id.index()].scope == Scope::Status);
    statuses.eq(Some(state.status(slot)).filter(|status| status.row().is_some()))
}

impl SavedAgenda {
    fn of(pack: &Pack, agenda: Agenda) -> Self {
        let Agenda { phase, extra, departures, last_success, fell_last } = agenda;
        Self {
            phase: match phase {
                Phase::Beginning => SavedPhase::Beginning,
                Phase::Switches => SavedPhase::Switches,
                Phase::Moves => SavedPhase::Moves,
                Phase::Ending => SavedPhase::Ending,
            },
            extra: extra.map(|Extra { user, id, is_copy }| (user.side(), id.name(pack), is_copy)),
            departures,
            last_success: last_success.name(pack),
            fell_last: fell_last.map(Slot::side),
        }
    }

    fn restore(&self, pack: &Pack) -> Result<Agenda, RestoreError> {
        require(self.departures <= MOST_DEPARTURES, "too many creatures have left in one turn")?;
        let extra = match &self.extra {
            Some((user, name, is_copy)) => {
                Some(Extra { user: Slot::of(*user), id: required(pack, name)?, is_copy: *is_copy })
            }
            None => None,
        };
        Ok(Agenda {
            phase: match self.phase {
                SavedPhase::Beginning => Phase::Beginning,
                SavedPhase::Switches => Phase::Switches,
                SavedPhase::Moves => Phase::Moves,
                SavedPhase::Ending => Phase::Ending,
            },
            extra,
            departures: self.departures,
            last_success: MoveId::named(pack, &self.last_success)?,
            fell_last: self.fell_last.map(Slot::of),
        })
    }
}
