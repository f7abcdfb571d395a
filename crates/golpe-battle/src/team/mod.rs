//! Teams: an unchecked [`Set`] becomes a [`Creature`] that is ready to fight.

mod creature;
mod error;
mod moveset;
mod paste;
mod set;

use std::sync::Arc;

pub(crate) use creature::Attack;
pub use creature::Creature;
pub use error::{TeamError, TeamFault, TeamWarning};
pub use set::Set;

use crate::Pack;

pub(crate) const MAX_MEMBERS: usize = 6;
/// The most moves that a creature knows under any rules.
pub(crate) const MAX_MOVES: usize = 12;

/// How strictly a team is checked, and what it leaves unsaid.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamOptions {
    /// Lets a creature know moves that it cannot learn.
    pub any_move: bool,
    /// Drops a move that is not simulated, with a warning, instead of refusing the team.
    pub drop_unsupported: bool,
}

/// One to six creatures of one pack. Clones share their data.
#[derive(Debug, Clone)]
pub struct Team {
    pack: Pack,
    members: Arc<[Creature]>,
    warnings: Arc<[TeamWarning]>,
}

impl Team {
    /// Reads a paste in Showdown's format, or names separated by commas.
    pub fn read(pack: &Pack, text: &str) -> Result<Self, TeamError> {
        Self::read_with(pack, text, &TeamOptions::default())
    }

    /// As [`Team::read`], with options.
    pub fn read_with(pack: &Pack, text: &str, options: &TeamOptions) -> Result<Self, TeamError> {
        let (sets, warnings) = paste::read(pack, text)?;
        Self::assemble(pack, &sets, options, warnings)
    }

    /// A team of these sets, in order.
    pub fn new(pack: &Pack, sets: &[Set], options: &TeamOptions) -> Result<Self, TeamError> {
        Self::assemble(pack, sets, options, Vec::new())
    }

    fn assemble(
        pack: &Pack,
        sets: &[Set],
        options: &TeamOptions,
        mut warnings: Vec<TeamWarning>,
    ) -> Result<Self, TeamError> {
        if !(1..=MAX_MEMBERS).contains(&sets.len()) {
            let line = sets.get(MAX_MEMBERS).and_then(|set| set.line);
            return Err(TeamFault::Size { count: sets.len() }.at(line));
        }
        let mut members: Vec<Creature> = Vec::new();
        for set in sets {
            let mut creature = set.raise(pack, options, &mut warnings)?;
            let is_twin = |other: &&Creature| other.species().name() == creature.species().name();
            let twins = members.iter().filter(is_twin).count();
            if twins > 0 {
                creature.name = creature.name.numbered(twins + 1);
            }
            members.push(creature);
        }
        Ok(Self { pack: pack.clone(), members: members.into(), warnings: warnings.into() })
    }

    /// Its creatures, the first of which leads.
    #[inline]
    pub fn members(&self) -> &[Creature] {
        &self.members
    }

    /// The pack that they come from. After a restore, it holds only what the battle needs.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// What was asked for and will not be simulated.
    pub fn warnings(&self) -> &[TeamWarning] {
        &self.warnings
    }
}
