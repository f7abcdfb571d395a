//! The command line: arguments, prompts and drawing in the terminal.

mod backup;
mod balance;
mod battle;
mod bowl;
mod console;
mod draw;
mod pack;
mod serve;
mod session;
mod shadow;
mod values;

use std::io::Write;
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand, ValueHint};
use console::Console;
use golpe_app::failure::{AppFault, Result};
use golpe_app::words::Words;
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

/// Play, score and solve ten-pin bowling, creature battles and Shadow Fight.
///
/// With no command, it serves the app and opens it in a browser.
#[derive(Parser)]
#[command(name = "golpe", bin_name = "golpe", version, after_help = example("bowl score XXXXXXXXXXXX"))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    everywhere: Everywhere,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
struct Everywhere {
    /// Write JSON in place of text
    #[arg(long, global = true)]
    json: bool,
    /// Use this language, whatever the locale
    #[arg(long, global = true, ignore_case = true, value_parser = values::language())]
    lang: Option<Words>,
    /// Log every choice, roll and result, secrets included
    #[arg(long, global = true)]
    debug: bool,
    /// Repeat a game or a simulation exactly
    #[arg(long, global = true, value_name = "N")]
    seed: Option<u64>,
    /// Use this many threads [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroU16>,
    /// Keep saved data in this folder
    #[arg(long, global = true, value_name = "DIR", env = "GOLPE_DATA_DIR", hide_env_values = true)]
    data_dir: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the app, and open it in a browser
    #[command(after_help = example("serve --port 8080 --no-open"))]
    Serve(serve::Serve),
    /// Ten-pin bowling
    #[command(after_help = example("bowl sheet X 7/ 9-"))]
    Bowl {
        #[command(subcommand)]
        command: bowl::Command,
        /// Count nine pins at a fresh rack as a strike; in statistics, count only such games
        #[arg(long, global = true)]
        no_tap: bool,
    },
    /// Creature battles
    #[command(subcommand, after_help = example("battle play Fuecoco Rowlet"))]
    Battle(battle::Command),
    /// Packs of types, moves and creatures
    #[command(subcommand, after_help = example("pack new my-game"))]
    Pack(pack::Command),
    /// Find what is unbalanced in a pack
    #[command(subcommand, after_help = example("balance roster my-game"))]
    Balance(Box<balance::Command>),
    /// Shadow Fight
    #[command(subcommand, after_help = example("shadow play"))]
    Shadow(shadow::Command),
    /// Write a copy of all saved data, even while the app runs
    #[command(after_help = example("backup golpe-2026.sqlite"))]
    Backup {
        /// The file to write, which must not exist
        file: PathBuf,
    },
    /// Print completions for a shell
    #[command(after_help = example("completions bash"))]
    Completions { shell: clap_complete::Shell },
}

fn example(arguments: &str) -> String {
    format!("Example:\n  golpe {arguments}")
}

/// Whether a command did all that was asked. If not, it has said why.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Done {
    Wholly,
    Partly,
    /// It did, and found a change larger than was allowed.
    OverTheLimit,
}

impl Done {
    fn unless(refused: bool) -> Self {
        if refused { Self::Partly } else { Self::Wholly }
    }
}

pub(crate) fn main() -> ExitCode {
    let arguments = bowl::shield_misses(std::env::args_os());
    let Cli { command, everywhere } =
        Cli::try_parse_from(arguments).unwrap_or_else(|error| refuse_usage(&error));
    let command = command.unwrap_or(Command::Serve(serve::Serve::default()));
    start_log(everywhere.debug, matches!(command, Command::Serve(_)));
    // A file past the size that the system allows then fails as on a full disk, and does not end the program.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Default::default());
    let mut console = Console::new(everywhere);
    match run(command, &mut console).and_then(|done| Ok(console.flush().map(|()| done)?)) {
        Ok(Done::Wholly) => ExitCode::SUCCESS,
        Ok(Done::Partly) => ExitCode::FAILURE,
        Ok(Done::OverTheLimit) => ExitCode::from(3),
        Err(failure) if failure.is(&AppFault::ClosedPipe) => ExitCode::SUCCESS,
        Err(failure) => {
            console.fail(&failure);
            ExitCode::FAILURE
        }
    }
}

/// Exits as clap does. A script that asked for JSON gets the error as JSON too.
fn refuse_usage(error: &clap::Error) -> ! {
    if error.use_stderr() && std::env::args_os().any(|argument| argument == "--json") {
        let told = error.to_string();
        let reason = told.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
        let reason = reason.split_whitespace().collect::<Vec<_>>().join(" ");
        let json = golpe_native::json::failure(&AppFault::Usage { reason }.into());
        let _ = writeln!(std::io::stdout(), "{}", golpe_native::json::text(&json));
    }
    error.exit()
}

fn run(command: Command, console: &mut Console) -> Result<Done> {
    if let Some(threads) = console.options.threads {
        let pool = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.get().min(256).into())
            .build_global();
        pool.map_err(|error| AppFault::System { reason: error.to_string() })?;
    }
    match command {
        Command::Serve(serve) => serve.run(console)?,
        Command::Bowl { command, no_tap } => return command.run(no_tap, console),
        Command::Battle(command) => return command.run(console),
        Command::Pack(command) => return command.run(console),
        Command::Balance(command) => return command.run(console),
        Command::Shadow(command) => command.run(console)?,
        Command::Backup { file } => backup::run(&file, console)?,
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(
                shell,
                &mut with_file_hints(Cli::command()),
                "golpe",
                &mut script,
            );
            console.write_all(&script)?;
        }
    }
    Ok(Done::Wholly)
}

/// Marks each argument that may be a path. Only then does bash complete one that holds a space.
fn with_file_hints(command: clap::Command) -> clap::Command {
    let hint = |argument: clap::Arg| {
        let is_pack = ["pack", "chart", "base"].contains(&argument.get_id().as_str());
        if is_pack || argument.get_value_hint() == ValueHint::AnyPath {
            argument.value_hint(ValueHint::FilePath)
        } else {
            argument
        }
    };
    command.mut_args(hint).mut_subcommands(with_file_hints)
}

/// The server's console always shows its fights, since nobody plays by it.
fn start_log(debug: bool, is_server: bool) {
    let targets: &[_] = match (debug, is_server) {
        (true, _) => &["golpe"],
        (false, true) => &["golpe_shadow", "golpe::app::fights"],
        (false, false) => return,
    };
    let lines =
        tracing_subscriber::fmt::layer().without_time().with_level(false).with_target(false);
    let filter =
        Targets::new().with_targets(targets.iter().map(|&target| (target, LevelFilter::DEBUG)));
    tracing_subscriber::registry()
        .with(lines.with_writer(std::io::stderr).log_internal_errors(false))
        .with(filter)
        .init();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_examples(command: &clap::Command) {
        let help = command
            .get_after_help()
            .unwrap_or_else(|| panic!("{} has no example", command.get_name()));
        let example = help.to_string().replace("Example:", "");
        assert!(Cli::try_parse_from(example.split_whitespace()).is_ok(), "{example}");
        command.get_subcommands().for_each(check_examples);
    }

    #[test]
    fn every_command_shows_an_example_that_parses() {
        Cli::command().debug_assert();
        check_examples(&Cli::command());
    }
}
