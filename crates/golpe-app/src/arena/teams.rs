//! Teams for those who bring none.

use golpe_battle::{Pack, Set, Species, Team, TeamOptions};
use golpe_odds::{Chance, Dice};

use crate::failure::{AppFault, Result};

/// The first `size` members of one of the sample teams, which are for `gen9` under the full rules.
pub fn sample(pack: &Pack, size: usize, dice: &mut Dice) -> Result<Team> {
    let index = dice.one_of(golpe_packs::gen9_sample_teams().len() as u32);
    Ok(Team::read(pack, &sample_paste(index as usize, size))?)
}

pub fn sample_paste(index: usize, size: usize) -> String {
    let sets: Vec<_> = golpe_packs::gen9_sample_teams()[index].split("\n\n").take(size).collect();
    sets.join("\n\n")
}

/// Up to `size` different creatures. Where the pack has plenty, they are grown, ordinary and armed.
pub fn random(pack: &Pack, size: usize, dice: &mut Dice) -> Result<Team> {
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
        return Err(AppFault::NoCreatures.into());
    }
    Ok(Team::new(pack, &sets, &TeamOptions::default())?)
}
