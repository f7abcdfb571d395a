//! The tables that only format 2 has: abilities, items and conditions.

use std::ops::RangeInclusive;

use golpe_battle::{Ability, Condition, Item, PackBuilder, PackError, RowKind, Scope};
use golpe_text::numbers;
use golpe_text::table::Column;

use super::Source;
use super::cells::{self, ALIASES, Cells, EFFECT, FLAGS, Rows};
use crate::assembly::Assembly;
use crate::problem::{ABILITIES, CONDITIONS, Fault, ITEMS, Limit, Problems};

const ABILITY: Column = Column("name nombre ability habilidad identifier");
const ITEM: Column = Column("name nombre item objeto identifier");
const CONDITION: Column = Column("name nombre condition condicion identifier");
pub(crate) const POWER: Column = Column("power potencia flingpower");
pub(crate) const SCOPE: Column = Column("scope ambito alcance");
pub(crate) const DURATION: Column = Column("duration duracion turns turnos");
pub(crate) const LAYERS: Column = Column("layers capas");
pub(crate) const GROUP: Column = Column("group grupo");

/// Each scope's spellings.
pub(crate) const SCOPES: [(Scope, Column); 5] = [
    (Scope::Creature, Column("creature volatile criatura")),
    (Scope::Status, Column("status estado")),
    (Scope::Position, Column("position slot posicion")),
    (Scope::Side, Column("side bando lado")),
    (Scope::Field, Column("field campo")),
];

/// How to read one of the three tables.
pub(super) struct Table<T> {
    kind: RowKind,
    limit: Limit,
    /// The name comes first.
    needed: &'static [Column],
    optional: &'static [Column],
    read_row: fn(&Cells, &mut Problems) -> Option<T>,
    add: fn(&mut PackBuilder, T) -> Result<(), PackError>,
}

pub(super) const ABILITY_TABLE: Table<Ability> = Table {
    kind: RowKind::Ability,
    limit: ABILITIES,
    needed: &[ABILITY, EFFECT],
    optional: &[FLAGS, ALIASES],
    read_row: read_ability,
    add: PackBuilder::add_ability,
};

pub(super) const ITEM_TABLE: Table<Item> = Table {
    kind: RowKind::Item,
    limit: ITEMS,
    needed: &[ITEM, EFFECT],
    optional: &[POWER, FLAGS, ALIASES],
    read_row: read_item,
    add: PackBuilder::add_item,
};

pub(super) const CONDITION_TABLE: Table<Condition> = Table {
    kind: RowKind::Condition,
    limit: CONDITIONS,
    needed: &[CONDITION, SCOPE, EFFECT],
    optional: &[DURATION, LAYERS, GROUP, FLAGS, ALIASES],
    read_row: read_condition,
    add: PackBuilder::add_condition,
};

impl<T> Table<T> {
    pub(super) fn read(&self, source: &Source, assembly: &mut Assembly) {
        let columns = [self.needed, self.optional].concat();
        let rows = (self.limit, Rows::All);
        let Some(header) =
            cells::header(source, &columns, self.needed, rows, &mut assembly.problems)
        else {
            return assembly.give_up_table(self.kind);
        };
        cells::tell_what_is_passed_over(source, &header, Rows::All, &[], &mut assembly.problems);
        for row in cells::entries(&header, Rows::All) {
            let problems = &mut assembly.problems;
            let cells = Cells::new(source, &header, row, problems);
            let read = cells.and_then(|cells| (self.read_row)(&cells, problems));
            let name = header.cell(row, self.needed[0]);
            assembly.add_row(self.kind, source.place().at(row.line), name, read, self.add);
        }
    }
}

fn read_ability(cells: &Cells, problems: &mut Problems) -> Option<Ability> {
    let name = cells.name(ABILITY, problems);
    let ability = name.map(|name| Ability::new(name).with_flags(cells.list(FLAGS)));
    cells.with_effect(ability, Ability::with_effect, problems)
}

fn read_item(cells: &Cells, problems: &mut Problems) -> Option<Item> {
    let name = cells.name(ITEM, problems);
    let power = cells.optional_number(POWER, problems);
    let item = name
        .zip(power)
        .map(|(name, power)| Item::new(name).with_power(power).with_flags(cells.list(FLAGS)));
    cells.with_effect(item, Item::with_effect, problems)
}

fn read_condition(cells: &Cells, problems: &mut Problems) -> Option<Condition> {
    read_condition_named_by(CONDITION, cells, problems)
}

pub(crate) fn read_condition_named_by(
    name: Column,
    cells: &Cells,
    problems: &mut Problems,
) -> Option<Condition> {
    let condition = condition_without_effect(name, cells, problems);
    cells.with_effect(condition, Condition::with_effect, problems)
}

fn condition_without_effect(
    name: Column,
    cells: &Cells,
    problems: &mut Problems,
) -> Option<Condition> {
    let name = cells.name(name, problems);
    let scope = cells.text(SCOPE, problems).and_then(|text| {
        let scope = cells::meaning(&SCOPES, text);
        problems.check(cells.place, scope.ok_or(Fault::BadScope { text: text.to_owned() }))
    });
    let duration = problems.check(cells.place, cells.optional(DURATION).map(duration).transpose());
    let layers = cells.optional_number(LAYERS, problems);

    let condition = Condition::new(name?, scope?)
        .with_duration(duration?)
        .with_layers(layers?.unwrap_or(1))
        .with_flags(cells.list(FLAGS));
    Some(cells.optional(GROUP).into_iter().fold(condition, Condition::with_group))
}

/// Reads `5`, `5-6` or `5 to 6`. The last is there because a spreadsheet turns `5-6` into a date.
fn duration(text: &str) -> Result<RangeInclusive<u32>, Fault> {
    let lowered = text.to_lowercase();
    let ends = ["-", "–", " to ", " a "].into_iter().find_map(|dash| lowered.split_once(dash));
    let (fewest, most) = ends.unwrap_or((text, text));
    let turns = |end: &str| numbers::whole(end.trim()).and_then(|turns| u32::try_from(turns).ok());
    match (turns(fewest), turns(most)) {
        (Some(fewest), Some(most)) if fewest <= most => Ok(fewest..=most),
        _ => Err(Fault::BadDuration { text: text.to_owned() }),
    }
}
