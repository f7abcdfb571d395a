//! Games from a table, in any usual layout.

use std::collections::HashMap;

use golpe_bowling::{Game, Notation, Variant};
use golpe_text::table::{self, Header, Row};
use golpe_text::{fingerprint, key};

use crate::dates::Order;
use crate::error::{Error, Fault, Result};
use crate::layout::{BOWLER, DATE, LEAGUE, Layout, PLACE, SAVED, VARIANT, whole};
use crate::{Bowled, check_name, dates, layout, variant};

/// What a file may leave unsaid.
#[derive(Default)]
pub struct Options {
    pub order: Option<Order>,
    pub bowler: Option<String>,
    pub league: Option<String>,
    pub no_tap: bool,
}

/// A file's good games, not yet stored. A `number` of 0 is one that the file does not give.
pub struct Batch {
    games: Vec<Bowled>,
    /// Each row that was left out, by its line.
    pub refused: Vec<(usize, Error)>,
}

impl Batch {
    pub fn read(bytes: &[u8], options: &Options) -> Result<Self> {
        let sheets = table::read(bytes)?;
        let headers =
            sheets.iter().filter_map(|sheet| Some((sheet, sheet.header(&layout::COLUMNS)?)));
        let tables: Vec<_> = headers
            .filter_map(|(sheet, header)| Some((sheet, Layout::of(&header)?, header)))
            .collect();
        if tables.is_empty() {
            return Err(Fault::NoLayout.into());
        }
        let all_dates = tables
            .iter()
            .flat_map(|(_, _, header)| header.body().map(|row| header.cell(row, DATE)));
        let order = options.order.map_or_else(|| dates::settle(all_dates), Ok)?;
        let mut batch = Self { games: Vec::new(), refused: Vec::new() };
        let mut nights = HashMap::new();
        for (sheet, layout, header) in &tables {
            if let Some(text) = header.repeated() {
                let fault = Fault::ColumnTwice { text: text.to_owned() };
                return Err(Error { line: Some(header.row.line), ..fault.into() });
            }
            if !header.has(BOWLER) && options.bowler.is_none() {
                return Err(Fault::WhoseGames.into());
            }
            let is_summary = |row: &Row| {
                row.is_summary()
                    && header.cell(row, SAVED[1]).is_empty()
                    && dates::read(header.cell(row, DATE), order).is_err()
            };
            for row in header.body().filter(|row| !is_summary(row)) {
                match games_of(header, layout, row, order, options) {
                    Ok(mut games) => {
                        let night = night(header, row, &games[0]);
                        let fresh = nights.len() as i64;
                        let series = *nights.entry(night).or_insert(fresh);
                        games.iter_mut().for_each(|game| game.series = series);
                        batch.games.append(&mut games);
                    }
                    Err(error) => {
                        batch
                            .refused
                            .push((row.line, Error { sheet: sheet.name.clone(), ..error }));
                    }
                }
            }
        }
        Ok(batch)
    }

    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    /// Each game beyond as many equal ones as are stored already, numbered, and with its league spelt
    /// as it is among `leagues`.
    pub fn new_games(self, stored: &[Bowled], leagues: Vec<String>) -> Vec<Bowled> {
        let mut spellings: HashMap<_, _> =
            leagues.into_iter().map(|name| (key(&name), name)).collect();
        let mut games = without_stored(self.games, stored);
        number(&mut games);
        for game in &mut games {
            let spelling =
                spellings.entry(key(&game.league)).or_insert_with(|| game.league.clone());
            game.league.clone_from(spelling);
        }
        games
    }
}

/// What a row shares with the others of its series. An undated row is a series by itself.
fn night(header: &Header, row: &Row, game: &Bowled) -> String {
    match (header.cell(row, SAVED[1]), &game.date) {
        ("", Some(date)) => format!(
            "{date}|{}|{}|{}|{}",
            key(&game.bowler),
            key(&game.place),
            key(&game.league),
            game.no_tap
        ),
        ("", None) => format!("line {}", row.line),
        (series, _) => format!("series {series}"),
    }
}

fn games_of(
    header: &Header,
    layout: &Layout,
    row: &Row,
    order: Order,
    options: &Options,
) -> Result<Vec<Bowled>> {
    if let Some(text) = header.overflow(row) {
        return Err(Fault::PastColumns { text: text.to_owned() }.into());
    }
    let cell = |column| Some(header.cell(row, column)).filter(|text| !text.is_empty());
    let no_tap = match cell(VARIANT).map(key).as_deref() {
        None => options.no_tap,
        Some("notap" | "9pinnotap") => true,
        Some("standard" | "normal" | "estandar") => false,
        Some(_) => {
            return Err(Fault::BadVariant { text: header.cell(row, VARIANT).to_owned() }.into());
        }
    };
    let shared = Bowled {
        bowler: check_name(cell(BOWLER).or(options.bowler.as_deref()).unwrap_or_default())?
            .to_owned(),
        date: cell(DATE)
            .map(|text| dates::read(text, order))
            .transpose()?
            .map(|date| date.to_string()),
        league: cell(LEAGUE).or(options.league.as_deref()).unwrap_or_default().to_owned(),
        place: header.cell(row, PLACE).to_owned(),
        seat: whole(header.cell(row, SAVED[2]))?.unwrap_or(0),
        team: whole(header.cell(row, SAVED[3]))?,
        average: whole(header.cell(row, SAVED[4]))?,
        handicap: whole(header.cell(row, SAVED[5]))?,
        ..Bowled::default()
    };
    let found =
        layout.read(header, row, Notation::new().with_variant(variant(no_tap)))?.into_iter();
    let games = found.map(|read| {
        let save = read.game.as_ref().map(Game::save);
        let no_tap = read.game.map_or(no_tap, |game| game.variant() == Variant::NoTap);
        let game = Bowled {
            number: read.number.unwrap_or(0),
            save,
            total: read.total,
            no_tap,
            ..shared.clone()
        };
        Bowled { origin: Some(identity(&game)), ..game }
    });
    Ok(games.collect())
}

/// The same for games that differ in nothing but their number and their league's label.
///
/// It is stored as `origin`, so it can never change.
fn identity(game: &Bowled) -> i64 {
    // The frames without their format's version. A name's key has no hyphens, so a miss is a 0.
    let frames = game.save.as_deref().and_then(|save| save.split_once(' ')).unwrap_or_default().1;
    let marks = frames.replace('-', "0");
    let total = game.total.map_or(String::new(), |total| total.to_string());
    let date = game.date.as_deref().unwrap_or_default();
    let variant = if game.no_tap { "n" } else { "" };
    fingerprint(&[&game.bowler, date, &game.place, &marks, &total, variant].join("|")).cast_signed()
}

fn without_stored(mut games: Vec<Bowled>, stored: &[Bowled]) -> Vec<Bowled> {
    let (mut known, mut matched) = (HashMap::<_, Vec<usize>>::new(), vec![false; stored.len()]);
    for (index, game) in stored.iter().enumerate() {
        for identity in [Some(identity(game)), game.origin].into_iter().flatten() {
            [0, game.number]
                .into_iter()
                .for_each(|number| known.entry((identity, number)).or_default().push(index));
        }
    }
    games.retain(|game| {
        let twins = game.origin.and_then(|identity| known.get_mut(&(identity, game.number)));
        !twins.is_some_and(|twins| {
            std::iter::from_fn(|| twins.pop())
                .any(|twin| !std::mem::replace(&mut matched[twin], true))
        })
    });
    games
}

/// Numbers the games that have no number. One whose number is taken begins another series.
fn number(games: &mut [Bowled]) {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_games_stored_identity_never_changes() {
        let file = "Date,Bowler,Place,Game\n2026-03-18,José Ñ,Lane 9,X 7/ 9- X -8 S8/ F6 X X X81";
        let batch = Batch::read(file.as_bytes(), &Options::default()).unwrap();
        assert_eq!(batch.games[0].origin, Some(1_341_170_779_920_714_505));
    }
}
