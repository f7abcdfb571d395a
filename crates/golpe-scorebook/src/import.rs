//! Games from a table, in any usual layout.

use std::collections::HashMap;

use golpe_bowling::{Game, Notation, Variant};
use golpe_text::table::{self, Column, Row, Sheet};
use golpe_text::{Remark, key, numbers};

use crate::columns::{
    self, BLIND, BOWLER, DATE, LEAGUE, PLACE, SAVED_AVERAGE, SAVED_HANDICAP, SAVED_SEAT,
    SAVED_SERIES, SAVED_TEAM, VARIANT,
};
use crate::dates::{self, Order};
use crate::error::{Cause, Error, Fault, Result};
use crate::layout::{Layout, whole};
use crate::nights::{self, Night};
use crate::summaries::Summaries;
use crate::{Bowled, check_label, check_name, stored, variant};

/// What a file may leave unsaid.
#[derive(Default)]
pub struct Options {
    pub order: Option<Order>,
    pub bowler: Option<String>,
    pub league: Option<String>,
    pub no_tap: bool,
    /// The most games that there is memory for, if that is limited.
    pub room: Option<usize>,
}

/// A file's good games, not yet stored. A `number` of 0 is one that the file does not give.
pub struct Batch {
    games: Vec<Bowled>,
    /// Each row that was left out for a fault, by its line.
    pub refused: Vec<(usize, Error)>,
    /// How the file was read, and all else of it that was passed over.
    pub notes: Vec<Error>,
}

struct Reader<'o> {
    options: &'o Options,
    order: Order,
    rows: Vec<(Night, Vec<Bowled>)>,
    refused: Vec<(usize, Error)>,
    notes: Vec<Error>,
}

fn in_sheet(sheet: &Sheet, error: impl Into<Error>) -> Error {
    Error { sheet: sheet.name.clone(), ..error.into() }
}

impl Batch {
    pub fn read(bytes: &[u8], options: &Options) -> Result<Self> {
        let sheets = table::read(bytes)?;
        let mut notes = Vec::new();
        let mut tables = Vec::new();
        for sheet in sheets.iter().filter(|sheet| !sheet.rows.is_empty()) {
            let note = |remark| in_sheet(sheet, Cause::Remark(remark));
            match sheet.encoding.clone() {
                // A garbled name would be stored as another bowler.
                Some(misfit @ Remark::MisfitBytes { .. }) => return Err(note(misfit)),
                remark => notes.extend(remark.map(note)),
            }
            match sheet.header(&columns::all()).and_then(Layout::of) {
                _ if sheet.is_hidden => notes.push(note(Remark::HiddenSheet)),
                None => notes.push(note(Remark::UnreadSheet)),
                Some(layout) => tables.push((sheet, layout)),
            }
        }
        if tables.is_empty() {
            return Err(Fault::NoLayout.into());
        }
        let places = |(sheet, layout): &(&Sheet, Layout)| {
            sheet.rows.len() * layout.score_indices().len().max(1)
        };
        if let Some(most) =
            options.room.filter(|&room| tables.iter().map(places).sum::<usize>() > room)
        {
            return Err(Fault::NoRoomToImport { most }.into());
        }
        let all_dates = tables
            .iter()
            .flat_map(|(_, layout)| layout.header.body().map(|row| layout.header.cell(row, DATE)));
        let order = options.order.map_or_else(|| dates::settle(all_dates.clone()), Ok)?;
        if all_dates.clone().any(dates::is_timestamp) {
            notes.push(Fault::UniversalTime.into());
        }
        let mut reader = Reader { options, order, rows: Vec::new(), refused: Vec::new(), notes };
        for (sheet, layout) in &tables {
            reader.read_table(sheet, layout).map_err(|error| in_sheet(sheet, error))?;
        }
        Ok(Self { games: nights::group(reader.rows), refused: reader.refused, notes: reader.notes })
    }

    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    /// Each game beyond as many equal ones as are stored already, numbered, and with its league spelt
    /// as it is among `leagues`.
    pub fn new_games(self, stored: &[Bowled], leagues: Vec<String>) -> Vec<Bowled> {
        let mut spellings: HashMap<_, _> =
            leagues.into_iter().map(|name| (key(&name), name)).collect();
        let mut games = stored::without_stored(self.games, stored);
        nights::number(&mut games);
        for game in &mut games {
            let spelling =
                spellings.entry(key(&game.league)).or_insert_with(|| game.league.clone());
            game.league.clone_from(spelling);
        }
        games
    }
}

impl Reader<'_> {
    fn read_table(&mut self, sheet: &Sheet, layout: &Layout) -> Result<()> {
        let header = &layout.header;
        let refuse = |fault: Fault| Err(Error { line: Some(header.row.line), ..fault.into() });
        if let Some(text) = header.repeated() {
            return refuse(Fault::ColumnTwice { text: text.to_owned() });
        }
        if layout.has_frame_rows() {
            return refuse(Fault::FrameRows);
        }
        if !header.has(BOWLER) && self.options.bowler.is_none() {
            return Err(Fault::WhoseGames.into());
        }
        let indices = layout.indices();
        let mut summaries = Summaries::new(layout);
        let mut passed_over: Vec<_> = sheet.asides(header.row.line).collect();
        let mut not_bowled = Vec::new();
        for row in header.body() {
            if summaries.is_next(layout, row) {
                passed_over.push(row);
                continue;
            }
            let broken = indices.iter().find_map(|&index| row.broken(index));
            match broken.map_or_else(|| self.read_row(layout, row), |error| Err(error.into())) {
                Ok(true) => {}
                Ok(false) => not_bowled.push(row.line.to_string()),
                Err(error) => self.refused.push((row.line, in_sheet(sheet, error))),
            }
        }
        let remarks =
            [header.unread(|index| indices.contains(&index)), Remark::of_rows(passed_over)];
        let not_bowled =
            Remark::list(not_bowled).map(|rows| Cause::Book(Fault::NotBowled { rows }));
        let notes = remarks.into_iter().flatten().map(Cause::Remark).chain(not_bowled);
        self.notes.extend(notes.map(|note| in_sheet(sheet, note)));
        Ok(())
    }

    /// Takes the games of a row that were bowled, and says whether they all were.
    fn read_row(&mut self, layout: &Layout, row: &Row) -> Result<bool> {
        let header = &layout.header;
        if let Some(text) = header.overflow(row) {
            return Err(Fault::PastColumns { text: text.to_owned() }.into());
        }
        if is_blind(header.cell(row, BLIND))? {
            return Ok(false);
        }
        let shared = self.shared_by_games(layout, row)?;
        let found = layout.read(row, Notation::new().with_variant(variant(shared.no_tap)))?;
        let are_all_bowled = found.iter().all(|read| read.is_bowled);
        let games = found.into_iter().filter(|read| read.is_bowled).map(|read| {
            let game = Bowled {
                number: read.number.unwrap_or(0),
                save: read.game.as_ref().map(Game::save),
                total: read.total,
                no_tap: read.game.map_or(shared.no_tap, |game| game.variant() == Variant::NoTap),
                ..shared.clone()
            };
            Bowled { origin: Some(stored::identity(&game)), ..game }
        });
        let night = match header.cell(row, SAVED_SERIES) {
            "" if layout.has_night_rows() => Night::Whole,
            "" => Night::Part,
            series => Night::Saved(series.to_owned()),
        };
        self.rows.push((night, games.collect()));
        Ok(are_all_bowled)
    }

    fn shared_by_games(&self, layout: &Layout, row: &Row) -> Result<Bowled> {
        let cell = |column| layout.header.cell(row, column);
        let given = |column| Some(cell(column)).filter(|text| !text.is_empty());
        let no_tap = match key(cell(VARIANT)).as_str() {
            "" => self.options.no_tap,
            "notap" | "9pinnotap" => true,
            "standard" | "normal" | "estandar" => false,
            _ => return Err(Fault::BadVariant { text: cell(VARIANT).to_owned() }.into()),
        };
        let bowler = given(BOWLER).or(self.options.bowler.as_deref()).unwrap_or_default();
        let league = given(LEAGUE).or(self.options.league.as_deref()).unwrap_or_default();
        let date = given(DATE).map(|text| dates::read(text, self.order)).transpose()?;
        Ok(Bowled {
            bowler: check_name(bowler)?.to_owned(),
            date: date.map(|date| date.to_string()),
            league: check_label(league)?.to_owned(),
            place: check_label(cell(PLACE))?.to_owned(),
            no_tap,
            seat: whole(cell(SAVED_SEAT))?.unwrap_or(0),
            team: whole(cell(SAVED_TEAM))?,
            average: whole(cell(SAVED_AVERAGE))?,
            handicap: whole(cell(SAVED_HANDICAP))?,
            ..Bowled::default()
        })
    }
}

fn is_blind(cell: &str) -> Result<bool> {
    if Column("1 yes y x true si s verdadero blind b absent a ciego ausente").rank(cell).is_some() {
        Ok(true)
    } else if numbers::is_nothing(cell) || Column("0 no n false falso").rank(cell).is_some() {
        Ok(false)
    } else {
        Err(Fault::BadBlind { text: cell.to_owned() }.into())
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
