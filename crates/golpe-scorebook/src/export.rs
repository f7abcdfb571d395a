//! Every game, as one table.

use std::collections::BTreeMap;

use golpe_text::table::{guard, write_csv};

use crate::columns::{
    BLIND, BOWLER, DATE, LEAGUE, NUMBER, OPPONENT, PLACE, SAVED, SAVED_LEAGUE, TEAM, TOTAL,
    VARIANT, WEEK,
};
use crate::league::Terms;
use crate::{Bowled, Role};

/// CSV that an import reads back whole. Its byte-order mark has Excel read it as UTF-8.
///
/// A league's terms are in the row of its first game or, if it has none, in a row of their own.
pub fn csv(games: &[Bowled], mut leagues: BTreeMap<String, Terms>) -> String {
    let header = [
        &[BOWLER, DATE, PLACE, LEAGUE, NUMBER, TOTAL, VARIANT][..],
        &SAVED,
        &[TEAM, OPPONENT, WEEK, BLIND],
        &SAVED_LEAGUE,
    ]
    .concat();
    let names = header.iter().map(|column| column.name().to_owned());
    let idle = leagues.extract_if(.., |name, _| games.iter().all(|game| game.league != *name));
    let of_terms = |(name, terms): (String, Terms)| {
        let cell =
            |&column| if column == LEAGUE { guard(&name).into_owned() } else { String::new() };
        header[..header.len() - 1].iter().map(cell).chain([terms.to_json()]).collect()
    };
    let idle: Vec<Vec<_>> = idle.map(of_terms).collect();
    let rows = games.iter().map(|game| row(game, leagues.remove(&game.league)));
    let csv = write_csv([names.collect()].into_iter().chain(rows).chain(idle));
    if csv.is_ascii() { csv } else { format!("\u{feff}{csv}") }
}

fn row(game: &Bowled, terms: Option<Terms>) -> Vec<String> {
    fn optional(value: Option<impl ToString>) -> String {
        value.map(|value| value.to_string()).unwrap_or_default()
    }
    let text = |text: &str| guard(text).into_owned();
    let blind = match game.role {
        Role::Bowler => "",
        Role::Blind => "yes",
        Role::Vacancy => "vacant",
    };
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
        text(&game.team_name),
        text(&game.opponent),
        optional(game.week),
        blind.to_owned(),
        optional(game.terms.map(|(basis, _)| basis)),
        optional(game.terms.map(|(_, percent)| percent)),
        optional(game.night_games),
        optional(terms.as_ref().map(Terms::to_json)),
    ]
}
