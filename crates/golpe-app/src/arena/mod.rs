//! Creature battles against a bot, and the calculator.

pub mod battles;
pub mod damage;
pub mod hint;
mod queries;
pub mod teams;
pub mod words;
