//! A place on the field, and the creature in it.

use serde::{Deserialize, Serialize};

use super::conditions::{self, SavedHeld};
use super::history::SavedHistory;
use super::side::LONGEST_COUNT;
use super::{require, sparse};
use crate::action::{Action, Actions};
use crate::matchup::Matchup;
use crate::rulebook::{AbilityId, MoveId, TypeId};
use crate::save::names::{Named, RowName, required};
use crate::save::{RestoreError, damaged};
use crate::state::{Active, Body, Fall, Leaving, Lock, Volatile};
use crate::stats::{MAX_STAGE, Stages};
use crate::team::STANDARD_MOVES;
use crate::{Choice, Creature, Pack, Scope, Side};

/// No stat but HP passes this, in any form.
const HIGHEST_STAT: u16 = 9999;
/// No count of turns of toxic, or of protections running, passes this.
const LONGEST_RUN: u8 = 15;

sparse! {
    pub(super) struct SavedActive {
        member: u8,
        /// Chosen for this turn, and not yet carried out.
        unplayed: Option<Choice>,
        /// What it could choose for this turn.
        choices: Vec<Choice>,
        leaving: SavedLeaving,
        fall: SavedFall,
        volatile: SavedVolatile,
        /// As its team has it, if there is none.
        body: Option<SavedBody>,
        history: SavedHistory,
        conditions: Vec<SavedHeld>,
        position: Vec<SavedHeld>,
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedLeaving {
    #[default]
    No,
    Pivoting,
    Ejecting,
    PassingAll,
    Passing(RowName),
    Fainted,
    Reviving,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedFall {
    #[default]
    Standing,
    Falling {
        to_foes_move: bool,
    },
    Fallen,
}

sparse! {
    struct SavedVolatile {
        /// In the order of [`Stat`](crate::Stat).
        stages: [i8; 8],
        confusion: u8,
        confusion_delay: u8,
        toxic_turns: u8,
        flinched: bool,
        protected: bool,
        braced: bool,
        protects_running: u8,
        charged: RowName,
        recharging: bool,
    }
}

sparse! {
    struct SavedBody {
        stats: [u16; 6],
        moves: Vec<RowName>,
        types: [RowName; 3],
        form: RowName,
        ability: RowName,
        has_fussy_move: bool,
    }
}

impl SavedActive {
    pub(super) fn of(pack: &Pack, team: &[Creature], active: &Active) -> Self {
        let Active {
            place: _,
            action,
            choices,
            leaving,
            fall,
            volatile,
            ref body,
            ref history,
            ref conditions,
            ref position,
            surroundings: _,
            derived: _,
        } = *active;
        Self {
            member: active.member() as u8,
            unplayed: (action != Action::NONE).then(|| action.choice()),
            choices: choices.filter(|&action| action != Action::NONE).map(Action::choice).collect(),
            leaving: SavedLeaving::of(pack, leaving),
            fall: SavedFall::of(fall),
            volatile: SavedVolatile::of(pack, volatile),
            body: (*body != team[active.member()].body).then(|| SavedBody::of(pack, body)),
            history: SavedHistory::of(pack, history),
            conditions: conditions::save(pack, conditions),
            position: conditions::save(pack, position),
        }
    }

    /// The creature, whose [derived](Active::derived) part is still to be refreshed.
    pub(super) fn restore(&self, matchup: &Matchup, side: Side) -> Result<Active, RestoreError> {
        let (pack, team) = (matchup.packs[0], matchup.teams[side as usize]);
        let creature = team.get(usize::from(self.member));
        let creature = creature.ok_or_else(|| damaged("no such member is on the field"))?;
        let body = match &self.body {
            Some(saved) => saved.restore(pack, creature)?,
            None => creature.body,
        };
        let mut choices: Actions = self.choices.iter().map(action_of).collect::<Result<_, _>>()?;
        if self.choices.is_empty() {
            choices = Actions::only(Action::NONE);
        }
        let own_scopes = [Scope::Creature, Scope::Status];
        Ok(Active {
            action: self.unplayed.as_ref().map_or(Ok(Action::NONE), action_of)?,
            choices,
            leaving: self.leaving.restore(pack)?,
            fall: self.fall.restore(),
            volatile: self.volatile.restore(pack)?,
            body,
            history: self.history.restore(pack, body.known().count(), team.len())?,
            conditions: conditions::restore(matchup, &self.conditions, &own_scopes)?,
            position: conditions::restore(matchup, &self.position, &[Scope::Position])?,
            ..Active::new(self.member.into(), creature)
        })
    }
}

fn action_of(choice: &Choice) -> Result<Action, RestoreError> {
    Action::of(*choice)
        .filter(|action| action.place().is_none_or(|place| place < STANDARD_MOVES))
        .ok_or_else(|| damaged("a choice is impossible"))
}

impl SavedLeaving {
    /// One that is forced out is replaced before the battle pauses.
    fn of(pack: &Pack, leaving: Leaving) -> Self {
        match leaving {
            Leaving::No | Leaving::Forced => Self::No,
            Leaving::Pivoting => Self::Pivoting,
            Leaving::Ejecting => Self::Ejecting,
            Leaving::PassingAll => Self::PassingAll,
            Leaving::Passing(id) => Self::Passing(id.name(pack)),
            Leaving::Fainted => Self::Fainted,
            Leaving::Reviving => Self::Reviving,
        }
    }

    fn restore(&self, pack: &Pack) -> Result<Leaving, RestoreError> {
        Ok(match self {
            Self::No => Leaving::No,
            Self::Pivoting => Leaving::Pivoting,
            Self::Ejecting => Leaving::Ejecting,
            Self::PassingAll => Leaving::PassingAll,
            Self::Passing(name) => Leaving::Passing(required(pack, name)?),
            Self::Fainted => Leaving::Fainted,
            Self::Reviving => Leaving::Reviving,
        })
    }
}

impl SavedFall {
    /// A creature is away only while its delayed move lands, which is never at a pause.
    fn of(fall: Fall) -> Self {
        match fall {
            Fall::Standing | Fall::Away => Self::Standing,
            Fall::Falling { to_foes_move } => Self::Falling { to_foes_move },
            Fall::Fallen => Self::Fallen,
        }
    }

    fn restore(self) -> Fall {
        match self {
            Self::Standing => Fall::Standing,
            Self::Falling { to_foes_move } => Fall::Falling { to_foes_move },
            Self::Fallen => Fall::Fallen,
        }
    }
}

impl SavedVolatile {
    fn of(pack: &Pack, volatile: Volatile) -> Self {
        let Volatile {
            stages,
            confusion,
            confusion_delay,
            toxic_turns,
            flinched,
            protected,
            braced,
            protects_running,
            lock,
        } = volatile;
        let (charged, recharging) = match lock {
            None => (None, false),
            Some(Lock::Charged(id)) => (id.name(pack), false),
            Some(Lock::Recharge) => (None, true),
        };
        Self {
            stages: stages.0,
            confusion,
            confusion_delay,
            toxic_turns,
            flinched,
            protected,
            braced,
            protects_running,
            charged,
            recharging,
        }
    }

    fn restore(&self, pack: &Pack) -> Result<Volatile, RestoreError> {
        let is_possible = self.stages.iter().all(|stage| (-MAX_STAGE..=MAX_STAGE).contains(stage))
            && self.confusion.max(self.confusion_delay) <= LONGEST_COUNT
            && self.toxic_turns.max(self.protects_running) <= LONGEST_RUN;
        require(is_possible, "a creature has an impossible stage or count")?;
        let charged = MoveId::named(pack, &self.charged)?;
        let charged = charged.is_some().then_some(Lock::Charged(charged));
        Ok(Volatile {
            stages: Stages(self.stages),
            confusion: self.confusion,
            confusion_delay: self.confusion_delay,
            toxic_turns: self.toxic_turns,
            flinched: self.flinched,
            protected: self.protected,
            braced: self.braced,
            protects_running: self.protects_running,
            lock: charged.or(self.recharging.then_some(Lock::Recharge)),
        })
    }
}

impl SavedBody {
    /// Its Tera type and its level never change.
    fn of(pack: &Pack, body: &Body) -> Self {
        let Body { stats, moves: _, types, form, ability, tera_type: _, level: _, has_fussy_move } =
            *body;
        let [stats @ .., _accuracy, _evasion] = stats;
        Self {
            stats,
            moves: body.known().map(|id| id.name(pack)).collect(),
            types: types.map(|id| id.name(pack)),
            form: form.name(pack),
            ability: ability.name(pack),
            has_fussy_move,
        }
    }

    fn restore(&self, pack: &Pack, creature: &Creature) -> Result<Body, RestoreError> {
        let stats_fit = self.stats[1..].iter().all(|stat| (1..=HIGHEST_STAT).contains(stat));
        require(stats_fit, "a creature has an impossible stat")?;
        require(self.moves.len() <= STANDARD_MOVES, "a creature knows too many moves")?;
        let mut body = Body {
            form: required(pack, &self.form)?,
            ability: AbilityId::named(pack, &self.ability)?,
            has_fussy_move: self.has_fussy_move,
            ..creature.body
        };
        body.stats[..self.stats.len()].copy_from_slice(&self.stats);
        body.moves[..STANDARD_MOVES].fill(MoveId::NONE);
        for (id, name) in body.moves.iter_mut().zip(&self.moves) {
            *id = required(pack, name)?;
        }
        for (id, name) in body.types.iter_mut().zip(&self.types) {
            *id = TypeId::named(pack, name)?;
        }
        Ok(body)
    }
}
