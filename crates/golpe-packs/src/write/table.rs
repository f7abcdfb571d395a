//! Writing a table, and the cells of one.

use std::collections::BTreeSet;

use golpe_battle::Name;
use golpe_text::table::{Column, guard, write_csv};

use crate::sheets::{ALIASES, NAME, TRANSLATED};

/// A table built a column at a time. Each column starts with its label.
pub(super) struct Table<'a, T> {
    entries: &'a [T],
    columns: Vec<Vec<String>>,
}

impl<'a, T> Table<'a, T> {
    pub(super) fn new(entries: &'a [T]) -> Self {
        Self { entries, columns: Vec::new() }
    }

    pub(super) fn named(entries: &'a [T], name: fn(&T) -> &Name) -> Self {
        let mut table = Self::new(entries);
        table.add(NAME, |it| text(name(it).as_str()));
        table
    }

    pub(super) fn add(&mut self, column: Column, cell: impl Fn(&T) -> String) {
        self.push(column.name(), cell);
    }

    pub(super) fn add_if_used(&mut self, label: &str, cell: impl Fn(&T) -> String) {
        if self.entries.iter().any(|entry| !cell(entry).is_empty()) {
            self.push(label, cell);
        }
    }

    fn push(&mut self, label: &str, cell: impl Fn(&T) -> String) {
        self.columns
            .push([label.to_owned()].into_iter().chain(self.entries.iter().map(cell)).collect());
    }

    /// Ends a table of named entries with their other names.
    pub(super) fn finish(mut self, name: fn(&T) -> &Name) -> String {
        let translations = self.entries.iter().flat_map(|entry| name(entry).translations());
        for code in translations.map(|(code, _)| code).collect::<BTreeSet<_>>() {
            self.push(&format!("{TRANSLATED}{code}"), |entry| {
                optional(
                    name(entry).translations().find(|(it, _)| *it == code).map(|(_, it)| text(it)),
                )
            });
        }
        self.add_if_used(ALIASES.name(), |it| list(&name(it).aliases().collect::<Vec<_>>()));
        self.into_csv()
    }

    pub(super) fn into_csv(self) -> String {
        let row = |index: usize| self.columns.iter().map(|column| column[index].clone()).collect();
        write_csv((0..=self.entries.len()).map(row))
    }
}

pub(super) fn text(cell: &str) -> String {
    guard(cell).into_owned()
}

/// The proper spelling of a value, among some values with their spellings.
pub(super) fn word<T: PartialEq>(words: &[(T, Column)], wanted: T) -> String {
    let spellings = words.iter().find(|(value, _)| *value == wanted);
    optional(spellings.map(|(_, spellings)| spellings.name().replace('_', " ")))
}

pub(super) fn optional(cell: Option<impl ToString>) -> String {
    cell.map(|cell| cell.to_string()).unwrap_or_default()
}

pub(super) fn list(items: &[impl std::borrow::Borrow<str>]) -> String {
    // In a name, a full-width bar matches a plain one, and separates nothing.
    let joined =
        Vec::from_iter(items.iter().map(|item| item.borrow().replace('|', "｜"))).join("|");
    // Without a `|`, a lone item's comma would read as a separator, and one called None as no item.
    let needs_bar = items.len() == 1
        && (joined.contains([',', ';', '\n']) || golpe_text::numbers::is_nothing(&joined));
    text(&if needs_bar { joined + "|" } else { joined })
}
