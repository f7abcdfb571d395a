use serde_json::json;

use crate::{folder_with, golpe_in};

#[test]
fn a_new_pack_plays_and_is_never_written_over() {
    let folder = folder_with(&[]);
    let run = |command| golpe_in(folder.path(), command, "");
    assert_eq!(run("pack new mine").status, 0);
    assert_eq!(run("battle sim Kindlepup Rillfin --pack mine --json").json()["games"], 1000);
    assert_eq!(run("pack export classic mine").status, 1);
    assert_eq!(run("pack check mine --json").json()["creatures"], 6);
}

#[test]
fn every_problem_is_reported_at_once_and_bad_rows_can_be_skipped() {
    let pack = folder_with(&[
        ("types.csv", "x,Mud\nMud,1"),
        ("moves.csv", "name,type,power,pp\nSplat,Mud,40,5\nDrip,Mdu,1,9\nOoze,Mud,lots,9"),
        ("creatures.csv", "name,type1,hp,moves\nBlob,Mud,90,Splat|Drip\nGlob,Mud,0,Splat"),
    ]);
    let run = golpe_in(pack.path(), "pack check . --json", "");
    let errors = run.json()["problems"]
        .as_array()
        .unwrap()
        .clone()
        .into_iter()
        .filter(|it| it["level"] == "error");
    let places: Vec<_> = errors.map(|it| json!([it["file"], it["line"]])).collect();
    assert_eq!(
        (run.status, json!(places)),
        (1, json!([["moves.csv", 3], ["moves.csv", 4], ["creatures.csv", 3]]))
    );
    let statuses = ["", " --skip-bad"].map(|flag| {
        golpe_in(pack.path(), &format!("battle sim Blob Blob --pack .{flag}"), "").status
    });
    assert_eq!(statuses, [1, 0]);
}
