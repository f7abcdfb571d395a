//! A small workbook can stand for a vast one: by compression, by shared texts, by repeats and by gaps.

use std::io::{BufRead, BufReader, Read, Seek};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::unreadable;
use crate::table::{MAX_ROWS, TableError};

/// The most that a workbook may unpack to, in bytes.
const MAX_UNPACKED: u64 = 512 << 20;
const MAX_SHEETS: usize = 1000;
/// A text this long is too long for a cell however it is escaped, and is refused before it is held.
const MAX_TEXT: usize = 1 << 20;
/// The bytes that a cell counts for besides its text, in our rows and in the `.ods` reader's.
const CELL: u64 = 8;
const ODS_CELL: u64 = 64;

fn check(bytes: u64) -> Result<(), TableError> {
    let mebibytes = (MAX_UNPACKED >> 20) as usize;
    if bytes > MAX_UNPACKED { Err(TableError::LargeWorkbook { mebibytes }) } else { Ok(()) }
}

/// What the sheets of one workbook have taken so far.
#[derive(Default)]
pub(super) struct Allowance {
    sheets: usize,
    rows: usize,
    bytes: u64,
}

impl Allowance {
    pub(super) fn take_sheet(&mut self) -> Result<(), TableError> {
        self.sheets += 1;
        if self.sheets > MAX_SHEETS {
            Err(TableError::TooManySheets { most: MAX_SHEETS })
        } else {
            Ok(())
        }
    }

    pub(super) fn take_row(&mut self) -> Result<(), TableError> {
        self.rows += 1;
        if self.rows > MAX_ROWS { Err(TableError::too_many_rows()) } else { Ok(()) }
    }

    pub(super) fn take_cells(&mut self, count: usize, text: &str) -> Result<(), TableError> {
        self.bytes += CELL * count as u64 + text.len() as u64;
        check(self.bytes)
    }
}

/// Unpacks into nothing, since the sizes that an archive declares need not be true.
pub(super) fn check_unpacked(archive: &mut ZipArchive<impl Read + Seek>) -> Result<(), TableError> {
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(unreadable)?;
        check(entry.size())?;
        let (is_xml, mut text) = (entry.name_raw().ends_with(b".xml"), 0);
        let mut entry = BufReader::new(entry);
        while let chunk @ [_, ..] = entry.fill_buf().map_err(unreadable)? {
            let length = chunk.len();
            text = memchr::memrchr(b'<', chunk).map_or(text + length, |tag| length - tag);
            if is_xml && text > MAX_TEXT {
                return Err(TableError::LongCell);
            }
            unpacked += length as u64;
            check(unpacked)?;
            entry.consume(length);
        }
    }
    Ok(())
}

/// Measures the sheets of an `.ods` file as its reader will lay them out: with every repeat, and every
/// empty cell up to the last that holds something.
pub(super) fn check_repeats(content: impl Read) -> Result<(), TableError> {
    let (mut xml, mut buffer) =
        (quick_xml::Reader::from_reader(BufReader::new(content)), Vec::new());
    xml.config_mut().expand_empty_elements = true;
    // The rows and columns passed, how often the present ones repeat, and how far filled cells reach.
    let ([mut row, mut column], [mut rows, mut columns], mut reach) =
        ([0_u64; 2], [1_u64; 2], [0_u64; 2]);
    let (mut bytes, mut is_filled) = (0_u64, false);
    loop {
        buffer.clear();
        let (start, mut spaces) = (xml.buffer_position(), 0);
        match xml.read_event_into(&mut buffer).map_err(unreadable)? {
            Event::Eof => return Ok(()),
            Event::Start(tag) => match tag.name().0 {
                "table:table" => {
                    (bytes, row, reach) = (bytes + ODS_CELL * reach[0] * reach[1], 0, [0; 2])
                }
                "table:table-row" => {
                    rows = count(&tag, "table:number-rows-repeated");
                    (row, column, is_filled) = (row + rows, 0, false);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    columns = count(&tag, "table:number-columns-repeated");
                    column += columns;
                    is_filled = tag.contains("value") || tag.contains("formula");
                }
                "text:s" => spaces = count(&tag, "text:c"),
                _ => {}
            },
            Event::End(tag) => is_filled &= !tag.name().0.ends_with("table-cell"),
            _ => {}
        }
        if is_filled {
            reach = [row, reach[1].max(column)];
            let text = xml.buffer_position() - start + spaces;
            bytes = bytes.saturating_add(text.saturating_mul(rows * columns));
            check(
                bytes.saturating_add(reach[0].saturating_mul(reach[1]).saturating_mul(ODS_CELL)),
            )?;
        }
    }
}

/// An attribute that counts something, which is 1 unless it is given.
fn count(tag: &BytesStart, name: &str) -> u64 {
    let given = tag.try_get_attribute(name).ok().flatten();
    given.map_or(1, |it| it.value.parse().unwrap_or(u32::MAX).max(1).into())
}
