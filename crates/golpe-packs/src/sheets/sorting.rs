//! Telling which file or sheet holds which table.

use golpe_text::Remark;
use golpe_text::table::{self, Column, Sheet};

use super::{Source, cells, chart, creatures, encounters, moves, trainers};
use crate::files::{WORKBOOKS, split};
use crate::problem::{Fault, Place, Problems};
use crate::settings::{self, Format};
use crate::{Files, Level};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Chart,
    Moves,
    Creatures,
    Abilities,
    Items,
    Conditions,
    Trainers,
    Encounters,
}

const KINDS: [Kind; 8] = {
    use Kind::*;
    [Chart, Moves, Creatures, Abilities, Items, Conditions, Trainers, Encounters]
};

/// The sheet of each [`Kind`].
#[derive(Default)]
pub(super) struct Tables {
    pub sources: [Option<Source>; KINDS.len()],
    /// Whether a file has had an error, which may explain why a table is missing.
    pub has_unreadable_file: bool,
    /// Whether a sheet was passed over because nothing says what it holds.
    pub has_unknown_table: bool,
}

/// Why a sheet may not be the one that was meant, the gravest reason first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Doubt {
    is_hidden: bool,
    is_unnamed: bool,
    is_in_workbook: bool,
}

struct Sorter<'p> {
    format: Format,
    /// Whether a table that is named as another kind is of no interest.
    chart_only: bool,
    tables: Tables,
    doubts: [Option<Doubt>; KINDS.len()],
    /// The labels of the other sheets of each kind.
    rivals: Vec<(Kind, Doubt, String)>,
    unread: Vec<String>,
    problems: &'p mut Problems,
}

impl Kind {
    fn names(self) -> Column {
        Column(match self {
            Self::Chart => "types chart typechart typeschart matchups tipos tabladetipos",
            Self::Moves => "moves attacks movelist movimientos ataques",
            Self::Creatures => {
                "creatures pokemon species monsters dex pokedex stats criaturas especies"
            }
            Self::Abilities => "abilities habilidades",
            Self::Items => "items helditems objetos",
            Self::Conditions => "conditions condiciones",
            Self::Trainers => "trainers entrenadores",
            Self::Encounters => "encounters encuentros",
        })
    }

    fn is_in(self, format: Format) -> bool {
        format == Format::Full || matches!(self, Self::Chart | Self::Moves | Self::Creatures)
    }

    /// The kind of table that a file or sheet of this name holds.
    pub(super) fn named(name: &str) -> Option<Self> {
        KINDS.into_iter().find(|kind| kind.names().rank(name).is_some())
    }

    /// The kind whose own columns a sheet's header has.
    fn of_header(sheet: &Sheet) -> Option<Self> {
        let telling: [(Self, &[Column]); 4] = [
            (Self::Creatures, &[cells::NAME, creatures::TYPE_1, creatures::STATS[0]]),
            (Self::Moves, &[cells::NAME, moves::TYPE, moves::POWER]),
            (Self::Trainers, &trainers::NEEDED),
            (Self::Encounters, &encounters::NEEDED),
        ];
        let has = |columns: &[Column]| {
            sheet.header(columns).is_some_and(|header| header.found() == columns.len())
        };
        telling.into_iter().find(|(_, columns)| has(columns)).map(|(kind, _)| kind)
    }
}

impl Tables {
    pub(super) fn get(&self, kind: Kind) -> Option<&Source> {
        self.sources[kind as usize].as_ref()
    }
}

/// Sorts a pack's files into its tables, and names whatever is left over.
pub(super) fn sort(
    files: &Files,
    format: Format,
    chart_only: bool,
    problems: &mut Problems,
) -> Tables {
    let mut readable = files.readable();
    readable.retain(|(name, _)| !name.eq_ignore_ascii_case(settings::FILE));
    let mut sorter = Sorter {
        format,
        chart_only,
        tables: Tables::default(),
        doubts: [None; _],
        rivals: Vec::new(),
        unread: files.unreadable(),
        problems,
    };
    for &(file, bytes) in &readable {
        sorter.take_file(file, bytes, readable.len() == 1);
    }
    sorter.finish(files)
}

impl Sorter<'_> {
    fn take_file(&mut self, file: &str, bytes: &[u8], is_lone: bool) {
        let (stem, extension) = split(file);
        let may_hold_any = is_lone || WORKBOOKS.contains(&extension.as_str());
        match Kind::named(&stem).filter(|_| !may_hold_any) {
            Some(kind) if self.chart_only && kind != Kind::Chart => return,
            Some(kind) if !kind.is_in(self.format) => return self.warn_of_format(kind, file),
            _ => {}
        }
        let sheets = match table::read(bytes) {
            Ok(sheets) => sheets,
            Err(error) if may_hold_any || Kind::named(&stem).is_some() => {
                self.tables.has_unreadable_file = true;
                return self.problems.error(Place { file, line: error.line() }, error);
            }
            Err(error) => {
                self.tables.has_unknown_table = true;
                return self.problems.warn(Place { file, line: error.line() }, error);
            }
        };
        for sheet in sheets {
            let label =
                sheet.name.as_ref().map_or(file.to_owned(), |name| format!("{file} [{name}]"));
            let named = Kind::named(sheet.name.as_deref().unwrap_or(&stem));
            self.take_sheet(Source { label, sheet }, named, is_lone);
        }
    }

    /// A header tells a sheet's kind, or else its name does, or else it may be a chart.
    fn take_sheet(&mut self, source: Source, named: Option<Kind>, is_lone: bool) {
        let sheet = &source.sheet;
        let is_allowed = |kind: &Kind| kind.is_in(self.format);
        let by_header = Kind::of_header(sheet);
        // A table of moves may have a column for HP, and any table one for power.
        let kind = match (by_header, named.filter(is_allowed)) {
            (Some(told), None | Some(Kind::Chart))
            | (Some(told @ Kind::Moves), Some(Kind::Creatures)) => Some(told),
            (_, named) => named.or_else(|| chart::is_chart(sheet).then_some(Kind::Chart)),
        };
        match kind.or(named) {
            Some(kind) if self.chart_only && kind != Kind::Chart => {}
            Some(kind) if !is_allowed(&kind) => self.warn_of_format(kind, &source.label),
            Some(kind) => {
                let doubt = Doubt {
                    is_hidden: sheet.is_hidden,
                    is_unnamed: named != Some(kind),
                    is_in_workbook: sheet.name.is_some(),
                };
                self.offer(kind, doubt, source);
            }
            None if is_lone && sheet.name.is_none() => {
                self.tables.has_unreadable_file = true;
                self.problems.error(source.place(), Fault::UnknownTable);
            }
            None if sheet.rows.is_empty() => {}
            None => {
                self.tables.has_unknown_table |=
                    sheet.rows.iter().any(|row| row.filled().count() > 2);
                match sheet.name {
                    Some(_) => self.problems.add(Level::Note, source.place(), Remark::UnreadSheet),
                    None => self.unread.push(source.label),
                }
            }
        }
    }

    /// Keeps the sheet if it is the likeliest of its kind so far, and otherwise only its label.
    fn offer(&mut self, kind: Kind, doubt: Doubt, source: Source) {
        let kept_doubt = &mut self.doubts[kind as usize];
        if kept_doubt.is_some_and(|kept| kept <= doubt) {
            return self.rivals.push((kind, doubt, source.label));
        }
        let before =
            kept_doubt.replace(doubt).zip(self.tables.sources[kind as usize].replace(source));
        self.rivals.extend(before.map(|(doubt, source)| (kind, doubt, source.label)));
    }

    /// Says that a table is passed over. It is no error, as format 1 has always allowed it.
    fn warn_of_format(&mut self, kind: Kind, label: &str) {
        self.problems.warn(Place::file(label), Fault::NeedsFormat2 { what: kind.names().name() });
    }

    fn finish(mut self, files: &Files) -> Tables {
        for (kind, doubt, label) in &self.rivals {
            let first =
                self.tables.get(*kind).map(|source| source.label.clone()).unwrap_or_default();
            if self.doubts[*kind as usize] == Some(*doubt) {
                self.problems.error(
                    Place::file(label),
                    Fault::SecondTable { table: kind.names().name(), first },
                );
            } else {
                self.problems.add(Level::Note, Place::file(label), Fault::Superseded { first });
            }
        }
        for source in self.tables.sources.iter().flatten() {
            self.problems.tell_encoding(source.place(), source.sheet.encoding.clone());
        }
        let whole = Place::file(files.name());
        if files.has_json() && self.tables.sources.iter().all(Option::is_none) {
            self.tables.has_unreadable_file = true;
            self.problems.error(whole, Fault::JsonData);
        }
        self.problems
            .note(whole, Remark::list(self.unread).map(|names| Fault::UnreadFiles { names }));
        self.tables
    }
}
