use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};

use crate::Chance;

/// Seeded luck: the same rolls on every machine.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Dice(Pcg64Mcg);

impl Dice {
    /// The dice of a seed.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of a seed's many independent dice, such as those of game `index` in a simulation.
    #[inline]
    pub fn stream(seed: u64, index: u64) -> Self {
        let high = scramble(seed);
        let low = scramble(high ^ scramble(!index));
        Self(Pcg64Mcg::new(u128::from(high ^ low.rotate_left(32)) << 64 | u128::from(low)))
    }

    /// A seed for other dice.
    #[inline]
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// Rolls, and takes the roll back if its outcome was certain. That costs less than a branch which
    /// the processor cannot foresee.
    #[inline]
    fn draw_unless(&mut self, is_certain: bool, n: u32) -> u32 {
        let before = self.0.state();
        let roll = self.draw(n);
        self.0 = Pcg64Mcg::new(std::hint::select_unpredictable(is_certain, before, self.0.state()));
        roll
    }
}

/// The SplitMix64 finaliser, which sends neighbouring seeds far apart.
#[inline]
fn scramble(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

impl Chance for Dice {
    /// Scales 64 bits to the range. The bias, under `n` in 2^64, is beyond any simulation's sight.
    #[inline]
    fn draw(&mut self, n: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(n)) >> 64) as u32
    }

    #[inline]
    fn one_of(&mut self, n: u32) -> u32 {
        self.draw_unless(n <= 1, n)
    }

    #[inline]
    fn odds(&mut self, wins: u32, out_of: u32) -> bool {
        self.draw_unless((wins == 0) | (wins >= out_of), out_of) < wins
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        format!("{:032x}", dice.0.state())
    }
}

impl TryFrom<String> for Dice {
    type Error = std::num::ParseIntError;

    fn try_from(hex: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&hex, 16).map(|state| Self(Pcg64Mcg::new(state)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rolls(mut dice: Dice) -> [u32; 6] {
        std::array::from_fn(|_| dice.one_of(100))
    }

    #[test]
    fn a_seed_gives_the_same_rolls_for_good() {
        assert_eq!(rolls(Dice::new(1)), [10, 66, 77, 86, 29, 12]);
    }

    #[test]
    fn certain_outcomes_draw_nothing() {
        let mut dice = Dice::new(1);
        assert!(dice.odds(3, 3) && !dice.odds(0, 3) && dice.one_of(1) == 0);
        assert_eq!(dice, Dice::new(1));
    }

    #[test]
    fn saved_dice_carry_on() {
        let mut dice = Dice::new(7);
        dice.one_of(6);
        let restored = serde_json::from_str(&serde_json::to_string(&dice).unwrap()).unwrap();
        assert_eq!(rolls(restored), rolls(dice));
    }

    #[test]
    fn first_rolls_of_neighbouring_streams_are_even() {
        let mut seen = [0_u32; 10];
        for index in 0..100_000 {
            seen[Dice::stream(0, index).one_of(10) as usize] += 1;
        }
        assert!(seen.iter().all(|count| count.abs_diff(10_000) < 400), "{seen:?}");
    }
}
