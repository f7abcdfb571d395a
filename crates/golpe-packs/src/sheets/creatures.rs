use golpe_battle::{Name, Pack, RowKind, Rules, Species, Stat};
use golpe_text::table::{Column, Header};

use super::Source;
use super::cells::{self, ALIASES, Cells, NAME, Rows};
use super::details::{self, Supplement};
use crate::Level;
use crate::assembly::Assembly;
use crate::forms;
use crate::origin::{MoveList, Origin, Style, Subject, Traced};
use crate::problem::{CREATURES, Fault, Problems};
use crate::settings::Format;

pub(crate) const TYPE_1: Column =
    Column("type1 tipo1 typei primarytype tipoprimario type tipo types tipos element");
pub(crate) const TYPE_2: Column = Column("type2 tipo2 typeii secondarytype tiposecundario");
/// In the order of `Stat::SIX`. `Spd` is whichever of the last two has no better column.
pub(crate) const STATS: [Column; 6] = [
    Column("hp ps pv basehp health hitpoints vida salud puntosdesalud"),
    Column("attack atk att ataque atq baseattack"),
    Column("defense def defence defensa basedefense"),
    Column("sp_attack spatk spa satk spatt specialattack ataqueespecial atesp atqesp ataqueesp"),
    Column(
        "sp_defense spdef sdef spdefence specialdefense specialdefence defensaespecial defesp defensaesp spd",
    ),
    Column("speed spe velocidad vel basespeed spd"),
];
pub(crate) const MOVES: Column = Column("moves learnset movimientos attacks ataques movepool");
pub(crate) const MOVESET: Column = Column("moveset");
pub(crate) const FIXED_HP: Column = Column("fixed_hp");
pub(crate) const FORM_OF: Column = Column("form_of");
pub(crate) const EVOLVES_INTO: Column =
    Column("evolves_into evolvesto evolutions evolucionaa evoluciones");
pub(crate) const ABILITIES: Column = Column("abilities ability habilidades habilidad");
pub(crate) const TAGS: Column = Column("tags tag etiquetas");
pub(crate) const PICTURE: Column = Column("picture");
/// It tells apart rows that have one name.
const FORM: Column = Column("form forme forma formname");
const LEGENDARY: Column = Column("legendary islegendary legendario");

fn columns() -> Vec<Column> {
    let others = [
        MOVES,
        MOVESET,
        FIXED_HP,
        FORM_OF,
        FORM,
        EVOLVES_INTO,
        ABILITIES,
        TAGS,
        PICTURE,
        LEGENDARY,
        ALIASES,
    ];
    [&[NAME, TYPE_1][..], &STATS, &[TYPE_2], &others].concat()
}

/// Standard rules for a table with all six stats, and classic for any other.
pub(super) fn implied_rules(source: &Source, problems: &mut Problems) -> Rules {
    let Some(header) = source.sheet.header(&columns()) else { return Rules::Classic };
    let Some(missing) = STATS.into_iter().find(|&stat| !header.has(stat)) else {
        return Rules::Standard;
    };
    if STATS[1..].iter().any(|&stat| header.has(stat)) {
        let fault = Fault::SomeStats { column: missing.name() };
        problems.add(Level::Warning, source.place().at(header.row.line), fault);
    }
    Rules::Classic
}

/// What the rest of a pack says about how to read its creatures.
pub(super) struct Context<'s> {
    pub rules: Rules,
    pub format: Format,
    /// `None` if there is a table of moves that could not be read.
    pub has_moves: Option<bool>,
    pub has_abilities: bool,
    pub supplement: Option<Supplement<'s>>,
}

pub(super) fn read(source: &Source, context: &Context, assembly: &mut Assembly) {
    let Context { rules, format, has_moves, .. } = *context;
    let mut columns = columns();
    if format == Format::Full {
        columns.extend(details::COLUMNS);
    }
    let needed = &columns[..if rules == Rules::Classic { 3 } else { 8 }];
    let rows = Rows::ToldBy(TYPE_1);
    let Some(header) =
        cells::header(source, &columns, needed, (CREATURES, rows), &mut assembly.problems)
    else {
        return assembly.give_up_table(RowKind::Species);
    };
    let slots = move_slots(&header);
    let lists_moves =
        [MOVES, MOVESET, details::LEVEL_MOVES].into_iter().any(|column| header.has(column))
            || !slots.is_empty();
    let place = source.place().at(header.row.line);
    match (has_moves, lists_moves) {
        (Some(true), false) => {
            assembly.problems.error(place, Fault::MissingColumn { column: MOVES.name() })
        }
        (Some(false), true) => {
            assembly.problems.error(place, Fault::MissingTable { table: "moves" })
        }
        (Some(false), false) => assembly.note_plain_attacks(source.place()),
        _ => {}
    }
    let lists_abilities =
        || header.body().any(|row| !golpe_text::numbers::is_nothing(header.cell(row, ABILITIES)));
    if format == Format::Full && !context.has_abilities && lists_abilities() {
        assembly.problems.error(place, Fault::MissingTable { table: "abilities" });
        assembly.give_up_table(RowKind::Ability);
    }
    cells::tell_what_is_passed_over(source, &header, rows, &slots, &mut assembly.problems);
    let mut forms_by_item = Vec::new();
    for row in cells::entries(&header, rows) {
        let faults = assembly.problems.faults();
        let Some(cells) = Cells::new(source, &header, row, &mut assembly.problems) else {
            assembly.leave_out(RowKind::Species, header.cell(row, NAME));
            continue;
        };
        let species = read_species(&cells, rules, assembly.pack.so_far(), &mut assembly.problems);
        let name = species
            .as_ref()
            .map_or(header.cell(row, NAME), |species| species.name().as_str())
            .to_owned();
        for (stat, column) in Stat::SIX.into_iter().zip(STATS) {
            if let Some(cell) = header.place(column) {
                assembly.trace(Subject::stat(&name, stat), cells.place, source.origin(cell));
            }
        }
        for (cell, list) in move_lists(&cells, &slots) {
            let origin = Origin::MovesInCell(cell, Style::of(source.sheet.dialect), list);
            assembly.trace(Traced::Learnset(name.clone()), cells.place, origin);
        }
        if let Some(picture) = species.as_ref().and_then(Species::picture) {
            assembly.note_picture(cells.place, picture);
        }
        let species = with_moves(&cells, &slots, species, has_moves == Some(true), assembly);
        let species = match (format, &context.supplement) {
            (Format::Core, Some(table)) => species.map(|species| table.with_form_item(species)),
            (Format::Core, None) => species,
            (Format::Full, supplement) => {
                with_format_2(&cells, species, supplement.as_ref(), assembly)
            }
        };
        if species.as_ref().is_some_and(|species| species.form_item().is_some()) {
            forms_by_item.push((cells.place, header.cell(row, FORM_OF)));
        }
        let is_sound = assembly.problems.faults() == faults;
        assembly.add_species(cells.place, &name, species.filter(|_| is_sound));
    }
    // A form may be listed before the species that it is a form of.
    for (place, base) in forms_by_item {
        assembly.known(RowKind::Species, place, [base]);
    }
}

/// The cells of a row that list moves, or could.
fn move_lists(cells: &Cells, slots: &[usize]) -> Vec<(usize, MoveList)> {
    let closed = details::TAUGHT.map(|(_, column)| column).into_iter().chain([MOVESET]);
    let filled = [(details::LEVEL_MOVES, MoveList::ByLevel)]
        .into_iter()
        .chain(closed.map(|column| (column, MoveList::Closed)))
        .filter(|&(column, _)| cells.optional(column).is_some());
    filled
        .chain([(MOVES, MoveList::Any)])
        .filter_map(|(column, list)| Some((cells.header.place(column)?, list)))
        .chain(slots.iter().map(|&slot| (slot, MoveList::Slot)))
        .collect()
}

/// Gives a species the moves that its row lists or, if the pack has none, plain attacks.
fn with_moves(
    cells: &Cells,
    slots: &[usize],
    species: Option<Species>,
    has_moves: bool,
    assembly: &mut Assembly,
) -> Option<Species> {
    if !has_moves {
        return species.map(|species| assembly.with_plain_attacks(species));
    }
    let slotted = slots
        .iter()
        .map(|&slot| cells.row.cell(slot))
        .filter(|text| !golpe_text::numbers::is_nothing(text));
    let learnset = assembly.known(RowKind::Move, cells.place, cells.list(MOVES).chain(slotted));
    let moveset = assembly.known(RowKind::Move, cells.place, cells.list(MOVESET));
    species.map(|species| species.with_learnset(learnset).with_moveset(moveset))
}

/// Checks a species' abilities against their table, and adds what only format 2 has.
fn with_format_2(
    cells: &Cells,
    species: Option<Species>,
    supplement: Option<&Supplement>,
    assembly: &mut Assembly,
) -> Option<Species> {
    let abilities = assembly.known(RowKind::Ability, cells.place, cells.list(ABILITIES));
    let species = species.map(|species| species.with_abilities(abilities));
    let name = cells.header.cell(cells.row, NAME);
    match supplement.and_then(|table| table.cells(name, &mut assembly.problems)) {
        Some(more) => {
            assembly.locate(RowKind::Species, name, more.place);
            let species = species.map(|species| species.with_tags(more.list(TAGS)));
            let moves = assembly.known(RowKind::Move, more.place, more.list(details::MORE_MOVES));
            let species = species.map(|species| with_more_moves(species, &moves));
            details::read(&more, species, assembly)
        }
        None => details::read(cells, species, assembly),
    }
}

fn with_more_moves(species: Species, moves: &[&str]) -> Species {
    if moves.is_empty() {
        return species;
    }
    species.clone().with_learnset(species.learnset().chain(moves.iter().copied()))
}

/// The columns `Move 1`, `Move 2` and so on.
fn move_slots(header: &Header) -> Vec<usize> {
    let is_slot = |label: &str| {
        let word = label.trim_end_matches(|letter: char| letter.is_ascii_digit());
        word != label && Column("move movimiento").rank(word).is_some()
    };
    header.others().filter(|(_, label)| is_slot(label)).map(|(index, _)| index).collect()
}

fn read_species(
    cells: &Cells,
    rules: Rules,
    pack: &Pack,
    problems: &mut Problems,
) -> Option<Species> {
    let (name, first_type) = (cells.name(NAME, problems), cells.text(TYPE_1, problems));
    let wanted = if rules == Rules::Classic { &STATS[..1] } else { &STATS };
    let stats: Vec<Option<u32>> = wanted.iter().map(|&stat| cells.number(stat, problems)).collect();
    let fixed_hp = cells.optional_number(FIXED_HP, problems);
    let picture =
        problems.check(cells.place, cells.optional(PICTURE).map(check_picture).transpose());

    let stats: Vec<u32> = stats.into_iter().collect::<Option<_>>()?;
    // A type may have a slash in its name, or be called None or Null.
    let is_type = |text: &&str| pack.get_type(text).is_some();
    let separators: &[char] = if first_type.filter(is_type).is_some() { &[] } else { &['/', '|'] };
    let second_type =
        cells.optional(TYPE_2).or(Some(cells.header.cell(cells.row, TYPE_2)).filter(is_type));
    let types = first_type?.split(separators).map(str::trim).chain(second_type);
    let is_legendary =
        cells.optional(LEGENDARY).and_then(|it| Column("true yes y 1 x si verdadero").rank(it));
    let mut name = name?;
    // The first row of a name is the species itself, whatever its form is called.
    let base = cells.optional(FORM).zip(pack.get_species(name.as_str()));
    if let Some((form, base)) = base {
        name = Name::new(forms::name(base.name().as_str(), form));
    }
    let form_of = cells.optional(FORM_OF).or(base.map(|(_, base)| base.name().as_str()));
    let mut species = Species::new(name, types, stats[0])
        .with_fixed_hp(fixed_hp?)
        .with_evolutions(cells.list(EVOLVES_INTO))
        .with_abilities(cells.list(ABILITIES))
        .with_tags(cells.list(TAGS).chain(is_legendary.map(|_| LEGENDARY.name())));
    if let Ok(others) = stats[1..].try_into() {
        species = species.with_stats(others);
    }
    species = form_of.into_iter().fold(species, Species::with_form_of);
    Some(picture?.into_iter().fold(species, Species::with_picture))
}

/// A picture's path with forward slashes, if it cannot name anything outside the pack's folder.
fn check_picture(text: &str) -> Result<String, Fault> {
    let path = text.trim_start_matches("./").replace('\\', "/");
    let stays_inside =
        path.split('/').all(|part| !matches!(part, "" | "..") && !part.contains(':'));
    (stays_inside && crate::Files::is_picture(&path))
        .then_some(path)
        .ok_or(Fault::BadPicture { text: text.to_owned() })
}
