//! Made-up files, each with a trait of real ones that is easy to misread.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::{Run, folder_with, golpe_in};

fn cases() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/cases")
}

/// Runs a command that writes nothing among the cases.
fn on_case(command: &str) -> Run {
    golpe_in(&cases(), command, "")
}

fn codes(check: &Value, level: &str) -> Vec<String> {
    let problems = check["problems"].as_array().unwrap().iter();
    let of_level = problems.filter(|problem| problem["level"] == level);
    of_level.map(|problem| problem["code"].as_str().unwrap().to_owned()).collect()
}

/// Imports a case into a new scorebook. It gives that run, and each bowler's statistics.
fn import(file: &str, flags: &str) -> (Run, Value) {
    let folder = folder_with(&[]);
    std::fs::copy(cases().join(file), folder.path().join(file)).unwrap();
    let run = golpe_in(folder.path(), &format!("bowl import {file} --json {flags}"), "");
    (run, golpe_in(folder.path(), "bowl stats --json", "").json())
}

#[test]
fn a_chart_is_read_whatever_labels_it_has_or_lacks() {
    for file in
        ["chart-side-label.csv", "chart-side-label.csv --skip-bad", "chart-no-row-names.csv"]
    {
        let chart = on_case(&format!("balance chart {file} --json")).json();
        let weights = chart["equilibrium"].as_object().unwrap().values();
        let thirds: Vec<_> =
            weights.map(|weight| (weight.as_f64().unwrap() * 300.0).round()).collect();
        assert_eq!(thirds, [100.0; 3], "{file}");
    }
}

#[test]
fn a_chart_is_weighed_in_spite_of_faults_in_other_tables() {
    assert_eq!(on_case("pack check chart-blocked").status, 1);
    assert_eq!(
        on_case("balance chart chart-blocked --json").json()["types"].as_array().unwrap().len(),
        4
    );
}

#[test]
fn what_cannot_be_understood_is_refused_with_its_cause() {
    for (case, code, mention) in [
        ("moves-read-as-chart.csv", "unknown_table", "no chart"),
        ("chart-merged-formula.xlsx", "unsaved_formula", "B3"),
        ("json-game-data", "json_data", "Pokémon Studio"),
    ] {
        let run = on_case(&format!("pack check {case} --json"));
        assert_eq!(codes(&run.json(), "error"), [code], "{case}");
        assert!(run.out.contains(mention), "{run:?}");
    }
}

#[test]
fn what_is_only_unusual_blocks_nothing() {
    for (case, [moves, simulated, creatures], mention) in [
        ("pbs-refused", [2, 2, 2], "extra_types"),
        ("own-category", [5, 4, 3], "own_category"),
        ("description-fields", [3, 3, 3], "scripts_ignored"),
        ("side-file", [4, 4, 3], "side_file"),
        ("zero-stat", [4, 4, 4], "mended"),
    ] {
        let run = on_case(&format!("pack check {case} --json"));
        let counts =
            ["moves", "moves_supported", "creatures"].map(|field| run.json()[field].clone());
        assert_eq!(
            (run.status, json!(counts)),
            (0, json!([moves, simulated, creatures])),
            "{case}"
        );
        assert!(run.out.contains(mention), "{run:?}");
    }
}

#[test]
fn a_form_column_tells_apart_rows_of_one_name() {
    let check = on_case("pack check form-column.csv --chart gen9 --json").json();
    assert_eq!([&check["creatures"], &check["forms"]], [2, 1]);
}

#[test]
fn function_codes_do_what_essentials_has_them_do() {
    let folder = folder_with(&[]);
    let export = format!("pack export pbs-silent {}", folder.path().display());
    assert_eq!(on_case(&export).status, 0);
    let moves = std::fs::read_to_string(folder.path().join("moves.csv")).unwrap();
    let effects: Vec<_> =
        moves.lines().skip(2).map(|row| row.rsplit(',').next().unwrap()).collect();
    assert_eq!(effects, ["user attack +2 sp_attack +2", "toxic", ""]);
}

#[test]
fn the_lab_gives_an_unknown_code_no_free_hit_of_great_power() {
    let roster = on_case("balance roster self-ko-approximate --json").json();
    assert_eq!(roster["creatures"][3]["name"], "Puffle");
}

#[test]
fn the_lab_says_first_that_everyone_fights_with_struggle() {
    let roster = on_case("balance roster all-struggle --json").json();
    let first = roster["findings"][0].as_str().unwrap();
    assert!(first.contains("3 of 3") && first.contains("Struggle"), "{first}");
}

#[test]
fn only_games_that_were_bowled_are_imported_and_the_rest_is_named() {
    for (file, bowlers, games, note) in [
        ("missed-week.csv", 1, 3, Some("not_bowled")),
        ("blind-column.csv", 1, 2, Some("not_bowled")),
        ("summary-rows.csv", 2, 4, Some("unread_rows")),
        ("summary-name.csv", 3, 3, None),
        ("hidden-sheet.xlsx", 1, 1, Some("hidden_sheet")),
        ("mixed-encoding.csv", 2, 3, Some("legacy_encoding")),
    ] {
        let (run, stats) = import(file, "");
        assert_eq!(
            (stats.as_array().unwrap().len(), &run.json()["imported"]),
            (bowlers, &json!(games)),
            "{file}"
        );
        let notes = run.json()["notes"].as_array().unwrap().clone();
        assert_eq!(notes.last().map(|note| note["code"].as_str().unwrap()), note, "{file}");
    }
}

#[test]
fn games_that_belong_together_make_one_series() {
    for (file, pins) in [("undated-series.csv", 396), ("merged-date.xlsx", 570)] {
        assert_eq!(import(file, "").1[0]["high_series"], pins, "{file}");
    }
}

#[test]
fn the_exports_of_other_apps_are_read() {
    for (file, games, pins) in [("app-export.csv", 1, 157), ("game-score-headers.csv", 2, 190)] {
        let (_, stats) = import(file, "--bowler Ana");
        assert_eq!([&stats[0]["games"], &stats[0]["pins"]], [games, pins], "{file}");
    }
}

#[test]
fn an_import_that_would_be_wrong_is_refused() {
    for (file, code) in [("frame-rows.csv", "frame_rows"), ("bom-1252.csv", "misfit_bytes")] {
        let (run, stats) = import(file, "");
        assert_eq!(
            (run.status, &run.json()["error"], stats),
            (1, &json!(code), json!([])),
            "{file}"
        );
    }
    let (run, _) = import("errors.xlsx", "");
    assert_eq!(run.json()["refused"].as_array().unwrap().len(), 5);
    assert!(["B2", "#REF!", "D5"].iter().all(|cell| run.out.contains(cell)), "{run:?}");
}

#[test]
fn a_total_may_include_the_handicap() {
    let folder =
        folder_with(&[("in.csv", "Bowler,G1,G2,Scratch,Hdcp,Total\nAna,150,160,310,40,350")]);
    let imported = golpe_in(folder.path(), "bowl import in.csv --json", "").json();
    assert_eq!([&imported["imported"], &imported["refused"]], [&json!(2), &json!([])]);
}

#[test]
fn a_damaged_index_is_reported_and_never_gives_wrong_figures() {
    let folder = folder_with(&[("in.csv", "Bowler,Score\nAna,150")]);
    std::fs::create_dir(folder.path().join("data")).unwrap();
    std::fs::copy(cases().join("damaged-index.sqlite"), folder.path().join("data/golpe.sqlite"))
        .unwrap();
    let run = |command: &str| golpe_in(folder.path(), &format!("{command} --json"), "").json();
    for command in ["bowl import in.csv", "backup copy.sqlite", "serve --no-open --port 0"] {
        assert_eq!(run(command)["error"], "damaged_database", "{command}");
    }
    assert_eq!(run("bowl stats Bo")[0]["games"], 1);
}
