//! Files as people save them, and edits told back in their terms. Every sample is made up for its trait.

use golpe_battle::{Pack, Stat};
use golpe_packs::{Edit, Files, Level, ReadOptions, Reading};

fn files(texts: &[(&str, &str)]) -> Files {
    let mut files = Files::new("sample");
    texts.iter().for_each(|(name, text)| files.add(*name, *text));
    files
}

fn read(texts: &[(&str, &str)]) -> Reading {
    golpe_packs::read(&files(texts), &ReadOptions::default())
}

fn sound(texts: &[(&str, &str)]) -> Pack {
    let reading = read(texts);
    reading.pack().unwrap_or_else(|| panic!("{texts:?}: {:?}", reading.problems())).clone()
}

fn chart(pack: &Pack) -> Vec<f64> {
    let names = ["Sun", "Rain", "Wind"];
    names
        .iter()
        .flat_map(|row| names.map(|column| pack.effectiveness(row, &[column]).unwrap()))
        .collect()
}

fn faults(reading: &Reading) -> Vec<(&str, usize)> {
    let faults = reading.problems().iter().filter(|it| it.level() != Level::Note);
    faults.map(|it| (it.code(), it.line().unwrap_or(0))).collect()
}

#[test]
fn a_chart_reads_the_same_in_every_layout() {
    for text in [
        ",Sun,Rain,Wind\nSun,1,0.5,2\nRain,2,1,1\nWind,0,1,1",
        "My chart;;;;\n\n;WIND;Sun;Rain;Total\nSun;200%;1;0,5;3,5\nRain;1;x2;1;4\nWind;1;0;1;2\nTotal;4;3;2,5;",
        "Sun\tRain\tWind\nSun\t1\t½\t2×\nRain\t2\t1\t1\nWind\t0\t1\t1",
        "Wind,Rain,Attacker,Sun\n2,0.5,Sun,1\n1,1,Rain,2\n1,1,Wind,0",
        ",Su,Ra,Wi\nSun,,/,+\nRain,+,,\nWind,0,,",
        "\"sun\",1,.5,2\n\"rain\",2,1,1\n\"wind\",0,1,1",
        "Defending \\ Attacking,Sun,Rain,Wind\nSun,1,2,0\nRain,1/2,1,1\nWind,2,1,1",
        "Defensor;Atacante;Multiplicador\nRain;Sun;0,5\nWind;Sun;2\nSun;Rain;2\nSun;Wind;0",
        "Sun,Rain,0.5\nSun,Wind,2\nRain,Sun,2\nWind,Sun,0",
    ] {
        assert_eq!(
            chart(&sound(&[("any.csv", text)])),
            [1.0, 0.5, 2.0, 2.0, 1.0, 1.0, 0.0, 1.0, 1.0],
            "{text}"
        );
    }
}

#[test]
fn a_chart_that_cannot_be_trusted_is_refused_by_line() {
    for (text, fault) in [
        (",Sun,Rain\nSun,1,2-Jan\nRain,2,1", ("bad_chart_cell", 2)),
        (",Sun,Rain\nSun,1,0,5\nRain,2,1", ("chart_row_width", 2)),
        (",Sun,Rain\nSun,1\nRain,2,1", ("chart_row_width", 2)),
        (",Sun,Rian\nSun,1,2\nRain,2,1", ("chart_row_missing", 1)),
        ("Attack,Defense,Multiplier\nSun,Rain,2\nSun,Rain,0.5", ("contradiction", 3)),
    ] {
        assert_eq!(faults(&read(&[("types.csv", text)]))[0], fault, "{text}");
    }
}

#[test]
fn a_stat_sheet_borrows_a_chart_and_gets_plain_attacks() {
    let sheet = "#;Nombre;Tipo 1;Tipo 2;Total;PS;Ataque;Defensa;At. Esp.;Def. Esp.;Velocidad\n 001;Ola;Agua;Hielo;210;10;20;30;40;50;60\n;Total;;;210;10;20;30;40;50;60";
    assert_eq!(faults(&read(&[("dex.csv", sheet)])), [("missing_chart", 0)]);
    let mut options = ReadOptions::default();
    options.chart = Some(golpe_packs::gen9());
    let reading = golpe_packs::read(&files(&[("dex.csv", sheet)]), &options);
    let [species] = reading.pack().unwrap().species() else { panic!("{reading:?}") };
    assert_eq!(
        (species.base_stats(), species.learnset().len()),
        (Some([10, 20, 30, 40, 50, 60]), 2)
    );
    assert!(reading.problems().iter().any(|it| it.code() == "plain_attacks"));
}

#[test]
fn a_pack_of_a_later_format_is_refused_whatever_it_holds() {
    let reading = read(&[("pack.toml", "format = 3\nweather = true"), ("types.csv", "x,A\nA,1")]);
    assert_eq!(faults(&reading), [("newer_pack", 0)]);
    assert!(reading.usable().types().is_empty());
}

#[test]
fn a_types_name_may_hold_a_separator_through_an_export() {
    let pack = sound(&[
        ("types.csv", "x,A/B,\"C,D\"\nA/B,1,1\n\"C,D\",1,1"),
        ("creatures.csv", "name,type1,type2,hp\nNewt,A/B,\"C,D\",9"),
    ]);
    let again = golpe_packs::read(&golpe_packs::write(&pack), &ReadOptions::default());
    assert_eq!(again.pack().unwrap().species()[0].types(), ["A/B", "C,D"]);
}

#[test]
fn a_stat_that_a_species_lacks_cannot_be_edited() {
    let edit = Edit::stat(&golpe_packs::classic(), "Mudkip", Stat::Attack, 9);
    assert_eq!(edit.unwrap_err().code(), "no_such_stat");
}

#[test]
fn names_like_a_comment_or_an_empty_cell_come_back_from_an_export() {
    let pack = sound(&[
        ("types.csv", "x,Sun\nSun,1"),
        ("moves.csv", "name,type,power,pp\nNone,Sun,9,9"),
        ("creatures.csv", "name,type,hp,moves\n'# x,Sun,9,None|"),
    ]);
    let again = golpe_packs::read(&golpe_packs::write(&pack), &ReadOptions::default());
    assert_eq!((again.usable().species(), pack.species()[0].learnset().len()), (pack.species(), 1));
}

#[test]
fn what_essentials_allows_in_a_name_survives_an_export_or_is_refused() {
    let species = ("pokemon.txt", "[NEWT]\nTypes = SUN\nBaseStats = 9,9,9,9,9,9\nMoves = 1,RAY");
    let pack =
        sound(&[("types.txt", "[SUN]"), ("moves.txt", "[RAY]\nName = a|b\nType = SUN"), species]);
    let again = golpe_packs::read(&golpe_packs::write(&pack), &ReadOptions::default());
    assert_eq!(Vec::from_iter(again.pack().unwrap().species()[0].learnset()), ["a|b"]);
    let reading = read(&[("types.txt", "[SUN]\n[2]\n[TOTAL]")]);
    assert_eq!(faults(&reading), [("bad_type_name", 2), ("bad_type_name", 3)]);
}

#[test]
fn a_picture_cannot_leave_its_folder() {
    for path in ["../a.png", "/a.png", "C:\\a.png", "a/../../b.png", "a.txt"] {
        let creatures = format!("name,type1,hp,picture\nBlob,Mud,9,{path}");
        assert_eq!(
            faults(&read(&[("types.csv", "x,Mud\nMud,1"), ("creatures.csv", &creatures)])),
            [("bad_picture", 2)]
        );
    }
}

const TYPES: &str = "\u{feff}[SUN] # hot\r\nName = Sun\r\nWeaknesses = RAIN\r\nImmunities = GALE\r\n[1]\r\nName=Rain\r\nInternalName=RAIN\r\nResistances=SUN\r\n[GALE]\r\nName = Wind\r\nWeaknesses = SUN\r\n[QMARKS]\r\nName = ???\r\nIsPseudoType = true";
const MOVES: &str = "[RAY]\nName = Ray\nType = SUN\nCategory = Special\nPower = 60\nAccuracy = 0\nTotalPP = 10\nFunctionCode = LowerTargetSpDef2\nEffectChance = 20\nFlags = CanProtect\n[ODD]\nName = Odd\nType = SUN\nCategory = Physical\nPower = 1\nFunctionCode = CounterPhysicalDamage";
const OLD_MOVES: &str = "1,GUST,Ray,0FB,90,GALE,Physical,95,5,0,00,1,abh,\"It never closes, this quote\n2,CALM,Calm,02C,0,GALE,Status,0,5,0,10,0,d,Calm and unquoted";
const SPECIES: &str = "[PUP]\nName = Pup\nTypes = SUN\nBaseStats = 1,2,3,4,5,6 # tiny\nMoves = -1,RAY,0,ODD\nEvolutions = DOG,Level,9\n[2]\nName=Dog\nInternalName=DOG\nType1=SUN\nType2=GALE\nBaseStats=9,9,9,9,9,9";
const PBS: [(&str, &str); 6] = [
    ("types.txt", TYPES),
    ("moves.txt", MOVES),
    ("moves_old.txt", OLD_MOVES),
    ("pokemon.txt", SPECIES),
    ("pokemon_forms.txt", "[DOG,1]\nFormName = Big"),
    ("tm.txt", "[GUST]\nDOG,DOG_1"),
];

#[test]
fn an_essentials_folder_may_mix_both_styles() {
    let pack = sound(&PBS);
    assert_eq!(chart(&pack), [1.0, 0.5, 2.0, 2.0, 1.0, 1.0, 0.0, 1.0, 1.0]);
    let moves: Vec<_> =
        pack.moves().iter().map(|it| (it.name().as_str(), it.accuracy(), it.effect())).collect();
    assert_eq!(
        moves,
        [
            ("Ray", None, "target sp_defense -2 20%"),
            ("Odd", Some(100), "unsupported: CounterPhysicalDamage"),
            ("Ray (GUST)", Some(95), "recoil 33%; crit +1"),
            ("Calm", None, "user sp_attack +1 sp_defense +1"),
        ]
    );
    let [pup, dog] = pack.species() else { panic!() };
    assert_eq!(
        (pup.base_stats(), dog.types()),
        (Some([1, 2, 3, 5, 6, 4]), &["Sun", "Wind"].map(String::from)[..])
    );
    assert_eq!(Vec::from_iter(dog.learnset()), ["Ray (GUST)", "Ray", "Odd"]);
}

#[test]
fn an_essentials_games_mistakes_are_each_found_by_line() {
    let moves = "1,A,A,000,9,SUN,Physical,95,5,0,00,0,\"short\"\n2,B,B,000,9,SNU,Physical,95,5,0,00,0,b,\"\"\n3,C,C,000,9,SUN,Physical,95,5,0,00,0,b,\"\"\n4,C,C,000,9,SUN,Physical,95,5,0,00,0,b,\"\"";
    let reading =
        read(&[("types.txt", "[SUN]\nWeaknesses = SUN\nImmunities = SUN"), ("moves.txt", moves)]);
    assert_eq!(
        faults(&reading),
        [("contradiction", 3), ("odd_tail", 1), ("unknown_type", 2), ("repeated_id", 4)]
    );
    assert_eq!(
        (reading.usable().moves().len(), reading.usable().effectiveness("sun", &["sun"])),
        (2, Ok(2.0))
    );
}

#[test]
fn any_pack_comes_back_whole_from_its_export() {
    let odd = [
        ("types.csv", "x,=Mud\n=Mud,1/3"),
        ("moves.csv", "name,type,power,pp\n\"a,b\",=Mud,1,1"),
        ("creatures.csv", "name,type1,hp,moves\n@Blob,=Mud,9,\"a,b|\""),
    ];
    for pack in [golpe_packs::classic(), golpe_packs::gen9(), sound(&PBS), sound(&odd)] {
        let written = golpe_packs::write(&pack);
        let back = golpe_packs::read(&written, &ReadOptions::default()).pack().unwrap().clone();
        // Format 1 has no column for the items of gen9's forms, which serve only a warning.
        let species = back.species().iter().zip(pack.species()).map(|(read, original)| {
            original
                .form_item()
                .into_iter()
                .fold(read.clone(), golpe_battle::Species::with_form_item)
        });
        assert!(back.types() == pack.types() && back.moves() == pack.moves());
        assert!(species.eq(pack.species().iter().cloned()));
        assert_eq!(golpe_packs::write(&back), written);
    }
}

#[test]
fn edits_come_back_in_the_sources_own_format() {
    let tables = [
        ("types.csv", "x;Sun;Rain\nSun;1;0,5\nRain;2;1"),
        ("moves.csv", "name,type,power,pp\n\"Ray, big\",Sun, 60,5"),
        ("creatures.csv", "name\ttype1\thp\tmoves\nPup\tSun\t9\tRay, big|"),
    ];
    for (texts, name, stat, expected) in [
        (
            &tables[..],
            "Ray, big",
            Stat::Hp,
            vec![
                ("creatures.csv", 2, "Pup\tSun\t70\tRay, big|"),
                ("moves.csv", 2, "\"Ray, big\",Sun, 80,5"),
                ("types.csv", 3, "Rain;0,5;1"),
            ],
        ),
        (
            &PBS,
            "Ray",
            Stat::Speed,
            vec![
                ("moves.txt", 5, "Power = 80"),
                ("pokemon.txt", 4, "BaseStats = 1,2,3,70,5,6 # tiny"),
                ("types.txt", 1, "[SUN] # hot\nResistances = RAIN"),
                ("types.txt", 3, ""),
            ],
        ),
    ] {
        let pack = sound(texts);
        let edits = [
            Edit::power(&pack, name, 80),
            Edit::stat(&pack, "pup", stat, 70),
            Edit::multiplier(&pack, "rain", "sun", 0.5),
        ]
        .map(Result::unwrap);
        let changes = golpe_packs::changes(&files(texts), &ReadOptions::default(), &edits).unwrap();
        assert_eq!(
            changes
                .iter()
                .map(|it| (it.file.as_str(), it.line, it.new.as_str()))
                .collect::<Vec<_>>(),
            expected
        );
        let edited = edits.iter().fold(pack, |pack, edit| edit.apply(&pack).unwrap());
        assert_eq!(
            (edited.moves()[0].power(), edited.effectiveness("rain", &["sun"])),
            (80, Ok(0.5))
        );
    }
    let triple = Edit::multiplier(&sound(&PBS), "sun", "sun", 3.0).unwrap();
    assert_eq!(golpe_packs::changes(&files(&PBS), &ReadOptions::default(), &[triple]), None);
}
