//! Games from a table, in any usual layout.

mod row;

use std::collections::BTreeMap;

use golpe_text::Remark;
use golpe_text::table::{self, Row, Sheet};

use self::row::RowReader;
use crate::Bowled;
use crate::columns::{self, BOWLER, DATE, WEEK};
use crate::dates::{self, Order};
use crate::error::{Cause, Error, Fault, Result};
use crate::layout::Layout;
use crate::league::Terms;
use crate::nights::{self, Night};
use crate::summaries::Summaries;

/// What a file may leave unsaid.
#[derive(Default)]
pub struct Options {
    pub order: Option<Order>,
    pub bowler: Option<String>,
    pub league: Option<String>,
    pub no_tap: bool,
    /// The stored leagues' terms, for a blind or a vacancy that the file gives no score for.
    pub terms: BTreeMap<String, Terms>,
    /// The most games that there is memory for, if that is limited.
    pub room: Option<usize>,
}

/// A game as a file gives it. Its `series` is only a label, which its night's other games share.
pub struct Incoming {
    pub game: Bowled,
    /// Whether the file gave its number, which otherwise only counts the rows.
    pub is_numbered: bool,
    pub is_exported: bool,
}

/// A file's good games, not yet stored.
pub struct Batch {
    pub games: Vec<Incoming>,
    /// The terms of each league that an export carries.
    pub leagues: BTreeMap<String, Terms>,
    /// Each row that was left out for a fault, by its line.
    pub refused: Vec<(usize, Error)>,
    /// How the file was read, and all else of it that was passed over.
    pub notes: Vec<Error>,
}

struct Reader<'o> {
    options: &'o Options,
    order: Order,
    rows: Vec<(Night, Vec<Bowled>)>,
    leagues: BTreeMap<String, Terms>,
    refused: Vec<(usize, Error)>,
    notes: Vec<Error>,
}

fn in_sheet(sheet: &Sheet, error: impl Into<Error>) -> Error {
    Error { sheet: sheet.name.clone(), ..error.into() }
}

/// A row's date as it is written. A column of weeks may name each by its date.
fn date_cell<'r>(layout: &Layout, row: &'r Row) -> &'r str {
    let week = layout.header.cell(row, WEEK);
    match layout.header.cell(row, DATE) {
        "" if dates::is_date(week) => week,
        date => date,
    }
}

impl Batch {
    pub fn read(bytes: &[u8], options: &Options) -> Result<Self> {
        let Reader { rows, leagues, refused, notes, .. } = Reader::of_file(bytes, options)?;
        Ok(Self { games: nights::group(rows), leagues, refused, notes })
    }
}

impl<'o> Reader<'o> {
    /// Reads every row. The file's sheets are freed before the games are grouped, which takes most memory.
    fn of_file(bytes: &[u8], options: &'o Options) -> Result<Self> {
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
            .flat_map(|(_, layout)| layout.header.body().map(|row| date_cell(layout, row)));
        let order = options.order.map_or_else(|| dates::settle(all_dates.clone()), Ok)?;
        if all_dates.clone().any(dates::is_timestamp) {
            notes.push(Fault::UniversalTime.into());
        }
        let mut reader = Self {
            options,
            order,
            rows: Vec::new(),
            leagues: BTreeMap::new(),
            refused: Vec::new(),
            notes,
        };
        for (sheet, layout) in &tables {
            reader.read_table(sheet, layout).map_err(|error| in_sheet(sheet, error))?;
        }
        Ok(reader)
    }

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

    /// Takes the games of a row that count, and says whether they all do.
    fn read_row(&mut self, layout: &Layout, row: &Row) -> Result<bool> {
        if let Some(text) = layout.header.overflow(row) {
            return Err(Fault::PastColumns { text: text.to_owned() }.into());
        }
        let reader = RowReader { layout, row, options: self.options, order: self.order };
        if let Some((league, terms)) = reader.terms()? {
            self.leagues.insert(league, terms);
            if reader.has_only_terms() {
                return Ok(true);
            }
        }
        let games = reader.games()?;
        let do_all_count = games.iter().all(Option::is_some);
        // `collect` would leave room for four games in a row of one, and double an import's memory.
        let mut counted = Vec::with_capacity(games.len());
        counted.extend(games.into_iter().flatten());
        self.rows.push((reader.night(), counted));
        Ok(do_all_count)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_games_stored_identity_never_changes() {
        let file = "Date,Bowler,Place,Game\n2026-03-18,José Ñ,Lane 9,X 7/ 9- X -8 S8/ F6 X X X81";
        let batch = Batch::read(file.as_bytes(), &Options::default()).unwrap();
        assert_eq!(batch.games[0].game.origin, Some(1_341_170_779_920_714_505));
    }
}
