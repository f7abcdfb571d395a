use super::TableError;

/// What a workbook's cell reads as if it has a formula and no value.
pub(super) const UNSAVED_FORMULA: &str = "#FORMULA!";
/// What spreadsheets put in a cell whose formula fails, in English and in Spanish.
#[rustfmt::skip]
const ERRORS: [&str; 15] = [
    "#REF!", "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#VALUE!", "#SPILL!", "#CALC!", "#ERROR!",
    "#¡REF!", "#¡DIV/0!", "#N/D", "#¿NOMBRE?", "#¡VALOR!",
];

/// A row of trimmed cells, kept as one text so that a table takes little more memory than its file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Row {
    /// Its line in the file or its number in the sheet, from 1.
    pub line: usize,
    /// How many cells it has, counting the empty ones at its end.
    pub width: usize,
    pub(super) is_comment: bool,
    text: Box<str>,
    /// Where each cell ends, up to the last that holds something.
    ends: Box<[u32]>,
}

impl Row {
    /// The row, unless it is empty.
    pub(super) fn new(
        line: usize,
        cells: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Option<Self> {
        let (mut text, mut ends, mut filled) = (String::new(), Vec::new(), 0);
        let mut is_guarded = false;
        for cell in cells {
            is_guarded |= text.is_empty() && cell.as_ref().starts_with('\'');
            let cell = tidy(cell.as_ref());
            text.push_str(cell);
            ends.push(text.len() as u32);
            filled = if cell.is_empty() { filled } else { ends.len() };
        }
        let (width, ends) = (ends.len(), ends[..filled].into());
        let row = Self { line, width, is_comment: false, text: text.into(), ends };
        let first = row.filled().next()?;
        let looks_like_comment =
            first.starts_with("# ") || (first.starts_with('#') && row.filled().count() == 1);
        let is_data = || is_guarded || crate::key(first) == "#" || ERRORS.contains(&first);
        Some(Self { is_comment: looks_like_comment && !is_data(), ..row })
    }

    /// The error of a cell that holds a spreadsheet's error, or a formula with no value.
    pub fn broken(&self, index: usize) -> Option<TableError> {
        let cell = || format!("{}{}", column_letters(index), self.line);
        match self.cell(index) {
            text if !text.starts_with('#') => None,
            UNSAVED_FORMULA => Some(TableError::UnsavedFormula { cell: cell() }),
            text if ERRORS.contains(&text) => {
                Some(TableError::BrokenCell { cell: cell(), text: text.to_owned() })
            }
            _ => None,
        }
    }

    /// A cell, which is empty past the row's end.
    pub fn cell(&self, index: usize) -> &str {
        let Some(&end) = self.ends.get(index) else { return "" };
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..end as usize]
    }

    /// Its cells, up to the last that holds something.
    pub fn cells(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.ends.len()).map(|index| self.cell(index))
    }

    /// The cells that hold something.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    /// Whether it sums up other rows, by its first word.
    pub fn is_summary(&self) -> bool {
        self.filled().next().is_some_and(is_summary)
    }

    pub(super) fn repeats(&self, other: &Self) -> bool {
        self.text == other.text && self.ends == other.ends
    }
}

/// What separates the items of a cell: `|` or, where there is none, commas, semicolons and lines.
pub fn separators(cell: &str) -> &'static [char] {
    if cell.contains('|') { &['|'] } else { &[',', ';', '\n'] }
}

/// The items of a cell, between its [separators].
pub fn items(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(separators(cell)).map(str::trim).filter(|item| !item.is_empty())
}

/// What a spreadsheet calls the column of this index: A to Z, and then AA.
pub fn column_letters(index: usize) -> String {
    let before = (index / 26).checked_sub(1).map(column_letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (index % 26) as u8))
}

fn tidy(cell: &str) -> &str {
    let is_space = |it: char| it.is_whitespace() || matches!(it, '\u{feff}' | '\u{200b}');
    super::delimited::unguard(cell.trim_matches(is_space))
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
