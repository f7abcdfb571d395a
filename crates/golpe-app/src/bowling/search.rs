//! Finding series by who bowled, where and when.

use std::ops::ControlFlow;

use golpe_scorebook::series::Series;
use golpe_text::key;
use rustc_hash::FxHashMap;

use crate::failure::Result;
use crate::store::Store;
use crate::words::{Words, t};

/// Further words are not looked for.
const MOST_WORDS: usize = 32;

/// Takes the likes of `week 2` out of a search's words, and gives that week.
fn take_week(words: &mut Vec<String>) -> Option<u16> {
    let is_week = |word: &str| Words::ALL.iter().any(|&w| key(&t!(w, "week")) == word);
    let (place, week) = (words.windows(2).enumerate()).find_map(|(place, pair)| {
        Some((place, pair[1].parse().ok().filter(|_| is_week(&pair[0]))?))
    })?;
    words.drain(place..place + 2);
    Some(week)
}

/// Some series, the latest first. Each word of `text` must name the week, or be in a bowler, a team, the league,
/// the place or the date. They are those that have a game left or, if `are_deleted`, those that have none.
pub fn series(
    store: &Store,
    text: &str,
    are_deleted: bool,
    skipped: usize,
    count: usize,
) -> Result<Vec<Series>> {
    let mut words: Vec<_> =
        text.split_whitespace().map(key).filter(|word| !word.is_empty()).take(MOST_WORDS).collect();
    let week = take_week(&mut words);
    // A bit for each word that a label holds.
    let held = |label: &str| {
        let label = key(label);
        (0..)
            .zip(&words)
            .filter(|(_, word)| label.contains(*word))
            .map(|(bit, _)| 1 << bit)
            .sum::<u64>()
    };
    let every_word = (1 << words.len()) - 1;
    let by_bowler: FxHashMap<_, _> =
        store.bowlers()?.into_iter().map(|(id, name)| (id, held(&name))).collect();
    let mut by_label: FxHashMap<String, u64> = FxHashMap::default();

    let mut found = Vec::new();
    let mut current = Seen::default();
    let is_wanted = |seen: &Seen| {
        seen.series != 0
            && week.is_none_or(|week| seen.week == Some(week))
            && seen.words == every_word
            && seen.has_a_game != are_deleted
    };
    store.each_labelled(|game| {
        if game.series != current.series {
            let ended =
                std::mem::replace(&mut current, Seen { series: game.series, ..Seen::default() });
            found.extend(is_wanted(&ended).then_some(ended.series));
        }
        current.week = current.week.or(game.week);
        current.has_a_game |= !game.deleted;
        current.words |= by_bowler.get(&game.bowler).unwrap_or(&0);
        for label in game.labels.into_iter().filter(|label| !label.is_empty() && every_word != 0) {
            current.words |= match by_label.get(label) {
                Some(&bits) => bits,
                None => *by_label.entry(label.to_owned()).or_insert(held(label)),
            };
        }
        if found.len() >= skipped.saturating_add(count) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    })?;
    found.extend(is_wanted(&current).then_some(current.series));
    // A series whose save is damaged must not hide the others.
    Ok(found.into_iter().skip(skipped).take(count).flat_map(|id| store.series(id)).collect())
}

/// What the games of one series have shown so far.
#[derive(Default)]
struct Seen {
    series: i64,
    words: u64,
    week: Option<u16>,
    has_a_game: bool,
}
