//! Golpe plays, scores and solves ten-pin bowling, creature battles and Shadow Fight.
//!
//! `cli` and `web` are the two front ends. Both stand on `app` for what they do, and on `words`,
//! `json` and `html` for how they say it.

mod app;
mod cli;
mod codes;
mod failure;
mod html;
mod json;
mod store;
mod web;
mod words;

fn main() -> std::process::ExitCode {
    cli::main()
}
