//! Showdown's packed format. `]` separates the sets of a line, and each is
//!
//! ```text
//! NICKNAME|SPECIES|ITEM|ABILITY|MOVES|NATURE|EVS|GENDER|IVS|SHINY|LEVEL|HAPPINESS,HIDDEN POWER,BALL,GIGANTAMAX,DYNAMAX LEVEL,TERA TYPE
//! ```
//!
//! A backup puts `format]Folder/Name|` before them. Names keep only their letters and digits.

use super::field::Field;
use super::heading::Heading;
use super::reader::Reader;
use super::spread::Spread;
use crate::{Name, Pack, Species};

const BARS_IN_A_SET: usize = 11;
pub(super) const EXAMPLE: &str = "Garchomp||leftovers|roughskin|earthquake|Jolly|,252,,,4,252|||||";

/// What the last field of a set lists.
const EXTRAS: [Field; 6] = [
    Field::Cosmetic("Happiness"),
    Field::Cosmetic("Hidden Power"),
    Field::Cosmetic("Pokeball"),
    Field::Cosmetic("Gigantamax"),
    Field::Cosmetic("Dynamax Level"),
    Field::TeraType,
];

/// The sets of a line that is a packed team, without the name that a backup gives it.
pub(super) fn sets_in(text: &str) -> Option<&str> {
    let (name, sets) = text.split_once('|')?;
    match text.matches('|').count() {
        1 if sets.is_empty() && name.contains(']') => Some(sets),
        bars if bars < BARS_IN_A_SET => None,
        bars if bars % BARS_IN_A_SET == 0 => Some(text),
        bars if bars % BARS_IN_A_SET == 1 => Some(sets),
        _ => None,
    }
}

/// Whether a line that is no packed team has too many bars to be anything else.
pub(super) fn is_damaged(text: &str) -> bool {
    text.matches('|').count() > BARS_IN_A_SET / 2
}

/// Reads what [`sets_in`] gave.
pub(super) fn read(reader: &mut Reader, sets: &str) {
    let mut rest = sets;
    while !rest.is_empty() {
        // Fields are counted off before looking for the `]`, since a nickname may hold one.
        let fields: Vec<_> = rest.splitn(BARS_IN_A_SET + 1, '|').collect();
        let Ok(mut fields) = <[&str; BARS_IN_A_SET + 1]>::try_from(fields) else {
            return reader.refuse_text(rest, EXAMPLE);
        };
        let last = fields[BARS_IN_A_SET];
        (fields[BARS_IN_A_SET], rest) = last.split_once(']').unwrap_or((last, ""));
        if fields[BARS_IN_A_SET].contains('|') {
            return reader.refuse_text(last, EXAMPLE);
        }
        read_set(reader, fields.map(str::trim));
    }
}

fn read_set(reader: &mut Reader, fields: [&str; BARS_IN_A_SET + 1]) {
    let [name, species, item, ability, moves, nature, evs, gender, ivs, shiny, level, extras] =
        fields;
    let pack = reader.pack;
    let (nickname, species) = if species.is_empty() { (None, name) } else { (Some(name), species) };
    let species = match pack.get_species(species) {
        Some(_) => species,
        None => unpacked(species, pack.species().iter().map(Species::name)),
    };
    reader.begin_set(Heading { nickname, species, ..Heading::default() });

    let in_slot = pack.get_species(species).and_then(|known| ability_in_slot(pack, known, ability));
    let ability =
        in_slot.unwrap_or_else(|| unpacked(ability, pack.abilities().iter().map(|it| it.name())));
    let given = [
        (Field::Item, unpacked(item, pack.items().iter().map(|it| it.name()))),
        (Field::Ability, ability),
        (Field::Nature, nature),
        (Field::Gender, gender),
        (Field::Cosmetic("Shiny"), shiny),
        (Field::Level, level),
    ];
    for (field, value) in given.into_iter().chain(EXTRAS.into_iter().zip(extras.split(','))) {
        if !value.is_empty() {
            reader.read_field(field, value);
        }
    }
    for name in moves.split(',') {
        let is_known = name.is_empty() || pack.get_move(name).is_some();
        let names = pack.moves().iter().map(|known| known.name());
        reader.read_move(if is_known { name } else { unpacked(name, names) });
    }
    for (field, list) in [(Field::Evs, evs), (Field::Ivs, ivs)] {
        match spread_of(list) {
            _ if list.is_empty() => {}
            Some(spread) => reader.train(field, &spread),
            None => reader.refuse_text(list, ",252,,,4,252"),
        }
    }
}

/// Six amounts separated by commas, each empty where it is the default.
fn spread_of(list: &str) -> Option<Spread<'static>> {
    let amount =
        |text: &str| if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) };
    let amounts: Vec<_> = list.split(',').map(str::trim).map(amount).collect::<Option<_>>()?;
    Some(Spread { amounts: amounts.try_into().ok()?, ..Spread::default() })
}

/// The name that packs to `packed`, as `Zygarde-10%` does to `zygarde10`, or else `packed` itself.
fn unpacked<'a>(packed: &'a str, names: impl Iterator<Item = &'a Name>) -> &'a str {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase())
    }
    if packed.is_empty() || !packed.bytes().all(|letter| letter.is_ascii_alphanumeric()) {
        return packed;
    }
    names.map(Name::as_str).find(|name| letters(name).eq(letters(packed))).unwrap_or(packed)
}

/// Older packed teams give an ability by its slot: `0`, `1`, `H` for hidden or `S` for special.
///
/// A species lists its abilities in that order, but without the slots that it lacks.
fn ability_in_slot<'p>(pack: &Pack, species: &'p Species, slot: &str) -> Option<&'p str> {
    let abilities = species.abilities();
    // Of three, the last is special if the species gained it by evolving, and a form has no other.
    let is_special = |last: &[String]| {
        let name = species.name().as_str();
        let mut others = pack.species().iter();
        others.clone().any(|form| form.form_of() == Some(name) && form.abilities() == last)
            && others.any(|young| {
                young.evolutions().iter().any(|grown| grown == name)
                    && young.abilities() == &abilities[..2]
            })
    };
    let index = match (slot, abilities.len()) {
        ("0", _) | ("H", 1) => 0,
        ("1", _) | ("H", 2) => 1,
        ("H", 3) if is_special(&abilities[2..]) => 1,
        ("H", _) => 2,
        ("S", count) => count.checked_sub(1)?,
        _ => return None,
    };
    abilities.get(index).map(String::as_str)
}
