//! The model of a player: what they catch, and what it has become by some level.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};

use golpe_battle::{Learning, Set, Species, Team};
use golpe_odds::{Chance, Dice};

use super::route::{Catch, Leg, Route};
use crate::field::sample;
use crate::growth::stages_up_to;
use crate::sets::{Chooser, move_pool, team_of};
use crate::{MovePool, RosterError, RosterOptions};

/// What a caught creature has on average.
const IVS: [u32; 6] = [15; 6];
/// A player keeps the attacks that do best against so many of the game's species.
const PANEL: usize = 16;
/// A wild creature is drawn to this many parts.
const PARTS: u32 = 1 << 30;

pub(super) struct Player<'r, 'p> {
    pub route: &'r Route<'p>,
    /// Each creature that has been raised, by its species, the level that it was had at, and its level.
    raised: Mutex<HashMap<(&'p str, u32, u32), Team>>,
}

impl<'r, 'p> Player<'r, 'p> {
    pub(super) fn new(route: &'r Route<'p>) -> Self {
        Self { route, raised: Mutex::default() }
    }

    /// Some creatures at a level, each as a team of one, with the moves that serve against the game at large.
    pub(super) fn raise(
        &self,
        catches: &[Catch<'p>],
        level: u32,
    ) -> Result<Vec<Team>, RosterError> {
        let key = |catch: &Catch<'p>| (catch.species.name().as_str(), catch.level, level);
        let raised = || self.raised.lock().unwrap_or_else(PoisonError::into_inner);
        let new: Vec<_> =
            catches.iter().filter(|catch| !raised().contains_key(&key(catch))).copied().collect();
        if !new.is_empty() {
            let unarmed = |species: &Species| {
                Set::new(species.name().as_str()).with_level(level).with_moves([""; 0])
            };
            let panel = sample(&self.route.field, PANEL).into_iter().map(unarmed).collect();
            let teams = self.raise_against(&new, level, panel)?;
            raised().extend(new.iter().map(key).zip(teams));
        }
        let raised = raised();
        Ok(catches.iter().map(|catch| raised[&key(catch)].clone()).collect())
    }

    /// The same, with the moves that serve against some foes.
    pub(super) fn raise_against(
        &self,
        catches: &[Catch<'p>],
        level: u32,
        foes: Vec<Set>,
    ) -> Result<Vec<Team>, RosterError> {
        let Route { pack, options, .. } = self.route;
        let chooser = Chooser::against(
            pack,
            foes,
            &RosterOptions { level, seed: options.seed, ..RosterOptions::default() },
        )?;
        let raise = |catch: &Catch<'p>| {
            let stages: Vec<_> = stages_up_to(pack, catch.species, level).collect();
            let grown = stages[stages.len() - 1].1;
            let has_levels = !grown.level_moves(u32::MAX).is_empty() && grown.moveset().len() == 0;
            let known = if has_levels && options.moves != MovePool::All {
                moves_on_the_way(&stages, catch.level.min(level), level)
            } else {
                move_pool(grown, level, false)
            };
            team_of(pack, &chooser.kept_set(grown, &known)?.with_ivs(IVS))
        };
        catches.iter().map(raise).collect()
    }
}

/// What a creature knew when it was caught, and what each of its stages has learnt since, in order. An
/// evolved one does not have the moves that its stage lists for levels that were behind it.
fn moves_on_the_way<'p>(stages: &[(u32, &'p Species)], caught_at: u32, level: u32) -> Vec<&'p str> {
    let mut known = stages[0].1.latest_moves(caught_at);
    for (index, &(reached, stage)) in stages.iter().enumerate() {
        let first = if index == 0 { caught_at + 1 } else { reached.max(caught_at) };
        let last = stages.get(index + 1).map_or(level, |&(next, _)| next.max(caught_at));
        for (way, name) in stage.lessons() {
            let is_learnt = matches!(way, Learning::Level(at) if (first..=last).contains(&at) || (at == 0 && index > 0));
            if is_learnt && !known.contains(&name) {
                known.push(name);
            }
        }
    }
    known
}

impl<'p> Leg<'p> {
    /// All that a player may have: the starters, the gifts, and then the wild.
    pub(super) fn catches(&self) -> Vec<Catch<'p>> {
        [&self.starters[..], &self.gifts, &self.wild].concat()
    }

    /// A typical team, as indices into [`Self::catches`]: a starter, the gifts, and whatever is met first.
    /// Any of them may lead.
    pub(super) fn draw(
        &self,
        catches: &[Catch],
        starter: Option<usize>,
        dice: &mut Dice,
    ) -> Vec<usize> {
        let first_wild = self.starters.len() + self.gifts.len();
        let is_new = |team: &[usize], index: usize| {
            team.iter().all(|&member| catches[member].family != catches[index].family)
        };
        let mut team = Vec::from_iter(starter);
        for gift in self.starters.len()..first_wild {
            if team.len() < self.size && is_new(&team, gift) {
                team.push(gift);
            }
        }
        while team.len() < self.size {
            let open: Vec<_> =
                (first_wild..catches.len()).filter(|&index| is_new(&team, index)).collect();
            let Some(&last) = open.last() else { break };
            let total: f64 = open.iter().map(|&index| catches[index].weight).sum();
            let mut left = total * f64::from(dice.one_of(PARTS)) / f64::from(PARTS);
            let is_drawn = |&index: &usize| {
                left -= catches[index].weight;
                left < 0.0
            };
            team.push(open.into_iter().find(is_drawn).unwrap_or(last));
        }
        let lead = dice.one_of(team.len() as u32) as usize;
        team.swap(0, lead);
        team
    }
}
