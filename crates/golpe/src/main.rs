//! Golpe plays, scores and solves ten-pin bowling, creature battles and Shadow Fight.
//!
//! This program is the command line, and the app's host on a computer: it has the listener, the
//! guards and the database's file. What it does with them is in `golpe-app` and `golpe-web`.

mod cli;
mod disk;
mod server;

fn main() -> std::process::ExitCode {
    cli::main()
}
