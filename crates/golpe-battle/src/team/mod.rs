//! Teams: an unchecked [`Set`] becomes a [`Creature`] that is ready to fight.

mod check;
mod creature;
mod error;
mod moveset;
mod nature;
mod paste;
mod report;
mod saved;
mod set;

use std::sync::Arc;

pub use creature::Creature;
pub use error::{TeamError, TeamFault, TeamWarning};
use report::Report;
pub(crate) use saved::Settled;
pub use set::Set;

use crate::Pack;

pub(crate) const MAX_MEMBERS: usize = 6;
/// The most moves that a creature knows under any rules.
pub(crate) const MAX_MOVES: usize = 12;
/// The most under standard rules.
pub(crate) const STANDARD_MOVES: usize = 4;

/// How strictly a team is checked, and what it leaves unsaid.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamOptions {
    /// Lets a creature know moves that it cannot learn, and have any ability.
    pub any_move: bool,
    /// Drops a move that is not simulated or is of an earlier generation, with a warning, instead of refusing the team.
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
    /// Reads a team as Showdown exports or packs it, in English or Spanish, or names separated by commas.
    pub fn read(pack: &Pack, text: &str) -> Result<Self, TeamError> {
        Self::read_with(pack, text, &TeamOptions::default())
    }

    /// As [`Team::read`], with options.
    pub fn read_with(pack: &Pack, text: &str, options: &TeamOptions) -> Result<Self, TeamError> {
        let mut report = Report::default();
        let sets = paste::read(pack, text, None, &mut report)?;
        Self::assemble(pack, &sets, options, report)
    }

    /// Reads one team of a backup from Showdown's team builder, by its `number` from 1.
    ///
    /// Lines are numbered as in the whole backup, which may be of any length.
    pub fn read_from_backup(
        pack: &Pack,
        backup: &str,
        number: usize,
        options: &TeamOptions,
    ) -> Result<Self, TeamError> {
        let mut report = Report::default();
        let sets = paste::read(pack, backup, Some(number), &mut report)?;
        Self::assemble(pack, &sets, options, report)
    }

    /// A team of these sets, in order.
    pub fn new(pack: &Pack, sets: &[Set], options: &TeamOptions) -> Result<Self, TeamError> {
        Self::assemble(pack, sets, options, Report::default())
    }

    fn assemble(
        pack: &Pack,
        sets: &[Set],
        options: &TeamOptions,
        mut report: Report,
    ) -> Result<Self, TeamError> {
        let members = check::members(pack, sets, options, &mut report);
        let warnings = report.finish()?;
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

    /// What was asked for and will not be simulated, and what was left open and had to be chosen.
    pub fn warnings(&self) -> &[TeamWarning] {
        &self.warnings
    }
}
