//! How a game's creatures differ from those of the pack that it is built on.

use golpe_battle::{Move, Pack, Species};
use golpe_text::key;

use crate::caveats::usual_set;
use crate::{Novelty, RosterError, RosterOptions};

/// Moves are compared by the default sets, in which chance plays no part.
pub(crate) fn novelty(
    pack: &Pack,
    species: &Species,
    options: &RosterOptions,
) -> Result<Novelty, RosterError> {
    let Some(base) = &options.base else { return Ok(Novelty::Same) };
    let name = species.name().as_str();
    let Some(before) = base.get_species(name) else {
        let has_own_type = species.types().iter().any(|name| base.get_type(name).is_none());
        let is_unknown =
            options.stock.as_ref().is_some_and(|stock| stock.get_species(name).is_none());
        return Ok(if has_own_type || is_unknown { Novelty::Own } else { Novelty::New });
    };
    let body = |species: &Species| {
        let abilities = species.abilities().iter().filter(|_| pack.is_full() && base.is_full());
        let abilities: Vec<_> = abilities.map(|name| key(name)).collect();
        (
            species.types().to_vec(),
            species.hp(),
            species.base_stats(),
            species.fixed_hp(),
            abilities,
        )
    };
    if body(species) != body(before) {
        return Ok(Novelty::Changed);
    }
    let moves = |pack: &Pack, species| -> Result<(Vec<Move>, bool), RosterError> {
        let set = usual_set(pack, species, options)?;
        let known = set.moves().into_iter().flatten().filter_map(|name| pack.get_move(name));
        Ok((known.cloned().collect(), pack.has_boosted_pp()))
    };
    Ok(if moves(pack, species)? == moves(base, before)? {
        Novelty::Same
    } else {
        Novelty::OtherMoves
    })
}
