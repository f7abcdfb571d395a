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
        SeveralTeams = "several_teams": "a second team begins here; give one team at a time",
        BadPack { reason: String } = "bad_pack": "the pack cannot field this team: {reason}",
        UnknownAbility { name: String, nearest: String } = "unknown_ability":
            "there is no ability `{name}`; nearest: {nearest}",
        UnknownItem { name: String, nearest: String } = "unknown_item":
            "there is no item `{name}`; nearest: {nearest}",
        UnknownType { name: String, nearest: String } = "unknown_type":
            "there is no type `{name}`; nearest: {nearest}",
        CannotHave { creature: String, name: String, abilities: String } = "cannot_have":
            "{creature} cannot have {name}; it can have {abilities}",
        PastMove { creature: String, name: String } = "past_move":
            "{creature} has {name}, a move of an earlier generation",
        NatureSigns { text: String } = "nature_signs":
            "the + and - of `{text}` must mark the stats that its nature raises and lowers",
        NoSuchTeam { number: usize, count: usize } = "no_such_team":
            "there is no team {number}; teams are numbered from 1, and this text has {count}",
        UnknownTrainer { name: String, nearest: String } = "unknown_trainer":
            "there is no trainer `{name}`; nearest: {nearest}",
        NoTrainers = "no_trainers": "this pack has no trainers; an Essentials folder has them only under the full rules (--full)",
        NotATeam = "not_a_team": "the text has too many names and unknown lines to be a team, so it was read only up to here",
    }
}

golpe_text::coded! {
    /// Something that a team asked for and will not get, or left open and was given.
    pub enum TeamWarning {
        NotSimulated { what: &'static str } = "not_simulated": "read but not simulated: {what}",
        Dropped { creature: String, name: String } = "move_dropped":
            "{creature} plays without {name}, which is not simulated",
        NoEffect { creature: String, name: String } = "effect_not_simulated":
            "{creature} has {name}, which is not simulated and does nothing",
        BagUnused { trainer: String, items: String } = "bag_unused": "{trainer} does not use the items in the bag: {items}",
        FirstOfSeveral { name: String, text: String } = "first_of_several":
            "of `{text}`, only {name} is played",
        OnlyStruggle { creature: String } = "only_struggle":
            "{creature} has no simulated attack, so it uses Struggle",
        OnlyPass { creature: String } = "only_pass": "{creature} knows no move, so it can only pass",
        LearnsetCut { creature: String, most: usize } = "learnset_cut":
            "{creature} knows only its {most} strongest moves; name others in a team file",
        PastMoveDropped { creature: String, name: String } = "past_move_dropped":
            "{creature} plays without {name}, a move of an earlier generation",
        GivenByName { creatures: String } = "given_by_name":
            "a creature given by name has its first ability and no item: {creatures}",
        FirstAbility { creatures: String } = "first_ability":
            "a set that names no ability has its species' first: {creatures}",
        AbilityOfForm { creature: String, name: String, form: String } = "ability_of_form":
            "{creature} plays with {name} as written, though that is an ability of {form}",
        FormLeftOut { creature: String, item: String, form: String } = "form_left_out":
            "{item} would turn {creature} into {form}, but items are not simulated, so it plays as {creature}",
        Capped { creature: String, what: &'static str, most: u32 } = "capped":
            "{creature} has {what} over {most}, which count as {most}",
        UnknownLine { line: usize, text: String } = "unknown_line":
            "line {line}, `{text}`, is not part of a set as Golpe knows it, and was passed over",
        StatPoints { creature: String } = "stat_points":
            "the EVs of {creature} look like stat points from Pokémon Champions, but are played as EVs; a point is worth about 8 EVs",
    }
}

/// Every [`TeamFault`] of a team, each with its line if the team was read from text.
///
/// It displays a fault to a line.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TeamError {
    /// Never empty.
    faults: Vec<(TeamFault, Option<usize>)>,
}

impl TeamError {
    /// The error of these faults, if there are any.
    pub(super) fn of(faults: Vec<(TeamFault, Option<usize>)>) -> Option<Self> {
        if faults.is_empty() { None } else { Some(Self { faults }) }
    }

    /// The first thing that is wrong.
    pub fn fault(&self) -> &TeamFault {
        &self.faults[0].0
    }

    /// The line of the first fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.faults[0].1
    }

    /// Each fault and its line, in the order of the text. Checking stops after 100.
    pub fn faults(&self) -> impl ExactSizeIterator<Item = (&TeamFault, Option<usize>)> {
        self.faults.iter().map(|(fault, line)| (fault, *line))
    }
}

impl TeamFault {
    /// The error of this fault alone.
    pub(super) fn at(self, line: Option<usize>) -> TeamError {
        TeamError { faults: vec![(self, line)] }
    }

    pub(super) fn of_pack(error: PackError) -> Self {
        match error {
            PackError::UnknownSpecies { name, nearest } => Self::UnknownSpecies { name, nearest },
            PackError::UnknownMove { name, nearest } => Self::UnknownMove { name, nearest },
            PackError::UnknownAbility { name, nearest } => Self::UnknownAbility { name, nearest },
            PackError::UnknownItem { name, nearest } => Self::UnknownItem { name, nearest },
            PackError::UnknownTrainer { name, nearest } => Self::UnknownTrainer { name, nearest },
            PackError::UnknownType { name, nearest } => Self::UnknownType { name, nearest },
            PackError::OutOfRange { what, value, least, most } => {
                Self::OutOfRange { what, value, least, most }
            }
            other => Self::BadPack { reason: other.to_string() },
        }
    }
}

impl fmt::Display for TeamError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (fault, line)) in self.faults().enumerate() {
            if index > 0 {
                writeln!(f)?;
            }
            if let Some(line) = line {
                write!(f, "line {line}: ")?;
            }
            write!(f, "{fault}")?;
        }
        Ok(())
    }
}

impl std::error::Error for TeamError {}
