//! A route, as a table.

use golpe_balance::{Fight, Heal, RosterOptions, Route};
use golpe_battle::Pack;
use golpe_text::table::{self, Column, Header, Row, guard, write_csv};
use golpe_text::{Remark, numbers};

use crate::failure::{AppFault, Failure, Place, Result};

const TRAINER: Column = Column("trainer entrenador fight");
const PLACES: Column = Column("places place maps map lugares mapas");
const GIFTS: Column = Column("gifts gift regalos");
const METHODS: Column = Column("methods method metodos");
const STARTERS: Column = Column("starters starter iniciales");
const LEVEL: Column = Column("level nivel playerlevel");
const SIZE: Column = Column("size teamsize tamano");
const COLUMNS: [Column; 7] = [TRAINER, PLACES, GIFTS, METHODS, STARTERS, LEVEL, SIZE];

#[derive(Debug, Default)]
pub struct RouteTable {
    pub fights: Vec<Fight>,
    /// The line of each.
    pub lines: Vec<usize>,
    /// What was passed over, and how the text was decoded.
    pub remarks: Vec<Remark>,
}

/// Reads a CSV file, or the one sheet of a workbook that is a route.
pub fn read(bytes: &[u8]) -> Result<RouteTable> {
    let sheets = table::read(bytes).map_err(Failure::of_table)?;
    let shown = sheets.iter().filter(|sheet| !sheet.is_hidden);
    let headers = shown.filter_map(|sheet| {
        Some((sheet, sheet.header(&COLUMNS).filter(|header| header.has(TRAINER))?))
    });
    let [(sheet, header)] = &headers.collect::<Vec<_>>()[..] else {
        return Err(AppFault::NoRoute.into());
    };
    let is_misspelt = |label: &&str| {
        COLUMNS.iter().any(|column| !header.has(*column) && column.is_misspelt_as(label))
    };
    if let Some(name) =
        header.repeated().or(header.others().map(|(_, label)| label).find(is_misspelt))
    {
        return Err(Failure::from(AppFault::RouteColumn { name: name.to_owned() })
            .at(Place::Line(header.row.line)));
    }
    let fights = header
        .body()
        .map(|row| fight(header, row).map_err(|failure| failure.at(Place::Line(row.line))));
    let remarks = [
        sheet.encoding.clone(),
        header.unread(|index| header.places().any(|place| place == index)),
        Remark::of_rows(sheet.asides(header.row.line)),
    ];
    Ok(RouteTable {
        fights: fights.collect::<Result<_>>()?,
        lines: header.body().map(|row| row.line).collect(),
        remarks: remarks.into_iter().flatten().collect(),
    })
}

fn fight(header: &Header, row: &Row) -> Result<Fight> {
    if let Some(broken) = header.places().find_map(|index| row.broken(index)) {
        return Err(broken.into());
    }
    if let Some(text) = header.overflow(row) {
        return Err(AppFault::ShiftedRoute { text: text.to_owned() }.into());
    }
    of_cells(COLUMNS.map(|column| header.cell(row, column)))
}

/// The names of a route's columns, in the order of [`cells`].
pub fn columns() -> [&'static str; 7] {
    COLUMNS.map(Column::name)
}

pub fn of_cells(
    [trainer, places, gifts, methods, starters, level, size]: [&str; 7],
) -> Result<Fight> {
    let given = |text: &str| Some(text.trim().to_owned()).filter(|text| !numbers::is_nothing(text));
    let list = |text| {
        given(text).map(|text| table::items(&text).map(str::to_owned).collect()).unwrap_or_default()
    };
    let number = |text| {
        let whole = |text: String| {
            numbers::whole(&text)
                .and_then(|whole| u32::try_from(whole).ok())
                .ok_or(AppFault::NotANumber { text })
        };
        given(text).map(whole).transpose()
    };
    let mut fight = Fight::default();
    fight.trainer = trainer.trim().to_owned();
    fight.places = list(places);
    fight.gifts = list(gifts);
    fight.methods = list(methods);
    fight.starters = list(starters);
    fight.level = number(level)?;
    fight.size = number(size)?.map(|size| size as usize);
    Ok(fight)
}

pub fn cells(fight: &Fight) -> [String; 7] {
    let [places, gifts, methods, starters] =
        [&fight.places, &fight.gifts, &fight.methods, &fight.starters].map(|names| {
            match &names[..] {
                // Without a bar, its commas would split it.
                [name] if table::items(name).count() > 1 => format!("{name}|"),
                names => names.join("|"),
            }
        });
    let level = fight.level.map(|level| level.to_string()).unwrap_or_default();
    let size = fight.size.map(|size| size.to_string()).unwrap_or_default();
    [fight.trainer.clone(), places, gifts, methods, starters, level, size]
}

pub fn write(fights: &[Fight]) -> String {
    let row = |fight| cells(fight).iter().map(|cell| guard(cell).into_owned()).collect();
    write_csv([columns().map(str::to_owned).to_vec()].into_iter().chain(fights.iter().map(row)))
}

/// The fights that are not dropped. What was reached before one that is passes to the next.
pub fn without_dropped(rows: impl IntoIterator<Item = (Fight, bool)>) -> Vec<Fight> {
    let mut fights = Vec::new();
    let mut passed = Fight::default();
    for (mut fight, is_dropped) in rows {
        fight.places.splice(..0, passed.places.drain(..));
        fight.gifts.splice(..0, passed.gifts.drain(..));
        fight.methods.splice(..0, passed.methods.drain(..));
        fight.starters.splice(..0, passed.starters.drain(..));
        if is_dropped {
            passed = fight;
        } else {
            fights.push(fight);
        }
    }
    fights
}

/// The route of some fights. `place` tells where the fight of an index is written.
pub fn checked<'p>(
    pack: &'p Pack,
    fights: &[Fight],
    options: &RosterOptions,
    heals: &[Heal],
    place: impl Fn(usize) -> Place,
) -> Result<Route<'p>> {
    Route::new(pack, fights, options, heals)
        .map_err(|error| Failure::from(error.cause).at(error.fight.map(place)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_reads_back_as_it_was_written() {
        let fights = [
            of_cells(["LEADER,Ñu,1", "Bog, lower|", "=Newt", "Water;OldRod", "A|B", "12", "3"])
                .unwrap(),
            of_cells(["KID,Bo", "5, 6 v1", "", "-", "", "", ""]).unwrap(),
        ];
        assert_eq!(
            (&fights[0].places[..], fights[1].places.len()),
            (&["Bog, lower".to_owned()][..], 2)
        );
        assert_eq!(read(write(&fights).as_bytes()).unwrap().fights, fights);
    }

    #[test]
    fn the_places_of_a_dropped_fight_pass_to_the_next() {
        let fight = |trainer, places| of_cells([trainer, places, "", "", "", "", ""]).unwrap();
        let rows = [(fight("A", "1"), true), (fight("B", "2"), false), (fight("C", "3"), false)];
        assert_eq!(without_dropped(rows), [fight("B", "1, 2"), fight("C", "3")]);
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        for (text, code, line) in [
            ("trainer,places\nKID,Bo,5\n", "shifted_route", Some(2)),
            ("trainer;level\nKID,Bo;ten\n", "bad_number", Some(2)),
            ("trainer,plaecs\nBo,5\n", "route_column", Some(1)),
            ("name,places\nBo,5\n", "no_route", None),
        ] {
            let failure = read(text.as_bytes()).unwrap_err();
            assert_eq!((failure.message.code, failure.line()), (code, line), "{text}");
        }
    }
}
