//! The columns that format 2 adds to the table of creatures.

use std::collections::HashMap;

use golpe_battle::{Gender, Learning, RowKind, Species};
use golpe_text::numbers;
use golpe_text::table::{Column, Header, Row};

use super::Source;
use super::cells::{self, Cells, EFFECT, NAME};
use super::creatures::{FORM_OF, TAGS};
use crate::assembly::Assembly;
use crate::problem::{Fault, Problems};

pub(crate) const WEIGHT: Column = Column("weight peso weightkg");
pub(crate) const GENDER: Column = Column("gender sexo genero");
pub(crate) const FORM_ITEM: Column = Column("form_item");
/// Only in a [`Supplement`]: moves to add to a learnset.
pub(super) const MORE_MOVES: Column = Column("more_moves");
pub(crate) const EVOLVES_AT: Column = Column("evolves_at evolutionlevel nivelevolucion");
pub(crate) const LEVEL_MOVES: Column = Column("level_moves levelupmoves movimientospornivel");
/// The columns of the moves that are learnt otherwise than by level.
pub(crate) const TAUGHT: [(Learning, Column); 3] = [
    (Learning::Machine, Column("machine_moves tmmoves tms")),
    (Learning::Tutor, Column("tutor_moves")),
    (Learning::Egg, Column("egg_moves movimientoshuevo")),
];
pub(super) const COLUMNS: [Column; 9] = [
    WEIGHT,
    GENDER,
    FORM_ITEM,
    EFFECT,
    EVOLVES_AT,
    LEVEL_MOVES,
    TAUGHT[0].1,
    TAUGHT[1].1,
    TAUGHT[2].1,
];

/// Each gender's spellings. A species with none of its own may be male or female.
pub(crate) const GENDERS: [(Option<Gender>, Column); 4] = [
    (Some(Gender::Male), Column("male m macho")),
    (Some(Gender::Female), Column("female f hembra")),
    (Some(Gender::Genderless), Column("genderless n none sinsexo singenero ninguno")),
    (None, Column("either both any ambos")),
];

/// These columns as a table of their own, with a row for each creature that has any.
///
/// It lets the bundled full pack share its large table of creatures with the core one.
pub(super) struct Supplement<'s> {
    source: &'s Source,
    header: Header<'s>,
    rows: HashMap<&'s str, &'s Row>,
}

impl<'s> Supplement<'s> {
    pub(super) fn new(source: &'s Source) -> Option<Self> {
        let header = source.sheet.header(&[&[NAME, TAGS, MORE_MOVES][..], &COLUMNS].concat())?;
        let rows = header.body().map(|row| (header.cell(row, NAME), row)).collect();
        Some(Self { source, header, rows })
    }

    /// Gives a species only its form's item, with which the core rules name a form that they leave out.
    pub(super) fn with_form_item(&self, species: Species) -> Species {
        match self.rows.get(species.name().as_str()).map(|row| self.header.cell(row, FORM_ITEM)) {
            None | Some("") => species,
            Some(item) => species.with_form_item(item),
        }
    }

    pub(super) fn cells(&self, name: &str, problems: &mut Problems) -> Option<Cells<'_>> {
        Cells::new(self.source, &self.header, self.rows.get(name)?, problems)
    }
}

/// Gives a species its details. Their faults are reported even if there is no species to give them to.
pub(super) fn read(
    cells: &Cells,
    species: Option<Species>,
    assembly: &mut Assembly,
) -> Option<Species> {
    let species = without_effect(cells, species, assembly);
    cells.with_effect(species, Species::with_effect, &mut assembly.problems)
}

fn without_effect(
    cells: &Cells,
    species: Option<Species>,
    assembly: &mut Assembly,
) -> Option<Species> {
    let place = cells.place;
    let weight = assembly.problems.check(place, cells.optional(WEIGHT).map(weight).transpose());
    let gender = assembly.problems.check(place, gender(cells.header.cell(cells.row, GENDER)));
    let form_item = assembly.known(RowKind::Item, place, cells.optional(FORM_ITEM));
    let lessons = lessons(cells, assembly);
    let terms: Vec<_> = cells.list(EVOLVES_AT).collect();

    let species = species?.with_weight(weight?).with_gender(gender?).with_lessons(lessons);
    let expected = species.evolutions().len();
    if !terms.is_empty() && terms.len() != expected {
        assembly.problems.error(place, Fault::TermCount { found: terms.len(), expected });
        return None;
    }
    let species = species.with_evolution_terms(terms);
    if !form_item.is_empty() && species.form_of().is_none() {
        assembly.problems.error(place, Fault::EmptyCell { column: FORM_OF.name() });
        return None;
    }
    Some(form_item.into_iter().fold(species, Species::with_form_item))
}

/// The moves that a row gives with their source. Each that is faulty is reported.
fn lessons<'c>(cells: &Cells<'c>, assembly: &mut Assembly) -> Vec<(Learning, &'c str)> {
    let mut lessons = Vec::new();
    for text in cells.list(LEVEL_MOVES) {
        let lesson = level_and_move(text).ok_or_else(|| Fault::BadLesson { text: text.to_owned() });
        lessons.extend(
            assembly
                .problems
                .check(cells.place, lesson)
                .map(|(level, name)| (Learning::Level(level), name)),
        );
    }
    for (way, column) in TAUGHT {
        lessons.extend(cells.list(column).map(|name| (way, name)));
    }
    lessons.retain(|(_, name)| assembly.check_known(RowKind::Move, cells.place, name));
    lessons
}

/// Reads an item such as `7 Ember`.
pub(crate) fn level_and_move(text: &str) -> Option<(u32, &str)> {
    let (level, name) = text.trim().split_once([' ', ':'])?;
    Some((level.parse().ok()?, name.trim()))
}

/// Reads kilograms, and gives tenths of one.
fn weight(text: &str) -> Result<u32, Fault> {
    let lowered = text.to_lowercase();
    let figure = lowered.trim_end_matches("kg").trim_end();
    // `1,200` could be 1.2 or 1200.
    let is_ambiguous = figure.rsplit_once([',', '.']).is_some_and(|(_, rest)| rest.len() == 3);
    let is_whole = |tenths: f64| (tenths - tenths.round()).abs() < 1e-6;
    let allowed = 1.0..=f64::from(Species::MAX_WEIGHT);
    match numbers::decimal(figure).map(|kilograms| kilograms * 10.0) {
        Some(tenths) if !is_ambiguous && is_whole(tenths) && allowed.contains(&tenths.round()) => {
            Ok(tenths.round() as u32)
        }
        _ => Err(Fault::BadWeight { text: text.to_owned(), most: kilograms(Species::MAX_WEIGHT) }),
    }
}

/// Tenths of a kilogram as a table has them.
pub(crate) fn kilograms(tenths: u32) -> String {
    (f64::from(tenths) / 10.0).to_string()
}

pub(crate) fn gender(text: &str) -> Result<Option<Gender>, Fault> {
    if text.is_empty() {
        return Ok(None);
    }
    match cells::meaning(&GENDERS, text) {
        Some(gender) => Ok(gender),
        None if numbers::is_nothing(text) => Ok(None),
        None => Err(Fault::BadGender { text: text.to_owned() }),
    }
}
