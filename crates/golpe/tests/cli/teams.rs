//! Teams in files, and what is said about them.

use serde_json::json;

use crate::{Run, folder_with, golpe_in};

const FAULTY: &str = "Garchomp\n- Stealth Rock\n- Pursuit\n\nWeavile\n- Knock Off\n- Ice Shrad";
const BACKUP: &str =
    "=== [gen9] A ===\n\nMew\n- Surf\n\n=== [gen9] B ===\n\nGarchomp\nEVs: 252 Atk\nAdamant Nature";

/// Runs a command on `gen9` beside a file, `a.txt`.
fn with_file(text: &str, command: &str) -> Run {
    golpe_in(folder_with(&[("a.txt", text)]).path(), &format!("battle {command} --pack gen9"), "")
}

#[test]
fn one_error_has_every_fault_and_one_line_about_the_full_rules() {
    for (language, word) in [("en", "line"), ("es", "línea")] {
        let run = with_file(FAULTY, &format!("sim a.txt Mew --lang {language}"));
        let lines: Vec<_> = run.err.lines().collect();
        assert_eq!(
            (run.status, lines.len(), run.err.matches("--full").count()),
            (1, 5, 1),
            "{run:?}"
        );
        for (text, number) in lines.iter().zip([2, 3, 6, 7]) {
            assert!(text.contains(&format!("a.txt, {word} {number}: ")), "{run:?}");
        }
    }
}

#[test]
fn a_script_gets_every_fault_as_json() {
    let answer = with_file(FAULTY, "sim a.txt Mew --json").json();
    let faults = answer["faults"].as_array().unwrap().iter();
    let faults: Vec<_> = faults.map(|fault| json!([fault["line"], fault["code"]])).collect();
    assert_eq!(answer["error"], "move_unsupported");
    assert_eq!(
        json!(faults),
        json!([
            [2, "move_unsupported"],
            [3, "past_move"],
            [6, "move_unsupported"],
            [7, "unknown_move"]
        ])
    );
}

#[test]
fn a_number_picks_a_team_of_a_backup() {
    let damage = |file| with_file(BACKUP, &format!("damage {file} Earthquake Toxapex"));
    assert!(damage("a.txt#2").out.contains("252-296"));
    assert!(damage("a.txt#3").err.contains("no team 3"));
    assert!(damage("a.txt").err.contains("FILE#2"));
    assert!(damage("b.txt#1").err.contains("b.txt: there is no such file"));
}

#[test]
fn the_calculator_refuses_a_foreign_ability_unless_any_move_is_allowed() {
    let run =
        |flags| with_file("Mew\nAbility: Huge Power", &format!("damage a.txt Crunch Mew {flags}"));
    assert!(run("--full").err.contains("Mew cannot have Huge Power"));
    assert!(run("--full --any-move").out.contains("- Huge Power: attacking stat x 2"));
}

#[test]
fn the_calculator_tells_what_a_set_lost() {
    let set = "Zacian @ Rusted Sword\nEVs: 2 HP / 32 Atk / 32 Spe\nBall: Great Ball\n- Return";
    let core = with_file(set, "damage a.txt Crunch Mew");
    for said in
        ["Zacian-Crowned", "stat points", "`Ball: Great Ball`", "earlier generation", "--full"]
    {
        assert!(core.status == 0 && core.err.contains(said), "{said}: {core:?}");
    }
    assert!(!with_file(set, "damage a.txt Crunch Mew --full").err.contains("--full"));
    let skinned =
        with_file("Chompy (Garchomp)\nAbility: Rough Skin", "damage a.txt Crunch Mew").err;
    assert!(skinned.contains("Garchomp [Rough Skin], Mew [Synchronize]"), "{skinned}");
    assert_eq!(skinned.matches("--full").count(), 1);
}
