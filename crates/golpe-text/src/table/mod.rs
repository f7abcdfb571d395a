//! Tables as people save them: CSV with any usual delimiter and encoding, or a workbook.

mod delimited;
mod header;
mod row;
mod workbook;

use std::borrow::Cow;

pub use delimited::{Dialect, Locator, guard, write_csv};
pub use header::{Column, Header, TITLE_ROWS};
pub use row::{Row, column_letters, is_summary, items, separators};
pub use workbook::writing::{Cells, with_cells};

use crate::{Remark, Text};

/// The largest file that is read, in bytes.
pub const MAX_FILE: usize = 64 << 20;
/// The most lines of a file, or rows of a workbook. It caps the memory that very short ones take.
const MAX_ROWS: usize = 2_000_000;

crate::coded! {
    /// Why a file cannot be read as a table.
    pub enum TableError {
        TooLarge { mebibytes: usize } = "file_too_large": "the file is over the limit of {mebibytes} MiB",
        LargeWorkbook { mebibytes: usize } = "workbook_too_large": "the workbook is over the limit of {mebibytes} MiB once unpacked; look for stray cells far from its tables",
        TooManyRows { most: usize } = "too_many_rows": "the file is over the limit of {most} rows",
        TooManySheets { most: usize } = "too_many_sheets": "the workbook is over the limit of {most} sheets",
        LongLine { line: usize } = "line_too_long": "the line is over the limit of 64 KiB",
        LongCell = "cell_too_long": "a cell of the workbook is over the limit of 64 KiB",
        OpenQuote { line: usize } = "open_quote": "a quote on this line never closes",
        NotText = "not_a_table": "this is neither text nor a workbook that Golpe reads; save it as CSV in UTF-8, .xlsx or .ods",
        Workbook { reason: String } = "bad_workbook": "the workbook cannot be read: {reason}",
        BrokenCell { cell: String, text: String } = "broken_cell": "the cell {cell} holds the error {text}; mend it in the spreadsheet",
        UnsavedFormula { cell: String } = "unsaved_formula":
            "the cell {cell} holds a formula with no stored value; open the workbook in a spreadsheet, and save it",
    }
}

impl TableError {
    /// The error for a file of more than so many bytes.
    pub fn too_large(limit: usize) -> Self {
        Self::TooLarge { mebibytes: limit >> 20 }
    }

    /// The error for a line past [`MAX_LINE`](crate::lines::MAX_LINE).
    pub fn long_line(line: usize) -> Self {
        Self::LongLine { line }
    }

    fn too_many_rows() -> Self {
        Self::TooManyRows { most: MAX_ROWS }
    }

    /// The line at fault, if it is one line.
    pub fn line(&self) -> Option<usize> {
        match self {
            Self::LongLine { line } | Self::OpenQuote { line } => Some(*line),
            _ => None,
        }
    }
}

/// A CSV file, or one sheet of a workbook, without its empty rows.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sheet {
    /// Its name in a workbook.
    pub name: Option<String>,
    /// Whether its workbook hides it.
    pub is_hidden: bool,
    /// How it is written, unless it is in a workbook.
    pub dialect: Option<Dialect>,
    /// What there is to say of its encoding.
    pub encoding: Option<Remark>,
    /// Its rows, in order, but for comments.
    pub rows: Vec<Row>,
    /// The comments that have several cells, and so may be data.
    comments: Vec<Row>,
}

impl Sheet {
    /// The sheet of CSV text whose lines end in `\n`.
    pub fn of_text(text: &str) -> Result<Self, TableError> {
        delimited::read(text)
    }

    fn push(&mut self, line: usize, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        match Row::new(line, cells) {
            Some(row) if !row.is_comment => self.rows.push(row),
            Some(row) if row.filled().count() > 1 => self.comments.push(row),
            _ => {}
        }
    }

    /// The rows of several cells that are comments, or stand above this line.
    pub fn asides(&self, first_line: usize) -> impl Iterator<Item = &Row> {
        let titles = self.rows.iter().take_while(move |row| row.line < first_line);
        titles.filter(|row| row.filled().count() > 1).chain(&self.comments)
    }
}

/// Reads the sheets of a workbook, or the one of a CSV file. Its content tells which, not its name.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, TableError> {
    if bytes.len() > MAX_FILE {
        return Err(TableError::too_large(MAX_FILE));
    }
    if is_workbook(bytes) {
        return workbook::read(bytes);
    }
    let (text, encoding) = text(bytes)?;
    Ok(vec![Sheet { encoding, ..Sheet::of_text(&text)? }])
}

/// Whether a file begins as a workbook does.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// A file as text, if it is text and within the limits, and what there is to say of its encoding.
pub fn text(bytes: &[u8]) -> Result<(Cow<'_, str>, Option<Remark>), TableError> {
    if bytes.len() > MAX_FILE {
        return Err(TableError::too_large(MAX_FILE));
    }
    let decoded = Text::decode(bytes);
    let remark = decoded.remark();
    let text = decoded.into_plain();
    if text.contains('\0') {
        return Err(TableError::NotText);
    }
    for (line, content) in (1..).zip(text.lines()) {
        if content.len() > crate::lines::MAX_LINE {
            return Err(TableError::LongLine { line });
        }
        if line > MAX_ROWS {
            return Err(TableError::too_many_rows());
        }
    }
    Ok((text, remark))
}
