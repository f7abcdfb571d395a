//! CSV, read and written in the dialect that a file has.

use std::borrow::Cow;
use std::ops::Range;

use csv_core::ReadFieldResult;

use super::{Sheet, TableError};

const SAMPLE_ROWS: usize = 50;

/// How a file separates and quotes its cells. It is settled once, when the file is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dialect {
    delimiter: u8,
    escape: Option<u8>,
}

impl Dialect {
    /// Commas, where a quote within quotes may also be written `\"`.
    pub const ESCAPED_COMMAS: Self = Self { delimiter: b',', escape: Some(b'\\') };

    fn of(delimiter: u8) -> Self {
        Self { delimiter, escape: None }
    }

    /// The dialect whose delimiter splits the most rows, and then the most of them evenly.
    fn likeliest(text: &str) -> Self {
        let fitness = |dialect: &Self| {
            let records = dialect.reader(text).into_byte_records().take(SAMPLE_ROWS).flatten();
            let mut widths: Vec<_> =
                records.map(|record| record.len()).filter(|&width| width > 1).collect();
            widths.sort_unstable();
            let commonest = widths.chunk_by(|a, b| a == b).map(|run| (run.len(), run[0])).max();
            (widths.len(), commonest)
        };
        let usual = [b'\t', b';', b','].map(Self::of);
        usual.into_iter().max_by_key(fitness).unwrap_or(Self::of(b','))
    }

    fn reader(self, text: &str) -> csv::Reader<&[u8]> {
        let mut builder = csv::ReaderBuilder::new();
        builder.delimiter(self.delimiter).escape(self.escape).has_headers(false).flexible(true);
        builder.from_reader(text.as_bytes())
    }

    /// Whether it is the dialect of spreadsheets that write a decimal comma.
    pub fn has_semicolons(self) -> bool {
        self.delimiter == b';'
    }

    /// The parser that tells where cells are written. Making one costs more than reading a row.
    pub fn locator(self) -> Locator {
        Locator(
            csv_core::ReaderBuilder::new().delimiter(self.delimiter).escape(self.escape).build(),
        )
    }

    /// A cell as it is written, in quotes if it needs them.
    pub fn written(self, cell: &str) -> String {
        write(self.delimiter, [vec![cell.to_owned()]]).trim_end().to_owned()
    }
}

/// Finds the cells of a row, with the parser that `csv` itself reads by.
pub struct Locator(csv_core::Reader);

impl Locator {
    /// Where each cell of the first row of `text` is written, quotes and all.
    pub fn spans(&mut self, text: &str) -> Vec<Range<usize>> {
        self.0.reset();
        let mut spans = Vec::new();
        let mut start = 0;
        let mut read = 0;
        loop {
            let is_at_end = read == text.len();
            let (result, taken, _) = self.0.read_field(&text.as_bytes()[read..], &mut [0; 256]);
            read += taken;
            match result {
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
                ReadFieldResult::End => return spans,
                ReadFieldResult::Field { record_end } => {
                    // Any other cell is ended by a byte that is no part of it.
                    spans.push(start..if is_at_end { read } else { read - 1 });
                    start = read;
                    if record_end {
                        return spans;
                    }
                }
            }
        }
    }

    /// Whether each cell of a row that spans lines means to: it ends with the quote that closes it.
    fn closes_its_quotes(&mut self, row: &str) -> bool {
        let mut cells = self.spans(row).into_iter().map(|span| &row[span]);
        cells.all(|cell| {
            !cell.contains('\n') || (cell.ends_with('"') && cell.matches('"').count() % 2 == 0)
        })
    }
}

pub(super) fn read(text: &str) -> Result<Sheet, TableError> {
    // Excel's way to name the delimiter.
    let (dialect, mut line, text) = match text.as_bytes() {
        [b's', b'e', b'p', b'=', delimiter @ 1..128, b'\n', ..] => {
            (Dialect::of(*delimiter), 2, &text[6..])
        }
        _ => (Dialect::likeliest(text), 1, text),
    };
    let mut sheet = Sheet { dialect: Some(dialect), ..Sheet::default() };
    let mut reader = dialect.reader(text);
    let mut locator = dialect.locator();
    let mut record = csv::StringRecord::new();
    let mut done = 0;
    while reader.read_record(&mut record).map_err(|_| TableError::NotText)? {
        let end = reader.position().byte() as usize;
        let raw = &text[std::mem::replace(&mut done, end)..end];
        let body = raw.trim_start_matches('\n');
        line += raw.len() - body.len();
        if record.as_slice().contains('\n') && !locator.closes_its_quotes(body) {
            return Err(TableError::OpenQuote { line });
        }
        if body.trim_end().len() > crate::lines::MAX_LINE {
            return Err(TableError::LongLine { line });
        }
        sheet.push(line, record.iter().map(unquoted));
        line += body.matches('\n').count();
    }
    Ok(sheet)
}

/// Takes off the quotes of `a, "b"`, which CSV proper leaves on because of the space.
fn unquoted(cell: &str) -> &str {
    let inner =
        cell.strip_prefix(' ').and_then(|it| it.trim().strip_prefix('"')?.strip_suffix('"'));
    inner.unwrap_or(cell)
}

fn needs_guard(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '#', '\t', '\r'])
}

/// Text that a spreadsheet would run as a formula, or that we would skip as a comment, behind an
/// apostrophe that reading takes off.
pub fn guard(text: &str) -> Cow<'_, str> {
    if needs_guard(text) { format!("'{text}").into() } else { text.into() }
}

pub(super) fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| needs_guard(rest)).unwrap_or(text)
}

/// Rows as CSV. Pass users' text through [`guard`] first.
pub fn write_csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    write(b',', rows)
}

fn write(delimiter: u8, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer =
        csv::WriterBuilder::new().delimiter(delimiter).flexible(true).from_writer(Vec::new());
    for row in rows {
        writer.write_record(row).expect("writing to memory cannot fail");
    }
    let bytes = writer.into_inner().expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cells(text: &str) -> Vec<Vec<String>> {
        read(text)
            .unwrap()
            .rows
            .into_iter()
            .map(|row| row.cells().map(str::to_owned).collect())
            .collect()
    }

    #[test]
    fn any_usual_delimiter_is_found() {
        for text in [
            "a;b\nc;0,5\n",
            "a\tb\nc\t0,5",
            "a,b\nc,\"0,5\"",
            "sep=|\na|b\nc|0,5",
            "a ; \"b\"\n;\nc;0,5",
        ] {
            assert_eq!(cells(text), [["a", "b"], ["c", "0,5"]], "{text}");
        }
    }

    #[test]
    fn rows_know_their_lines() {
        let rows = read("\na,b\n\n# note\n\"two\nlines\",c\n,,\nd,e").unwrap().rows;
        assert_eq!(rows.iter().map(|row| row.line).collect::<Vec<_>>(), [2, 5, 8]);
    }

    #[test]
    fn an_open_quote_does_not_swallow_rows() {
        for text in ["a,b\nc,\"d\ne,f\n", "a,b\nc,\"d\ne,\"f\ng,h"] {
            assert_eq!(read(text), Err(TableError::OpenQuote { line: 2 }));
        }
    }

    #[test]
    fn cells_are_found_where_they_are_written() {
        let spans = |text: &'static str| {
            Vec::from_iter(
                Dialect::ESCAPED_COMMAS.locator().spans(text).into_iter().map(|span| &text[span]),
            )
        };
        assert_eq!(spans("a;b, 1 ,\"c,\nd\",\nnext"), ["a;b", " 1 ", "\"c,\nd\"", ""]);
        assert_eq!(spans(r#"ñ,"a \"b, c",é"#), ["ñ", r#""a \"b, c""#, "é"]);
    }

    #[test]
    fn formulas_are_guarded_and_come_back_unchanged() {
        assert_eq!(cells(&guard("# x")), [["# x"]]);
        let names = ["=SUM(A1)", "'=x", "-a", "@b", "'plain", "a,\"b\""];
        let text = write_csv([names.map(|name| guard(name).into_owned()).to_vec()]);
        assert!(text.starts_with("'=SUM(A1),''=x,'-a,'@b,'plain"));
        assert_eq!(cells(&text), [names]);
    }
}
