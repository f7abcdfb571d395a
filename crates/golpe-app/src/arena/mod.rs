//! Creature battles against a bot, the teams for them, and the calculator.

pub mod battles;
pub mod catalogue;
pub mod damage;
pub mod hint;
pub mod kept_teams;
pub mod pastes;
mod queries;
pub mod teams;
pub mod words;

pub use queries::{Disposable, Disposal};
