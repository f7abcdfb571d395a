use serde_json::{Value, json};

use crate::{Run, folder_with, golpe, golpe_in};

const LEAGUE: &str = include_str!("../data/bowling-league.csv");

/// Imports a file into a new scorebook, and gives that run and the statistics.
fn import(text: &str, flags: &str) -> (Run, Value) {
    let folder = folder_with(&[("in.csv", text)]);
    (
        golpe_in(folder.path(), &format!("bowl import in.csv --json{flags}"), ""),
        golpe_in(folder.path(), "bowl stats --json", "").json(),
    )
}

#[test]
fn the_league_file_goes_in_once_and_its_export_is_a_whole_copy() {
    let folder = folder_with(&[("league.csv", LEAGUE)]);
    let run = |command: &str| golpe_in(folder.path(), command, "");
    let first = run("bowl import league.csv --league Winter --json").json();
    assert_eq!(
        ["imported", "duplicates", "refused"].map(|field| first[field].clone()),
        [json!(97), json!(0), json!([])]
    );
    assert_eq!(run("bowl import league.csv --json").json()["duplicates"], 97);
    let pins: u64 = LEAGUE
        .lines()
        .skip(1)
        .map(|row| row.split(',').nth(4).unwrap().parse::<u64>().unwrap())
        .sum();
    assert_eq!(
        run("bowl stats --json")
            .json()
            .as_array()
            .unwrap()
            .iter()
            .map(|it| it["pins"].as_u64().unwrap())
            .sum::<u64>(),
        pins
    );
    let ana =
        &run("bowl stats ANA --league winter --from 2024-02-15 --to 2024-02-15 --json").json()[0];
    assert_eq!(
        ["games", "average", "strikes", "strike_chances", "spares", "spare_chances"]
            .map(|it| &ana[it]),
        [2, 78, 1, 20, 2, 19]
    );

    let exported = run("bowl export").out;
    std::fs::write(folder.path().join("out.csv"), &exported).unwrap();
    assert_eq!(run("bowl import out.csv --json").json()["imported"], 0);
    run("bowl import out.csv --data-dir copy");
    assert_eq!(run("bowl export --data-dir copy").out.lines().count(), 98);
    assert_eq!(run("bowl stats --json --data-dir copy").out, run("bowl stats --json").out);
}

#[test]
fn bowlers_named_like_a_total_or_a_comment_come_back_from_an_export() {
    let folder = folder_with(&[("one.csv", "Score,Bowler\n150,Total\n90,# 1")]);
    golpe_in(folder.path(), "bowl import one.csv", "");
    std::fs::write(folder.path().join("all.csv"), golpe_in(folder.path(), "bowl export", "").out)
        .unwrap();
    assert_eq!(
        golpe_in(folder.path(), "bowl import all.csv --data-dir other --json", "").json()["imported"],
        2
    );
}

#[test]
fn an_export_of_the_first_release_keeps_leaves_variants_and_awkward_names() {
    let header = "bowler,date,place,league,game_number,score,variant,golpe_sheet,golpe_series,golpe_seat,golpe_team,golpe_average,golpe_handicap";
    let text = format!(
        "{header}\n'=SUM(A1),2026-01-02,\"A, B\",L,2,,no-tap,v1n S8(7-10)F 9(10) 7 X,1,0,2,150,63\n'=SUM(A1),,,,1,120,standard,,2,0,,,\n"
    );
    let folder = folder_with(&[("in.csv", &text)]);
    let run = |command: &str| golpe_in(folder.path(), command, "");
    assert_eq!(run("bowl import in.csv").status, 0);
    let exported = run("bowl export").out;
    assert_eq!(exported.lines().count(), 3);
    assert!(
        exported.lines().zip(text.lines()).all(|(now, then)| now.starts_with(&format!("{then},"))),
        "{exported}"
    );
    assert_eq!(run("bowl stats --json").json()[0]["bowler"], "=SUM(A1)");
}

#[test]
fn every_layout_gives_the_same_games() {
    let frames = (1..=10).map(|frame| format!("Frame {frame}")).collect::<Vec<_>>().join(";");
    let balls = (1..=21).map(|ball| format!("Ball {ball}")).collect::<Vec<_>>().join(",");
    for (header, row, rows) in [
        (format!("Jugador;{frames};Total"), "Ana;X;7/;9-;X;-8;8/;-6;X;X;X 8 1;167", 2),
        (format!("Name,{balls}"), "Ana,10,0,7,3,9,0,10,,0,8,8,2,0,6,10,,10.0,,10,8,1", 2),
        (format!("Name,{balls}"), "Ana,10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1", 2),
        ("Our season\n\nPlayer,Game".to_owned(), "Ana,X7/9-X-88/-6XXX81", 2),
        ("Bowler,Game,Score".to_owned(), "Ana,1,167", 2),
        ("Bowler,Game,Frames".to_owned(), "Ana,1,X 7/ 9- X -8 8/ -6 X X X81", 2),
        (
            "Bowler,Date,Game 1,Game 2,Game 3,Series".to_owned(),
            "Ana,18 Mar 2025,167,167,,334\nTotal,,167,167,,334",
            1,
        ),
    ] {
        let (run, stats) = import(&format!("{header}\n{}", format!("{row}\n").repeat(rows)), "");
        assert_eq!(
            (run.status, &stats[0]["games"], &stats[0]["pins"]),
            (0, &json!(2), &json!(334)),
            "{header}: {run:?}"
        );
    }
}

#[test]
fn a_row_that_disagrees_with_itself_is_refused_by_line_with_both_figures() {
    let (run, stats) = import(
        "Date,Game 1,Game 2,Series\n2025-01-01,100,110,210\n2025-01-08,100,110,220\n2025-01-09,301,,301",
        " --bowler Ana",
    );
    let refused = &run.json()["refused"];
    assert_eq!(
        (run.status, &refused[0]["line"], &refused[1]["line"], &stats[0]["games"]),
        (1, &json!(3), &json!(4), &json!(2))
    );
    assert!(
        ["220", "210"].iter().all(|figure| refused[0]["reason"].as_str().unwrap().contains(figure))
    );
}

#[test]
fn a_doubtful_date_order_is_asked_for() {
    let text = "Name,Date,Score\nAna,3/4/2025,100";
    let (run, stats) = import(text, "");
    assert!(run.status == 1 && run.err.contains("--date-order") && stats == json!([]), "{run:?}");
    assert_eq!(import(text, " --date-order dmy").0.status, 0);
}

#[test]
fn odds_give_each_chance_to_win_scratch_and_with_handicap() {
    let pair = "bowl odds XXXXXXXXXXXX --against 9-9-9-9-9-9-9-9-9-9- --json --handicap 0";
    let odds = golpe(&format!("{pair} --handicap 210"), "").json();
    let chances = |kind: &str| [0, 1].map(|at| odds["to_win"][at][kind].as_f64().unwrap());
    assert_eq!((chances("scratch"), chances("handicap")), ([1.0, 0.0], [0.5, 0.5]));
    assert!(golpe(pair, "").err.contains("--handicap once for each game"));
}

#[test]
fn odds_and_no_tap_need_no_scorebook() {
    let odds = golpe("bowl odds XXXXXXXXXXX --json", "").json();
    assert_eq!(odds["scores"].as_object().unwrap().len(), 11);
    assert!((290.0..300.0).contains(&odds["mean"].as_f64().unwrap()));
    assert_eq!(golpe("bowl score 999999999999 --no-tap", "").out, "300\n");
    assert_eq!(golpe("bowl stats --json", "").out, "[]\n");
}

#[test]
fn a_dry_run_stores_nothing_and_standings_follow_the_import() {
    let week = "Week,Team,Opponent,Bowler,Handicap,Blind,Score\n1,Owls,Cats,Ana,10,,150\n1,Cats,Owls,Bo,30,yes,130";
    let folder = folder_with(&[("week.csv", week), ("mended.csv", &week.replace("150", "151"))]);
    let run = |command: &str| golpe_in(folder.path(), &format!("bowl {command} --json"), "").json();
    assert_eq!(run("import week.csv --league Winter --dry-run")["imported"], 2);
    assert!(
        !folder.path().join("data").exists() && run("standings Winter")["error"] == "not_in_book"
    );

    run("import week.csv --league Winter");
    assert_eq!(run("standings winter")[0]["won"], 1);
    let mended = run("import mended.csv --league Winter");
    assert_eq!([&mended["replaced"], &mended["notes"][0]["code"]], [&json!(1), &json!("replaced")]);
    assert_eq!(
        run("standings winter"),
        json!([{ "team": "Owls", "won": 2, "lost": 0, "pins": 161 }, { "team": "Cats", "won": 0, "lost": 2, "pins": 160 }])
    );
}
