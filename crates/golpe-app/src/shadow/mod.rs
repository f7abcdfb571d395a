//! Shadow Fight.

pub mod fights;
pub mod gauntlet;
pub mod notebook;
mod queries;
pub mod words;

pub use queries::Occasion;
