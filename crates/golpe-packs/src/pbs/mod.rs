//! The `PBS` folder of a Pokémon Essentials game, in the current style or the old.

mod effects;
mod moves;
mod old_codes;
mod sections;
mod species;
mod types;

use std::collections::{HashMap, HashSet};

use golpe_battle::{Name, Pack, Rules};

use crate::assembly::Assembly;
use crate::problem::{Fault, Place, Problems};
use crate::{Files, ReadOptions, Reading};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Types,
    Moves,
    Species,
    Machines,
}

impl Part {
    /// What a file of this name holds. Data may be split over `moves_*.txt` and the like.
    pub(crate) fn of(name: &str) -> Option<Self> {
        let (stem, extension) = crate::files::split(name);
        let holds_no_species =
            ["pokemon_forms", "pokemon_metrics"].iter().any(|it| stem.starts_with(it));
        match stem.split('_').next().filter(|_| extension == "txt" && !holds_no_species)? {
            "types" => Some(Self::Types),
            "moves" => Some(Self::Moves),
            "pokemon" => Some(Self::Species),
            "tm" => Some(Self::Machines),
            _ => None,
        }
    }
}

/// A file's name and its text.
type Text<'a> = (&'a str, std::borrow::Cow<'a, str>);

pub(crate) fn is_pbs(files: &Files) -> bool {
    let has_sections = |bytes| {
        golpe_text::lines::decode(bytes)
            .lines()
            .take(200)
            .any(|line| line.trim_start().starts_with('['))
    };
    files.iter().any(|(name, bytes)| {
        (Part::of(name).is_some() || (files.iter().count() == 1 && name.ends_with(".txt")))
            && has_sections(bytes)
    })
}

pub(crate) fn read(files: &Files, options: &ReadOptions) -> Reading {
    let mut pack = Pack::builder(files.name(), Rules::Standard);
    pack.set_full(options.full);
    let mut assembly = Assembly::new(pack, Problems::default());
    let mut texts = |part: Part| -> Vec<Text> {
        let named = files.iter().filter(|(name, _)| {
            Part::of(name).unwrap_or(Part::Types) == part && name.to_lowercase().ends_with(".txt")
        });
        let named = named.filter(|(name, _)| Part::of(name).is_some() || files.iter().count() == 1);
        let decode = |(file, bytes)| {
            let text = golpe_text::table::text(bytes)
                .map_err(|it| assembly.problems.error(Place { file, line: it.line() }, it));
            Some((file, text.ok()?))
        };
        named.filter_map(decode).collect()
    };
    let [types, moves, species, machines] =
        [Part::Types, Part::Moves, Part::Species, Part::Machines].map(&mut texts);
    let whole = Place::file(files.name());
    let type_ids = match &options.chart {
        Some(pack) => {
            assembly.copy_chart(whole, pack);
            Ids::default()
        }

        None => types::read(&types, &mut assembly),
    };
    if assembly.pack.so_far().types().is_empty() && assembly.problems.is_empty() {
        assembly.problems.error(whole, Fault::MissingChart);
    }
    // Without types or moves, every other entry would only repeat that news.
    if !assembly.pack.so_far().types().is_empty()
        && let Some(move_ids) = moves::read(&moves, &type_ids, &mut assembly)
    {
        species::read(
            &species,
            &machines,
            [&type_ids, &move_ids],
            !moves.is_empty(),
            &mut assembly,
        );
    }
    if !moves.is_empty() {
        assembly.problems.add(crate::Level::Note, whole, Fault::ScriptsIgnored);
    }
    let [moves, species] =
        [&moves, &species].map(|texts| texts.first().map_or(files.name(), |text| text.0));
    assembly.finish(moves, species)
}

/// The name that each id goes by. Entries refer to each other by id, and two may share a display name.
#[derive(Default)]
struct Ids {
    names: HashMap<String, String>,
    taken: HashSet<String>,
}

impl Ids {
    /// The name for a new id: its display name or, if that is taken, both.
    fn add(&mut self, id: &str, shown: &str) -> Result<Name, Fault> {
        if self.names.contains_key(&id.to_uppercase()) {
            return Err(Fault::RepeatedId { id: id.to_owned() });
        }
        let shown = if golpe_text::key(shown).is_empty() { id } else { shown };
        let name = if self.taken.insert(golpe_text::key(shown)) {
            shown.to_owned()
        } else {
            format!("{shown} ({id})")
        };
        self.names.insert(id.to_uppercase(), name.clone());
        let is_spelt_alike = golpe_text::key(&name) == golpe_text::key(id);
        Ok(if is_spelt_alike { Name::new(name) } else { Name::new(name).with_alias(id) })
    }

    /// The name of an id. An unknown one stands for itself, for the pack to refuse with its nearest names.
    fn name<'a>(&'a self, id: &'a str) -> &'a str {
        self.names.get(id).or_else(|| self.names.get(&id.to_uppercase())).map_or(id, String::as_str)
    }
}
