use std::path::Path;

use golpe_battle::{Pack, Set, Species, Team, TeamOptions};
use golpe_odds::{Chance, Dice};

use super::files;
use crate::failure::{Failure, Result, Trouble};

/// The team in a file or, if there is no such file, of the names given.
pub(crate) fn given(pack: &Pack, argument: &str, options: &TeamOptions) -> Result<Team> {
    let path = Path::new(argument);
    let is_file = path.metadata().is_ok_and(|it| !it.is_dir());
    let names = Team::read_with(pack, argument, options);
    let looks_like_path =
        !argument.contains('\n') && (argument.contains('/') || argument.ends_with(".txt"));
    if is_file || (names.is_err() && looks_like_path) {
        let bytes = files::read(path)?;
        let team = Team::read_with(pack, &golpe_text::lines::decode(&bytes), options);
        return team.map_err(|error| Failure::from(error).in_file(path));
    }
    names.map_err(|error| if argument.contains('\n') { error.into() } else { error.fault().into() })
}

/// Up to `size` different creatures. Where the pack has plenty, they are grown, ordinary and armed.
pub(crate) fn random(pack: &Pack, size: usize, dice: &mut Dice) -> Result<Team> {
    const PLENTY: usize = 24;
    let is_ordinary = |species: &&Species| {
        let total = species.base_stats().map(|stats| stats.iter().sum::<u32>());
        species.evolutions().is_empty()
            && species.form_of().is_none()
            && total.is_none_or(|total| (450..=570).contains(&total))
            && species.learnset().len() > 20
    };
    let mut pool: Vec<_> = pack.species().iter().filter(is_ordinary).collect();
    if pool.len() < PLENTY {
        pool = pack.species().iter().collect();
    }
    let draw =
        |_| Set::new(pool.swap_remove(dice.one_of(pool.len() as u32) as usize).name().as_str());
    let sets: Vec<_> = (0..size.min(pack.species().len())).map(draw).collect();
    if sets.is_empty() {
        return Err(Trouble::NoCreatures.into());
    }
    Ok(Team::new(pack, &sets, &TeamOptions::default())?)
}
