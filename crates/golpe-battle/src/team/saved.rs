//! Teams that were checked once, and come back from a save.
//!
//! They bypass the checker, which would change forms by item, swap moves and number names again.

use super::{Creature, MAX_MEMBERS, STANDARD_MOVES, Team};
use crate::rulebook::MoveId;
use crate::stats::Training;
use crate::{Gender, Name, Pack, PackError};

/// A creature of the full rules as the checker left it, with its rows by name.
pub(crate) struct Settled<'a> {
    pub name: Name,
    pub species: &'a str,
    pub training: Training,
    /// An index into [`NATURES`](crate::stats::NATURES).
    pub nature: usize,
    pub ability: Option<&'a str>,
    pub item: Option<&'a str>,
    pub tera_type: Option<&'a str>,
    pub gender: Gender,
    pub moves: &'a [String],
}

impl Team {
    pub(crate) fn of_settled(pack: &Pack, members: Vec<Settled>) -> Result<Self, PackError> {
        PackError::check_range("members", members.len() as u32, 1..=MAX_MEMBERS as i64)?;
        let members = members.into_iter().map(|member| member.creature(pack));
        Ok(Self {
            pack: pack.clone(),
            members: members.collect::<Result<_, _>>()?,
            warnings: [].into(),
        })
    }
}

impl Settled<'_> {
    fn creature(self, pack: &Pack) -> Result<Creature, PackError> {
        self.training.check()?;
        PackError::check_range("moves", self.moves.len() as u32, 0..=STANDARD_MOVES as i64)?;
        let species = pack.find_species(self.species)?;
        let ability = self.ability.map(|name| pack.find_ability(name)).transpose()?;
        let item = self.item.map(|name| pack.find_item(name)).transpose()?;
        let tera_type = self.tera_type.map(|name| pack.find_type(name)).transpose()?;

        let mut creature = Creature::new(pack, species, self.training, self.nature)?;
        creature.name = self.name;
        creature.gender = self.gender;
        let tera_type = tera_type.map(|found| found.name().to_string());
        creature.equip(pack, ability.cloned(), item.cloned(), tera_type)?;
        for name in self.moves {
            let row = pack.move_index(name)?;
            creature.know(pack, &pack.moves()[row], MoveId::of_row(row));
        }
        Ok(creature)
    }
}
