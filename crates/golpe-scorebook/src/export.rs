//! Every game, as one table.

use golpe_text::table::{guard, write_csv};

use crate::Bowled;
use crate::columns::{BOWLER, DATE, LEAGUE, NUMBER, PLACE, SAVED, TOTAL, VARIANT};

/// CSV that an import reads back whole. Its byte-order mark has Excel read it as UTF-8.
pub fn csv(games: &[Bowled]) -> String {
    fn optional(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let text = |text: &str| guard(text).into_owned();
    let header = [BOWLER, DATE, PLACE, LEAGUE, NUMBER, TOTAL, VARIANT]
        .into_iter()
        .chain(SAVED)
        .map(|column| column.name().to_owned());
    let row = |game: &Bowled| {
        vec![
            text(&game.bowler),
            optional(game.date.as_ref()),
            text(&game.place),
            text(&game.league),
            game.number.to_string(),
            optional(game.total),
            if game.no_tap { "no-tap" } else { "standard" }.to_owned(),
            optional(game.save.as_ref()),
            game.series.to_string(),
            game.seat.to_string(),
            optional(game.team),
            optional(game.average),
            optional(game.handicap),
        ]
    };
    let csv = write_csv([header.collect()].into_iter().chain(games.iter().map(row)));
    if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
}
