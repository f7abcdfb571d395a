use std::io::{self, Cursor, Read};

use calamine::{Data, Reader};

use super::{Row, Sheet, TableError, tidy};

/// The most that a workbook may unpack to, in bytes.
const MAX_UNPACKED: u64 = 512 << 20;

fn unreadable(reason: impl ToString) -> TableError {
    TableError::Workbook { reason: reason.to_string() }
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, TableError> {
    if bytes.starts_with(b"PK") {
        check_unpacked_size(bytes)?;
    }
    let mut workbook =
        calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
    let mut sheets = Vec::new();
    for name in workbook.sheet_names() {
        let range = workbook.worksheet_range(&name).map_err(unreadable)?;
        let first_line = range.start().map_or(1, |(row, _)| row as usize + 1);
        let rows = (first_line..).zip(range.rows());
        let rows =
            rows.filter_map(|(line, cells)| Row::new(line, cells.iter().map(text).collect()));
        sheets.push(Sheet { name: Some(name), rows: rows.collect() });
    }
    Ok(sheets)
}

/// Unpacks into nothing, since the sizes that an archive declares need not be true.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), TableError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let mut entry =
            archive.by_index(index).map_err(unreadable)?.take(MAX_UNPACKED + 1 - unpacked);
        unpacked += io::copy(&mut entry, &mut io::sink()).map_err(unreadable)?;
        if unpacked > MAX_UNPACKED {
            return Err(TableError::TooLarge { mebibytes: (MAX_UNPACKED >> 20) as usize });
        }
    }
    Ok(())
}

fn text(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) if moment.is_datetime() => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        other => tidy(&other.to_string()),
    }
}
