//! The many ways in which people and programs write a team.

use golpe_battle::{Pack, Stat, Team, TeamOptions, TeamWarning};
use golpe_packs::{gen9, gen9_full};

const GARCHOMP: &str = "Garchomp\nEVs: 252 Atk / 4 SpD / 252 Spe\nAdamant Nature\n- Earthquake";

fn read(paste: &str) -> Team {
    Team::read(&gen9(), paste).unwrap_or_else(|error| panic!("{paste}\n{error}"))
}

/// Each member as `Species level: first move`.
fn outline(team: &Team) -> Vec<String> {
    let members = team.members().iter();
    members.map(|it| format!("{} {}: {}", it.name(), it.level(), it.moves()[0].name())).collect()
}

fn stats(team: &Team) -> [u32; 6] {
    Stat::SIX.map(|stat| team.members()[0].stat(stat))
}

/// The codes of its warnings, but for those of fields that the core rules leave out.
fn warnings(team: &Team) -> Vec<&str> {
    let codes = team.warnings().iter().map(TeamWarning::code);
    codes.filter(|&code| code != "not_simulated").collect()
}

fn faults(pack: &Pack, paste: &str) -> Vec<(usize, &'static str)> {
    let error = Team::read(pack, paste).map(drop).expect_err(paste);
    error.faults().map(|(fault, line)| (line.unwrap_or(0), fault.code())).collect()
}

#[test]
fn a_nickname_may_look_like_anything() {
    let nicknames = [
        "# 1 Fan",
        "#1",
        "// slash",
        "-Zappy-",
        "- Zappy",
        "- Surf",
        "*Star*",
        "~Wave~",
        "• Dot",
        "Mew, Two",
        "Hi, you",
        "Dr: Volt",
        "Level: 9",
        "Ability: Yes",
        "EVs: none",
        "Jolly Nature",
        "Mother Nature",
        "Shiny",
        "[Bob]",
        "@home",
        "me @ home",
        "a|b",
        ":)",
        "(Mew)",
        "Mew",
        "Surf",
        "M",
        "---",
        "ライチュウ",
    ];
    for nickname in nicknames {
        for tail in ["", " (F)", " @ Leftovers", " (M) @ Leftovers"] {
            let raichu = format!("{nickname} (Raichu){tail}\nLevel: 5\n- Surf");
            let second = read(&format!("Pikachu\n- Thunderbolt\n\n{raichu}"));
            assert_eq!(
                outline(&second),
                ["Pikachu 100: Thunderbolt", "Raichu 5: Surf"],
                "{raichu}"
            );
            assert_eq!(outline(&read(&raichu)), ["Raichu 5: Surf"], "{raichu}");
        }
        let bare = read(&format!("Pikachu\n- Thunderbolt\n\n{nickname} (Raichu)"));
        assert_eq!(bare.members().len(), 2, "{nickname}");
    }
}

#[test]
fn a_nickname_is_known_when_blank_lines_are_lost_or_doubled() {
    for nickname in
        ["# 1 Fan", "-Zappy-", "* Star", "Mew, Two", "Dr: Volt", "Level: 9", "Mother Nature"]
    {
        for end in ["\n", "\n\n"] {
            let heading = format!("{nickname} (Raichu)");
            let paste = ["Pikachu", "- Thunderbolt", &heading, "Level: 5", "- Surf"].join(end);
            assert_eq!(
                outline(&read(&paste)),
                ["Pikachu 100: Thunderbolt", "Raichu 5: Surf"],
                "{paste}"
            );
        }
    }
}

#[test]
fn a_misspelt_heading_never_joins_the_set_above() {
    for heading in [
        "# 1 Fan (Raichuu)",
        "# Raichuu",
        "-Zappy- (Raichuu)",
        "Dr: Volt (Raichuu)",
        "Item: none (Raichuu)",
        "Zzz",
    ] {
        let paste = format!("Pikachu\n- Thunderbolt\n\n{heading}\nLevel: 5\n- Surf");
        assert_eq!(faults(&gen9(), &paste), [(4, "unknown_creature")], "{paste}");
    }
    for paste in
        ["Mew\nZzz", "Mew\nPikachoo\n- Surf", "Mew\nZzz @ Leftovers\n- Surf", "Mew\nType: Nul"]
    {
        assert_eq!(faults(&gen9(), paste), [(2, "unknown_creature")], "{paste}");
    }
}

#[test]
fn a_comment_or_a_remark_that_names_a_creature_begins_no_set() {
    for paste in [
        "# Lead (Garchomp)\nGarchomp\n- Earthquake",
        "# Lead (Garchomp)\n\nGarchomp\n- Earthquake",
        "# Sand (Tyranitar)\n\nGarchomp\n- Earthquake",
        "# Garchomp\nGarchomp\n- Earthquake",
        "Garchomp\n# for (Heatran)\n- Earthquake",
        "Garchomp\n- Earthquake\n\n# coverage\n- Stone Edge",
        "Garchomp\n- Earthquake\n\n# Tran (Heatran) @ Leftovers\n# - Lava Plume",
        "Garchomp\nAbility: Trace (Gardevoir)\n- Earthquake",
        "Garchomp\n\nAbility: Trace (Gardevoir)\n\n- Earthquake",
        "Garchomp\nJolly Nature (Heatran)\n- Earthquake",
        "Garchomp\n- Earthquake / Dig (Heatran)",
    ] {
        assert_eq!(outline(&read(paste)), ["Garchomp 100: Earthquake"], "{paste}");
    }
}

#[test]
fn every_format_gives_the_same_creature() {
    for paste in [
        "Garchomp (F)\n[Rough Skin] @ Leftovers\n- Earthquake\n- \n- \n- \nEVs: 252+ Atk / - SpA / 4 SpD / 252 Spe (Adamant)\nShiny\nGigantamax\nTera Type: Steel",
        "Garchomp\n[(select ability)] @ (no item)\n- Earthquake\nEVs: 252+ Atk / 0- SpA / 4 SpD / 252 Spe",
        "Garchomp\n@ Leftovers\nEVs: 252+ Atk / 4 SpD / 252 Spe\nAdamant Nature\n- Earthquake",
        "Garchomp @ (no item)\nEVs: 252 Atk / 4 SpD / 252 Spe (Adamant)\nMove: Earthquake",
        "Garchomp||leftovers|roughskin|earthquake,dragonclaw|Adamant|,252,,,4,252|||||",
        "[x] #1|garchomp||H|Earthquake|adamant|0,252,0,0,4,252|F|31,,,,,|S|100|0,,,,,Steel",
        "gen9ou]Sand/Old|Garchomp|||-|earthquake|Adamant|,252,,,4,252|||||",
        "Garchomp\nTrait: Rough Skin\nEVs: 252 Atk / 4 SDef / 252 Spd\nAdamant Nature (+Atk, -SAtk)\n- Earthquake",
        "Garchomp\nEVs: 252 Atk / 4 SpD / 252 Spe (to outrun Heatran)\nAdamant nature - why: power\n- Earthquake",
        "Garchomp\nEVs: 252 Attack, 4 Special Defense, 252 Speed\nNature: Adamant (+Atk)\nMoves:\n- Earthquake",
        "Garchomp\nLv. 100\nEVs 252 Atk / 4 SpD / 252 Spe\nAdamant\nEarthquake",
        "Garchomp (H) @ Restos\nHabilidad: Piel Tosca\nNivel: 100\nTeratipo: Acero\nEVs: 252 Atq / 4 DefEsp / 252 Vel\nNaturaleza Firme\n- Terremoto",
        "Garchomp\nVariocolor: Sí\nEV: Ataque 252 / Def. Esp. 4 / Velocidad 252\nIVs: 31 PS / 31 At. Esp.\nNaturaleza: firme (+Atq)\n- Earthquake",
        "Garchomp\nEVs: 252 Atq / 4 DfE / 252 Vel\nFirme Nature\n- Earthquake",
    ] {
        let team = read(paste);
        assert_eq!(outline(&team), ["Garchomp 100: Earthquake"], "{paste}");
        assert_eq!((stats(&team), warnings(&team)), (stats(&read(GARCHOMP)), vec![]), "{paste}");
    }
}

#[test]
fn a_packed_team_has_every_member() {
    let team = read("a]b|zygarde10|||bite||||,0,,,,||5|]Mew||||surf|||||||,,,,,Fire");
    assert_eq!(outline(&team), ["Zygarde-10% 5: Bite", "Mew 100: Surf"]);
}

#[test]
fn what_is_malformed_is_refused_at_its_line() {
    for (paste, code) in [
        ("\nMew||||surf|||||", "bad_line"),
        ("\nMew||||surf||252,252|||||", "bad_line"),
        ("\nMew||||surf||||||high|", "bad_line"),
        ("\nMew||||surf|||||||Mew||||surf|||||||", "bad_line"),
        ("Mew\nEVs: -4 Atk", "bad_line"),
        ("Mew\nEVs: 4+ Atk / 4+ Def", "bad_line"),
        ("Mew\nEVs: 252+ Atk", "nature_signs"),
        ("Mew\nEVs: 252+ Atk / - SpA (Jolly)", "nature_signs"),
        ("Mew\nEVs: 252 Atk (Joly)", "unknown_nature"),
        ("Mew\nNaturaleza Firmee", "unknown_nature"),
        ("Mew\nJoly Nature (+Spe, -SpA)\n- Surf", "unknown_nature"),
    ] {
        assert_eq!(faults(&gen9(), paste), [(2, code)], "{paste}");
    }
    let prose = format!("Mew\n{}- Surf", "Note: no\n".repeat(1000));
    assert_eq!(faults(&gen9(), &prose), [(202, "not_a_team")]);
}

#[test]
fn an_unknown_line_is_named_and_passed_over() {
    for line in
        ["Ball: Great Ball", "Alpha", "OT: Ash, Mew", "https://example.org/paste", ".Scale=255"]
    {
        let team = read(&GARCHOMP.replace("Adamant", &format!("{line}\nAdamant")));
        assert_eq!((stats(&team), warnings(&team)), (stats(&read(GARCHOMP)), vec!["unknown_line"]));
        assert!(team.warnings()[0].to_string().contains(&format!("line 3, `{line}`")));
    }
    let framed = read(&format!("Format: gen9ou\n\n{GARCHOMP}\nEvent\n\nAuthor: Ana"));
    assert_eq!((framed.members().len(), warnings(&framed)), (1, vec!["unknown_line"; 3]));
}

#[test]
fn the_first_of_several_natures_is_played() {
    let team = read(&GARCHOMP.replace("Adamant", "Adamant / Jolly"));
    assert_eq!((stats(&team), warnings(&team)), (stats(&read(GARCHOMP)), vec!["first_of_several"]));
}

#[test]
fn stat_points_are_played_as_evs_with_a_warning() {
    for (evs, expected) in [
        ("2 HP / 32 Atk / 32 Spe", &["stat_points"][..]),
        ("20 HP / 20 Def / 26 SpD", &["stat_points"]),
        ("4 HP", &[]),
        ("36 Atk", &[]),
        ("32 HP / 32 Atk / 32 Spe", &[]),
    ] {
        assert_eq!(warnings(&read(&format!("Mew\nEVs: {evs}"))), expected, "{evs}");
    }
    assert_eq!(warnings(&read("Mew||||surf||2,32,,,,32|||||")), ["stat_points"]);
}

#[test]
fn a_backup_gives_the_team_of_a_number() {
    let titled = "My teams\n\n=== [gen9ou] A ===\n\nMew\n- Surf\n\n=== [gen9ou] Empty ===\n\n=== B/C ===\nRaichu\n- Surf";
    let packed = "\n\ngen9ou]A|Mew||||surf|||||||\n\n\n\n\ngen9ou]Empty|\n\ngen9ou]B/C|Raichu||||surf|||||||";
    for backup in [titled, packed] {
        let pick =
            |number| Team::read_from_backup(&gen9(), backup, number, &TeamOptions::default());
        assert_eq!(outline(&pick(1).unwrap()), ["Mew 100: Surf"]);
        assert_eq!(pick(2).unwrap_err().fault().code(), "team_size");
        assert_eq!(outline(&pick(3).unwrap()), ["Raichu 100: Surf"]);
        for number in [0, 4] {
            assert!(pick(number).unwrap_err().to_string().ends_with("this text has 3"));
        }
        assert_eq!(faults(&gen9(), backup), [(10, "several_teams")]);
    }
}

#[test]
fn a_long_backup_is_read_and_keeps_its_line_numbers() {
    let backup = "=== A ===\nMew\n- Surf\n".repeat(5000) + "=== B ===\nMew\n- Serf";
    let error =
        Team::read_from_backup(&gen9(), &backup, 5001, &TeamOptions::default()).unwrap_err();
    assert_eq!((error.line(), error.fault().code()), (Some(15_003), "unknown_move"));
    assert_eq!(faults(&gen9(), &backup), [(4, "several_teams")]);
}

#[test]
fn one_error_names_every_move_that_the_core_rules_lack() {
    let paste = "Garchomp\nEVs: lots\n- Stealth Rock\n- Substitute\n\nWeavile\n- Knock Off";
    let unsupported = "move_unsupported";
    assert_eq!(
        faults(&gen9(), paste),
        [(2, "bad_line"), (3, unsupported), (4, unsupported), (7, unsupported)]
    );
}

/// The first member under the full rules, as `name = species [ability] @ item, Tera type`.
fn in_full(paste: &str) -> String {
    let team = Team::read(&gen9_full(), paste).unwrap_or_else(|error| panic!("{paste}\n{error}"));
    let member = &team.members()[0];
    format!(
        "{} = {} [{}] @ {}, {}",
        member.name(),
        member.species().name(),
        member.ability().unwrap().name(),
        member.item().map_or("nothing", |item| item.name().as_str()),
        member.tera_type().unwrap(),
    )
}

#[test]
fn every_format_gives_its_ability_item_and_tera_type() {
    for paste in [
        "Garchomp @ Leftovers\nAbility: Rough Skin\nTera Type: Stellar\n- Earthquake",
        "Garchomp @ Leftovers / Life Orb\nAbility: Rough Skin\nTera Type: Stellar / Fire\n- Earthquake",
        "Garchomp\n[Rough Skin] @ Leftovers\n- Earthquake\n-\nTera Type: Stellar",
        "Garchomp @ Restos\nHabilidad: Piel Tosca\nTeratipo: Astral\n- Terremoto",
        "Garchomp\nObjeto: Restos\nHabilidad: Piel Tosca\nTeratipo: Astral\n- Terremoto",
        "Garchomp||leftovers|H|earthquake|||||||,,,,,Stellar",
    ] {
        assert_eq!(in_full(paste), "Garchomp = Garchomp [Rough Skin] @ Leftovers, Stellar");
    }
}

#[test]
fn forms_are_taken_as_showdown_takes_them() {
    for (paste, expected) in [
        (
            "Zacian @ Rusted Sword\n- Behemoth Blade",
            "Zacian = Zacian-Crowned [Intrepid Sword] @ Rusted Sword, Fairy",
        ),
        (
            "Giratina @ Griseous Core\nAbility: Pressure",
            "Giratina = Giratina-Origin [Levitate] @ Griseous Core, Ghost",
        ),
        ("Arceus @ Flame Plate", "Arceus = Arceus-Fire [Multitype] @ Flame Plate, Fire"),
        (
            "Ogerpon-Wellspring",
            "Ogerpon-Wellspring = Ogerpon-Wellspring [Water Absorb] @ nothing, Grass",
        ),
        ("florges-blue @ No Item", "Florges-Blue = Florges [Flower Veil] @ nothing, Fairy"),
        (
            "Calyrex-Ice\nAbility: As One",
            "Calyrex-Ice = Calyrex-Ice [As One (Glastrier)] @ nothing, Psychic",
        ),
        (
            "Calyrex-Ice|||asoneglastrier||||||||",
            "Calyrex-Ice = Calyrex-Ice [As One (Glastrier)] @ nothing, Psychic",
        ),
        ("Greninja\nAbility: Battle Bond", "Greninja = Greninja [Battle Bond] @ nothing, Water"),
        ("Greninja|||H||||||||", "Greninja = Greninja [Protean] @ nothing, Water"),
        ("Terapagos\nAbility: Tera Shell", "Terapagos = Terapagos [Tera Shell] @ nothing, Normal"),
        (
            "Pikachu-World\n- Volt Tackle",
            "Pikachu-World = Pikachu-World [Static] @ nothing, Electric",
        ),
    ] {
        assert_eq!(in_full(paste), expected);
    }
}

#[test]
fn the_core_rules_name_the_form_that_an_item_would_set() {
    let team = read("Zacian @ Rusted Sword\n- Play Rough");
    assert_eq!(team.members()[0].species().name().as_str(), "Zacian");
    assert!(team.warnings().iter().any(|warning| warning.to_string().contains("Zacian-Crowned")));
}

#[test]
fn a_move_of_an_earlier_generation_is_named_as_such_and_can_be_dropped() {
    let mut dropping = TeamOptions::default();
    dropping.drop_unsupported = true;
    for pack in [gen9(), gen9_full()] {
        for name in [
            "Hidden Power [Fire]",
            "Hidden Power (Ice)",
            "hiddenpowerfire",
            "Hidden Power",
            "Return",
        ] {
            let paste = format!("Magnezone\nAbility: Sturdy\n- {name}\n- Thunderbolt");
            assert_eq!(faults(&pack, &paste), [(3, "past_move")]);
            let team = Team::read_with(&pack, &paste, &dropping).unwrap();
            assert_eq!(outline(&team), ["Magnezone 100: Thunderbolt"]);
            assert_eq!(warnings(&team), ["past_move_dropped"]);
        }
    }
}
