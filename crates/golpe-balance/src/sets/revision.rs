//! Changing a set that was chosen before, when the pack or the question changes.

use golpe_battle::{Move, Set, Species};

use super::trials::Venue;
use super::{Build, Chooser, SLOTS};
use crate::RosterError;

impl<'p> Chooser<'p> {
    /// The sets of an earlier version of a species, unless one of some others is clearly better now.
    pub(crate) fn keep_unless_beaten(
        &self,
        species: &'p Species,
        old: &[Set],
        new: Vec<Set>,
    ) -> Result<Vec<Set>, RosterError> {
        let builds: Option<Vec<_>> = old.iter().map(|set| self.build_of(species, set)).collect();
        let (Some(builds), Some(challenger)) = (builds, self.build_of(species, &new[0])) else {
            return Ok(new);
        };
        let is_beaten = self.is_clearly_better(&challenger, &builds[0])?;
        Ok(if is_beaten { new } else { old.to_vec() })
    }

    /// Whether one of some moves that it may know would clearly improve a set.
    pub(crate) fn is_tempted(
        &self,
        species: &'p Species,
        set: &Set,
        moves: &[&'p Move],
    ) -> Result<bool, RosterError> {
        let Some(build) = self.build_of(species, set) else { return Ok(true) };
        let pool = self.pool(species);
        let offered = moves.iter().filter(|new| pool.contains(new) && !build.knows(new));
        let challengers =
            offered.flat_map(|new| [0, SLOTS - 1].map(|slot| build.with_move(slot, new)));
        let ranked = self.race(self.candidates(challengers)?, Venue::Alone);
        ranked.first().map_or(Ok(false), |best| self.is_clearly_better(&best.build, &build))
    }

    /// The best of a set's variants that know a move or, with `is_wanted` false, that do not.
    pub(crate) fn best_given(
        &self,
        species: &'p Species,
        set: &Set,
        subject: &'p Move,
        is_wanted: bool,
    ) -> Result<Set, RosterError> {
        let Some(build) =
            self.build_of(species, set).filter(|build| build.knows(subject) != is_wanted)
        else {
            return Ok(set.clone());
        };
        let variants: Vec<_> = match build.moves.iter().position(|known| *known == subject) {
            None if build.moves.len() < SLOTS => vec![build.with_move(SLOTS, subject)],
            None => (0..SLOTS).map(|slot| build.with_move(slot, subject)).collect(),
            Some(slot) => {
                let (first, spares) = self.first_build(species, build.ability)?;
                let options = [first.moves, spares, self.extras(&build)?].concat();
                let mut bare = build.clone();
                bare.moves.remove(slot);
                let replaced = options
                    .into_iter()
                    .filter(|option| !build.knows(option))
                    .map(|option| build.with_move(slot, option));
                replaced.chain([bare]).collect()
            }
        };
        Ok(self.race(self.candidates(variants)?, Venue::InTeam)[0].build.set(self.level))
    }

    /// A set as a build, if the species may still have all of it.
    fn build_of(&self, species: &'p Species, set: &Set) -> Option<Build<'p>> {
        let pool = self.pool(species);
        let known = |name: &str| pool.iter().find(|known| known.name().as_str() == name).copied();
        let item = set.item().and_then(|name| self.pack.get_item(name));
        Some(Build {
            species,
            moves: set.moves()?.into_iter().map(known).collect::<Option<_>>()?,
            ability: self
                .abilities(species)
                .into_iter()
                .find(|ability| *ability == set.ability())?,
            item: item.map(|item| item.name().as_str()),
        })
    }
}
