//! What the lab finds, told.

pub mod chart;
pub mod diff;
pub mod journey;
pub mod roster;
pub mod studies;
pub mod tuning;

use golpe_battle::{Creature, Pack};

use crate::words::{Words, t};

/// The first few of some names, and how many more there are.
pub fn some(words: Words, names: impl IntoIterator<Item = String>, most: usize) -> String {
    let names: Vec<_> = names.into_iter().collect();
    let shown = golpe_text::printable(&names[..names.len().min(most)].join(", ")).into_owned();
    if names.len() > most {
        t!(words, "and-more", names = shown, count = names.len() - most)
    } else {
        shown
    }
}

/// The name of a pack's creature, move, ability, item or type, in a language.
pub fn row_name(words: Words, pack: &Pack, name: &str) -> String {
    let found = (pack.get_species(name).map(|row| row.name()))
        .or_else(|| pack.get_move(name).map(|row| row.name()))
        .or_else(|| pack.get_ability(name).map(|row| row.name()))
        .or_else(|| pack.get_item(name).map(|row| row.name()))
        .or_else(|| pack.get_type(name).map(|row| row.name()));
    found.map_or_else(|| golpe_text::printable(name).into_owned(), |name| words.name(name))
}

/// A creature's moves, with its ability and its item after them.
pub fn set(words: Words, creature: &Creature) -> String {
    let moves =
        some(words, creature.moves().iter().map(|known| words.name(known.name())), usize::MAX);
    let held = [creature.ability().map(|row| row.name()), creature.item().map(|row| row.name())];
    let held: Vec<_> = held.into_iter().flatten().map(|name| words.name(name)).collect();
    if held.is_empty() { moves } else { format!("{moves} ({})", held.join(", ")) }
}

/// A rate, with half of its interval.
pub fn rate(words: Words, rate: f64, margin: f64) -> String {
    format!("{} ±{}", words.percent(rate, 1), words.decimal(100.0 * margin, 1))
}
