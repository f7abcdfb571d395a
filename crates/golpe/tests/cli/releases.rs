//! What each release stored opens whole. A folder of `data/releases` is never edited.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::app::App;
use crate::{folder_with, golpe_in};

fn releases() -> Vec<PathBuf> {
    let all = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/releases");
    assert!(all.join(env!("CARGO_PKG_VERSION")).is_dir(), "this version has no fixtures yet");
    all.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect()
}

/// A folder whose data is a copy of a release's, beside a copy of its pack.
fn copy_of(release: &Path) -> tempfile::TempDir {
    let folder = folder_with(&[]);
    for part in ["data", "pack"] {
        std::fs::create_dir(folder.path().join(part)).unwrap();
        for file in release.join(part).read_dir().unwrap().map(Result::unwrap) {
            std::fs::copy(file.path(), folder.path().join(part).join(file.file_name())).unwrap();
        }
    }
    folder
}

fn expected(release: &Path, part: &str) -> serde_json::Map<String, Value> {
    let all: Value =
        serde_json::from_slice(&std::fs::read(release.join("expected.json")).unwrap()).unwrap();
    all[part].as_object().filter(|it| !it.is_empty()).unwrap().clone()
}

/// Whether a value has all that an earlier one had. Fields may be added.
fn keeps(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(name, then)| now.get(name).is_some_and(|now| keeps(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| keeps(now, then))
        }
        _ => now == then,
    }
}

#[test]
fn commands_give_what_they_gave() {
    for release in releases() {
        let folder = copy_of(&release);
        for (command, then) in expected(&release, "commands") {
            let now = golpe_in(folder.path(), &command, "").json();
            assert!(keeps(&now, &then), "{command}: {now}");
        }
    }
}

#[test]
fn pages_show_what_they_showed_and_unfinished_games_go_on() {
    for release in releases() {
        let folder = copy_of(&release);
        let app = App::start(folder.path(), "");
        let visitor = app.visitor();
        for (game, form) in expected(&release, "moves") {
            visitor.play(&game, form.as_str().unwrap()).unwrap();
        }
        for (path, texts) in expected(&release, "pages") {
            let page = visitor.get(&path).unwrap();
            for text in texts.as_array().unwrap() {
                assert!(page.contains(text.as_str().unwrap()), "{path} lacks {text}");
            }
        }
    }
}

#[test]
fn saves_hold_what_they_held() {
    type Resave = fn(&str) -> String;
    let games: [(&str, Resave); 3] = [
        ("fights", |save| golpe_shadow::Fight::restore(save).unwrap().save()),
        ("battles", |save| golpe_battle::Battle::restore(save).unwrap().save()),
        ("bowled", |save| golpe_bowling::Game::restore(save).unwrap().save()),
    ];
    let parsed = |save: &str| serde_json::from_str(save).unwrap_or_else(|_| Value::from(save));
    for release in releases() {
        let folder = copy_of(&release);
        let data = rusqlite::Connection::open(folder.path().join("data/golpe.sqlite")).unwrap();
        for (table, resave) in games {
            let mut query =
                data.prepare(&format!("SELECT save FROM {table} WHERE save NOT NULL")).unwrap();
            let saves: Vec<String> =
                query.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
            assert!(
                !saves.is_empty()
                    && saves.iter().all(|save| keeps(&parsed(&resave(save)), &parsed(save))),
                "{table}"
            );
        }
    }
}
