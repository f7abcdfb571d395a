//! Reading the rows of a table of named entries, with every bad cell reported.

use golpe_battle::{Ability, Name, PackError};
use golpe_text::table::{Column, Header, Row};
use golpe_text::{Remark, numbers};

use super::Source;
use crate::problem::{Fault, Limit, Place, Problems};

pub(crate) const NAME: Column = Column(
    "name nombre creature pokemon species monster move movename criatura especie movimiento identifier",
);
pub(crate) const ALIASES: Column = Column("aliases alias");
pub(crate) const EFFECT: Column = Column("effect effects efecto efectos");
pub(crate) const FLAGS: Column = Column("flags flag marcas");
/// With a language's code after it, heads a column of translated names.
pub(crate) const TRANSLATED: &str = "name_";

/// Which of a table's rows are entries.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Rows {
    /// All but totals, since a name alone makes an entry. There may be none.
    All,
    /// All but totals and footnotes, which have nothing in this column. There must be some.
    ToldBy(Column),
}

/// What a cell's word means, among some values with their spellings.
pub(crate) fn meaning<T: Copy>(words: &[(T, Column)], text: &str) -> Option<T> {
    words.iter().find(|(_, spellings)| spellings.rank(text).is_some()).map(|&(value, _)| value)
}

/// The header of a table that has each `needed` column once, and no more entries than its limit.
pub(crate) fn header<'s>(
    source: &'s Source,
    columns: &[Column],
    needed: &[Column],
    (limit, rows): (Limit, Rows),
    problems: &mut Problems,
) -> Option<Header<'s>> {
    let Some(header) = source.sheet.header(columns) else {
        let is_empty = source.sheet.rows.is_empty();
        let fault =
            if is_empty { Fault::EmptyTable } else { Fault::MissingColumn { column: NAME.name() } };
        problems.error(source.place(), fault);
        return None;
    };
    for (_, label) in header.others().filter(|(_, label)| label.len() < 50) {
        if let Some(meant) = columns.iter().find(|it| !header.has(**it) && it.is_misspelt_as(label))
        {
            let fault = Fault::MisspeltColumn { text: label.to_owned(), column: meant.name() };
            problems.add(crate::Level::Warning, source.place().at(header.row.line), fault);
        }
    }
    let lacks_rows = rows != Rows::All && header.body().next().is_none();
    let missing = needed.iter().filter(|&&column| !header.has(column));
    let faults: Vec<_> = (missing.map(|column| Fault::MissingColumn { column: column.name() }))
        .chain(header.repeated().map(|text| Fault::RepeatedColumn { text: text.to_owned() }))
        .chain(lacks_rows.then_some(Fault::EmptyTable))
        .collect();
    let is_sound = faults.is_empty();
    faults.into_iter().for_each(|fault| problems.error(source.place().at(header.row.line), fault));
    let places = entries(&header, rows).map(|row| source.place().at(row.line));
    let fits = problems.check_count(limit, places);
    (is_sound && fits).then_some(header)
}

pub(crate) fn entries<'s>(header: &Header<'s>, rows: Rows) -> impl Iterator<Item = &'s Row> {
    header.body().filter(move |row| is_entry(header, rows, row))
}

fn is_entry(header: &Header, rows: Rows, row: &Row) -> bool {
    let Rows::ToldBy(telling) = rows else { return !is_total(row) };
    let cell = header.cell(row, telling);
    let is_alone = row.filled().count() == 1;
    let is_untyped = cell.is_empty() || is_alone || numbers::decimal(cell).is_some();
    let is_remark = is_alone && row.filled().any(|text| text.split(' ').count() > 2);
    !(is_untyped && (row.is_summary() || is_remark))
}

/// Names the rows that are no entries, and the columns that are neither wanted nor among `also_read`.
pub(crate) fn tell_what_is_passed_over(
    source: &Source,
    header: &Header,
    rows: Rows,
    also_read: &[usize],
    problems: &mut Problems,
) {
    let is_read = |index| {
        header.places().any(|place| place == index)
            || also_read.contains(&index)
            || language_of(header.row.cell(index)).is_some()
    };
    problems.note(source.place().at(header.row.line), header.unread(is_read));
    let others = header.body().filter(|row| !is_entry(header, rows, row));
    problems
        .note(source.place(), Remark::of_rows(source.sheet.asides(header.row.line).chain(others)));
}

/// The code of the language whose names a column holds, if it holds any.
fn language_of(label: &str) -> Option<String> {
    if label.len() != TRANSLATED.len() + 2 {
        return None;
    }
    let label = label.to_lowercase().replace(' ', "_");
    label.strip_prefix(TRANSLATED).filter(|code| code.len() == 2).map(str::to_owned)
}

/// Whether a row is a label such as `Total`, followed by figures and nothing else.
fn is_total(row: &Row) -> bool {
    let mut rest = row.filled().skip(1).peekable();
    rest.peek().is_some() && rest.all(|cell| numbers::decimal(cell).is_some()) && row.is_summary()
}

/// One row being read. Each method reports its own fault, so that a row's are all found at once.
pub(crate) struct Cells<'a> {
    pub header: &'a Header<'a>,
    pub row: &'a Row,
    pub place: Place<'a>,
}

impl<'a> Cells<'a> {
    /// The row, unless it has more cells than the header, or a wanted cell is broken.
    pub(crate) fn new(
        source: &'a Source,
        header: &'a Header<'a>,
        row: &'a Row,
        problems: &mut Problems,
    ) -> Option<Self> {
        let place = source.place().at(row.line);
        // A look-up that finds nothing is a usual way to leave a cell empty.
        let mut wanted = header.places().filter(|&index| row.cell(index) != "#N/A");
        if let Some(broken) = wanted.find_map(|index| row.broken(index)) {
            problems.error(place, broken);
            return None;
        }
        let overflow = header.overflow(row).map(|text| Fault::ShiftedRow { text: text.to_owned() });
        problems.check(place, overflow.map_or(Ok(Self { header, row, place }), Err))
    }

    pub(crate) fn optional(&self, column: Column) -> Option<&'a str> {
        Some(self.header.cell(self.row, column)).filter(|text| !numbers::is_nothing(text))
    }

    pub(crate) fn text(&self, column: Column, problems: &mut Problems) -> Option<&'a str> {
        let text = Some(self.header.cell(self.row, column)).filter(|text| !text.is_empty());
        problems.check(self.place, text.ok_or(Fault::EmptyCell { column: column.name() }))
    }

    pub(crate) fn number<T: TryFrom<i64>>(
        &self,
        column: Column,
        problems: &mut Problems,
    ) -> Option<T> {
        let text = self.text(column, problems)?;
        let number = numbers::whole(text).and_then(|number| number.try_into().ok());
        let fault = || Fault::NotANumber { column: column.name(), text: text.to_owned() };
        problems.check(self.place, number.ok_or_else(fault))
    }

    /// `Some(None)` for an empty cell, and `None` for a bad one.
    pub(crate) fn optional_number<T: TryFrom<i64>>(
        &self,
        column: Column,
        problems: &mut Problems,
    ) -> Option<Option<T>> {
        self.optional(column).map_or(Some(None), |_| self.number(column, problems).map(Some))
    }

    pub(crate) fn list(&self, column: Column) -> impl Iterator<Item = &'a str> + use<'a> {
        golpe_text::table::items(self.optional(column).unwrap_or_default())
    }

    /// Gives a row its effect. A mistake in the effect is reported even if the row has had another.
    pub(crate) fn with_effect<T>(
        &self,
        row: Option<T>,
        with_effect: fn(T, &str) -> Result<T, PackError>,
        problems: &mut Problems,
    ) -> Option<T> {
        let words = self.optional(EFFECT).unwrap_or_default();
        let Some(row) = row else {
            // Every kind of row reads its effect in the same way.
            problems.check(self.place, Ability::new("").with_effect(words));
            return None;
        };
        problems.check(self.place, with_effect(row, words))
    }

    pub(crate) fn name(&self, column: Column, problems: &mut Problems) -> Option<Name> {
        let mut name =
            self.list(ALIASES).fold(Name::new(self.text(column, problems)?), Name::with_alias);
        for (index, label) in
            self.header.others().filter(|&(index, _)| !self.row.cell(index).is_empty())
        {
            if let Some(code) = language_of(label) {
                name = name.with_translation(code, self.row.cell(index));
            }
        }
        Some(name)
    }
}
