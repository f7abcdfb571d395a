//! The saved state. It is checked as it is restored, so that a damaged save cannot upset a turn.
//!
//! It has types of its own, so that the engine's may change and the format stay.

use golpe_odds::Dice;
use serde::{Deserialize, Serialize};

use super::{RestoreError, damaged};
use crate::action::Action;
use crate::state::{Lock, Member, SideState, State, Step, TURN_LIMIT, Volatile};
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
        let waits_for = match battle.state.step {
            Step::Pivot(side) => Pause::Pivot(side),
            Step::Replace => Pause::Replacements,
            Step::Over(outcome) => Pause::Nothing(outcome),
            _ => Pause::Choices,
        };
        let sides = Side::BOTH.map(|side| {
            let own = &battle.state[side];
            let save_member = |(member, creature): (usize, &Creature)| SavedMember {
                hp: own.hp[member].into(),
                pp: own.pp[member][..creature.moves().len()].iter().map(|&pp| pp.into()).collect(),
                status: own.status[member],
                slept: own.slept[member],
            };
            let members = battle.teams[side as usize].members().iter().enumerate();
            let Volatile {
                stages,
                confusion,
                toxic_turns,
                flinched,
                protected,
                protects_running,
                lock,
            } = own.volatile;
            SavedSide {
                active: own.active as u8,
                stages: stages.0,
                confusion,
                toxic_turns,
                flinched,
                protected,
                protects_running,
                charged: if let Some(Lock::Charged { slot }) = lock { Some(slot) } else { None },
                recharging: lock == Some(Lock::Recharge),
                unplayed: (own.action != Action::NONE).then(|| own.action.choice()),
                pending: battle.pending[side as usize].map(Action::choice),
                members: members.map(save_member).collect(),
            }
        });
        Self { turn: battle.state.turn, waits_for, sides }
    }

    pub(super) fn restore(&self, teams: [Team; 2], dice: Dice) -> Result<Battle, RestoreError> {
        let Setup { teams, sides } = self.setup(&teams).map_err(damaged)?;
        let step = match self.waits_for {
            Pause::Choices => Step::Choose,
            Pause::Pivot(side) => Step::Pivot(side),
            Pause::Replacements => Step::Replace,
            Pause::Nothing(outcome) => Step::Over(outcome),
        };
        let mut state = State { step, turn: self.turn, sides };
        for (side, saved) in Side::BOTH.into_iter().zip(&self.sides) {
            let restored = saved.restore(&mut state[side], &teams[side as usize]);
            restored.ok_or_else(|| damaged(format!("side {side:?} is in no possible state")))?;
        }
        if !can_go_on(&state) {
            return Err(damaged("it waits for a choice that cannot be made"));
        }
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
                setup.sides[side as usize].slept[index] = member.slept.min(LONGEST_COUNT);
            }
        }
        Ok(setup)
    }
}

impl SavedSide {
    fn restore(&self, own: &mut SideState, team: &Team) -> Option<()> {
        let creature = team.members().get(usize::from(self.active))?;
        let Self { confusion, toxic_turns, flinched, protected, protects_running, .. } = *self;
        let is_sound = self.members.len() == team.members().len()
            && self.stages.iter().all(|stage| (-MAX_STAGE..=MAX_STAGE).contains(stage))
            && confusion.max(toxic_turns).max(protects_running) <= LONGEST_COUNT
            && self.charged.is_none_or(|slot| usize::from(slot) < creature.moves().len());
        is_sound.then_some(())?;
        let charged = self.charged.map(|slot| Lock::Charged { slot });
        let (stages, lock) =
            (Stages(self.stages), charged.or(self.recharging.then_some(Lock::Recharge)));
        own.active = Member::at(self.active.into());
        own.volatile = Volatile {
            stages,
            confusion,
            toxic_turns,
            flinched,
            protected,
            protects_running,
            lock,
        };
        if let Some(choice) = self.unplayed {
            let legal = own.turn_actions(team.pack().rules());
            own.action = Action::of(choice).filter(|&action| legal.contains(action))?;
        }
        Some(())
    }
}

fn can_go_on(state: &State) -> bool {
    let is_up = |side: Side| state[side].active_hp() > 0;
    let waits_soundly = match state.step {
        Step::Over(_) => return true,
        Step::Pivot(side) => state[side].bench() != 0 && state.turn <= TURN_LIMIT,
        Step::Replace => !Side::BOTH.into_iter().all(is_up) && state.turn < TURN_LIMIT,
        _ => Side::BOTH.into_iter().all(is_up) && state.turn < TURN_LIMIT,
    };
    waits_soundly && state.sides.iter().all(|side| side.standing != 0)
}
