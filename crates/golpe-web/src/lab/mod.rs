//! The balance lab.

mod change;
mod creature;
mod edits;
mod forms;
mod heat;
mod lobby;
mod plots;
pub mod report;
pub(crate) mod routes;
mod run;
mod studies;

fn address(id: i64) -> String {
    format!("/lab/runs/{id}")
}
