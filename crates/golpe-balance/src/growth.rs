//! Whether a few creatures, such as a game's starters, stay even as they grow.

use std::collections::HashSet;

use golpe_battle::{Pack, Species};
use serde::{Deserialize, Serialize};

use crate::crew::{self, Task};
use crate::evidence::{Sample, Z_95, threshold, variance};
use crate::field::{field, sample, species_named};
use crate::{Caveat, Crew, Pair, Roster, RosterError, RosterOptions};

/// The families that they meet at each level.
const OTHERS: usize = 120;
/// They meet each other this many times as often as they meet one of those.
const RIVAL_GAMES: u32 = 10;
/// Rates that are within this of each other are even.
const EVEN: f64 = 0.05;
/// An evolution that needs no level is taken to come at the first of these that the creature has not passed.
const ASSUMED_LEVELS: [u32; 2] = [30, 40];
/// A line of evolution cannot be longer than this, unless it loops.
const MOST_STAGES: usize = 8;
const MOST_COMPARED: usize = 12;

/// Some creatures, compared at each of some levels.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Growth {
    /// From the lowest.
    pub levels: Vec<Comparison>,
}

/// The creatures at one level.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Comparison {
    /// That level.
    pub level: u32,
    /// In the order that they were named.
    pub creatures: Vec<Grown>,
    /// Whether one surely does over 5 points better against the field than another.
    pub is_uneven: bool,
}

/// One of them, as it would be at that level.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Grown {
    /// The name that it was given by.
    pub name: String,
    /// What it has evolved into.
    pub stage: String,
    /// The moves that it plays with.
    pub moves: Vec<String>,
    /// Its mean rate, one on one, against other families at that level.
    pub win_rate: f64,
    /// Half the width of that rate's 95% interval.
    pub margin: f64,
    /// Its rate against each of those that were named.
    pub against: Vec<f64>,
    /// Its abilities and best attacks that are not simulated.
    pub unsimulated: Vec<String>,
}

/// A species, and each stage that it has evolved into by a level, with the level at which it did. Of
/// several ways, it takes the earliest.
pub(crate) fn stages_up_to<'p>(
    pack: &'p Pack,
    species: &'p Species,
    level: u32,
) -> impl Iterator<Item = (u32, &'p Species)> {
    let next = move |&(reached, stage): &(u32, &'p Species)| {
        let assumed =
            ASSUMED_LEVELS.into_iter().find(|&assumed| assumed > reached).unwrap_or(reached);
        let ways = stage.evolutions().iter().enumerate();
        let ways = ways.filter_map(|(index, name)| {
            Some((stage.evolution_level(index).unwrap_or(assumed), pack.get_species(name)?))
        });
        ways.min_by_key(|(needed, _)| *needed).filter(|(needed, _)| *needed <= level)
    };
    std::iter::successors(Some((0, species)), next).take(MOST_STAGES)
}

/// A species, and then each of its earlier stages.
pub(crate) fn stages_down_from<'p>(
    pack: &'p Pack,
    species: &'p Species,
) -> impl Iterator<Item = &'p Species> {
    let earlier = |stage: &&Species| {
        let evolves_into_it =
            |other: &&Species| other.evolutions().iter().any(|name| name == stage.name().as_str());
        pack.species().iter().find(evolves_into_it)
    };
    std::iter::successors(Some(species), earlier).take(MOST_STAGES)
}

/// What a species has evolved into by a level.
fn grown<'p>(pack: &'p Pack, species: &'p Species, level: u32) -> &'p Species {
    stages_up_to(pack, species, level).last().map_or(species, |(_, stage)| stage)
}

impl Growth {
    /// Refuses names or levels that cannot be compared, without the work of comparing them.
    #[doc(hidden)]
    pub fn check(pack: &Pack, names: &[String], levels: &[u32]) -> Result<(), RosterError> {
        Self::named(pack, names, levels).map(drop)
    }

    fn named<'p>(
        pack: &'p Pack,
        names: &[String],
        levels: &[u32],
    ) -> Result<Vec<&'p Species>, RosterError> {
        let named =
            names.iter().map(|name| species_named(pack, name)).collect::<Result<Vec<_>, _>>()?;
        let different: HashSet<_> = named.iter().map(|species| species.name()).collect();
        if different.len() < named.len()
            || !(2..=MOST_COMPARED).contains(&named.len())
            || levels.is_empty()
        {
            return Err(RosterError::Comparison { most: MOST_COMPARED });
        }
        Ok(named)
    }

    /// Compares 2 to 12 species at each level, against a sample of the families that the options let in.
    /// Legendary ones are left out of that sample unless the field has no others.
    pub fn of(
        pack: &Pack,
        options: &RosterOptions,
        names: &[String],
        levels: &[u32],
        crew: &dyn Crew,
    ) -> Result<Self, RosterError> {
        let named = Self::named(pack, names, levels)?;
        let options = RosterOptions {
            fully_evolved: false,
            teams: false,
            game_budget: None,
            ..options.clone()
        };
        let field = field(pack, &options)?;
        let later: HashSet<_> =
            pack.species().iter().flat_map(Species::evolutions).map(String::as_str).collect();
        let is_usual = |species: &&Species| {
            !later.contains(species.name().as_str())
                && !species.tags().iter().any(|tag| tag == "legendary")
        };
        let usual: Vec<_> = field.iter().copied().filter(is_usual).collect();
        let all = if usual.is_empty() { &field } else { &usual };
        let families = sample(all, OTHERS);

        let mut levels = levels.to_vec();
        levels.sort_unstable();
        levels.dedup();
        let doubt = Doubt {
            errors: threshold(levels.len() * named.len() * (named.len() - 1) / 2),
            unsampled: 1.0 - families.len() as f64 / all.len() as f64,
        };
        let compare = |level| {
            Comparison::of(
                pack,
                &RosterOptions { level, ..options.clone() },
                &named,
                &families,
                doubt,
                crew,
            )
        };
        Ok(Self { levels: levels.into_iter().map(compare).collect::<Result<_, _>>()? })
    }
}

/// What a lead must allow for besides the dice.
#[derive(Clone, Copy)]
struct Doubt {
    /// The standard errors that so many comparisons call for.
    errors: f64,
    /// The share of the families that were not met.
    unsampled: f64,
}

impl Comparison {
    fn of(
        pack: &Pack,
        options: &RosterOptions,
        named: &[&Species],
        families: &[&Species],
        doubt: Doubt,
        crew: &dyn Crew,
    ) -> Result<Self, RosterError> {
        let level = options.level;
        let mut stages: Vec<_> = named.iter().map(|species| grown(pack, species, level)).collect();
        let others = families.iter().map(|species| grown(pack, species, level));
        stages.extend(others.filter(|other| !stages.contains(other)).collect::<Vec<_>>());
        let roster = Roster::of_field(pack, options, &stages, crew)?;
        let mut rivals = roster.clone();
        rivals.options.games = options.games.saturating_mul(RIVAL_GAMES);

        let pairs: Vec<_> = (0..named.len())
            .flat_map(|own| (0..stages.len()).map(move |other| (own, other)))
            .collect();
        let scores = crew::map(crew, Task::Duels, &pairs, 4, |&(own, other)| {
            let players = if other < named.len() { &rivals } else { &roster };
            (own != other)
                .then(|| Ok(players.play(Pair(own, other), || crew.is_stopped())?.score))
                .transpose()
        })?;
        let creature = |(own, scores): (usize, &[Option<crate::duels::Score>])| {
            // With no other family, they are each other's field.
            let field = if scores.len() > named.len() { &scores[named.len()..] } else { scores };
            let count = field.iter().flatten().count() as f64;
            let variances =
                field.iter().flatten().map(|score| variance(score.rate(), score.games.into()));
            Grown {
                name: named[own].name().to_string(),
                stage: stages[own].name().to_string(),
                moves: roster.entrants[own]
                    .creature()
                    .moves()
                    .iter()
                    .map(|known| known.name().to_string())
                    .collect(),
                unsimulated: roster.entrants[own].caveats().iter().map(Caveat::name).collect(),
                win_rate: field.iter().flatten().map(|score| score.rate()).sum::<f64>() / count,
                margin: Z_95 * variances.sum::<f64>().sqrt() / count,
                against: scores[..named.len()]
                    .iter()
                    .map(|score| score.map_or(0.5, |score| score.rate()))
                    .collect(),
            }
        };
        let creatures: Vec<_> = scores.chunks(stages.len()).enumerate().map(creature).collect();
        let rates = |own: usize| {
            scores[own * stages.len()..][named.len()..stages.len()]
                .iter()
                .flatten()
                .map(|score| score.rate())
        };
        let leads = |a: usize, b: usize| {
            let leads: Sample = rates(a).zip(rates(b)).map(|(a, b)| a - b).collect();
            let of_dice = creatures[a].margin.hypot(creatures[b].margin) / Z_95;
            let error = of_dice.hypot(leads.error() * doubt.unsampled.sqrt());
            creatures[a].win_rate - creatures[b].win_rate - doubt.errors * error > EVEN
        };
        let is_uneven = (0..named.len()).any(|a| (0..named.len()).any(|b| leads(a, b)));
        Ok(Self { level, creatures, is_uneven })
    }
}
