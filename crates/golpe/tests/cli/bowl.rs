use serde_json::json;

use crate::golpe;

#[test]
fn a_game_may_begin_with_misses_and_be_followed_by_flags() {
    for (game, total) in [
        ("9-9-9-9-9-9-9-9-9-9-", "90\n"),
        ("5/5/5/5/5/5/5/5/5/5/5", "150\n"),
        ("--------------------", "0\n"),
        ("-- -- -f -5 -- -- -- -- -- -/x --json", "25\n"),
        ("-- -5------------------", "5\n"),
    ] {
        assert_eq!(golpe(&format!("bowl score {game}"), "").out, total, "{game}");
    }
}

#[test]
fn a_stream_marks_what_it_refuses_and_scores_the_rest() {
    let run =
        golpe("bowl score", "# league\r\nXXXXXXXXXXXX\r\n\r\nX 56\r\nX\r\n9-9-9-9-9-9-9-9-9-9-");
    assert_eq!((run.status, run.out.as_str()), (1, "300\n?\n?\n90\n"));
    assert!(
        run.err.contains("line 4, frame 2, column 4 (`6`)")
            && run.err.contains("line 5, frame 2: the game is incomplete")
    );
}

#[test]
fn a_sheet_has_null_for_totals_not_yet_known() {
    let sheet = golpe("bowl sheet X 7/ --json", "").json();
    assert_eq!(sheet["frames"], json!([20, null, null, null, null, null, null, null, null, null]));
    assert_eq!(
        [&sheet["complete"], &sheet["total"], &sheet["max_possible"]],
        [&json!(false), &json!(20), &json!(280)]
    );
}

#[test]
fn an_error_is_in_the_language_asked_for_and_cannot_steer_the_terminal() {
    let run = golpe("bowl score X\x1b[2J --lang es", "");
    assert!(
        run.err.contains("cuadro 2: `␛` no es una bola") && !run.err.contains('\x1b'),
        "{run:?}"
    );
}
