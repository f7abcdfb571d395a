//! The packs on offer: those that are bundled, and those that were uploaded.

mod offer;
mod pictures;
mod queries;
mod source;

use golpe_battle::Pack;
use golpe_packs::{Level, Problem};
pub use offer::{Offer, Verdict};
pub use pictures::Pictures;
pub use queries::Removed;
pub use source::{Source, Upload};

use crate::failure::{AppFault, Failure, Place, Result};
use crate::store::Store;

pub const BUNDLED: [&str; 2] = ["classic", "gen9"];

pub const LONGEST_NAME: usize = 100;

/// A name for an uploaded pack, a run or a team, trimmed, if it can be one.
pub(crate) fn check_name(name: &str) -> Result<&str> {
    let name = name.trim();
    let fits =
        (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
    if fits { Ok(name) } else { Err(AppFault::BadPackName { most: LONGEST_NAME }.into()) }
}

pub fn bundled(name: &str) -> Option<Pack> {
    Source::bundled(name).map(|source| source.open())
}

/// The bundled pack of this name under the full rules, if it has them.
pub fn bundled_full(name: &str) -> Option<Pack> {
    (golpe_text::key(name) == "gen9").then(golpe_packs::gen9_full)
}

/// Whether a pack plays the standard rules without the full ones.
pub fn has_core_rules(pack: &Pack) -> bool {
    pack.rules() == golpe_battle::Rules::Standard && !pack.is_full()
}

pub fn failure_of(problem: &Problem) -> Failure {
    Failure::from(problem)
        .at(problem.line().map(Place::Line))
        .at(Place::Named(problem.file().to_owned()))
}

pub fn count_errors(problems: &[Problem]) -> usize {
    problems.iter().filter(|problem| problem.level() == Level::Error).count()
}

/// A pack that the app offers: a bundled one by its name, or an uploaded one by its number.
pub struct Listed {
    pub id: String,
    pub name: String,
}

pub fn list(store: &Store) -> Result<Vec<Listed>> {
    let bundled = BUNDLED.map(|name| Listed { id: name.to_owned(), name: name.to_owned() });
    let uploaded = store.packs()?.into_iter().map(|(id, name)| Listed { id: id.to_string(), name });
    Ok(bundled.into_iter().chain(uploaded).collect())
}

/// The pictures of a listed pack, or of one that has been removed since a battle was played with it.
pub fn pictures(store: &Store, id: &str) -> Result<Pictures> {
    Ok(Pictures::new(id.parse().map_or(Ok(Vec::new()), |id| store.picture_names(id))?))
}

/// Whether the sample teams are for this pack, which was opened by this name.
pub fn has_samples(name: &str, pack: &Pack) -> bool {
    pack.is_full() && golpe_text::key(name) == "gen9"
}

/// How many types, moves, simulated moves and creatures a pack has, without alternative forms.
pub fn counts(pack: &Pack) -> [usize; 4] {
    let supported = pack.moves().iter().filter(|listed| listed.is_supported()).count();
    let creatures = pack.species().iter().filter(|species| species.form_of().is_none()).count();
    [pack.types().len(), pack.moves().len(), supported, creatures]
}
