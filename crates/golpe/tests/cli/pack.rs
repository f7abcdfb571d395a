use serde_json::json;

use crate::app::App;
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

#[test]
fn the_full_pack_is_exported_in_format_2_which_needs_no_flag() {
    let folder = folder_with(&[]);
    let run = |command| golpe_in(folder.path(), command, "");
    assert_eq!(run("pack check gen9 --json").json()["full"], false);
    assert_eq!(run("pack export gen9 mine --full").status, 0);

    let checked = run("pack check mine --json");
    assert_eq!((checked.status, checked.json()["full"].clone()), (0, json!(true)));
    assert_eq!([&checked.json()["abilities"], &checked.json()["items"]], [310, 249]);
}

#[test]
fn a_folder_of_format_1_is_told_that_its_abilities_need_format_2() {
    let pack =
        folder_with(&[("types.csv", "x,Mud\nMud,1"), ("abilities.csv", "name,effect\nSlick,")]);
    let run = golpe_in(pack.path(), "pack check .", "");
    assert_eq!(run.status, 0);
    assert!(run.out.contains("abilities.csv") && run.out.contains("format = 2"), "{}", run.out);
}

#[test]
fn an_upload_of_format_2_keeps_its_new_tables() {
    let folder = folder_with(&[]);
    let app = App::start(folder.path(), "");
    let visitor = app.visitor();
    let files = [
        ("pack.toml", "format = 2"),
        ("types.csv", "x,Mud\nMud,1"),
        ("creatures.csv", "name,type1,hp,atk,def,spa,spd,spe\nBlob,Mud,9,9,9,9,9,9"),
        ("conditions.csv", "name,scope,effect\nFog,sky,"),
    ];
    let page = visitor.get(&visitor.upload("/packs", &files).unwrap()).unwrap();
    assert!(page.contains("Full rules") && page.contains("conditions.csv, line 2"), "{page}");
}

#[test]
fn a_check_starts_a_games_table_of_effects_and_never_writes_over_it() {
    let game = folder_with(&[]);
    let pbs = game.path().join("PBS");
    std::fs::create_dir(&pbs).unwrap();
    for (name, text) in [
        ("types.txt", "[NORMAL]\nName = Normal"),
        (
            "moves.txt",
            "[BUMP]\nName = Bump\nType = NORMAL\nCategory = Physical\nPower = 40\nTotalPP = 9",
        ),
        ("abilities.txt", "[GRIT]\nName = Grit\nDescription = Hits harder."),
        (
            "pokemon.txt",
            "[MOLE]\nName = Mole\nBaseStats = 50,50,50,50,50,50\nAbilities = GRIT\nMoves = 1,BUMP",
        ),
        ("trainers.txt", "[HIKER,Al/Bo]\nPokemon = MOLE,9"),
    ] {
        std::fs::write(pbs.join(name), text).unwrap();
    }
    let run = |command| golpe_in(game.path(), command, "");
    let table = pbs.join("golpe-effects.csv");
    assert_eq!(run("pack check . --full --dry-run --json").json()["abilities_supported"], 0);
    assert!(!table.exists());

    run("pack check . --full");
    let started = std::fs::read_to_string(&table).unwrap();
    std::fs::write(&table, started.replace("Hits harder.,", "Hits harder.,attack x2")).unwrap();
    assert_eq!(run("pack check . --full --json").json()["abilities_supported"], 1);
    let games = run("battle sim trainer:HIKER,Al/Bo Mole --pack . --full --json");
    assert_eq!((games.err.contains("Grit,"), &games.json()["games"]), (false, &json!(1000)));
}
