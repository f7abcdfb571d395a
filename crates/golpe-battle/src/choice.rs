use serde::{Deserialize, Serialize};

/// What a side does when it is asked.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Choice {
    /// Use the active creature's move in this slot.
    Move(usize),
    /// Send out the team's member at this index.
    Switch(usize),
    /// Under standard rules, all that is left when no move has PP.
    Struggle,
    /// Do nothing: while recharging or, under classic rules, when no move has PP.
    Pass,
}

golpe_text::coded! {
    /// Why a choice is refused. A refused choice changes nothing.
    pub enum ChoiceError {
        MoveNotKnown { creature: String, name: String, known: String } = "move_not_known":
            "{creature} does not know {name}; it knows {known}",
        NoPp { name: String } = "no_pp": "{name} has no PP left",
        NotInTeam { name: String, team: String } = "not_in_team":
            "`{name}` is not in the team, which is {team}",
        AlreadyActive { creature: String } = "already_active": "{creature} is already in battle",
        Fainted { creature: String } = "fainted": "{creature} has fainted",
        MustSwitch = "must_switch": "another creature must be sent out now",
        Charging { creature: String, name: String } = "charging":
            "{creature} has charged {name} and must use it",
        Recharging { creature: String } = "recharging": "{creature} must recharge, so it can only pass",
        CannotPass = "cannot_pass": "passing is only for a creature that can do nothing else",
        CannotStruggle = "cannot_struggle":
            "Struggle is only for a creature with no PP, under standard rules",
        NotAsked = "not_asked": "this side has nothing to choose now",
        Missing = "choice_missing": "a side that is asked must choose",
        TooManyOutcomes = "too_many_outcomes": "these choices can end in too many ways to list",
        Over = "battle_over": "the battle is over",
    }
}
