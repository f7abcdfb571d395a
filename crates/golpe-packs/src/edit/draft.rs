//! The lines of a pack's files, as edits change them.

use std::collections::BTreeMap;
use std::ops::Range;

use golpe_text::Text;
use golpe_text::table::{self, Dialect};

use super::{Change, lists};
use crate::Files;
use crate::origin::{MoveList, Origin, Spot, Style};

/// No row of a table is looked for over more lines than this.
const LINES_OF_A_ROW: usize = 1000;

/// A draft of each file that has been touched.
pub(super) struct Drafts<'f> {
    files: &'f Files,
    by_file: BTreeMap<String, Draft>,
}

impl<'f> Drafts<'f> {
    pub(super) fn new(files: &'f Files) -> Self {
        Self { files, by_file: BTreeMap::new() }
    }

    pub(super) fn of(&mut self, spot: &Spot) -> &mut Draft {
        self.by_file.entry(spot.file.clone()).or_insert_with(|| Draft::of(self.files, &spot.file))
    }

    pub(super) fn into_changes(self) -> Vec<Change> {
        self.by_file.into_iter().flat_map(|(file, draft)| draft.into_changes(&file)).collect()
    }
}

/// The lines of one file or sheet, and what some of them have become.
pub(super) struct Draft {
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
    pub(super) fn write_figure(&mut self, spot: &Spot, value: f64) -> Option<()> {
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
                for &(key, listed, line) in lines {
                    let number = line.unwrap_or(spot.line);
                    self.rewritten
                        .insert(number, with_listing(self.line(number)?, key, id, listed == value));
                }
                Some(())
            }
            Origin::MovesInCell(..) | Origin::NamesInLine(_) | Origin::Id(_) => None,
        }
    }

    /// Adds a move to the list at a spot, unless that has no room.
    pub(super) fn add_move(&mut self, spot: &Spot, name: &str, level: u32) -> Option<()> {
        match spot.origin {
            Origin::MovesInCell(index, style, list) => {
                self.change_list(spot.line, index, style, |cell| {
                    lists::cell_with(cell, list, name, level)
                })
            }
            Origin::NamesInLine(MoveList::ByLevel) => {
                let line = lists::line_with(self.line(spot.line)?, name, level);
                self.rewritten.insert(spot.line, line);
                Some(())
            }
            _ => None,
        }
    }

    /// Takes some names out of the list at a spot.
    pub(super) fn strike(&mut self, spot: &Spot, is_struck: &dyn Fn(&str) -> bool) -> Option<()> {
        match spot.origin {
            Origin::MovesInCell(index, style, list) => {
                self.change_list(spot.line, index, style, |cell| {
                    Some(lists::cell_without(cell, list, is_struck))
                })
            }
            _ => {
                let line = lists::line_without(self.line(spot.line)?, is_struck);
                self.rewritten.insert(spot.line, line);
                Some(())
            }
        }
    }

    fn write_cell(&mut self, first: usize, index: usize, style: Style, value: f64) -> Option<()> {
        let figure = if style.has_fractions { value / 100.0 } else { value }.to_string();
        let figure = if style.has_decimal_comma { figure.replace('.', ",") } else { figure };
        self.change_cell(first, index, style, |cell| {
            Some(style.dialect.map_or(figure.clone(), |dialect| {
                with_figure(cell, 0..cell.len(), &dialect.written(&figure))
            }))
        })
    }

    /// Changes the text of a cell, which keeps any quotes that it has.
    fn change_list(
        &mut self,
        first: usize,
        index: usize,
        style: Style,
        change: impl FnOnce(&str) -> Option<String>,
    ) -> Option<()> {
        self.change_cell(first, index, style, |cell| {
            let Some(dialect) = style.dialect else { return change(cell) };
            let quoted = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            let Some(quoted) = quoted else {
                let text = change(cell)?;
                return Some(if text.is_empty() || text == cell {
                    text
                } else {
                    dialect.written(&text)
                });
            };
            let text = change(&quoted.replace("\"\"", "\""))?.replace('"', "\"\"");
            Some(cell.replacen(&format!("\"{quoted}\""), &format!("\"{text}\""), 1))
        })
    }

    /// Changes a cell as it is written, quotes and all.
    fn change_cell(
        &mut self,
        first: usize,
        index: usize,
        style: Style,
        change: impl FnOnce(&str) -> Option<String>,
    ) -> Option<()> {
        let Some(dialect) = style.dialect else {
            let mut cells: Vec<_> = self.line(first)?.split('\t').map(str::to_owned).collect();
            cells.resize(cells.len().max(index + 1), String::new());
            cells[index] = change(&cells[index])?;
            self.rewritten.insert(first, cells.join("\t"));
            return Some(());
        };
        // A cell in quotes may carry its row over several lines.
        let lines: Vec<_> =
            (first..first + LINES_OF_A_ROW).map_while(|number| self.line(number)).collect();
        let mut row = lines.join("\n");
        let Some(span) = dialect.locator().spans(&row).get(index).cloned() else {
            // A row may stop short of its empty cells.
            return change("").filter(String::is_empty).map(drop);
        };
        let above = row[..span.start].matches('\n').count();
        let height = 1 + row[span.clone()].matches('\n').count();
        if lines.iter().take(above + height).any(|line| line.contains('\n')) {
            // An earlier edit has added a line to this row, so its lines' numbers no longer hold.
            return None;
        }
        let cell = change(&row[span.clone()])?;
        row.replace_range(span, &cell);
        let new_height = 1 + cell.matches('\n').count();
        let new_lines = row.split('\n').skip(above).take(new_height).collect::<Vec<_>>().join("\n");
        let mut new_lines = new_lines.splitn(height, '\n');
        for number in first + above..first + above + height {
            self.rewritten.insert(number, new_lines.next().unwrap_or_default().to_owned());
        }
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

/// The workbook and the sheet that a label such as `game.xlsx [Moves]` names.
pub(super) fn sheet_of(label: &str) -> Option<(&str, &str)> {
    label.strip_suffix(']')?.rsplit_once(" [")
}

/// Each row of the sheet that has this label, by its number, with tabs between its cells.
fn rows_of_sheet(files: &Files, label: &str) -> Option<BTreeMap<usize, String>> {
    let (file, name) = sheet_of(label)?;
    let sheets = table::read(files.get(file)?).ok()?;
    let sheet = sheets.into_iter().find(|sheet| sheet.name.as_deref() == Some(name))?;
    let text = |row: &table::Row| {
        Vec::from_iter((0..row.width).map(|index| row.cell(index).replace('\t', " "))).join("\t")
    };
    Some(sheet.rows.iter().map(|row| (row.line, text(row))).collect())
}

/// The text with the figure of one cell replaced. The cell's spaces, quotes and comment stay.
fn with_figure(text: &str, cell: Range<usize>, figure: &str) -> String {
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
