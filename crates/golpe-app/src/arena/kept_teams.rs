//! Teams that are built in the app. Each is kept as its paste, and every change is saved at once.

use golpe_battle::{Pack, Set, Team, TeamOptions};

use super::pastes;
use crate::failure::{AppFault, Failure, Result};
use crate::packs::{Source, check_name};
use crate::store::Store;

pub struct KeptTeam {
    pub id: i64,
    pub pack: String,
    pub name: String,
    pub paste: String,
    /// Counts its changes.
    pub revision: i64,
    pub is_removed: bool,
}

/// A change to a team's members, which are numbered from 0.
pub enum Edit {
    Add { species: String },
    Replace { slot: usize, set: Box<Set> },
    Remove { slot: usize },
    Lead { slot: usize },
}

impl KeptTeam {
    /// Keeps a new team, which is empty if `paste` is.
    pub fn create(store: &Store, pack_id: &str, name: &str, paste: &str) -> Result<i64> {
        let name = check_name(name)?;
        let pack = Source::of(store, pack_id)?.open_usual();
        let mut sets = Vec::new();
        if !paste.trim().is_empty() {
            Team::read(&pack, paste)?;
            sets = Set::read_all(&pack, paste)?;
        }
        store.add_team(pack_id, name, &pastes::of_team(&sets))
    }

    pub fn rename(store: &Store, id: i64, name: &str) -> Result<()> {
        store.rename_team(id, check_name(name)?)
    }

    /// Its pack under the usual rules, even if that has been removed since.
    pub fn open_pack(&self, store: &Store) -> Result<Pack> {
        Ok(Source::even_if_removed(store, &self.pack)?.open_usual())
    }

    pub fn sets(&self, pack: &Pack) -> Result<Vec<Set>> {
        if self.paste.is_empty() { Ok(Vec::new()) } else { Ok(Set::read_all(pack, &self.paste)?) }
    }

    /// Saves an edit that was made at `revision`, if it leaves a legal team, and gives how many members there are.
    pub fn edit(&self, store: &Store, revision: i64, edit: Edit) -> Result<usize> {
        if revision != self.revision {
            return Err(AppFault::TeamChanged.into());
        }
        let pack = self.open_pack(store)?;
        let mut sets = self.sets(&pack)?;
        let count = sets.len();
        match edit {
            Edit::Add { species } => {
                sets.push(starting_set(&pack, &species)?);
                checked(&pack, &sets)?;
            }
            Edit::Replace { slot, set } if slot < count => {
                checked(&pack, std::slice::from_ref(&set))?;
                sets[slot] = *set;
            }
            Edit::Remove { slot } if slot < count => drop(sets.remove(slot)),
            Edit::Lead { slot } if slot < count => sets[..=slot].rotate_right(1),
            _ => return Err(AppFault::NotFound.into()),
        }
        store.rewrite_team(self.id, revision, &pastes::of_team(&sets))?;
        Ok(sets.len())
    }
}

/// The team of some sets. The lines of a paste that nobody wrote are no help in an error.
pub fn checked(pack: &Pack, sets: &[Set]) -> Result<Team> {
    Team::new(pack, sets, &TeamOptions::default()).map_err(|error| Failure::of_team(&error, 0))
}

/// A creature with its default ability and moves written out.
fn starting_set(pack: &Pack, species: &str) -> Result<Set> {
    let set = Set::new(pack.find_species(species)?.name().as_str());
    let team = checked(pack, std::slice::from_ref(&set))?;
    let creature = &team.members()[0];
    let set = set.with_moves(creature.moves().iter().map(|known| known.name().as_str()));
    Ok(creature
        .ability()
        .into_iter()
        .fold(set, |set, ability| set.with_ability(ability.name().as_str())))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn add(species: &str) -> Edit {
        Edit::Add { species: species.to_owned() }
    }

    #[test]
    fn edits_are_saved_and_one_that_is_illegal_or_late_changes_nothing() {
        let store = Store::in_memory().unwrap();
        let id = KeptTeam::create(&store, "gen9", "Sand", "Mew\n- Psychic\n\nDitto").unwrap();
        let edit = |revision, edit| store.team(id).unwrap().edit(&store, revision, edit);
        assert_eq!(edit(0, add("garchomp")), Ok(3));
        assert_eq!(edit(1, Edit::Lead { slot: 2 }), Ok(3));
        assert_eq!(edit(2, Edit::Remove { slot: 2 }), Ok(2));
        let paste = store.team(id).unwrap().paste;
        assert!(
            paste.starts_with("Garchomp\nAbility: Sand Veil\n- ")
                && paste.ends_with("\nMew\n- Psychic\n"),
            "{paste}"
        );

        let unlearnable = Box::new(Set::new("Garchomp").with_moves(["Spore"]));
        let refusals = [
            (edit(3, Edit::Replace { slot: 0, set: unlearnable }), "cannot_learn"),
            (edit(2, add("Mew")), "team_changed"),
            (edit(3, Edit::Lead { slot: 2 }), "not_found"),
        ];
        for (refusal, code) in refusals {
            assert_eq!(refusal.unwrap_err().message.code, code);
        }
        assert_eq!(store.team(id).unwrap().paste, paste);
    }

    #[test]
    fn a_seventh_member_is_refused() {
        let store = Store::in_memory().unwrap();
        let id = KeptTeam::create(&store, "gen9", "Six", "Mew, Mew, Mew, Mew, Mew, Mew").unwrap();
        let refusal = store.team(id).unwrap().edit(&store, 0, add("Ditto")).unwrap_err();
        assert_eq!(refusal.message.code, "team_size");
    }
}
