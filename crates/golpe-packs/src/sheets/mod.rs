//! Packs in tables: CSV files in a folder, the sheets of a workbook, or a lone chart or stat sheet.

mod cells;
mod chart;
pub(crate) mod creatures;
pub(crate) mod moves;

pub(crate) use cells::{ALIASES, NAME, TRANSLATED};
pub(crate) use chart::can_head_chart;
use golpe_battle::{Pack, Rules};
use golpe_text::table::{self, Column, Sheet};

use crate::assembly::Assembly;
use crate::problem::{Fault, Place, Problems};
use crate::settings::{self, Settings};
use crate::{Files, ReadOptions, Reading};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Chart,
    Moves,
    Creatures,
}

impl Kind {
    const ALL: [Self; 3] = [Self::Chart, Self::Moves, Self::Creatures];

    fn names(self) -> Column {
        Column(match self {
            Self::Chart => "types chart typechart typeschart matchups tipos tabladetipos",
            Self::Moves => "moves attacks movelist movimientos ataques",
            Self::Creatures => {
                "creatures pokemon species monsters dex pokedex stats criaturas especies"
            }
        })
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

/// A sheet, and how to refer to it.
pub(crate) struct Source {
    pub label: String,
    pub sheet: Sheet,
}

impl Source {
    fn place(&self) -> Place<'_> {
        Place::file(&self.label)
    }
}

pub(crate) fn read(files: &Files, options: &ReadOptions) -> Reading {
    let mut problems = Problems::default();
    let settings = files.iter().find(|(name, _)| name.eq_ignore_ascii_case(settings::FILE));
    let Some(mut settings) =
        settings.map_or(Some(Settings::default()), |(_, it)| Settings::read(it, &mut problems))
    else {
        let empty = Assembly::new(Pack::builder(files.name(), Rules::Classic), problems);
        return empty.finish(files.name(), files.name());
    };
    let ([chart, moves, creatures], all_are_read) = sort_sheets(files, &mut problems);

    let rules = settings.rules.unwrap_or_else(|| match &creatures {
        Some(source) => creatures::implied_rules(source, &mut problems),
        None => moves.as_ref().map_or(Rules::Classic, moves::implied_rules),
    });
    let mut pack = Pack::builder(settings.name.as_deref().unwrap_or(files.name()), rules);
    pack.set_boosted_pp(settings.boost_pp);
    let mut assembly = Assembly::new(pack, problems);

    let whole = Place::file(files.name());
    let has_types = match (&options.chart, &chart) {
        (Some(pack), _) => {
            assembly.copy_chart(whole, pack);
            if !settings.types.is_empty() {
                assembly.problems.add(
                    crate::Level::Warning,
                    Place::file(settings::FILE),
                    Fault::TypesOverruled,
                );
            }
            true
        }
        (None, Some(source)) => {
            chart::read(source, options.turn_chart, &mut settings, &mut assembly)
        }
        (None, None) => {
            if all_are_read {
                assembly.problems.error(whole, Fault::MissingChart);
            }
            false
        }
    };
    // Without types, every other row would only repeat that news.
    if has_types {
        let has_moves = moves.as_ref().is_some_and(|it| moves::read(it, rules, &mut assembly));
        match (&creatures, &moves) {
            (Some(source), Some(_)) if !has_moves => {
                creatures::read(source, rules, None, &mut assembly)
            }
            (Some(source), _) => creatures::read(source, rules, Some(has_moves), &mut assembly),
            (None, Some(_)) => {
                assembly.problems.error(whole, Fault::MissingTable { table: "creatures" })
            }
            (None, None) => {}
        }
    }
    let [moves, creatures] =
        [&moves, &creatures].map(|it| it.as_ref().map_or(files.name(), |it| &it.label));
    assembly.finish(moves, creatures)
}

/// The sheet of each [`Kind`], and whether every file could be read.
///
/// A name counts before content, and a CSV file before a workbook.
fn sort_sheets(files: &Files, problems: &mut Problems) -> ([Option<Source>; 3], bool) {
    let mut found: [Vec<(u8, Source)>; 3] = Default::default();
    let (is_lone, mut all_are_read) = (files.iter().count() == 1, true);
    for (file, bytes) in files.iter().filter(|(name, _)| !name.eq_ignore_ascii_case(settings::FILE))
    {
        let sheets = table::read(bytes)
            .map_err(|error| problems.error(Place { file, line: error.line() }, error));
        all_are_read &= sheets.is_ok();
        for sheet in sheets.unwrap_or_default() {
            let label =
                sheet.name.as_ref().map_or(file.to_owned(), |name| format!("{file} [{name}]"));
            let named =
                Kind::named(&sheet.name.clone().unwrap_or_else(|| crate::files::split(file).0));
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
                None => {}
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
