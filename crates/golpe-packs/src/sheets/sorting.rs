//! Telling which file or sheet holds which table.

use golpe_text::table::{self, Column, Sheet};

use super::{Source, cells, chart, creatures, moves};
use crate::problem::{Fault, Place, Problems};
use crate::settings::{self, Format};
use crate::{Files, Level};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Chart,
    Moves,
    Creatures,
    Abilities,
    Items,
    Conditions,
}

impl Kind {
    const ALL: [Self; 6] =
        [Self::Chart, Self::Moves, Self::Creatures, Self::Abilities, Self::Items, Self::Conditions];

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
        })
    }

    fn is_in(self, format: Format) -> bool {
        format == Format::Full || matches!(self, Self::Chart | Self::Moves | Self::Creatures)
    }

    /// Says that a table of this kind is passed over. It is no error, as format 1 has always allowed it.
    fn warn_of_format(self, label: &str, problems: &mut Problems) {
        let fault = Fault::NeedsFormat2 { what: self.names().name() };
        problems.add(Level::Warning, Place::file(label), fault);
    }

    /// The kind of table that a file or sheet of this name holds.
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.names().rank(name).is_some())
    }

    fn of_content(sheet: &Sheet) -> Option<Self> {
        let has = |columns: &[Column]| {
            sheet.header(columns).is_some_and(|it| it.found() == columns.len())
        };
        if has(&[cells::NAME, creatures::TYPE_1, creatures::STATS[0]]) {
            Some(Self::Creatures)
        } else if has(&[cells::NAME, moves::TYPE, moves::POWER]) {
            Some(Self::Moves)
        } else {
            chart::is_chart(sheet).then_some(Self::Chart)
        }
    }
}

/// The sheet of each [`Kind`], and whether every file could be read.
///
/// A name counts before content, and a CSV file before a workbook.
pub(super) fn sort_sheets(
    files: &Files,
    format: Format,
    problems: &mut Problems,
) -> ([Option<Source>; 6], bool) {
    let mut found: [Vec<(u8, Source)>; 6] = Default::default();
    let (is_lone, mut all_are_read) = (files.iter().count() == 1, true);
    for (file, bytes) in files.iter().filter(|(name, _)| !name.eq_ignore_ascii_case(settings::FILE))
    {
        let (stem, extension) = crate::files::split(file);
        let may_be_any = is_lone || crate::files::WORKBOOKS.contains(&extension.as_str());
        if let Some(kind) = Kind::named(&stem).filter(|kind| !kind.is_in(format) && !may_be_any) {
            kind.warn_of_format(file, problems);
            continue;
        }
        let sheets = table::read(bytes)
            .map_err(|error| problems.error(Place { file, line: error.line() }, error));
        all_are_read &= sheets.is_ok();
        for sheet in sheets.unwrap_or_default() {
            let label =
                sheet.name.as_ref().map_or(file.to_owned(), |name| format!("{file} [{name}]"));
            let by_name = Kind::named(sheet.name.as_deref().unwrap_or(&stem));
            let named = by_name.filter(|kind| kind.is_in(format));
            let doubt = 2 * u8::from(named.is_none()) + u8::from(sheet.name.is_some());
            match named.or_else(|| Kind::of_content(&sheet)) {
                Some(kind) => {
                    // Only the likeliest is read, and the next is kept to be named if the two tie.
                    let sources = &mut found[kind as usize];
                    sources.push((doubt, Source { label, sheet }));
                    sources.sort_by_key(|(doubt, _)| *doubt);
                    sources.truncate(2);
                    sources[1..].iter_mut().for_each(|(_, next)| next.sheet.rows = Vec::new());
                }
                None if is_lone && sheet.name.is_none() => {
                    problems.error(Place::file(file), Fault::UnknownTable)
                }
                None => by_name.into_iter().for_each(|kind| kind.warn_of_format(&label, problems)),
            }
        }
    }
    let sources = Kind::ALL.map(|kind| {
        let sources = std::mem::take(&mut found[kind as usize]);
        if let [(doubt, first), (next_doubt, second), ..] = &sources[..]
            && doubt == next_doubt
        {
            let fault =
                Fault::SecondTable { table: kind.names().name(), first: first.label.clone() };
            problems.error(second.place(), fault);
        }
        sources.into_iter().next().map(|(_, source)| source)
    });
    (sources, all_are_read)
}
