//! The saved state. It is checked as it is restored, so that a damaged save cannot upset a turn.
//!
//! It has types of its own, so that the engine's may change and the format stay.

use golpe_odds::Dice;
use serde::{Deserialize, Serialize};

use crate::action::Action;
use crate::matchup::Matchup;
use crate::save::{RestoreError, damaged};
use crate::scene::Scene;
use crate::state::{Fall, Leaving, Lock, Phase, Slot, State, Step, TURN_LIMIT, Volatile};
use crate::stats::{MAX_STAGE, Stages};
use crate::{Battle, Choice, Creature, Outcome, Setup, SetupError, Side, Status, Team, Who};

/// No counter of turns or attempts passes this.
const LONGEST_COUNT: u8 = 15;

#[derive(Serialize, Deserialize)]
pub(super) struct Position {
    turn: u16,
    waits_for: Pause,
    sides: [SavedSide; 2],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Pause {
    Choices,
    Pivot(Side),
    Replacements,
    Nothing(Outcome),
}

#[derive(Serialize, Deserialize)]
struct SavedSide {
    active: u8,
    /// The active creature's, in the order of [`Stat`](crate::Stat).
    stages: [i8; 8],
    confusion: u8,
    toxic_turns: u8,
    flinched: bool,
    protected: bool,
    protects_running: u8,
    /// The slot of the move that it has charged.
    charged: Option<u8>,
    recharging: bool,
    /// Chosen for this turn, and not yet carried out.
    unplayed: Option<Choice>,
    /// Chosen for what the battle now waits for.
    pending: Option<Choice>,
    members: Vec<SavedMember>,
}

#[derive(Serialize, Deserialize)]
struct SavedMember {
    hp: u32,
    pp: Vec<u32>,
    status: Option<Status>,
    slept: u8,
}

impl Position {
    pub(super) fn of(battle: &Battle) -> Self {
        let state = &battle.state;
        let pivots = |side: &Side| state[Slot::of(*side)].leaving == Leaving::Pivoting;
        let waits_for = match state.step {
            Step::Switch => {
                Side::BOTH.into_iter().find(pivots).map_or(Pause::Replacements, Pause::Pivot)
            }
            Step::Over(outcome) => Pause::Nothing(outcome),
            _ => Pause::Choices,
        };
        let sides = Side::BOTH.map(|side| SavedSide::of(battle, side));
        Self { turn: state.turn, waits_for, sides }
    }

    pub(super) fn restore(&self, teams: [Team; 2], dice: Dice) -> Result<Battle, RestoreError> {
        let Setup { teams, sides, .. } = self.setup(&teams).map_err(damaged)?;
        let matchup = Matchup::of(&teams);
        let mut state = State::opening(&matchup, sides);
        state.turn = self.turn;
        for (side, saved) in Side::BOTH.into_iter().zip(&self.sides) {
            let restored = saved.restore(&matchup, &mut state, side);
            restored.ok_or_else(|| damaged(format!("side {side:?} is in no possible state")))?;
        }
        if !self.waits_for.can_go_on(&state) {
            return Err(damaged("it waits for a choice that cannot be made"));
        }
        self.waits_for.restore(&mut state);
        let mut battle = Battle::starting(teams, state, dice);
        for (side, saved) in Side::BOTH.into_iter().zip(&self.sides) {
            if let Some(choice) = saved.pending {
                battle.choose(side, choice).map_err(damaged)?;
            }
        }
        Ok(battle)
    }

    fn setup(&self, [a, b]: &[Team; 2]) -> Result<Setup, SetupError> {
        let mut setup = Setup::new(a, b)?;
        for (side, saved) in Side::BOTH.into_iter().zip(&self.sides) {
            for (index, member) in saved.members.iter().enumerate() {
                let who = Who::new(side, index);
                setup = setup.with_hp(who, member.hp)?;
                for (slot, &pp) in member.pp.iter().enumerate() {
                    setup = setup.with_pp(who, slot, pp)?;
                }
                setup = member
                    .status
                    .iter()
                    .try_fold(setup, |it, &status| it.with_status(who, status))?;
                setup.sides[side as usize].members[index].status_turns =
                    member.slept.min(LONGEST_COUNT);
            }
        }
        Ok(setup)
    }
}

impl SavedSide {
    fn of(battle: &Battle, side: Side) -> Self {
        let active = &battle.state[Slot::of(side)];
        let save_member = |(creature, member): (&Creature, &crate::state::Member)| SavedMember {
            hp: member.hp.into(),
            pp: member.pp[..creature.moves().len()].iter().map(|&pp| pp.into()).collect(),
            status: member.status.status(),
            slept: member.status_turns,
        };
        let members = battle.teams[side as usize].members().iter().zip(&battle.state[side].members);
        let volatile = active.volatile;
        let charged = match volatile.lock {
            Some(Lock::Charged(id)) => active.body.place_of(id).map(|place| place as u8),
            _ => None,
        };
        Self {
            active: active.member() as u8,
            stages: volatile.stages.0,
            confusion: volatile.confusion,
            toxic_turns: volatile.toxic_turns,
            flinched: volatile.flinched,
            protected: volatile.protected,
            protects_running: volatile.protects_running,
            charged,
            recharging: volatile.lock == Some(Lock::Recharge),
            unplayed: (active.action != Action::NONE).then(|| active.action.choice()),
            pending: battle.pending[side as usize].map(Action::choice),
            members: members.map(save_member).collect(),
        }
    }

    fn restore(&self, matchup: &Matchup, state: &mut State, side: Side) -> Option<()> {
        let (slot, team) = (Slot::of(side), matchup.teams[side as usize]);
        let creature = team.get(usize::from(self.active))?;
        let Self { confusion, toxic_turns, flinched, protected, protects_running, .. } = *self;
        let is_sound = self.members.len() == team.len()
            && self.stages.iter().all(|stage| (-MAX_STAGE..=MAX_STAGE).contains(stage))
            && confusion.max(toxic_turns).max(protects_running) <= LONGEST_COUNT
            && self.charged.is_none_or(|place| usize::from(place) < creature.moves().len());
        if !is_sound {
            return None;
        }
        let charged =
            self.charged.map(|place| Lock::Charged(creature.body.moves[usize::from(place)]));
        state[slot].admit(self.active.into(), creature);
        state[slot].volatile = Volatile {
            stages: Stages(self.stages),
            confusion,
            confusion_delay: 0,
            toxic_turns,
            flinched,
            protected,
            braced: protected,
            protects_running,
            lock: charged.or(self.recharging.then_some(Lock::Recharge)),
        };
        if state.hp(slot) == 0 {
            state[slot].fall = Fall::Fallen;
        }
        let choices = Scene::<false>::still(matchup, state).choices(slot);
        state[slot].choices = choices;
        if let Some(choice) = self.unplayed {
            state[slot].action = Action::of(choice).filter(|&action| choices.contains(action))?;
        }
        Some(())
    }
}

impl Pause {
    fn can_go_on(self, state: &State) -> bool {
        let all_are_up = Slot::ALL.into_iter().all(|slot| state.hp(slot) > 0);
        let waits_soundly = match self {
            Self::Nothing(_) => return true,
            Self::Pivot(side) => state.bench(side) != 0 && state.turn <= TURN_LIMIT,
            Self::Replacements => !all_are_up && state.turn < TURN_LIMIT,
            Self::Choices => all_are_up && state.turn < TURN_LIMIT,
        };
        waits_soundly && state.sides.iter().all(|side| side.standing != 0)
    }

    fn restore(self, state: &mut State) {
        state.agenda.phase =
            if matches!(self, Self::Replacements) { Phase::Ending } else { Phase::Beginning };
        state.step = match self {
            Self::Choices => Step::Choose,
            Self::Nothing(outcome) => Step::Over(outcome),
            Self::Pivot(side) => {
                state[Slot::of(side)].leaving = Leaving::Pivoting;
                Step::Switch
            }
            Self::Replacements => {
                for active in state.actives.iter_mut().filter(|active| active.fall == Fall::Fallen)
                {
                    active.leaving = Leaving::Fainted;
                }
                Step::Switch
            }
        };
    }
}
