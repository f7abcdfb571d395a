//! The two teams, as the checker left them.

use serde::{Deserialize, Serialize};

use super::rows::SavedName;
use crate::save::{RestoreError, damaged};
use crate::stats::{NATURES, Training};
use crate::team::Settled;
use crate::{Creature, Gender, Pack, Team};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedCreature {
    /// Its species' name, if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<SavedName>,
    species: String,
    level: u32,
    ivs: [u32; 6],
    evs: [u32; 6],
    nature: String,
    ability: Option<String>,
    item: Option<String>,
    tera_type: Option<String>,
    gender: Gender,
    moves: Vec<String>,
}

pub(super) fn save(team: &Team) -> Vec<SavedCreature> {
    team.members().iter().map(SavedCreature::of).collect()
}

pub(super) fn restore(pack: &Pack, team: &[SavedCreature]) -> Result<Team, RestoreError> {
    let members = team.iter().map(|member| member.settled(pack)).collect::<Result<_, _>>()?;
    Team::of_settled(pack, members).map_err(damaged)
}

impl SavedCreature {
    fn of(creature: &Creature) -> Self {
        let Training { level, ivs, evs } = creature.training;
        let species = creature.species().name();
        Self {
            name: (creature.name() != species).then(|| SavedName::of(creature.name())),
            species: species.to_string(),
            level,
            ivs,
            evs,
            nature: NATURES[creature.nature].to_owned(),
            ability: creature.ability().map(|ability| ability.name().to_string()),
            item: creature.item().map(|item| item.name().to_string()),
            tera_type: creature.tera_type().map(str::to_owned),
            gender: creature.gender(),
            moves: creature.moves().iter().map(|known| known.name().to_string()).collect(),
        }
    }

    fn settled(&self, pack: &Pack) -> Result<Settled<'_>, RestoreError> {
        let species = pack.find_species(&self.species).map_err(damaged)?;
        let nature = NATURES.iter().position(|nature| *nature == self.nature);
        Ok(Settled {
            name: self.name.as_ref().map_or_else(|| species.name().clone(), SavedName::restore),
            species: &self.species,
            training: Training { level: self.level, ivs: self.ivs, evs: self.evs },
            nature: nature.ok_or_else(|| damaged("a creature has an unknown nature"))?,
            ability: self.ability.as_deref(),
            item: self.item.as_deref(),
            tera_type: self.tera_type.as_deref(),
            gender: self.gender,
            moves: &self.moves,
        })
    }
}
