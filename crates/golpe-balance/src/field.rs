//! Which species the filters let in.

use std::collections::HashSet;

use golpe_battle::{Pack, Set, Species};
use golpe_odds::Dice;
use golpe_text::{fingerprint, highest_first, key};

use crate::entrant::stat_total;
use crate::{RosterError, RosterOptions};

const MOST_ENTRANTS: usize = 3000;

pub(crate) fn species_named<'p>(pack: &'p Pack, name: &str) -> Result<&'p Species, RosterError> {
    let known = || pack.species().iter().map(|species| species.name().as_str());
    pack.get_species(name).ok_or_else(|| RosterError::unknown(name, known()))
}

/// The pack's own spelling of each name.
pub(crate) fn respelt<'p, 'n>(
    pack: &'p Pack,
    names: impl IntoIterator<Item = &'n str>,
) -> Result<HashSet<&'p str>, RosterError> {
    names.into_iter().map(|name| Ok(species_named(pack, name)?.name().as_str())).collect()
}

/// The field, in the pack's order.
pub(crate) fn field<'p>(
    pack: &'p Pack,
    options: &RosterOptions,
) -> Result<Vec<&'p Species>, RosterError> {
    let focus = respelt(pack, options.focus.iter().map(String::as_str))?;
    let given = respelt(pack, options.sets.iter().map(Set::species))?;
    let respell =
        |name: &String| pack.get_type(name).map_or(name.clone(), |row| row.name().to_string());
    let is_of_type =
        labelled(pack, &Vec::from_iter(options.types.iter().map(respell)), Species::types)?;
    let is_tagged = labelled(pack, &options.tags, Species::tags)?;
    let is_barred = labelled(pack, &options.without_tags, Species::tags)?;
    let is_able = labelled(pack, &options.abilities, Species::abilities)?;
    let passes = |species: &Species| {
        let is_offered = if given.is_empty() {
            species.form_of().is_none()
        } else {
            given.contains(species.name().as_str())
        };
        is_offered
            && (!options.fully_evolved || species.evolutions().is_empty())
            && (options.types.is_empty() || is_of_type(species))
            && (options.tags.is_empty() || is_tagged(species))
            && (options.abilities.is_empty() || is_able(species))
            && !is_barred(species)
            && options.totals.contains(&stat_total(species))
    };
    let plays = |species: &&Species| passes(species) || focus.contains(species.name().as_str());
    let field: Vec<_> = pack.species().iter().filter(plays).collect();
    if !(2..=MOST_ENTRANTS).contains(&field.len()) {
        return Err(RosterError::Size { count: field.len(), most: MOST_ENTRANTS });
    }
    Ok(field)
}

/// Some of a field, chosen by name, so that a change to the field seldom changes them.
pub(crate) fn sample<'p>(field: &[&'p Species], count: usize) -> Vec<&'p Species> {
    let mut drawn = field.to_vec();
    highest_first(&mut drawn, |species| {
        -(Dice::new(fingerprint(species.name().as_str())).seed() as f64)
    });
    drawn.truncate(count);
    drawn
}

/// A test of whether a species lists one of some labels, each of which some species must.
fn labelled<'a>(
    pack: &Pack,
    wanted: &[String],
    labels: fn(&Species) -> &[String],
) -> Result<impl Fn(&Species) -> bool + use<'a>, RosterError> {
    let all = || pack.species().iter().flat_map(labels).map(String::as_str);
    if let Some(missing) = wanted.iter().find(|name| all().all(|label| key(label) != key(name))) {
        return Err(RosterError::unknown(missing, all()));
    }
    let wanted: Vec<_> = wanted.iter().map(|name| key(name)).collect();
    Ok(move |species: &Species| {
        !wanted.is_empty() && labels(species).iter().any(|label| wanted.contains(&key(label)))
    })
}
