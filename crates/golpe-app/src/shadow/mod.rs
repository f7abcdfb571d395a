//! Shadow Fight.

pub mod fights;
pub mod gauntlet;
mod queries;
pub mod words;
