//! The sheets of an `.xlsx` or `.ods` file.

mod size;

use std::io::Cursor;

use calamine::{Data, Ods, Reader, SheetType, Xlsx};
use size::Allowance;
use zip::ZipArchive;

use super::{Row, Sheet, TableError};
use crate::lines::MAX_LINE;

fn unreadable(reason: impl ToString) -> TableError {
    TableError::Workbook { reason: reason.to_string() }
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, TableError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    size::check_unpacked(&mut archive)?;
    match archive.by_name("content.xml") {
        Ok(content) => size::check_repeats(content).and_then(|()| read_ods(bytes)),
        Err(_) => read_xlsx(bytes),
    }
}

fn read_ods(bytes: &[u8]) -> Result<Vec<Sheet>, TableError> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (names, mut allowance) = (workbook.sheet_names(), Allowance::default());
    let read = |name: String| {
        let range = workbook.worksheet_range(&name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Filling::new(name, &mut allowance)?;
        for (row, column, cell) in range.used_cells() {
            sheet.put(top as usize + row, left as usize + column, cell)?;
        }
        Ok(sheet.finish())
    };
    names.into_iter().map(read).collect()
}

/// A cell at a time, since the whole range of a sheet with one stray cell may be vast.
fn read_xlsx(bytes: &[u8]) -> Result<Vec<Sheet>, TableError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let (mut listed, mut allowance) = (workbook.sheets_metadata().to_vec(), Allowance::default());
    listed.retain(|it| it.typ == SheetType::WorkSheet);
    let read = |listed: calamine::Sheet| {
        let mut cells = workbook.worksheet_cells_reader(&listed.name).map_err(unreadable)?;
        let mut sheet = Filling::new(listed.name, &mut allowance)?;
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            sheet.put(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        Ok(sheet.finish())
    };
    listed.into_iter().map(read).collect()
}

/// A sheet that is given its cells row by row.
struct Filling<'a> {
    sheet: Sheet,
    line: usize,
    cells: Vec<String>,
    allowance: &'a mut Allowance,
}

impl<'a> Filling<'a> {
    fn new(name: String, allowance: &'a mut Allowance) -> Result<Self, TableError> {
        allowance.take_sheet()?;
        Ok(Self {
            sheet: Sheet { name: Some(name), rows: Vec::new() },
            line: 0,
            cells: Vec::new(),
            allowance,
        })
    }

    fn put(&mut self, row: usize, column: usize, cell: &Data) -> Result<(), TableError> {
        let (text, line) = (text(cell), row + 1);
        if text.is_empty() {
            return self.allowance.take_cells(1, "");
        }
        if line != self.line {
            self.end_row();
            self.allowance.take_row()?;
            self.line = line;
        }
        let width = self.cells.len().max(column + 1);
        if text.len() > MAX_LINE {
            return Err(TableError::LongCell);
        }
        if width > MAX_LINE {
            return Err(TableError::LongLine { line });
        }
        self.allowance.take_cells(width - self.cells.len(), &text)?;
        self.cells.resize(width, String::new());
        self.cells[column] = text;
        Ok(())
    }

    fn end_row(&mut self) {
        self.sheet.rows.extend(Row::new(self.line, self.cells.drain(..)));
    }

    /// The sheet, with every row as wide as its widest.
    fn finish(mut self) -> Sheet {
        self.end_row();
        let width = self.sheet.rows.iter().map(|row| row.width).max().unwrap_or(0);
        self.sheet.rows.iter_mut().for_each(|row| row.width = width);
        self.sheet
    }
}

fn text(cell: &Data) -> String {
    match cell {
        Data::DateTime(moment) if moment.is_datetime() => {
            let (year, month, day, ..) = moment.to_ymd_hms_milli();
            format!("{year:04}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests;
