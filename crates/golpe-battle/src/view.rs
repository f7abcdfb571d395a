use golpe_odds::{Chance, Dice};

use crate::action::Action;
use crate::state::{Field, Lock, State, Step};
use crate::{Battle, Choice, ChoiceError, Creature, Event, Outcome, Side, Stat, Status, Team, Who};

/// A battle as one side may see it. Under the present rules both teams are public; the dice and the
/// other side's pending choice have no place here.
///
/// Methods that take a [`Who`] panic if its team has no such member.
#[derive(Debug, Clone)]
pub struct View<'a> {
    side: Side,
    teams: &'a [Team; 2],
    pub(crate) state: State,
    events: &'a [Event],
    is_asked: bool,
}

impl<'a> View<'a> {
    pub(crate) fn new(battle: &'a Battle, side: Side) -> Self {
        let state = battle.state.seen_by(side);
        let (teams, events) = (&battle.teams, &battle.events);
        Self { side, teams, state, events, is_asked: battle.is_asked(side) }
    }

    /// Whose view this is.
    pub fn side(&self) -> Side {
        self.side
    }

    /// A side's team.
    pub fn team(&self, side: Side) -> &'a Team {
        &self.teams[side as usize]
    }

    /// Who is on the field for a side. It may have fainted and not yet been replaced.
    pub fn active(&self, side: Side) -> Who {
        self.state.who(side)
    }

    /// A creature's species, stats and moves.
    pub fn creature(&self, who: Who) -> &'a Creature {
        &self.team(who.side).members()[who.member]
    }

    fn member(&self, who: Who) -> usize {
        assert!(who.member < self.team(who.side).members().len(), "there is no {who:?}");
        who.member
    }

    fn is_active(&self, who: Who) -> bool {
        self.member(who) == self.active(who.side).member
    }

    /// A creature's HP.
    pub fn hp(&self, who: Who) -> u32 {
        self.state[who.side].hp[self.member(who)].into()
    }

    /// A creature's status.
    pub fn status(&self, who: Who) -> Option<Status> {
        self.state[who.side].status[self.member(who)]
    }

    /// The PP left in a creature's move; 0 for an empty slot.
    pub fn pp(&self, who: Who, slot: usize) -> u32 {
        self.state[who.side].pp[self.member(who)].get(slot).map_or(0, |&pp| pp.into())
    }

    /// A stat's stage, from -6 to 6. It is 0 off the field.
    pub fn stage(&self, who: Who, stat: Stat) -> i8 {
        if self.is_active(who) { self.state[who.side].volatile.stages.of(stat) } else { 0 }
    }

    /// Whether a creature is confused.
    pub fn is_confused(&self, who: Who) -> bool {
        self.is_active(who) && self.state[who.side].volatile.confusion > 0
    }

    /// How many turns have begun.
    pub fn turn(&self) -> u32 {
        self.state.turn.into()
    }

    /// How the battle ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// Everything that has happened, in order.
    pub fn events(&self) -> &'a [Event] {
        self.events
    }

    /// What this side may choose now: moves in order, then switches in order.
    pub fn choices(&self) -> Vec<Choice> {
        let actions = self.state.actions(self.field().rules, self.side);
        actions.filter(|_| self.is_asked).map(Action::choice).collect()
    }

    /// Says why a choice would be refused, if it would.
    pub fn check(&self, choice: Choice) -> Result<(), ChoiceError> {
        self.action(choice).map(drop)
    }

    /// Reads a move's name, `switch NAME`, `pass` or `Struggle`. The choice may still be refused.
    pub fn read_choice(&self, text: &str) -> Result<Choice, ChoiceError> {
        let (text, creature) = (text.trim(), self.own_creature());
        if let Some(slot) = creature.moves().iter().position(|known| known.name().matches(text)) {
            return Ok(Choice::Move(slot));
        }
        let (verb, name) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        match (verb.to_lowercase().as_str(), name.trim()) {
            ("pass", "") => Ok(Choice::Pass),
            ("struggle", "") => Ok(Choice::Struggle),
            ("switch", name) => {
                let members = self.team(self.side).members();
                let member = members.iter().position(|member| member.name().matches(name));
                member.map(Choice::Switch).ok_or_else(|| self.not_in_team(name.to_owned()))
            }
            _ => {
                let named = self.team(self.side).pack().find_move(text);
                Err(self.not_known(named.map_or(format!("`{text}`"), |it| it.name().to_string())))
            }
        }
    }

    /// A side's choice as [`View::read_choice`] reads it.
    pub fn write_choice(&self, side: Side, choice: Choice) -> String {
        let unnamed = || format!("{choice:?}");
        match choice {
            Choice::Move(slot) => {
                let known = self.creature(self.active(side)).moves().get(slot);
                known.map_or_else(unnamed, |known| known.name().to_string())
            }
            Choice::Switch(member) => {
                let incoming = self.team(side).members().get(member);
                incoming.map_or_else(unnamed, |incoming| format!("switch {}", incoming.name()))
            }
            Choice::Struggle => "Struggle".to_owned(),
            Choice::Pass => "pass".to_owned(),
        }
    }

    /// A whole battle that fits this view, with new dice and no events, for a bot to search from.
    pub fn sample(&self, seed: u64) -> Battle {
        let (mut state, mut dice) = (self.state.clone(), Dice::new(seed));
        guess_hidden(self.field(), &mut state, &mut dice);
        Battle::starting(self.teams.clone(), state, dice)
    }

    pub(crate) fn field(&self) -> Field<'a> {
        crate::battle::field(self.teams)
    }

    pub(crate) fn action(&self, choice: Choice) -> Result<Action, ChoiceError> {
        let legal = self.state.actions(self.field().rules, self.side);
        let action = Action::of(choice).filter(|&action| self.is_asked && legal.contains(action));
        action.ok_or_else(|| self.refusal(choice))
    }

    /// The reason that an illegal choice is illegal.
    fn refusal(&self, choice: Choice) -> ChoiceError {
        let (own, active) = (&self.state[self.side], self.own_creature());
        let members = self.team(self.side).members();
        let creature = active.name().to_string();
        let move_name = |slot| self.write_choice(self.side, Choice::Move(slot));
        let lock = own.volatile.lock.filter(|_| self.state.step == Step::Choose);
        match (choice, lock) {
            _ if self.outcome().is_some() => ChoiceError::Over,
            _ if !self.is_asked => ChoiceError::NotAsked,
            (_, Some(Lock::Recharge)) => ChoiceError::Recharging { creature },
            (_, Some(Lock::Charged { slot })) => {
                ChoiceError::Charging { creature, name: move_name(slot.into()) }
            }
            (Choice::Switch(member), _) => match members.get(member) {
                None => self.not_in_team(member.to_string()),
                Some(_) if own.hp[member] > 0 => ChoiceError::AlreadyActive { creature },
                Some(fainted) => ChoiceError::Fainted { creature: fainted.name().to_string() },
            },
            _ if self.state.step != Step::Choose => ChoiceError::MustSwitch,
            (Choice::Move(slot), _) if slot >= active.moves().len() => {
                self.not_known(move_name(slot))
            }
            (Choice::Move(slot), _) => ChoiceError::NoPp { name: move_name(slot) },
            (Choice::Struggle, _) => ChoiceError::CannotStruggle,
            (Choice::Pass, _) => ChoiceError::CannotPass,
        }
    }

    fn own_creature(&self) -> &'a Creature {
        self.creature(self.active(self.side))
    }

    fn not_known(&self, name: String) -> ChoiceError {
        let creature = self.own_creature();
        let known: Vec<_> = creature.moves().iter().map(|known| known.name().as_str()).collect();
        let known = if known.is_empty() { "-".to_owned() } else { known.join(", ") };
        ChoiceError::MoveNotKnown { creature: creature.name().to_string(), name, known }
    }

    fn not_in_team(&self, name: String) -> ChoiceError {
        let members = self.team(self.side).members().iter();
        let team: Vec<_> = members.map(|member| member.name().as_str()).collect();
        ChoiceError::NotInTeam { name, team: team.join(", ") }
    }
}

/// Replaces a hidden action with any that its side could have chosen.
#[inline]
pub(crate) fn guess_hidden(field: Field, state: &mut State, dice: &mut Dice) {
    for side in state.sides.iter_mut().filter(|side| side.action == Action::HIDDEN) {
        side.action = side.turn_actions(field.rules).without_switches().pick(|n| dice.one_of(n));
    }
}
