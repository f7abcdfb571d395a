use golpe_battle::{Conditions, Forecast, Simulation, Strategy};
use golpe_packs::gen9;

use crate::{any_team, battle_of, rows};

#[test]
fn every_damage_roll_agrees_with_the_calculator() {
    let (pack, rows) = (gen9(), rows(include_str!("../data/battle-damage.jsonl")));
    assert_eq!(rows.len(), 600);
    for row in rows {
        let mut conditions = Conditions::default();
        (conditions.critical, conditions.burned) = (row["crit"] == true, row["burned"] == true);
        conditions.attacker_stage = row["attacker_stage"].as_i64().unwrap() as i8;
        conditions.defender_stage = row["defender_stage"].as_i64().unwrap() as i8;
        let [attacker, defender] =
            ["attacker", "defender"].map(|it| any_team(&row[it]).members()[0].clone());
        let used = pack.find_move(row["move"].as_str().unwrap()).unwrap();
        let forecast =
            Forecast::new(&pack, &attacker, used.name().as_str(), &defender, &conditions).unwrap();
        assert_eq!(serde_json::json!(forecast.rolls()), row["rolls"], "{row}");
    }
}

#[test]
fn random_play_wins_and_lasts_as_in_showdown() {
    const GAMES: u64 = 20_000;
    let rows = rows(include_str!("../data/battle-matchups.jsonl"));
    assert_eq!(rows.len(), 13);
    for row in rows {
        let tally =
            Simulation::new(&battle_of(&row), Strategy::Random, Strategy::Random, 1).play(0..GAMES);
        let figure = |name: &str| row[name].as_f64().unwrap();
        let (games, spread) = (GAMES as f64, (1.0 / figure("games") + 1.0 / GAMES as f64).sqrt());
        let rate = figure("a_wins") / figure("games");
        let rate_errors =
            (tally.a_wins as f64 / games - rate) / ((rate * (1.0 - rate)).sqrt() * spread);
        let turn_errors =
            (tally.turns as f64 / games - figure("mean_turns")) / (figure("sd_turns") * spread);
        assert!(rate_errors.abs() < 4.0 && turn_errors.abs() < 4.0, "{}: {tally:?}", row["name"]);
    }
}

#[test]
fn gen9_has_every_species_and_every_plain_move() {
    let pack = gen9();
    assert_eq!(pack.types().len(), 18);
    assert_eq!(pack.species().iter().filter(|it| it.form_of().is_none()).count(), 1025);
    assert!(pack.moves().iter().filter(|it| it.is_supported()).count() >= 375);
    for name in include_str!("../data/battle-plain-moves.txt").lines().chain(["Round"]) {
        assert!(pack.find_move(name).unwrap().is_supported(), "{name}");
    }
}

#[test]
fn knockout_chances_count_misses_and_falling_stages() {
    let pack = gen9();
    let chances = |attacker: &str, used, defender: &str| {
        let [attacker, defender] =
            [attacker, defender].map(|it| any_team(&it.into()).members()[0].clone());
        let used = pack.find_move(used).unwrap();
        Forecast::new(&pack, &attacker, used.name().as_str(), &defender, &Conditions::default())
            .unwrap()
            .knockout_chances(3)
    };
    let sure_but_wild = chances("Kyogre", "Hydro Pump", "Charmander");
    assert!(sure_but_wild.iter().zip([0.8, 0.96, 0.992]).all(|(a, b)| (a - b).abs() < 1e-12));
    assert_eq!(chances("Blissey", "Seismic Toss", "Pikachu"), [0.0, 0.0, 1.0]);
    assert_eq!(chances("Blissey", "Seismic Toss", "Gengar"), [0.0; 3]);
    assert!(chances("Venusaur", "Solar Beam", "Geodude")[0] > 0.999);
    // Three hits at the first one's 150 or so would be enough.
    assert!(chances("Charizard", "Overheat", "Mew")[2] < 0.3);
}
