//! The `PBS` folder of a Pokémon Essentials game, in the current style or the old.
//!
//! Under the core rules it gives types, moves and species. Under the full rules it also gives forms,
//! abilities, items, trainers and encounters, whose rules come from [`rules`].

mod core_effects;
mod encounters;
mod held;
mod ids;
mod moves;
mod old_codes;
mod parts;
mod rows;
mod rules;
mod sections;
mod species;
mod trainers;
mod types;

use golpe_battle::{Pack, Rules};
use ids::Ids;
pub(crate) use parts::is_pbs;
use parts::{Part, Parts};
pub use rules::EFFECTS_FILE;
use rules::{Lender, Table};

use crate::assembly::Assembly;
use crate::problem::{Fault, Place, Problems};
use crate::{Files, Level, ReadOptions, Reading};

pub(crate) fn read(files: &Files, options: &ReadOptions) -> Reading {
    let mut pack = Pack::builder(options.name.as_deref().unwrap_or(files.name()), Rules::Standard);
    pack.set_full(options.full && !options.chart_only);
    pack.set_tera(false);
    let mut assembly = Assembly::new(pack, Problems::default());
    let whole = Place::file(files.name());
    let own_rules = Table::beside(files, &mut assembly.problems);
    let parts = Parts::gather(files, &own_rules, options, &mut assembly.problems);

    let types = match &options.chart {
        Some(pack) => {
            assembly.copy_chart(whole, pack);
            Ids::default()
        }
        None => types::read(&parts[Part::Types], &mut assembly),
    };
    let has_types = !assembly.pack.so_far().types().is_empty();
    if !has_types && !assembly.problems.has_errors() {
        assembly.problems.error(whole, Fault::MissingChart);
    }
    let mut lender = assembly.pack.so_far().is_full().then(|| Lender::new(&own_rules));
    // Without types, every other entry would only repeat that news.
    if has_types && !options.chart_only {
        read_entries(&parts, &types, lender.as_mut(), whole, &mut assembly);
    }
    let [moves, species] = [Part::Moves, Part::Species]
        .map(|part| parts[part].first().map_or(files.name(), |text| text.file));
    let reading = assembly.finish(moves, species);
    let starting_effects = lender.and_then(|lender| lender.starting_table(reading.usable()));
    Reading { starting_effects, ..reading }
}

fn read_entries(
    parts: &Parts,
    types: &Ids,
    mut lender: Option<&mut Lender>,
    whole: Place,
    assembly: &mut Assembly,
) {
    let Some(moves) = moves::read(&parts[Part::Moves], types, lender.as_deref_mut(), assembly)
    else {
        return;
    };
    if parts[Part::Species].is_empty() {
        assembly.problems.add(Level::Note, whole, Fault::NoCreatureTable);
    }
    let Some(lender) = lender else {
        species::read(parts, types, &moves, None, assembly);
        let has_moves = !parts[Part::Moves].is_empty();
        return assembly.problems.note(whole, has_moves.then_some(Fault::ScriptsIgnored));
    };
    let mut held = held::Held::read(parts, lender, assembly);
    let dex = species::read(parts, types, &moves, Some(&mut held), assembly);
    // The game can be played and weighed without a trainer or a place.
    assembly.problems.is_lenient = true;
    let trainers = trainers::read(parts, &dex, &moves, &mut held, assembly);
    encounters::read(parts, &dex, assembly);
    assembly.problems.is_lenient = false;

    // A trainer's team is checked against the finished rules.
    lender.settle(assembly);
    assembly.problems.is_lenient = true;
    for (place, trainer) in trainers {
        assembly.problems.check(place, assembly.pack.add_trainer(trainer));
    }
    assembly.problems.is_lenient = false;
    assembly.problems.add(Level::Note, whole, Fault::StockRules);
}
