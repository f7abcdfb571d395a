//! Which of a file's games make one series.

use std::collections::HashMap;

use golpe_text::key;

use crate::Bowled;

/// Undated games that are numbered past this count a season, and not a night.
const LONGEST_NIGHT: u16 = 6;

/// What a row says of its series.
pub(crate) enum Night {
    /// An export's own number for it.
    Saved(String),
    /// The row holds all of it.
    Whole,
    /// The row holds one game of it.
    Part,
}

#[derive(PartialEq, Eq, Hash)]
enum Shared {
    Saved(String),
    Occasion { date: Option<String>, bowler: String, place: String, league: String, no_tap: bool },
}

/// Gives each row's games their series.
pub(crate) fn group(rows: Vec<(Night, Vec<Bowled>)>) -> Vec<Bowled> {
    let undated =
        rows.iter().filter(|(night, _)| matches!(night, Night::Part)).flat_map(|(_, games)| games);
    let numbers_count_nights =
        undated.filter(|game| game.date.is_none()).all(|game| game.number <= LONGEST_NIGHT);
    // For what each series' games share: the series, and its latest game's number.
    let mut open: HashMap<Shared, (i64, u16)> = HashMap::new();
    let mut grouped = Vec::new();
    for (fresh, (night, games)) in (0..).zip(rows) {
        let Some(first) = games.first() else { continue };
        let is_numbered_part =
            matches!(night, Night::Part) && first.number > 0 && numbers_count_nights;
        let series = match night {
            Night::Saved(series) => open.entry(Shared::Saved(series)).or_insert((fresh, 0)).0,
            _ if first.date.is_some() => open.entry(occasion(first)).or_insert((fresh, 0)).0,
            _ if is_numbered_part => {
                let (series, latest) = open.entry(occasion(first)).or_insert((fresh, 0));
                if std::mem::replace(latest, first.number) >= first.number {
                    *series = fresh;
                }
                *series
            }
            _ => fresh,
        };
        grouped.extend(games.into_iter().map(|game| Bowled { series, ..game }));
    }
    grouped
}

fn occasion(game: &Bowled) -> Shared {
    Shared::Occasion {
        date: game.date.clone(),
        bowler: key(&game.bowler),
        place: key(&game.place),
        league: key(&game.league),
        no_tap: game.no_tap,
    }
}

/// Numbers the games that have no number. One whose number is taken begins another series.
pub(crate) fn number(games: &mut [Bowled]) {
    let mut last = HashMap::new();
    let mut repeats = HashMap::new();
    for game in games {
        let last: &mut u16 = last.entry((game.series, game.seat)).or_default();
        game.number = if game.number == 0 { *last % u16::MAX + 1 } else { game.number };
        *last = game.number;
        let repeat: &mut i64 = repeats.entry((game.series, game.seat, game.number)).or_default();
        game.series += *repeat << 32;
        *repeat += 1;
    }
}
