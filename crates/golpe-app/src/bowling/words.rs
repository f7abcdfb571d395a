//! The scorebook, told.

use golpe_bowling::{Odds, Record};
use golpe_scorebook::steps::{Action, Summary};
use golpe_scorebook::{Bowled, Role};

use super::history::{History, TRUSTED_GAMES};
use super::import::Imported;
use crate::words::{Words, t};

const LEAVES: usize = 6;

pub fn imported(words: Words, done: &Imported) -> String {
    let counts = t!(
        words,
        "imported",
        imported = done.imported,
        duplicates = done.duplicates,
        refused = done.refused.len()
    );
    if done.replaced == 0 {
        counts
    } else {
        format!("{counts} {}", t!(words, "imported-replaced", count = done.replaced))
    }
}

/// Whose line it is.
pub fn holder(words: Words, row: &Bowled) -> String {
    if row.role == Role::Vacancy { t!(words, "role-vacancy") } else { row.bowler.clone() }
}

/// What a step did, as what follows "Undo".
pub fn step(words: Words, Summary { action, row, is_of_one_line }: &Summary) -> String {
    let name = holder(words, row);
    let game = row.number;
    match (action, is_of_one_line) {
        (Action::Ball { frame, mark }, true) => {
            t!(words, "step-ball", name = name, mark = mark.to_string(), frame = *frame)
        }
        (Action::Correction { frame }, true) => {
            t!(words, "step-correction", name = name, frame = *frame)
        }
        (Action::WholeGame, true) => t!(words, "step-game", name = name, game = game),
        (Action::Deletion, true) => t!(words, "step-deletion", name = name, game = game),
        (Action::Addition, true) => t!(words, "step-addition", name = name, game = game),
        (Action::Deletion, false) => t!(words, "step-deletions"),
        (Action::Addition, false) => t!(words, "step-additions", game = game),
        _ => t!(words, "step-details"),
    }
}

/// Where a line's handicap comes from.
pub fn handicap(words: Words, row: &Bowled) -> Option<String> {
    let handicap = row.handicap?;
    Some(match row.average.zip(row.terms) {
        Some((average, (basis, percent))) => t!(
            words,
            "handicap-worked",
            handicap = handicap,
            average = average,
            basis = basis,
            percent = percent
        ),
        None => t!(words, "handicap-given", handicap = handicap),
    })
}

pub fn figures(words: Words, history: &History) -> Vec<(String, String)> {
    let (statistics, (pins, games)) = (&history.statistics, history.high_series());
    let figures = [
        ("average", statistics.average().map(|average| average.to_string())),
        ("games", Some(statistics.games().to_string())),
        ("high-game", Some(statistics.high_game().to_string())),
        ("high-series", Some(t!(words, "pins-in-games", pins = pins, games = games))),
        ("first-ball", statistics.first_ball_average().map(|average| words.decimal(average, 2))),
    ];
    figures.into_iter().filter_map(|(key, figure)| Some((t!(words, key), figure?))).collect()
}

/// Strikes, kinds of spare and the commonest leaves, where there was any chance of them.
pub fn records(words: Words, history: &History) -> Vec<(String, Record)> {
    let statistics = &history.statistics;
    let kinds = [
        ("strikes", statistics.strikes()),
        ("spares", statistics.spares()),
        ("single-pins", statistics.single_pins()),
        ("splits", statistics.splits()),
    ];
    let leaves = statistics
        .leaves()
        .into_iter()
        .take(LEAVES)
        .map(|(leave, record)| (t!(words, "leave", pins = leave.to_string()), record));
    kinds
        .map(|(key, record)| (t!(words, key), record))
        .into_iter()
        .chain(leaves)
        .filter(|(_, leave_record)| leave_record.chances > 0)
        .collect()
}

pub fn share(record: Record) -> Option<f64> {
    (record.chances > 0).then(|| record.made as f64 / record.chances as f64)
}

pub fn record(words: Words, record: Record) -> String {
    let share =
        share(record).map(|share| format!(" ({})", words.percent(share, 0))).unwrap_or_default();
    t!(words, "made-of", made = record.made, chances = record.chances) + &share
}

pub fn expected(words: Words, odds: &Odds) -> String {
    t!(words, "expected", mean = words.decimal(odds.mean(), 0))
}

pub fn basis(words: Words, (average, games): (u16, u64)) -> String {
    let key = match games {
        0 => "odds-basis-none",
        _ if games < TRUSTED_GAMES => "odds-basis-few",
        _ => "odds-basis",
    };
    t!(words, key, average = average, games = games)
}

/// The first score of each band of scores, and the band's chance.
pub fn bands(odds: &Odds, width: u16) -> Vec<(u16, f64)> {
    let scores: Vec<_> =
        odds.scores().map(|(score, chance)| (score - score % width, chance)).collect();
    scores
        .chunk_by(|a, b| a.0 == b.0)
        .map(|band| (band[0].0, band.iter().map(|(_, chance)| chance).sum()))
        .collect()
}
