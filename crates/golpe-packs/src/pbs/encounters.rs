//! `encounters.txt`. The current style has a header for each map and a weight on each line. The old one
//! has a bare number, and a fixed count of lines for each method.

use std::collections::{HashMap, HashSet};

use golpe_battle::{Encounter, RowKind};

use super::parts::{Part, Parts, Text};
use super::sections;
use super::species::Dex;
use crate::assembly::Assembly;
use crate::problem::{Fault, Place};

/// The weights of the old style's lines, by method. Any other method has those of the land.
const OLD_WEIGHTS: [(&str, &[u32]); 5] = [
    ("Water RockSmash", &[60, 30, 5, 4, 1]),
    ("OldRod", &[70, 30]),
    ("GoodRod", &[60, 20, 20]),
    ("SuperRod", &[40, 40, 15, 4, 1]),
    ("HeadbuttLow HeadbuttHigh", &[30, 25, 20, 10, 5, 5, 4, 1]),
];
const OLD_LAND_WEIGHTS: &[u32] = &[20, 20, 10, 10, 10, 10, 5, 5, 4, 4, 1, 1];

struct Map {
    number: u32,
    version: u32,
    name: String,
    is_old: bool,
}

struct Method<'a> {
    name: &'a str,
    place: Place<'a>,
    slots: usize,
}

struct Reader<'a> {
    dex: &'a Dex,
    /// The names of `map_metadata.txt`, by number.
    names: HashMap<u32, &'a str>,
    seen: HashSet<(u32, u32)>,
    map: Option<Map>,
    method: Option<Method<'a>>,
    assembly: &'a mut Assembly,
}

pub(super) fn read(parts: &Parts, dex: &Dex, assembly: &mut Assembly) {
    let maps = sections::read(&parts[Part::Maps]);
    let names = maps
        .iter()
        .filter_map(|map| Some((map.header.parse().ok()?, map.get("Name")?.value)))
        .collect();
    let mut reader = Reader { dex, names, seen: HashSet::new(), map: None, method: None, assembly };
    for Text { file, text } in &parts[Part::Encounters] {
        for (number, whole) in (1..).zip(text.lines()) {
            let (line, comment) = whole.split_once('#').unwrap_or((whole, ""));
            if !line.trim().is_empty() {
                reader.read_line(line.trim(), comment.trim(), Place::file(file).at(number));
            }
        }
        reader.end_method();
        reader.map = None;
    }
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a str, comment: &str, place: Place<'a>) {
        let header = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let cells: Vec<_> = sections::list(header.unwrap_or(line)).collect();
        let numbers: Vec<Option<u32>> = cells.iter().map(|cell| cell.parse().ok()).collect();
        let is_old = self.map.as_ref().map(|map| map.is_old);
        match (&numbers[..], is_old) {
            (&[Some(number)], _) => self.begin_map(number, 0, header.is_none(), comment, place),
            (&[Some(number), Some(version)], _) if header.is_some() => {
                self.begin_map(number, version, false, comment, place)
            }
            // How often each method gives a battle has no bearing on what is met.
            ([Some(_), Some(_), ..], Some(true)) => {}
            ([None], Some(_)) | ([None, Some(_)], Some(false)) => {
                self.end_method();
                self.method = Some(Method { name: cells[0], place, slots: 0 });
            }
            (&[None, Some(lowest)], Some(true)) if self.method.is_some() => {
                self.add(None, cells[0], [lowest; 2], place)
            }
            (&[None, Some(lowest), Some(highest)], Some(true)) if self.method.is_some() => {
                self.add(None, cells[0], [lowest, highest], place);
            }
            (&[weight @ Some(_), None, Some(lowest)], Some(false)) if self.method.is_some() => {
                self.add(weight, cells[1], [lowest; 2], place);
            }
            (&[weight @ Some(_), None, Some(lowest), Some(highest)], Some(false))
                if self.method.is_some() =>
            {
                self.add(weight, cells[1], [lowest, highest], place);
            }
            _ => self
                .assembly
                .problems
                .error(place, Fault::BadEncounter { text: line.chars().take(40).collect() }),
        }
    }

    fn begin_map(&mut self, number: u32, version: u32, is_old: bool, comment: &str, place: Place) {
        self.end_method();
        if !self.seen.insert((number, version)) {
            self.assembly.problems.error(place, Fault::RepeatedMap { map: number.to_string() });
        }
        let given = [comment, self.names.get(&number).copied().unwrap_or_default()];
        let name = given.into_iter().find(|name| !golpe_text::key(name).is_empty());
        let name =
            name.map_or_else(|| format!("Map {number}"), |name| name.chars().take(100).collect());
        self.map = Some(Map { number, version, name, is_old });
    }

    fn end_method(&mut self) {
        let Some(Method { name, place, slots }) = self.method.take() else { return };
        let expected = old_weights(name).len();
        if self.map.as_ref().is_some_and(|map| map.is_old) && slots != expected {
            self.assembly
                .problems
                .error(place, Fault::SlotCount { method: name.to_owned(), expected });
        }
    }

    fn add(&mut self, weight: Option<u32>, id: &str, [lowest, highest]: [u32; 2], place: Place) {
        let (Some(map), Some(method)) = (&self.map, &mut self.method) else { return };
        let weight = weight.or(old_weights(method.name).get(method.slots).copied());
        method.slots += 1;
        // A form that no file describes is met as its species.
        let species = id
            .rsplit_once('_')
            .filter(|(_, form)| form.parse::<u32>().is_ok())
            .map_or(id, |(species, _)| species);
        let name = self.dex.ids.get(id).unwrap_or(self.dex.ids.name(species));
        if let Some(weight) = weight
            && self.assembly.check_known(RowKind::Species, place, name)
        {
            let encounter = Encounter::new(&map.name, method.name, name, lowest..=highest);
            let encounter =
                encounter.with_map(map.number).with_version(map.version).with_weight(weight);
            self.assembly.problems.check(place, self.assembly.pack.add_encounter(encounter));
        }
    }
}

fn old_weights(method: &str) -> &'static [u32] {
    let listed =
        OLD_WEIGHTS.into_iter().find(|(methods, _)| methods.split(' ').any(|name| name == method));
    listed.map_or(OLD_LAND_WEIGHTS, |(_, weights)| weights)
}
