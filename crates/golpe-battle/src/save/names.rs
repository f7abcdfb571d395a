//! Ids of rows, to and from their names.

use crate::Pack;
use crate::rulebook::{AbilityId, ConditionId, ItemId, MoveId, SpeciesId, TypeId};
use crate::save::{RestoreError, damaged};

/// The name of a row, or `None` for no row. The built-in Struggle has the empty name, which no row can.
pub(super) type RowName = Option<String>;

pub(super) trait Named: Sized {
    fn name(self, pack: &Pack) -> RowName;

    fn named(pack: &Pack, name: &RowName) -> Result<Self, RestoreError>;
}

macro_rules! named {
    ($id:ident, $rows:ident, $index:ident) => {
        impl Named for $id {
            fn name(self, pack: &Pack) -> RowName {
                self.row().map(|row| pack.$rows()[row].name().to_string())
            }

            fn named(pack: &Pack, name: &RowName) -> Result<Self, RestoreError> {
                let Some(name) = name else { return Ok(Self::NONE) };
                pack.$index(name).map(Self::of_row).map_err(damaged)
            }
        }
    };
}

named!(AbilityId, abilities, ability_index);
named!(ConditionId, conditions, condition_index);
named!(ItemId, items, item_index);
named!(SpeciesId, species, species_index);
named!(TypeId, types, type_index);

const BUILT_IN_STRUGGLE: MoveId = MoveId(1);

impl Named for MoveId {
    fn name(self, pack: &Pack) -> RowName {
        let name = self.row().map_or("", |row| pack.moves()[row].name().as_str());
        self.is_some().then(|| name.to_owned())
    }

    fn named(pack: &Pack, name: &RowName) -> Result<Self, RestoreError> {
        match name.as_deref() {
            None => Ok(Self::NONE),
            Some("") => Ok(BUILT_IN_STRUGGLE),
            Some(name) => pack.move_index(name).map(Self::of_row).map_err(damaged),
        }
    }
}

/// As [`Named::named`], where there must be a row.
pub(super) fn required<T: Named>(pack: &Pack, name: &RowName) -> Result<T, RestoreError> {
    super::require(name.is_some(), "a name is missing")?;
    T::named(pack, name)
}
