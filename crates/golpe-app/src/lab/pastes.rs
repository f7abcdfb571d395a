//! Sets as the paste that a designer edits.

use golpe_balance::{Entrant, Roster};

use crate::arena::pastes;

pub fn of_roster(roster: &Roster) -> String {
    roster.entrants().iter().map(of_entrant).collect::<Vec<_>>().join("\n")
}

pub fn of_entrant(entrant: &Entrant) -> String {
    entrant.sets().iter().map(pastes::with_level).collect::<Vec<_>>().join("\n")
}
