//! One battle of a batch, and those that follow it in the same place.

use golpe_odds::{Chance, Dice};

use super::Terms;
use crate::action::Action;
use crate::bots::Players;
use crate::matchup::Matchup;
use crate::secrets::{Disclosure, Knowledge, Lineup, Secrets};
use crate::state::{State, Step, TURN_LIMIT};
use crate::{Battle, Outcome, Side, Strategy, Team, turn};

/// Why a battle goes no further.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    Decided(Outcome),
    OutOfTurns,
    /// For each side, whether it chose what it could not.
    Forfeited([bool; 2]),
}

#[derive(Debug, Clone)]
pub(super) struct Game {
    /// Draws each battle's teams and dice.
    dealer: Dice,
    bot_dice: Dice,
    /// Each side's place among its teams.
    teams: [usize; 2],
    pub state: State,
    dice: Dice,
    pub knowledge: [Knowledge; 2],
    /// How it ended, once a step has said so.
    pub ending: Option<Ending>,
    /// The bot's guess at side A's team, and what it was made from.
    guess: Option<Box<(Lineup, Team)>>,
}

impl Game {
    pub(super) fn new(terms: &Terms, mut dealer: Dice) -> Self {
        let teams = terms.teams.each_ref().map(|teams| dealer.one_of(teams.len() as u32) as usize);
        let matchup = terms.matchup(teams);
        let state = State::fresh(&matchup).drawn_if_idle(matchup.rules);
        let mut game = Self {
            dice: Dice::new(dealer.seed()),
            bot_dice: Dice::new(dealer.seed()),
            knowledge: Knowledge::of_leads(&state),
            dealer,
            teams,
            state,
            ending: None,
            guess: None,
        };
        game.play_on(&matchup);
        game.wait_for_a(terms, &matchup);
        game
    }

    pub(super) fn restart(&mut self, terms: &Terms) {
        *self = Self::new(terms, self.dealer.clone());
    }

    #[inline]
    pub(super) fn matchup<'t>(&self, terms: &'t Terms) -> Matchup<'t> {
        terms.matchup(self.teams)
    }

    /// Plays a legal action of side A and, unless a bot plays it, one of side B.
    pub(super) fn play(&mut self, terms: &Terms, matchup: &Matchup, mut actions: [Action; 2]) {
        if self.state.outcome().is_none() {
            if let Some(strategy) = terms.foe {
                actions[Side::B as usize] = self.ask_bot(terms, matchup, strategy);
            }
            turn::submit(&mut self.state, &mut self.knowledge, actions);
            self.play_on(matchup);
            self.wait_for_a(terms, matchup);
        }
        let turn = self.state.turn;
        self.ending = match self.state.step {
            Step::Over(Outcome::Draw) if turn >= TURN_LIMIT => Some(Ending::OutOfTurns),
            Step::Over(outcome) => Some(Ending::Decided(outcome)),
            Step::Choose if turn >= terms.turn_limit => Some(Ending::OutOfTurns),
            _ => None,
        };
    }

    fn play_on(&mut self, matchup: &Matchup) {
        turn::play_on(matchup, &mut self.state, &mut self.dice, &mut self.knowledge);
        self.knowledge.iter_mut().for_each(Knowledge::pause);
    }

    /// Has the bot, if there is one, choose for as long as it alone is asked.
    fn wait_for_a(&mut self, terms: &Terms, matchup: &Matchup) {
        let Some(strategy) = terms.foe else { return };
        while self.state.outcome().is_none() && self.state.actions(Side::A).contains(Action::NONE) {
            let actions = [Action::NONE, self.ask_bot(terms, matchup, strategy)];
            turn::submit(&mut self.state, &mut self.knowledge, actions);
            self.play_on(matchup);
        }
    }

    fn ask_bot(&mut self, terms: &Terms, matchup: &Matchup, strategy: Strategy) -> Action {
        let legal = self.state.actions(Side::B);
        if strategy == Strategy::Random || !legal.has_several() {
            return legal.draw(&mut self.bot_dice);
        }
        if !terms.has_secrets {
            let seen = self.state.seen_by(Side::B);
            return Players::new().act_for(Side::B, strategy, matchup, &seen, &mut self.bot_dice);
        }
        let (state, knowledge) = (&self.state, &self.knowledge[Side::A as usize]);
        let lineup = Lineup::of(matchup, state, Side::A, knowledge);
        let guess = match self.guess.take() {
            Some(kept) if kept.0 == lineup => kept,
            earlier => {
                let (team, usual) = &terms.teams[Side::A as usize][self.teams[Side::A as usize]];
                let guessed = lineup.guessed_after(team, usual, earlier.as_deref());
                Box::new((lineup, guessed))
            }
        };
        let guess = self.guess.insert(guess);
        let seeming =
            Matchup::new(matchup.packs, [guess.1.members(), matchup.teams[Side::B as usize]]);
        let seen = Disclosure { matchup, state, side: Side::A, knowledge }.position(&seeming);
        Players::new().act_for(Side::B, strategy, &seeming, &seen, &mut self.bot_dice)
    }

    pub(super) fn to_battle(&self, terms: &Terms) -> Battle {
        let [(a, usual_a), (b, usual_b)] =
            Side::BOTH.map(|side| terms.teams[side as usize][self.teams[side as usize]].clone());
        let secrets = || {
            Box::new(Secrets::new(self.knowledge.clone(), Default::default(), [usual_a, usual_b]))
        };
        let battle = Battle::starting([a, b], self.state.clone(), self.dice.clone());
        Battle { secrets: terms.has_secrets.then(secrets), ..battle }
    }
}
