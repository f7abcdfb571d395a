//! What the full rules make of a set's ability, item, Tera type and gender.

use golpe_battle::{
    Ability, Battle, Choice, Creature, Gender, Item, Move, Name, Pack, Rules, Set, Side, Species,
    Stat, Team, TeamOptions, Type,
};

/// A Newt that a Crown makes Newt-Royal, that is also called Newt-Blue, and that has a Cave form.
fn pond(full: bool) -> Pack {
    let mut pack = Pack::builder("pond", Rules::Standard);
    pack.set_full(full);
    pack.set_past_moves(["Secret Art"]);
    for name in ["Water", "Steel"] {
        pack.add_type(Type::new(name)).unwrap();
    }
    for name in ["Splash", "Decree"] {
        pack.add_move(Move::new(name, "Water", 40, 10)).unwrap();
    }
    if full {
        for name in ["Damp", "Slick", "Regal", "Blind", "Bond (Fern)", "Bond (Reed)"] {
            pack.add_ability(Ability::new(name)).unwrap();
        }
        for name in ["Crown", "Berry"] {
            pack.add_item(Item::new(name)).unwrap();
        }
    }
    let species = |name: Name, types: &[&str], attack| {
        Species::new(name, types.iter().copied(), 80)
            .with_stats([attack, 80, 80, 80, 80])
            .with_learnset(["Splash"])
    };
    for added in [
        species(Name::new("Newt").with_alias("Newt-Blue"), &["Water"], 50)
            .with_abilities(["Damp", "Slick"]),
        species("Newt-Royal".into(), &["Steel", "Water"], 150)
            .with_form_of("Newt")
            .with_form_item("Crown")
            .with_abilities(["Regal"])
            .with_learnset(["Decree"]),
        species("Newt-Cave".into(), &["Water"], 50).with_form_of("Newt").with_abilities(["Blind"]),
        species("Reed".into(), &["Water"], 50)
            .with_abilities(["Bond (Reed)"])
            .with_gender(Gender::Female),
    ] {
        pack.add_species(added).unwrap();
    }
    pack.build()
}

fn team(paste: &str) -> Team {
    Team::read(&pond(true), paste).unwrap()
}

fn ability(creature: &Creature) -> &str {
    creature.ability().unwrap().name().as_str()
}

fn warnings(team: &Team) -> Vec<String> {
    team.warnings().iter().map(ToString::to_string).collect()
}

fn any_move() -> TeamOptions {
    let mut options = TeamOptions::default();
    options.any_move = true;
    options
}

#[test]
fn only_the_full_rules_play_the_new_fields() {
    let sets = [Set::new("Newt")
        .with_ability("slick")
        .with_item("berry")
        .with_tera_type("steel")
        .with_gender(Gender::Female)];

    let full = Team::new(&pond(true), &sets, &TeamOptions::default()).unwrap();
    let newt = &full.members()[0];
    assert_eq!((ability(newt), newt.item().unwrap().name().as_str()), ("Slick", "Berry"));
    assert_eq!((newt.tera_type(), newt.gender()), (Some("Steel"), Gender::Female));
    assert_eq!(full.warnings(), []);

    let core = Team::new(&pond(false), &sets, &TeamOptions::default()).unwrap();
    let newt = &core.members()[0];
    assert_eq!((newt.ability(), newt.item(), newt.tera_type()), (None, None, None));
    assert_eq!(core.warnings().len(), 4);
}

#[test]
fn what_a_set_leaves_open_is_chosen_and_said() {
    let team = team("Newt, Reed\n\nNewt @ Berry");
    let [newt, reed, _] = team.members() else { panic!("three members") };
    assert_eq!((ability(newt), newt.item(), newt.tera_type()), ("Damp", None, Some("Water")));
    assert_eq!((newt.gender(), reed.gender()), (Gender::Male, Gender::Female));
    assert_eq!(
        warnings(&team),
        [
            "a creature given by name has its first ability and no item: Newt [Damp], Reed [Bond (Reed)]",
            "a set that names no ability has its species' first: Newt (2) [Damp]",
        ]
    );
}

#[test]
fn an_ability_of_another_species_needs_any_move() {
    let paste = "Reed\nAbility: Damp";
    let error = Team::read(&pond(true), paste).unwrap_err();
    assert_eq!(error.to_string(), "line 2: Reed cannot have Damp; it can have Bond (Reed)");
    let allowed = Team::read_with(&pond(true), paste, &any_move()).unwrap();
    assert_eq!(ability(&allowed.members()[0]), "Damp");
}

#[test]
fn an_ability_of_another_form_is_played_with_a_warning() {
    let team = team("Newt\nAbility: Blind");
    assert_eq!(ability(&team.members()[0]), "Blind");
    assert_eq!(team.warnings()[0].code(), "ability_of_form");
}

#[test]
fn an_ability_may_go_without_its_brackets() {
    assert_eq!(ability(&team("Reed\nAbility: bond").members()[0]), "Bond (Reed)");
}

#[test]
fn an_item_sets_the_form_and_leaves_the_name() {
    for written in ["", "Ability: Slick", "Ability: Regal"] {
        let team = team(&format!("Newt @ Crown\n{written}\n- Splash\n- Decree"));
        let newt = &team.members()[0];
        assert_eq!((newt.name().as_str(), newt.species().name().as_str()), ("Newt", "Newt-Royal"));
        assert_eq!((ability(newt), newt.stat(Stat::Attack)), ("Regal", 336));
    }
}

#[test]
fn an_item_sets_no_form_beside_a_foreign_ability() {
    let team = Team::read_with(&pond(true), "Newt @ Crown\nAbility: Bond (Fern)", &any_move());
    assert_eq!(team.unwrap().members()[0].species().name().as_str(), "Newt");
}

#[test]
fn the_core_rules_name_the_form_that_they_leave_out() {
    let team = Team::read(&pond(false), "Newt @ crown").unwrap();
    assert_eq!(team.members()[0].species().name().as_str(), "Newt");
    assert!(warnings(&team).iter().any(|warning| warning.contains("Newt-Royal")));
}

#[test]
fn a_switch_names_a_member_as_its_set_did() {
    let team = team("Newt @ Crown\n\nnewt blue\n\nNewt-Royal");
    let battle = Battle::new(&team, &team, 0).unwrap();
    let view = battle.view(Side::A);
    for (member, name) in ["Newt", "Newt-Blue", "Newt-Royal"].into_iter().enumerate() {
        let line = format!("switch {name}");
        assert_eq!(view.read_choice(&line), Ok(Choice::Switch(member)));
        assert_eq!(view.write_choice(Side::A, Choice::Switch(member)), line);
    }
}

#[test]
fn only_the_full_rules_cap_evs_and_ivs() {
    let paste = "Newt\nAbility: Damp\nEVs: 999 Atk\nIVs: 32 Atk";
    let capped = team(paste);
    assert_eq!((capped.members()[0].stat(Stat::Attack), capped.warnings().len()), (199, 2));
    assert_eq!(Team::read(&pond(false), paste).unwrap_err().faults().len(), 2);
}

#[test]
fn one_error_lists_every_fault_in_the_order_of_its_line() {
    let paste = "Newt @ Bery\nTera Type: Steal\nAbility: Dump\nLevel: 0\n- Decree\n- Secret Art [Water]\n\n\
        Nute\nJoly Nature\n- Splush";
    let error = Team::read(&pond(true), paste).unwrap_err();
    let faults: Vec<_> =
        error.faults().map(|(fault, line)| (line.unwrap(), fault.code())).collect();
    assert_eq!(
        faults,
        [
            (1, "unknown_item"),
            (2, "unknown_type"),
            (3, "unknown_ability"),
            (4, "out_of_range"),
            (5, "cannot_learn"),
            (6, "past_move"),
            (8, "unknown_creature"),
            (9, "unknown_nature"),
            (10, "unknown_move"),
        ]
    );
    assert_eq!((error.line(), error.fault().code()), (Some(1), "unknown_item"));
    assert_eq!(error.to_string().lines().count(), faults.len());
}
