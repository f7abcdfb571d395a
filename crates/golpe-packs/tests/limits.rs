//! A pack at its limits is read whole, and one past them gets one error.

use golpe_battle::{Battle, Conditions, Forecast, Pack, Simulation, Strategy, Team};
use golpe_packs::{Files, Level, ReadOptions, Reading};

const CHART: (&str, &str) = ("types.csv", "x,Sun\nSun,64");

fn read(texts: &[(&str, &str)]) -> Reading {
    let mut files = Files::new("sample");
    texts.iter().for_each(|(name, text)| files.add(*name, *text));
    golpe_packs::read(&files, &ReadOptions::default())
}

fn errors(reading: &Reading) -> Vec<&'static str> {
    reading.problems().iter().filter(|it| it.level() == Level::Error).map(|it| it.code()).collect()
}

/// A header, and so many copies of an entry with `#` for its number.
fn numbered(header: &str, entry: &str, count: usize) -> String {
    (0..count).fold(header.to_owned(), |text, number| {
        text + entry.replace('#', &number.to_string()).as_str()
    })
}

#[test]
fn each_table_is_read_up_to_its_limit_and_refused_past_it() {
    let sun = ("types.txt", "[SUN]");
    let creature = ("creatures.csv", "name,type,hp,moves\nNewt,Sun,9,M0");
    for (limit, file, header, entry, others) in [
        (Pack::MAX_TYPES, "types.csv", "attacker,defender,value\n", "T#,T#,2\n", &[][..]),
        (Pack::MAX_TYPES, "types.txt", "", "[T#]\n", &[]),
        (Pack::MAX_MOVES, "moves.csv", "name,type,power,pp\n", "M#,Sun,9,9\n", &[CHART, creature]),
        (Pack::MAX_MOVES, "moves.txt", "", "[M#]\nType = SUN\n", &[sun]),
        (Pack::MAX_SPECIES, "creatures.csv", "name,type,hp\n", "C#,Sun,9\n", &[CHART]),
        (
            Pack::MAX_SPECIES,
            "pokemon.txt",
            "",
            "[C#]\nTypes = SUN\nBaseStats = 9,9,9,9,9,9\n",
            &[sun],
        ),
    ] {
        for (count, expected) in
            [(limit, &[][..]), (limit + 1, &["too_many"]), (limit + 500, &["too_many"])]
        {
            let text = numbered(header, entry, count);
            assert_eq!(
                errors(&read(&[others, &[(file, &text)]].concat())),
                expected,
                "{file} {count}"
            );
        }
    }
}

#[test]
fn a_grid_of_too_many_types_is_told_so_under_any_name() {
    let grid = numbered(&numbered("x", ",T#", 300), &format!("\nT#{}", ",1".repeat(300)), 300);
    assert_eq!(errors(&read(&[("mine.csv", &grid)])), ["too_many"]);
}

#[test]
fn a_file_past_a_limit_gets_that_error_alone() {
    for (file, text, code) in [
        ("types.csv", "x".repeat((64 << 20) + 1), "file_too_large"),
        ("types.csv", "x".repeat(65_537), "line_too_long"),
        ("types.csv", format!("a,\"{}\"", "x\n".repeat(40_000)), "line_too_long"),
        ("types.csv", "\n".repeat(2_000_001), "too_many_rows"),
        ("pack.toml", "\n".repeat((1 << 20) + 1), "file_too_large"),
    ] {
        assert_eq!(errors(&read(&[(file, &text)])), [code]);
    }
}

#[test]
fn past_two_thousand_problems_the_rest_are_counted() {
    let reading =
        read(&[CHART, ("creatures.csv", &numbered("name,type,hp\n", "C#,Sun,x\n", 2500))]);
    let last = reading.problems().last().unwrap();
    assert_eq!((reading.problems().len(), last.code()), (2001, "unlisted"));
    assert!(last.to_string().contains("502 more"), "{last}");
}

#[test]
fn the_largest_figures_overflow_nothing() {
    let reading = read(&[
        ("types.csv", "x,Sun,Rain\nSun,63.999,63.999\nRain,0.001,0.001"),
        (
            "moves.csv",
            "name,type,power,pp,category,accuracy,effect\nNova,Sun,9999,9999,physical,,always crit\n\
          Drip,Rain,9999,9999,physical,,hits 10; drain 50%; target speed -1 50%; user evasion +1 50%; recoil 9%",
        ),
        (
            "creatures.csv",
            "name,type,hp,attack,defense,sp_attack,sp_defense,speed,moves,fixed_hp\n\
          Giant,Sun/Rain,999,999,999,999,999,999,Nova|Drip,65535\nSpeck,Sun/Rain,1,1,1,1,1,1,Nova,\nWall,Rain,1,1,1,1,1,1,Nova,65535",
        ),
    ]);
    let pack = reading.pack().unwrap();
    let [giant, speck, wall] =
        ["Giant\nEVs: 255 Atk\nAdamant Nature", "Speck\nLevel: 1\nMild Nature", "Wall\nLevel: 1"]
            .map(|text| Team::read(pack, text).unwrap());
    let mut conditions = Conditions::default();
    (conditions.attacker_stage, conditions.defender_stage) = (6, -6);
    let forecast = |name, target: &Team| {
        Forecast::new(pack, &giant.members()[0], name, &target.members()[0], &conditions).unwrap()
    };
    assert_eq!(forecast("Nova", &speck).rolls(), [u32::MAX; 16]);
    assert_eq!(forecast("Drip", &giant).knockout_chances(1), [0.0]);
    assert_eq!(forecast("Drip", &wall).knockout_chances(1), [1.0]);
    let battle = Battle::new(&giant, &giant, 0).unwrap();
    assert_eq!(
        Simulation::new(&battle, Strategy::Random, Strategy::Greedy, 0).play(0..50).games(),
        50
    );
}

#[test]
fn a_forecast_of_too_many_ways_ends_early() {
    let reading = read(&[
        ("types.csv", "x,Sun\nSun,1"),
        (
            "moves.csv",
            "name,type,power,pp,category,accuracy,effect\nHail,Sun,900,5,physical,,hits 10; target speed -1 50%; user evasion +1 50%",
        ),
        (
            "creatures.csv",
            "name,type,hp,attack,defense,sp_attack,sp_defense,speed,moves,fixed_hp\nWall,Sun,9,9,9,9,9,9,Hail,65535",
        ),
    ]);
    let pack = reading.pack().unwrap();
    let wall = Team::read(pack, "Wall").unwrap().members()[0].clone();
    let forecast = Forecast::new(pack, &wall, "Hail", &wall, &Conditions::default()).unwrap();
    assert_eq!((forecast.rolls().len(), forecast.knockout_chances(3)), (16, vec![]));
}

#[test]
fn a_vast_paste_is_refused_unread() {
    let refusal = Team::read(&golpe_packs::classic(), &"Mudkip\n".repeat(10_000)).unwrap_err();
    assert_eq!(refusal.fault().code(), "team_too_long");
}
