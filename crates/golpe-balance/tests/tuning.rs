//! Tuning a fair game of invented names, in which one flaw at a time is planted.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use golpe_balance::*;
use golpe_battle::{Pack, Set, Stat};
use golpe_packs::{Files, ReadOptions};

const TYPES: [&str; 3] = ["Rock", "Paper", "Blade"];

/// Nine creatures of three types that beat each other in a ring. Each has an attack of its own, and they
/// are alike but for that. Each flaw replaces some text of the files.
fn game(flaws: &[(&str, &str)]) -> Pack {
    let names =
        || (0..9).map(|index| (format!("{}{}", TYPES[index % 3], index / 3), TYPES[index % 3]));
    let attack = |(name, own)| format!("{name} Hit,{own},60,20,physical,90\n");
    let creature = |(name, own)| format!("{name},{own},80,80,80,80,80,80,{name} Hit\n");
    let texts = [
        ("pack.toml", "format = 2\ntera = false".to_owned()),
        ("types.csv", "attack,defense,multiplier\nRock,Blade,2\nBlade,Paper,2\nPaper,Rock,2".to_owned()),
        (
            "moves.csv",
            "name,type,power,pp,category,accuracy\nDoom,Rock,200,20,physical,100\nPat,Rock,10,20,physical,90\n".to_owned()
                + &names().map(attack).collect::<String>(),
        ),
        (
            "creatures.csv",
            "name,type1,hp,attack,defense,sp_attack,sp_defense,speed,moves\n".to_owned() + &names().map(creature).collect::<String>(),
        ),
    ];
    assert!(flaws.iter().all(|(old, _)| texts.iter().any(|(_, text)| text.contains(old))));
    let mut files = Files::new("ring");
    for (name, text) in texts {
        files.add(name, flaws.iter().fold(text, |text, (old, new)| text.replace(old, new)));
    }
    let reading = golpe_packs::read(&files, &ReadOptions::default());
    reading.pack().unwrap_or_else(|| panic!("{:?}", reading.problems())).clone()
}

const BRUTE: (&str, &str) = ("Rock0,Rock,80,80", "Rock0,Rock,80,200");

fn wish(goal: Goal, changes: &[Changeable]) -> TuneOptions {
    let mut options = TuneOptions::default();
    options.goals = vec![goal];
    options.changes = changes.to_vec();
    options
}

fn everyone_even(changes: &[Changeable]) -> TuneOptions {
    wish(Goal::All { low: 0.42, high: 0.58 }, changes)
}

fn target(name: &str, low: f64, high: f64) -> TuneOptions {
    wish(Goal::Target { name: name.to_owned(), low, high }, &[])
}

fn tune(pack: &Pack, options: &TuneOptions) -> Tuning {
    Tuning::of(pack, &RosterOptions::default(), options, None, &Alone).unwrap()
}

/// The subject and the field of each edit.
fn edited(way: &Way) -> Vec<(&str, &str)> {
    way.edits.iter().map(|edit| (edit.figure.subject(), edit.figure.field())).collect()
}

const OF_A_PACK: [Changeable; 4] =
    [Changeable::Stats, Changeable::Moves, Changeable::Learnsets, Changeable::Chart];

#[test]
fn a_fair_game_gets_no_edit() {
    let tuning = tune(&game(&[]), &everyone_even(&OF_A_PACK));
    assert!(tuning.best().is_met);
    assert_eq!((edited(tuning.best()), tuning.ways().count()), (vec![], 1));
}

#[test]
fn a_flaw_of_each_kind_is_mended_where_it_was_planted() {
    for (flaw, mended) in [
        (BRUTE, ("Rock0", "attack")),
        (("Paper1,Paper,80,80,80", "Paper1,Paper,80,80,20"), ("Paper1", "defense")),
        (("Blade2 Hit,Blade,60", "Blade2 Hit,Blade,150"), ("Blade2 Hit", "power")),
        (
            ("Rock1 Hit,Rock,60,20,physical,90", "Rock1 Hit,Rock,60,20,physical,40"),
            ("Rock1 Hit", "accuracy"),
        ),
        (("Rock,Blade,2", "Rock,Blade,2\nRock,Paper,4"), ("Rock", "Paper")),
    ] {
        let tuning = tune(&game(&[flaw]), &everyone_even(&OF_A_PACK));
        assert_eq!((tuning.best().is_met, edited(tuning.best())), (true, vec![mended]), "{flaw:?}");
    }
}

#[test]
fn a_move_that_is_too_good_is_taken_away_and_one_that_is_lacking_is_taught() {
    for learnt in ["80,Rock2 Hit|Doom", "80,Pat"] {
        let tuning =
            tune(&game(&[("80,Rock2 Hit", learnt)]), &everyone_even(&[Changeable::Learnsets]));
        assert_eq!(
            (tuning.best().is_met, edited(tuning.best())),
            (true, vec![("Rock2", "learnset")]),
            "{learnt}"
        );
    }
}

#[test]
fn a_level_that_is_too_high_is_brought_down_in_teams() {
    let pack = game(&[]);
    let mut field = RosterOptions::default();
    let set = |name: &str| Set::new(name).with_level(if name == "Paper0" { 70 } else { 50 });
    field.sets = pack.species().iter().map(|species| set(species.name().as_str())).collect();
    field.teams = true;
    field.team_size = Some(2);
    let tuning = Tuning::of(&pack, &field, &everyone_even(&[]), None, &Alone).unwrap();
    assert_eq!((tuning.best().is_met, edited(tuning.best())), (true, vec![("Paper0", "level")]));
    assert!((48.0..=56.0).contains(&tuning.best().edits[0].figure.value()));
}

#[test]
fn the_culprit_is_edited_and_not_its_victim() {
    let pack = game(&[
        ("Paper0,Paper,80,80,80", "Paper0,Paper,80,80,255"),
        ("Paper0 Hit,Paper,60", "Paper0 Hit,Paper,61"),
    ]);
    let tuning = tune(
        &pack,
        &wish(Goal::Even { names: vec!["Paper0".into(), "Paper1".into()], within: 0.05 }, &[]),
    );
    assert_eq!(edited(tuning.best()), [("Paper0", "defense")]);
}

#[test]
fn the_ways_differ_and_each_has_round_figures_a_reason_and_confirmed_rates() {
    let pack = game(&[BRUTE]);
    let mut options = target("rock0", 0.45, 0.55);
    options.changes = vec![Changeable::Stats, Changeable::Moves];
    let tuning = tune(&pack, &options);
    let firsts: std::collections::BTreeSet<_> = tuning.ways().map(|way| edited(way)[0]).collect();
    assert!(firsts.len() > 1 && firsts.len() == tuning.ways().count(), "{firsts:?}");
    for way in tuning.ways() {
        assert!(way.edits.iter().all(|edit| edit.figure.value() % 5.0 == 0.0));
        assert!(!way.reasons.is_empty() && way.search.is_some(), "{way:?}");
        let TunedRate { name, before, after, .. } = &way.creatures[0];
        assert!(name == "Rock0" && *before > 0.8 && (0.45..=0.55).contains(after), "{way:?}");

        let mended = Figure::apply_all(&way.figures(), &pack).unwrap();
        let report = Report::of(Roster::new(&mended, &RosterOptions::default()).unwrap()).unwrap();
        let standing = report.field().iter().find(|standing| standing.entrant == 0).unwrap();
        assert!((standing.win_rate - after).abs() < 0.05, "{standing:?}");
    }
    assert!(tuning.best().creatures.iter().any(|rate| rate.is_moved && !rate.is_in_goal));
}

#[test]
fn locks_and_a_kept_total_bind_every_way() {
    let mut options = target("Rock0", 0.4, 0.6);
    options.locks = vec!["Rock0:attack".into(), "speed".into()];
    options.keep_total = true;
    let tuning = tune(&game(&[("Rock0,Rock,80,80", "Rock0,Rock,80,110")]), &options);
    assert!(tuning.best().is_met);
    for way in tuning.ways() {
        assert!(
            edited(way)
                .iter()
                .all(|(_, field)| ![Stat::Attack.code(), Stat::Speed.code()].contains(field))
        );
        assert_eq!(way.edits.iter().map(|edit| edit.figure.value() - edit.old).sum::<f64>(), 0.0);
    }
}

#[test]
fn a_goal_past_the_limits_is_unmet_and_gets_the_nearest() {
    let mut options = target("Rock0", 0.45, 0.55);
    options.most_change = Some(0.2);
    options.most_edits = Some(1);
    let tuning = tune(&game(&[BRUTE]), &options);
    let Way { is_met, edits, creatures, .. } = tuning.best();
    assert_eq!((*is_met, edits.len(), creatures[0].is_off), (false, 1, true));
    assert!(
        edits[0].figure.value() >= 0.8 * edits[0].old && creatures[0].after < creatures[0].before
    );
}

#[test]
fn a_search_that_runs_out_of_time_gives_its_best_so_far() {
    struct OutOfTimeAfterOneEdit(AtomicUsize);
    impl Crew for OutOfTimeAfterOneEdit {
        fn time_used(&self) -> f64 {
            self.0.load(Relaxed) as f64
        }

        fn tell_progress(&self, task: Task, _: u64, _: u64) {
            self.0.fetch_add(usize::from(task == Task::Edits), Relaxed);
        }
    }
    let pack = game(&[BRUTE, ("Paper1,Paper,80,80", "Paper1,Paper,80,200")]);
    let crew = OutOfTimeAfterOneEdit(AtomicUsize::new(0));
    let tuning =
        Tuning::of(&pack, &RosterOptions::default(), &everyone_even(&[]), None, &crew).unwrap();
    assert_eq!(
        (tuning.was_hurried, tuning.best().is_met, tuning.best().edits.len()),
        (true, false, 1)
    );
}

#[test]
fn a_faulty_wish_is_refused_before_any_work() {
    let mut locked = target("Rock0", 0.4, 0.6);
    locked.locks = vec!["Rokc0".into()];
    let lone = Goal::Even { names: vec!["Rock0".into(), "rock0".into()], within: 0.05 };
    let wishes = [
        TuneOptions::default(),
        target("Rock0", 0.6, 0.4),
        locked,
        wish(lone, &[]),
        everyone_even(&[Changeable::Level]),
    ];
    let codes = wishes.map(|options| {
        Tuning::check(&game(&[]), &RosterOptions::default(), &options).unwrap_err().code()
    });
    assert_eq!(codes, ["no_goal", "bad_band", "unknown_filter", "even_alone", "levels_need_sets"]);
}
