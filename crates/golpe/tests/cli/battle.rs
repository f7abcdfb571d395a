use serde_json::json;

use crate::{folder_with, golpe, golpe_in};

#[test]
fn a_script_plays_a_battle_and_is_refused_with_codes() {
    let lines = golpe(
        "battle play Fuecoco,Mudkip Rowlet --json --lang es",
        "Water Gun\nswitch nobody\npass\nember\nascuas\nEmber\n",
    )
    .objects();
    assert_eq!(lines[0]["choices"], json!(["Tackle", "Round", "Ember", "switch Mudkip"]));
    assert_eq!(
        [1, 2, 3].map(|line| &lines[line]["error"]),
        ["move_not_known", "not_in_team", "cannot_pass"]
    );
    assert_eq!(
        [&lines[4]["you"]["hp"], &lines[4]["opponent"]["hp"], &lines[4]["you"]["pp"]["Ember"]],
        [227, 152, 24]
    );
    assert_eq!(
        (&lines[6]["result"], &lines[6]["choices"], lines.len()),
        (&json!("win"), &json!([]), 7)
    );
}

#[test]
fn a_move_out_of_pp_has_its_own_code() {
    let pack = folder_with(&[
        ("types.csv", "x,Mud\nMud,1"),
        ("moves.csv", "name,type,power,pp\nSplat,Mud,1,1\nDrip,Mud,1,9"),
        ("creatures.csv", "name,type1,type2,hp,moves\nBlob,Mud,,90,Splat|Drip"),
    ]);
    let lines =
        golpe_in(pack.path(), "battle play Blob Blob --pack . --json", "Splat\nSplat").objects();
    assert_eq!((&lines[1]["choices"], &lines[2]["error"]), (&json!(["Drip"]), &json!("no_pp")));
}

#[test]
fn damage_takes_its_conditions_and_checks_the_learnset() {
    let damage = golpe("battle damage Rowlet razor-leaf Fuecoco --json", "").json();
    assert_eq!(
        [&damage["rolls"], &damage["stab"], &damage["effectiveness"]],
        [&json!([41]), &json!(1.5), &json!(0.5)]
    );
    assert!(
        golpe("battle damage Fuecoco watergun Rowlet", "")
            .err
            .contains("Fuecoco cannot use Water Gun")
    );
    assert_eq!(
        golpe("battle damage Fuecoco watergun Rowlet --any-move --json", "").json()["rolls"],
        json!([20])
    );
    let most = |flags: &str| {
        golpe(&format!("battle damage Mew Pound Mew --pack gen9 {flags}--json"), "").json()["rolls"]
            [15]
        .clone()
    };
    assert_eq!(
        ["", "--crit ", "--burned ", "--attacker-stage -2 ", "--defender-stage -2 "].map(most),
        [35, 52, 17, 18, 69]
    );
}

#[test]
fn damage_takes_the_field_and_tera_under_the_full_rules() {
    let run = |words: &str| golpe(&format!("battle damage {words} --pack gen9"), "");
    assert!(run("Garchomp Earthquake Rotom-Wash --full").out.contains("because of Levitate"));
    let given = "--weather rain --terrain misty --screen light-screen --screen reflect --tera both";
    let damage = run(&format!("Vaporeon Surf Mew {given} --full --json")).json();
    assert_eq!(damage["field"], json!(["Rain", "Misty Terrain", "Light Screen", "Reflect"]));
    assert_eq!(damage["stab"], 2.0);
    let rain =
        json!({"source": {"kind": "condition", "name": "Rain"}, "aspect": "weather", "value": 1.5});
    assert_eq!(damage["factors"][0], rain);
    for flag in ["--weather rain", "--terrain misty", "--screen reflect", "--tera both"] {
        let refused = run(&format!("Vaporeon Surf Mew {flag}"));
        assert!(refused.status == 1 && refused.err.contains("--full"), "{refused:?}");
    }
    assert!(run("Vaporeon Surf Mew --full --weather rian").err.contains("nearest: Rain"));
}

#[test]
fn a_seed_repeats_a_simulation_on_any_number_of_threads() {
    let run = |flags| {
        golpe(&format!("battle sim Mew,Pikachu Gengar,Onix --pack gen9 --bots random,greedy --games 3000 --json {flags}"), "").json()
    };
    assert_eq!(run("--seed 1 --threads 1"), run("--seed 1 --threads 3"));
    assert_ne!(run("--seed 1"), run("--seed 2"));
}

#[test]
fn the_tactician_is_offered_and_switches_to_win() {
    let sim = "battle sim Fuecoco,Rowlet Mudkip,Fuecoco --games 10 --seed 1 --json --bots";
    let wins = |bots| golpe(&format!("{sim} {bots}"), "").json()["a_wins"].as_u64().unwrap();
    assert!(wins("tactician,greedy") > wins("greedy,greedy"));
}

#[test]
fn two_pastes_get_one_warning_and_an_unsupported_move_is_refused_by_name() {
    let folder = folder_with(&[(
        "a.txt",
        "Mew @ Leftovers\r\nAbility: Synchronize\r\n- Surf\r\n- Stealth Rock\r\n",
    )]);
    let refused = golpe_in(folder.path(), "battle sim a.txt a.txt --pack gen9", "");
    assert!(
        refused.status == 1 && refused.err.contains("a.txt, line 4: Mew has Stealth Rock"),
        "{refused:?}"
    );
    let dropped =
        golpe_in(folder.path(), "battle sim a.txt a.txt --pack gen9 --drop-unsupported", "");
    assert_eq!((dropped.status, dropped.err.lines().count()), (0, 3), "{dropped:?}");
}

#[test]
fn a_solution_says_whether_it_is_exact() {
    let exact = golpe("battle solve Fuecoco Rowlet --json", "").json();
    assert_eq!(
        [&exact["low"], &exact["exact"], &exact["a"]],
        [&json!(1.0), &json!(true), &json!({ "Ember": 1.0 })]
    );
    let hurried =
        golpe("battle solve Mew,Onix,Eevee Mew,Onix,Eevee --pack gen9 --seconds 0", "").out;
    assert!(hurried.contains("Not exact") && hurried.contains("Estimate"), "{hurried}");
}

#[test]
fn a_tolerance_ends_the_solving_early() {
    let solve = "battle solve Eevee Eevee --pack gen9 --seconds 600 --json --tolerance";
    let rough = golpe(&format!("{solve} 0.01"), "").json();
    let [low, high] = ["low", "high"].map(|bound| rough[bound].as_f64().unwrap());
    assert!(low <= 0.5 && 0.5 <= high && high - low <= 0.01, "{rough}");
    assert_eq!(rough["exact"], false);
    assert!(golpe("battle solve Fuecoco Rowlet --tolerance 2", "").err.contains("from 0 to 1"));
}

#[test]
fn a_script_plays_the_full_rules_with_tera_and_sees_what_is_in_play() {
    let folder = folder_with(&[
        ("a.txt", "Pelipper @ Choice Specs\nAbility: Drizzle\nTera Type: Water\n- Surf\n- Roost"),
        ("b.txt", "Blissey @ Leftovers\nAbility: Natural Cure\n- Stealth Rock"),
    ]);
    let play = |flags: &str, input| {
        golpe_in(
            folder.path(),
            &format!("battle play a.txt b.txt --pack gen9 --full --seed 1 {flags}"),
            input,
        )
    };
    let lines = play("--json", "tera Surf\nRoost\ntera Surf\n").objects();
    assert_eq!(lines[0]["choices"], json!(["Surf", "Roost", "tera Surf", "tera Roost"]));
    assert_eq!(
        lines[0]["field_conditions"],
        json!([{ "name": "Rain", "layers": 1, "turns_left": 5 }])
    );
    let you = &lines[1]["you"];
    assert_eq!((&you["types"], &you["terastallized"]), (&json!(["Water"]), &json!(true)));
    assert_eq!(
        [&you["item"], &you["side_conditions"][0]["name"]],
        ["Choice Specs", "Stealth Rock"]
    );
    assert_eq!([&lines[2]["error"], &lines[3]["error"]], ["move_locked", "cannot_tera"]);

    let told = play("--lang es", "tera Surf\ninfo\n").out;
    for text in
        ["¡Llovizna de Pelipper!", "x 1,5 Lluvia", "Gafas Elección]", "PS por Restos.", "[Clima]"]
    {
        assert!(told.contains(text), "{text} is not in {told}");
    }
}

#[test]
fn warnings_name_the_foes_bench_only_without_secrets() {
    let play = "battle play Mew Pikachu,Garchomp --pack gen9 --full";
    assert!(golpe(play, "").err.contains("Garchomp"));
    let secret = golpe(&format!("{play} --secrets"), "");
    assert!(secret.err.contains("Mew") && secret.err.contains("would give its secrets away"));
    assert!(!secret.err.contains("Garchomp") && !secret.out.contains("Garchomp"));
}
