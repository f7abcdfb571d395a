//! `balance tune` and `balance journey`, from a designer's files to the changed ones.

use std::fs;

use serde_json::json;

use crate::{folder_with, golpe_in};

const CREATURES: &str =
    "\u{feff}name;type1;hp;attack;defense;sp_attack;sp_defense;speed;moves;notes\r
Brute;Mud;80;200;80;80;80;80;Bump;\"too; strong\"\r
Newt;Mud;80;80;80;80;80;80;Bump;\r
Eft;Mud;80;80;80;80;80;80;Bump;\r
Toad;Mud;80;80;80;80;80;80;Bump;\r
";

fn game() -> tempfile::TempDir {
    let folder = folder_with(&[]);
    fs::create_dir(folder.path().join("game")).unwrap();
    for (name, text) in [
        ("pack.toml", "format = 2"),
        ("types.csv", "x,Mud\nMud,1"),
        ("moves.csv", "name,type,power,pp,category,accuracy\nBump,Mud,60,20,physical,90"),
        ("creatures.csv", CREATURES),
        (
            "trainers.csv",
            "trainer,creature,level\n\"KID,Bo\",Newt,5\n\"KID,Cy\",Brute,9\n\"KID,Cy\",Toad,9",
        ),
        ("encounters.csv", "place,creature,min_level\nBog,Eft,3"),
        ("notes.md", "Not part of the pack."),
    ] {
        fs::write(folder.path().join("game").join(name), text).unwrap();
    }
    folder
}

#[test]
fn tuning_writes_a_copy_and_a_patch_that_differ_only_by_the_edit() {
    let folder = game();
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    let run = golpe_in(
        folder.path(),
        "balance tune game --target brute=45-55 --out new --patch fix.diff --html r.html --json",
        "",
    );
    let answer = run.json();
    assert_eq!(answer["met"], true);
    assert_eq!(
        answer["edits"],
        json!([{ "subject": "Brute", "field": "attack", "old": 200, "new": 80 }])
    );
    assert_eq!(answer["creatures"][0]["name"], "Brute");
    assert_eq!(read("new/creatures.csv"), CREATURES.replace("200", "80"));
    assert_eq!(
        (read("new/notes.md"), read("game/creatures.csv")),
        (read("game/notes.md"), CREATURES.to_owned())
    );
    assert!(
        read("fix.diff").contains("\n+Brute;Mud;80;80;") && read("r.html").contains("200 → 80")
    );
}

#[test]
fn tuning_writes_over_nothing() {
    let folder = game();
    for flags in ["--out game", "--out game/../game", "--patch game/creatures.csv"] {
        let run =
            golpe_in(folder.path(), &format!("balance tune game --all 45-55 --json {flags}"), "");
        assert_eq!(run.json()["error"], "file_exists", "{flags}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("game/creatures.csv")).unwrap(), CREATURES);
}

#[test]
fn a_drafted_route_plays_and_a_fault_in_it_is_named_by_its_line() {
    let folder = game();
    let play = |route: &str| {
        fs::write(folder.path().join("route.csv"), route).unwrap();
        golpe_in(folder.path(), "balance journey game --route route.csv --battles 40 --json", "")
    };
    let draft = golpe_in(folder.path(), "balance journey game --draft", "").out;
    let stages = play(&draft).json()["stages"].clone();
    assert_eq!(
        [&stages[1]["trainer"], &stages[1]["level"], &stages[1]["danger"]["sweeper"]],
        [&json!("KID,Cy"), &json!(9), &json!("Brute")]
    );
    assert!(stages[1]["even_level"].as_f64() > Some(9.0));

    let refusal = play(&draft.replace("Cy", "Di"));
    assert!(refusal.err.contains("route.csv") && refusal.err.contains("line 3"), "{refusal:?}");
}
