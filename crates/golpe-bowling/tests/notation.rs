//! Where a refusal points, and the layouts that a header allows.

use golpe_bowling::{Game, Notation};

#[test]
fn an_error_points_at_the_ball_at_fault() {
    for (text, code, at_fault, start, frame) in [
        ("10,01,6", "not_one_ball", "01", 3, 2),
        ("X 7/ 56", "too_many_pins", "6", 6, 3),
        ("X7/56", "too_many_pins", "6", 4, 3),
        ("X 7 81", "frame_too_short", "7", 2, 2),
        ("X7 81", "frame_too_long", "X7", 0, 1),
        ("81 10 72", "ambiguous_ten", "10", 3, 2),
        ("X 8-1 72", "hyphen_between_balls", "8-1", 2, 2),
        ("X 1-Aug 9-", "spreadsheet_date", "1-Aug", 2, 2),
        ("X,01/08/2024,9-", "spreadsheet_date", "01/08/2024", 2, 2),
        ("7,,3", "empty_cell", ",", 2, 1),
        ("10,,,3", "empty_cell", ",", 3, 2),
        ("\u{feff}9– -X", "strike_on_second_ball", "X", 9, 2),
        ("X /", "spare_on_first_ball", "/", 2, 2),
        ("-⑧", "split_on_second_ball", "⑧", 1, 1),
        ("S9/", "impossible_split", "S9", 0, 1),
        ("X 7/ Q-", "unknown_mark", "Q", 5, 3),
        ("XXXXXXXXXXXX5", "ball_after_game", "5", 12, 10),
        ("[10, 7, 4]", "too_many_pins", "4", 8, 2),
        ("[[10],[7],[8,1]]", "frame_too_short", "[7]", 6, 2),
        ("[[10,0],[8,1]]", "frame_too_long", "[10,0]", 1, 1),
        ("[\" é\"]", "unknown_mark", "é", 3, 1),
        ("[72, 81]", "not_one_ball", "72", 1, 1),
        ("[10,7", "broken_json", "[10,7", 0, 1),
    ] {
        let error = text.parse::<Game>().expect_err(text);
        let found = (error.fault().code(), &text[error.span()], error.span().start, error.frame());
        assert_eq!(found, (code, at_fault, start, frame), "{text}");
    }
}

#[test]
fn zeros_pad_a_strike_only_under_a_header_of_21_columns() {
    let header = (1..=21).map(|ball| format!("ball {ball}")).collect::<Vec<_>>().join(",");
    let columns = Notation::new().under_header(&header).unwrap();
    let padded = "10,0,".repeat(9);
    assert_eq!(columns.read(&format!("{padded}10,10,10")).unwrap().score(), Some(300));
    assert_eq!(columns.read(&format!("{padded}7,2,0")).unwrap().score(), Some(265));
    assert_eq!(columns.read("10,7,3").unwrap_err().fault().code(), "frame_too_long");
    assert_eq!(columns.read("10,,,3").unwrap_err().fault().code(), "empty_cell");
    assert_eq!(Notation::new().under_header(&format!("{padded}10,10,10")), None);
}

#[test]
fn comments_and_empty_rows_are_blank() {
    assert!(["", "  ", "# X", ",,,", "\u{feff}"].into_iter().all(Notation::is_blank));
    assert!(!Notation::is_blank("- # a miss"));
}
