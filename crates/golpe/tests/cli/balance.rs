use serde_json::json;

use crate::{folder_with, golpe, golpe_in};

#[test]
fn a_lone_chart_says_which_way_it_was_read_and_can_be_turned() {
    let folder = folder_with(&[("mine.csv", ";Sun;Rain\nSun;1;0,5\nRain;2;1")]);
    let [plain, turned] = ["", " --turn-chart"]
        .map(|flag| golpe_in(folder.path(), &format!("balance chart mine.csv --json{flag}"), ""));
    assert!(
        plain.err.contains("attacking types down") && turned.err.contains("defending types down")
    );
    assert_eq!(
        [&plain.json()["chart"], &turned.json()["chart"]],
        [&json!([[1.0, 0.5], [2.0, 1.0]]), &json!([[1.0, 2.0], [0.5, 1.0]])]
    );
    assert_eq!(plain.json()["equilibrium"], json!({ "Sun": 0.0, "Rain": 1.0 }));
}

#[test]
fn a_rosters_files_keep_names_as_text() {
    let pack = folder_with(&[
        ("types.csv", "x,Mud\nMud,1"),
        ("creatures.csv", "name,type1,hp\n=SUM(A1),Mud,900\n<b>x,Mud,90"),
    ]);
    let run = golpe_in(
        pack.path(),
        "balance roster . --json --matrix m.out --csv c.out --html r.out",
        "",
    );
    assert_eq!(
        [&run.json()["creatures"][0]["name"], &run.json()["creatures"][0]["win_rate"]],
        [&json!("=SUM(A1)"), &json!(1.0)]
    );
    let [matrix, csv, html] = ["m.out", "c.out", "r.out"]
        .map(|name| std::fs::read_to_string(pack.path().join(name)).unwrap());
    assert_eq!(matrix, "creature,'=SUM(A1),<b>x\n'=SUM(A1),0.5,1\n<b>x,0,0.5\n");
    assert!(
        csv.contains("\n'=SUM(A1),1.0,")
            && html.contains("&lt;b&gt;x")
            && !html.contains("<b>x")
            && !html.contains("/assets/")
    );
}

#[test]
fn filters_choose_the_field_and_focus_the_report() {
    let names = |flags: &str| {
        let report = golpe(
            &format!("balance roster gen9 --games 2 --json --type Dragon --fully-evolved {flags}"),
            "",
        )
        .json();
        report["creatures"]
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["name"].as_str().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(names("--focus pikachu"), ["Pikachu"]);
    assert_eq!(
        names("--ability Levitate --without-tag legendary --min-total 500"),
        ["Hydreigon", "Flygon"]
    );
    assert!(golpe("balance roster gen9 --tag legendry", "").err.contains("nearest: legendary"));
}

#[test]
fn a_workbook_reads_as_its_tables_do() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    let expected = golpe("balance roster classic --json", "").json();
    for workbook in ["classic.xlsx", "classic.ods"] {
        assert_eq!(
            golpe_in(&folder, &format!("balance roster {workbook} --json"), "").json(),
            expected,
            "{workbook}"
        );
    }
}

#[test]
fn a_diff_puts_the_largest_change_first() {
    let folder = two_versions("Burrhog,Moss,,75", "Burrhog,Moss,,750");
    let first = &golpe_in(folder.path(), "balance diff old new --json", "").json()["creatures"][0];
    assert!(
        first["name"] == "Burrhog"
            && first["real"] == true
            && first["after"].as_f64() > first["before"].as_f64(),
        "{first}"
    );
}

/// A folder with the starter pack as `old`, and as `new` with some text of its creatures replaced.
fn two_versions(from: &str, to: &str) -> tempfile::TempDir {
    let folder = folder_with(&[]);
    for name in ["old", "new"] {
        golpe_in(folder.path(), &format!("pack new {name}"), "");
    }
    let path = folder.path().join("new/creatures.csv");
    std::fs::write(&path, std::fs::read_to_string(&path).unwrap().replace(from, to)).unwrap();
    folder
}

#[test]
fn a_diff_fails_over_its_limit_and_lists_what_it_could_not_judge() {
    let folder = two_versions("Burrhog,Moss,,75", "Burrhog,Moss,,750");
    let run =
        |flags: &str| golpe_in(folder.path(), &format!("balance diff old new --json {flags}"), "");
    let statuses = ["--fail-over 5", "--fail-over 99", "--teams --battles 2000 --fail-over 5"]
        .map(|flags| run(flags).status);
    assert_eq!(statuses, [3, 0, 3]);
    assert_eq!(run("--focus burrhog").json()["creatures"].as_array().unwrap().len(), 1);
    assert_eq!(run("").json()["unjudged"], json!([]));
    let unjudged = run("--type Ember,Tide").json()["unjudged"].clone();
    assert_eq!(unjudged, json!([{ "table": "creature", "name": "Burrhog", "part": null }]));
}

#[test]
fn teams_repeat_on_any_threads_and_their_sets_can_be_written_and_given_back() {
    let folder = two_versions("", "");
    let run = |flags: &str| {
        golpe_in(folder.path(), &format!("balance teams old --battles 600 --json {flags}"), "")
            .json()
    };
    let chosen = run("--threads 1 --write-sets sets.txt");
    assert_eq!(run("--threads 2"), chosen);
    assert_eq!(run("--sets sets.txt"), chosen);
    assert_eq!(run("--sets sets.txt --level 9")["creatures"][0]["sets"][0]["level"], 9);
    assert_ne!(chosen["creatures"][0]["win_rate"], chosen["creatures"][0]["one_on_one"]);
}

#[test]
fn a_starter_of_level_5_has_only_its_first_moves() {
    let compared =
        golpe("balance compare gen9 Charmander,Bulbasaur --level 5 --type Bug --json", "").json();
    let charmander = &compared["levels"][0]["creatures"][0];
    assert_eq!(charmander["moves"], json!(["Growl", "Scratch", "Ember"]));
    assert!(charmander["against"][1].as_f64() > Some(0.85), "{charmander}");
}
