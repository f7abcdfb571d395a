//! The old style's rows: `number,ID,Name` and more, in place of a section.

use golpe_text::table::{Dialect, Locator};

use super::parts::Text;
use super::sections::{self, Field, Section};
use crate::problem::{Limit, Problems};

/// An entry of a file that may be in either style.
pub(super) enum Entry<'a> {
    Section(Section<'a>),
    Row(Row<'a>),
}

pub(super) struct Row<'a> {
    pub line: Field<'a>,
    /// As they are written, quotes and all.
    pub cells: Vec<&'a str>,
}

/// The entries of some files, in order, unless there are more than their limit.
pub(super) fn entries<'a>(
    texts: &'a [Text],
    limit: Limit,
    problems: &mut Problems,
) -> Option<Vec<Entry<'a>>> {
    let is_row = |field: &Field| field.key.is_empty() && field.value.contains(',');
    let sections = sections::read(texts);
    let places = sections.iter().flat_map(|section| {
        let rows = section.fields.iter().filter(|field| is_row(field)).map(|row| row.place);
        (!section.header.is_empty()).then_some(section.place).into_iter().chain(rows)
    });
    if !problems.check_count(limit, places) {
        return None;
    }
    let mut locator = Dialect::ESCAPED_COMMAS.locator();
    let mut entries = Vec::new();
    for mut section in sections {
        let lines: Vec<_> = section.fields.extract_if(.., |field| is_row(field)).collect();
        section.report_strays(problems);
        if !section.header.is_empty() {
            entries.push(Entry::Section(section));
        }
        entries.extend(lines.into_iter().map(|line| Entry::Row(Row::new(line, &mut locator))));
    }
    Some(entries)
}

impl<'a> Entry<'a> {
    pub(super) fn into_section(self, of_row: impl Fn(&Row<'a>) -> Section<'a>) -> Section<'a> {
        match self {
            Self::Section(section) => section,
            Self::Row(row) => of_row(&row),
        }
    }
}

impl<'a> Row<'a> {
    /// A row ends with its line, whether or not its description's quote closes.
    fn new(line: Field<'a>, locator: &mut Locator) -> Self {
        Self {
            line,
            cells: locator
                .spans(line.value)
                .into_iter()
                .map(|span| line.value[span].trim())
                .collect(),
        }
    }

    pub(super) fn cell(&self, index: usize) -> &'a str {
        self.cells.get(index).map_or("", |cell| cell.trim_matches('"'))
    }

    pub(super) fn id(&self) -> &'a str {
        self.cell(1)
    }

    /// The row as a section, whose `keys` are those of its cells after the number and the id.
    pub(super) fn as_section(&self, keys: &[&'static str]) -> Section<'a> {
        let place = self.line.place;
        let keyed = [("Number", 0)].into_iter().chain(keys.iter().copied().zip(2..));
        let fields =
            keyed.map(|(key, index)| Field { key, value: self.cell(index), place }).collect();
        Section { fields, ..Section::new(self.id(), place) }
    }
}
