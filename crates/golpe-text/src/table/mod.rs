//! Tables as people save them: CSV with any usual delimiter and encoding, or a workbook.

mod delimited;
mod header;
mod workbook;

pub use delimited::{cell_spans, guard, write_csv};
pub use header::{Column, Header};

/// The largest file that is read, in bytes.
pub const MAX_FILE: usize = 64 << 20;

crate::coded! {
    /// Why a file cannot be read as a table.
    pub enum TableError {
        TooLarge { mebibytes: usize } = "file_too_large": "the file is over the limit of {mebibytes} MiB",
        LongLine { line: usize } = "line_too_long": "line {line} is over the limit of 64 KiB",
        OpenQuote { line: usize } = "open_quote": "a quote on line {line} never closes",
        NotText = "not_a_table": "this is neither text nor a workbook; save it as CSV, .xlsx or .ods",
        Workbook { reason: String } = "bad_workbook": "the workbook cannot be read: {reason}",
    }
}

impl TableError {
    /// The error for a file past [`MAX_FILE`].
    pub fn too_large() -> Self {
        Self::TooLarge { mebibytes: MAX_FILE >> 20 }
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

/// A row of trimmed cells.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// Its line in the file or its number in the sheet, from 1.
    pub line: usize,
    /// Its cells.
    pub cells: Vec<String>,
}

/// Reads the sheets of a workbook, or the one of a CSV file. Its content tells which, not its name.
pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, TableError> {
    if bytes.len() > MAX_FILE {
        return Err(TableError::too_large());
    }
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        workbook::read(bytes)
    } else {
        Ok(vec![Sheet { name: None, rows: delimited::read(&text(bytes)?)? }])
    }
}

/// A file as text, if it is text and within the limits.
pub fn text(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, TableError> {
    if bytes.len() > MAX_FILE {
        return Err(TableError::too_large());
    }
    let text = crate::lines::decode(bytes);
    if text.contains('\0') {
        return Err(TableError::NotText);
    }
    match text.lines().position(|line| line.len() > crate::lines::MAX_LINE) {
        Some(index) => Err(TableError::LongLine { line: index + 1 }),
        None => Ok(text),
    }
}

impl Row {
    /// The row, unless it is empty or a comment.
    fn new(line: usize, cells: Vec<String>) -> Option<Self> {
        let row = Self { line, cells };
        let first = row.filled().next()?;
        let is_comment =
            first.starts_with("# ") || (first.starts_with('#') && row.filled().count() == 1);
        (!is_comment || crate::key(first) == "#").then_some(row)
    }

    /// A cell, which is empty past the row's end.
    pub fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    /// The cells that hold something.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    /// Whether it sums up other rows, by its first word.
    pub fn is_summary(&self) -> bool {
        self.filled().next().is_some_and(is_summary)
    }
}

/// Whether a label is that of a total or an average.
pub fn is_summary(label: &str) -> bool {
    const WORDS: [&str; 13] = [
        "total",
        "totals",
        "totales",
        "subtotal",
        "grandtotal",
        "totalgeneral",
        "sum",
        "suma",
        "average",
        "avg",
        "mean",
        "media",
        "promedio",
    ];
    WORDS.contains(&crate::key(label).as_str())
}

fn tidy(cell: &str) -> String {
    let cell =
        cell.trim_matches(|it: char| it.is_whitespace() || matches!(it, '\u{feff}' | '\u{200b}'));
    delimited::unguard(cell).to_owned()
}
