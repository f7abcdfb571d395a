//! Packs in tables: CSV files in a folder, the sheets of a workbook, or a lone chart or stat sheet.

pub(crate) mod cells;
mod chart;
pub(crate) mod creatures;
pub(crate) mod details;
pub(crate) mod encounters;
pub(crate) mod moves;
pub(crate) mod rules;
mod sorting;
pub(crate) mod trainers;

pub(crate) use cells::{ALIASES, EFFECT, FLAGS, NAME, TRANSLATED};
pub(crate) use chart::can_head_chart;
use golpe_battle::{Pack, Rules};
use golpe_text::table::Sheet;
use sorting::{Kind, Tables};

use crate::assembly::Assembly;
use crate::origin::{Origin, Style};
use crate::problem::{Fault, Place, Problems};
use crate::settings::{self, Format, Settings};
use crate::{Files, Level, ReadOptions, Reading};

/// A sheet, and how to refer to it.
pub(crate) struct Source {
    pub label: String,
    pub sheet: Sheet,
}

impl Source {
    /// A table that comes with the crate. An error in one is a bug, which every test of it shows.
    pub(crate) fn bundled(label: &str, text: &str) -> Self {
        // A checkout on Windows may have changed its line endings.
        let sheet = if text.contains('\r') {
            Sheet::of_text(&text.replace('\r', ""))
        } else {
            Sheet::of_text(text)
        };
        Self {
            label: label.to_owned(),
            sheet: sheet.unwrap_or_else(|error| panic!("{label}: {error}")),
        }
    }

    pub(crate) fn place(&self) -> Place<'_> {
        Place::file(&self.label)
    }

    fn origin(&self, column: usize) -> Origin {
        Origin::Cell(column, Style::of(self.sheet.dialect))
    }
}

pub(crate) fn read(files: &Files, options: &ReadOptions) -> Reading {
    let mut problems = Problems::default();
    let given = files.iter().find(|(name, _)| name.eq_ignore_ascii_case(settings::FILE));
    let settings =
        given.map_or(Some(Settings::default()), |(_, bytes)| Settings::read(bytes, &mut problems));
    let Some(settings) = settings else { return nothing(files.name(), problems) };
    let tables = sorting::sort(files, settings.format(), options.chart_only, &mut problems);
    read_tables(files.name(), settings, &tables, options, None, problems)
}

/// Reads a pack that comes with the crate, whose files are text already and have their proper names.
/// `details` is a [`details::Supplement`] to its creatures.
#[cfg(any(feature = "classic", feature = "gen9"))]
pub(crate) fn read_bundled(texts: &[(&str, &str)], details: Option<&str>) -> Reading {
    let mut problems = Problems::default();
    let mut settings = Settings::default();
    let mut tables = Tables::default();
    for &(name, text) in texts {
        match Kind::named(&crate::files::split(name).0) {
            Some(kind) => tables.sources[kind as usize] = Some(Source::bundled(name, text)),
            None => settings = Settings::of_text(text, &mut problems).unwrap_or_default(),
        }
    }
    let details = details.map(|text| Source::bundled("creature-details.csv", text));
    read_tables("", settings, &tables, &ReadOptions::default(), details.as_ref(), problems)
}

fn nothing(name: &str, problems: Problems) -> Reading {
    Assembly::new(Pack::builder(name, Rules::Classic), problems).finish(name, name)
}

fn read_tables(
    name: &str,
    mut settings: Settings,
    tables: &Tables,
    options: &ReadOptions,
    details: Option<&Source>,
    mut problems: Problems,
) -> Reading {
    let whole = Place::file(name);
    let format = settings.format();
    let rules = match (format, settings.rules, tables.get(Kind::Creatures)) {
        (Format::Full, Some(Rules::Classic), _) => {
            problems.error(Place::file(settings::FILE), Fault::FullNeedsStandard);
            return nothing(name, problems);
        }
        (Format::Full, ..) => Rules::Standard,
        (Format::Core, Some(rules), _) => rules,
        (Format::Core, None, Some(source)) => creatures::implied_rules(source, &mut problems),
        (Format::Core, None, None) => {
            tables.get(Kind::Moves).map_or(Rules::Classic, moves::implied_rules)
        }
    };
    if options.full && rules == Rules::Classic && !options.chart_only {
        problems.warn(whole, Fault::FullNeedsStandard);
    }
    let mut pack =
        Pack::builder(options.name.as_deref().or(settings.name.as_deref()).unwrap_or(name), rules);
    pack.set_full((options.full || format == Format::Full) && !options.chart_only);
    pack.set_boosted_pp(settings.boost_pp);
    pack.set_tera(settings.tera.unwrap_or(true));
    pack.set_past_moves(std::mem::take(&mut settings.past_moves));
    pack.set_optional_names(std::mem::take(&mut settings.optional_names));
    let mut assembly = Assembly::new(pack, problems);

    // Without types, every other row would only repeat that news.
    if read_types(whole, &mut settings, tables, options, &mut assembly) && !options.chart_only {
        read_rows(whole, tables, format, details, &mut assembly);
    }
    let [moves, creatures] = [Kind::Moves, Kind::Creatures]
        .map(|kind| tables.get(kind).map_or(name, |source| &source.label));
    assembly.finish(moves, creatures)
}

/// Reads the types and their chart, and says whether there are any.
fn read_types(
    whole: Place,
    settings: &mut Settings,
    tables: &Tables,
    options: &ReadOptions,
    assembly: &mut Assembly,
) -> bool {
    match (&options.chart, tables.get(Kind::Chart)) {
        (Some(pack), own) => {
            assembly.copy_chart(whole, pack);
            if !settings.types.is_empty() {
                assembly.problems.warn(Place::file(settings::FILE), Fault::TypesOverruled);
            }
            if let Some(own) = own {
                assembly.problems.add(
                    Level::Note,
                    own.place(),
                    Fault::Superseded { first: pack.name().to_owned() },
                );
            }
            true
        }
        (None, Some(source)) => chart::read(source, options.turn_chart, settings, assembly),
        (None, None) => {
            if !tables.has_unreadable_file {
                assembly.problems.error(whole, Fault::MissingChart);
            }
            false
        }
    }
}

fn read_rows(
    whole: Place,
    tables: &Tables,
    format: Format,
    details: Option<&Source>,
    assembly: &mut Assembly,
) {
    let rules = assembly.pack.so_far().rules();
    let has_moves = match tables.get(Kind::Moves) {
        Some(source) => moves::read(source, rules, format, assembly).then_some(true),
        None => Some(false),
    };
    if let Some(source) = tables.get(Kind::Abilities) {
        rules::ABILITY_TABLE.read(source, assembly);
    }
    if let Some(source) = tables.get(Kind::Items) {
        rules::ITEM_TABLE.read(source, assembly);
    }
    if let Some(source) = tables.get(Kind::Conditions) {
        rules::CONDITION_TABLE.read(source, assembly);
    }
    let Some(source) = tables.get(Kind::Creatures) else {
        let is_chart_alone = tables.get(Kind::Chart).is_some() && has_moves == Some(false);
        return match (is_chart_alone, tables.has_unknown_table) {
            (true, true) => assembly.problems.warn(whole, Fault::NoCreatureTable),
            (true, false) => assembly.problems.add(Level::Note, whole, Fault::NoCreatureTable),
            (false, _) if tables.has_unreadable_file => {}
            (false, _) => {
                assembly.problems.error(whole, Fault::MissingTable { table: "creatures" })
            }
        };
    };
    let context = creatures::Context {
        rules,
        format,
        has_moves,
        has_abilities: tables.get(Kind::Abilities).is_some(),
        supplement: details.and_then(details::Supplement::new),
    };
    creatures::read(source, &context, assembly);
    if let Some(source) = tables.get(Kind::Trainers) {
        trainers::read(source, assembly);
    }
    if let Some(source) = tables.get(Kind::Encounters) {
        encounters::read(source, assembly);
    }
}
