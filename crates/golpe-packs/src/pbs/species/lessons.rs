//! The moves that each species learns by itself, with the machine moves of the old style's `tm.txt`.

use std::collections::{HashMap, HashSet};

use golpe_battle::{Learning, RowKind};

use super::entry::Entry;
use crate::assembly::Assembly;
use crate::origin::{MoveList, Origin, Traced};
use crate::pbs::Ids;
use crate::pbs::parts::{Part, Parts};
use crate::pbs::rows;
use crate::pbs::sections::{self, Field};
use crate::problem::{ITEMS, Problems};

pub(super) type Lessons<'a> = Vec<(Learning, &'a str)>;

pub(super) struct Teacher<'a> {
    moves: &'a Ids,
    /// What `tm.txt` teaches, by the id of the learner.
    taught: HashMap<&'a str, Vec<&'a str>>,
    /// The moves that some item teaches.
    machines: HashSet<&'a str>,
}

impl<'a> Teacher<'a> {
    pub(super) fn new(parts: &'a Parts, moves: &'a Ids, assembly: &mut Assembly) -> Self {
        let mut taught: HashMap<_, Vec<_>> = HashMap::new();
        for machine in sections::read(&parts[Part::Machines])
            .iter()
            .filter(|section| !section.header.is_empty())
        {
            let known = assembly.known(RowKind::Move, machine.place, [moves.name(machine.header)]);
            for id in machine.fields.iter().flat_map(|field| sections::list(field.value)) {
                taught.entry(id).or_default().extend(&known);
            }
            for field in &machine.fields {
                let subject = Traced::Learners(moves.name(machine.header).to_owned());
                assembly.trace(subject, field.place, Origin::NamesInLine(MoveList::Closed));
            }
        }
        // The items' own faults have been reported.
        let items =
            rows::entries(&parts[Part::Items], ITEMS, &mut Problems::default()).unwrap_or_default();
        let machines = items.into_iter().filter_map(|item| {
            Some(moves.name(crate::pbs::held::item_of(item).get("Move")?.value))
        });
        Self { moves, taught, machines: machines.collect() }
    }

    /// What an entry learns by itself: by level, from tutors, by hatching, and then from `tm.txt`.
    pub(super) fn lessons(&self, entry: &Entry<'a>, assembly: &mut Assembly) -> Lessons<'a> {
        let mut lessons = Vec::new();
        for (key, way) in [
            ("Moves", Learning::Level(1)),
            ("TutorMoves", Learning::Tutor),
            ("EggMoves", Learning::Egg),
        ] {
            if let Some(field) = entry.get(key) {
                self.read_list(field, way, &mut lessons, assembly);
            }
            if let Some(own) = entry.section.get(key) {
                let list = if key == "Moves" { MoveList::ByLevel } else { MoveList::Closed };
                let subject = Traced::Learnset(entry.name.to_string());
                assembly.trace(subject, own.place, Origin::NamesInLine(list));
            }
        }
        let base = entry.base.and_then(|(base, _)| self.taught.get(base.id()));
        let taught = self.taught.get(entry.id.as_str()).or(base);
        lessons.extend(taught.into_iter().flatten().map(|name| (Learning::Machine, *name)));
        lessons
    }

    /// A level stands before each move that is learnt by one.
    fn read_list(
        &self,
        field: Field<'a>,
        mut way: Learning,
        lessons: &mut Lessons<'a>,
        assembly: &mut Assembly,
    ) {
        for item in sections::list(field.value) {
            if let Ok(level) = item.parse::<i32>() {
                way = if matches!(way, Learning::Level(_)) {
                    Learning::Level(level.max(0) as u32)
                } else {
                    way
                };
                continue;
            }
            let name = self.moves.name(item);
            if assembly.check_known(RowKind::Move, field.place, name) {
                let is_machine = way == Learning::Tutor && self.machines.contains(name);
                lessons.push((if is_machine { Learning::Machine } else { way }, name));
            }
        }
    }
}

/// The lessons in the order of a table's columns, so that an export reads back the same.
pub(super) fn in_order(mut lessons: Lessons) -> Lessons {
    let sources = [Learning::Machine, Learning::Tutor, Learning::Egg];
    lessons.sort_by_key(|(way, _)| sources.iter().position(|source| source == way));
    lessons
}
