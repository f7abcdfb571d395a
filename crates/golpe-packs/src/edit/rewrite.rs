//! Telling edits in the terms of the files that a pack came from.

use golpe_text::{Text, table};

use super::Edit;
use super::draft::{Drafts, sheet_of};
use crate::origin::{MoveList, Origin, Spot, Subject, Traced};
use crate::{Files, ReadOptions, Reading};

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
    pub(super) changes: Vec<Change>,
    pub(super) unsaid: Vec<usize>,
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
        let mut drafts = Drafts::new(files);
        let mut unsaid = Vec::new();
        for (index, edit) in edits.iter().enumerate() {
            let is_overruled = edits[index + 1..].iter().any(|later| later.subject == edit.subject);
            if !is_overruled
                && reading.write(edit, &mut drafts).is_none()
                && !edit.changes_nothing_in(reading.usable())
            {
                unsaid.push(index);
            }
        }
        Self { changes: drafts.into_changes(), unsaid }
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

    /// The files with the changes made. Every other byte of a text is as it was, and so are its encoding
    /// and line endings; in a workbook, every other cell is. It is `None` if a change is to a cell that
    /// holds a formula, or to a file with undecodable bytes.
    pub fn apply(&self, files: &Files) -> Option<Files> {
        let mut edited = files.clone();
        for changes in self.changes.chunk_by(|a, b| a.file == b.file) {
            let label = changes[0].file.as_str();
            if let Some(bytes) = files.get(label) {
                edited.add(label, text_with(bytes, changes)?);
            } else {
                let (file, sheet) = sheet_of(label)?;
                let workbook =
                    table::with_cells(edited.get(file)?, sheet, &changed_cells(changes))?;
                edited.add(file, workbook);
            }
        }
        Some(edited)
    }
}

fn text_with(bytes: &[u8], changes: &[Change]) -> Option<Vec<u8>> {
    let text = Text::decode(bytes);
    let usual_ending =
        text.lines().next().map(|(_, ending)| ending).filter(|ending| !ending.is_empty());
    let mut changes = changes.iter().peekable();
    let mut rewritten = String::new();
    for (number, (line, ending)) in (1..).zip(text.lines()) {
        match changes.next_if(|change| change.line == number) {
            None => rewritten.extend([line, ending]),
            Some(change) if change.new.is_empty() => {}
            Some(change) => {
                rewritten.extend([&change.new.replace('\n', usual_ending.unwrap_or("\n")), ending]);
            }
        }
    }
    text.encode(&rewritten)
}

fn changed_cells(changes: &[Change]) -> table::Cells {
    let mut cells = table::Cells::new();
    for change in changes {
        let mut old = change.old.split('\t');
        for (column, text) in change.new.split('\t').enumerate() {
            if old.next().unwrap_or_default() != text {
                cells.insert((change.line - 1, column), text.to_owned());
            }
        }
    }
    cells
}

impl Reading {
    /// Whether the files that were read have a place for an edit. They have none for a chart that was
    /// borrowed, for a made-up attack, or for the stats that a form takes from its species.
    #[doc(hidden)]
    pub fn has_place_for(&self, edit: &Edit) -> bool {
        match &edit.subject {
            Subject::Lesson { species, .. } => {
                let mut lists = self.spots(Traced::Learnset(species.clone()));
                lists.any(|spot| edit.level().is_none() || list_of(spot) != MoveList::Closed)
            }
            figure => self.spots(figure.clone().into()).any(|spot| match &spot.origin {
                Origin::Lists { lines, .. } => {
                    edit.value == 1.0 || lines.iter().any(|&(_, listed, _)| listed == edit.value)
                }
                _ => true,
            }),
        }
    }

    fn spots(&self, wanted: Traced) -> impl Iterator<Item = &Spot> {
        self.origins.iter().filter(move |(traced, _)| *traced == wanted).map(|(_, spot)| spot)
    }

    /// Writes an edit, unless the format has no way to.
    fn write(&self, edit: &Edit, drafts: &mut Drafts) -> Option<()> {
        if !self.has_place_for(edit) {
            return None;
        }
        match (&edit.subject, edit.level()) {
            (Subject::Lesson { species, name }, Some(level)) => {
                self.add_lesson(species, name, level, drafts)
            }
            (Subject::Lesson { species, name }, None) => self.strike_lesson(species, name, drafts),
            (figure, _) => {
                let spot = self.spots(figure.clone().into()).next()?;
                drafts.of(spot).write_figure(spot, edit.value)
            }
        }
    }

    fn add_lesson(&self, species: &str, name: &str, level: u32, drafts: &mut Drafts) -> Option<()> {
        let id = self.spots(Traced::MoveId(name.to_owned())).find_map(|spot| match &spot.origin {
            Origin::Id(id) => Some(id.as_str()),
            _ => None,
        });
        let mut lists: Vec<_> = self.spots(Traced::Learnset(species.to_owned())).collect();
        golpe_text::highest_first(&mut lists, |spot| -f64::from(list_of(spot) as u8));
        lists.into_iter().find_map(|spot| drafts.of(spot).add_move(spot, id.unwrap_or(name), level))
    }

    fn strike_lesson(&self, species: &str, name: &str, drafts: &mut Drafts) -> Option<()> {
        let pack = self.usable();
        let is_the_move =
            |text: &str| pack.get_move(text).is_some_and(|row| row.name().as_str() == name);
        let is_the_species =
            |text: &str| pack.get_species(text).is_some_and(|row| row.name().as_str() == species);
        for spot in self.spots(Traced::Learnset(species.to_owned())) {
            drafts.of(spot).strike(spot, &is_the_move)?;
        }
        for spot in self.spots(Traced::Learners(name.to_owned())) {
            drafts.of(spot).strike(spot, &is_the_species)?;
        }
        Some(())
    }
}

fn list_of(spot: &Spot) -> MoveList {
    match spot.origin {
        Origin::MovesInCell(_, _, list) | Origin::NamesInLine(list) => list,
        _ => MoveList::Closed,
    }
}
