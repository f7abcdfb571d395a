//! Tables as people save them: CSV with any usual delimiter and encoding, or a workbook.

mod delimited;
mod header;
mod row;
mod workbook;

pub use delimited::{cell_spans, guard, write_csv};
pub use header::{Column, Header, TITLE_ROWS};
pub use row::{Row, is_summary};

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
        NotText = "not_a_table": "this is neither text nor a workbook that Golpe reads; save it as CSV, .xlsx or .ods",
        Workbook { reason: String } = "bad_workbook": "the workbook cannot be read: {reason}",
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

/// A CSV file, or one sheet of a workbook, without its empty and comment rows.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sheet {
    /// Its name in a workbook.
    pub name: Option<String>,
    /// Its rows, in order.
    pub rows: Vec<Row>,
}

/// Reads the sheets of a workbook, or the one of a CSV file. Its content tells which, not its name.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, TableError> {
    if bytes.len() > MAX_FILE {
        return Err(TableError::too_large(MAX_FILE));
    }
    if bytes.starts_with(b"PK\x03\x04") {
        workbook::read(bytes)
    } else {
        Ok(vec![Sheet { name: None, rows: delimited::read(&text(bytes)?)? }])
    }
}

/// A file as text, if it is text and within the limits.
pub fn text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, TableError> {
    if bytes.len() > MAX_FILE {
        return Err(TableError::too_large(MAX_FILE));
    }
    let text = crate::lines::decode(bytes);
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
    Ok(text)
}
