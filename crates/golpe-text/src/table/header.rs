//! Finding a table's header among title rows, and its columns among their spellings.

use std::collections::HashMap;

use super::{Row, Sheet, column_letters};
use crate::Remark;

/// How far down a header is looked for.
pub const TITLE_ROWS: usize = 30;

/// A wanted column's spellings, separated by spaces: its proper name, then others, the likeliest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Column(pub &'static str);

impl Column {
    /// Its proper name.
    pub fn name(self) -> &'static str {
        self.0.split(' ').next().unwrap_or_default()
    }

    /// Whether a label is one slip of the fingers away from its proper name.
    pub fn is_misspelt_as(self, label: &str) -> bool {
        self.name().len() > 4
            && strsim::damerau_levenshtein(&crate::key(self.name()), &crate::key(label)) == 1
    }

    /// How unlikely a spelling a label is, if it is one.
    pub fn rank(self, label: &str) -> Option<usize> {
        let keys = keys(label);
        self.spellings().position(|spelling| keys.contains(&spelling))
    }

    fn spellings(self) -> impl Iterator<Item = String> {
        self.0.split(' ').map(crate::key)
    }
}

/// A label's key, and that of it without its unit.
fn keys(label: &str) -> [String; 2] {
    let without_unit = label.split_once(['(', '[']).map_or(label, |(name, _)| name);
    [label, without_unit.trim_end_matches(['%', '*'])].map(crate::key)
}

/// For each spelling, the columns that have it and its rank in each.
type Spellings = HashMap<String, Vec<(usize, Column)>>;

/// A sheet's header, with the place of each wanted column that it has.
#[derive(Debug, Clone)]
pub struct Header<'a> {
    /// The header's own row.
    pub row: &'a Row,
    below: &'a [Row],
    places: Vec<(Column, usize)>,
}

impl Sheet {
    /// The first of the top rows that names the most of `columns`, if any names one.
    pub fn header(&self, columns: &[Column]) -> Option<Header<'_>> {
        let mut spellings = Spellings::new();
        for &column in columns {
            for (rank, spelling) in column.spellings().enumerate() {
                spellings.entry(spelling).or_default().push((rank, column));
            }
        }
        let headers = self.rows.iter().take(TITLE_ROWS).enumerate().map(|(index, row)| Header {
            row,
            below: &self.rows[index + 1..],
            places: place(&spellings, row),
        });
        headers.rev().max_by_key(Header::found).filter(|header| header.found() > 0)
    }
}

/// Gives each cell to at most one column, the likeliest spellings first.
fn place(spellings: &Spellings, row: &Row) -> Vec<(Column, usize)> {
    let mut claims = Vec::new();
    for (index, label) in row.cells().enumerate().filter(|(_, it)| (1..50).contains(&it.len())) {
        let meant = keys(label).into_iter().filter_map(|key| spellings.get(&key)).flatten();
        claims.extend(meant.map(|&(rank, column)| (rank, column, index)));
    }
    claims.sort_by_key(|&(rank, ..)| rank);
    let mut places: Vec<(Column, usize)> = Vec::new();
    for (_, column, index) in claims {
        if places.iter().all(|&(other, taken)| other != column && taken != index) {
            places.push((column, index));
        }
    }
    places
}

impl<'a> Header<'a> {
    /// How many of the wanted columns it has.
    pub fn found(&self) -> usize {
        self.places.len()
    }

    /// The index of a column's cells.
    pub fn place(&self, column: Column) -> Option<usize> {
        self.places.iter().find(|(found, _)| *found == column).map(|&(_, index)| index)
    }

    /// Whether it has a column.
    pub fn has(&self, column: Column) -> bool {
        self.place(column).is_some()
    }

    /// A row's cell in a column, which is empty if there is no such column.
    pub fn cell<'r>(&self, row: &'r Row, column: Column) -> &'r str {
        self.place(column).map_or("", |index| row.cell(index))
    }

    /// The columns that were not wanted, each with its index.
    pub fn others(&self) -> impl Iterator<Item = (usize, &'a str)> {
        let labels = self.row.cells().enumerate();
        labels.filter(|(index, _)| self.places.iter().all(|(_, taken)| taken != index))
    }

    /// The index of each wanted column that it has.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.places.iter().map(|&(_, index)| index)
    }

    /// The remark on the columns that hold something and that `is_read` does not own, if there are any.
    pub fn unread(&self, is_read: impl Fn(usize) -> bool) -> Option<Remark> {
        let mut is_filled = vec![false; self.row.width];
        for row in self.body() {
            is_filled
                .iter_mut()
                .zip(row.cells())
                .for_each(|(filled, cell)| *filled |= !cell.is_empty());
        }
        let unread = (0..self.row.width).filter(|&index| is_filled[index] && !is_read(index));
        Remark::of_columns(unread.map(|index| match self.row.cell(index) {
            "" => column_letters(index),
            label => label.chars().take(40).collect(),
        }))
    }

    /// The label of a wanted column that stands twice, so that there is no telling which is meant.
    pub fn repeated(&self) -> Option<&'a str> {
        let is_placed = |label: &str| {
            self.places
                .iter()
                .any(|&(_, index)| crate::key(self.row.cell(index)) == crate::key(label))
        };
        self.others().map(|(_, label)| label).find(|label| is_placed(label))
    }

    /// The rows below, without any that repeat the header.
    pub fn body(&self) -> impl Iterator<Item = &'a Row> + Clone + use<'a> {
        let header = self.row;
        self.below.iter().filter(move |row| !row.repeats(header))
    }

    /// The first text that a row holds past the header's last cell, which shows that it has shifted.
    pub fn overflow<'r>(&self, row: &'r Row) -> Option<&'r str> {
        row.cells().skip(self.row.width).find(|it| !it.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SP_DEFENSE: Column = Column("sp_defense spdef spd");
    const SPEED: Column = Column("speed velocidad spd");

    #[test]
    fn a_header_is_found_under_titles_and_an_ambiguous_label_takes_what_is_left() {
        for (text, places) in
            [("Speed\n\nSpD,Velocidad (base)\n1,2", (0, 1)), ("Spd,Sp. Def\n1,2", (1, 0))]
        {
            let sheets = super::super::read(text.as_bytes()).unwrap();
            let header = sheets[0].header(&[SP_DEFENSE, SPEED]).unwrap();
            assert_eq!(header.place(SP_DEFENSE).zip(header.place(SPEED)), Some(places));
            assert_eq!(header.body().count(), 1);
        }
    }
}
