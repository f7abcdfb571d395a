use std::ops::{Add, Range};

use golpe_odds::Dice;

use crate::battle::Traced;
use crate::bots::{Players, Tactician};
use crate::event::Quiet;
use crate::secrets::Chronicle;
use crate::turn;
use crate::{Battle, Outcome, Side, Strategy};

/// Many games between two bots, from one position.
///
/// Each game is seeded by its number, so ranges can be played in any order on any threads, and
/// their tallies add up to the same.
#[derive(Debug, Clone)]
pub struct Simulation<'a> {
    start: &'a Battle,
    strategies: [Strategy; 2],
    seed: u64,
}

/// The results of some games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The games that side A won.
    pub a_wins: u64,
    /// The games that side B won.
    pub b_wins: u64,
    /// The games that neither won.
    pub draws: u64,
    /// The turns of all games together. Replacing a fainted creature is not a turn.
    pub turns: u64,
}

impl<'a> Simulation<'a> {
    /// Games from the position of `start`, whose own dice and pending choices play no part.
    /// Nor do its secrets: both bots see everything. A [`Batch`](crate::Batch) keeps them.
    pub fn new(start: &'a Battle, a: Strategy, b: Strategy, seed: u64) -> Self {
        Self { start, strategies: [a, b], seed }
    }

    /// Plays the games with these numbers.
    pub fn play(&self, games: Range<u64>) -> Tally {
        if tracing::enabled!(tracing::Level::DEBUG) {
            self.play_with::<true>(games)
        } else {
            self.play_with::<false>(games)
        }
    }

    /// **Internal to Golpe.** The mean, over games between two tacticians that are cut short after so many
    /// turns, of what A has left less what B has. It tells teams apart in far fewer games than wins do.
    #[doc(hidden)]
    pub fn lead(&self, games: Range<u64>, most_turns: u32) -> f64 {
        let matchup = &self.start.matchup();
        let mut tactician = Tactician::default();
        let count = games.end - games.start;
        let lead = |game| {
            let state = &mut self.start.state.clone();
            let dice = &mut Dice::stream(self.seed, game);
            while state.outcome().is_none() && u32::from(state.turn) <= most_turns {
                let actions = tactician.act(matchup, state, [true; 2], dice);
                turn::play(matchup, state, dice, &mut Quiet, actions);
            }
            let [a, b] = Side::BOTH.map(|side| tactician.remainder(matchup, state, side));
            f64::from(a - b)
        };
        games.map(lead).sum::<f64>() / count as f64
    }

    fn play_with<const TRACED: bool>(&self, games: Range<u64>) -> Tally {
        let matchup = &self.start.matchup();
        let mut players = Players::new();
        let mut tally = Tally::default();
        for game in games {
            let (state, dice) = (&mut self.start.state.clone(), &mut Dice::stream(self.seed, game));
            let outcome = if TRACED {
                let log = &mut Chronicle { events: &mut Vec::new(), knowledge: None };
                turn::play_out(matchup, state, &mut Traced(dice), log, |state, luck| {
                    let actions = players.act(self.strategies, matchup, state, luck.0);
                    tracing::debug!("game {game}: {:?}", actions.map(|action| action.choice()));
                    actions
                })
            } else {
                turn::play_out(
                    matchup,
                    state,
                    dice,
                    &mut Quiet,
                    #[inline(always)]
                    |state, dice| players.act(self.strategies, matchup, state, dice),
                )
            };
            tally.a_wins += u64::from(outcome == Outcome::Win(Side::A));
            tally.b_wins += u64::from(outcome == Outcome::Win(Side::B));
            tally.draws += u64::from(outcome == Outcome::Draw);
            tally.turns += u64::from(state.turn - self.start.state.turn);
        }
        tally
    }
}

impl Tally {
    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.a_wins + self.b_wins + self.draws
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            a_wins: self.a_wins + other.a_wins,
            b_wins: self.b_wins + other.b_wins,
            draws: self.draws + other.draws,
            turns: self.turns + other.turns,
        }
    }
}
