use golpe_battle::{Category, Move, RowKind, Rules, Target};
use golpe_text::numbers;
use golpe_text::table::Column;

use super::Source;
use super::cells::{self, ALIASES, Cells, EFFECT, FLAGS, NAME, Rows};
use crate::Level;
use crate::assembly::Assembly;
use crate::origin::{Origin, Style, Subject};
use crate::problem::{Fault, MOVES, Place, Problems};
use crate::settings::Format;

pub(crate) const TYPE: Column = Column("type tipo movetype element elemento");
pub(crate) const POWER: Column = Column("power potencia poder basepower bp pow pwr damage daño");
pub(crate) const PP: Column = Column("pp totalpp maxpp powerpoints uses usos");
pub(crate) const CATEGORY: Column = Column("category categoria cat class clase damageclass kind");
pub(crate) const ACCURACY: Column = Column("accuracy precision acc");
pub(crate) const PRIORITY: Column = Column("priority prioridad prio");
pub(crate) const TARGET: Column = Column("target objetivo blanco");
const STANDARD_ONLY: [Column; 3] = [ACCURACY, PRIORITY, EFFECT];
const COLUMNS: [Column; 9] = [NAME, TYPE, POWER, PP, CATEGORY, ACCURACY, PRIORITY, EFFECT, ALIASES];
const FORMAT_2_ONLY: [Column; 2] = [TARGET, FLAGS];

/// Each target's spellings. The first is written with spaces for its underscores.
pub(crate) const TARGETS: [(Target, Column); 8] = [
    (Target::Foe, Column("foe rival")),
    (Target::Foes, Column("foes rivales")),
    (Target::Others, Column("others otros")),
    (Target::User, Column("user self usuario")),
    (Target::Ally, Column("ally aliado")),
    (Target::UserSide, Column("user_side bando_propio")),
    (Target::FoeSide, Column("foe_side bando_rival")),
    (Target::Field, Column("field campo")),
];

/// Each category's spellings.
pub(crate) const CATEGORIES: [(Category, Column); 3] = [
    (Category::Physical, Column("physical phys fisico fisica")),
    (Category::Special, Column("special spec especial")),
    (Category::Status, Column("status estado")),
];

pub(super) fn implied_rules(source: &Source) -> Rules {
    let has_category = source.sheet.header(&COLUMNS).is_some_and(|header| header.has(CATEGORY));
    if has_category { Rules::Standard } else { Rules::Classic }
}

/// Reads the moves, and says whether the table could be read at all.
pub(super) fn read(source: &Source, rules: Rules, format: Format, assembly: &mut Assembly) -> bool {
    let added: &[Column] = if format == Format::Full { &FORMAT_2_ONLY } else { &[] };
    let columns = [&COLUMNS, added].concat();
    let needed = &COLUMNS[..if rules == Rules::Classic { 4 } else { 6 }];
    let Some(header) = cells::header(
        source,
        &columns,
        needed,
        (MOVES, Rows::ToldBy(TYPE)),
        &mut assembly.problems,
    ) else {
        assembly.give_up_table(RowKind::Move);
        return false;
    };
    cells::tell_what_is_passed_over(
        source,
        &header,
        Rows::ToldBy(TYPE),
        &[],
        &mut assembly.problems,
    );
    let filled = |column| {
        header
            .body()
            .map(|row| header.cell(row, column))
            .filter(|it| !it.is_empty())
            .collect::<Vec<_>>()
    };
    for column in
        STANDARD_ONLY.into_iter().filter(|&it| rules == Rules::Classic && !filled(it).is_empty())
    {
        let fault = Fault::ClassicIgnores { column: column.name() };
        assembly.problems.add(Level::Warning, source.place().at(header.row.line), fault);
    }
    // A workbook holds 90% as 0.9.
    let are_fractions = filled(ACCURACY).into_iter().all(|it| {
        !it.ends_with('%') && numbers::decimal(it).is_none_or(|accuracy| accuracy <= 1.0)
    });
    for row in cells::entries(&header, Rows::ToldBy(TYPE)) {
        let problems = &mut assembly.problems;
        let cells = Cells::new(source, &header, row, problems);
        let read = cells.and_then(|cells| read_move(&cells, rules, are_fractions, problems));
        let (place, name) = (source.place().at(row.line), header.cell(row, NAME));
        if let Some(cell) = header.place(POWER) {
            assembly.trace(Subject::power(name), place, source.origin(cell));
        }
        if let Some(cell) = header.place(ACCURACY) {
            let style = Style { has_fractions: are_fractions, ..Style::of(source.sheet.dialect) };
            assembly.trace(Subject::accuracy(name), place, Origin::Cell(cell, style));
        }
        assembly.add_move(place, name, read);
    }
    true
}

fn read_move(
    cells: &Cells,
    rules: Rules,
    are_fractions: bool,
    problems: &mut Problems,
) -> Option<Move> {
    let read = move_without_effect(cells, rules, are_fractions, problems);
    if rules == Rules::Classic {
        return read;
    }
    let read = cells.with_effect(read, Move::with_effect, problems)?;
    match cells.header.cell(cells.row, CATEGORY) {
        text if category(text).is_some() => Some(read),
        own => of_own_category(read, own, cells.place, problems),
    }
}

/// What a category's word means. One that is the game's own is listed as physical, if it is not a
/// misspelling or a figure that has slipped from another column.
pub(crate) fn known_or_own_category(text: &str) -> Result<Category, Fault> {
    let is_misspelt = golpe_text::resembles_any(
        text,
        CATEGORIES.iter().flat_map(|(_, words)| words.0.split(' ')),
    );
    match category(text) {
        Some(known) => Ok(known),
        None if is_misspelt || !text.starts_with(char::is_alphabetic) => {
            Err(Fault::BadCategory { text: text.to_owned() })
        }
        None => Ok(Category::Physical),
    }
}

/// A move whose category is the game's own, as one that is not simulated.
pub(crate) fn of_own_category(
    read: Move,
    text: &str,
    place: Place,
    problems: &mut Problems,
) -> Option<Move> {
    problems
        .warn(place, Fault::OwnCategory { name: read.name().to_string(), text: text.to_owned() });
    problems.check(place, read.with_effect("unsupported: its category"))
}

fn move_without_effect(
    cells: &Cells,
    rules: Rules,
    are_fractions: bool,
    problems: &mut Problems,
) -> Option<Move> {
    let name = cells.name(NAME, problems);
    let type_name = cells.text(TYPE, problems);
    let pp = cells.number(PP, problems);
    if rules == Rules::Classic {
        let is_status = cells.optional(CATEGORY).and_then(category) == Some(Category::Status);
        let power = if is_status { 0 } else { cells.number(POWER, problems)? };
        return Some(Move::new(name?, type_name?, power, pp?));
    }
    let power = cells.optional_number(POWER, problems);
    let category = cells
        .text(CATEGORY, problems)
        .and_then(|text| problems.check(cells.place, known_or_own_category(text)));
    let accuracy = problems.check(cells.place, accuracy(cells.optional(ACCURACY), are_fractions));
    let priority = cells.optional_number(PRIORITY, problems);
    let target = problems.check(cells.place, cells.optional(TARGET).map(target).transpose());
    let read = Move::new(name?, type_name?, power?.unwrap_or(0), pp?)
        .with_category(category?)
        .with_accuracy(accuracy?)
        .with_priority(priority?.unwrap_or(0))
        .with_target(target?)
        .with_flags(cells.list(FLAGS));
    Some(read)
}

pub(crate) fn category(text: &str) -> Option<Category> {
    cells::meaning(&CATEGORIES, text)
}

fn target(text: &str) -> Result<Target, Fault> {
    cells::meaning(&TARGETS, text).ok_or(Fault::BadTarget { text: text.to_owned() })
}

fn accuracy(cell: Option<&str>, is_fraction: bool) -> Result<Option<u32>, Fault> {
    let Some(text) = cell.filter(|it| Column("∞ 0 true never always").rank(it).is_none()) else {
        return Ok(None);
    };
    let percent = if is_fraction {
        numbers::decimal(text).map(|fraction| (fraction * 100.0).round() as i64)
    } else {
        numbers::whole(text.trim_end_matches('%').trim_end())
    };
    let percent = percent.and_then(|percent| percent.try_into().ok());
    percent.map(Some).ok_or(Fault::NotANumber { column: ACCURACY.name(), text: text.to_owned() })
}
