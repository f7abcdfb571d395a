use std::collections::BTreeMap;

use crate::{Game, Leave};

/// Pins a game: `(basis - average) x percent`, rounded down and never below 0.
pub fn handicap(average: u16, basis: u16, percent: u16) -> u32 {
    u32::from(basis.saturating_sub(average)) * u32::from(percent) / 100
}

/// Something made so many times in so many chances.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The times that it was made.
    pub made: u64,
    /// The times that it could have been.
    pub chances: u64,
}

impl Record {
    fn count(&mut self, made: bool) {
        (self.made, self.chances) = (self.made + u64::from(made), self.chances + 1);
    }
}

/// What a bowler's complete games add up to.
///
/// Every fresh rack is a chance at a strike, and every second ball a chance at a spare, in the tenth too.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Statistics {
    games: u64,
    pins: u64,
    high_game: u16,
    /// How often each count fell at a fresh rack.
    pub(crate) first_balls: [u64; 11],
    /// For each number standing, how often each count fell at the second ball.
    pub(crate) second_balls: [[u64; 11]; 11],
    splits: Record,
    leaves: BTreeMap<Leave, Record>,
}

impl Statistics {
    /// Counts a game, if it is complete.
    pub fn add(&mut self, game: &Game) {
        let Some(total) = game.score() else { return };
        self.add_total(total);
        let mut first = None;
        for (rack, ball) in game.balls() {
            let (standing, count) = (usize::from(rack.standing()), usize::from(ball.count()));
            match first.replace(ball).filter(|_| !rack.is_fresh()) {
                None => self.first_balls[count] += 1,
                Some(first) => {
                    self.second_balls[standing][count] += 1;
                    if first.is_split() {
                        self.splits.count(count == standing);
                    }
                    if let Some(leave) = first.leave() {
                        self.leaves.entry(leave).or_default().count(count == standing);
                    }
                }
            }
        }
    }

    /// Counts a game that is known only by its total.
    pub fn add_total(&mut self, total: u16) {
        (self.games, self.pins) = (self.games + 1, self.pins + u64::from(total));
        self.high_game = self.high_game.max(total);
    }

    /// How many games there are.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The sum of their scores.
    pub fn pins(&self) -> u64 {
        self.pins
    }

    /// Pins over games, rounded down.
    pub fn average(&self) -> Option<u16> {
        self.pins.checked_div(self.games).map(|average| average as u16)
    }

    /// The best score.
    pub fn high_game(&self) -> u16 {
        self.high_game
    }

    /// Strikes, out of fresh racks.
    pub fn strikes(&self) -> Record {
        Record { made: self.first_balls[10], chances: self.first_balls.iter().sum() }
    }

    /// Spares, out of second balls.
    pub fn spares(&self) -> Record {
        let made = (1..=10).map(|standing| self.second_balls[standing][standing]).sum();
        Record { made, chances: self.second_balls.as_flattened().iter().sum() }
    }

    /// Spares of one pin.
    pub fn single_pins(&self) -> Record {
        Record { made: self.second_balls[1][1], chances: self.second_balls[1].iter().sum() }
    }

    /// Spares of splits.
    pub fn splits(&self) -> Record {
        self.splits
    }

    /// The mean count at a fresh rack.
    pub fn first_ball_average(&self) -> Option<f64> {
        let pins: u64 = (0..).zip(self.first_balls).map(|(count, times)| count * times).sum();
        Some(self.strikes().chances)
            .filter(|&balls| balls > 0)
            .map(|balls| pins as f64 / balls as f64)
    }

    /// Each recorded leave and its spares, the commonest first.
    pub fn leaves(&self) -> Vec<(Leave, Record)> {
        let mut leaves: Vec<_> =
            self.leaves.iter().map(|(&leave, &record)| (leave, record)).collect();
        leaves.sort_by_key(|(_, record)| std::cmp::Reverse(record.chances));
        leaves
    }
}
