use golpe_bowling::Ball;
use golpe_scorebook::Role;
use golpe_scorebook::change::{Heading, Holder};
use golpe_scorebook::league::{Member, Team, Terms};

use super::*;
use crate::bowling::night::Night;
use crate::bowling::{find_bowler, outlook, search};
use crate::failure::AppFault;

const NINETY: &str = "9-9-9-9-9-9-9-9-9-9-";

/// A night today, on which these bowl for teams 1 and 2 in turn.
pub(super) fn night(names: &[&str]) -> Night {
    let holder = |(seat, name): (u8, &&str)| Holder {
        name: name.to_string(),
        team: Some(1 + seat % 2),
        ..Holder::default()
    };
    let heading = Heading { date: Some(TODAY.to_string()), ..Heading::default() };
    Night { holders: (0..).zip(names).map(holder).collect(), heading, ..Night::default() }
}

fn ball(line: i64, pins: u8) -> Wish {
    Wish::Change(Change::Ball { line, at: None, ball: Ball::pins(pins) })
}

fn swap(is_redo: bool, team: Option<u8>) -> Wish {
    Wish::Swap { is_redo, team, step: None }
}

fn marks(series: &Series) -> Vec<String> {
    series
        .lines
        .iter()
        .map(|line| line.game.as_ref().map(ToString::to_string).unwrap_or_default())
        .collect()
}

#[test]
fn only_a_ball_for_the_same_bowler_conflicts_and_one_that_is_sent_twice_counts_once() {
    let store = Store::in_memory().unwrap();
    let id = night(&["Ana", "Bo"]).start(&store).unwrap();
    let send = |tap, wish| sheets::change(&store, id, Request { seen: 0, tap: Some(tap), wish });
    let first = send(1, ball(1, 8)).unwrap();
    send(2, ball(2, 6)).unwrap();
    assert!(send(3, ball(1, 1)).unwrap_err().is(&AppFault::Stale));
    assert_eq!(send(1, ball(1, 8)), Ok(first));
    assert_eq!(marks(&store.series(id).unwrap()), ["8", "6"]);
}

#[test]
fn each_team_undoes_and_redoes_its_own_balls() {
    let store = Store::in_memory().unwrap();
    let id = night(&["Ana", "Bo"]).start(&store).unwrap();
    for (line, pins) in [(1, 8), (1, 1), (2, 6)] {
        wish(&store, id, ball(line, pins));
    }
    assert_eq!(marks(&wish(&store, id, swap(false, Some(1)))), ["8", "6"]);
    assert_eq!(marks(&wish(&store, id, swap(false, Some(1)))), ["", "6"]);
    wish(&store, id, ball(2, 2));
    assert_eq!(marks(&wish(&store, id, swap(true, Some(1)))), ["8", "62"]);
    wish(&store, id, ball(1, 2));
    let sheet = sheets::load(&store, id).unwrap();
    assert_eq!(golpe_scorebook::steps::to_redo(&sheet.steps, &sheet.series, None), None);
}

#[test]
fn a_deleted_game_comes_back_by_itself_and_a_total_is_no_list_of_balls() {
    let store = Store::in_memory().unwrap();
    let id = night(&["Ana", "Bo"]).start(&store).unwrap();
    paste(&store, id, 0, "162");
    make(&store, id, Change::Delete { line: 1 });
    wish(&store, id, ball(2, 7));
    let series = make(&store, id, Change::Restore { line: 1 });
    assert_eq!((series.lines[0].scratch(), marks(&series)), (162, vec![String::new(), "7".into()]));

    make(&store, id, Change::Delete { line: 2 });
    make(&store, id, Change::DeleteAll);
    assert_eq!(
        [false, true].map(|are_deleted| search::series(&store, "an 2026-03", are_deleted, 0, 9)
            .unwrap()
            .len()),
        [0, 1]
    );
    assert_eq!(make(&store, id, Change::RestoreAll).lines.len(), 1);
}

#[test]
fn a_series_total_follows_corrections_deletions_and_undoing() {
    let store = Store::in_memory().unwrap();
    let id = night(&["Ana"]).start(&store).unwrap();
    paste(&store, id, 0, NINETY);
    make(&store, id, Change::NextGame);
    assert_eq!(make(&store, id, Change::NextGame).lines.len(), 2);
    paste(&store, id, 1, NINETY);
    make(&store, id, Change::Ball { line: 2, at: Some([3, 0]), ball: Ball::pins(2) });
    make(&store, id, Change::Delete { line: 2 });
    let undone = [(); 4]
        .map(|()| (wish(&store, id, swap(false, None)).lines.len(), figures(&store).concat()));
    let expected =
        [(2, "Ana 2 173 173"), (2, "Ana 2 180 180"), (2, "Ana 1 90 90"), (1, "Ana 1 90 90")];
    assert_eq!(undone, expected.map(|(lines, told)| (lines, told.to_owned())));
}

#[test]
fn handicap_comes_only_from_the_leagues_earlier_nights_and_stays() {
    let store = Store::in_memory().unwrap();
    let bowl = |day: u8, league: &str, average, text: &str, terms: Option<(u16, u16)>| {
        let mut night = night(&["Ana"]);
        night.holders[0].average = average;
        night.heading = Heading {
            date: Some(format!("2026-01-0{day}")),
            league: league.into(),
            ..Heading::default()
        };
        (night.basis, night.percent) = terms.unzip();
        night.no_tap = text.starts_with("999");
        paste(&store, night.start(&store).unwrap(), 0, text).id
    };
    let first = bowl(1, "Winter", Some(110), "150", Some((200, 70)));
    bowl(2, "", None, "300", None);
    bowl(2, "Winter", None, "999999999999", None);
    bowl(8, "winter", None, "300", None);
    let later = bowl(8, "WINTER", Some(60), "X", None);
    assert_eq!(
        [first, later].map(|id| store.series(id).unwrap().heading.handicap),
        [Some(63), Some(35)]
    );
}

/// A league in which Owls have Ana and Bo, and Cats only Cy.
fn league_night(store: &Store, week: u16) -> i64 {
    let member = |&(name, average): &(&str, u16)| Member {
        name: name.into(),
        entering_average: Some(average),
    };
    let team = |name: &str, members: &[(&str, u16)]| Team {
        name: name.into(),
        members: members.iter().map(member).collect(),
    };
    let teams = vec![team("Owls", &[("Ana", 200), ("Bo", 150)]), team("Cats", &[("Cy", 180)])];
    league::keep(
        store,
        "Winter",
        &Terms { teams, basis: 200, percent: 100, games: 2, ..Terms::default() },
        &[],
    )
    .unwrap();
    league::start_night(store, "Winter", week, ["Owls", "Cats"], TODAY).unwrap()
}

#[test]
fn a_night_has_a_vacancy_a_late_arrival_and_a_substitute_and_the_next_week_follows_from_it() {
    let store = Store::in_memory().unwrap();
    let id = league_night(&store, 1);
    assert_eq!(league_night(&store, 1), id);
    let seat = |seat, from, name: &str, role, average| {
        let holder = Holder {
            name: name.into(),
            role,
            team: Some(1 + u8::from(seat > 1)),
            average: Some(average),
            handicap: None,
        };
        make(&store, id, Change::Seat { seat: Some(seat), from, holder })
    };
    seat(1, 1, "Bo", Role::Blind, 150);
    paste(&store, id, 0, "210");
    let first_game = paste(&store, id, 2, "180");
    assert_eq!(
        Vec::from_iter(first_game.lines.iter().map(|line| line.with_handicap())),
        [210, 190, 200, 200]
    );
    make(&store, id, Change::NextGame);
    assert_eq!(standings(&store, "Winter"), ["Owls 0.5 0.5 400", "Cats 0.5 0.5 400"]);

    seat(1, 2, "Bo", Role::Bowler, 150);
    seat(2, 2, "Di", Role::Bowler, 100);
    for (line, total) in [(4, "190"), (5, "100"), (6, "130")] {
        paste(&store, id, line, total);
    }
    assert_eq!(standings(&store, "Winter"), ["Cats 2.5 0.5 830", "Owls 0.5 2.5 740"]);
    assert_eq!(figures(&store), ["Ana 2 400 400", "Bo 1 100 100", "Cy 1 180 180", "Di 1 130 130"]);
    let next = store.series(league_night(&store, 2)).unwrap();
    assert_eq!(
        Vec::from_iter(next.lines.iter().map(|line| line.row.handicap.unwrap())),
        [0, 100, 20, 80]
    );
}

#[test]
fn team_odds_are_even_for_equal_teams_and_certain_at_the_end() {
    let store = Store::in_memory().unwrap();
    let mut night = night(&["Ana", "Bo", "Cy", "Di"]);
    night.holders[1].handicap = Some(30);
    let id = night.start(&store).unwrap();
    let odds = || {
        let lines = store.series(id).unwrap().lines;
        outlook::team_odds(&lines, &outlook::outlooks(&store, &lines).unwrap())
    };
    let [scratch, with_handicap] = odds();
    assert!(
        (scratch[0] - 0.5).abs() < 1e-9
            && with_handicap[1] > 0.6
            && (with_handicap[0] + with_handicap[1] - 1.0).abs() < 1e-9
    );
    for (line, text) in ["100", NINETY, "100", "100"].into_iter().enumerate() {
        paste(&store, id, line, text);
    }
    assert_eq!(odds(), [[1.0, 0.0], [0.0, 1.0]]);
}

#[test]
fn one_saved_game_is_not_taken_for_an_average() {
    let store = Store::in_memory().unwrap();
    paste(&store, night(&["Ana"]).start(&store).unwrap(), 0, "XXXXXXXXXXXX");
    let (form, ..) = history::form(&store, find_bowler(&store, "Ana").unwrap(), Some(120)).unwrap();
    assert!(
        (golpe_bowling::Odds::of(&golpe_bowling::Game::new(), &form).mean() - 140.0).abs() < 0.1
    );
}

#[test]
fn two_spellings_are_merged_and_can_be_parted_again() {
    let store = Store::in_memory().unwrap();
    let file = "Bowler,Week,Score\nJon,1,100\nJohn,2,200";
    import_as(&store, "a.csv", file);
    let [jon, john] = ["Jon", "John"].map(|name| find_bowler(&store, name).unwrap());
    store.merge_bowlers(jon, john).unwrap();
    assert_eq!(
        (import_as(&store, "b.csv", file).imported, figures(&store)),
        (0, vec!["John 2 300 200".into()])
    );
    store.separate_bowler("jon").unwrap();
    assert_eq!(figures(&store), ["John 1 200 200", "Jon 1 100 100"]);
}
