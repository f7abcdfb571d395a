//! A type chart, as a grid or as a pair a row, with or without a header.

mod layout;

use std::collections::HashMap;

use layout::{Cell, layout};

use golpe_battle::RowKind;
use golpe_text::numbers;
use golpe_text::table::Sheet;

use super::Source;
use crate::Level;
use crate::assembly::Assembly;
use crate::origin::{Origin, Subject};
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
    let readable = written.cells.iter().filter(|cell| !is_name(cell.text)).count();
    written.types.len() >= 2 && 2 * readable > written.cells.len().max(written.types.len())
}

/// Reads the types and their chart, and says whether there were any.
pub(super) fn read(
    source: &Source,
    turn: bool,
    settings: &mut Settings,
    assembly: &mut Assembly,
) -> bool {
    let place = source.place();
    let mut problems = Problems::default();
    let written = layout(&source.sheet, place, &mut problems);
    let lines = written.iter().flat_map(|it| &it.types).map(|&(_, line)| place.at(line));
    if !assembly.problems.check_count(TYPES, lines) {
        return false;
    }
    assembly.problems.append(problems);
    let Some(written) = written else {
        assembly.problems.error(place, Fault::EmptyTable);
        return false;
    };
    for &(name, line) in &written.types {
        let (added, effect_place) = settings.take_type(name, &mut assembly.problems);
        assembly.add_type(place.at(line), added);
        assembly.locate(RowKind::Type, name, effect_place);
    }
    let so_far = assembly.pack.so_far();
    for name in settings.types.keys() {
        assembly.problems.check(Place::file(settings::FILE), so_far.find_type(name));
    }
    if so_far.types().len() < written.types.len() {
        return false;
    }
    let turned = turn != written.rows_defend;
    let names = |cell: &Cell| {
        let [first, second] = cell.types.map(|index| written.types[index].0);
        if turned { (second, first) } else { (first, second) }
    };
    let mut given = HashMap::new();
    for cell in &written.cells {
        let (place, (attacking, defending)) = (place.at(cell.line), names(cell));

        let owned = || (attacking.to_owned(), defending.to_owned());
        match multiplier(cell.text).map(|value| (value, given.get(&cell.types).copied())) {
            Some((value, None)) => {
                given.insert(cell.types, value);
                assembly.set_multiplier(place, attacking, defending, value);
                assembly.trace(
                    Subject::multiplier(attacking, defending),
                    place,
                    Origin::Cell(cell.column),
                );
            }
            Some((value, Some(kept))) if value == kept => {}
            Some((_, Some(kept))) => {
                let ((attacking, defending), kept) = (owned(), kept.to_string());
                assembly.problems.error(place, Fault::Contradiction { attacking, defending, kept });
            }
            None => {
                let ((attacking, defending), text) = (owned(), cell.text.to_owned());
                assembly.problems.error(place, Fault::BadCell { text, attacking, defending });
            }
        }
    }
    let note = match written.cells.first().map(names) {
        Some((first, second)) if written.is_pairs => {
            Fault::PairsRead { first: first.into(), second: second.into() }
        }
        _ if turned => Fault::RowsDefend,
        _ => Fault::RowsAttack,
    };
    assembly.problems.add(Level::Note, place, note);
    true
}
