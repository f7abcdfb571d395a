//! A type chart, as a grid or as a pair a row, with or without a header.

use std::collections::HashMap;

use golpe_battle::Pack;
use golpe_text::table::{Column, Row, Sheet, is_summary};
use golpe_text::{key, numbers};

use super::Source;
use crate::Level;
use crate::assembly::{Assembly, Place, Problems};
use crate::edit::{Origin, Subject};
use crate::problem::Fault;
use crate::settings::{self, Settings};

const ATTACKING: Column = Column(
    "attacking attacker attack attackingtype attacktype movetype atk atacante ataque tipoatacante from",
);
const DEFENDING: Column = Column(
    "defending defender defense defence defendingtype defensetype target def defensor defensa tipodefensor to",
);
const MULTIPLIER: Column = Column(
    "multiplier multiplicador factor mult value valor damage effectiveness efectividad eficacia",
);

/// A chart as it is written, before it is turned.
struct Written<'s> {
    /// Each type and the line that brings it in.
    types: Vec<(&'s str, usize)>,
    cells: Vec<Cell<'s>>,
    is_pairs: bool,
    rows_defend: bool,
}

struct Cell<'s> {
    /// Indices into the types: the row's or first, then the column's or second.
    types: [usize; 2],
    text: &'s str,
    column: usize,
    line: usize,
}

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
    let Some(written) = layout(&source.sheet, place, &mut assembly.problems) else {
        assembly.problems.error(place, Fault::EmptyTable);
        return false;
    };
    for &(name, line) in &written.types {
        assembly.add_type(place.at(line), settings.take_type(name));
    }
    let so_far: Pack = assembly.pack.clone().build();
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
        assembly.trace(Subject::multiplier(attacking, defending), place, Origin::Cell(cell.column));
        let owned = || (attacking.to_owned(), defending.to_owned());
        match multiplier(cell.text).map(|value| (value, *given.entry(cell.types).or_insert(value)))
        {
            Some((value, kept)) if value == kept => {
                assembly.set_multiplier(place, attacking, defending, value)
            }
            Some((_, kept)) => {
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

fn layout<'s>(sheet: &'s Sheet, place: Place, problems: &mut Problems) -> Option<Written<'s>> {
    let is_entry = |row: &&Row| !row.is_summary();
    if let Some(header) = sheet.header(&[ATTACKING, DEFENDING, MULTIPLIER])
        && let [Some(a), Some(b), Some(c)] =
            [ATTACKING, DEFENDING, MULTIPLIER].map(|it| header.place(it))
    {
        return pairs(header.body().filter(is_entry), [a, b, c]);
    }
    // The rows of a table start in one column, and titles are those before it with a single cell.
    let rows: Vec<_> =
        sheet.rows.iter().skip_while(|row| is_title(row, sheet)).filter(is_entry).collect();
    let margin =
        rows.iter().skip(1).chain(rows.first()).next()?.cells.iter().position(|it| is_name(it))?;
    let is_pair = |row: &&&Row| is_name(row.cell(margin + 1)) && !is_name(row.cell(margin + 2));
    if rows.len() > 2 && 2 * rows.iter().filter(is_pair).count() > rows.len() {
        let skipped = usize::from(is_name(rows[0].cell(margin + 2)));
        return pairs(rows[skipped..].iter().copied(), [margin, margin + 1, margin + 2]);
    }
    grid(&rows, margin, place, problems)
}

fn is_title(row: &Row, sheet: &Sheet) -> bool {
    let names = row.filled().filter(|it| is_name(it)).count();
    let is_bare = names == row.filled().count();
    let is_listed = |text: &str| {
        sheet.rows.iter().any(|other| {
            other.line > row.line
                && other.filled().next().is_some_and(|first| key(first) == key(text))
        })
    };
    let is_wide = sheet.rows.last().is_some_and(|last| 2 * names > last.cells.len());
    let has_blanks = row.cells.len() > 1 && row.cells.len() == sheet.rows.len() + 1;
    is_bare && !has_blanks && !row.filled().any(is_listed) && (names == 1 || !is_wide)
}

fn pairs<'s>(
    rows: impl Iterator<Item = &'s Row>,
    [first, second, value]: [usize; 3],
) -> Option<Written<'s>> {
    let (mut types, mut indices, mut cells) = (Vec::new(), HashMap::new(), Vec::new());
    for row in rows.filter(|row| row.filled().count() > 1) {
        let pair = [first, second].map(|column| {
            *indices.entry(key(row.cell(column))).or_insert_with(|| {
                types.push((row.cell(column), row.line));
                types.len() - 1
            })
        });
        cells.push(Cell { types: pair, text: row.cell(value), column: value, line: row.line });
    }
    (!cells.is_empty()).then_some(Written { types, cells, is_pairs: true, rows_defend: false })
}

fn grid<'s>(
    rows: &[&'s Row],
    margin: usize,
    place: Place,
    problems: &mut Problems,
) -> Option<Written<'s>> {
    let labels = || {
        rows[0]
            .cells
            .iter()
            .enumerate()
            .filter(|&(at, it)| at != margin && !it.is_empty())
            .map(|(_, it)| it)
    };
    let header =
        (2 * labels().filter(|it| is_name(it)).count() > labels().count()).then_some(rows[0]);
    let is_footnote =
        |row: &&Row| row.filled().count() == 1 && row.cell(margin).split(' ').count() > 2;
    let body: Vec<_> = rows[usize::from(header.is_some())..]
        .iter()
        .copied()
        .filter(|it| !is_footnote(it))
        .collect();
    let types: Vec<_> = body.iter().map(|row| (row.cell(margin), row.line)).collect();
    let columns = match header {
        Some(header) => header_columns(header, margin, &body, place, problems),
        None => (0..types.len()).map(|index| (margin + 1 + index, index)).collect(),
    };
    let width = columns.iter().map(|&(cell, _)| cell + 1).max()?.max(margin + 1);
    let most = header.map_or(width, |header| header.cells.len().max(width));
    let has_blanks = body
        .iter()
        .any(|row| columns.iter().any(|&(at, _)| row.cells.get(at).is_some_and(String::is_empty)));
    let mut cells = Vec::new();
    for (index, row) in body.iter().enumerate() {
        let filled = row.cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
        if filled > most || (row.cells.len() < width && !has_blanks) {
            let (name, found) = (types[index].0.to_owned(), filled.saturating_sub(margin + 1));
            problems
                .error(place.at(row.line), Fault::RowWidth { name, found, expected: types.len() });
            continue;
        }
        cells.extend(columns.iter().map(|&(at, column)| Cell {
            types: [index, column],
            text: row.cell(at),
            column: at,
            line: row.line,
        }));
    }
    let corner = header.and_then(|header| header.cell(margin).split_once('\\'));
    let rows_defend = corner.is_some_and(|(down, _)| DEFENDING.rank(down).is_some());
    Some(Written { types, cells, is_pairs: false, rows_defend })
}

/// Each column that is a type's: the index of its cells, and that of the type's row.
fn header_columns(
    header: &Row,
    margin: usize,
    body: &[&Row],
    place: Place,
    problems: &mut Problems,
) -> Vec<(usize, usize)> {
    let names: Vec<_> = body.iter().map(|row| key(row.cell(margin))).collect();
    let labels: Vec<_> =
        header.cells.iter().map(|label| key(label.trim_start_matches("vs"))).collect();
    let lacks_corner = names.contains(&labels[margin.min(labels.len() - 1)])
        && body.iter().any(|row| row.cells.len() > labels.len());
    let shift = usize::from(lacks_corner);
    let mut columns: Vec<(usize, usize)> = Vec::new();
    for (at, label) in labels.iter().enumerate().filter(|&(at, _)| at + shift != margin) {
        let position = (at + shift).wrapping_sub(margin + 1);
        let abbreviates = |name: &String| !label.is_empty() && name.starts_with(label.as_str());
        let row = names.iter().position(|name| name == label);
        let is_numeric = || {
            body.iter().all(|row| !is_name(row.cell(at + shift)))
                && body.iter().any(|row| !row.cell(at + shift).is_empty())
        };
        match row.or(names.get(position).is_some_and(abbreviates).then_some(position)) {
            Some(row) if columns.iter().any(|&(_, taken)| taken == row) => {
                problems.error(
                    place.at(header.line),
                    Fault::RepeatedColumn { text: header.cell(at).to_owned() },
                );
            }
            Some(row) => columns.push((at + shift, row)),
            None if label.is_empty() || is_summary(label) || !is_numeric() => {}
            None => problems
                .error(place.at(header.line), Fault::NoRow { name: header.cell(at).to_owned() }),
        }
    }
    for (index, row) in body.iter().enumerate() {
        if columns.iter().all(|&(_, taken)| taken != index) {
            problems
                .error(place.at(row.line), Fault::NoColumn { name: row.cell(margin).to_owned() });
        }
    }
    columns
}
