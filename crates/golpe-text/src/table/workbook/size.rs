//! A small workbook can stand for a vast one: by compression, by shared texts, by repeats and by gaps.

use std::io::{BufRead, BufReader, Read, Seek};

use zip::ZipArchive;

use super::unreadable;
use crate::table::{MAX_ROWS, TableError};

/// The most that a workbook may unpack to, in bytes.
const MAX_UNPACKED: u64 = 512 << 20;
pub(super) const MAX_SHEETS: usize = 1000;
/// A text this long is too long for a cell however it is escaped, and is refused before it is held.
const MAX_TEXT: usize = 1 << 20;
/// The bytes that each of these takes in memory, besides its text.
const CELL: u64 = 8;
const ROW: u64 = 112;
const MERGE: u64 = 64;
/// For a tag of a part that the reader holds whole, such as the shared texts.
const TAG: u64 = 32;
const HELD_PARTS: [&str; 4] = ["sharedstrings.xml", "styles.xml", "workbook.xml", ".rels"];

pub(super) fn check(bytes: u64) -> Result<(), TableError> {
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
        self.bytes += ROW;
        if self.rows > MAX_ROWS { Err(TableError::too_many_rows()) } else { Ok(()) }
    }

    pub(super) fn take_merges(&mut self, count: usize) -> Result<(), TableError> {
        self.bytes += MERGE * count as u64;
        check(self.bytes)
    }

    pub(super) fn take_cells(&mut self, count: usize, text: &str) -> Result<(), TableError> {
        self.bytes += CELL * count as u64 + text.len() as u64;
        check(self.bytes)
    }
}

/// Unpacks into nothing, since the sizes that an archive declares need not be true. It gives what is
/// left for the sheets, once the reader holds the other parts.
pub(super) fn check_unpacked(
    archive: &mut ZipArchive<impl Read + Seek>,
) -> Result<Allowance, TableError> {
    let mut unpacked = 0;
    let mut held = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(unreadable)?;
        check(entry.size())?;
        let name = entry.name_raw().to_ascii_lowercase();
        let is_xml = name.ends_with(b".xml");
        let is_held = HELD_PARTS.iter().any(|part| name.ends_with(part.as_bytes()));
        let mut entry = BufReader::new(entry);
        let mut text = 0;
        while let chunk @ [_, ..] = entry.fill_buf().map_err(unreadable)? {
            let length = chunk.len();
            text = memchr::memrchr(b'<', chunk).map_or(text + length, |tag| length - tag);
            if is_xml && text > MAX_TEXT {
                return Err(TableError::LongCell);
            }
            unpacked += length as u64;
            if is_held {
                held += length as u64 + TAG * memchr::memchr_iter(b'<', chunk).count() as u64;
            }
            check(unpacked.max(held))?;
            entry.consume(length);
        }
    }
    Ok(Allowance { bytes: held, ..Allowance::default() })
}
