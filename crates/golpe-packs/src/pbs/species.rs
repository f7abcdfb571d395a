//! `pokemon.txt`, with the machine moves of the old style's `tm.txt`.

use std::collections::HashMap;

use golpe_battle::{RowKind, Species, Stat};

use super::sections::{self, Section};
use super::{Ids, Text};
use crate::assembly::Assembly;
use crate::origin::{Origin, Subject};
use crate::problem::{CREATURES, Fault, Place, Problems};

/// Where each of `Stat::SIX` stands in `BaseStats`, which has Speed fourth.
const STAT_ORDER: [usize; 6] = [0, 1, 2, 4, 5, 3];
/// No line of evolution is longer, so a loop in one cannot go on for ever.
const MOST_STAGES: usize = 8;

pub(super) fn read(
    texts: &[Text],
    machines: &[Text],
    [types, moves]: [&Ids; 2],
    has_moves: bool,
    assembly: &mut Assembly,
) {
    let (mut ids, mut named) = (Ids::default(), Vec::new());
    for section in sections::entries(texts, CREATURES, &mut assembly.problems) {
        let name =
            assembly.problems.check(section.place, ids.add(section.id(), section.text("Name")));
        named.extend(name.map(|name| (name, section)));
    }
    let mut learnt: HashMap<&str, Vec<&str>> = HashMap::new();
    for (_, section) in named.iter().filter(|_| has_moves) {
        for field in
            ["Moves", "TutorMoves", "EggMoves"].into_iter().filter_map(|key| section.get(key))
        {
            // Levels stand between the moves that are learnt by level.
            let listed = sections::list(field.value).filter(|item| item.parse::<i32>().is_err());
            learnt.entry(section.id()).or_default().extend(assembly.known(
                RowKind::Move,
                field.place,
                listed.map(|id| moves.name(id)),
            ));
        }
    }
    for machine in sections::read(machines).iter().filter(|it| has_moves && !it.header.is_empty()) {
        let taught = assembly.known(RowKind::Move, machine.place, [moves.name(machine.header)]);
        for id in machine.fields.iter().flat_map(|field| sections::list(field.value)) {
            learnt.entry(id).or_default().extend(&taught);
        }
    }
    let earlier: HashMap<_, _> =
        named.iter().flat_map(|(_, it)| evolutions(it).map(|later| (later, it.id()))).collect();

    for (name, section) in &named {
        let stats = base_stats(section, &mut assembly.problems);
        let Some(((place, [hp, others @ ..]), _)) =
            stats.zip(section.need("Types Type1", &mut assembly.problems))
        else {
            continue;
        };
        for (stat, index) in Stat::SIX.into_iter().zip(STAT_ORDER) {
            assembly.trace(Subject::stat(name.as_str(), stat), place, Origin::Value(index));
        }
        let own_types = ["Types Type1", "Type2"]
            .into_iter()
            .flat_map(|keys| section.list(keys))
            .map(|id| types.name(id));
        let stages = std::iter::successors(Some(section.id()), |id| earlier.get(id).copied())
            .take(MOST_STAGES);
        let is_legendary =
            section.list("Flags").any(|flag| matches!(flag, "Legendary" | "Mythical"));
        let species = Species::new(name.clone(), own_types, hp)
            .with_stats(others)
            .with_fixed_hp((hp == 1).then_some(1))
            .with_learnset(stages.filter_map(|id| learnt.get(id)).flatten().copied())
            .with_evolutions(evolutions(section).map(|id| ids.name(id)))
            .with_abilities(
                section.list("Abilities").chain(section.list("HiddenAbilities HiddenAbility")),
            )
            .with_tags(is_legendary.then_some("legendary"));
        let species = if has_moves { species } else { assembly.with_plain_attacks(species) };
        assembly.add_species(section.place, species);
    }
    if let Some((_, first)) = named.first().filter(|_| !has_moves) {
        assembly.note_plain_attacks(Place::file(first.place.file));
    }
}

/// `Evolutions` lists a species, a method and a parameter for each; later versions give each a line.
fn evolutions<'a>(section: &Section<'a>) -> impl Iterator<Item = &'a str> {
    let fields =
        section.fields.iter().filter(|field| matches!(field.key, "Evolutions" | "Evolution"));
    fields
        .flat_map(|field| field.value.split(',').step_by(3))
        .map(str::trim)
        .filter(|id| !id.is_empty())
}

fn base_stats<'a>(section: &Section<'a>, problems: &mut Problems) -> Option<(Place<'a>, [u32; 6])> {
    let field = section.need("BaseStats", problems)?;
    let numbers: Option<Vec<u32>> =
        sections::list(field.value).map(|item| item.parse().ok()).collect();
    let stats = numbers.and_then(|numbers| <[u32; 6]>::try_from(numbers).ok());
    let stats = problems
        .check(field.place, stats.ok_or(Fault::BadStats { text: field.value.to_owned() }))?;
    Some((field.place, STAT_ORDER.map(|index| stats[index])))
}
