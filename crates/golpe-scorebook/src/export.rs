//! Every game, as one table.

use golpe_text::table::{guard, write_csv};

use crate::Bowled;
use crate::layout::{BOWLER, DATE, LEAGUE, NUMBER, PLACE, SAVED, TOTAL, VARIANT};

/// CSV that an import reads back whole. Its byte-order mark has Excel read it as UTF-8.
pub fn csv(games: &[Bowled]) -> String {
    fn optional(value: Option<impl ToString>) -> String {
        value.map(|it| it.to_string()).unwrap_or_default()
    }
    let text = |text: &str| guard(text).into_owned();
    let header = [BOWLER, DATE, PLACE, LEAGUE, NUMBER, TOTAL, VARIANT]
        .into_iter()
        .chain(SAVED)
        .map(|it| it.name().to_owned());
    let row = |it: &Bowled| {
        vec![
            text(&it.bowler),
            optional(it.date.as_ref()),
            text(&it.place),
            text(&it.league),
            it.number.to_string(),
            optional(it.total),
            if it.no_tap { "no-tap" } else { "standard" }.to_owned(),
            optional(it.save.as_ref()),
            it.series.to_string(),
            it.seat.to_string(),
            optional(it.team),
            optional(it.average),
            optional(it.handicap),
        ]
    };
    let csv = write_csv([header.collect()].into_iter().chain(games.iter().map(row)));
    if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
}
