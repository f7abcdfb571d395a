//! The first line of a set: `Nickname (Species) (F) @ Item`.

use crate::{Gender, Pack};

#[derive(Clone, Copy, Default)]
pub(super) struct Heading<'t> {
    pub nickname: Option<&'t str>,
    pub species: &'t str,
    pub gender: Option<Gender>,
    pub item: Option<&'t str>,
    /// Whether the pack has the species.
    pub is_known: bool,
}

impl<'t> Heading<'t> {
    /// Any text reads as a heading, if only as the name of an unknown species.
    pub(super) fn read(pack: &Pack, text: &'t str) -> Self {
        let whole = Self::without_item(pack, text);
        let Some((before, item)) = text.rsplit_once('@') else { return whole };
        let holder =
            Self { item: Some(item.trim()), ..Self::without_item(pack, before.trim_end()) };
        // The `@` may be in a species' name, or in a nickname: `me@home (Mew)`.
        let is_in_name = whole.is_known && (whole.nickname.is_none() || !holder.is_known);
        if is_in_name || (!holder.is_known && item.ends_with(')')) { whole } else { holder }
    }

    /// Takes the gender and then the nickname off the text, until what is left is a species' name.
    fn without_item(pack: &Pack, text: &'t str) -> Self {
        let is_species = |name| pack.get_species(name).is_some();
        let mut heading = Self { species: text, is_known: is_species(text), ..Self::default() };
        if !heading.is_known
            && let Some((before, inside)) = last_brackets(text)
            && let Some(gender) = gender_named(inside)
        {
            heading = Self { species: before, gender: Some(gender), ..heading };
            heading.is_known = is_species(before);
        }
        if !heading.is_known
            && let Some((before, inside)) = last_brackets(heading.species)
        {
            heading = Self { nickname: Some(before), species: inside, ..heading };
            heading.is_known = is_species(inside);
        }
        heading
    }

    /// The headings of a line that may list several, separated by commas.
    ///
    /// A comma may also be in a nickname. `Mew, Two (Mewtwo)` is one creature `in_paste`, and two in a
    /// bare list of names.
    pub(super) fn read_all(pack: &Pack, text: &'t str, in_paste: bool) -> Vec<Self> {
        let whole = Self::read(pack, text);
        let pieces = text.split(',').map(str::trim).filter(|piece| !piece.is_empty());
        let listed: Vec<_> = pieces.map(|piece| Self::read(pack, piece)).collect();
        let is_bare = |piece: &Self| piece.nickname.is_none() && !piece.has_gender_or_item();
        let is_one = match (whole.nickname, listed.split_last()) {
            (Some(_), Some((_, earlier))) if in_paste => {
                earlier.iter().all(|piece| is_bare(piece) || !piece.is_known)
            }
            (Some(_), _) => listed.first().is_some_and(|first| is_bare(first) && !first.is_known),
            (None, _) => pack.get_species(text).is_some(),
        };
        if is_one { vec![whole] } else { listed }
    }

    pub(super) fn has_gender_or_item(&self) -> bool {
        self.gender.is_some() || self.item.is_some()
    }

    /// Whether it is a nickname, and a species of the pack in brackets.
    pub(super) fn is_nicknamed(&self) -> bool {
        self.is_known && self.nickname.is_some()
    }

    /// Whether its species is one of the pack's, give or take a slip of the keys.
    pub(super) fn is_nearly_known(&self, pack: &Pack) -> bool {
        let names = pack.species().iter().map(|species| species.name().as_str());
        self.is_known || golpe_text::resembles_any(self.species, names)
    }
}

/// What comes before the brackets that end a text, and what is inside them.
fn last_brackets(text: &str) -> Option<(&str, &str)> {
    let (before, inside) = text.strip_suffix(')')?.rsplit_once('(')?;
    Some((before.trim_end(), inside.trim()))
}

pub(super) fn gender_named(name: &str) -> Option<Gender> {
    match golpe_text::key(name).as_str() {
        "m" | "male" | "macho" => Some(Gender::Male),
        "f" | "female" | "h" | "hembra" => Some(Gender::Female),
        "n" | "genderless" => Some(Gender::Genderless),
        _ => None,
    }
}
