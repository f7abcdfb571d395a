//! Totals, against recorded answers and a naive scorer.

use golpe_bowling::{Ball, Game};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[test]
fn every_recorded_game_gets_its_verdict() {
    let rows: Vec<_> = include_str!("data/bowling-games.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 93);
    for row in rows {
        let mut cells = row.split('\t');
        let verdict = match cells.next().unwrap().parse::<Game>() {
            Ok(game) => game.score().map_or("incomplete".to_owned(), |score| score.to_string()),
            Err(_) => "invalid".to_owned(),
        };
        assert_eq!(verdict, cells.next().unwrap(), "{row}");
    }
}

#[test]
fn an_unfinished_game_knows_its_total_and_its_best() {
    for (text, total, best) in [("", 0, 300), ("X 7/ 9", 39, 269), ("XXXXXXXXXX", 240, 300)] {
        let game: Game = text.parse().unwrap();
        assert_eq!(
            (game.total(), game.max_possible(), game.score()),
            (total, best, None),
            "{text}"
        );
    }
}

/// The textbook scorer over a flat list of pins.
fn naive_score(pins: &[u8]) -> u16 {
    let (mut score, mut at) = (0, 0);
    for _ in 0..10 {
        let counted = if pins[at] + pins[at + 1] >= 10 { 3 } else { 2 };
        score += pins[at..at + counted].iter().map(|&pins| u16::from(pins)).sum::<u16>();
        at += if pins[at] == 10 { 1 } else { 2 };
    }
    score
}

/// Legal frames made of any wishes, without the library's help.
fn legal_frames(wishes: &[u8]) -> Vec<Vec<u8>> {
    let rack = |a: u8, b: u8| if a >= 10 { vec![10] } else { vec![a, b.min(10 - a)] };
    let mut frames: Vec<_> = wishes.chunks(2).map(|pair| rack(pair[0], pair[1])).collect();
    let fill = frames.split_off(10).concat();
    if frames[9].iter().sum::<u8>() == 10 {
        frames[9] = frames[9].iter().chain(&fill).copied().take(3).collect();
    }
    frames
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

    #[test]
    fn any_game_in_any_notation_agrees_with_the_naive_scorer(
        wishes in prop::collection::vec(0..14_u8, 24),
    ) {
        let frames = legal_frames(&wishes);
        let pins = frames.concat();
        let mut game = Game::new();
        for &count in &pins {
            prop_assert!(game.score().is_none() && game.max_possible() >= naive_score(&pins));
            game.roll(Ball::pins(count)).unwrap();
        }
        prop_assert_eq!(game.score(), Some(naive_score(&pins)));
        let written = game.to_string();
        let listed = format!("{pins:?}");
        for text in [&written, &written.replace(' ', ""), &listed, &listed[1..listed.len() - 1], &format!("{frames:?}")] {
            prop_assert_eq!(text.parse(), Ok(game.clone()), "{}", text);
        }
    }

    #[test]
    fn any_text_is_read_or_refused_at_a_place_inside_it(text in r#"[\[\]"0-9XSF/_,|; \t⑧–é-]{0,30}"#) {
        match text.parse::<Game>() {
            Ok(game) => prop_assert_eq!(game.to_string().parse(), Ok(game)),
            Err(error) => prop_assert!(text.get(error.span()).is_some()),
        }
    }
}
