//! Teams: an unchecked [`Set`] becomes a [`Creature`] that is ready to fight.

mod check;
mod creature;
mod error;
mod lookalike;
mod moveset;
mod nature;
mod paste;
mod report;
mod saved;
mod set;

use std::sync::Arc;

pub use creature::Creature;
pub use error::{TeamError, TeamFault, TeamWarning};
pub(crate) use lookalike::Outfit;
use report::Report;
pub(crate) use saved::Settled;
pub use set::Set;

use crate::{Pack, Rules, Trainer};

/// With a trainer's name after it, stands for that trainer's team.
const TRAINER: &str = "trainer:";

pub(crate) const MAX_MEMBERS: usize = 6;
/// The most moves that a creature knows under any rules.
pub(crate) const MAX_MOVES: usize = 12;
/// The most under standard rules.
pub(crate) const STANDARD_MOVES: usize = 4;

#[inline]
pub(crate) fn most_moves(rules: Rules) -> usize {
    if rules == Rules::Classic { MAX_MOVES } else { STANDARD_MOVES }
}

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
    /// `trainer:NAME` is the team of one of [the pack's trainers](Pack::trainers).
    pub fn read(pack: &Pack, text: &str) -> Result<Self, TeamError> {
        Self::read_with(pack, text, &TeamOptions::default())
    }

    /// As [`Team::read`], with options.
    pub fn read_with(pack: &Pack, text: &str, options: &TeamOptions) -> Result<Self, TeamError> {
        if let Some(name) = trainer_named(text) {
            if pack.trainers().is_empty() {
                return Err(TeamFault::NoTrainers.at(None));
            }
            let trainer =
                pack.find_trainer(name).map_err(|error| TeamFault::of_pack(error).at(None))?;
            return Self::of_trainer(pack, trainer);
        }
        let mut report = Report::default();
        let sets = paste::read(pack, text, None, &mut report)?;
        Self::assemble(pack, &sets, options, report)
    }

    /// A trainer's team. Its creatures may have any move and ability, as in a game, and play without a
    /// move that is not simulated, with a warning.
    pub fn of_trainer(pack: &Pack, trainer: &Trainer) -> Result<Self, TeamError> {
        let mut report = Report::default();
        if !trainer.bag().is_empty() {
            report.warn(TeamWarning::BagUnused {
                trainer: trainer.name().to_string(),
                items: trainer.bag().join(", "),
            });
        }
        Self::assemble(
            pack,
            trainer.sets(),
            &TeamOptions { any_move: true, drop_unsupported: true },
            report,
        )
    }

    /// The members of some teams of one pack as one team, in order and without their warnings. It is
    /// far quicker than checking their sets again.
    pub fn join<'t>(teams: impl IntoIterator<Item = &'t Self>) -> Result<Self, TeamError> {
        let mut pack: Option<&Pack> = None;
        let mut members = Vec::with_capacity(MAX_MEMBERS);
        for team in teams {
            if !pack.get_or_insert(&team.pack).is_clone_of(&team.pack) {
                return Err(TeamFault::BadPack {
                    reason: "its members come from different packs".into(),
                }
                .at(None));
            }
            members.extend_from_slice(&team.members);
        }
        let Some(pack) = pack.filter(|_| members.len() <= MAX_MEMBERS) else {
            return Err(TeamFault::Size { count: members.len() }.at(None));
        };
        Ok(Self::of_creatures(pack, members))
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

fn trainer_named(text: &str) -> Option<&str> {
    let (prefix, name) = text.trim().split_at_checked(TRAINER.len())?;
    (prefix.eq_ignore_ascii_case(TRAINER) && !name.contains('\n')).then(|| name.trim())
}
