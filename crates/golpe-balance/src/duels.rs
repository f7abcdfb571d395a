//! Every creature of a roster against every other, one on one.

use golpe_battle::Simulation;
use golpe_text::fingerprint;

use crate::evidence::{Z_95, variance};
use crate::{Roster, RosterError, teams};

/// The most games that each side plays between two looks at the stop condition.
const SLICE: u32 = 500;
/// In a larger field, two creatures that are both out of focus play a tenth of the games.
const SMALL_FIELD: usize = 200;

/// Two entrants of a roster.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pair(pub(crate) usize, pub(crate) usize);

/// How a [`Pair`]'s games came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rate {
    /// Its pair's place among [`Roster::pairs`].
    pub(crate) index: u32,
    pub(crate) score: Score,
}

/// The first entrant's half points, which are two for a win and one for a draw, in some games.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub half_points: u32,
    pub games: u32,
}

impl Pair {
    /// Its place among [`Roster::pairs`], whichever of the two comes first.
    pub(crate) fn index(self) -> usize {
        let earlier = self.0.min(self.1);
        let later = self.0.max(self.1);
        later * (later - 1) / 2 + earlier
    }
}

impl Score {
    pub(crate) fn rate(self) -> f64 {
        f64::from(self.half_points) / f64::from(2 * self.games)
    }

    /// The other entrant's.
    pub(crate) fn opposite(self) -> Self {
        Self { half_points: (2 * self.games).saturating_sub(self.half_points), ..self }
    }

    /// About how many games in all would make its rate known this closely, if the rest go the same way.
    fn games_for(self, precision: f64) -> u32 {
        let games = f64::from(self.games);
        let excess = Z_95 * variance(self.rate(), games).sqrt() / precision;
        // A sweep's interval shrinks in proportion to its games, and any other more slowly.
        (games * excess).ceil() as u32
    }
}

impl Roster {
    /// Every pair, once.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> + use<> {
        (0..self.entrants.len())
            .flat_map(|later| (0..later).map(move |earlier| Pair(earlier, later)))
    }

    /// Plays a pair's games, with sides swapped evenly. Pairs are independent, so any thread may play any.
    ///
    /// The dice depend on the two names and not on their places, so two versions of a pack line up.
    ///
    /// # Errors
    /// `stop` is asked every few milliseconds, and ends the work by saying yes.
    ///
    /// # Panics
    /// If the pair is of another, larger roster.
    pub fn play(&self, pair: Pair, mut stop: impl FnMut() -> bool) -> Result<Rate, RosterError> {
        let [first, second] = [pair.0, pair.1].map(|index| &self.entrants[index]);
        let orders = [[first, second], [second, first]];
        let battles = orders.map(|[a, b]| teams::battle(&a.teams[0], &b.teams[0]));
        let [ours, theirs] = [0, 1].map(|order| {
            let [a, b] = orders[order].map(|entrant| fingerprint(entrant.name()));
            Simulation::new(
                &battles[order],
                self.duelist(),
                self.duelist(),
                self.options.seed ^ a ^ b.rotate_left(31),
            )
        });
        let most = self.games(pair);
        let mut score = Score::default();
        loop {
            let wanted = match self.options.precision {
                // This is as few as a clean sweep needs.
                Some(precision) if score.games == 0 => {
                    (Z_95 * 0.5_f64.sqrt() / precision).ceil() as u32
                }
                Some(precision) => score.games_for(precision),
                None => most,
            };
            if wanted.min(most) <= score.games {
                return Ok(Rate { index: pair.index() as u32, score });
            }
            if stop() {
                return Err(RosterError::Stopped);
            }
            let done = score.games / 2;
            let next = wanted.min(most).div_ceil(2).min(done + SLICE);
            let [ours, theirs] = [&ours, &theirs].map(|games| games.play(done.into()..next.into()));
            score.half_points +=
                (2 * (ours.a_wins + theirs.b_wins) + ours.draws + theirs.draws) as u32;
            score.games = 2 * next;
        }
    }

    /// The most games that a pair with a creature in focus plays.
    #[doc(hidden)]
    pub fn games_a_pair(&self) -> u32 {
        let size = self.entrants.len() as u64;
        let others = size - self.focused as u64;
        let pairs = (size * (size - 1) - others * others.saturating_sub(1)) / 2;
        let affordable = self.options.game_budget.map_or(u64::MAX, |budget| budget / pairs);
        let games =
            if self.is_certain() { 2 } else { affordable.min(self.options.games.into()) as u32 };
        games.max(2).next_multiple_of(2)
    }

    pub(crate) fn games(&self, Pair(first, second): Pair) -> u32 {
        let is_background = self.entrants.len() > SMALL_FIELD
            && !self.entrants[first].in_focus
            && !self.entrants[second].in_focus;
        match (is_background, self.options.game_budget) {
            (false, _) => self.games_a_pair(),
            (true, None) => (self.games_a_pair() / 10).max(2).next_multiple_of(2),
            (true, Some(_)) => 2,
        }
    }
}
