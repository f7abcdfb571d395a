//! Packs in tables: CSV files in a folder, the sheets of a workbook, or a lone chart or stat sheet.

mod cells;
mod chart;
pub(crate) mod creatures;
pub(crate) mod details;
pub(crate) mod moves;
pub(crate) mod rules;
mod sorting;

pub(crate) use cells::{ALIASES, EFFECT, FLAGS, NAME, TRANSLATED};
pub(crate) use chart::can_head_chart;
use golpe_battle::{Pack, Rules};
use golpe_text::table::Sheet;
pub(crate) use sorting::Kind;

use crate::assembly::Assembly;
use crate::problem::{Fault, Place, Problems};
use crate::settings::{self, Format, Settings};
use crate::{Files, Level, ReadOptions, Reading};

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

/// Reads a pack. `details` is a [`details::Supplement`] to its creatures.
pub(crate) fn read(files: &Files, options: &ReadOptions, details: Option<&Source>) -> Reading {
    let mut problems = Problems::default();
    let settings = files.iter().find(|(name, _)| name.eq_ignore_ascii_case(settings::FILE));
    let Some(mut settings) =
        settings.map_or(Some(Settings::default()), |(_, it)| Settings::read(it, &mut problems))
    else {
        let empty = Assembly::new(Pack::builder(files.name(), Rules::Classic), problems);
        return empty.finish(files.name(), files.name());
    };
    let format = settings.format();
    let ([chart, moves, creatures, abilities, items, conditions], all_are_read) =
        sorting::sort_sheets(files, format, &mut problems);

    let rules = match (format, settings.rules, &creatures) {
        (Format::Full, ..) => Rules::Standard,
        (Format::Core, Some(rules), _) => rules,
        (Format::Core, None, Some(source)) => creatures::implied_rules(source, &mut problems),
        (Format::Core, None, None) => moves.as_ref().map_or(Rules::Classic, moves::implied_rules),
    };
    if format == Format::Full && settings.rules == Some(Rules::Classic) {
        problems.error(Place::file(settings::FILE), Fault::FullNeedsStandard);
        let empty = Assembly::new(Pack::builder(files.name(), Rules::Classic), problems);
        return empty.finish(files.name(), files.name());
    }
    if options.full && rules == Rules::Classic {
        problems.add(Level::Warning, Place::file(files.name()), Fault::FullNeedsStandard);
    }
    let mut pack = Pack::builder(settings.name.as_deref().unwrap_or(files.name()), rules);
    pack.set_full(options.full || format == Format::Full);
    pack.set_boosted_pp(settings.boost_pp);
    pack.set_past_moves(std::mem::take(&mut settings.past_moves));
    let mut assembly = Assembly::new(pack, problems);

    let whole = Place::file(files.name());
    let has_types = match (&options.chart, &chart) {
        (Some(pack), _) => {
            assembly.copy_chart(whole, pack);
            if !settings.types.is_empty() {
                assembly.problems.add(
                    Level::Warning,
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
        let has_moves = match &moves {
            Some(source) => moves::read(source, rules, format, &mut assembly).then_some(true),
            None => Some(false),
        };
        if let Some(source) = &abilities {
            rules::ABILITY_TABLE.read(source, &mut assembly);
        }
        if let Some(source) = &items {
            rules::ITEM_TABLE.read(source, &mut assembly);
        }
        if let Some(source) = &conditions {
            rules::CONDITION_TABLE.read(source, &mut assembly);
        }
        let context = creatures::Context {
            rules,
            format,
            has_moves,
            has_abilities: abilities.is_some(),
            supplement: details.and_then(details::Supplement::new),
        };
        match (&creatures, &moves) {
            (Some(source), _) => creatures::read(source, &context, &mut assembly),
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
