//! The sheets of an `.xlsx` or `.ods` file.

mod filling;
mod ods;
mod size;
pub(super) mod writing;

use std::io::Cursor;

use calamine::{Data, DataRef, Ods, Reader, SheetType, SheetVisible, Xlsx};
use filling::{Filling, Merge};
use size::Allowance;
use zip::ZipArchive;

use super::row::UNSAVED_FORMULA;
use super::{Sheet, TableError};

fn unreadable(reason: impl ToString) -> TableError {
    TableError::Workbook { reason: reason.to_string() }
}

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Sheet>, TableError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
    let allowance = size::check_unpacked(&mut archive)?;
    match archive.by_name("content.xml") {
        Ok(content) => read_ods(bytes, ods::survey(content)?, allowance),
        Err(_) => read_xlsx(bytes, allowance),
    }
}

fn empty_sheet(listed: &calamine::Sheet) -> Sheet {
    let is_hidden = listed.visible != SheetVisible::Visible;
    Sheet { name: Some(listed.name.clone()), is_hidden, ..Sheet::default() }
}

fn read_ods(
    bytes: &[u8],
    surveys: Vec<ods::Survey>,
    mut allowance: Allowance,
) -> Result<Vec<Sheet>, TableError> {
    let mut workbook = Ods::new(Cursor::new(bytes)).map_err(unreadable)?;
    let listed = workbook.sheets_metadata().to_vec();
    let read = |(listed, survey): (calamine::Sheet, ods::Survey)| {
        let range = workbook.worksheet_range(&listed.name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut sheet = Filling::new(empty_sheet(&listed), survey.merges, &mut allowance)?;
        let mut broken = survey.broken.into_iter().peekable();
        for (row, column, cell) in range.used_cells() {
            let place = (top as usize + row, left as usize + column);
            while let Some((earlier, text)) = broken.next_if(|(other, _)| *other <= place) {
                sheet.put(earlier, text.to_owned())?;
            }
            sheet.put(place, text(cell))?;
        }
        broken.try_for_each(|(place, text)| sheet.put(place, text.to_owned()))?;
        sheet.finish()
    };
    listed.into_iter().zip(surveys).map(read).collect()
}

/// A cell at a time, since the whole range of a sheet with one stray cell may be vast.
fn read_xlsx(bytes: &[u8], mut allowance: Allowance) -> Result<Vec<Sheet>, TableError> {
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut listed = workbook.sheets_metadata().to_vec();
    listed.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let read = |listed: calamine::Sheet| {
        let areas = workbook.merge_cells_by_sheet_name(&listed.name).map_err(unreadable)?;
        let merges =
            areas.into_iter().map(|area| Merge { first: area.start, last: area.end }).collect();
        let mut sheet = Filling::new(empty_sheet(&listed), merges, &mut allowance)?;
        let mut cells = workbook.worksheet_cells_reader(&listed.name).map_err(unreadable)?;
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(unreadable)? {
            let text = match cell.value {
                DataRef::Empty if cell.formula.is_some() => UNSAVED_FORMULA.to_owned(),
                value => text(&value.into()),
            };
            sheet.put((cell.pos.0 as usize, cell.pos.1 as usize), text)?;
        }
        sheet.finish()
    };
    listed.into_iter().map(read).collect()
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
