//! Packs of format 2: their tables, the place of each mistake, and the round trip.

use golpe_battle::{Gender, Pack, Scope, Target};
use golpe_packs::{Files, Level, ReadOptions, Reading};

const MOVES: &str = "name,type,power,pp,category,accuracy,target,flags,effect";
const CREATURES: &str = "name,type1,hp,attack,defense,sp_attack,sp_defense,speed,moves,\
                         abilities,weight,gender,form_of,form_item,effect";
const ABILITIES: &str = "name,flags,effect,name_es";
const ITEMS: &str = "name,power,flags,effect,aliases";
const CONDITIONS: &str = "name,scope,duration,layers,group,flags,effect";
/// A creature's cells after its name and up to its abilities.
const BODY: &str = "Water,50,50,50,50,50,50,Splash";

/// A sound pack that uses every new column.
fn pond() -> Files {
    let mut files = Files::new("pond");
    files.add("pack.toml", "format = 2\npast_moves = [\"Bubble\"]");
    files.add("types.csv", "x,Water\nWater,1");
    files.add(
        "moves.csv",
        format!(
            "{MOVES}\nSplash,Water,40,25,physical,100,foe,Contact|wet,burn 10%\n\
             Moat,Water,0,5,status,,user side,,"
        ),
    );
    files.add(
        "creatures.csv",
        format!(
            "{CREATURES}\nNewt-Hatted,{BODY},,\"6,9 kg\",female,Newt,hat,\n\
             Newt,{BODY},slick as an eel,120,,,,"
        ),
    );
    files.add("abilities.csv", format!("{ABILITIES}\nSlick as an Eel,,,\nDry,notrace,,Seco"));
    files.add("items.csv", format!("{ITEMS}\nReed Hat,30,,,Hat\nPebble,,berry,,"));
    files.add(
        "conditions.csv",
        format!("{CONDITIONS}\nFog,field,5-6,,Weather,,\nReeds,side,,3,,hazard,"),
    );
    files
}

fn read(files: &Files) -> Reading {
    golpe_packs::read(files, &ReadOptions::default())
}

fn sound(reading: &Reading) -> Pack {
    assert_eq!(faults(reading), [""; 0]);
    reading.usable().clone()
}

/// Each error and warning, as `file:line code`.
fn faults(reading: &Reading) -> Vec<String> {
    let problems = reading.problems().iter().filter(|problem| problem.level() != Level::Note);
    problems
        .map(|problem| {
            format!("{}:{} {}", problem.file(), problem.line().unwrap_or(0), problem.code())
        })
        .collect()
}

fn pond_with(file: &str, text: &str) -> Reading {
    let mut files = pond();
    files.add(file, text);
    read(&files)
}

fn pond_with_row(file: &str, row: &str) -> Reading {
    let files = pond();
    let (_, table) = files.iter().find(|(name, _)| *name == file).unwrap();
    pond_with(file, &format!("{}\n{row}", String::from_utf8_lossy(table)))
}

fn with_full() -> ReadOptions {
    let mut options = ReadOptions::default();
    options.full = true;
    options
}

#[test]
fn every_new_table_and_column_is_read() {
    let pack = sound(&read(&pond()));
    assert!(pack.is_full() && pack.is_past_move("bubble"));

    let splash = pack.find_move("Splash").unwrap();
    assert_eq!(splash.flags(), ["contact", "wet"]);
    assert_eq!(pack.find_move("Moat").unwrap().target(), Some(Target::UserSide));

    let hatted = pack.find_species("Newt-Hatted").unwrap();
    assert_eq!(hatted.weight(), Some(69));
    assert_eq!(hatted.gender(), Some(Gender::Female));
    assert_eq!(hatted.form_item(), Some("Reed Hat"));
    assert_eq!(pack.find_species("Newt").unwrap().abilities(), ["Slick as an Eel"]);

    assert!(pack.find_ability("seco").unwrap().has_flag("notrace"));
    assert_eq!(pack.find_item("Reed Hat").unwrap().power(), Some(30));
    assert_eq!(pack.find_item("Pebble").unwrap().power(), None);

    let fog = pack.find_condition("Fog").unwrap();
    assert_eq!((fog.scope(), fog.duration(), fog.layers()), (Scope::Field, Some(5..=6), 1));
    assert_eq!(fog.group(), Some("weather"));
    assert_eq!(pack.find_condition("Reeds").unwrap().layers(), 3);
}

#[test]
fn a_bad_cell_is_one_error_at_its_line() {
    let creature = |cells: &str| format!("Eft,{BODY},{cells}");
    for (file, row, code) in [
        ("moves.csv", "Jet,Water,40,25,special,100,everyone,,".into(), "bad_target"),
        ("moves.csv", "Jet,Water,40,25,special,100,,makes contact,".into(), "bad_flag"),
        ("abilities.csv", "Damp,,qwerty,".into(), "unknown_effect"),
        ("abilities.csv", "DRY,,,".into(), "repeated_name"),
        ("abilities.csv", ",notrace,,".into(), "missing_value"),
        ("items.csv", "Rock,heavy,,,".into(), "not_a_number"),
        ("items.csv", "Rock,10000,,,".into(), "out_of_range"),
        ("conditions.csv", "Hail,sky,,,,,".into(), "bad_scope"),
        ("conditions.csv", "Hail,field,05-Jun,,,,".into(), "bad_duration"),
        ("conditions.csv", "Hail,field,2026-05-06,,,,".into(), "bad_duration"),
        ("conditions.csv", "Hail,field,6-5,,,,".into(), "bad_duration"),
        ("conditions.csv", "Hail,field,201,,,,".into(), "out_of_range"),
        ("conditions.csv", "Hail,field,,0,,,".into(), "out_of_range"),
        ("creatures.csv", creature("Dri,,,,,"), "unknown_ability"),
        ("creatures.csv", creature(",0,,,,"), "bad_weight"),
        ("creatures.csv", creature(",\"1,200\",,,,"), "bad_weight"),
        ("creatures.csv", creature(",,50%,,,"), "bad_gender"),
        ("creatures.csv", creature(",,,Newt,Cap,"), "unknown_item"),
        ("creatures.csv", creature(",,,,Pebble,"), "missing_value"),
        ("creatures.csv", creature(",,,Nwet,Pebble,"), "unknown_creature"),
        ("creatures.csv", creature(",,,,,qwerty"), "unknown_effect"),
    ] {
        assert_eq!(faults(&pond_with_row(file, &row)), [format!("{file}:4 {code}")], "{row}");
    }
}

#[test]
fn a_row_of_totals_is_no_item_but_a_name_alone_is() {
    assert_eq!(sound(&pond_with_row("items.csv", "Total,30,,,")).items().len(), 2);
    assert_eq!(sound(&pond_with_row("items.csv", "Total,,,,")).items().len(), 3);
}

#[test]
fn all_the_faults_of_a_row_are_found_at_once() {
    let reading = pond_with_row("conditions.csv", "Hail,sky,soon,many,,,qwerty");
    let codes = ["bad_scope", "bad_duration", "not_a_number", "unknown_effect"];
    assert_eq!(faults(&reading), codes.map(|code| format!("conditions.csv:4 {code}")));
}

#[test]
fn a_misspelt_ability_gets_a_suggestion() {
    let reading = pond_with_row("creatures.csv", &format!("Eft,{BODY},Dri,,,,,"));
    let error = reading.problems().iter().find(|problem| problem.level() == Level::Error).unwrap();
    assert_eq!(error.to_string(), "there is no ability `Dri`; nearest: Dry");
}

#[test]
fn a_creature_is_not_blamed_for_a_fault_in_the_abilities() {
    let bad_row = pond_with("abilities.csv", "name,effect\nSlick as an Eel,qwerty");
    assert_eq!(faults(&bad_row), ["abilities.csv:2 unknown_effect"]);

    let bad_header = pond_with("abilities.csv", "name,description\nSlick as an Eel,");
    assert_eq!(faults(&bad_header), ["abilities.csv:1 missing_column"]);

    let mut no_table = Files::new("pond");
    for (name, bytes) in pond().iter().filter(|(name, _)| *name != "abilities.csv") {
        no_table.add(name, bytes);
    }
    assert_eq!(faults(&read(&no_table)), ["creatures.csv:1 missing_table"]);
}

#[test]
fn a_mistake_in_a_types_effect_is_found_at_its_line() {
    let reading = pond_with("pack.toml", "format = 2\n\n[types]\nWater.effect = \"qwerty\"");
    assert_eq!(faults(&reading), ["pack.toml:4 unknown_effect"]);
}

#[test]
fn a_mistake_in_the_settings_does_not_change_the_format() {
    assert_eq!(
        faults(&pond_with("pack.toml", "format = 2\nnmae = 1")),
        ["pack.toml:2 bad_settings"]
    );
}

#[test]
fn format_1_is_told_what_needs_format_2_and_still_plays() {
    let reading = pond_with("pack.toml", "");
    let tables = ["abilities.csv", "conditions.csv", "items.csv"];
    assert_eq!(faults(&reading), tables.map(|file| format!("{file}:0 needs_format_2")));
    let pack = reading.pack().unwrap();
    assert!(!pack.is_full());
    assert_eq!(pack.find_species("Newt").unwrap().weight(), None);

    let reading = pond_with("pack.toml", "types.Water.effect = \"qwerty\"");
    assert!(faults(&reading).contains(&"pack.toml:1 needs_format_2".to_owned()));
}

#[test]
fn classic_rules_cannot_be_full() {
    let reading = pond_with("pack.toml", "format = 2\nrules = \"classic\"");
    assert_eq!(faults(&reading), ["pack.toml:0 full_needs_standard"]);

    let reading = golpe_packs::read(&golpe_packs::write(&golpe_packs::classic()), &with_full());
    assert_eq!(faults(&reading), ["classic:0 full_needs_standard"]);
    assert!(!reading.pack().unwrap().is_full());
}

#[test]
fn a_table_of_conditions_may_be_empty_but_not_too_long() {
    assert!(sound(&pond_with("conditions.csv", CONDITIONS)).conditions().is_empty());

    let rows: String =
        (0..=Pack::MAX_CONDITIONS).map(|row| format!("\nC{row},side,,,,,")).collect();
    let reading = pond_with("conditions.csv", &format!("{CONDITIONS}{rows}"));
    assert_eq!(faults(&reading), ["conditions.csv:242 too_many"]);
}

#[test]
fn a_full_pack_comes_back_whole_from_its_export() {
    for pack in [sound(&read(&pond())), golpe_packs::gen9_full()] {
        let written = golpe_packs::write(&pack);
        let back = sound(&read(&written));
        assert!(back.is_full() && back.past_moves().eq(pack.past_moves()));
        assert!(back.types() == pack.types() && back.moves() == pack.moves());
        assert!(back.species() == pack.species() && back.abilities() == pack.abilities());
        assert!(back.items() == pack.items() && back.conditions() == pack.conditions());
        assert_eq!(golpe_packs::write(&back), written);
    }
}

#[test]
fn a_pack_of_format_1_read_as_full_exports_a_row_for_each_ability() {
    let core = golpe_packs::write(&golpe_packs::gen9());
    let pack = sound(&golpe_packs::read(&core, &with_full()));
    assert!(pack.is_full() && pack.abilities().is_empty());

    let back = sound(&read(&golpe_packs::write(&pack)));
    assert_eq!(back.find_ability("Overgrow").unwrap().effect(), "");
}

#[test]
fn a_pack_that_is_not_full_is_written_as_the_first_release_reads_it() {
    let written = golpe_packs::write(&golpe_packs::gen9());
    let names: Vec<_> = written.iter().map(|(name, _)| name).collect();
    assert_eq!(names, ["creatures.csv", "moves.csv", "pack.toml", "types.csv"]);
    let settings = String::from_utf8_lossy(written.iter().nth(2).unwrap().1);
    assert!(settings.starts_with("format = 1\n") && !settings.contains("past_moves"));
}

/// The workbook has the sheets Types, Creatures, Abilities, Items and Conditions.
#[test]
fn the_new_tables_may_be_sheets_of_a_workbook() {
    let mut files = Files::new("pond");
    files.add("pond.xlsx", include_bytes!("data/format-2.xlsx"));
    let sheets = ["Abilities", "Items", "Conditions"];
    let warnings = sheets.map(|sheet| format!("pond.xlsx [{sheet}]:0 needs_format_2"));
    assert_eq!(faults(&read(&files)), warnings);

    files.add("pack.toml", "format = 2");
    let pack = sound(&read(&files));
    assert_eq!(pack.find_species("Newt").unwrap().weight(), Some(69));
    assert_eq!(pack.find_item("Reed Hat").unwrap().power(), Some(30));
    assert_eq!(pack.find_condition("Fog").unwrap().duration(), Some(5..=5));
}
