//! `moves.txt`: sections or, in the old style, a row of 14 fields for each move.

use golpe_battle::{Category, Move};

use super::effects::{self, Described};
use super::sections::{self, Field, Section};
use super::{Ids, Text, old_codes};
use crate::Level;
use crate::assembly::Assembly;
use crate::origin::{Origin, Subject};
use crate::problem::{Fault, MOVES, Problems};
use crate::sheets::moves::category;

/// The old style's fields after the number and the id, and before the description.
const OLD_FIELDS: [&str; 11] = [
    "Name",
    "FunctionCode",
    "Power",
    "Type",
    "Category",
    "Accuracy",
    "TotalPP",
    "EffectChance",
    "Target",
    "Priority",
    "Flags",
];
const OLD_WIDTH: usize = 14;
const OLD_POWER_FIELD: usize = 4;
/// What a PP of 0, which never runs out, is read as: enough for the longest battle.
const ENDLESS_PP: u32 = 1000;

/// Reads the moves, unless there are too many.
pub(super) fn read(texts: &[Text], types: &Ids, assembly: &mut Assembly) -> Option<Ids> {
    let mut ids = Ids::default();
    let mut add = |section: &Section, is_old: bool, assembly: &mut Assembly| {
        let Some(name) =
            assembly.problems.check(section.place, ids.add(section.id(), section.text("Name")))
        else {
            return;
        };
        if let Some(power) = section.get("Power BaseDamage") {
            let origin = if is_old { Origin::Cell(OLD_POWER_FIELD) } else { Origin::Value(0) };
            assembly.trace(Subject::power(name.as_str()), power.place, origin);
        }
        let read = read_move(section, is_old, name.clone(), types, &mut assembly.problems);
        assembly.add_move(section.place, name.as_str(), read);
    };
    let is_row = |field: &Field| field.key.is_empty() && field.value.contains(',');
    let sections = sections::read(texts);
    let places = sections.iter().flat_map(|section| {
        let rows = section.fields.iter().filter(|field| is_row(field)).map(|row| row.place);
        (!section.header.is_empty()).then_some(section.place).into_iter().chain(rows)
    });
    assembly.problems.check_count(MOVES, places).then_some(())?;
    for mut section in sections {
        let rows: Vec<_> = section.fields.extract_if(.., |field| is_row(field)).collect();
        section.report_strays(&mut assembly.problems);
        if !section.header.is_empty() {
            add(&section, false, assembly);
        }
        for row in rows {
            match old_section(row) {
                Ok(section) => add(&section, true, assembly),
                Err(fault) => {
                    assembly.problems.error(row.place, fault);
                    assembly.add_move(
                        row.place,
                        row.value.split(',').nth(1).unwrap_or_default(),
                        None,
                    );
                }
            }
        }
    }
    Some(ids)
}

/// A row ends with its line, whether or not its description's quote closes.
fn old_section(row: Field<'_>) -> Result<Section<'_>, Fault> {
    let cells = golpe_text::table::cell_spans(row.value, b',');
    let cells: Vec<_> =
        cells.into_iter().map(|span| row.value[span].trim().trim_matches('"')).collect();
    if cells.len() != OLD_WIDTH {
        return Err(Fault::RowFields {
            id: cells[1.min(cells.len() - 1)].to_owned(),
            found: cells.len(),
            expected: OLD_WIDTH,
        });
    }
    let fields = OLD_FIELDS.into_iter().zip(&cells[2..]).map(|(key, value)| Field {
        key,
        value,
        place: row.place,
    });
    Ok(Section { header: cells[1], place: row.place, fields: fields.collect() })
}

fn read_move(
    section: &Section,
    is_old: bool,
    name: golpe_battle::Name,
    types: &Ids,
    problems: &mut Problems,
) -> Option<Move> {
    let type_id = section.need("Type", problems);
    let category =
        section.get("Category").map_or(Some(Category::Status), |Field { value, place, .. }| {
            problems
                .check(place, category(value).ok_or(Fault::BadCategory { text: value.to_owned() }))
        });
    let [power, accuracy, pp, chance] =
        [("Power BaseDamage", 0), ("Accuracy", 100), ("TotalPP", 5), ("EffectChance", 0)]
            .map(|(keys, default)| section.number::<u32>(keys, default, problems));
    let priority = section.number("Priority", 0, problems)?;
    let (mut power, accuracy, category) = (power?, accuracy?, category?);
    let mut mend = |text: String, used| {
        problems.add(Level::Warning, section.place, Fault::Mended { text, used })
    };
    if category == Category::Status && power > 0 {
        mend(format!("{name}: Status, Power = {power}"), 0);
        power = 0;
    }
    if accuracy > 100 {
        mend(format!("{name}: Accuracy = {accuracy}"), 100);
    }

    let code = section.text("FunctionCode");
    let flag = |letter: char, word: &str| {
        if is_old {
            section.text("Flags").contains(letter)
        } else {
            section.list("Flags").any(|it| it.eq_ignore_ascii_case(word))
        }
    };
    let effect = effects::words(&Described {
        id: section.id(),
        code: old_codes::renamed(code).unwrap_or(code),
        is_status: category == Category::Status,
        power,
        chance: chance?,
        target: section.text("Target"),
        can_be_protected: flag('b', "CanProtect"),
        thaws: flag('g', "ThawsUser"),
        high_crit: flag('h', "HighCriticalHitRate"),
        powder: flag('l', "Powder"),
    });
    // A power of 1 stands for one that the game works out.
    let pp = pp.map(|pp| if pp == 0 { ENDLESS_PP } else { pp });
    let read = Move::new(name, types.name(type_id?.value), if power == 1 { 0 } else { power }, pp?)
        .with_category(category)
        .with_accuracy((accuracy > 0).then_some(accuracy.min(100)))
        .with_priority(priority);
    problems.check(section.place, read.with_effect(&effect))
}
