use std::ops::{Add, Range};

use golpe_odds::Dice;

use crate::{ChoiceError, Creature, Element, Fight, Mode, Outcome, Player};

/// Many fights. Each is seeded by its number, so ranges can be played in any order on any threads,
/// and their tallies add up to the same.
#[derive(Debug, Clone)]
pub struct Simulation {
    mode: Mode,
    seed: u64,
    elements: [Option<Element>; 2],
}

/// The player's results in some fights.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The fights won.
    pub wins: u64,
    /// The fights drawn.
    pub draws: u64,
    /// The fights lost.
    pub losses: u64,
}

impl Simulation {
    /// Fights with any deal.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self { mode, seed, elements: [None; 2] }
    }

    /// Keeps to deals that give the player and the computer these types; `None` allows any.
    #[must_use]
    pub fn with_types(self, player: Option<Element>, computer: Option<Element>) -> Self {
        Self { elements: [player, computer], ..self }
    }

    /// Has `player` fight the fights with these numbers.
    ///
    /// # Errors
    /// It stops at the first choice that is refused.
    pub fn play(&self, player: &mut impl Player, fights: Range<u64>) -> Result<Tally, ChoiceError> {
        let fits = |pair: [Creature; 2]| {
            pair.into_iter()
                .zip(self.elements)
                .all(|(it, wanted)| wanted.is_none_or(|wanted| it.element() == wanted))
        };
        let mut tally = Tally::default();
        for number in fights {
            let mut fight = Fight::deal_among(fits, self.mode, Dice::stream(self.seed, number));
            fight.play_out(player)?;
            fight.view().result().into_iter().for_each(|result| tally.count(result));
        }
        Ok(tally)
    }
}

impl Tally {
    fn count(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
    }

    /// How many fights there were.
    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }
}

impl Add for Tally {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
        }
    }
}
