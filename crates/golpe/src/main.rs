//! Golpe plays, scores and solves ten-pin bowling, creature battles and Shadow Fight.
//!
//! This program is the command line, and the app's host on a computer: it has the listener, the
//! guards, the files and the threads. What it does with them is in `golpe-app` and `golpe-web`.

mod cli;
mod disk;
mod files;
mod json;
mod server;
mod system;
mod threads;

fn main() -> std::process::ExitCode {
    cli::main()
}
