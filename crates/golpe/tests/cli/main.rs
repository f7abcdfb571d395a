//! The program, run as its users and their scripts run it.

mod app;
mod awkward_files;
mod balance;
mod battle;
mod bowl;
#[cfg(unix)]
mod disks;
mod follow;
mod kills;
mod manual;
mod names;
mod pack;
mod releases;
mod runs;
mod scorebook;
mod serve;
mod shadow;
mod teams;
mod tuning;
mod uploads;

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// A command to run in a folder. Its words are separated by spaces.
fn program(folder: &Path, command: &str) -> Command {
    let mut program = Command::new(env!("CARGO_BIN_EXE_golpe"));
    program
        .current_dir(folder)
        .env_clear()
        .env("GOLPE_DATA_DIR", "data")
        .env("LANG", "en_US.UTF-8");
    program.args(command.trim_end().split(' '));
    program
}

fn run(program: Command, input: impl Into<Vec<u8>>) -> Run {
    let mut program = assert_cmd::Command::from_std(program);
    let output = program.write_stdin(input).timeout(Duration::from_secs(120)).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn golpe_in(folder: &Path, command: &str, input: impl Into<Vec<u8>>) -> Run {
    run(program(folder, command), input)
}

/// Runs a command that needs no saved data, and so must leave nothing behind.
fn golpe(command: &str, input: impl Into<Vec<u8>>) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let run = golpe_in(folder.path(), command, input);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    run
}

fn folder_with(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    folder
}

#[test]
fn a_wrong_call_exits_with_2_and_bad_input_with_1() {
    for (command, status) in [
        ("bowl score --fil x", 2),
        ("battle sim Fuecoco Rowlet --bots clever", 2),
        ("battle sim Fuecoco Rowlet --games 0", 2),
        ("shadow play --variant riposte --rival hard", 2),
        ("shadow sim --variant riposte --strategy coach", 2),
        ("bowl score --file nowhere.txt", 1),
        ("battle sim Fuecoco Rowlet --pack nowhere", 1),
        ("shadow coach --player fire --history hit/miss", 1),
    ] {
        let run = golpe(command, "");
        assert_eq!((run.status, run.out.as_str()), (status, ""), "{command}");
        assert!(run.err.starts_with("error"), "{run:?}");
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_flags_and_values() {
    let script = golpe("completions bash", "").out;
    for (typed, completed) in
        [("sha", "shadow"), ("serve --sh", "--share"), ("battle play --bot se", "search")]
    {
        let ask = format!(
            "COMP_WORDS=(golpe {typed}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))\n\
            _golpe golpe \"${{COMP_WORDS[COMP_CWORD]}}\" \"${{COMP_WORDS[COMP_CWORD - 1]}}\"; echo \"${{COMPREPLY[*]}}\""
        );
        assert_eq!(run(Command::new("bash"), format!("{script}\n{ask}")).out.trim(), completed);
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_golpe"));
    let output = program.args(["bowl", "sheet", "X"]).stdout(writer).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}
