use std::borrow::Cow;

use super::{Row, TableError};

const SAMPLE_ROWS: usize = 50;

pub(super) fn read(text: &str) -> Result<Vec<Row>, TableError> {
    // Excel's way to name the delimiter.
    let (delimiter, mut line, text) = match text.as_bytes() {
        [b's', b'e', b'p', b'=', delimiter @ 1..128, b'\n', ..] => (*delimiter, 2, &text[6..]),
        _ => (likeliest_delimiter(text), 1, text),
    };
    let (mut reader, mut record) = (reader(text, delimiter), csv::StringRecord::new());
    let (mut rows, mut done) = (Vec::new(), 0);
    while reader.read_record(&mut record).map_err(|_| TableError::NotText)? {
        let end = reader.position().byte() as usize;
        let raw = &text[std::mem::replace(&mut done, end)..end];
        let body = raw.trim_start_matches('\n');
        line += raw.len() - body.len();
        if record.iter().any(|cell| cell.contains('\n')) && !closes_its_quotes(body, delimiter) {
            return Err(TableError::OpenQuote { line });
        }
        if body.trim_end().len() > crate::lines::MAX_LINE {
            return Err(TableError::LongLine { line });
        }
        rows.extend(Row::new(line, record.iter().map(unquoted)));
        line += body.matches('\n').count();
    }
    Ok(rows)
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// The delimiter that splits the most rows, and then the most of them evenly.
fn likeliest_delimiter(text: &str) -> u8 {
    let fitness = |&delimiter: &u8| {
        let records = reader(text, delimiter).into_byte_records().take(SAMPLE_ROWS).flatten();
        let mut widths: Vec<_> = records.map(|it| it.len()).filter(|&width| width > 1).collect();
        widths.sort_unstable();
        let commonest = widths.chunk_by(|a, b| a == b).map(|run| (run.len(), run[0])).max();
        (widths.len(), commonest)
    };
    [b'\t', b';', b','].into_iter().max_by_key(fitness).unwrap_or(b',')
}

/// Whether a record that spans lines means to: each quoted part ends where a cell does.
fn closes_its_quotes(record: &str, delimiter: u8) -> bool {
    let ends_cell =
        |after: &str| after.bytes().next().is_none_or(|it| it == delimiter || it == b'\n');
    record.matches('"').count().is_multiple_of(2)
        && record.split('"').skip(2).step_by(2).all(ends_cell)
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

/// Where each cell of one line is, quotes and all. A quote that never closes runs to the end.
pub fn cell_spans(line: &str, delimiter: u8) -> Vec<std::ops::Range<usize>> {
    let (mut spans, mut start, mut is_quoted) = (Vec::new(), 0, false);
    for (at, byte) in line.bytes().enumerate() {
        is_quoted ^= byte == b'"';
        if byte == delimiter && !is_quoted {
            spans.push(std::mem::replace(&mut start, at + 1)..at);
        }
    }
    spans.push(start..line.len());
    spans
}

/// Rows as CSV. Pass users' text through [`guard`] first.
pub fn write_csv(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).from_writer(Vec::new());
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
        let rows = read("\na,b\n\n# note\n\"two\nlines\",c\n,,\nd,e").unwrap();
        assert_eq!(rows.iter().map(|row| row.line).collect::<Vec<_>>(), [2, 5, 8]);
    }

    #[test]
    fn an_open_quote_does_not_swallow_rows() {
        for text in ["a,b\nc,\"d\ne,f\n", "a,b\nc,\"d\ne,\"f\ng,h"] {
            assert_eq!(read(text), Err(TableError::OpenQuote { line: 2 }));
        }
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
