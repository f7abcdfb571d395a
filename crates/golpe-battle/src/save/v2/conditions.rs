//! Conditions that are in effect, and what rules keep for themselves.

use serde::{Deserialize, Serialize};

use super::{require, sparse};
use crate::matchup::Matchup;
use crate::rulebook::{ConditionId, ItemId, MoveId};
use crate::save::RestoreError;
use crate::save::names::{Named, RowName, required};
use crate::state::{Held, HeldList, Notes, Remembered, Slot};
use crate::{Pack, Scope, Side, Stat};

sparse! {
    pub(super) struct SavedHeld {
        name: RowName,
        turns: u8,
        slack: u8,
        layers: u8,
        /// Side A, if there is none.
        setter: Option<Side>,
        setter_member: u8,
        notes: SavedNotes,
    }
}

sparse! {
    pub(super) struct SavedNotes {
        count: u16,
        remembered: SavedMemory,
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedMemory {
    #[default]
    Nothing,
    Move(RowName),
    Item(RowName),
    Stat(Stat),
}

pub(super) fn save(pack: &Pack, conditions: &[Held]) -> Vec<SavedHeld> {
    conditions.iter().map(|held| SavedHeld::of(pack, held)).collect()
}

/// The conditions of one list, which holds only those of these scopes.
pub(super) fn restore<const N: usize>(
    matchup: &Matchup,
    saved: &[SavedHeld],
    scopes: &[Scope],
) -> Result<HeldList<N>, RestoreError> {
    let mut list = HeldList::default();
    for saved in saved {
        let held = saved.restore(matchup)?;
        let scope = matchup.book().conditions[held.id.index()].scope;
        require(scopes.contains(&scope), "a condition is in the wrong place")?;
        require(list.iter().all(|other| other.id != held.id), "a condition is repeated")?;
        require(list.edit().push(held), "there are too many conditions")?;
    }
    Ok(list)
}

impl SavedHeld {
    fn of(pack: &Pack, held: &Held) -> Self {
        let Held { id, turns, slack, layers, setter, setter_member, notes } = *held;
        Self {
            name: id.name(pack),
            turns,
            slack,
            layers,
            setter: Some(setter.side()),
            setter_member,
            notes: SavedNotes::of(pack, notes),
        }
    }

    fn restore(&self, matchup: &Matchup) -> Result<Held, RestoreError> {
        let Self { turns, slack, layers, setter_member, .. } = *self;
        let pack = matchup.packs[0];
        let id: ConditionId = required(pack, &self.name)?;
        let setter = self.setter.unwrap_or(Side::A);
        let most_layers = matchup.book().conditions[id.index()].layers;
        require((1..=most_layers).contains(&layers), "a condition has impossible layers")?;
        let team = matchup.teams[setter as usize];
        require(usize::from(setter_member) < team.len(), "a condition was set by no member")?;
        let notes = self.notes.restore(pack)?;
        Ok(Held { id, turns, slack, layers, setter: Slot::of(setter), setter_member, notes })
    }
}

impl SavedNotes {
    pub(super) fn of(pack: &Pack, notes: Notes) -> Self {
        let Notes { count, remembered } = notes;
        let remembered = match remembered {
            Remembered::Nothing => SavedMemory::Nothing,
            Remembered::Move(id) => SavedMemory::Move(id.name(pack)),
            Remembered::Item(id) => SavedMemory::Item(id.name(pack)),
            Remembered::Stat(stat) => SavedMemory::Stat(stat),
        };
        Self { count, remembered }
    }

    pub(super) fn restore(&self, pack: &Pack) -> Result<Notes, RestoreError> {
        let remembered = match &self.remembered {
            SavedMemory::Nothing => Remembered::Nothing,
            SavedMemory::Move(name) => Remembered::Move(MoveId::named(pack, name)?),
            SavedMemory::Item(name) => Remembered::Item(ItemId::named(pack, name)?),
            SavedMemory::Stat(stat) => Remembered::Stat(*stat),
        };
        Ok(Notes { count: self.count, remembered })
    }
}
