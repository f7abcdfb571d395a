use golpe_battle::{Stat, Team, TeamOptions};
use golpe_packs::gen9;

fn moves(team: &Team, member: usize) -> Vec<&str> {
    team.members()[member].moves().iter().map(|known| known.name().as_str()).collect()
}

#[test]
fn a_paste_reads_as_people_paste_it() {
    let paste = "\u{feff}=== [gen9ou] Sand ===\r\n\r\nBig (Bad) One (GARCHOMP) (F) @ Choice Scarf  \r\n\r\n\
        Ability: Rough Skin\r\nShiny: Yes\r\nTera Type: Steel\r\nevs: 252 atk / 4 SpD / 252 Spe\r\njolly nature\r\n\
        -earthquake\r\n– Stone Edge / Rock Slide\r\nRotom-Wash @ Leftovers\r\nAbility: Levitate\r\nLevel: 50\r\n\
        IVs: 0 Atk\r\n- Volt Switch\r\n\r\nType: Null\r\n\r\nFarfetch'd (M)";
    let team = Team::read(&gen9(), paste).unwrap();
    let names: Vec<_> = team.members().iter().map(|it| it.name().as_str()).collect();
    assert_eq!(names, ["Garchomp", "Rotom-Wash", "Type: Null", "Farfetch’d"]);
    assert_eq!(Stat::SIX.map(|stat| team.members()[0].stat(stat)), [357, 359, 226, 176, 207, 333]);
    assert_eq!(team.members()[1].stat(Stat::Attack), 70);
    assert_eq!(moves(&team, 0), ["Earthquake", "Stone Edge"]);
    let ignored = team.warnings().iter().filter(|it| it.code() == "not_simulated");
    let ignored: Vec<_> = ignored.map(|it| it.details().remove(0).1).collect();
    assert_eq!(ignored, ["Item", "Gender", "Nickname", "Ability", "Shiny", "Tera Type"]);
}

#[test]
fn commas_and_old_abbreviations_lose_nothing() {
    for (text, size) in [
        ("Chompy (Garchomp), Tran (Heatran)", 2),
        ("Pikachu @ Light Ball, Mew", 2),
        ("Hi, you (Mew)", 1),
    ] {
        assert_eq!(Team::read(&gen9(), text).unwrap().members().len(), size, "{text}");
    }
    let stats = |evs| {
        Team::read(&gen9(), &format!("Mew\nEVs: {evs}"))
            .map(|it| Stat::SIX.map(|stat| it.members()[0].stat(stat)))
    };
    assert_eq!(stats("252 SDef / 8 Spd").unwrap(), stats("252 spd / 8 spe").unwrap());
}

#[test]
fn a_fault_is_refused_at_its_line() {
    for (paste, code, line, mention) in [
        ("Pikachoo", "unknown_creature", 1, "Pikachu"),
        ("Pikachu\n- Thunderbolt\n- Thundrbolt", "unknown_move", 3, "Thunderbolt"),
        ("Pikachu\n- Flamethrower", "cannot_learn", 2, "Flamethrower"),
        ("Pikachu\n\n- Substitute", "move_unsupported", 3, "Substitute"),
        ("Pikachu\n- Surf\n- surf", "repeated_move", 3, "Surf"),
        ("Mew\n- Surf\n- Pound\n- Swift\n- Toxic\n- Psychic", "too_many_moves", 6, "4"),
        ("Pikachu\nLevel: 101", "out_of_range", 2, "101"),
        ("Pikachu\nEVs: 252 Atx", "bad_line", 2, "252 Atx"),
        ("Pikachu\nEVs: 4 HP / 8 HP", "bad_line", 2, "8 HP"),
        ("Pikachu\nJoly Nature", "unknown_nature", 2, "Jolly"),
        ("- Surf", "no_creature_yet", 1, "Surf"),
        ("=== A ===\nMew\n=== B ===\nMew", "several_teams", 3, "second"),
        ("Mew,Mew,Mew,Mew,Mew,Mew,Mew", "team_size", 1, "7"),
    ] {
        let error = Team::read(&gen9(), paste).unwrap_err();
        assert_eq!((error.fault().code(), error.line()), (code, Some(line)), "{paste}");
        assert!(error.to_string().contains(mention), "{error}");
    }
}

#[test]
fn an_unsupported_move_is_dropped_only_on_request() {
    let mut options = TeamOptions::default();
    options.drop_unsupported = true;
    let team = Team::read_with(&gen9(), "Pikachu\n- Substitute\n- Surf", &options).unwrap();
    assert_eq!((moves(&team, 0), team.warnings()[0].code()), (vec!["Surf"], "move_dropped"));
}

#[test]
fn a_name_alone_gets_its_own_types_first_and_then_coverage() {
    let team = Team::read(&gen9(), "Charizard, Charizard, Shedinja").unwrap();
    assert_eq!(moves(&team, 0)[..2], ["Fire Blast", "Hurricane"]);
    assert_eq!(
        (team.members()[1].name().as_str(), team.members()[2].max_hp()),
        ("Charizard (2)", 1)
    );
}

#[test]
fn only_a_few_species_are_left_to_struggle() {
    let pack = gen9();
    let struggles = |name: &&str| {
        let team = Team::read(&pack, name).unwrap();
        assert_eq!(
            moves(&team, 0).is_empty(),
            team.warnings().iter().any(|it| it.code() == "only_struggle")
        );
        moves(&team, 0).is_empty()
    };
    let few: Vec<_> =
        pack.species().iter().map(|it| it.name().as_str()).filter(struggles).collect();
    assert!(few.len() < 12 && few.contains(&"Ditto") && few.contains(&"Wobbuffet"), "{few:?}");
}
