//! Backups, and disks that cannot be written to.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use crate::{Run, folder_with, golpe, golpe_in, run};

const SEASON: (&str, &str) = ("season.csv", "Bowler,Score\nAna,180");

fn folder_with_a_game() -> tempfile::TempDir {
    let folder = folder_with(&[SEASON]);
    assert_eq!(golpe_in(folder.path(), "bowl import season.csv", "").status, 0);
    folder
}

fn allow(path: &Path, mode: u32) {
    std::fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap();
}

fn fails_with(run: &Run, words: &str) {
    assert!(run.status == 1 && run.err.contains(words), "{run:?}");
}

/// Runs a command after a line of shell or, with none, as a user whom permissions bind.
fn golpe_after(folder: &Path, line: &str, command: &str) -> Run {
    const NOBODY: u32 = 65_534;
    let mut shell = Command::new("/bin/sh");
    shell.current_dir(folder).env_clear().env("GOLPE_DATA_DIR", "data");
    let program = folder.join("golpe");
    if !program.exists() {
        let built = env!("CARGO_BIN_EXE_golpe");
        std::fs::hard_link(built, &program)
            .or_else(|_| std::fs::copy(built, &program).map(drop))
            .unwrap();
    }
    if line.is_empty() && folder.metadata().unwrap().uid() == 0 {
        shell.uid(NOBODY);
    }
    shell.args(["-c", &format!("{line}\nexec ./golpe {command}")]);
    run(shell, "")
}

#[test]
fn a_backup_holds_everything_and_replaces_no_file() {
    let folder = folder_with_a_game();
    let golpe_here = |command| golpe_in(folder.path(), command, "");
    let bytes = golpe_here("backup golpe.sqlite --json").json()["bytes"].as_u64();
    assert_eq!(bytes, Some(folder.path().join("golpe.sqlite").metadata().unwrap().len()));
    assert_eq!(golpe_here("bowl export --data-dir .").out, golpe_here("bowl export").out);
    fails_with(&golpe_here("backup season.csv"), "season.csv: this file exists");
    fails_with(&golpe_here("backup nowhere/copy"), "nowhere/copy: there is no such");
    fails_with(&golpe("backup copy", ""), "nothing to back up");
}

#[test]
fn read_only_data_can_be_read_and_says_why_it_cannot_be_changed() {
    for (folder_mode, file_mode) in [(0o555, 0o444), (0o555, 0o666), (0o777, 0o444)] {
        let folder = folder_with_a_game();
        let data = folder.path().join("data");
        allow(folder.path(), 0o777);
        allow(&data.join("golpe.sqlite"), file_mode);
        allow(&data, folder_mode);
        assert!(golpe_after(folder.path(), "", "bowl stats").out.contains("180"));
        assert_eq!(golpe_after(folder.path(), "", "backup copy").status, 0);
        for command in ["bowl import season.csv", "serve --no-open --port 0"] {
            fails_with(
                &golpe_after(folder.path(), "", command),
                "golpe.sqlite: this file or its folder is read-only",
            );
        }
        assert_eq!(data.read_dir().unwrap().count(), 1);
        allow(&data, 0o755);
    }
}

#[test]
fn a_write_that_runs_out_of_room_says_so_and_leaves_nothing_half_done() {
    let folder = folder_with_a_game();
    let before = golpe_in(folder.path(), "bowl export", "").out;
    std::fs::write(
        folder.path().join("more.csv"),
        format!("Bowler,Score\n{}", "Bo,1\n".repeat(3000)),
    )
    .unwrap();
    for blocks in [1, 80] {
        let limit = format!("ulimit -f {blocks}");
        for command in ["bowl import more.csv", "backup copy", "pack export gen9 mine"] {
            fails_with(&golpe_after(folder.path(), &limit, command), "there is no room");
        }
        assert_eq!(golpe_after(folder.path(), &limit, "bowl export").out, before);
    }
    assert!(!folder.path().join("copy").exists());
    assert_eq!(folder.path().join("mine").read_dir().unwrap().count(), 0);
}
