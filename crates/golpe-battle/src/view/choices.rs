//! A side's choices: listing them, reading and writing them, and saying why one is refused.

use super::View;
use crate::action::Action;
use crate::rulebook::{MoveId, Origin};
use crate::scene::Scene;
use crate::state::{Leaving, Lock, Slot, Step};
use crate::{Choice, ChoiceError, Name, Side};

impl View<'_> {
    /// What this side may choose now: moves in order, then the same with Tera, then switches in order.
    pub fn choices(&self) -> Vec<Choice> {
        let mut actions: Vec<_> = self.state.actions(self.side).filter(|_| self.is_asked).collect();
        actions.sort_by_key(|action| action.incoming().is_some());
        actions.into_iter().map(Action::choice).collect()
    }

    /// Says why a choice would be refused, if it would.
    pub fn check(&self, choice: Choice) -> Result<(), ChoiceError> {
        self.action(choice).map(drop)
    }

    /// Whether this side is asked for a member that has fainted, to revive, and not for one to send out.
    pub fn is_reviving(&self) -> bool {
        self.state.step == Step::Switch && self.state[self.slot()].leaving == Leaving::Reviving
    }

    /// Reads a move's name, `tera MOVE`, `switch NAME`, `pass` or `Struggle`. The choice may still be refused.
    pub fn read_choice(&self, text: &str) -> Result<Choice, ChoiceError> {
        let text = text.trim();
        let place_of = |name: &str| {
            self.moves(self.active(self.side)).iter().position(|known| known.name().matches(name))
        };
        let (verb, name) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        // This comes first, since names match whatever their spaces: `tera Explosion` is also the
        // Spanish name of Tera Blast.
        if let Some(place) = place_of(name).filter(|_| verb.eq_ignore_ascii_case("tera")) {
            return Ok(Choice::tera(place));
        }
        let is_continued = self.continued_move(self.side).is_some_and(|name| name.matches(text));
        let must_struggle = self.state.actions(self.side).contains(Action::STRUGGLE);
        if must_struggle && text.eq_ignore_ascii_case("struggle") {
            return Ok(Choice::Struggle);
        }
        if let Some(choice) =
            place_of(text).map(Choice::Move).or(is_continued.then_some(Choice::Continue))
        {
            return Ok(choice);
        }
        match (verb.to_lowercase().as_str(), name.trim()) {
            ("pass", "") => Ok(Choice::Pass),
            ("struggle", "") => Ok(Choice::Struggle),
            ("switch", name) => {
                let members = self.team(self.side).members();
                let member = members.iter().position(|member| member.name().matches(name));
                member.map(Choice::Switch).ok_or_else(|| self.not_in_team(name.to_owned()))
            }
            ("tera", name)
                if self.team(self.side).pack().get_move(text).is_none() && !name.is_empty() =>
            {
                Err(self.unknown_move(name))
            }
            _ => Err(self.unknown_move(text)),
        }
    }

    /// A side's choice as [`View::read_choice`] reads it.
    pub fn write_choice(&self, side: Side, choice: Choice) -> String {
        let move_name =
            |slot: usize| Some(self.moves(self.active(side)).get(slot)?.name().to_string());
        let written = match choice {
            Choice::Move(slot) => move_name(slot),
            Choice::Detailed(detail) if detail.is_tera() => {
                move_name(detail.slot()).map(|name| format!("tera {name}"))
            }
            Choice::Detailed(detail) => move_name(detail.slot()),
            Choice::Switch(member) => self
                .team(side)
                .members()
                .get(member)
                .map(|incoming| format!("switch {}", incoming.name())),
            Choice::Continue => self.continued_move(side).map(Name::to_string),
            Choice::Struggle => Some("Struggle".to_owned()),
            Choice::Pass => Some("pass".to_owned()),
        };
        written.unwrap_or_else(|| format!("{choice:?}"))
    }

    /// The name of the move that a side's creature is locked into from an earlier turn.
    pub fn continued_move(&self, side: Side) -> Option<&Name> {
        let matchup = self.matchup();
        let id = Scene::<true>::still(&matchup, &self.state).locked_move(Slot::of(side))?;
        matchup.name(side, Origin::Move(id)).map(|(_, name)| name)
    }

    pub(crate) fn action(&self, choice: Choice) -> Result<Action, ChoiceError> {
        let legal = self.state.actions(self.side);
        let action = Action::of(choice).filter(|&action| self.is_asked && legal.contains(action));
        action.ok_or_else(|| self.refusal(choice))
    }

    fn slot(&self) -> Slot {
        Slot::of(self.side)
    }

    /// The reason that an illegal choice is illegal.
    fn refusal(&self, choice: Choice) -> ChoiceError {
        let creature = self.own_name();
        let starts_turn = self.state.step == Step::Choose;
        let lock = self.state[self.slot()].volatile.lock.filter(|_| starts_turn);
        let continued = self.continued_move(self.side).filter(|_| starts_turn).map(Name::to_string);
        match (choice, lock, continued) {
            _ if self.outcome().is_some() => ChoiceError::Over,
            _ if !self.is_asked => ChoiceError::NotAsked,
            (_, Some(Lock::Recharge), _) => ChoiceError::Recharging { creature },
            (_, Some(_), Some(name)) => ChoiceError::Charging { creature, name },
            (_, None, Some(name)) => ChoiceError::Locked { creature, name },
            (Choice::Switch(member), ..) => self.switch_refusal(member),
            _ if self.is_reviving() => ChoiceError::MustRevive,
            _ if !starts_turn => ChoiceError::MustSwitch,
            (Choice::Move(slot), ..) => self.move_refusal(slot),
            (Choice::Detailed(detail), ..) => {
                self.check(Choice::Move(detail.slot())).err().unwrap_or(ChoiceError::CannotTera)
            }
            (Choice::Struggle, ..) => ChoiceError::CannotStruggle,
            (Choice::Pass, ..) => ChoiceError::CannotPass,
            (Choice::Continue, ..) => ChoiceError::NothingToContinue,
        }
    }

    fn switch_refusal(&self, member: usize) -> ChoiceError {
        let (matchup, creature) = (self.matchup(), self.own_name());
        let Some(incoming) = self.team(self.side).members().get(member) else {
            return self.not_in_team(member.to_string());
        };
        if self.is_reviving() {
            return ChoiceError::MustRevive;
        }
        if self.state[self.side].members[member].hp == 0 {
            return ChoiceError::Fainted { creature: incoming.name().to_string() };
        }
        let trap = Scene::<true>::still(&matchup, &self.state).trap(self.slot());
        match trap.and_then(|trap| matchup.text(trap.origin)) {
            Some(by) if member != self.state[self.slot()].member() => {
                ChoiceError::Trapped { creature, by }
            }
            None if member != self.state[self.slot()].member() => ChoiceError::BarredBySecret,
            _ => ChoiceError::AlreadyActive { creature },
        }
    }

    fn move_refusal(&self, place: usize) -> ChoiceError {
        let (matchup, slot) = (self.matchup(), self.slot());
        let name = self.write_choice(self.side, Choice::Move(place));
        let Some(id) = self.state[slot].body.known().nth(place) else {
            return self.not_known(name);
        };
        if self.state.pp(slot, place) == 0 {
            return ChoiceError::NoPp { name };
        }
        let scene = Scene::<true>::still(&matchup, &self.state);
        if let Some(bar) = scene.bar(slot, id) {
            return ChoiceError::Barred { name, by: matchup.text(bar.origin).unwrap_or_default() };
        }
        let mut bindings = [scene.forced_move(slot), scene.only_move(slot)].into_iter().flatten();
        let only = bindings.find(|&only| only != id);
        if only.is_none() && self.has_secrets() {
            return ChoiceError::BarredBySecret;
        }
        let only = only.unwrap_or(MoveId::NONE);
        ChoiceError::Locked {
            creature: self.own_name(),
            name: matchup.text(Origin::Move(only)).unwrap_or(name),
        }
    }

    fn own_name(&self) -> String {
        self.creature(self.active(self.side)).name().to_string()
    }

    fn unknown_move(&self, text: &str) -> ChoiceError {
        let named = self.team(self.side).pack().get_move(text);
        self.not_known(named.map_or_else(|| format!("`{text}`"), |named| named.name().to_string()))
    }

    fn not_known(&self, name: String) -> ChoiceError {
        let moves = self.moves(self.active(self.side));
        let known: Vec<_> = moves.iter().map(|known| known.name().as_str()).collect();
        let known = if known.is_empty() { "-".to_owned() } else { known.join(", ") };
        ChoiceError::MoveNotKnown { creature: self.own_name(), name, known }
    }

    fn not_in_team(&self, name: String) -> ChoiceError {
        let members = self.team(self.side).members().iter();
        let team: Vec<_> = members.map(|member| member.name().as_str()).collect();
        ChoiceError::NotInTeam { name, team: team.join(", ") }
    }
}
