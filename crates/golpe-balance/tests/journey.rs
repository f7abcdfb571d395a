//! The difficulty curve of a made-up game, with and without a planted spike.

use golpe_balance::*;
use golpe_battle::Pack;
use golpe_packs::{Files, ReadOptions};

const MOVES: &str = "name,type,power,pp,category,accuracy
Bump,Plain,50,30,physical,95
Singe,Fire,50,30,physical,95
Splosh,Water,50,30,physical,95
Whip,Leaf,50,30,physical,95";
const CREATURES: &str =
    "name,type1,hp,attack,defense,sp_attack,sp_defense,speed,level_moves,evolves_into,evolves_at
Mouse,Plain,60,60,60,60,60,60,1 Bump
Mole,Plain,60,60,60,60,60,61,1 Bump
Fern,Leaf,60,60,60,60,60,60,1 Whip
Cinder,Fire,60,60,60,60,60,60,1 Singe
Fry,Water,40,40,40,40,40,40,1 Bump|18 Splosh,Pike,20
Pike,Water,110,110,110,110,110,110,1 Bump
Drake,Fire,110,110,110,110,110,110,1 Singe";
const ENCOUNTERS: &str = "place,map,creature,min_level,method
Meadow,1,Mouse,2,Land
Meadow,1,Mole,2,Land
Meadow,1,Fry,4,OldRod";
const LEVELS: [u32; 5] = [10, 15, 20, 25, 30];

/// A game whose trainers each have two plain creatures, but for the third, who has these rows.
fn game(third: &str) -> Pack {
    let trainer = |(index, level): (usize, &u32)| match index {
        2 => format!("{third}\n"),
        _ => format!("Kid{index},Mouse,{level}\nKid{index},Mole,{level}\n"),
    };
    let mut files = Files::new("story");
    files.add("pack.toml", "format = 2\ntera = false");
    files.add("types.csv", "attack,defense,multiplier\nPlain,Plain,1\nFire,Leaf,2\nWater,Fire,2\nFire,Water,0.5\nLeaf,Fire,0.5");
    files.add("moves.csv", MOVES);
    files.add("creatures.csv", CREATURES);
    files.add("encounters.csv", ENCOUNTERS);
    let rows: String = LEVELS.iter().enumerate().map(trainer).collect();
    let as_good_as_caught: String = rows.lines().map(|row| format!("15,{row}\n")).collect();
    files.add("trainers.csv", format!("ivs,trainer,creature,level,bag\n{as_good_as_caught}"));
    let reading = golpe_packs::read(&files, &ReadOptions::default());
    reading.pack().unwrap_or_else(|| panic!("{:?}", reading.problems())).clone()
}

const USUAL: &str = "Kid2,Mouse,20\nKid2,Mole,20";
const WITH_A_DRAKE: &str = "Kid2,Mouse,20\nKid2,Drake,20";

/// The drafted route, on foot.
fn on_foot(pack: &Pack) -> Vec<Fight> {
    let mut fights = Fight::draft(pack, "").unwrap();
    fights.sort_by(|a, b| a.trainer.cmp(&b.trainer));
    fights.iter_mut().for_each(|fight| fight.methods.clear());
    fights
}

fn play(pack: &Pack, fights: &[Fight], heals: &[Heal]) -> Vec<Stage> {
    let mut options = RosterOptions::default();
    options.battles = Some(240);
    Journey::of(&Route::new(pack, fights, &options, heals).unwrap(), &Alone).unwrap().stages
}

fn marks(stages: &[Stage]) -> Vec<(usize, Mark)> {
    stages.iter().enumerate().filter_map(|(index, stage)| Some((index, stage.mark?))).collect()
}

#[test]
fn a_draft_is_in_the_order_of_the_levels_and_starts_in_the_gentlest_place() {
    let fights = Fight::draft(&game("Kid2,Mouse,3"), "kid").unwrap();
    assert_eq!(
        Vec::from_iter(fights.iter().map(|fight| &fight.trainer)),
        ["Kid2", "Kid0", "Kid1", "Kid3", "Kid4"]
    );
    assert_eq!(
        (&fights[0].places, &fights[1].methods),
        (&vec!["Meadow".to_owned()], &vec!["OldRod".to_owned()])
    );
}

#[test]
fn a_smooth_route_has_no_mark_and_is_even_at_the_trainers_levels() {
    let pack = game(USUAL);
    let stages = play(&pack, &on_foot(&pack), &[]);
    assert_eq!(marks(&stages), []);
    for (stage, level) in stages.iter().zip(LEVELS) {
        assert_eq!(stage.level, level);
        assert!((stage.even_level.unwrap() - f64::from(level)).abs() < 2.0, "{stage:?}");
    }
}

#[test]
fn a_leap_of_levels_is_a_spike_and_a_weak_team_is_a_trough() {
    for (third, mark) in
        [("Kid2,Mouse,32\nKid2,Mole,32", Mark::Spike), ("Kid2,Fry,20", Mark::Trough)]
    {
        let pack = game(third);
        assert_eq!(marks(&play(&pack, &on_foot(&pack), &[])), [(2, mark)]);
    }
}

#[test]
fn a_spike_names_its_sweeper_and_only_a_counter_that_is_within_reach() {
    let pack = game(WITH_A_DRAKE);
    let mut fights = on_foot(&pack);
    let stages = play(&pack, &fights, &[]);
    assert_eq!(marks(&stages), [(2, Mark::Spike)]);
    let danger = stages[2].danger.as_ref().unwrap();
    assert!(
        danger.sweeper == "Drake" && danger.counters.iter().all(|counter| counter.win_rate < 0.1),
        "{danger:?}"
    );

    fights[2].methods = vec!["old rod".into()];
    fights[2].size = Some(1);
    fights[2].starters = vec!["Mouse".into()];
    let stage = &play(&pack, &fights, &[])[2];
    let counter = &stage.danger.as_ref().unwrap().counters[0];
    assert_eq!(
        (&*counter.name, &*counter.caught_as, counter.attack.as_deref()),
        ("Pike", "Fry", Some("Splosh"))
    );
    let found = counter.found.as_ref().unwrap();
    assert_eq!([&found.place, &found.method], ["Meadow", "OldRod"]);
    assert!(stage.chosen_team == ["Pike"] && stage.chosen_rate > stage.win_rate + 0.2, "{stage:?}");
}

#[test]
fn each_starter_has_a_curve() {
    let pack = game("Kid2,Cinder,20");
    let mut fights = on_foot(&pack);
    fights[0].starters = vec!["Fern".into(), "Pike".into()];
    fights[2].size = Some(1);
    let [fern, pike] = &play(&pack, &fights, &[])[2].starters[..] else { panic!() };
    assert!(
        fern.win_rate < 0.1 && pike.win_rate > 0.9 && fern.even_level > pike.even_level,
        "{fern:?} {pike:?}"
    );
}

#[test]
fn a_trainers_remedies_make_the_fight_harder_and_other_items_are_named() {
    let third = |bag: &str, heals: &[Heal]| {
        let pack = game(&format!("Kid2,Mouse,20,{bag}\nKid2,Mole,20"));
        play(&pack, &on_foot(&pack)[..3], heals).remove(2)
    };
    let plain = third("", &[]);
    let unknown = third("Tonic|Tonic", &[]);
    assert_eq!((unknown.win_rate, unknown.unsimulated), (plain.win_rate, vec!["Tonic".to_owned()]));
    for healing in [
        third("Max Potion|Max Potion", &[]),
        third("Tonic|Tonic", &[Heal::of_percent("tonic", 100)]),
    ] {
        assert!(
            healing.win_rate < plain.win_rate - 0.15 && healing.unsimulated.is_empty(),
            "{healing:?} {plain:?}"
        );
    }
}

#[test]
fn a_fault_in_a_route_names_its_fight() {
    let pack = game(USUAL);
    type Spoil = fn(&mut Fight);
    let faults: [(Spoil, &str); 5] = [
        (|fight| fight.trainer = "Kdi1".into(), "route_trainer"),
        (|fight| fight.places = vec!["Medow".into()], "route_place"),
        (|fight| fight.methods = vec!["Net".into()], "route_method"),
        (|fight| fight.gifts = vec!["Fenr".into()], "unknown_filter"),
        (|fight| fight.level = Some(101), "route_level"),
    ];
    for (spoil, code) in faults {
        let mut fights = on_foot(&pack);
        spoil(&mut fights[1]);
        let error = Route::new(&pack, &fights, &RosterOptions::default(), &[]).unwrap_err();
        assert_eq!((error.fight, error.cause.code()), (Some(1), code));
    }
}
