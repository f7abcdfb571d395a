//! The table of trainers, which has a row for each member of a team.

use golpe_battle::{RowKind, Set, Trainer};
use golpe_text::numbers;
use golpe_text::table::{Column, Row};

use super::cells::{self, Cells, Rows};
use super::{Source, details};
use crate::assembly::Assembly;
use crate::problem::{Fault, Problems, TRAINER_ROWS};

pub(crate) const TRAINER: Column = Column("trainer entrenador");
pub(crate) const TITLE: Column = Column("title titulo");
pub(crate) const BAG: Column = Column("bag mochila");
pub(crate) const CREATURE: Column = Column("creature pokemon species monster criatura especie");
pub(crate) const LEVEL: Column = Column("level nivel lv lvl");
pub(crate) const MOVES: Column = Column("moves moveset movimientos");
pub(crate) const ABILITY: Column = Column("ability habilidad");
pub(crate) const ITEM: Column = Column("item helditem objeto");
pub(crate) const NATURE: Column = Column("nature naturaleza");
pub(crate) const IVS: Column = Column("ivs iv");
pub(crate) const EVS: Column = Column("evs ev");
pub(crate) const TERA_TYPE: Column = Column("tera_type teratipo");
pub(super) const NEEDED: [Column; 3] = [TRAINER, CREATURE, LEVEL];
const OPTIONAL: [Column; 10] =
    [TITLE, BAG, MOVES, ABILITY, ITEM, NATURE, IVS, EVS, TERA_TYPE, details::GENDER];

pub(super) fn read(source: &Source, assembly: &mut Assembly) {
    let columns = [&NEEDED[..], &OPTIONAL].concat();
    let Some(header) =
        cells::header(source, &columns, &NEEDED, (TRAINER_ROWS, Rows::All), &mut assembly.problems)
    else {
        return;
    };
    cells::tell_what_is_passed_over(source, &header, Rows::All, &[], &mut assembly.problems);
    // A row goes on with the team above it if it names the same trainer, or none.
    let mut teams: Vec<Vec<&Row>> = Vec::new();
    for row in cells::entries(&header, Rows::All) {
        let name = header.cell(row, TRAINER);
        match teams.last_mut() {
            Some(team) if name.is_empty() || name == header.cell(team[0], TRAINER) => {
                team.push(row)
            }
            _ => teams.push(vec![row]),
        }
    }
    for team in teams {
        let place = source.place().at(team[0].line);
        let faults = assembly.problems.faults();
        let members: Vec<_> = team
            .iter()
            .filter_map(|row| Cells::new(source, &header, row, &mut assembly.problems))
            .collect();
        let sets: Vec<_> = members.iter().filter_map(|cells| read_set(cells, assembly)).collect();
        let Some(name) =
            members.first().and_then(|cells| cells.text(TRAINER, &mut assembly.problems))
        else {
            continue;
        };
        if assembly.problems.faults() > faults {
            continue;
        }
        if sets.len() < team.len() {
            assembly.tell_left_out(place, name);
            continue;
        }
        let trainer = Trainer::new(name, sets).with_bag(members[0].list(BAG));
        let trainer = members[0].optional(TITLE).into_iter().fold(trainer, Trainer::with_title);
        assembly.problems.check(place, assembly.pack.add_trainer(trainer));
    }
}

fn read_set(cells: &Cells, assembly: &mut Assembly) -> Option<Set> {
    let problems = &mut assembly.problems;
    let name = cells.text(CREATURE, problems);
    let level = cells.number(LEVEL, problems);
    let [ivs, evs] = [IVS, EVS].map(|column| spread(cells, column, problems));
    let gender =
        problems.check(cells.place, details::gender(cells.header.cell(cells.row, details::GENDER)));
    let mut moves = assembly.known(RowKind::Move, cells.place, cells.list(MOVES));
    let ability = assembly.known(RowKind::Ability, cells.place, cells.optional(ABILITY));
    let item = assembly.known(RowKind::Item, cells.place, cells.optional(ITEM));
    let name = assembly.known(RowKind::Species, cells.place, name).pop()?;

    let mut set = Set::new(name).with_level(level?);
    if moves.is_empty() {
        moves = assembly.pack.so_far().get_species(name)?.latest_moves(level?);
    }
    if !moves.is_empty() {
        set = set.with_moves(moves);
    }
    set = ability.into_iter().fold(set, Set::with_ability);
    set = item.into_iter().fold(set, Set::with_item);
    set = cells.optional(NATURE).into_iter().fold(set, Set::with_nature);
    set = cells.optional(TERA_TYPE).into_iter().fold(set, Set::with_tera_type);
    set = gender?.into_iter().fold(set, Set::with_gender);
    set = ivs?.into_iter().fold(set, Set::with_ivs);
    Some(evs?.into_iter().fold(set, Set::with_evs))
}

/// A number for each stat, or one for all. It is `Some(None)` for an empty cell, and `None` for a bad one.
fn spread(cells: &Cells, column: Column, problems: &mut Problems) -> Option<Option<[u32; 6]>> {
    let Some(text) = cells.optional(column) else { return Some(None) };
    let parts =
        text.split(['|', ',', ';', '/']).map(|part| numbers::whole(part.trim())?.try_into().ok());
    let spread = match parts.collect::<Option<Vec<u32>>>().as_deref() {
        Some(&[all]) => Some([all; 6]),
        numbers => numbers.and_then(|numbers| numbers.try_into().ok()),
    };
    problems
        .check(
            cells.place,
            spread.ok_or(Fault::BadSpread { column: column.name(), text: text.to_owned() }),
        )
        .map(Some)
}
