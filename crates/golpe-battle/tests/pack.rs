//! The rows that a full pack adds, and what its builder refuses.

use golpe_battle::{
    Ability, Condition, Item, Move, Pack, PackBuilder, Rules, Scope, Species, Type,
};

fn full_pack() -> PackBuilder {
    let mut pack = Pack::builder("pond", Rules::Standard);
    pack.set_full(true);
    pack.add_type(Type::new("Water")).unwrap();
    pack
}

#[test]
fn only_a_full_standard_pack_holds_abilities() {
    let mut classic = Pack::builder("pond", Rules::Classic);
    classic.set_full(true);
    assert!(!classic.so_far().is_full());
    assert_eq!(classic.add_ability(Ability::new("Slick")).unwrap_err().code(), "needs_full");
    assert_eq!(full_pack().add_ability(Ability::new("Slick")), Ok(()));
}

#[test]
fn rows_are_found_by_any_spelling_and_a_wrong_one_gets_a_suggestion() {
    let mut pack = full_pack();
    pack.add_ability(Ability::new("Slick Skin")).unwrap();
    pack.add_item(Item::new("Reed Hat").with_power(30)).unwrap();
    pack.add_condition(Condition::new("Mist", Scope::Field).with_group("Weather")).unwrap();
    let newt = Species::new("Newt", ["Water"], 50).with_stats([50; 5]);
    pack.add_species(newt.with_abilities(["slickskin"]).with_form_item("REED-HAT")).unwrap();
    let pack = pack.build();

    assert_eq!(pack.species()[0].abilities(), ["Slick Skin"]);
    assert_eq!(pack.species()[0].form_item(), Some("Reed Hat"));
    assert_eq!(pack.get_condition("mist").unwrap().group(), Some("weather"));
    assert_eq!(
        pack.find_item("Red Hat").unwrap_err().to_string(),
        "there is no item `Red Hat`; nearest: Reed Hat"
    );
}

#[test]
fn a_condition_out_of_range_is_refused() {
    let mist = || Condition::new("Mist", Scope::Field);
    let backwards = std::ops::RangeInclusive::new(6, 5);
    for refused in [
        mist().with_duration(0..=5),
        mist().with_duration(5..=201),
        mist().with_duration(backwards),
        mist().with_layers(0),
        mist().with_layers(201),
    ] {
        assert_eq!(full_pack().add_condition(refused).unwrap_err().code(), "out_of_range");
    }
}

#[test]
fn a_flag_is_one_word_kept_once_in_lower_case() {
    let splash = Move::new("Splash", "Water", 40, 25);
    assert_eq!(
        splash.clone().with_flags(["Contact", "wet", "contact"]).flags(),
        ["contact", "wet"]
    );
    let refused = full_pack().add_move(splash.with_flags(["makes contact"]));
    assert_eq!(refused.unwrap_err().code(), "bad_flag");
}

#[test]
fn a_past_move_is_known_by_any_spelling() {
    let mut pack = full_pack();
    pack.set_past_moves(["Hidden Power"]);
    assert!(pack.so_far().is_past_move("hidden-power"));
    assert!(!pack.so_far().is_past_move("Hidden"));
}
