//! Known charts, and packs with a planted flaw.

use golpe_balance::*;
use golpe_battle::Pack;
use golpe_packs::{Edit, Files, ReadOptions};

const MOVES: &str = "name,type,power,pp,category,accuracy,effect
Rock Hit,Rock,60,20,physical,95,\nPaper Hit,Paper,60,20,physical,95,\nBlade Hit,Blade,60,20,physical,95,";

/// Nine even creatures of three types that beat each other in a ring, and some more rows.
fn pack(chart: &str, moves: &str, creatures: &str) -> Pack {
    let even = |i: usize| {
        let (own, stat) = (["Rock", "Paper", "Blade"][i % 3], 79 + i / 3);
        format!("{own}{},{own},{stat},{stat},{stat},80,80,80,{own} Hit,\n", i / 3)
    };
    let mut files = Files::new("planted");
    files.add(
        "types.csv",
        format!("attack,defense,multiplier\nRock,Blade,2\nBlade,Paper,2\nPaper,Rock,2\n{chart}"),
    );
    files.add("moves.csv", format!("{MOVES}\n{moves}"));
    let header = "name,type1,hp,attack,defense,sp_attack,sp_defense,speed,moves,abilities";
    files.add(
        "creatures.csv",
        format!("{header}\n{}{creatures}", (0..9).map(even).collect::<String>()),
    );
    let reading = golpe_packs::read(&files, &ReadOptions::default());
    reading.pack().unwrap_or_else(|| panic!("{:?}", reading.problems())).clone()
}

fn play_with(pack: &Pack, options: &RosterOptions) -> Report {
    let roster = Roster::new(pack, options).unwrap();
    Report::of(roster).unwrap()
}

fn play(pack: &Pack) -> Report {
    play_with(pack, &RosterOptions::default())
}

fn findings(report: &Report) -> Vec<String> {
    let name = |it: &Standing| report.entrant(it).name().to_owned();
    let names = |all: &[&Standing]| all.iter().map(|it| name(it)).collect::<Vec<_>>().join(" ");
    let told = |finding: &Finding| match finding {
        Finding::Struggling { .. } | Finding::NotSimulated { .. } => "partial".to_owned(),
        Finding::Newcomers { standings: all, .. } => format!("new {}", names(all)),
        Finding::UnresistedTypes { names: types, .. } => format!("unresisted {}", types.join(" ")),
        Finding::Uncountered { standing: it, .. } => format!("uncountered {}", name(it)),
        Finding::Outlier { standing: it, .. } => {
            format!("{} {}", if it.win_rate > it.predicted { "strong" } else { "weak" }, name(it))
        }
        Finding::Outclassed { standing: it, .. } => format!("outclassed {}", name(it)),
        Finding::NoOwnAttack { standings: all, .. } => format!("unarmed {}", names(all)),
        Finding::Unlearnt { names: moves, .. } => format!("unlearnt {}", moves.join(" ")),
        _ => unreachable!(),
    };
    report.findings().iter().map(told).collect()
}

#[test]
fn the_usual_chart_has_the_recorded_equilibrium_and_no_other() {
    let recorded: serde_json::Value = include_str!("data/type-equilibrium.json").parse().unwrap();
    let report = ChartReport::of(&golpe_packs::gen9());
    assert!(report.is_unique && report.types.len() == 18);
    for it in report.types {
        assert!(
            (it.weight - recorded["weights"][it.name.as_str()].as_f64().unwrap_or(0.0)).abs()
                < 1e-8,
            "{it:?}"
        );
    }
}

#[test]
fn in_the_classic_chart_normal_can_take_any_weight() {
    let report = ChartReport::of(&golpe_packs::classic());
    let ranges: Vec<_> = report
        .types
        .iter()
        .map(|it| it.weight_range.map(|weight| (weight * 300.0).round()))
        .collect();
    assert_eq!(
        (report.is_unique, ranges),
        (false, vec![[0.0, 100.0], [0.0, 100.0], [0.0, 100.0], [0.0, 300.0]])
    );
}

#[test]
fn a_type_that_is_another_and_more_is_found() {
    let report = ChartReport::of(&pack("Gem,Blade,2\nRock,Paper,0.5", "", ""));
    let [rock, .., gem] = &report.types[..] else { panic!() };
    assert!(gem.never_loses && gem.is_unresisted && !rock.never_loses && !rock.is_unresisted);
    assert_eq!((&rock.outclassed_by, gem.weight_range[1]), (&vec![3], 1.0));
}

#[test]
fn each_planted_flaw_is_found() {
    for (moves, creature, expected) in [
        (
            "Nuke,Rock,400,5,physical,,",
            "Bad,Rock,80,80,80,80,70,90,Nuke,",
            &["uncountered Bad", "strong Bad"][..],
        ),
        (
            "Pat,Rock,5,35,physical,,",
            "Bad,Rock,80,80,80,80,80,80,Pat,",
            &["weak Bad", "outclassed Bad"],
        ),
        (
            "Spare,Rock,60,5,physical,,",
            "Bad,Rock,80,80,80,80,80,80,Paper Hit,",
            &["unarmed Bad", "unlearnt Spare"],
        ),
    ] {
        let found = findings(&play(&pack("", moves, creature)));
        assert!(expected.iter().all(|it| found.contains(&(*it).to_owned())), "{found:?}");
    }
}

#[test]
fn a_pair_and_a_report_stop_when_told_to_and_every_pair_needs_a_rate() {
    let mut options = RosterOptions::default();
    options.games = 1_000_000;
    let roster = Roster::new(&pack("", "", ""), &options).unwrap();
    let (pair, mut asked) = (roster.pairs().next().unwrap(), 0..);
    assert_eq!(roster.play(pair, || asked.next() == Some(3)).unwrap_err().code(), "cancelled");

    let roster = Roster::new(&golpe_packs::classic(), &options).unwrap();
    let rates: Vec<_> = roster.pairs().flat_map(|pair| roster.play(pair, || false)).collect();
    let refusal = |rates: &[_], stop| {
        Report::of_rates(roster.clone(), rates.to_vec(), || stop).unwrap_err().code()
    };
    assert_eq!([refusal(&rates, true), refusal(&rates[1..], false)], ["cancelled", "roster_rates"]);
    assert_eq!(refusal(&[rates[0]; 3], false), "roster_rates");
    let backwards = Report::of_rates(roster.clone(), rates.into_iter().rev().collect(), || false);
    assert_eq!(backwards.unwrap().field(), Report::of(roster).unwrap().field());
}

#[test]
fn what_is_left_out_is_marked_and_is_no_finding() {
    let moves = "Nuke,Rock,400,5,physical,,\nOdd,Rock,400,5,physical,,unsupported\nMild,Rock,60,5,physical,,unsupported\nPat,Rock,5,35,physical,,";
    for (row, caveat) in [
        ("Nuke,truant", r#"[Ability { name: "Truant" }]"#),
        ("Mild|Paper Hit,", r#"[Approximate { name: "Mild" }]"#),
        ("Odd|Paper Hit,", r#"[LostAttack { name: "Odd" }]"#),
        ("Odd|Pat,", r#"[LostAttack { name: "Odd" }]"#),
    ] {
        let report = play(&pack("", moves, &format!("Bad,Rock,80,80,80,80,70,90,{row}")));
        assert_eq!(format!("{:?}", report.roster().entrants()[9].caveats()), caveat);
        assert!(!findings(&report).iter().any(|it| it.contains("Bad")), "{row}");
    }
}

#[test]
fn a_base_puts_the_games_own_creatures_first_without_changing_their_results() {
    let game = pack(
        "Gem,Gem,0.5",
        "Glint,Gem,60,20,physical,95,\nSpare,Gem,9,9,physical,,",
        "Old,Rock,99,99,99,80,80,80,Rock Hit,\nOwn,Gem,9,9,9,9,9,9,Glint,",
    );
    let mut options = RosterOptions::default();
    options.base = Some(pack("", "", ""));
    let (focused, whole) = (play_with(&game, &options), play(&game));
    assert_eq!(
        focused.standings().iter().map(|it| focused.entrant(it).name()).collect::<Vec<_>>(),
        ["Own", "Old"]
    );
    assert_eq!(findings(&focused)[..2], ["new Own", "unresisted Gem"]);
    assert!(whole.standings().contains(&focused.standings()[1]));
}

#[test]
fn no_creature_beats_the_equilibrium_and_opposite_rates_sum_to_one() {
    let mut options = RosterOptions::default();
    (options.types, options.fully_evolved, options.games) = (vec!["agua".into()], true, 9);
    let report = play_with(&golpe_packs::gen9(), &options);
    assert!((60..100).contains(&report.field().len()));
    for i in 0..report.field().len() {
        assert!(
            report
                .field()
                .iter()
                .map(|it| it.equilibrium * report.rate(i, it.entrant))
                .sum::<f64>()
                < 0.5 + 1e-7
        );
        assert!(report.field().iter().all(|it| {
            (report.rate(i, it.entrant) + report.rate(it.entrant, i) - 1.0).abs() < 1e-12
        }));
    }
}

#[test]
fn an_edit_replays_only_its_pairs_and_moves_only_whom_it_should() {
    let old = pack("", "", "");
    let before = play(&old);
    assert!(play(&old).shifts_since(&before).iter().all(|it| it.change() == 0.0 && !it.is_real()));
    for (edit, replayed) in [
        (Edit::stat(&old, "Rock0", golpe_battle::Stat::Attack, 400), 8),
        (Edit::multiplier(&old, "Paper", "Rock", 0.0), 9),
    ] {
        let after = play(&edit.unwrap().apply(&old).unwrap());
        let kept = before.unchanged_rates(after.roster());
        assert_eq!(kept.iter().filter(|it| it.is_none()).count(), replayed);
        assert!(after.roster().pairs().zip(kept).all(|(pair, kept)| {
            kept.is_none_or(|it| Ok(it) == after.roster().play(pair, || false))
        }));
        assert!(after.shifts_since(&before)[0].is_real());
    }
}

#[test]
fn fewer_games_give_fewer_verdicts() {
    let verdicts = |games| {
        let mut options = RosterOptions::default();
        options.types = vec!["Dragon".into()];
        options.games = games;
        let report = play_with(&golpe_packs::gen9(), &options);
        for standing in report.field() {
            assert!(
                standing.outclassed_by.is_none_or(|by| report.rate(by, standing.entrant) > 0.4)
            );
        }
        report.field().iter().filter(|standing| standing.outclassed_by.is_some()).count()
    };
    let [few, some, many] = [2, 30, 200].map(verdicts);
    assert!(few == 0 && some <= many && many > 0, "{few} {some} {many}");
}

#[test]
fn a_precision_spares_one_sided_pairs_and_keeps_its_word() {
    let pack = pack("", "", "");
    let mut options = RosterOptions::default();
    options.games = 2000;
    let whole = play_with(&pack, &options);
    options.precision = Some(0.05);
    let quick = play_with(&pack, &options);
    // Rock0 always beats Blade0, and is close to Rock1.
    assert_eq!(
        [quick.games(0, 2) < 50, quick.games(0, 3) > 50, whole.games(0, 2) == 2000],
        [true; 3]
    );
    assert!((0..9).all(|other| (quick.rate(0, other) - whole.rate(0, other)).abs() < 0.08));
}

#[test]
fn a_change_is_real_only_if_it_is_sure_and_not_slight() {
    let mut options = RosterOptions::default();
    options.fully_evolved = true;
    options.types = ["Water", "Fire", "Grass"].map(String::from).to_vec();
    options.games = 20;
    let old = golpe_packs::gen9();
    let new =
        Edit::stat(&old, "Lapras", golpe_battle::Stat::SpAttack, 200).unwrap().apply(&old).unwrap();
    let before = play_with(&old, &options);
    let after = Report::play(Roster::new(&new, &options).unwrap(), Some(&before), &Alone).unwrap();
    let shifts = after.shifts_since(&before);
    assert_eq!(
        Vec::from_iter(shifts.iter().filter(|shift| shift.is_real()).map(|shift| &shift.name)),
        ["Lapras"]
    );
}

#[test]
fn a_type_is_judged_by_the_range_of_the_others() {
    let strength = |chart| {
        let report = ChartReport::of(&pack(chart, "", ""));
        report.types[3].strength_among(&report.types[..3])
    };
    assert_eq!(strength("Gem,Rock,2\nGem,Paper,2\nGem,Blade,2"), Strength::TooStrong);
    assert_eq!(strength("Rock,Gem,2\nPaper,Gem,2"), Strength::TooWeak);
    assert!(matches!(strength("Gem,Rock,2\nPaper,Gem,2"), Strength::Fair { .. }));
}
