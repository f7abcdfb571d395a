//! The calculator under the full rules.

mod case;

use golpe_battle::{Aspect, Category, Caveat, Forecast, Side};
use serde_json::{Value, json};

fn forecast_in(attacker: &str, used: &str, defender: &str, mut given: Value) -> Forecast {
    given["attacker"] = attacker.into();
    given["move"] = used.into();
    given["defender"] = defender.into();
    case::forecast(&given).unwrap()
}

fn forecast(attacker: &str, used: &str, defender: &str) -> Forecast {
    forecast_in(attacker, used, defender, json!({}))
}

fn factors(forecast: &Forecast) -> Vec<(String, Aspect, Option<f64>)> {
    forecast
        .factors()
        .into_iter()
        .map(|factor| (factor.source.name, factor.aspect, factor.value))
        .collect()
}

#[track_caller]
fn assert_factor(forecast: &Forecast, name: &str, aspect: Aspect, value: Option<f64>) {
    let factors = factors(forecast);
    assert!(factors.contains(&(name.to_owned(), aspect, value)), "{factors:?}");
}

#[track_caller]
fn assert_knockouts(forecast: &Forecast, expected: &[f64]) {
    let chances = forecast.knockout_chances(expected.len());
    let is_close = |(chance, expected): (&f64, &f64)| (chance - expected).abs() < 1e-9;
    assert!(
        chances.len() == expected.len() && chances.iter().zip(expected).all(is_close),
        "{chances:?}"
    );
}

fn field(forecast: &Forecast) -> Vec<&str> {
    forecast.field().iter().map(|condition| condition.name().as_str()).collect()
}

#[test]
fn rolls_are_those_of_showdowns_simulator() {
    for row in super::rows(include_str!("../../data/calculator.jsonl")) {
        assert_eq!(json!(case::forecast(&row).unwrap().rolls()), row["rolls"], "{row}");
    }
}

#[test]
fn the_row_that_keeps_a_hit_off_is_named() {
    for (used, defender, blocker) in [
        ("Earthquake", "Rotom-Wash", Some("Levitate")),
        ("Earthquake", "Heatran @ Air Balloon", Some("Air Balloon")),
        ("Earthquake", "Corviknight", None),
        ("Surf", "Vaporeon", Some("Water Absorb")),
        ("Earthquake", "Mimikyu", Some("Disguise")),
    ] {
        let forecast = forecast("Garchomp", used, defender);
        assert_eq!(forecast.rolls(), [0; 16], "{defender}");
        assert_eq!(forecast.blocker().map(|source| source.name).as_deref(), blocker);
    }
    let breaker = forecast("Excadrill\nAbility: Mold Breaker", "Earthquake", "Rotom-Wash");
    assert_factor(&breaker, "Mold Breaker", Aspect::Other, None);
}

#[test]
fn each_factor_is_named() {
    let intimidated = forecast("Garchomp @ Choice Band", "Stone Edge", "Gyarados");
    assert_factor(&intimidated, "Intimidate", Aspect::AttackStage, Some(-1.0));
    assert_factor(&intimidated, "Choice Band", Aspect::Attack, Some(1.5));
    let beam = forecast("Glimmora", "Meteor Beam", "Blissey");
    assert_factor(&beam, "Meteor Beam", Aspect::AttackStage, Some(1.0));
    let ball = forecast("Pelipper\nAbility: Drizzle", "Weather Ball", "Blissey");
    assert_factor(&ball, "Weather Ball", Aspect::Type, None);
    assert_factor(&ball, "Rain", Aspect::Weather, Some(1.5));
    assert_factor(
        &forecast("Mew @ Iron Ball", "Fling", "Blissey"),
        "Fling",
        Aspect::BasePower,
        Some(130.0),
    );
    assert_factor(
        &forecast("Mew @ Normal Gem", "Swift", "Blissey"),
        "Gem",
        Aspect::Power,
        Some(5325.0 / 4096.0),
    );
    assert_eq!(forecast("Greninja\nAbility: Protean", "Ice Beam", "Blissey").stab(), 1.5);
    let tera = forecast_in("Mew", "Confusion", "Blissey", json!({"tera": "attacker"}));
    assert_factor(&tera, "Psychic", Aspect::Stab, Some(2.0));
    assert_factor(&tera, "Psychic", Aspect::LeastPower, Some(60.0));
}

#[test]
fn a_given_weather_stays_and_rules_react_to_it() {
    let torkoal = "Torkoal\nAbility: Drought";
    assert_eq!(field(&forecast(torkoal, "Ember", "Mew")), ["Sun"]);
    assert_eq!(field(&forecast_in(torkoal, "Ember", "Mew", json!({"weather": "rain"}))), ["Rain"]);
    let tied = forecast("Mew\nAbility: Drought", "Ember", "Mew\nAbility: Drizzle");
    assert_eq!(field(&tied), ["Rain"]);
    let seeded = forecast_in("Mew", "Pound", "Mew @ Grassy Seed", json!({"terrain": "grass"}));
    assert_factor(&seeded, "Grassy Seed", Aspect::DefenseStage, Some(1.0));
}

#[test]
fn conditions_answer_to_their_natural_names() {
    for (kind, written, name) in [
        ("weather", "sandstorm", "Sand"),
        ("weather", "SUN", "Sun"),
        ("weather", "sunny", "Sun"),
        ("weather", "lluvia", "Rain"),
        ("weather", "arena", "Sand"),
        ("weather", "Primordial Sea", "Heavy Rain"),
        ("terrain", "electric", "Electric Terrain"),
        ("terrain", "psychic", "Psychic Terrain"),
        ("terrain", "electrico", "Electric Terrain"),
        ("screen", "light-screen", "Light Screen"),
        ("screen", "veil", "Aurora Veil"),
    ] {
        assert_eq!(field(&forecast_in("Mew", "Pound", "Mew", json!({kind: written}))), [name]);
    }
    for (kind, written) in
        [("weather", "rian"), ("weather", "Reflect"), ("terrain", "terrain"), ("screen", "")]
    {
        let case = json!({"attacker": "Mew", "move": "Pound", "defender": "Mew", kind: written});
        assert!(case::forecast(&case).unwrap_err().to_string().contains("nearest"), "{written}");
    }
}

#[test]
fn a_whole_use_has_every_hit_its_recoil_and_its_healing() {
    let whole = forecast("Mew @ Life Orb", "Bullet Seed", "Corviknight @ Rocky Helmet").whole_use();
    assert_eq!((whole.hits, whole.recoil), ([2, 5], [34, 34]));
    let whole = forecast("Mew", "Double Hit", "Corviknight @ Rocky Helmet").whole_use();
    assert_eq!((whole.recoil, whole.recoil_sources[0].name.as_str()), ([112, 112], "Rocky Helmet"));
    let whole = forecast("Mew", "Giga Drain", "Blissey").whole_use();
    assert_eq!(whole.healing, whole.damage.map(|damage| damage.div_ceil(2)));
    let whole = forecast("Mew @ Shell Bell", "Seismic Toss", "Blissey").whole_use();
    assert_eq!((whole.damage, whole.healing), ([100, 100], [12, 12]));
}

#[test]
fn knockouts_count_what_abilities_and_items_do() {
    for defender in
        ["Pichu @ Focus Sash\nLevel: 5", "Geodude\nAbility: Sturdy\nLevel: 5", "Mimikyu\nLevel: 5"]
    {
        assert_knockouts(&forecast("Garchomp", "Earthquake", defender), &[0.0, 1.0]);
    }
    // Pichu has 181 HP, and the berry gives 45.
    assert_knockouts(&forecast("Mew", "Night Shade", "Pichu"), &[0.0, 1.0]);
    assert_knockouts(&forecast("Mew", "Night Shade", "Pichu @ Sitrus Berry"), &[0.0, 0.0, 1.0]);
    assert_knockouts(&forecast("Mew", "Night Shade", "Pichu @ Eject Button"), &[0.0, 1.0]);
    let sashed = "Pichu @ Focus Sash\nAbility: Lightning Rod\nLevel: 5";
    for (attacker, used) in [
        ("Mew", "Solar Beam"),
        ("Mew @ Power Herb", "Solar Beam"),
        ("Mew", "Future Sight"),
        ("Mew", "U-turn"),
        ("Mew", "Outrage"),
        ("Slaking", "Earthquake"),
        ("Slaking\nAbility: No Guard", "Hyper Beam"),
    ] {
        assert_knockouts(&forecast(attacker, used, sashed), &[0.0, 1.0]);
    }
}

#[test]
fn a_move_that_depends_on_the_turn_says_so() {
    for (used, caveat, hurts) in [
        ("Sucker Punch", Caveat::MovesFirst, true),
        ("Upper Hand", Caveat::MovesFirst, true),
        ("Payback", Caveat::MovesLast, true),
        ("Fake Out", Caveat::FailsWhenRepeated, true),
        ("Counter", Caveat::Fails, false),
        ("Dream Eater", Caveat::Fails, false),
        ("Metronome", Caveat::CallsAnother, false),
        ("Sleep Talk", Caveat::CallsAnother, false),
    ] {
        let forecast = forecast("Snorlax", used, "Mew");
        assert_eq!(
            (forecast.caveats(), forecast.reckoning().is_some()),
            (vec![caveat], hurts),
            "{used}"
        );
    }
    assert_eq!(forecast("Snorlax", "Tackle", "Mew").caveats(), []);
}

#[test]
fn a_form_taken_on_entry_counts() {
    let forecast = forecast("Ditto\nAbility: Imposter", "Pound", "Terapagos");
    assert_eq!(forecast.form(Side::B).name().as_str(), "Terapagos-Terastal");
    assert_eq!((forecast.max_hp(Side::B), forecast.effectiveness()), (331, 0.5));
}

#[test]
fn ten_hits_are_counted_unless_a_rule_tells_every_sum_of_them_apart() {
    for (defender, uses) in [("Corviknight @ Sitrus Berry", 3), ("Moltres-Galar", 1)] {
        let chances = forecast("Maushold", "Population Bomb", defender).knockout_chances(3);
        assert_eq!(chances.len(), uses, "{defender}");
    }
}

#[test]
fn every_move_has_an_answer_whose_parts_agree() {
    let pack = golpe_packs::gen9_full();
    let set = |seed: usize| {
        let species = pack.species()[seed * 7 % pack.species().len()].name();
        let item = pack.items()[seed % pack.items().len()].name();
        let ability = pack.abilities()[seed % pack.abilities().len()].name();
        format!("{species} @ {item}\nAbility: {ability}\n- Pound")
    };
    for (index, used) in pack.moves().iter().enumerate() {
        let tera = ["", "attacker", "defender", "both"][index % 4];
        let used = used.name().as_str();
        let forecast = forecast_in(&set(index), used, &set(3 * index + 1), json!({"tera": tera}));
        let rolls = forecast.rolls();
        assert!(rolls.is_sorted(), "{used}");
        assert_eq!(rolls[15], forecast.reckoning().map_or(0, |hit| hit.damage), "{used}");
        assert!(forecast.factors().iter().all(|factor| !factor.source.name.is_empty()));
        let is_explained = rolls[15] > 0
            || forecast.used().category() == Category::Status
            || forecast.effectiveness() == 0.0
            || forecast.blocker().is_some()
            || forecast.caveats().contains(&Caveat::Fails);
        assert!(is_explained, "{used}: {} on {}", set(index), set(3 * index + 1));
        assert!(forecast.knockout_chances(1).iter().all(|chance| (0.0..=1.0).contains(chance)));
    }
}
