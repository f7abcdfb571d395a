//! The balance lab.

mod change;
mod pages;
mod plots;
pub mod report;
pub(crate) mod routes;
