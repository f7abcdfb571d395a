//! A sheet that is given its cells row by row.

use std::cmp::Reverse;

use super::size::Allowance;
use crate::lines::MAX_LINE;
use crate::table::{Sheet, TableError};

/// Cells that are shown as one. Each corner is a row and a column, from 0.
#[derive(Debug, Clone, Copy)]
pub(super) struct Merge {
    pub first: (u32, u32),
    pub last: (u32, u32),
}

pub(super) struct Filling<'a> {
    sheet: Sheet,
    row: usize,
    cells: Vec<String>,
    /// The merges that begin in this row or below it, the lowest first.
    waiting: Vec<Merge>,
    /// Those that have begun, each with its text.
    open: Vec<(Merge, String)>,
    allowance: &'a mut Allowance,
}

impl<'a> Filling<'a> {
    pub(super) fn new(
        sheet: Sheet,
        mut merges: Vec<Merge>,
        allowance: &'a mut Allowance,
    ) -> Result<Self, TableError> {
        allowance.take_sheet()?;
        allowance.take_merges(merges.len())?;
        merges.sort_unstable_by_key(|merge| Reverse(merge.first));
        Ok(Self { sheet, row: 0, cells: Vec::new(), waiting: merges, open: Vec::new(), allowance })
    }

    pub(super) fn put(
        &mut self,
        (row, column): (usize, usize),
        text: String,
    ) -> Result<(), TableError> {
        if text.is_empty() {
            return self.allowance.take_cells(1, "");
        }
        if row != self.row {
            self.end_row()?;
            self.row = row;
        }
        self.set(column, text)
    }

    fn set(&mut self, column: usize, text: String) -> Result<(), TableError> {
        let width = self.cells.len().max(column + 1);
        if text.len() > MAX_LINE {
            return Err(TableError::LongCell);
        }
        if width > MAX_LINE {
            return Err(TableError::LongLine { line: self.row + 1 });
        }
        self.allowance.take_cells((width - self.cells.len()).max(1), &text)?;
        self.cells.resize(width, String::new());
        self.cells[column] = text;
        Ok(())
    }

    fn end_row(&mut self) -> Result<(), TableError> {
        if !self.cells.is_empty() {
            self.allowance.take_row()?;
            self.fill_merges()?;
            self.sheet.push(self.row + 1, self.cells.drain(..));
        }
        Ok(())
    }

    /// A merged cell stands for each of its rows. A figure also stands for each of its columns, while
    /// words across several are a title or a label, and stay in the first.
    fn fill_merges(&mut self) -> Result<(), TableError> {
        let row = self.row;
        while let Some(merge) = self.waiting.pop_if(|merge| merge.first.0 as usize <= row) {
            let text = self.cells.get(merge.first.1 as usize).filter(|text| !text.is_empty());
            if let Some(text) = text.filter(|_| merge.first.0 as usize == row) {
                self.allowance.take_cells(1, text)?;
                self.open.push((merge, text.clone()));
            }
        }
        let mut open = std::mem::take(&mut self.open);
        open.retain(|(merge, _)| merge.last.0 as usize >= row);
        for (merge, text) in &open {
            let is_figure = crate::numbers::decimal(text.trim_matches(['x', '×', '%'])).is_some();
            let last = if is_figure { merge.last.1 } else { merge.first.1 };
            for column in merge.first.1..=last.max(merge.first.1) {
                self.set(column as usize, text.clone())?;
            }
        }
        self.open = open;
        Ok(())
    }

    /// The sheet, with every row as wide as its widest.
    pub(super) fn finish(mut self) -> Result<Sheet, TableError> {
        self.end_row()?;
        let width = self.sheet.rows.iter().map(|row| row.width).max().unwrap_or(0);
        self.sheet.rows.iter_mut().for_each(|row| row.width = width);
        Ok(self.sheet)
    }
}
