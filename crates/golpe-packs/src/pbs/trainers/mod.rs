//! `trainers.txt`, with what Essentials gives a member of a team for whatever is left unsaid.

mod written;

use std::collections::HashMap;

use golpe_battle::{Gender, RowKind, Set, Trainer};
use written::Written;

use super::Ids;
use super::held::Held;
use super::parts::{Part, Parts};
use super::rows;
use super::sections::{self, Section};
use super::species::{Dex, STAT_ORDER, Slots};
use crate::assembly::Assembly;
use crate::problem::{Fault, Place, Problems, TRAINERS};

/// The old style's fields after the number and the id.
const OLD_TYPE: [&str; 6] = ["Name", "BaseMoney", "BattleBGM", "VictoryME", "IntroME", "Gender"];
const KNOWN_MOVES: usize = 4;
const MOST_IV: u32 = 31;
/// A sixth of the 510 that a creature may have in all.
const MOST_USUAL_EV: u32 = 85;

struct TrainerType<'a> {
    /// Its number or, in the current style, its place from 0.
    number: usize,
    name: &'a str,
    is_male: bool,
}

struct Reader<'a, 'l, 't> {
    dex: &'a Dex,
    moves: &'a Ids,
    held: &'a mut Held<'l, 't>,
    assembly: &'a mut Assembly,
}

/// The trainers that have no fault, each with its place.
pub(super) fn read<'p>(
    parts: &'p Parts,
    dex: &Dex,
    moves: &Ids,
    held: &mut Held,
    assembly: &mut Assembly,
) -> Vec<(Place<'p>, Trainer)> {
    let types = read_types(parts, &mut assembly.problems);
    let mut reader = Reader { dex, moves, held, assembly };
    let mut trainers = Vec::new();
    for text in &parts[Part::Trainers] {
        let all = written::read(text, &mut reader.assembly.problems);
        let is_old = written::is_old(&all).unwrap_or(dex.is_old);
        for written in all {
            let faults = reader.assembly.problems.faults();
            let trainer =
                reader.trainer(&written, types.get(&written.type_id.to_uppercase()), is_old);
            match trainer.filter(|_| reader.assembly.problems.faults() == faults) {
                Some(trainer) => trainers.push((written.own.place, trainer)),
                None => reader.assembly.tell_left_out(written.own.place, &written.key()),
            }
        }
    }
    trainers
}

fn read_types<'p>(parts: &'p Parts, problems: &mut Problems) -> HashMap<String, TrainerType<'p>> {
    let entries = rows::entries(&parts[Part::TrainerTypes], TRAINERS, problems).unwrap_or_default();
    let read = |(index, entry): (usize, rows::Entry<'p>)| {
        let section = entry.into_section(|row| row.as_section(&OLD_TYPE));
        let number = section.text("Number").parse().unwrap_or(index);
        let is_male = gender(section.text("Gender")) == Some(Gender::Male);
        (section.id().to_uppercase(), TrainerType { number, name: section.text("Name"), is_male })
    };
    entries.into_iter().enumerate().map(read).collect()
}

fn gender(text: &str) -> Option<Gender> {
    match text.to_lowercase().as_str() {
        "m" | "male" | "0" => Some(Gender::Male),
        "f" | "female" | "1" => Some(Gender::Female),
        _ => None,
    }
}

impl Reader<'_, '_, '_> {
    fn trainer(
        &mut self,
        written: &Written,
        kind: Option<&TrainerType>,
        is_old: bool,
    ) -> Option<Trainer> {
        let sets: Vec<_> =
            written.members.iter().map(|member| self.set(member, kind, is_old)).collect();
        let bag = written.own.list("Items").map(|id| self.held.item_name(id));
        let title = format!("{} {}", kind.map_or(written.type_id, |kind| kind.name), written.name);
        Some(
            Trainer::new(&written.key(), sets.into_iter().collect::<Option<Vec<_>>>()?)
                .with_bag(bag)
                .with_title(title.trim()),
        )
    }

    fn set(&mut self, member: &Section, kind: Option<&TrainerType>, is_old: bool) -> Option<Set> {
        let problems = &mut self.assembly.problems;
        member.need("Level", problems)?;
        let level: u32 = member.number("Level", 0, problems)?;
        let form: u32 = member.number("Form", 0, problems)?;
        let ivs = spread(member, "IV", (level / 2).min(MOST_IV), is_old, problems)?;
        let evs = spread(
            member,
            "EV",
            (level.saturating_mul(3) / 2).min(MOST_USUAL_EV),
            is_old,
            problems,
        )?;
        // A form that no file describes fights as its species does.
        let form_id = format!("{}_{form}", member.header);
        let name = self.dex.ids.get(&form_id).unwrap_or(self.dex.ids.name(member.header));
        let name = self.assembly.known(RowKind::Species, member.place, [name]).pop()?;
        let species = self.assembly.pack.so_far().get_species(name)?;
        let name = species.name().to_string();
        let only_gender = species.gender();
        let latest: Vec<_> = species.latest_moves(level).into_iter().map(str::to_owned).collect();
        let slots = self.dex.slots.get(&name)?;

        let usual_nature = Set::NATURES
            [slots.number.wrapping_add(kind.map_or(1, |kind| kind.number)) % Set::NATURES.len()];
        let usual_gender =
            if kind.is_none_or(|kind| kind.is_male) { Gender::Male } else { Gender::Female };
        let mut set = Set::new(name)
            .with_level(level)
            .with_ivs(ivs)
            .with_evs(evs)
            .with_nature(member.get("Nature").map_or(usual_nature, |field| nature(field.value)))
            .with_gender(only_gender.or(gender(member.text("Gender"))).unwrap_or(usual_gender));
        if let Some(moves) =
            self.listed_moves(member).or(Some(latest)).filter(|moves| !moves.is_empty())
        {
            set = set.with_moves(moves);
        }
        if let Some(field) = member.get("Item") {
            set = set.with_item(self.held.item(field.value, field.place, self.assembly));
        }
        Some(self.ability(member, slots).into_iter().fold(set, Set::with_ability))
    }

    /// The last four different moves that a member lists, if it lists any.
    fn listed_moves(&mut self, member: &Section) -> Option<Vec<String>> {
        let lists = member.fields.iter().filter(|field| field.key.eq_ignore_ascii_case("Moves"));
        let mut moves: Vec<String> = Vec::new();
        for field in lists {
            let names = sections::list(field.value).map(|id| self.moves.name(id));
            for name in self.assembly.known(RowKind::Move, field.place, names) {
                moves.retain(|earlier| earlier != name);
                moves.push(name.to_owned());
            }
        }
        Some(moves.split_off(moves.len().saturating_sub(KNOWN_MOVES)))
            .filter(|moves| !moves.is_empty())
    }

    /// `Ability` is an id or, in the old style, a slot. Slots 0 and 1 are ordinary, and the rest hidden.
    fn ability(&mut self, member: &Section, slots: &Slots) -> Option<String> {
        let keys = match member.get("Ability") {
            Some(field) if field.value.parse::<usize>().is_ok() => "Ability",
            Some(field) => return Some(self.held.ability(field.value, field.place, self.assembly)),
            None => "AbilityIndex",
        };
        let slot: usize = member.number(keys, 0, &mut self.assembly.problems)?;
        let chosen =
            if slot < 2 { slots.abilities.get(slot) } else { slots.hidden_abilities.get(slot - 2) };
        chosen.or(slots.abilities.first()).cloned()
    }
}

/// A nature's name, from its id or its number. An unknown one stays, for the pack to refuse.
fn nature(text: &str) -> &str {
    let by_number = text.parse().ok().and_then(|number: usize| Set::NATURES.get(number));
    by_number
        .or(Set::NATURES.iter().find(|name| name.eq_ignore_ascii_case(text)))
        .map_or(text, |name| name)
}

/// A number for each stat, in the order of `Stat::SIX`. The old style fills a short list with its first
/// number, and the current one with 0.
fn spread(
    member: &Section,
    key: &'static str,
    usual: u32,
    is_old: bool,
    problems: &mut Problems,
) -> Option<[u32; 6]> {
    let Some(field) = member.get(key) else { return Some([usual; 6]) };
    let numbers: Option<Vec<u32>> =
        sections::list(field.value).map(|item| item.parse().ok()).collect();
    let numbers = numbers.filter(|numbers| (1..=6).contains(&numbers.len()));
    let numbers = problems.check(
        field.place,
        numbers.ok_or(Fault::BadSpread { column: key, text: field.value.to_owned() }),
    )?;
    let filler = if is_old { numbers[0] } else { 0 };
    Some(STAT_ORDER.map(|index| numbers.get(index).copied().unwrap_or(filler)))
}
