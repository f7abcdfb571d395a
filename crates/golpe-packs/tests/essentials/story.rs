//! Forms, lessons, evolutions, trainers and encounters.

use golpe_battle::{Learning, Pack, Set, Team};

use crate::{faults, game, read};

const FORM: (&str, &str) = ("pokemon_forms.txt", "[NEWT,1]\nFormName = Dry\nTypes = GROUND\n");

fn pack_with(more: &[(&str, &str)]) -> Pack {
    let reading = read(&game(more));
    assert_eq!(faults(&reading), []);
    reading.usable().clone()
}

fn member(trainers: &str) -> Set {
    pack_with(&[FORM, ("trainers.txt", trainers)]).trainers()[0].sets()[0].clone()
}

#[test]
fn a_form_has_its_species_value_for_whatever_it_leaves_out() {
    let pack = pack_with(&[FORM]);
    let form = pack.find_species("NEWT_1").unwrap();
    assert_eq!((form.name().as_str(), form.form_of()), ("Newt-Dry", Some("Newt")));
    assert_eq!(
        (form.types(), form.base_stats()),
        (&["GROUND".to_owned()][..], Some([50, 51, 52, 54, 55, 53]))
    );
}

#[test]
fn each_move_has_its_source_and_each_evolution_its_level() {
    let pack = pack_with(&[]);
    let newt = pack.find_species("Newt").unwrap();
    let source = |name| newt.lessons().find(|(_, learnt)| *learnt == name).unwrap().0;
    assert_eq!(
        ["SLAP", "SPLOSH", "ROAR"].map(source),
        [Learning::Level(5), Learning::Machine, Learning::Egg]
    );
    assert_eq!([0, 1].map(|index| newt.evolution_level(index)), [Some(16), None]);
}

#[test]
fn what_a_trainer_leaves_unsaid_follows_from_the_level() {
    let set = member("[LASS,Ana]\nPokemon = NEWT,10");
    assert_eq!(set.moves().unwrap(), ["NIP", "SLAP", "BUMP", "KICK"]);
    assert_eq!((set.ivs(), set.evs(), set.ability()), ([5; 6], [15; 6], Some("Torrent")));
}

#[test]
fn a_member_has_all_that_its_section_gives() {
    let set = member(
        "[LASS,Ana,1]\nPokemon = NEWT,10\n Form = 1\n Moves = ROAR\n AbilityIndex = 2\n Item = LEFTOVERS\n\
        IV = 1,2,3,4\n Nature = MODEST",
    );
    assert_eq!((set.species(), set.moves().unwrap()), ("Newt-Dry", vec!["ROAR"]));
    assert_eq!(
        [set.ability(), set.item(), set.nature()],
        ["Drizzle", "Leftovers", "Modest"].map(Some)
    );
    assert_eq!(set.ivs(), [1, 2, 3, 0, 0, 4]);
}

#[test]
fn the_oldest_rows_of_trainers_are_read() {
    let set = member("LASS\nAna\n1\nNEWT,12,LEFTOVERS,RAM,,,,1,F,0,false,BOLD,20\n");
    assert_eq!([set.ability(), set.item(), set.nature()], ["Damp", "Leftovers", "Bold"].map(Some));
    assert_eq!((set.level(), set.ivs()), (12, [20; 6]));
}

#[test]
fn a_faulty_trainer_is_left_out_and_blocks_nothing_else() {
    let reading = read(&game(&[(
        "trainers.txt",
        "[LASS,Ana]\nPokemon = NWET,5\n[LASS,Bea]\nPokemon = NEWT,5",
    )]));
    assert_eq!(faults(&reading), [("unknown_creature", Some(2)), ("left_out", Some(1))]);
    assert!(Team::read(reading.pack().unwrap(), "trainer:LASS,Bea").is_ok());
}

#[test]
fn encounters_are_read_in_both_styles() {
    let new = "[005] # Pond\nOldRod\n70,NEWT,3,5\n30,EFT,9";
    let old = "005 # Pond\n25,10,10\nOldRod\nNEWT,3,5\nEFT,9";
    let [new, old] =
        [new, old].map(|text| golpe_packs::write(&pack_with(&[("encounters.txt", text)])));
    let table = "place,map,version,method,creature,min_level,max_level,weight\nPond,5,0,OldRod,Newt,3,5,70\nPond,5,0,OldRod,Eft,9,9,30\n";
    assert!(new.get("encounters.csv").unwrap().ends_with(table.as_bytes()));
    assert_eq!(new, old);
}

#[test]
fn an_export_reads_back_as_the_same_game() {
    let trainers = (
        "trainers.txt",
        "[LASS,Ana]\nItems = LEFTOVERS\nPokemon = NEWT,10\nForm = 1\nPokemon = EFT,20",
    );
    let pack = pack_with(&[FORM, trainers, ("encounters.txt", "[5]\nLand\n9,NEWT_1,3")]);
    let reading = read(&golpe_packs::write(&pack));
    let again = reading.pack().unwrap();
    assert_eq!((again.trainers(), again.encounters()), (pack.trainers(), pack.encounters()));
    assert_eq!(
        (again.moves(), again.abilities(), again.items()),
        (pack.moves(), pack.abilities(), pack.items())
    );
    assert_eq!(golpe_packs::write(again), golpe_packs::write(&pack));
}

#[test]
fn a_file_can_be_excluded_and_is_then_named() {
    let cut = ("pokemon_cut.txt", "[OLD]\nBaseStats = lost");
    assert!(read(&game(&[cut])).pack().is_none());
    let reading = read(&game(&[cut, ("golpe-effects.csv", "kind,id\nexclude,pokemon_cut.txt")]));
    assert!(
        reading.pack().is_some()
            && reading.problems().iter().any(|note| note.code() == "excluded_files")
    );
}
