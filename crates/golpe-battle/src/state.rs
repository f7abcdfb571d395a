//! Everything that changes in a battle: small, flat and free of strings.
//!
//! Nothing here is a secret but a pending action. Sleep and confusion count the attempts made, not
//! those left, and end with the matching conditional odds; so there is no hidden counter.

use serde::{Deserialize, Serialize};

use crate::action::{Action, Actions};
use crate::stats::Stages;
use crate::team::{MAX_MEMBERS, MAX_MOVES};
use crate::{Creature, Immunity, Outcome, Rules, Side, Who};

/// After this many turns a battle is a draw.
pub(crate) const TURN_LIMIT: u16 = 1000;

/// PP that is never spent. The solver gives it to moves that will not run out in time to matter.
pub(crate) const ENDLESS_PP: u16 = u16::MAX;

/// A lasting ailment. A creature has at most one, and keeps it when it switches out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Status {
    /// Loses 1/16 of its HP each turn, and deals half its physical damage.
    Burn,
    /// Cannot move until it thaws.
    Freeze,
    /// Has half its speed, and loses one move in four.
    Paralysis,
    /// Loses 1/8 of its HP each turn.
    Poison,
    /// Loses 1/16 more of its HP with each turn.
    Toxic,
    /// Loses one to three moves.
    Sleep,
}

impl Status {
    #[inline(always)]
    pub(crate) fn prevented_by(self) -> Immunity {
        match self {
            Self::Burn => Immunity::Burn,
            Self::Freeze => Immunity::Freeze,
            Self::Paralysis => Immunity::Paralysis,
            Self::Poison | Self::Toxic => Immunity::Poison,
            Self::Sleep => Immunity::Sleep,
        }
    }
}

/// What does not change: the rules and the teams.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Field<'a> {
    pub rules: Rules,
    pub teams: [&'a [Creature]; 2],
}

impl<'a> Field<'a> {
    #[inline(always)]
    pub(crate) fn active(&self, state: &State, side: Side) -> &'a Creature {
        &self.teams[side as usize][state[side].active()]
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub step: Step,
    /// The turns begun.
    pub turn: u16,
    pub sides: [SideState; 2],
}

/// What happens next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Step {
    /// Waits for both sides' choices for a new turn.
    Choose,
    /// Waits for this side to say who comes in after a move that switches out.
    Pivot(Side),
    /// Waits for the sides whose creature fainted.
    Replace,
    Over(Outcome),
    Order,
    Act(Side),
    /// The next of the hits `left` of the side's action, which has `dealt` so much.
    Hit {
        side: Side,
        left: u8,
        dealt: u16,
    },
    Residual,
}

impl Step {
    /// Whether nothing more happens without a choice.
    #[inline(always)]
    pub(crate) fn is_pause(self) -> bool {
        matches!(self, Self::Choose | Self::Pivot(_) | Self::Replace | Self::Over(_))
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct SideState {
    pub active: Member,
    /// What it has chosen and not yet finished.
    pub action: Action,
    /// A bit for each member with HP.
    pub standing: u8,
    pub volatile: Volatile,
    pub hp: [u16; MAX_MEMBERS],
    pub status: [Option<Status>; MAX_MEMBERS],
    /// The attempts to move that each member has made in its present sleep.
    pub slept: [u8; MAX_MEMBERS],
    /// For each member, a bit for each move with PP.
    pub usable: [u16; MAX_MEMBERS],
    pub pp: [[u16; MAX_MOVES]; MAX_MEMBERS],
}

/// A place in a team. As an enum, it indexes a side's arrays with no check of bounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Member {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
}

impl Member {
    #[inline(always)]
    pub(crate) fn at(index: usize) -> Self {
        [Self::First, Self::Second, Self::Third, Self::Fourth, Self::Fifth, Self::Sixth][index]
    }
}

/// What the active creature loses when it leaves the field.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Volatile {
    pub stages: Stages,
    /// 0 when not confused; otherwise the number of its coming attempt to move.
    pub confusion: u8,
    pub toxic_turns: u8,
    pub flinched: bool,
    pub protected: bool,
    pub protects_running: u8,
    pub lock: Option<Lock>,
}

/// What a creature's last move obliges it to do next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Lock {
    Charged { slot: u8 },
    Recharge,
}

impl SideState {
    pub(crate) fn fresh(team: &[Creature]) -> Self {
        let mut side = Self {
            active: Member::First,
            action: Action::NONE,
            standing: 0,
            volatile: Volatile::default(),
            hp: [0; _],
            status: [None; _],
            slept: [0; _],
            usable: [0; _],
            pp: [[0; _]; _],
        };
        for (member, creature) in team.iter().enumerate() {
            side.set_hp(member, creature.max_hp);
            for slot in 0..creature.moves().len() {
                side.set_pp(member, slot, creature.attacks[slot].max_pp);
            }
        }
        side
    }

    #[inline(always)]
    pub(crate) fn set_hp(&mut self, member: usize, hp: u16) {
        self.hp[member] = hp;
        self.standing = self.standing & !(1 << member) | u8::from(hp > 0) << member;
    }

    #[inline(always)]
    pub(crate) fn set_pp(&mut self, member: usize, slot: usize, pp: u16) {
        self.pp[member][slot] = pp;
        self.usable[member] = self.usable[member] & !(1 << slot) | u16::from(pp > 0) << slot;
    }

    #[inline(always)]
    pub(crate) fn active(&self) -> usize {
        self.active as usize
    }

    #[inline(always)]
    pub(crate) fn active_hp(&self) -> u16 {
        self.hp[self.active()]
    }

    #[inline(always)]
    pub(crate) fn active_status(&self) -> Option<Status> {
        self.status[self.active()]
    }

    /// A bit for each member that could be sent out.
    #[inline(always)]
    pub(crate) fn bench(&self) -> u8 {
        self.standing & !(1 << self.active())
    }

    pub(crate) fn has_pp(&self) -> bool {
        self.hp.iter().zip(self.usable).any(|(&hp, usable)| hp > 0 && usable != 0)
    }

    /// What it may choose at the start of a turn.
    #[inline(always)]
    pub(crate) fn turn_actions(&self, rules: Rules) -> Actions {
        match self.volatile.lock {
            Some(Lock::Charged { slot }) => Actions::only(Action::at(slot.into())),
            Some(Lock::Recharge) => Actions::only(Action::PASS),
            None => {
                let last_resort =
                    if rules == Rules::Classic { Action::PASS } else { Action::STRUGGLE };
                let usable = self.usable[self.active()];
                Actions::of(
                    if usable == 0 { 1 << last_resort.index() } else { usable },
                    self.bench(),
                )
            }
        }
    }
}

impl State {
    /// What a side may do now: [`Action::NONE`] alone if it is not asked.
    #[inline(always)]
    pub(crate) fn actions(&self, rules: Rules, side: Side) -> Actions {
        let own = &self[side];
        match self.step {
            Step::Choose => own.turn_actions(rules),
            Step::Pivot(leaving) if leaving == side => Actions::of(0, own.bench()),
            Step::Replace if own.active_hp() == 0 => Actions::of(0, own.bench()),
            _ => Actions::only(Action::NONE),
        }
    }

    #[inline(always)]
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if let Step::Over(outcome) = self.step { Some(outcome) } else { None }
    }

    #[inline(always)]
    pub(crate) fn who(&self, side: Side) -> Who {
        Who::new(side, self[side].active())
    }

    /// Whether the battle is a draw, if it stands so between turns.
    #[inline(always)]
    pub(crate) fn is_drawn(&self, rules: Rules) -> bool {
        self.turn >= TURN_LIMIT
            || (rules == Rules::Classic && !self.sides.iter().any(SideState::has_pp))
    }

    /// The state without what a side may not see.
    pub(crate) fn seen_by(&self, side: Side) -> Self {
        let mut seen = self.clone();
        if self.chooses_blind() == Some(side) {
            seen[side.foe()].action = Action::HIDDEN;
        }
        seen
    }

    /// The side that must choose who comes in while the other's move is chosen but still unseen.
    pub(crate) fn chooses_blind(&self) -> Option<Side> {
        match self.step {
            Step::Pivot(side) if self[side.foe()].action != Action::NONE => Some(side),
            _ => None,
        }
    }
}

impl std::ops::Index<Side> for State {
    type Output = SideState;

    #[inline(always)]
    fn index(&self, side: Side) -> &SideState {
        &self.sides[side as usize]
    }
}

impl std::ops::IndexMut<Side> for State {
    #[inline(always)]
    fn index_mut(&mut self, side: Side) -> &mut SideState {
        &mut self.sides[side as usize]
    }
}
