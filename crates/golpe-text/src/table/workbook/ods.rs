//! What the reader of `.ods` files does not tell: how large a file will be once it is laid out, and
//! which of its cells are merged or broken.

use std::io::{BufReader, Read};

use quick_xml::events::{BytesStart, Event};

use super::filling::Merge;
use super::size::{MAX_SHEETS, check};
use super::unreadable;
use crate::table::TableError;
use crate::table::row::UNSAVED_FORMULA;

/// The bytes that a cell takes in the reader, besides its text.
const CELL: u64 = 64;

/// The merged and the broken cells of one sheet.
#[derive(Default)]
pub(super) struct Survey {
    pub merges: Vec<Merge>,
    /// In order, each with its row and column, and what it reads as.
    pub broken: Vec<((usize, usize), &'static str)>,
}

/// A run of equal rows or cells.
#[derive(Default, Clone, Copy)]
struct Run {
    start: u64,
    length: u64,
}

impl Run {
    fn end(self) -> u64 {
        self.start + self.length
    }

    fn next(self, length: u64) -> Self {
        Self { start: self.end(), length }
    }
}

/// Surveys each sheet, and measures it as the reader will lay it out: with every repeat, and every
/// empty cell up to the last that holds something.
pub(super) fn survey(content: impl Read) -> Result<Vec<Survey>, TableError> {
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let mut buffer = Vec::new();
    let mut surveys: Vec<Survey> = Vec::new();
    let mut rows = Run::default();
    let mut columns = Run::default();
    // How many rows and columns the sheet's filled cells reach over.
    let mut reach = [0_u64; 2];
    let mut bytes = 0_u64;
    let mut is_filled = false;
    loop {
        buffer.clear();
        let start = xml.buffer_position();
        let mut spaces = 0;
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(surveys),
            Event::Start(tag) => match tag.name().0 {
                "table:table" if surveys.len() == MAX_SHEETS => {
                    return Err(TableError::TooManySheets { most: MAX_SHEETS });
                }
                "table:table" => {
                    surveys.push(Survey::default());
                    bytes += CELL * reach[0] * reach[1];
                    rows = Run::default();
                    reach = [0; 2];
                }
                "table:table-row" => {
                    rows = rows.next(count(&tag, "table:number-rows-repeated"));
                    columns = Run::default();
                    is_filled = false;
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = columns.next(count(&tag, "table:number-columns-repeated"));
                    is_filled = tag.contains("value") || tag.contains("formula");
                    if let Some(survey) = surveys.last_mut().filter(|_| is_filled) {
                        survey.note(&tag, rows.start as u32, columns.start as u32);
                    }
                }
                "text:s" => spaces = count(&tag, "text:c"),
                _ => {}
            },
            Event::End(tag) => is_filled &= !tag.name().0.ends_with("table-cell"),
            _ => {}
        }
        if is_filled {
            reach = [rows.end(), reach[1].max(columns.end())];
            let text = xml.buffer_position() - start + spaces;
            bytes = bytes.saturating_add(text.saturating_mul(rows.length * columns.length));
            check(bytes.saturating_add(reach[0].saturating_mul(reach[1]).saturating_mul(CELL)))?;
        }
    }
}

impl Survey {
    fn note(&mut self, cell: &BytesStart, row: u32, column: u32) {
        let more = |name| count(cell, name) as u32 - 1;
        let last = (
            row.saturating_add(more("table:number-rows-spanned")),
            column.saturating_add(more("table:number-columns-spanned")),
        );
        if last != (row, column) {
            self.merges.push(Merge { first: (row, column), last });
        }
        let place = (row as usize, column as usize);
        if cell.contains(r#"value-type="error""#) {
            self.broken.push((place, "#ERROR!"));
        } else if cell.contains("table:formula") && !cell.contains("value-type") {
            self.broken.push((place, UNSAVED_FORMULA));
        }
    }
}

/// An attribute that counts something, which is 1 unless it is given.
fn count(tag: &BytesStart, name: &str) -> u64 {
    let given = tag.try_get_attribute(name).ok().flatten();
    given.map_or(1, |count| count.value.parse().unwrap_or(u32::MAX).max(1).into())
}
