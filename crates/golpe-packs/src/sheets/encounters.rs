//! The table of the creatures that are met in the wild.

use golpe_battle::{Encounter, RowKind};
use golpe_text::table::Column;

use super::Source;
use super::cells::{self, Cells, Rows};
use super::trainers::CREATURE;
use crate::assembly::Assembly;
use crate::problem::ENCOUNTERS;

pub(crate) const PLACE: Column = Column("place location area route lugar zona");
pub(crate) const MAP: Column = Column("map mapa");
pub(crate) const VERSION: Column = Column("version");
pub(crate) const METHOD: Column = Column("method metodo");
pub(crate) const MIN_LEVEL: Column = Column("min_level level nivelminimo nivel");
pub(crate) const MAX_LEVEL: Column = Column("max_level nivelmaximo");
pub(crate) const WEIGHT: Column = Column("weight rate chance peso");
pub(super) const NEEDED: [Column; 3] = [PLACE, CREATURE, MIN_LEVEL];
const OPTIONAL: [Column; 5] = [MAP, VERSION, METHOD, MAX_LEVEL, WEIGHT];
const USUAL_METHOD: &str = "Land";

pub(super) fn read(source: &Source, assembly: &mut Assembly) {
    let columns = [&NEEDED[..], &OPTIONAL].concat();
    let Some(header) =
        cells::header(source, &columns, &NEEDED, (ENCOUNTERS, Rows::All), &mut assembly.problems)
    else {
        return;
    };
    cells::tell_what_is_passed_over(source, &header, Rows::All, &[], &mut assembly.problems);
    for row in cells::entries(&header, Rows::All) {
        if let Some(cells) = Cells::new(source, &header, row, &mut assembly.problems)
            && let Some(encounter) = read_encounter(&cells, assembly)
        {
            assembly.problems.check(cells.place, assembly.pack.add_encounter(encounter));
        }
    }
}

fn read_encounter(cells: &Cells, assembly: &mut Assembly) -> Option<Encounter> {
    let problems = &mut assembly.problems;
    let place = cells.text(PLACE, problems);
    let species = cells.text(CREATURE, problems);
    let lowest = cells.number(MIN_LEVEL, problems);
    let [highest, map, version, weight] =
        [MAX_LEVEL, MAP, VERSION, WEIGHT].map(|column| cells.optional_number(column, problems));
    let species = assembly.known(RowKind::Species, cells.place, species).pop()?;
    let method = cells.optional(METHOD).unwrap_or(USUAL_METHOD);
    let encounter = Encounter::new(place?, method, species, lowest?..=highest?.or(lowest)?);
    Some(
        encounter
            .with_map(map?)
            .with_version(version?.unwrap_or(0))
            .with_weight(weight?.unwrap_or(1)),
    )
}
