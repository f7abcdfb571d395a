use std::fmt;

use crate::PackError;

golpe_text::coded! {
    /// Why a team is refused.
    pub enum TeamFault {
        Size { count: usize } = "team_size": "a team has one to six creatures, not {count}",
        UnknownSpecies { name: String, nearest: String } = "unknown_creature":
            "there is no creature `{name}`; nearest: {nearest}",
        UnknownMove { name: String, nearest: String } = "unknown_move":
            "there is no move `{name}`; nearest: {nearest}",
        UnknownNature { name: String, nearest: String } = "unknown_nature":
            "there is no nature `{name}`; nearest: {nearest}",
        CannotLearn { creature: String, name: String } = "cannot_learn":
            "{creature} cannot learn {name}",
        Unsupported { creature: String, names: String } = "move_unsupported": "{creature} has {names}, which Golpe does not simulate",
        TooManyMoves { creature: String, most: usize } = "too_many_moves":
            "{creature} can know at most {most} moves",
        RepeatedMove { creature: String, name: String } = "repeated_move":
            "{creature} has {name} twice",
        OutOfRange { what: &'static str, value: i64, least: i64, most: i64 } = "out_of_range":
            "`{what}` is {value}, but must be from {least} to {most}",
        BadLine { text: String, example: &'static str } = "bad_line":
            "`{text}` cannot be read; write it like `{example}`",
        NoCreatureYet { text: String } = "no_creature_yet":
            "`{text}` comes before any creature's name",
        TooLong = "team_too_long": "a team's text may take at most 64 KiB",
        SeveralTeams = "several_teams": "a second team begins here; keep one team in a file",
        BadPack { reason: String } = "bad_pack": "the pack cannot field this team: {reason}",
    }
}

golpe_text::coded! {
    /// Something that a team asked for and will not get.
    pub enum TeamWarning {
        NotSimulated { what: &'static str } = "not_simulated": "read but not simulated: {what}",
        Dropped { creature: String, name: String } = "move_dropped":
            "{creature} plays without {name}, which is not simulated",
        FirstOfSeveral { name: String, text: String } = "first_of_several":
            "of `{text}`, only {name} is played",
        OnlyStruggle { creature: String } = "only_struggle":
            "{creature} has no simulated attack, so it uses Struggle",
        OnlyPass { creature: String } = "only_pass": "{creature} knows no move, so it can only pass",
        LearnsetCut { creature: String, most: usize } = "learnset_cut":
            "{creature} knows only its {most} strongest moves; name others in a team file",
    }
}

/// A [`TeamFault`], and its line if the team was read from text.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TeamError {
    fault: TeamFault,
    line: Option<usize>,
}

impl TeamError {
    /// What is wrong.
    pub fn fault(&self) -> &TeamFault {
        &self.fault
    }

    /// The line at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

impl TeamFault {
    pub(super) fn at(self, line: Option<usize>) -> TeamError {
        TeamError { fault: self, line }
    }

    pub(super) fn of_pack(error: PackError) -> Self {
        match error {
            PackError::UnknownSpecies { name, nearest } => Self::UnknownSpecies { name, nearest },
            PackError::UnknownMove { name, nearest } => Self::UnknownMove { name, nearest },
            PackError::OutOfRange { what, value, least, most } => {
                Self::OutOfRange { what, value, least, most }
            }
            other => Self::BadPack { reason: other.to_string() },
        }
    }
}

impl fmt::Display for TeamError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}", self.fault),
            None => self.fault.fmt(f),
        }
    }
}

impl std::error::Error for TeamError {}
