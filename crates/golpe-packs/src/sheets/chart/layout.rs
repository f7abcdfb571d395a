//! Telling how a chart is laid out, and so which cell is whose.

use std::collections::{HashMap, HashSet};

use golpe_battle::Pack;
use golpe_text::key;
use golpe_text::table::{Column, Row, Sheet, TITLE_ROWS, column_letters, is_summary};

use super::is_name;
use crate::problem::{Fault, Place, Problems};

const ATTACKING: Column = Column(
    "attacking attacker attack attackingtype attacktype movetype atk atacante ataque tipoatacante from",
);
const DEFENDING: Column = Column(
    "defending defender defense defence defendingtype defensetype target def defensor defensa tipodefensor to",
);
const MULTIPLIER: Column = Column(
    "multiplier multiplicador factor mult value valor damage effectiveness efectividad eficacia",
);

/// A chart as it is written, before it is turned. It ends with the first type past the limit.
#[derive(Default)]
pub(super) struct Written<'s> {
    /// Each type and the line that brings it in.
    pub types: Vec<(&'s str, usize)>,
    pub cells: Vec<Cell<'s>>,
    pub is_pairs: bool,
    pub rows_defend: bool,
    /// The indices of the types whose row or column has had an error.
    pub faulty: Vec<usize>,
    /// The first line of the table itself.
    pub first_line: usize,
    /// The rows within it and the columns that are no type's.
    pub other_rows: Vec<&'s Row>,
    pub other_columns: Vec<String>,
}

pub(super) struct Cell<'s> {
    /// Indices into the types: the row's or first, then the column's or second.
    pub types: [usize; 2],
    pub row: &'s Row,
    pub column: usize,
}

impl<'s> Cell<'s> {
    pub(super) fn text(&self) -> &'s str {
        self.row.cell(self.column)
    }
}

pub(super) fn layout<'s>(
    sheet: &'s Sheet,
    place: Place,
    problems: &mut Problems,
) -> Option<Written<'s>> {
    if let Some(header) = sheet.header(&[ATTACKING, DEFENDING, MULTIPLIER])
        && let [Some(a), Some(b), Some(c)] =
            [ATTACKING, DEFENDING, MULTIPLIER].map(|column| header.place(column))
    {
        let (other_rows, rows): (Vec<_>, Vec<_>) = header.body().partition(|row| row.is_summary());
        let other_columns = header
            .others()
            .map(|(_, label)| label.to_owned())
            .filter(|label| !label.is_empty())
            .collect();
        return Some(Written {
            first_line: header.row.line,
            other_rows,
            other_columns,
            ..pairs(&rows, [a, b, c])?
        });
    }
    if let Some(square) = square(sheet) {
        return Some(square);
    }
    // The rows of a table start in one column, and titles are those before it with a single cell.
    let titles = sheet.rows.iter().take(TITLE_ROWS).take_while(|row| is_title(row, sheet)).count();
    let (totals, rows): (Vec<_>, Vec<_>) =
        sheet.rows[titles..].iter().partition(|row| row.is_summary());
    let (margin, side_label) = margin(&rows)?;
    let is_pair = |row: &&&Row| is_name(row.cell(margin + 1)) && !is_name(row.cell(margin + 2));
    let mut written = if rows.len() > 2 && 2 * rows.iter().filter(is_pair).count() > rows.len() {
        let skipped = usize::from(is_name(rows[0].cell(margin + 2)));
        pairs(&rows[skipped..], [margin, margin + 1, margin + 2]).filter(pairs_meet)?
    } else {
        grid(&rows, margin, place, problems)?
    };
    written.rows_defend |= DEFENDING.rank(side_label).is_some();
    written.first_line = rows[0].line;
    written.other_rows.extend(totals);
    Some(written)
}

/// The column that names the rows, and the label of that axis if it has a column of its own before it.
fn margin<'s>(rows: &[&'s Row]) -> Option<(usize, &'s str)> {
    let body = &rows[usize::from(rows.len() > 1)..];
    let sample = &body[..body.len().min(TITLE_ROWS)];
    let first = sample.iter().filter_map(|row| row.cells().position(is_name)).min()?;
    let mut names = sample.iter().map(|row| row.cell(first)).filter(|text| !text.is_empty());
    let label = names.next()?;
    let has_gaps = sample.iter().any(|row| row.cell(first).is_empty());
    let names_axis =
        label.split(' ').any(|word| ATTACKING.rank(word).or(DEFENDING.rank(word)).is_some());
    let is_axis = names.all(|other| other == label) && (has_gaps || names_axis);
    let next_has_names =
        2 * sample.iter().filter(|row| is_name(row.cell(first + 1))).count() > sample.len();
    Some(if is_axis && next_has_names { (first + 1, label) } else { (first, "") })
}

/// A grid with names only across, whose rows are in the order of its columns.
fn square(sheet: &Sheet) -> Option<Written<'_>> {
    let start = sheet.rows.iter().take(TITLE_ROWS).rposition(|row| row.cells().any(is_name))?;
    let (header, body) = sheet.rows[start..].split_first()?;
    let is_square = header.cells().len() == body.len()
        && header.cells().all(is_name)
        && body.iter().all(|row| {
            row.width >= body.len() && row.cells().len() <= body.len() && !row.cells().any(is_name)
        });
    if !is_square || !(2..=Pack::MAX_TYPES).contains(&body.len()) {
        return None;
    }
    let cells = body.iter().enumerate().flat_map(|(index, row)| {
        (0..body.len()).map(move |column| Cell { types: [index, column], row, column })
    });
    let types = header.cells().map(|name| (name, header.line)).collect();
    Some(Written { types, cells: cells.collect(), first_line: header.line, ..Written::default() })
}

/// Whether pairs that have no header are of one set of types, and not two columns of something else.
fn pairs_meet(written: &Written) -> bool {
    let [firsts, seconds] = [0, 1]
        .map(|side| written.cells.iter().map(|cell| cell.types[side]).collect::<HashSet<_>>());
    3 * firsts.intersection(&seconds).count() >= written.types.len()
}

fn is_title(row: &Row, sheet: &Sheet) -> bool {
    let names = row.filled().filter(|it| is_name(it)).count();
    let is_bare = names == row.filled().count();
    let below =
        sheet.rows.iter().filter(|other| other.line > row.line).take(TITLE_ROWS + Pack::MAX_TYPES);
    let listed: HashSet<_> = below.filter_map(|other| other.filled().next()).map(key).collect();
    let is_listed = |text: &str| listed.contains(&key(text));
    let is_wide = sheet.rows.last().is_some_and(|last| 2 * names > last.width);
    let has_blanks = row.width > 1 && row.width == sheet.rows.len() + 1;
    is_bare && !has_blanks && !row.filled().any(is_listed) && (names == 1 || !is_wide)
}

fn pairs<'s>(rows: &[&'s Row], [first, second, value]: [usize; 3]) -> Option<Written<'s>> {
    let (mut types, mut indices, mut cells) = (Vec::new(), HashMap::new(), Vec::new());
    for &row in rows.iter().filter(|row| row.filled().count() > 1) {
        let pair = [first, second].map(|column| {
            *indices.entry(key(row.cell(column))).or_insert_with(|| {
                types.push((row.cell(column), row.line));
                types.len() - 1
            })
        });
        cells.push(Cell { types: pair, row, column: value });
        if types.len() > Pack::MAX_TYPES {
            break;
        }
    }
    (!cells.is_empty()).then_some(Written { types, cells, is_pairs: true, ..Written::default() })
}

fn grid<'s>(
    rows: &[&'s Row],
    margin: usize,
    place: Place,
    problems: &mut Problems,
) -> Option<Written<'s>> {
    let labels = || {
        rows[0]
            .cells()
            .enumerate()
            .filter(|&(at, it)| at != margin && !it.is_empty())
            .map(|(_, it)| it)
    };
    let header =
        (2 * labels().filter(|it| is_name(it)).count() > labels().count()).then_some(rows[0]);
    let is_footnote =
        |row: &&Row| row.filled().count() == 1 && row.cell(margin).split(' ').count() > 2;
    let (footnotes, mut body): (Vec<_>, Vec<_>) =
        rows[usize::from(header.is_some())..].iter().copied().partition(is_footnote);
    body.truncate(Pack::MAX_TYPES + 1);
    let types: Vec<_> = body.iter().map(|row| (row.cell(margin), row.line)).collect();
    let columns = match header {
        Some(header) => header_columns(header, margin, &body, place, problems),
        None => (0..types.len()).map(|index| (margin + 1 + index, index)).collect(),
    };
    let mut faulty: Vec<_> = (0..types.len())
        .filter(|&index| columns.iter().all(|&(_, taken)| taken != index))
        .collect();
    let width = columns.iter().map(|&(cell, _)| cell + 1).max()?.max(margin + 1);
    let most = header.map_or(width, |header| header.width.max(width));
    let has_blanks = body
        .iter()
        .any(|row| columns.iter().any(|&(at, _)| at < row.width && row.cell(at).is_empty()));
    let mut cells = Vec::new();
    for (index, row) in body.iter().enumerate() {
        let filled = row.cells().len();
        if filled > most || (row.width < width && !has_blanks) {
            let (name, found) = (types[index].0.to_owned(), filled.saturating_sub(margin + 1));
            problems
                .error(place.at(row.line), Fault::RowWidth { name, found, expected: types.len() });
            faulty.push(index);
            continue;
        }
        cells.extend(columns.iter().map(|&(at, column)| Cell {
            types: [index, column],
            row,
            column: at,
        }));
    }
    let corner = header.and_then(|header| header.cell(margin).split_once('\\'));
    let rows_defend = corner.is_some_and(|(down, _)| DEFENDING.rank(down).is_some());
    // A header may lack its corner, so its columns are told by the cells below it.
    let is_other = |at: &usize| *at > margin && columns.iter().all(|(taken, _)| taken != at);
    let others =
        (0..most).filter(is_other).filter(|&at| body.iter().any(|row| !row.cell(at).is_empty()));
    let other_columns = others.map(|at| match header.map_or("", |header| header.cell(at)) {
        "" => column_letters(at),
        label => label.to_owned(),
    });
    let other_columns = other_columns.collect();
    Some(Written {
        types,
        cells,
        rows_defend,
        faulty,
        other_rows: footnotes,
        other_columns,
        ..Written::default()
    })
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
        (0..header.width).map(|at| key(header.cell(at).trim_start_matches("vs"))).collect();
    let lacks_corner = names.contains(&labels[margin.min(labels.len() - 1)])
        && body.iter().any(|row| row.width > labels.len());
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
