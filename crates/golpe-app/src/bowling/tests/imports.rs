use super::*;
use crate::bowling::{export, find_bowler};
use crate::failure::Failure;

/// The games that are imported, are there already and are replaced.
fn counts(store: &Store, name: &str, text: &str) -> [usize; 3] {
    let done = import_as(store, name, text);
    [done.imported, done.duplicates, done.replaced]
}

/// What a second file does after a first, and the figures then.
fn second_import(header: &str, first: &str, second: &str) -> ([usize; 3], Vec<String>) {
    let store = Store::in_memory().unwrap();
    import_as(&store, "first.csv", &format!("{header}\n{first}"));
    let done = counts(&store, "second.csv", &format!("{header}\n{second}"));
    let again = import_as(&store, "second.csv", &format!("{header}\n{second}"));
    assert!(!again.changes_anything, "{second}");
    (done, figures(&store))
}

#[test]
fn equal_scores_of_different_nights_are_different_games() {
    for (header, first, second, added) in [
        ("Bowler,Date,League,Score", "Ana,2026-01-05,Morning,160", "Ana,2026-01-05,Evening,160", 1),
        ("Bowler,Week,Score", "Ana,1,160", "Ana,Week 2,160", 1),
        ("Bowler,G1,G2,G3", "Ana,160,150,140", "Ana,160,150,175", 3),
        ("Bowler,Score", "Ana,160\nBo,150\nCy,140", "Ana,160\nBo,99\nCy,98", 3),
        ("Bowler,Date,G1,G2", "Ana,2026-01-05,160,150", "Ana,2026-01-05,101,102", 2),
    ] {
        assert_eq!(second_import(header, first, second).0, [added, 0, 0], "{second}");
    }
}

#[test]
fn a_mended_row_joins_its_series() {
    for (header, rows) in [
        (
            "Bowler,Date,Game,Score",
            "Ana,2026-01-05,1,100\nAna,2026-01-05,2,@\nAna,2026-01-05,3,120",
        ),
        ("Bowler,Date,Score", "Ana,2026-01-05,100\nAna,2026-01-05,@\nAna,2026-01-05,120"),
        ("Bowler,Game,Score", "Ana,1,100\nAna,2,@\nAna,3,120"),
    ] {
        let done = second_import(header, &rows.replace('@', "1100"), &rows.replace('@', "110"));
        assert_eq!(done, ([1, 2, 0], vec!["Ana 3 330 330".to_owned()]), "{header}");
    }
}

#[test]
fn a_changed_score_replaces_its_game() {
    for (header, rows, duplicates) in [
        ("Bowler,Date,Game,Score", "Ana,2026-01-05,1,@", 0),
        ("Bowler,Date,Score", "Ana,2026-01-05,100\nAna,2026-01-05,@", 1),
        ("Bowler,Date,Score", "Bo,2026-01-05,100\nAna,2026-01-05,@", 1),
        ("Bowler,Week,G1,G2", "Ana,4,100,@", 1),
        ("Bowler,G1,G2,G3", "Ana,100,@,120\nAna,1,2,3\nBo,4,5,6", 8),
        ("Bowler,Score", "Ana,@\nBo,1\nCy,2", 2),
    ] {
        let (done, _) = second_import(header, &rows.replace('@', "110"), &rows.replace('@', "111"));
        assert_eq!(done, [0, duplicates, 1], "{rows}");
    }
}

#[test]
fn a_replacement_is_named_and_undoing_its_import_takes_back_all_that_it_did() {
    let store = Store::in_memory().unwrap();
    import_as(&store, "a.csv", "Bowler,Date,G1,G2\nAna,2026-01-05,100,110");
    let later = "Bowler,Date,G1,G2\nAna,2026-01-05,100,155\nBo,2026-01-05,90,90";
    let note = &import_as(&store, "a.csv", later).notes[0].message.english;
    assert!(
        ["Ana", "2026-01-05", "#2", "110", "155"].iter().all(|part| note.contains(part)),
        "{note}"
    );

    assert!(import::undo(&store, 1).is_err());
    import::undo(&store, 2).unwrap();
    assert_eq!(figures(&store), ["Ana 2 210 210"]);
    assert_eq!(counts(&store, "a.csv", later), [2, 1, 1]);
}

#[test]
fn neither_a_file_nor_an_earlier_export_takes_back_a_correction_a_rename_or_a_deletion() {
    let store = Store::in_memory().unwrap();
    let file = "Bowler,Date,League,G1,G2\nAna,2026-01-05,Winter,100,110\nBo,,,90,95";
    import_as(&store, "a.csv", file);
    let live = nights::night(&["Ana", "Cy"]).start(&store).unwrap();
    paste(&store, live, 0, "X 7/");
    let exported = export(&store).unwrap();

    paste(&store, live, 0, "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-");
    make(&store, live, Change::Delete { line: store.series(live).unwrap().lines[1].row.id });
    paste(&store, 1, 0, "180");
    let moved = golpe_scorebook::change::Heading {
        date: Some("2026-01-06".into()),
        league: "Spring".into(),
        ..Default::default()
    };
    make(&store, 1, Change::Heading(moved));
    make(&store, 2, Change::DeleteAll);
    store.rename_bowler(find_bowler(&store, "Ana").unwrap(), "Anabel").unwrap();

    assert_eq!(
        (counts(&store, "b.csv", &exported), counts(&store, "c.csv", file)),
        ([0, 6, 0], [0, 4, 0])
    );
    assert_eq!(figures(&store), ["Anabel 3 380 290"]);
}

const WEEKS: &str = "League,Week,Team,Opponent,Bowler,Handicap,Blind,G1,G2,G3
Winter,1,Owls,Cats,Ana,10,,150,160,170
Winter,1,Owls,Cats,Bo,30,yes,130,130,130
Winter,1,Cats,Owls,Cy,0,,200,150,100
Winter,1,Cats,Owls,Vacant,60,,120,120,120
Winter,2,Cats,Bats,Cy,5,,100,100,100
Winter,2,Bats,Cats,Di,0,,105,90,90";
/// Week 1 is 320-380, 330-330 and 340-280, with equal totals. Week 2 is 105-105, 105-90 and 105-90.
const STANDINGS: [&str; 3] = ["Cats 5.5 2.5 1305", "Owls 2 2 990", "Bats 0.5 3.5 285"];

#[test]
fn standings_count_blinds_and_vacancies_and_statistics_do_not() {
    let store = Store::in_memory().unwrap();
    import_as(&store, "weeks.csv", WEEKS);
    assert_eq!(standings(&store, "Winter"), STANDINGS);
    assert_eq!(figures(&store), ["Ana 3 480 480", "Cy 6 750 450", "Di 3 285 285"]);
}

#[test]
fn a_night_is_one_series_however_its_rows_arrive() {
    let store = Store::in_memory().unwrap();
    let (header, rows) = WEEKS.split_once('\n').unwrap();
    for (number, row) in rows.lines().enumerate() {
        import_as(&store, &format!("{number}.csv"), &format!("{header}\n{row}"));
    }
    assert_eq!(standings(&store, "Winter"), STANDINGS);
    assert_eq!(
        store.series(1).unwrap().contest().unwrap().totals().map(|tally| tally.total()),
        [990, 990]
    );
    assert_eq!(counts(&store, "all.csv", WEEKS), [0, 18, 0]);
}

#[test]
fn games_that_came_in_without_their_teams_get_them_from_the_same_file() {
    let store = Store::in_memory().unwrap();
    let plain = "League,Bowler,G1,G2,G3\nWinter,Ana,150,160,170\nWinter,Cy,200,150,100\nWinter,Cy,100,100,100\nWinter,Di,105,90,90";
    import_as(&store, "old.csv", plain);
    assert_eq!(counts(&store, "weeks.csv", WEEKS), [6, 12, 0]);
    assert_eq!(standings(&store, "Winter"), STANDINGS);
}

#[test]
fn an_export_carries_terms_teams_and_blinds() {
    let store = Store::in_memory().unwrap();
    import_as(&store, "weeks.csv", WEEKS);
    let mut terms = league::season(&store, "Winter").unwrap().terms;
    terms.game_points = 2.0;
    league::keep(&store, "Winter", &terms, &[]).unwrap();
    league::keep(&store, "Not begun", &terms, &[]).unwrap();

    let copy = Store::in_memory().unwrap();
    let done = import_as(&copy, "all.csv", &export(&store).unwrap());
    assert_eq!((done.refused, done.notes), (vec![], vec![]));
    assert_eq!((export(&copy), copy.league_terms("Not begun")), (export(&store), Ok(terms)));
    assert_eq!(standings(&copy, "Winter")[0], "Cats 9.5 4.5 1305");
}

#[test]
fn stored_games_take_room_and_a_file_that_needs_more_is_refused() {
    const FILE: &str = "Bowler,Game 1,Game 2\nAna,150,160";
    let store = Store::in_memory().unwrap();
    let before = import::room(&store).unwrap();
    import_as(&store, "a.csv", FILE);
    assert_eq!(import::room(&store).unwrap(), before - 2);
    let refusal = Batch::read(FILE.as_bytes(), &Options { room: Some(1), ..Options::default() })
        .err()
        .unwrap();
    assert_eq!(Failure::from(refusal).message.code, "import_too_large");
}

#[test]
fn a_file_that_has_a_teams_former_name_adds_to_that_team() {
    let store = Store::in_memory().unwrap();
    let (first_week, _) = WEEKS.split_once("\nWinter,2").unwrap();
    import_as(&store, "weeks.csv", first_week);
    for (old, new) in [("Cats", "Lions"), ("Lions", "Pumas")] {
        let renamed = [(old.to_owned(), new.to_owned())];
        crate::bowling::league::keep(&store, "Winter", &Default::default(), &renamed).unwrap();
    }
    assert_eq!(counts(&store, "weeks.csv", WEEKS), [6, 12, 0]);
    assert_eq!(standings(&store, "Winter"), STANDINGS.map(|line| line.replace("Cats", "Pumas")));
}

#[test]
fn a_row_that_was_given_another_date_is_said_to_leave_its_old_games_behind() {
    let store = Store::in_memory().unwrap();
    let file = "Bowler,Date,G1,G2\nAna,2026-01-05,100,110\nBo,2026-01-05,90,95";
    import_as(&store, "a.csv", file);
    let moved = import_as(&store, "a.csv", &file.replace("Bo,2026-01-05", "Bo,2026-02-09"));
    assert!(moved.notes[0].message.english.contains("stay in the scorebook: 2"));
}

#[test]
fn a_week_is_searched_for_by_its_number_in_either_language() {
    let store = Store::in_memory().unwrap();
    import_as(&store, "weeks.csv", WEEKS);
    let found = |text| crate::bowling::search::series(&store, text, false, 0, 9).unwrap().len();
    assert_eq!(["cats", "cats week 2", "Jornada 1", "owls week 2"].map(found), [2, 1, 1, 0]);
}
