//! Telling edits in the terms of the files that a pack came from.

use std::collections::BTreeMap;

use golpe_text::Text;
use golpe_text::table::{self, Dialect};

use super::Edit;
use crate::origin::{Origin, Spot, Style};
use crate::{Files, ReadOptions};

/// No row of a table is looked for over more lines than this.
const LINES_OF_A_ROW: usize = 1000;

/// One line of a pack's files, before and after some edits.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The file, as in a [`Problem`](crate::Problem).
    pub file: String,
    /// The line or row, from 1.
    pub line: usize,
    /// Its text. A workbook's row has tabs between its cells.
    pub old: String,
    /// The text to put in its place, which may be several lines, or none.
    pub new: String,
}

/// What some edits do to the files of a pack.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Rewrite {
    changes: Vec<Change>,
    unsaid: Vec<usize>,
}

/// The lines that these edits change in the files of a pack, or `None` if their format cannot say one of
/// them. [`Rewrite`] tells which, and has the rest.
pub fn changes(files: &Files, options: &ReadOptions, edits: &[Edit]) -> Option<Vec<Change>> {
    let rewrite = Rewrite::of(files, options, edits);
    rewrite.unsaid.is_empty().then_some(rewrite.changes)
}

impl Rewrite {
    /// Works out what the edits change. Of several edits to one figure, the last counts.
    pub fn of(files: &Files, options: &ReadOptions, edits: &[Edit]) -> Self {
        let reading = crate::read(files, options);
        let mut drafts: BTreeMap<&str, Draft> = BTreeMap::new();
        let mut unsaid = Vec::new();
        for (index, edit) in edits.iter().enumerate() {
            if edits[index + 1..].iter().any(|later| later.subject == edit.subject) {
                continue;
            }
            let spot = reading.origins.iter().find(|(subject, _)| *subject == edit.subject);
            let is_said = spot.is_some_and(|(_, spot)| {
                let draft =
                    drafts.entry(&spot.file).or_insert_with(|| Draft::of(files, &spot.file));
                draft.write(spot, edit.value).is_some()
            });
            if !is_said && !edit.changes_nothing_in(reading.usable()) {
                unsaid.push(index);
            }
        }
        let changes =
            drafts.into_iter().flat_map(|(file, draft)| draft.into_changes(file)).collect();
        Self { changes, unsaid }
    }

    /// The lines that change, by file and then by line.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// The indices of the edits that the files cannot say: a multiplier of 3 in Essentials'
    /// `types.txt`, or a figure that they do not list.
    pub fn unsaid(&self) -> &[usize] {
        &self.unsaid
    }

    /// The files with the changes made. Every other byte is as it was, and so are each file's encoding
    /// and line endings. It is `None` if a change is to a workbook, or to a file with undecodable bytes.
    pub fn apply(&self, files: &Files) -> Option<Files> {
        let mut edited = files.clone();
        for changes in self.changes.chunk_by(|a, b| a.file == b.file) {
            let file = &changes[0].file;
            let text = Text::decode(files.get(file)?);
            let usual_ending =
                text.lines().next().map(|(_, ending)| ending).filter(|ending| !ending.is_empty());
            let mut changes = changes.iter().peekable();
            let mut rewritten = String::new();
            for (number, (line, ending)) in (1..).zip(text.lines()) {
                match changes.next_if(|change| change.line == number) {
                    None => rewritten.extend([line, ending]),
                    Some(change) if change.new.is_empty() => {}
                    Some(change) => rewritten
                        .extend([&change.new.replace('\n', usual_ending.unwrap_or("\n")), ending]),
                }
            }
            edited.add(file, text.encode(&rewritten)?);
        }
        Some(edited)
    }
}

/// The lines of one file or sheet, and what some of them have become.
struct Draft {
    lines: BTreeMap<usize, String>,
    rewritten: BTreeMap<usize, String>,
}

impl Draft {
    fn of(files: &Files, label: &str) -> Self {
        let lines = match files.get(label) {
            Some(bytes) => {
                (1..).zip(Text::decode(bytes).lines().map(|(line, _)| line.to_owned())).collect()
            }
            None => rows_of_sheet(files, label).unwrap_or_default(),
        };
        Self { lines, rewritten: BTreeMap::new() }
    }

    fn line(&self, number: usize) -> Option<&str> {
        self.rewritten.get(&number).or_else(|| self.lines.get(&number)).map(String::as_str)
    }

    /// Writes a figure at its spot, unless the format has no way to.
    fn write(&mut self, spot: &Spot, value: f64) -> Option<()> {
        match &spot.origin {
            Origin::Cell(index, style) => self.write_cell(spot.line, *index, *style, value),
            Origin::Value(index) => {
                let (key, values) = self.line(spot.line)?.split_once('=')?;
                let span = Dialect::ESCAPED_COMMAS.locator().spans(values).get(*index)?.clone();
                let line = format!("{key}={}", with_figure(values, span, &value.to_string()));
                self.rewritten.insert(spot.line, line);
                Some(())
            }
            Origin::Lists { id, lines } => {
                if value != 1.0 && lines.iter().all(|&(_, listed, _)| listed != value) {
                    return None;
                }
                for &(key, listed, line) in lines {
                    let number = line.unwrap_or(spot.line);
                    self.rewritten
                        .insert(number, with_listing(self.line(number)?, key, id, listed == value));
                }
                Some(())
            }
        }
    }

    fn write_cell(&mut self, first: usize, index: usize, style: Style, value: f64) -> Option<()> {
        let figure = if style.has_fractions { value / 100.0 } else { value }.to_string();
        let figure = if style.has_decimal_comma { figure.replace('.', ",") } else { figure };
        let Some(dialect) = style.dialect else {
            let mut cells: Vec<_> = self.line(first)?.split('\t').collect();
            *cells.get_mut(index)? = &figure;
            self.rewritten.insert(first, cells.join("\t"));
            return Some(());
        };
        // A cell in quotes may carry its row over several lines.
        let lines: Vec<_> =
            (first..first + LINES_OF_A_ROW).map_while(|number| self.line(number)).collect();
        let row = lines.join("\n");
        let span = dialect.locator().spans(&row).get(index)?.clone();
        let below = row[..span.start].matches('\n').count();
        let line =
            with_figure(&row, span, &dialect.written(&figure)).split('\n').nth(below)?.to_owned();
        self.rewritten.insert(first + below, line);
        Some(())
    }

    fn into_changes(mut self, file: &str) -> Vec<Change> {
        let change = |(line, new): (usize, String)| {
            let old = self.lines.remove(&line).filter(|old| *old != new)?;
            Some(Change { file: file.to_owned(), line, old, new })
        };
        self.rewritten.into_iter().filter_map(change).collect()
    }
}

/// Each row of the sheet that has this label, by its number, with tabs between its cells.
fn rows_of_sheet(files: &Files, label: &str) -> Option<BTreeMap<usize, String>> {
    let (file, name) = label.strip_suffix(']')?.rsplit_once(" [")?;
    let sheets = table::read(files.get(file)?).ok()?;
    let sheet = sheets.into_iter().find(|sheet| sheet.name.as_deref() == Some(name))?;
    let text = |row: &table::Row| {
        Vec::from_iter((0..row.width).map(|index| row.cell(index).replace('\t', " "))).join("\t")
    };
    Some(sheet.rows.iter().map(|row| (row.line, text(row))).collect())
}

/// The text with the figure of one cell replaced. The cell's spaces, quotes and comment stay.
fn with_figure(text: &str, cell: std::ops::Range<usize>, figure: &str) -> String {
    let written = text[cell.clone()].split('#').next().unwrap_or_default();
    let start = cell.start + (written.len() - written.trim_start().len());
    let old = written.trim();
    let is_quoted = old.starts_with('"') && !figure.starts_with('"');
    let quote = if is_quoted { "\"" } else { "" };
    format!("{}{quote}{figure}{quote}{}", &text[..start], &text[start + old.len()..])
}

/// Some lines with `id` put into or taken out of the list under `key`, which is added if need be.
fn with_listing(text: &str, key: &str, id: &str, is_listed: bool) -> String {
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    let at = lines
        .iter()
        .position(|line| line.trim_start().to_lowercase().starts_with(&key.to_lowercase()));
    let items = at
        .and_then(|at| lines[at].split('#').next()?.split_once('='))
        .map_or("", |(_, items)| items);
    let mut items: Vec<_> =
        items.split(',').map(str::trim).filter(|item| !item.is_empty()).collect();
    if items.contains(&id) == is_listed {
        return text.to_owned();
    }
    items.retain(|item| *item != id);
    items.extend(is_listed.then_some(id));
    let line = (!items.is_empty()).then(|| format!("{key} = {}", items.join(",")));
    let end = lines.len();
    lines.splice(at.map_or(end..end, |at| at..at + 1), line);
    lines.join("\n")
}
