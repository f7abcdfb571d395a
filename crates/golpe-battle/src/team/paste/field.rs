//! The labelled lines of a set, in English and in Spanish.

use crate::team::nature;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Field {
    Ability,
    Item,
    TeraType,
    Gender,
    Level,
    Evs,
    Ivs,
    Nature,
    Moves,
    /// One that no rule depends on, by its name in English.
    Cosmetic(&'static str),
}

impl Field {
    fn labelled(label: &str) -> Option<Self> {
        Some(match golpe_text::key(label).as_str() {
            "ability" | "trait" | "habilidad" | "rasgo" => Self::Ability,
            "item" | "helditem" | "objeto" => Self::Item,
            "teratype" | "tera" | "teratipo" | "tipotera" | "tipoteracristal" => Self::TeraType,
            "gender" | "sexo" | "genero" => Self::Gender,
            "level" | "lvl" | "lv" | "nivel" | "nv" => Self::Level,
            "evs" | "ev" | "pe" | "pes" | "puntosdeesfuerzo" => Self::Evs,
            "ivs" | "iv" => Self::Ivs,
            "nature" | "naturaleza" => Self::Nature,
            "move" | "moves" | "movimiento" | "movimientos" | "ataques" => Self::Moves,
            "nickname" | "mote" | "apodo" => Self::Cosmetic("Nickname"),
            "shiny" | "variocolor" | "brillante" => Self::Cosmetic("Shiny"),
            "happiness" | "felicidad" | "amistad" => Self::Cosmetic("Happiness"),
            "pokeball" => Self::Cosmetic("Pokeball"),
            "hiddenpower" | "poderoculto" => Self::Cosmetic("Hidden Power"),
            "dynamaxlevel" | "niveldinamax" => Self::Cosmetic("Dynamax Level"),
            "gigantamax" | "gigamax" => Self::Cosmetic("Gigantamax"),
            _ => return None,
        })
    }

    /// The field and the value of a line such as `Level: 50`, `Shiny` or `Jolly Nature (+Spe, -SpA)`.
    pub(super) fn read(text: &str, could_be_heading: bool) -> Option<(Self, &str)> {
        if let Some((label, value)) = text.split_once(':')
            && let Some(field) = Self::labelled(label)
        {
            return Some((field, value.trim()));
        }
        if let Some(flag @ Self::Cosmetic("Shiny" | "Gigantamax")) = Self::labelled(text) {
            return Some((flag, ""));
        }
        is_nature_line(text, could_be_heading).then_some((Self::Nature, text))
    }

    /// The same for a line that leaves out its colon or its label: `Level 50`, `Jolly`.
    pub(super) fn read_unmarked(text: &str) -> Option<(Self, &str)> {
        if nature::named(text).is_some() {
            return Some((Self::Nature, text));
        }
        let (label, value) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
        let field = Self::labelled(label)?;
        matches!(field, Self::Level | Self::Evs | Self::Ivs).then_some((field, value))
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    // A combining accent is no letter, but belongs to its word.
    let is_gap =
        |letter: char| !letter.is_alphabetic() && !('\u{300}'..='\u{36f}').contains(&letter);
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn is_nature_label(word: &str) -> bool {
    Field::labelled(word) == Some(Field::Nature)
}

/// A misspelt nature counts too, unless the line could be a heading: `Mother Nature (Venusaur)`.
fn is_nature_line(text: &str, could_be_heading: bool) -> bool {
    let before_colon: Vec<_> = words(text.split(':').next().unwrap_or(text)).collect();
    let is_nature = |word: &str| nature::named(word).is_some();
    match before_colon[..] {
        [first, ..] if is_nature(first) => before_colon.iter().any(|word| is_nature_label(word)),
        [first, second, ..] if is_nature_label(first) && is_nature(second) => true,
        _ if could_be_heading => false,
        [first, _, ..] if first.eq_ignore_ascii_case("naturaleza") => true,
        [_, second, ..] if is_nature_label(second) => true,
        [_, .., last] => is_nature_label(last) && text.ends_with(last),
        _ => false,
    }
}

/// The name in a nature's line, without its label or any remark, and whether the line offers another
/// nature too, as in `Jolly / Adamant Nature`.
pub(super) fn nature_in(text: &str) -> (&str, bool) {
    let mut names = words(text).filter(|word| !is_nature_label(word));
    let first = names.next().unwrap_or(text);
    (first, names.any(|word| nature::named(word).is_some()))
}
