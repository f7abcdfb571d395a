//! The balance lab.

pub mod crew;
pub mod figure;
pub mod pastes;
mod queries;
pub mod recipe;
pub mod rewriting;
pub mod runs;
pub mod settings;
pub mod words;

pub use queries::RunRow;
