//! A move in progress.

use super::Slot;
use crate::bits::bit_set;
use crate::pack::Multiplier;
use crate::rulebook::{FlagSet, MoveData, MoveId, MoveTraits, TypeId};
use crate::{Category, Target};

/// One use of a move, as rules have shaped it so far.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Use {
    pub id: MoveId,
    pub user: Slot,
    /// The user itself, unless it is aimed at a foe or at the foe's side.
    pub target: Slot,
    /// Whose action this is. It is not the user of a move that has been reflected.
    pub actor: Slot,
    pub aim: Target,
    pub type_id: TypeId,
    pub category: Category,
    pub power: u16,
    pub priority: i8,
    pub flags: FlagSet,
    pub traits: MoveTraits,
    pub marks: Marks,
    /// The chart's multiplier against its target, once it has been aimed.
    pub effectiveness: Multiplier,
    pub hits_made: u8,
    /// The hits to come, the present one included.
    pub hits_left: u8,
    /// The HP that it has taken from its target.
    pub dealt: u16,
    /// The move that called this one, and how many such calls lead here.
    pub caller: MoveId,
    pub calls: u8,
    /// The move that this one has called, which is used in place of the rest of it.
    pub callee: MoveId,
}

/// Something that has become of a move in this use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Called,
    Reflected,
    Copied,
    Repeated,
    Delayed,
    Continued,
    Retyped,
    Sheer,
    Critical,
    /// This hit falls on a decoy, so nothing that it does reaches its target.
    HitsDecoy,
    /// A secondary effect is being played, which its target blocks.
    Warded,
    /// It hits twice only by a trait, so its second hit is weaker.
    Doubled,
    TeraBoosted,
    Worked,
}

bit_set!(Marks of Mark, [u16; 1]);

impl Use {
    pub(crate) const NONE: Self = Self {
        id: MoveId::NONE,
        user: Slot::ALL[0],
        target: Slot::ALL[0],
        actor: Slot::ALL[0],
        aim: Target::User,
        type_id: TypeId::NONE,
        category: Category::Status,
        power: 0,
        priority: 0,
        flags: FlagSet(0),
        traits: MoveTraits::EMPTY,
        marks: Marks::EMPTY,
        effectiveness: Multiplier::NEUTRAL,
        hits_made: 0,
        hits_left: 0,
        dealt: 0,
        caller: MoveId::NONE,
        calls: 0,
        callee: MoveId::NONE,
    };

    #[inline(always)]
    pub(crate) fn new(user: Slot, id: MoveId, data: &MoveData) -> Self {
        let faces_foe =
            matches!(data.target, Target::Foe | Target::Foes | Target::Others | Target::FoeSide);
        Self {
            id,
            user,
            target: if faces_foe { user.opposite() } else { user },
            actor: user,
            aim: data.target,
            type_id: data.type_id,
            category: data.category,
            power: data.power,
            priority: data.priority,
            flags: data.flags,
            traits: data.traits,
            ..Self::NONE
        }
    }

    /// Whether it is aimed at a creature of the other side.
    #[inline(always)]
    pub(crate) fn aims_at_foe(&self) -> bool {
        matches!(self.aim, Target::Foe | Target::Foes | Target::Others)
    }

    #[inline(always)]
    pub(crate) fn is_attack(&self) -> bool {
        self.category != Category::Status
    }
}
