//! Rows of a pack by number, as the state and compiled rules refer to them.

use crate::Status;

/// Declares an id whose first values are reserved, 0 always for "none".
macro_rules! id {
    ($(#[$meta:meta])* $name:ident($raw:ty), $reserved:literal reserved) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
        pub(crate) struct $name(pub $raw);

        #[allow(dead_code, reason = "not every id needs every method")]
        impl $name {
            pub(crate) const NONE: Self = Self(0);
            pub(crate) const RESERVED: usize = $reserved;

            pub(crate) fn of_row(row: usize) -> Self {
                Self((row + Self::RESERVED) as $raw)
            }

            /// Its place in the pack's table, unless it is reserved.
            pub(crate) fn row(self) -> Option<usize> {
                self.index().checked_sub(Self::RESERVED)
            }

            /// Its place in the rulebook's table.
            #[inline(always)]
            pub(crate) fn index(self) -> usize {
                self.0.into()
            }

            #[inline(always)]
            pub(crate) fn is_some(self) -> bool {
                self.0 != 0
            }
        }
    };
}

id! {
    /// The built-in Struggle comes before the pack's moves.
    MoveId(u16), 2 reserved
}
id!(AbilityId(u16), 1 reserved);
id!(ItemId(u16), 1 reserved);
id!(SpeciesId(u16), 1 reserved);
id! {
    /// A move of no type, or an empty place among a creature's types, is neutral to everything.
    TypeId(u16), 1 reserved
}
id! {
    /// The built-in ailments come first, so that rules can name them along with a pack's conditions.
    ConditionId(u8), 9 reserved
}

impl ConditionId {
    pub(crate) const BURN: Self = Self::of_status(Status::Burn);
    pub(crate) const FREEZE: Self = Self::of_status(Status::Freeze);
    pub(crate) const PARALYSIS: Self = Self::of_status(Status::Paralysis);
    pub(crate) const POISON: Self = Self::of_status(Status::Poison);
    pub(crate) const TOXIC: Self = Self::of_status(Status::Toxic);
    pub(crate) const SLEEP: Self = Self::of_status(Status::Sleep);
    pub(crate) const CONFUSION: Self = Self(7);
    pub(crate) const FLINCH: Self = Self(8);

    pub(crate) const fn of_status(status: Status) -> Self {
        Self(status as u8 + 1)
    }

    /// The built-in status that this is.
    #[inline(always)]
    pub(crate) fn status(self) -> Option<Status> {
        Status::ALL.get(self.index().wrapping_sub(1)).copied()
    }
}

/// The row that a rule comes from, or whatever else brings something about.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) enum Origin {
    #[default]
    Nothing,
    Move(MoveId),
    Ability(AbilityId),
    Item(ItemId),
    Condition(ConditionId),
    Type(TypeId),
    Species(SpeciesId),
    Recoil,
    Drain,
    Recharge,
}
