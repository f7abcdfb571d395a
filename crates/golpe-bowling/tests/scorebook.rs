//! Leaves, corrections, no-tap, statistics and odds.

use golpe_bowling::*;

fn game(text: &str) -> Game {
    text.parse().unwrap()
}

fn tenth(marks: &str) -> Game {
    game(&format!("{}{marks}", "-- ".repeat(9)))
}

#[test]
fn a_no_tap_strike_is_nine_pins_in_a_standard_game() {
    let (mut no_tap, mut standard) = (Game::of(Variant::NoTap), Game::new());
    no_tap.roll(Ball::pins(9)).unwrap();
    no_tap.frames()[0].balls().for_each(|(_, ball)| standard.roll(ball).unwrap());
    assert_eq!(standard, game("9"));
}

#[test]
fn every_leave_is_a_split_or_not_as_recorded() {
    let rows: Vec<_> = include_str!("data/bowling-splits.tsv")
        .lines()
        .skip(1)
        .map(|it| it.split_once('\t').unwrap())
        .collect();
    assert_eq!(rows.len(), 1023);
    for (pins, split) in rows {
        let leave = Leave::of(pins.split('-').map(|pin| pin.parse().unwrap())).unwrap();
        assert_eq!((leave.to_string().as_str(), leave.is_split()), (pins, split == "1"));
    }
}

#[test]
fn the_tenth_frame_counts_every_strike_and_spare() {
    for (marks, strikes, spares) in [
        ("X7/", (1, 2), (1, 1)),
        ("7/X", (1, 2), (1, 1)),
        ("XX7", (2, 3), (0, 0)),
        ("F/-", (0, 2), (1, 1)),
    ] {
        let mut statistics = Statistics::default();
        statistics.add(&tenth(marks));
        let found = [statistics.strikes(), statistics.spares()].map(|it| (it.made, it.chances - 9));
        assert_eq!(found, [strikes, spares], "{marks}");
    }
}

#[test]
fn a_tenth_ends_with_a_total_and_a_spare_offers_its_fill_ball() {
    assert_eq!(tenth("XX-").running_totals()[9], Some(20));
    assert!(tenth("7/").rack().is_some_and(Rack::is_fresh));
}

#[test]
fn averages_and_handicaps_round_down_in_whole_numbers() {
    let mut statistics = Statistics::default();
    [150; 8].into_iter().chain([147]).for_each(|total| statistics.add_total(total));
    statistics.add(&game("X X"));
    assert_eq!((statistics.pins(), statistics.average()), (1347, Some(149)));
    assert_eq!([handicap(110, 200, 70), handicap(230, 220, 90)], [63, 0]);
}

#[test]
fn a_correction_touches_only_its_own_frame() {
    for (before, [frame, ball], pins, after) in [
        ("X 9- 81", [0, 0], 7, "v1 7 9- 81"),
        ("72 9- 81", [0, 0], 10, "v1 X 9- 81"),
        ("72 9- 81", [0, 0], 6, "v1 62 9- 81"),
        ("7/ 9- 81", [0, 0], 6, "v1 6 9- 81"),
        ("72 9- 81", [1, 1], 1, "v1 72 9/ 81"),
    ] {
        let mut corrected = game(before);
        corrected.correct(frame, ball, Ball::pins(pins)).unwrap();
        assert_eq!((corrected.save().as_str(), Game::restore(after)), (after, Ok(corrected)));
    }
    let mut perfect = game("XXXXXXXXXXXX");
    perfect.correct(2, 0, Ball::pins(7)).unwrap();
    assert_eq!(
        (perfect.current_frame(), perfect.score(), perfect.total(), perfect.max_possible()),
        (2, None, 27, 277)
    );
    perfect.roll(Ball::pins(2)).unwrap();
    assert_eq!(perfect.score(), Some(265));
    assert_eq!(perfect.correct(0, 1, Ball::pins(0)).unwrap_err().code(), "not_rolled");
}

#[test]
fn no_tap_counts_nine_on_a_fresh_rack_as_a_strike() {
    let no_tap = Notation::new().with_variant(Variant::NoTap);
    assert_eq!(no_tap.read("9 X 9 9 9 9 9 9 9 999").unwrap().score(), Some(300));
    assert_eq!(no_tap.read("-9 -9").unwrap().total(), 18);
    assert!(no_tap.read("9/ 9/").is_err());
}

#[test]
fn a_save_keeps_leaves_fouls_and_the_variant() {
    let mut played = Game::of(Variant::NoTap);
    let leaving = |pins: &[u8]| Ball::leaving(Leave::of(pins.iter().copied()).unwrap());
    for ball in [leaving(&[7, 10]), Ball::FOUL, leaving(&[10]), Ball::split(7)] {
        played.roll(ball).unwrap();
    }
    assert_eq!(played.save(), "v1n S8(7-10)F 9(10) S7");
    assert_eq!(Game::restore(&played.save()), Ok(played));
    let codes =
        ["v2 X", "v1 XX", "v1 8(7)", "X"].map(|text| Game::restore(text).unwrap_err().code());
    assert_eq!(codes, ["newer_save", "damaged_save", "damaged_save", "damaged_save"]);
}

#[test]
fn the_prior_fits_its_average_and_history_outweighs_it() {
    for average in [60, 150, 240] {
        assert!(
            (Odds::of(&Game::new(), &Form::of_average(average)).mean() - f64::from(average)).abs()
                < 1e-6
        );
    }
    let mut history = Statistics::default();
    (0..500).for_each(|_| history.add(&game("9-9-9-9-9-9-9-9-9-9-")));
    assert!(
        (Odds::of(&Game::new(), &Form::of_average(150).with_history(&history)).mean() - 90.0).abs()
            < 1.0
    );
}

#[test]
fn chances_to_win_heed_handicaps_and_share_ties() {
    let [nine, ten, open] =
        ["72", "7/-", "7/"].map(|marks| Odds::of(&tenth(marks), &Form::of_average(150)));
    assert_eq!(open.scores().map(|(score, _)| score).collect::<Vec<_>>(), Vec::from_iter(10..=20));
    assert_eq!(Odds::to_win(&[(&nine, 0), (&ten, 0)]), [0.0, 1.0]);
    assert_eq!(Odds::to_win(&[(&nine, 1), (&ten, 0)]), [0.5, 0.5]);
    assert!(
        (Odds::to_win(&[(&open, 0), (&open, 0), (&nine, 8)]).iter().sum::<f64>() - 1.0).abs()
            < 1e-12
    );
}
