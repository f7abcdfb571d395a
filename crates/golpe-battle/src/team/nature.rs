//! Natures by name. A nature is an index into [`NATURES`].

use super::TeamFault;
use crate::stats::{NATURE_STATS, NATURES};
use crate::{Name, Stat};

/// In the order of [`NATURES`].
const SPANISH: [&str; 25] = [
    "Fuerte", "Huraña", "Audaz", "Firme", "Pícara", "Osada", "Dócil", "Plácida", "Agitada",
    "Floja", "Miedosa", "Activa", "Seria", "Alegre", "Ingenua", "Modesta", "Afable", "Mansa",
    "Tímida", "Alocada", "Serena", "Amable", "Grosera", "Cauta", "Rara",
];

/// The nature with this name, in English or in Spanish.
pub(super) fn named(name: &str) -> Option<usize> {
    let wanted = golpe_text::key(name);
    let position =
        |names: [&str; 25]| names.iter().position(|name| golpe_text::key(name) == wanted);
    position(NATURES).or_else(|| position(SPANISH))
}

/// As [`named`], with a fault that suggests the nearest.
pub(super) fn find(name: &str) -> Result<usize, TeamFault> {
    named(name).ok_or_else(|| TeamFault::UnknownNature {
        name: name.to_owned(),
        nearest: golpe_text::nearest(name, NATURES.into_iter().chain(SPANISH)),
    })
}

/// The natures that raise and lower these stats, where `None` stands for any.
pub(super) fn that_changes(
    raised: Option<Stat>,
    lowered: Option<Stat>,
) -> impl Iterator<Item = usize> {
    (0..NATURES.len()).filter(move |&nature| {
        changes(nature).is_some_and(|[up, down]| {
            raised.is_none_or(|stat| stat == up) && lowered.is_none_or(|stat| stat == down)
        })
    })
}

/// The stat that a nature raises and the one that it lowers, unless it is neutral.
fn changes(nature: usize) -> Option<[Stat; 2]> {
    let up = NATURE_STATS[nature / NATURE_STATS.len()];
    let down = NATURE_STATS[nature % NATURE_STATS.len()];
    (up != down).then_some([up, down])
}

pub(super) fn all() -> impl Iterator<Item = (Name, Option<[Stat; 2]>)> {
    (0..NATURES.len()).map(|nature| {
        (Name::new(NATURES[nature]).with_translation("es", SPANISH[nature]), changes(nature))
    })
}
