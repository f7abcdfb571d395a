//! A type chart, as a grid or as a pair a row, with or without a header.

mod layout;

use std::collections::HashMap;

use golpe_battle::RowKind;
use golpe_text::table::Sheet;
use golpe_text::{Remark, numbers};
use layout::{Cell, Written, layout};

use super::Source;
use crate::Level;
use crate::assembly::Assembly;
use crate::origin::{Origin, Style, Subject};
use crate::problem::{Fault, Place, Problems, TYPES};
use crate::settings::{self, Settings};

/// `0.5`, `0,5`, `½`, `1/2`, `x2`, `2×`, `200%`, `+` for 2, `/` for a half, or nothing for 1.
pub(super) fn multiplier(text: &str) -> Option<f64> {
    match text {
        "" => Some(1.0),
        "+" => Some(2.0),
        "/" => Some(0.5),
        _ => match text.strip_suffix('%') {
            Some(percent) => numbers::decimal(percent).map(|percent| percent / 100.0),
            None => numbers::decimal(text.trim_matches(['x', 'X', '×', '*', ' '])),
        },
    }
}

fn is_name(text: &str) -> bool {
    multiplier(text).is_none()
}

/// Whether a row with this name is read as a type's.
pub(crate) fn can_head_chart(name: &str) -> bool {
    is_name(name) && !golpe_text::table::is_summary(name)
}

pub(super) fn is_chart(sheet: &Sheet) -> bool {
    let Some(written) = layout(sheet, Place::file(""), &mut Problems::default()) else {
        return false;
    };
    let is_readable =
        |cell: &&Cell| !is_name(cell.text()) && !written.faulty.contains(&cell.types[0]);
    let readable = written.cells.iter().filter(is_readable).count();
    written.types.len() >= 2 && 2 * readable > written.cells.len().max(written.types.len())
}

/// Reads the types and their chart, and says whether there were any.
///
/// A type with a fault in its row or column is left out, since its multipliers would be guesses.
pub(super) fn read(
    source: &Source,
    turn: bool,
    settings: &mut Settings,
    assembly: &mut Assembly,
) -> bool {
    let place = source.place();
    let mut problems = Problems::default();
    let written = layout(&source.sheet, place, &mut problems);
    let lines = written.iter().flat_map(|written| &written.types).map(|&(_, line)| place.at(line));
    if !assembly.problems.check_count(TYPES, lines) {
        return false;
    }
    assembly.problems.append(problems);
    let Some(mut written) = written else {
        let is_empty = source.sheet.rows.len() < 2;
        assembly
            .problems
            .error(place, if is_empty { Fault::EmptyTable } else { Fault::UnknownTable });
        return false;
    };
    written.rows_defend ^= turn;
    let multipliers = read_cells(&mut written, place, &mut assembly.problems);
    if !add_types(&written, place, settings, assembly) {
        return false;
    }
    let style = style_of(source, &written);
    for (index, value) in multipliers {
        let cell = &written.cells[index];
        if cell.types.iter().all(|index| !written.faulty.contains(index)) {
            let [attacking, defending] = names(&written, cell);
            let place = place.at(cell.row.line);
            assembly.set_multiplier(place, attacking, defending, value);
            assembly.trace(
                Subject::multiplier(attacking, defending),
                place,
                Origin::Cell(cell.column, style),
            );
        }
    }
    let note = match written.cells.first().map(|cell| names(&written, cell)) {
        Some([first, second]) if written.is_pairs => {
            Fault::PairsRead { first: first.into(), second: second.into() }
        }
        _ if written.rows_defend => Fault::RowsDefend,
        _ => Fault::RowsAttack,
    };
    assembly.problems.add(Level::Note, place, note);
    assembly.problems.note(place, Remark::of_columns(written.other_columns));
    assembly.problems.note(
        place,
        Remark::of_rows(source.sheet.asides(written.first_line).chain(written.other_rows)),
    );
    true
}

/// The attacking and the defending type of a cell.
fn names<'s>(written: &Written<'s>, cell: &Cell) -> [&'s str; 2] {
    let [first, second] = cell.types.map(|index| written.types[index].0);
    if written.rows_defend { [second, first] } else { [first, second] }
}

/// The index and the multiplier of each cell that can be read and is its pair's first.
fn read_cells(written: &mut Written, place: Place, problems: &mut Problems) -> Vec<(usize, f64)> {
    let mut given = HashMap::new();
    let mut multipliers = Vec::new();
    for (index, cell) in written.cells.iter().enumerate() {
        let place = place.at(cell.row.line);
        let pair = || names(written, cell).map(str::to_owned);
        let Some(value) = multiplier(cell.text()) else {
            let [attacking, defending] = pair();
            match cell.row.broken(cell.column) {
                Some(broken) => problems.error(place, broken),
                None => problems.error(
                    place,
                    Fault::BadCell { text: cell.text().to_owned(), attacking, defending },
                ),
            }
            if !written.faulty.contains(&cell.types[0]) {
                written.faulty.push(cell.types[0]);
            }
            continue;
        };
        match given.get(&cell.types) {
            None => {
                given.insert(cell.types, value);
                multipliers.push((index, value));
            }
            Some(kept) if *kept == value => {}
            Some(kept) => {
                let [attacking, defending] = pair();
                problems.error(
                    place,
                    Fault::Contradiction { attacking, defending, kept: kept.to_string() },
                );
            }
        }
    }
    multipliers
}

/// Adds the types that have no fault, and says whether there are some and none was refused.
fn add_types(
    written: &Written,
    place: Place,
    settings: &mut Settings,
    assembly: &mut Assembly,
) -> bool {
    let mut sound = 0;
    for (index, &(name, line)) in written.types.iter().enumerate() {
        let (added, effect_place) = settings.take_type(name, &mut assembly.problems);
        if written.faulty.contains(&index) {
            assembly.leave_out(RowKind::Type, name);
            continue;
        }
        sound += 1;
        assembly.add_type(place.at(line), added);
        assembly.locate(RowKind::Type, name, effect_place);
    }
    let so_far = assembly.pack.so_far();
    for name in settings.types.keys() {
        assembly.problems.check(Place::file(settings::FILE), so_far.find_type(name));
    }
    sound > 0 && so_far.types().len() == sound
}

/// How a new multiplier is to be written: with the decimal mark that the chart has, if it has one.
fn style_of(source: &Source, written: &Written) -> Style {
    let usual = Style::of(source.sheet.dialect);
    let mark = written
        .cells
        .iter()
        .find_map(|cell| cell.text().chars().find(|mark| matches!(mark, ',' | '.')));
    Style { has_decimal_comma: mark.map_or(usual.has_decimal_comma, |mark| mark == ','), ..usual }
}
