mod choices;
mod outlook;
mod present;

use golpe_odds::{Chance, Dice};
pub use outlook::Outlook;
pub use present::ActiveCondition;

use crate::action::Action;
use crate::matchup::Matchup;
use crate::secrets::{Secrets, Sight};
use crate::state::{Active, Member, Slot, State};
use crate::{Battle, Creature, Event, Outcome, Side, Stat, Status, Team, Who};

/// A battle as one side may see it. The dice and the other side's pending choice have no place here.
/// Both teams are public, unless it [has secrets](View::has_secrets).
///
/// Methods that take a [`Who`] panic if its team has no such member.
#[derive(Debug, Clone)]
pub struct View<'a> {
    side: Side,
    teams: &'a [Team; 2],
    pub(crate) state: State,
    events: &'a [Event],
    is_asked: bool,
    sight: Option<&'a Sight>,
}

impl<'a> View<'a> {
    pub(crate) fn open(battle: &'a Battle, side: Side) -> Self {
        let state = battle.state.seen_by(side);
        let (teams, events) = (&battle.teams, &battle.events);
        Self { side, teams, state, events, is_asked: battle.is_asked(side), sight: None }
    }

    pub(crate) fn with_secrets(battle: &'a Battle, side: Side, secrets: &'a Secrets) -> Self {
        let sight = secrets.sight(&battle.teams, &battle.state, side);
        Self {
            side,
            teams: &sight.shown.teams,
            state: sight.shown.state.clone(),
            events: &secrets.events[side as usize],
            is_asked: battle.is_asked(side),
            sight: Some(sight),
        }
    }

    /// Whether it holds only what the foe has shown. If so:
    ///
    /// - The foe's team is the members that have been seen, in that order. A creature in disguise is
    ///   taken for the member that it looks like, until [`Event::Unmasked`] names the true one.
    /// - They have only the moves that they have used, and no ability, item or Tera type until it shows.
    ///   Their stats are those of an evenly trained creature of their species and level.
    /// - Their HP is in percent, rounded up, in events too. Their greatest HP is 100.
    /// - Each of their moves is an [`Event::Performed`], and the sum behind any hit is
    ///   [withheld](crate::Reckoning::withheld).
    pub fn has_secrets(&self) -> bool {
        self.sight.is_some()
    }

    /// How many members a side has that are able to fight and have not been seen.
    pub fn unseen(&self, side: Side) -> usize {
        self.sight.filter(|_| side != self.side).map_or(0, |sight| sight.unseen)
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
        self.state.who(Slot::of(side))
    }

    /// A creature's species, stats and moves, as its team has them.
    pub fn creature(&self, who: Who) -> &'a Creature {
        &self.team(who.side).members()[who.member]
    }

    fn member(&self, who: Who) -> &Member {
        assert!(who.member < self.team(who.side).members().len(), "there is no {who:?}");
        &self.state[who.side].members[who.member]
    }

    fn on_field(&self, who: Who) -> Option<&Active> {
        self.member(who);
        self.state.slot_of(who).map(|slot| &self.state[slot])
    }

    /// A creature's HP.
    pub fn hp(&self, who: Who) -> u32 {
        self.member(who).hp.into()
    }

    /// A creature's built-in status. One that a pack invents is among its [conditions](View::conditions).
    pub fn status(&self, who: Who) -> Option<Status> {
        self.member(who).status.status()
    }

    /// The PP left in one of a creature's [moves](View::moves); 0 for an empty slot.
    pub fn pp(&self, who: Who, slot: usize) -> u32 {
        let active = self.on_field(who);
        let borrowed = active.and_then(|active| active.history.borrowed_pp(slot));
        let is_known = active.is_none_or(|active| slot < active.body.known().count());
        borrowed
            .or(self.member(who).pp.get(slot).copied())
            .filter(|_| is_known)
            .map_or(0, u32::from)
    }

    /// A stat's stage, from -6 to 6. It is 0 off the field.
    pub fn stage(&self, who: Who, stat: Stat) -> i8 {
        self.on_field(who).map_or(0, |active| active.volatile.stages.of(stat))
    }

    /// Whether a creature is confused.
    pub fn is_confused(&self, who: Who) -> bool {
        self.on_field(who).is_some_and(|active| active.volatile.confusion > 0)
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

    /// A whole battle that fits this view, with new dice and no events, for a bot to search from.
    ///
    /// Each secret is replaced by a guess: a foe has the moves and the ability that it would have if it
    /// were given by name, and no item. Members that have not been seen are of the species that have.
    pub fn sample(&self, seed: u64) -> Battle {
        let (teams, state) = self.playable();
        let mut state = state.clone();
        let mut dice = Dice::new(seed);
        guess_hidden(&mut state, &mut dice);
        Battle::starting(teams.clone(), state, dice)
    }

    /// The teams and the position to look ahead from, with a guess for each secret.
    pub(crate) fn playable(&self) -> (&[Team; 2], &State) {
        self.sight
            .map_or((self.teams, &self.state), |sight| (&sight.guessed.teams, &sight.guessed.state))
    }

    pub(crate) fn matchup(&self) -> Matchup<'a> {
        Matchup::of(self.teams)
    }
}

/// Replaces a hidden action with any move that its creature could have chosen.
#[inline]
pub(crate) fn guess_hidden(state: &mut State, dice: &mut Dice) {
    for active in state.actives.iter_mut().filter(|active| active.action == Action::HIDDEN) {
        active.action = active.choices.plain_moves().pick(|n| dice.one_of(n));
    }
}
