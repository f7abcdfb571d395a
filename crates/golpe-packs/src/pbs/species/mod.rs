//! `pokemon.txt` and `pokemon_forms.txt`.

mod entry;
mod lessons;

use std::collections::{HashMap, HashSet};

use entry::Entry;
pub(super) use entry::STAT_ORDER;
use golpe_battle::{RowKind, Species, Stat};
use lessons::{Lessons, Teacher};

use super::Ids;
use super::held::Held;
use super::parts::{Part, Parts};
use super::sections::{self, Section};
use crate::assembly::Assembly;
use crate::forms;
use crate::origin::{Origin, Subject};
use crate::problem::{CREATURES, Fault, Place};

/// No line of evolution is longer, so a loop in one cannot go on for ever.
const MOST_STAGES: usize = 8;

/// What trainers and encounters need to know of the species.
#[derive(Default)]
pub(super) struct Dex {
    pub ids: Ids,
    /// By the name of the species or form.
    pub slots: HashMap<String, Slots>,
    /// Whether the species are numbered, as in the old style.
    pub is_old: bool,
}

pub(super) struct Slots {
    /// Its species' number or, in the current style, its place from 0.
    pub number: usize,
    pub abilities: Vec<String>,
    pub hidden_abilities: Vec<String>,
}

struct Reader<'a, 'h, 'l, 't> {
    types: &'a Ids,
    dex: Dex,
    held: Option<&'h mut Held<'l, 't>>,
    /// What each entry learns by itself, by its id. It is `None` if the game has no moves.
    lessons: Option<HashMap<&'a str, Lessons<'a>>>,
    /// The id of each entry's earlier stage.
    earlier: HashMap<String, &'a str>,
}

/// Reads the species and, if there are abilities and items to give them, their forms and details.
pub(super) fn read(
    parts: &Parts,
    types: &Ids,
    moves: &Ids,
    held: Option<&mut Held>,
    assembly: &mut Assembly,
) -> Dex {
    let species = sections::entries(&parts[Part::Species], CREATURES, &mut assembly.problems);
    let forms = sections::entries(&parts[Part::Forms], CREATURES, &mut assembly.problems);
    let mut dex = Dex {
        is_old: species.iter().any(|section| section.get("InternalName").is_some()),
        ..Dex::default()
    };
    let entries = name_entries(&species, &forms, &mut dex.ids, assembly);
    let mut reader = Reader { types, dex, held, lessons: None, earlier: HashMap::new() };
    for entry in &entries {
        for evolution in entry.evolutions() {
            reader.earlier.insert(reader.later_stage(entry, evolution.into), &entry.id);
        }
    }
    let mut faulty = HashSet::new();
    if !parts[Part::Moves].is_empty() {
        let teacher = Teacher::new(parts, moves, assembly);
        let lessons = entries.iter().map(|entry| {
            let faults = assembly.problems.faults();
            let lessons = teacher.lessons(entry, assembly);
            if assembly.problems.faults() > faults {
                faulty.insert(&entry.id);
            }
            (entry.id.as_str(), lessons)
        });
        reader.lessons = Some(lessons.collect());
    } else if let Some(first) = entries.first() {
        assembly.note_plain_attacks(Place::file(first.section.place.file));
    }
    let numbers: HashMap<_, _> = species
        .iter()
        .enumerate()
        .map(|(index, section)| (section.id(), section.header.parse().unwrap_or(index)))
        .collect();
    for entry in &entries {
        let number = numbers[entry.base.map_or(entry.section, |(base, _)| base).id()];
        let faults = assembly.problems.faults();
        let read = reader.read_entry(entry, number, assembly);
        let is_sound = !faulty.contains(&entry.id) && assembly.problems.faults() == faults;
        assembly.add_species(entry.section.place, entry.name.as_str(), read.filter(|_| is_sound));
    }
    reader.dex
}

fn name_entries<'a>(
    species: &'a [Section],
    forms: &'a [Section],
    ids: &mut Ids,
    assembly: &mut Assembly,
) -> Vec<Entry<'a>> {
    let mut entries = Vec::new();
    for section in species {
        if let Some(name) =
            assembly.problems.check(section.place, ids.add(section.id(), section.text("Name")))
        {
            entries.push(Entry { id: section.id().to_owned(), name, section, base: None });
        }
    }
    let bases: HashMap<_, _> =
        entries.iter().map(|entry| (entry.id.to_uppercase(), entry.section)).collect();
    for section in forms {
        // The oldest files have a hyphen or a space in the comma's place.
        let parts = section.header.rsplit_once([',', '-', ' ']);
        let found = parts.and_then(|(id, number)| {
            Some((
                *bases.get(&id.trim_end_matches([',', ' ']).to_uppercase())?,
                number.trim().parse::<u32>().ok()?,
            ))
        });
        let Some((base, number)) = found else {
            assembly
                .problems
                .warn(section.place, Fault::FormOfNothing { text: section.header.to_owned() });
            continue;
        };
        let id = format!("{}_{number}", base.id());
        let shown = forms::name(
            ids.name(base.id()),
            section.get("FormName").map_or(&number.to_string(), |field| field.value),
        );
        if let Some(name) = assembly.problems.check(section.place, ids.add(&id, &shown)) {
            entries.push(Entry { id, name, section, base: Some((base, number)) });
        }
    }
    entries
}

impl Reader<'_, '_, '_, '_> {
    /// The id of what an entry evolves into: the form of the same number, if there is one.
    fn later_stage(&self, entry: &Entry, into: &str) -> String {
        let form = entry.base.map(|(_, number)| format!("{into}_{number}"));
        form.filter(|id| self.dex.ids.get(id).is_some()).unwrap_or_else(|| into.to_owned())
    }

    fn read_entry(
        &mut self,
        entry: &Entry,
        number: usize,
        assembly: &mut Assembly,
    ) -> Option<Species> {
        let (place, [hp, others @ ..]) = entry.base_stats(&mut assembly.problems)?;
        if entry.section.get("BaseStats").is_some() {
            for (stat, index) in Stat::SIX.into_iter().zip(STAT_ORDER) {
                assembly.trace(
                    Subject::stat(entry.name.as_str(), stat),
                    place,
                    Origin::Value(index),
                );
            }
        }
        let types = entry.types();
        if types.len() > 2 {
            assembly
                .problems
                .warn(entry.section.place, Fault::ExtraTypes { name: entry.name.to_string() });
            return None;
        }
        let name = match &self.held {
            Some(held) => held.lender.with_stock_alias(entry.name.clone(), &entry.id),
            None => entry.name.clone(),
        };
        let mut species = Species::new(name, types.into_iter().map(|id| self.types.name(id)), hp)
            .with_stats(others)
            .with_fixed_hp((hp == 1).then_some(1))
            .with_tags(entry.tags());
        if let Some((base, _)) = entry.base {
            species = species.with_form_of(
                assembly.known(RowKind::Species, place, [self.dex.ids.name(base.id())]).pop()?,
            );
        }
        let species = self.with_moves(self.with_evolutions(species, entry), entry, assembly);
        Some(self.with_details(species, entry, number, assembly))
    }

    fn with_evolutions(&self, species: Species, entry: &Entry) -> Species {
        let is_full = self.held.is_some();
        let mut evolutions = entry.evolutions();
        evolutions.retain(|evolution| !is_full || evolution.is_possible());
        let name = |into| self.dex.ids.name(&self.later_stage(entry, into)).to_owned();
        let terms = evolutions.iter().filter(|_| is_full).map(|evolution| evolution.term());
        species
            .with_evolutions(evolutions.iter().map(|evolution| name(evolution.into)))
            .with_evolution_terms(terms)
    }

    /// A species can know what its earlier stages learn.
    fn with_moves(&self, species: Species, entry: &Entry, assembly: &mut Assembly) -> Species {
        let Some(lessons) = &self.lessons else { return assembly.with_plain_attacks(species) };
        let earlier = |id: &&str| {
            let base = entry.base.filter(|_| *id == entry.id).map(|(base, _)| base.id());
            self.earlier.get(*id).or_else(|| self.earlier.get(base?)).copied()
        };
        let stages = std::iter::successors(Some(entry.id.as_str()), earlier).take(MOST_STAGES);
        let learnset = stages.filter_map(|id| lessons.get(id)).flatten().map(|(_, name)| *name);
        if self.held.is_none() {
            return species.with_learnset(learnset);
        }
        let own = &lessons[entry.id.as_str()];
        let own_names: HashSet<_> = own.iter().map(|(_, name)| *name).collect();
        species
            .with_learnset(learnset.filter(|name| !own_names.contains(name)))
            .with_lessons(lessons::in_order(own.clone()))
    }

    fn with_details(
        &mut self,
        species: Species,
        entry: &Entry,
        number: usize,
        assembly: &mut Assembly,
    ) -> Species {
        let slots = ["Abilities", "HiddenAbilities HiddenAbility"].map(|keys| entry.list(keys));
        let Some(held) = &mut self.held else { return species.with_abilities(slots.concat()) };
        let place = entry.section.place;
        let [abilities, hidden_abilities] = slots.map(|ids| {
            ids.into_iter().map(|id| held.ability(id, place, assembly)).collect::<Vec<_>>()
        });
        let mut seen = HashSet::new();
        let species = species
            .with_abilities(
                abilities.iter().chain(&hidden_abilities).filter(|name| seen.insert(*name)),
            )
            .with_weight(entry.weight(&mut assembly.problems))
            .with_gender(entry.gender());
        self.dex
            .slots
            .insert(entry.name.to_string(), Slots { number, abilities, hidden_abilities });
        if let Some(stone) = entry.section.get("MegaStone") {
            let name = held.item(stone.value, stone.place, assembly);
            held.lender.note_mega_stone(&name, assembly);
        }
        held.lender.equip_species(species, &entry.id, assembly)
    }
}
