//! The balance lab.

pub mod crew;
pub mod figure;
pub mod goals;
pub mod pastes;
mod queries;
pub mod recipe;
pub mod rewriting;
pub mod route;
pub mod runs;
pub mod settings;
pub mod ways;
pub mod words;

pub use queries::RunRow;
