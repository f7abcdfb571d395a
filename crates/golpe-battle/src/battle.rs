use golpe_odds::{Chance, Dice};

use crate::action::Action;
use crate::event::Quiet;
use crate::matchup::Matchup;
use crate::secrets::{Chronicle, Secrets};
use crate::state::State;
use crate::turn::{self, MAX_OUTCOMES, spread};
use crate::{Choice, ChoiceError, Event, Outcome, Setup, SetupError, Side, Team, View};

/// A battle between two teams, with its dice and everything that has happened.
///
/// Ask each side for its [`choices`](Battle::choices), and [`choose`](Battle::choose) for those that
/// have any. Usually both do; after a faint or a move that switches out, only one may.
#[derive(Debug, Clone)]
pub struct Battle {
    pub(crate) teams: [Team; 2],
    pub(crate) state: State,
    pub(crate) dice: Dice,
    /// A choice that waits for the other side's.
    pub(crate) pending: [Option<Action>; 2],
    pub(crate) events: Vec<Event>,
    pub(crate) secrets: Option<Box<Secrets>>,
}

impl Battle {
    /// A battle with everyone unhurt. The same seed and choices give the same battle anywhere.
    ///
    /// To start from given HP, PP or statuses, or to play with secrets, use a [`Setup`].
    pub fn new(a: &Team, b: &Team, seed: u64) -> Result<Self, SetupError> {
        Setup::new(a, b)?.start(seed)
    }

    /// What one side may see: everything but the dice and the other side's pending choice, unless the
    /// battle [has secrets](Setup::with_secrets).
    pub fn view(&self, side: Side) -> View<'_> {
        match &self.secrets {
            Some(secrets) => View::with_secrets(self, side, secrets),
            None => self.open_view(side),
        }
    }

    /// What one side would see if the battle had no secrets: for a referee, or once it is over.
    pub fn open_view(&self, side: Side) -> View<'_> {
        View::open(self, side)
    }

    /// What a side may choose now: nothing if it is not asked or has already chosen.
    pub fn choices(&self, side: Side) -> Vec<Choice> {
        self.open_view(side).choices()
    }

    /// Makes a side's choice. Once every side asked has chosen, plays on and gives what happened,
    /// secrets included.
    ///
    /// # Errors
    /// A choice that is not among [`Battle::choices`] is refused, and changes nothing.
    pub fn choose(&mut self, side: Side, choice: Choice) -> Result<&[Event], ChoiceError> {
        // A side's own view costs more, and is needed only to word a refusal.
        let action =
            self.open_view(side).action(choice).or_else(|_| self.view(side).action(choice))?;
        self.pending[side as usize] = Some(action);
        tracing::debug!("side {side:?} chooses {choice:?}");
        let seen = self.events.len();
        if !Side::BOTH.into_iter().any(|side| self.is_asked(side)) {
            let actions = std::mem::take(&mut self.pending).map(|it| it.unwrap_or(Action::NONE));
            self.play_on(Some(actions));
        }
        Ok(&self.events[seen..])
    }

    /// Takes the actions that a pause waits for, if the battle is at one, and plays on to the next.
    pub(crate) fn play_on(&mut self, actions: Option<[Action; 2]>) {
        let Self { teams, state, dice, events, secrets, .. } = self;
        let matchup = matchup_of(teams, secrets.is_some());
        let mut play = |state: &mut State, log: &mut Chronicle| {
            if let Some(actions) = actions {
                turn::submit(state, log, actions);
            }
            turn::play_on(&matchup, state, &mut Traced(dice), log);
        };
        match secrets {
            Some(secrets) => secrets.watch(teams, state, events, play),
            None => play(state, &mut Chronicle { events, knowledge: None }),
        }
    }

    /// Every position that these choices can lead to before anything more is asked, with its exact chance.
    ///
    /// Give `None` for a side that is not asked. A choice already pending is set aside. The battles
    /// returned have this one's dice, and no events or secrets. More than 100,000 of them are refused.
    pub fn outcomes(
        &self,
        a: Option<Choice>,
        b: Option<Choice>,
    ) -> Result<Vec<(Self, f64)>, ChoiceError> {
        self.outcomes_up_to(MAX_OUTCOMES, a, b)
    }

    pub(crate) fn outcomes_up_to(
        &self,
        most: usize,
        a: Option<Choice>,
        b: Option<Choice>,
    ) -> Result<Vec<(Self, f64)>, ChoiceError> {
        let open = self.at(self.state.clone());
        let action = |side, choice: Option<Choice>| match choice {
            Some(choice) => open.view(side).action(choice),
            None if open.is_asked(side) => Err(ChoiceError::Missing),
            None => Ok(Action::NONE),
        };
        let actions = [action(Side::A, a)?, action(Side::B, b)?];
        let mut state = self.state.clone();
        if self.outcome().is_none() {
            turn::submit(&mut state, &mut Quiet, actions);
        }
        let outcomes = spread(&self.matchup(), vec![(state, 1.0)], most, |_| false, |_| true)
            .ok_or(ChoiceError::TooManyOutcomes)?;
        Ok(outcomes.into_iter().map(|(state, chance)| (self.at(state), chance)).collect())
    }

    /// How it ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.state.outcome()
    }

    /// Everything that has happened, in order, secrets included.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub(crate) fn matchup(&self) -> Matchup<'_> {
        matchup_of(&self.teams, self.secrets.is_some())
    }

    pub(crate) fn is_asked(&self, side: Side) -> bool {
        self.pending[side as usize].is_none() && !self.state.actions(side).contains(Action::NONE)
    }

    pub(crate) fn at(&self, state: State) -> Self {
        Self::starting(self.teams.clone(), state, self.dice.clone())
    }

    pub(crate) fn starting(teams: [Team; 2], state: State, dice: Dice) -> Self {
        Self { teams, state, dice, pending: [None; 2], events: Vec::new(), secrets: None }
    }
}

fn matchup_of(teams: &[Team; 2], has_secrets: bool) -> Matchup<'_> {
    if has_secrets {
        Matchup::remembering(teams.each_ref().map(Team::pack), teams.each_ref().map(Team::members))
    } else {
        Matchup::of(teams)
    }
}

/// Dice whose rolls go to the debug log.
pub(crate) struct Traced<'a>(pub &'a mut Dice);

impl Chance for Traced<'_> {
    fn draw(&mut self, n: u32) -> u32 {
        let roll = self.0.draw(n);
        tracing::debug!("rolled {roll} of 0..{n}");
        roll
    }

    fn draw_odds(&mut self, wins: u32, out_of: u32) -> bool {
        let roll = self.0.draw(out_of);
        tracing::debug!("rolled {roll} of 0..{out_of}, needing under {wins}");
        roll < wins
    }
}
