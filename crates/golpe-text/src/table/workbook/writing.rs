//! Changing some cells of a workbook, and nothing else of it.
//!
//! A workbook is a zip of XML files. The elements of the cells that change are replaced in the text of
//! their file, so styles, notes, other sheets and all that Golpe does not read are kept.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::ops::Range;

use quick_xml::escape::{escape, unescape};
use quick_xml::events::{BytesStart, Event};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::table::column_letters;

/// The new texts of some cells, by their row and column, each from 0.
pub type Cells = BTreeMap<(usize, usize), String>;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

const ODS_CONTENT: &str = "content.xml";
const XLSX_BOOK: &str = "xl/workbook.xml";

/// A workbook with some cells of one sheet changed. It is `None` if one of them holds a formula, or would
/// not read back as it was written, as the far part of a merged cell would not.
pub fn with_cells(bytes: &[u8], sheet: &str, cells: &Cells) -> Option<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).ok()?;
    let parts = match part(&mut archive, ODS_CONTENT) {
        Some(content) => vec![(ODS_CONTENT.to_owned(), ods_with(&content, sheet, cells)?)],
        None => xlsx_parts_with(&mut archive, sheet, cells)?,
    };
    let written = repacked(&mut archive, &parts).ok()?;
    let sheets = super::read(&written).ok()?;
    let rows = &sheets.iter().find(|read| read.name.as_deref() == Some(sheet))?.rows;
    let reads_back = |(&(row, column), text): (&(usize, usize), &String)| {
        rows.iter().find(|read| read.line == row + 1).map_or("", |read| read.cell(column)) == text
    };
    cells.iter().all(reads_back).then_some(written)
}

fn part(archive: &mut Archive, name: &str) -> Option<String> {
    let mut text = String::new();
    archive.by_name(name).ok()?.read_to_string(&mut text).ok()?;
    Some(text)
}

fn repacked(archive: &mut Archive, parts: &[(String, String)]) -> zip::result::ZipResult<Vec<u8>> {
    let mut packed = ZipWriter::new(Cursor::new(Vec::new()));
    for index in 0..archive.len() {
        let name = archive.name_for_index(index).transpose()?.unwrap_or_default().into_owned();
        if let Some((_, text)) = parts.iter().find(|(changed, _)| *changed == name) {
            let options =
                SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
            packed.start_file(name, options)?;
            packed.write_all(text.as_bytes())?;
        } else {
            packed.raw_copy_file(archive.by_index_raw(index)?)?;
        }
    }
    Ok(packed.finish()?.into_inner())
}

/// An XML element, and where it lies in its file.
struct Element<'a> {
    tag: BytesStart<'a>,
    span: Range<usize>,
}

impl Element<'_> {
    fn get(&self, name: &str) -> Option<String> {
        let mut attributes = self.tag.attributes().flatten();
        let value = attributes.find(|found| found.key.0.rsplit(':').next() == Some(name))?.value;
        Some(unescape(&value).ok()?.into_owned())
    }

    /// The attribute as it is to be written again, or nothing.
    fn kept(&self, name: &str) -> String {
        let value = self.get(name.rsplit(':').next().unwrap_or(name));
        value.map(|value| format!(r#" {name}="{}""#, escape(&value))).unwrap_or_default()
    }

    fn repeats(&self, name: &str) -> usize {
        self.get(name).and_then(|count| count.parse().ok()).unwrap_or(1)
    }
}

/// The elements with one of these names within a span of a file, in order.
fn elements<'a>(xml: &'a str, within: Range<usize>, names: &[&str]) -> Option<Vec<Element<'a>>> {
    let mut reader = quick_xml::Reader::from_str(&xml[within.clone()]);
    let place = |reader: &quick_xml::Reader<_>| within.start + reader.buffer_position() as usize;
    let mut found = Vec::new();
    loop {
        let start = place(&reader);
        let tag = match reader.read_event().ok()? {
            Event::Eof => return Some(found),
            Event::Empty(tag) if names.contains(&tag.name().0) => tag,
            Event::Start(tag) if names.contains(&tag.name().0) => {
                reader.read_to_end(tag.name()).ok()?;
                tag
            }
            _ => continue,
        };
        found.push(Element { tag, span: start..place(&reader) });
    }
}

fn is_figure(text: &str) -> bool {
    text.parse::<f64>().is_ok_and(|figure| figure.to_string() == text)
}

fn xlsx_parts_with(
    archive: &mut Archive,
    sheet: &str,
    cells: &Cells,
) -> Option<Vec<(String, String)>> {
    let book = part(archive, XLSX_BOOK)?;
    let links = part(archive, "xl/_rels/workbook.xml.rels")?;
    let named = |xml: &str, element, (key, value): (&str, &str), wanted| {
        let all = elements(xml, 0..xml.len(), &[element])?;
        all.iter().find(|found| found.get(key).as_deref() == Some(value))?.get(wanted)
    };
    let link = named(&book, "sheet", ("name", sheet), "id")?;
    let target = named(&links, "Relationship", ("Id", &link), "Target")?;
    let path = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
    let mut xml = part(archive, &path)?;
    let rows: Vec<_> = elements(&xml, 0..xml.len(), &["row"])?
        .iter()
        .map(|row| (row.get("r"), row.span.clone()))
        .collect();
    // From the last cell to the first, so that the places of earlier rows still hold.
    for (&(row, column), text) in cells.iter().rev() {
        let start = rows.iter().find(|(number, _)| *number == Some((row + 1).to_string()))?.1.start;
        let (span, cell) = xlsx_cell(&xml, start, (row, column), text)?;
        xml.replace_range(span, &cell);
    }
    // Formulas keep their last values, so the spreadsheet is asked to work them out again.
    let recalculated = if book.contains("fullCalcOnLoad") {
        book
    } else {
        book.replacen("<calcPr", r#"<calcPr fullCalcOnLoad="1""#, 1)
    };
    Some(vec![(path, xml), (XLSX_BOOK.to_owned(), recalculated)])
}

/// The span to replace in the row that begins at `start`, and the cell to put there.
fn xlsx_cell(
    xml: &str,
    start: usize,
    (row, column): (usize, usize),
    text: &str,
) -> Option<(Range<usize>, String)> {
    let end = start + xml[start..].find("</row>")?;
    let address = format!("{}{}", column_letters(column), row + 1);
    let order = |address: &str| (address.len(), address.to_owned());
    let cells = elements(xml, start..end, &["c"])?;
    let next =
        cells.iter().find(|cell| order(&cell.get("r").unwrap_or_default()) >= order(&address));
    let (span, style) = match next {
        Some(cell) if cell.get("r").as_ref() == Some(&address) => {
            (cell.span.clone(), cell.kept("s"))
        }
        Some(cell) => (cell.span.start..cell.span.start, String::new()),
        None => (end..end, String::new()),
    };
    if xml[span.clone()].contains("<f") {
        return None;
    }
    let value = if is_figure(text) {
        format!("><v>{text}</v>")
    } else {
        format!(r#" t="inlineStr"><is><t>{}</t></is>"#, escape(text))
    };
    Some((span, format!(r#"<c r="{address}"{style}{value}</c>"#)))
}

/// The element that holds a place in a run of rows or cells, each of which may stand for several, and how
/// many of those come before the place and after it.
fn holding<'e, 'a>(
    run: &'e [Element<'a>],
    repeats: &str,
    place: usize,
) -> Option<(&'e Element<'a>, usize, usize)> {
    let mut first = 0;
    for element in run {
        let end = first + element.repeats(repeats);
        if place < end {
            return Some((element, place - first, end - place - 1));
        }
        first = end;
    }
    None
}

fn ods_with(content: &str, sheet: &str, cells: &Cells) -> Option<String> {
    const REPEATS: &str = "number-columns-repeated";
    let tables = elements(content, 0..content.len(), &["table:table"])?;
    let table = tables.iter().find(|table| table.get("name").as_deref() == Some(sheet))?;
    let rows = elements(content, table.span.clone(), &["table:table-row"])?;
    let mut written = content.to_owned();
    for (&(row, column), text) in cells.iter().rev() {
        let (row, 0, 0) = holding(&rows, "number-rows-repeated", row)? else { return None };
        let end = row.span.start + written[row.span.start..].find("</table:table-row>")?;
        let run = elements(
            &written,
            row.span.start..end,
            &["table:table-cell", "table:covered-table-cell"],
        )?;
        let (cell, before, after) = holding(&run, REPEATS, column)?;
        if cell.get("formula").is_some() {
            return None;
        }
        let old = &written[cell.span.clone()];
        let repeated = |count: usize| {
            let attribute = |count| format!(r#"{REPEATS}="{count}""#);
            let run = old.replacen(&attribute(cell.repeats(REPEATS)), &attribute(count), 1);
            if count == 0 { String::new() } else { run }
        };
        let new = [repeated(before), ods_cell(cell, text), repeated(after)].concat();
        let span = cell.span.clone();
        written.replace_range(span, &new);
    }
    Some(written)
}

fn ods_cell(old: &Element, text: &str) -> String {
    let kept = ["table:style-name", "table:number-rows-spanned", "table:number-columns-spanned"];
    let kept = kept.map(|name| old.kept(name)).concat();
    let value = if is_figure(text) {
        let is_share = old.get("value-type").as_deref() == Some("percentage");
        format!(r#""{}" office:value="{text}""#, if is_share { "percentage" } else { "float" })
    } else {
        r#""string""#.to_owned()
    };
    let lines: String =
        text.lines().map(|line| format!("<text:p>{}</text:p>", escape(line))).collect();
    format!("<table:table-cell{kept} office:value-type={value}>{lines}</table:table-cell>")
}
