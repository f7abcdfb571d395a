//! Which rows of a pack a battle needs.

use rustc_hash::FxHashSet;

use crate::rulebook::{AbilityId, ConditionId, ItemId, MoveId, Origin, SpeciesId, TypeId};
use crate::{Name, Pack, RowKind, Team};

/// Every row that can come into play, and those without which a name in a cell would change its meaning.
pub(super) struct Excerpt(FxHashSet<Origin>);

impl Excerpt {
    pub(super) fn of(teams: &[Team; 2], spare: &[Origin]) -> Self {
        let pack = teams[0].pack();
        let mut wanted = vec![Origin::Move(pack.rulebook().last_resort)];
        wanted.extend(spare);
        wanted.extend((0..pack.types().len()).map(|row| Origin::Type(TypeId::of_row(row))));
        let conditions = (0..pack.conditions().len()).map(ConditionId::of_row);
        wanted.extend(conditions.map(Origin::Condition));
        for creature in teams.iter().flat_map(Team::members) {
            wanted.push(Origin::Species(creature.fresh.form));
            wanted.push(Origin::Ability(creature.fresh.ability));
            wanted.push(Origin::Item(creature.fresh.item));
            wanted.extend(creature.body.known().map(Origin::Move));
        }

        let mut kept = FxHashSet::default();
        while let Some(row) = wanted.pop() {
            if kept.insert(row) {
                wanted.extend(&pack.rulebook().script(row).brings);
                add_namesakes(pack, row, &mut wanted);
            }
        }
        Self(kept)
    }

    /// The rows of one table that are kept. They stay in the pack's order, so that dice pick alike.
    pub(super) fn among<'p, T>(
        &self,
        rows: &'p [T],
        origin: fn(usize) -> Origin,
    ) -> impl Iterator<Item = &'p T> {
        let kept = rows.iter().enumerate().filter(move |(row, _)| self.0.contains(&origin(*row)));
        kept.map(|(_, row)| row)
    }
}

pub(super) fn move_at(row: usize) -> Origin {
    Origin::Move(MoveId::of_row(row))
}

pub(super) fn ability_at(row: usize) -> Origin {
    Origin::Ability(AbilityId::of_row(row))
}

pub(super) fn item_at(row: usize) -> Origin {
    Origin::Item(ItemId::of_row(row))
}

pub(super) fn species_at(row: usize) -> Origin {
    Origin::Species(SpeciesId::of_row(row))
}

/// Adds the rows that keep this one from answering to more or fewer names than it does in the pack:
/// a row that owns one of its spellings, and the species that it is a form of.
fn add_namesakes(pack: &Pack, origin: Origin, wanted: &mut Vec<Origin>) {
    match origin {
        Origin::Move(id) => {
            let name = id.row().map(|row| pack.moves()[row].name());
            wanted.extend(
                spellings(name).filter_map(|text| pack.position(RowKind::Move, text)).map(move_at),
            );
        }
        Origin::Ability(id) => {
            let name = id.row().map(|row| pack.abilities()[row].name());
            let owners = spellings(name).filter_map(|text| pack.position(RowKind::Ability, text));
            wanted.extend(owners.map(ability_at));
        }
        Origin::Item(id) => {
            let name = id.row().map(|row| pack.items()[row].name());
            let owners = spellings(name).filter_map(|text| pack.item_index(text).ok());
            wanted.extend(owners.map(item_at));
        }
        Origin::Species(id) => {
            let species = id.row().map(|row| &pack.species()[row]);
            let names = spellings(species.map(|species| species.name()))
                .chain(species.and_then(|species| species.form_of()))
                .filter(|text| pack.get_species(text).is_some());
            wanted.extend(names.filter_map(|text| pack.species_index(text).ok()).map(species_at));
        }
        _ => {}
    }
}

fn spellings(name: Option<&Name>) -> impl Iterator<Item = &str> {
    name.into_iter().flat_map(Name::spellings)
}
