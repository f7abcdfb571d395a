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
    /// Use a move in a way that [`Choice::Move`] cannot say, such as with [Tera](Choice::tera).
    Detailed(MoveChoice),
    /// Go on with a move that the creature is locked into, and does not know: one that Metronome
    /// called, say.
    Continue,
}

/// A move, and how to use it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MoveChoice {
    slot: usize,
    tera: bool,
}

impl Choice {
    /// Use Tera, and then the active creature's move in this slot.
    pub fn tera(slot: usize) -> Self {
        Self::Detailed(MoveChoice { slot, tera: true })
    }
}

impl MoveChoice {
    /// The move's slot.
    pub fn slot(self) -> usize {
        self.slot
    }

    /// Whether the creature uses Tera first.
    pub fn is_tera(self) -> bool {
        self.tera
    }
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
        Locked { creature: String, name: String } = "move_locked":
            "{creature} can only use {name} now",
        Barred { name: String, by: String } = "move_barred": "{name} cannot be chosen now, because of {by}",
        Trapped { creature: String, by: String } = "trapped": "{creature} cannot switch, because of {by}",
        BarredBySecret = "barred_by_secret": "something that the foe has not shown prevents this",
        CannotTera = "cannot_tera": "Tera can be used once a battle, under the full rules, with a move that is freely chosen",
        MustRevive = "must_revive": "a creature that has fainted must be chosen, to be revived",
        NothingToContinue = "nothing_to_continue": "the creature has no move to go on with",
        CannotPass = "cannot_pass": "passing is only for a creature that can do nothing else",
        CannotStruggle = "cannot_struggle":
            "Struggle is only for a creature with no PP, under standard rules",
        NotAsked = "not_asked": "this side has nothing to choose now",
        Missing = "choice_missing": "a side that is asked must choose",
        TooManyOutcomes = "too_many_outcomes": "these choices can end in too many ways to list",
        Over = "battle_over": "the battle is over",
    }
}
