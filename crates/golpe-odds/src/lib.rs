//! **Internal to Golpe: nothing here is a stable API.**
//!
//! A rule that asks a [`Chance`] for its luck is written once, and then played with [`Dice`],
//! tested with a [`Script`] and solved with [`Branches`], or one [`Branch`] at a time.

mod branch;
mod branches;
pub mod confidence;
mod dice;
mod matrix;
mod script;

pub use branch::Branch;
pub use branches::Branches;
pub use dice::Dice;
pub use matrix::{Equilibrium, MatrixSolver};
pub use script::{Roll, Script};

/// A source of luck.
///
/// A certain outcome draws nothing, so adding a rule leaves the seeds of games without it alone.
pub trait Chance {
    /// One of `0..n`, each as likely. Rules call [`Chance::one_of`] instead.
    fn draw(&mut self, n: u32) -> u32;

    /// True `wins` times in `out_of`. Rules call [`Chance::odds`] instead.
    #[inline]
    fn draw_odds(&mut self, wins: u32, out_of: u32) -> bool {
        self.draw(out_of) < wins
    }

    /// One of `0..n`, each as likely.
    #[inline]
    fn one_of(&mut self, n: u32) -> u32 {
        if n <= 1 { 0 } else { self.draw(n) }
    }

    /// True `wins` times in `out_of`.
    #[inline]
    fn odds(&mut self, wins: u32, out_of: u32) -> bool {
        wins >= out_of || (wins > 0 && self.draw_odds(wins, out_of))
    }
}
