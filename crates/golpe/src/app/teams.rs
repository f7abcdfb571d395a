use std::path::Path;

use golpe_battle::{Pack, Set, Species, Team, TeamOptions};
use golpe_odds::{Chance, Dice};

use super::files;
use crate::failure::{Failure, Result, Trouble};

/// The team in a file, team N of the backup `FILE#N` or, if there is no such file, the team that is given.
pub(crate) fn given(pack: &Pack, argument: &str, options: &TeamOptions) -> Result<Team> {
    let is_file = |path: &str| Path::new(path).metadata().is_ok_and(|it| !it.is_dir());
    let numbered =
        argument.rsplit_once('#').and_then(|(path, number)| Some((path, number.parse().ok()?)));
    let (path, number) = match numbered {
        Some((path, number)) if !is_file(argument) => (path, Some(number)),
        _ => (argument, None),
    };
    if is_file(path) {
        return in_file(pack, Path::new(path), number, options);
    }
    let looks_like_path =
        !path.contains(['\n', '|']) && (path.contains('/') || path.ends_with(".txt"));
    match Team::read_with(pack, argument, options) {
        Ok(team) => Ok(team),
        Err(_) if looks_like_path => in_file(pack, Path::new(path), number, options),
        Err(error) if argument.contains('\n') => Err(error.into()),
        Err(error) => Err(Failure::of_team(&error, 0)),
    }
}

fn in_file(pack: &Pack, path: &Path, number: Option<usize>, options: &TeamOptions) -> Result<Team> {
    let bytes = files::read(path)?;
    let text = golpe_text::lines::decode(&bytes);
    let team = match number {
        Some(number) => Team::read_from_backup(pack, &text, number, options),
        None => Team::read_with(pack, &text, options),
    };
    team.map_err(|error| Failure::from(error).in_file(path))
}

/// The first `size` members of one of the sample teams, which are for `gen9` under the full rules.
pub(crate) fn sample(pack: &Pack, size: usize, dice: &mut Dice) -> Result<Team> {
    let pastes = golpe_packs::gen9_sample_teams();
    let paste = &pastes[dice.one_of(pastes.len() as u32) as usize];
    let sets: Vec<_> = paste.split("\n\n").take(size).collect();
    Ok(Team::read(pack, &sets.join("\n\n"))?)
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
