//! The balance lab.

pub mod recipe;
pub mod roster;
pub mod runs;
pub mod words;
