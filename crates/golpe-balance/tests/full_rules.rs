//! The lab under the full rules, on a fair game of invented names and on that game with one change.

use golpe_balance::*;
use golpe_battle::{Pack, Set};
use golpe_packs::{Files, ReadOptions};

const MOVES: &str = "name,type,power,pp,category,accuracy,effect,target
Rock Hit,Rock,60,20,physical,95,
Paper Hit,Paper,60,20,physical,95,
Blade Hit,Blade,60,20,physical,95,";
const ODD_MOVES: &str = "Pat,Rock,10,20,physical,100,
Tap,Paper,10,20,physical,100,
Flick,Blade,10,20,physical,100,
Sulk,Rock,0,20,status,,user defense -1
Swell,Rock,0,20,status,,user attack +3 speed +3 defense +3";
const ABILITIES: &str = "name,effect\nCalm,\nMight,attack x2\nMystery,unsupported";

/// Twelve creatures of three types that beat each other in a ring, alike but for that, and some more rows.
fn game(moves: &str, creatures: &str) -> Pack {
    let even = |index: usize| {
        let own = ["Rock", "Paper", "Blade"][index % 3];
        format!("{own}{},{own},80,80,80,80,80,80,{own} Hit,Calm\n", index / 3)
    };
    let header = "name,type1,hp,attack,defense,sp_attack,sp_defense,speed,moves,abilities,level_moves,evolves_into,evolves_at,form_of";
    let mut files = Files::new("ring");
    files.add("pack.toml", "format = 2\ntera = false");
    files.add("types.csv", "attack,defense,multiplier\nRock,Blade,2\nBlade,Paper,2\nPaper,Rock,2");
    files.add("moves.csv", format!("{MOVES}\n{moves}"));
    files.add("abilities.csv", ABILITIES);
    files.add("conditions.csv", "name,scope,effect\nNails,side,on entry: lose 1/2");
    files.add("items.csv", "name,effect\nClub,attack x1.5\nRibbon,");
    files.add(
        "creatures.csv",
        format!("{header}\n{}{creatures}", (0..12).map(even).collect::<String>()),
    );
    let reading = golpe_packs::read(&files, &ReadOptions::default());
    reading.pack().unwrap_or_else(|| panic!("{:?}", reading.problems())).clone()
}

/// The row of one more Rock creature, with usual stats and these last cells.
fn newt(cells: &str) -> String {
    format!("Newt,Rock,80,80,80,80,80,80,{cells}")
}

fn in_teams() -> RosterOptions {
    let mut options = RosterOptions::default();
    options.teams = true;
    options.team_size = Some(3);
    options.battles = Some(3000);
    options
}

fn play(pack: &Pack, options: &RosterOptions) -> Report {
    Report::of(Roster::new(pack, options).unwrap()).unwrap()
}

fn set_of_newt(pack: &Pack, options: &RosterOptions) -> Set {
    Roster::new(pack, options).unwrap().entrants()[12].sets()[0].clone()
}

#[test]
fn a_fair_game_has_no_finding_on_any_dice() {
    for seed in 0..5 {
        let mut options = in_teams();
        options.seed = seed;
        options.teams = seed % 2 == 0;
        let report = play(&game("", ""), &options);
        assert_eq!(report.findings(), [], "seed {seed}");
        assert!(report.field().iter().all(|standing| (standing.main_rate() - 0.5).abs() < 0.06));
    }
}

#[test]
fn a_set_has_the_ability_the_status_move_and_the_item_that_serve_it() {
    let pack = game(ODD_MOVES, &newt("Pat|Sulk|Tap|Swell|Flick|Rock Hit,Calm|Might"));
    let mut options = RosterOptions::default();
    let set = set_of_newt(&pack, &options);
    let moves = set.moves().unwrap();
    assert!(
        moves.contains(&"Rock Hit") && moves.contains(&"Swell") && !moves.contains(&"Sulk"),
        "{moves:?}"
    );
    assert_eq!((set.ability(), set.item()), (Some("Might"), None));

    options.items = true;
    assert_eq!(set_of_newt(&pack, &options).item(), Some("Club"));
}

#[test]
fn below_level_50_a_creature_knows_only_what_it_has_learnt() {
    let pack = game(ODD_MOVES, &newt("Paper Hit,Calm,1 Pat|30 Rock Hit"));
    let moves = |level, pool| {
        let mut options = RosterOptions::default();
        options.level = level;
        options.moves = pool;
        set_of_newt(&pack, &options).moves().unwrap().len()
    };
    let known = [
        (5, MovePool::Usual),
        (49, MovePool::Usual),
        (50, MovePool::Usual),
        (5, MovePool::All),
        (90, MovePool::ByLevel),
    ];
    assert_eq!(known.map(|(level, pool)| moves(level, pool)), [1, 2, 3, 3, 2]);
}

#[test]
fn a_designer_may_override_sets_or_give_the_whole_field() {
    let pack = game(ODD_MOVES, &newt("Rock Hit,Calm"));
    let mut options = RosterOptions::default();
    options.overrides = vec![Set::new("newt").with_moves(["Pat"])];
    let set = set_of_newt(&pack, &options);
    assert_eq!((set.moves().unwrap(), set.level()), (vec!["Pat"], 50));

    options.sets = vec![Set::new("Rock0").with_level(7), Set::new("Paper0"), Set::new("Rock0")];
    assert_eq!(Roster::new(&pack, &options).unwrap_err().code(), "not_in_field");
    options.overrides.clear();
    let roster = Roster::new(&pack, &options).unwrap();
    assert_eq!(
        Vec::from_iter(roster.entrants().iter().map(|entrant| entrant.sets().len())),
        [2, 1]
    );
    assert_eq!(roster.entrants()[0].creature().level(), 7);
}

#[test]
fn a_supporter_counts_in_teams_though_it_loses_alone() {
    let weaklings =
        "Newt,Rock,80,5,80,80,80,200,Rock Hit|Strew,Calm\nDud,Rock,80,5,80,80,80,200,Rock Hit,Calm";
    let report = play(&game("Strew,Rock,0,9,status,,start Nails,foe side", weaklings), &in_teams());
    let standing =
        |index| report.field().iter().find(|standing| standing.entrant == index).unwrap();
    assert!(standing(12).win_rate < 0.1, "{:?}", standing(12));
    assert!(standing(12).main_rate() > standing(13).main_rate() + 0.15, "{:?}", standing(12));
}

#[test]
fn a_creature_whose_ability_is_not_simulated_is_marked_and_many_are_the_first_finding() {
    let report = play(&game("", &newt("Rock Hit,Calm|Mystery")), &RosterOptions::default());
    assert_eq!(
        format!("{:?}", report.roster().entrants()[12].caveats()),
        r#"[Ability { name: "Mystery" }]"#
    );
    assert_eq!(report.findings(), []);

    let many: String = (0..7)
        .map(|index| format!("Odd{index},Rock,80,80,80,80,80,80,Rock Hit,Mystery\n"))
        .collect();
    let report = play(&game("", &many), &RosterOptions::default());
    assert!(
        matches!(&report.findings()[0], Finding::NotSimulated { standings, .. } if standings.len() == 7)
    );
}

#[test]
fn a_move_that_only_a_form_learns_is_learnt() {
    let report = play(
        &game("Pat,Rock,10,20,physical,100,", &newt("Pat,Calm,,,,Rock0")),
        &RosterOptions::default(),
    );
    assert_eq!((report.field().len(), report.move_use().unlearnt.len()), (12, 0));
}

#[test]
fn a_new_version_keeps_what_it_can_and_plays_as_if_afresh() {
    let options = in_teams();
    let before = play(&game(ODD_MOVES, &newt("Rock Hit,Calm")), &options);
    let pack = game(&ODD_MOVES.replace("Pat,Rock,10", "Pat,Rock,99"), &newt("Rock Hit,Might"));
    let roster = before.roster().in_version(&pack, &options, &Alone).unwrap();
    let after = Report::play(roster.clone(), Some(&before), &Alone).unwrap();
    assert_eq!(after.field(), Report::of(roster).unwrap().field());

    let first = &after.shifts_since(&before)[0];
    assert!(first.name == "Newt" && first.is_real() && first.change() > 0.1, "{first:?}");
    let unjudged = after.unjudged_since(&before);
    assert_eq!(
        Vec::from_iter(unjudged.iter().map(|row| (row.table, row.name.as_str()))),
        [("move", "Pat")]
    );
}

#[test]
fn a_report_comes_back_whole_from_its_results() {
    let pack = game(ODD_MOVES, &newt("Rock Hit|Swell,Might"));
    let report = play(&pack, &in_teams());
    let stored: Results =
        serde_json::from_value(serde_json::to_value(Results::of(&report)).unwrap()).unwrap();
    let again = stored.into_report(&pack, &in_teams()).unwrap();
    assert_eq!((again.field(), again.rate(12, 0)), (report.field(), report.rate(12, 0)));
}

#[test]
fn a_row_is_weighed_among_those_that_have_it_or_else_could() {
    let pack =
        game(&format!("{ODD_MOVES}\nNuke,Rock,200,9,physical,100,"), &newt("Rock Hit,Might"));
    let weigh = |kind, name| {
        let worth = Worth::of(&pack, &in_teams(), kind, name, &Alone).unwrap();
        (worth.verdict, worth.is_held, worth.creatures.len())
    };
    assert_eq!(weigh(Weighed::Ability, "might"), (Verdict::TooGood, true, 1));
    assert_eq!(weigh(Weighed::Move, "Nuke"), (Verdict::TooGood, false, 5));
    assert_eq!(weigh(Weighed::Item, "Ribbon"), (Verdict::Unproven, false, 13));
    assert_eq!(weigh(Weighed::Type, "Paper"), (Verdict::Useful, true, 4));
    assert_eq!(
        Worth::check(&pack, Weighed::Ability, "Mystery").unwrap_err().code(),
        "cannot_weigh"
    );
}

#[test]
fn creatures_are_compared_as_they_would_have_evolved() {
    let pack = game(
        "",
        &format!(
            "{}\nDrake,Rock,150,150,150,150,150,150,Rock Hit,Calm",
            newt("Rock Hit,Calm,,Drake,16")
        ),
    );
    let names = ["Newt", "Rock0"].map(String::from);
    let growth = Growth::of(&pack, &RosterOptions::default(), &names, &[16, 15], &Alone).unwrap();
    let told =
        growth.levels.iter().map(|at| (at.level, at.creatures[0].stage.as_str(), at.is_uneven));
    assert_eq!(Vec::from_iter(told), [(15, "Newt", false), (16, "Drake", true)]);
}
