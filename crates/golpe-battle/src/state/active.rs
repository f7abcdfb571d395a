//! A place on the field, and the creature in it.

use super::{Cached, Derived, HeldList, Notes, Summary};
use crate::action::{Action, Actions};
use crate::rulebook::{AbilityId, ConditionId, MoveId, SpeciesId, TypeId};
use crate::stats::Stages;
use crate::team::{MAX_MOVES, STANDARD_MOVES};
use crate::{Category, Creature};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Active {
    pub place: Place,
    /// What it has chosen and not yet begun.
    pub action: Action,
    /// What it could choose for this turn.
    pub choices: Actions,
    pub leaving: Leaving,
    pub fall: Fall,
    pub volatile: Volatile,
    pub body: Body,
    pub history: History,
    pub conditions: HeldList<12>,
    /// The conditions of the place itself, which stay when the creature leaves.
    pub position: HeldList<4>,
    /// What the conditions of its position, its side and the field come to.
    pub surroundings: Cached<Summary>,
    pub derived: Cached<Derived>,
}

/// A place in a team. As an enum, it indexes a side's members with no check of bounds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Place {
    First,
    Second,
    Third,
    Fourth,
    Fifth,
    Sixth,
}

/// Why its side is to be asked for a member, or that it will be replaced without asking.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Leaving {
    No,
    /// By its own move.
    Pivoting,
    Ejecting,
    PassingAll,
    Passing(ConditionId),
    Fainted,
    /// It stays, and a member that has fainted is revived.
    Reviving,
    Forced,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Fall {
    Standing,
    /// It has no HP, but its rules still apply until the hit or the effect is over.
    Falling {
        to_foes_move: bool,
    },
    Fallen,
    /// It is not on the field at all: a member on the bench stands in while its delayed move lands.
    Away,
}

/// The part that all rules use of what a creature loses when it leaves the field.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Volatile {
    pub stages: Stages,
    /// 0 when not confused; otherwise the number of its coming attempt to move.
    pub confusion: u8,
    /// The attempts after the first on which its confusion cannot end.
    pub confusion_delay: u8,
    pub toxic_turns: u8,
    pub flinched: bool,
    pub protected: bool,
    /// Whether this turn adds to `protects_running`.
    pub braced: bool,
    pub protects_running: u8,
    pub lock: Option<Lock>,
}

/// What a creature's last move obliges it to do next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Lock {
    Charged(MoveId),
    Recharge,
}

/// What a creature is now. Only the full rules change it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(16))]
pub(crate) struct Body {
    /// Indexed by [`Stat`](crate::Stat). All are 1 under classic rules, which have no use for them.
    pub stats: [u16; 8],
    /// The move of each [`Action`] that is not a switch.
    pub moves: [MoveId; 16],
    /// Two of its own and one that it has gained, before Tera.
    pub types: [TypeId; 3],
    pub form: SpeciesId,
    pub ability: AbilityId,
    pub tera_type: TypeId,
    pub level: u8,
    /// Whether any of its moves [is fussy](crate::rulebook::MoveData::is_fussy).
    pub has_fussy_move: bool,
}

/// The part that only the full rules use of what a creature loses when it leaves the field.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct History {
    pub ability_notes: Notes,
    pub item_notes: Notes,
    pub noted_gains: Stages,
    /// The PP of each move that it knows only until it leaves.
    pub borrowed: [Option<u16>; STANDARD_MOVES],
    /// The move that it is locked into by its first choice.
    pub choice: MoveId,
    pub last_move: MoveId,
    pub last_move_type: TypeId,
    /// A bit for each of its moves that it has used.
    pub used_moves: u8,
    /// Its attempts to move, counted up to 2.
    pub attempts: u8,
    /// The member that it looks like.
    pub disguise: Option<u8>,
    pub is_transformed: bool,
    /// Whether its ability has ended, as it leaves or before it gets another.
    pub has_ended_ability: bool,
    pub last_result: MoveResult,
    pub wants_tera: bool,
    pub this_turn: ThisTurn,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct ThisTurn {
    pub has_entered: bool,
    /// Whether it acts first (1) or last (-1) among moves of its priority.
    pub haste: i8,
    pub result: MoveResult,
    pub was_hurt: bool,
    /// The category and the damage of the last hit that it took.
    pub last_hit: Option<(Category, u16)>,
    pub stats_rose: bool,
    pub stats_fell: bool,
    pub used_item: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum MoveResult {
    /// It made no move, or one that neither worked nor failed: it charged, or met protection.
    #[default]
    Neither,
    Worked,
    Failed,
}

impl Active {
    pub(crate) fn new(member: usize, creature: &Creature) -> Self {
        Self {
            place: Place::at(member),
            action: Action::NONE,
            choices: Actions::only(Action::NONE),
            leaving: Leaving::No,
            fall: Fall::Standing,
            volatile: Volatile::default(),
            body: creature.body,
            history: History::default(),
            conditions: HeldList::default(),
            position: HeldList::default(),
            surroundings: Cached::default(),
            derived: Cached(*creature.ready.as_built()),
        }
    }

    /// Puts another member in this place, with nothing of the one before but what only the full
    /// rules use.
    #[inline(always)]
    pub(crate) fn admit(&mut self, member: usize, creature: &Creature) {
        self.place = Place::at(member);
        self.action = Action::NONE;
        self.leaving = Leaving::No;
        self.fall = Fall::Standing;
        self.volatile = Volatile::default();
        self.body = creature.body;
        self.derived.types = creature.ready.as_built().types;
        self.derived.immunities = creature.ready.as_built().immunities;
    }

    #[inline(always)]
    pub(crate) fn member(&self) -> usize {
        self.place as usize
    }

    /// Whether it has chosen a move, and not yet begun it.
    #[inline(always)]
    pub(crate) fn has_yet_to_move(&self) -> bool {
        self.action != Action::NONE && self.action.incoming().is_none()
    }
}

impl Place {
    #[inline(always)]
    fn at(index: usize) -> Self {
        match index {
            0 => Self::First,
            1 => Self::Second,
            2 => Self::Third,
            3 => Self::Fourth,
            4 => Self::Fifth,
            _ => Self::Sixth,
        }
    }
}

impl Body {
    /// The moves that it knows.
    pub(crate) fn known(&self) -> impl Iterator<Item = MoveId> + Clone + use<> {
        self.moves.into_iter().take(MAX_MOVES).take_while(|id| id.is_some())
    }

    #[inline]
    pub(crate) fn place_of(&self, id: MoveId) -> Option<usize> {
        self.moves[..MAX_MOVES].iter().position(|&known| known == id).filter(|_| id.is_some())
    }
}

impl History {
    #[inline(always)]
    pub(crate) fn borrowed_pp(&self, place: usize) -> Option<u16> {
        self.borrowed.get(place).copied().flatten()
    }

    #[inline(always)]
    pub(crate) fn has_borrowed(&self) -> bool {
        self.borrowed.iter().fold(false, |any, pp| any | pp.is_some())
    }

    pub(crate) fn borrow(&mut self, place: usize, pp: u16) {
        self.borrowed[place] = Some(pp);
    }
}
