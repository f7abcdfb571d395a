//! The balance lab.

mod asking;
mod change;
mod creature;
mod edits;
mod forms;
mod goal_form;
mod heat;
mod journey;
mod lobby;
mod plots;
pub mod report;
mod route_form;
pub(crate) mod routes;
mod run;
mod studies;
mod tuning;
mod ways;

fn address(id: i64) -> String {
    format!("/lab/runs/{id}")
}
