//! What the two bundled packs of generation 9 hold.

use golpe_battle::{Ability, Gender, Item, Move, Name, Pack, Species, Target, Team, TeamOptions};
use golpe_packs::{gen9, gen9_full, gen9_sample_teams};

#[test]
fn the_full_pack_has_all_of_generation_9() {
    let pack = gen9_full();
    assert_eq!((pack.name(), pack.is_full()), ("gen9", true));
    assert_eq!([pack.moves().len(), pack.abilities().len(), pack.items().len()], [685, 310, 249]);
    assert!(pack.find_type("Astral").unwrap().is_pseudo());

    let brave_bird = pack.find_move("Brave Bird").unwrap();
    assert!(brave_bird.has_flag("contact") && brave_bird.has_flag("recoil"));
    assert_eq!(pack.find_move("Spikes").unwrap().target(), Some(Target::FoeSide));
    assert_eq!(pack.find_item("Sitrus Berry").unwrap().power(), Some(10));

    let crowned = pack.find_species("Zacian-Crowned").unwrap();
    assert_eq!(crowned.form_item(), Some("Rusted Sword"));
    assert_eq!((crowned.weight(), crowned.gender()), (Some(3550), Some(Gender::Genderless)));
    assert_eq!(crowned.tags(), ["legendary"]);
    assert_eq!(pack.find_species("Groudon-Primal").unwrap().form_item(), None);
    assert_eq!(pack.find_species("Great Tusk").unwrap().tags(), ["paradox"]);
}

#[test]
fn the_core_pack_has_nothing_of_the_full_rules() {
    let pack = gen9();
    assert!(!pack.is_full() && pack.abilities().is_empty());
    assert_eq!(pack.types().len(), 18);
    assert!(pack.find_species("Great Tusk").unwrap().tags().is_empty());
}

#[test]
fn both_packs_tell_a_past_move_from_a_present_one() {
    for pack in [gen9(), gen9_full()] {
        assert!(
            ["Hidden Power Fire", "return", "Pursuit"].iter().all(|name| pack.is_past_move(name))
        );
        assert!(pack.past_moves().all(|name| pack.get_move(name).is_none()));
    }
}

#[test]
fn spanish_names_are_accepted() {
    for pack in [gen9(), gen9_full()] {
        assert_eq!(pack.find_move("Terremoto").unwrap().name().as_str(), "Earthquake");
        assert_eq!(pack.find_species("Colmilargo").unwrap().name().as_str(), "Great Tusk");
    }
    assert_eq!(gen9_full().find_ability("levitacion").unwrap().name().as_str(), "Levitate");
    assert_eq!(gen9_full().find_item("Restos").unwrap().name().as_str(), "Leftovers");
}

/// No two rows may share a spelling, or a Spanish name could take over an English name or an alias.
#[test]
fn every_spelling_finds_its_own_row() {
    fn check<T>(
        pack: &Pack,
        rows: &[T],
        name: fn(&T) -> &Name,
        get: for<'p> fn(&'p Pack, &str) -> Option<&'p T>,
    ) {
        for own in rows.iter().map(name) {
            let translations = own.translations().map(|(_, text)| text);
            for spelling in translations.chain(own.aliases()).chain([own.as_str()]) {
                let found = get(pack, &spelling.to_uppercase());
                assert_eq!(found.map(name), Some(own), "{spelling}");
            }
        }
    }
    for pack in [gen9(), gen9_full()] {
        check(&pack, pack.moves(), Move::name, Pack::get_move);
        check(&pack, pack.species(), Species::name, Pack::get_species);
        check(&pack, pack.abilities(), Ability::name, Pack::get_ability);
        check(&pack, pack.items(), Item::name, Pack::get_item);
    }
}

#[test]
fn every_sample_team_is_a_team_of_six() {
    let pack = gen9_full();
    let mut options = TeamOptions::default();
    options.drop_unsupported = true;
    assert_eq!(gen9_sample_teams().len(), 200);
    for paste in gen9_sample_teams() {
        let team = Team::read_with(&pack, paste, &options)
            .unwrap_or_else(|error| panic!("{error}\n{paste}"));
        assert_eq!(team.members().len(), 6);
    }
}

#[test]
fn a_species_that_learns_no_attack_knows_its_few_moves_only_under_the_full_rules() {
    let moves = |pack: Pack, name| -> Vec<String> {
        let team = Team::read(&pack, name).unwrap();
        team.members()[0].moves().iter().map(|known| known.name().to_string()).collect()
    };
    assert_eq!(moves(gen9_full(), "Ditto"), ["Transform"]);
    assert_eq!(moves(gen9_full(), "Cosmog"), ["Splash", "Teleport"]);
    assert!(moves(gen9(), "Cosmog").is_empty());
}

#[test]
fn every_move_ability_and_item_has_a_spanish_name() {
    let pack = gen9_full();
    let moves = pack.moves().iter().map(Move::name);
    let abilities = pack.abilities().iter().map(Ability::name);
    let items = pack.items().iter().map(Item::name);
    let mut names = moves.chain(abilities).chain(items);
    assert_eq!(names.find(|name| name.translations().next().is_none()), None);
    assert_eq!(pack.find_item("dado trucado").unwrap().name().as_str(), "Loaded Dice");
}
