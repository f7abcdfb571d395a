//! The fights of a story in order, and what a player has within reach at each.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use golpe_battle::bag::Remedy;
use golpe_battle::{Encounter, Pack, Setup, Species, Team, Trainer};
use golpe_text::{key, nearest};
use serde::{Deserialize, Serialize};

use super::remedies::{self, Heal};
use crate::field::{field, species_named};
use crate::growth::stages_down_from;
use crate::{RosterError, RosterOptions};

const MOST_FIGHTS: usize = 2000;
const MOST_MEMBERS: usize = 6;
/// The methods that need nothing. Each also stands for its kinds, such as `LandNight`.
pub(super) const FIRST_METHODS: [&str; 2] = ["Land", "Cave"];
/// Methods that a route may name although its game has no use for them.
const STOCK_METHODS: [&str; 8] =
    ["Water", "OldRod", "GoodRod", "SuperRod", "RockSmash", "Headbutt", "BugContest", "PokeRadar"];
/// A wild creature that is more levels than this above the player is too strong to be caught yet.
const REACH: u32 = 5;
/// A gift is taken to be given at this level, and so learns what it would from there on.
const GIFT_LEVEL: u32 = 5;

/// One row of a route, as it is written.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Fight {
    /// `TYPE,Name` or `TYPE,Name,version`.
    pub trainer: String,
    /// The maps that are first reached before it, by number or name. `5 v1` is version 1 of map 5.
    pub places: Vec<String>,
    /// The species that are given before it.
    pub gifts: Vec<String>,
    /// The ways to catch that can newly be used. Land and cave can be from the start.
    pub methods: Vec<String>,
    /// Species of which the player is given just one.
    pub starters: Vec<String>,
    /// The player's level. By default it is that of the trainer's best.
    pub level: Option<u32>,
    /// The most members that the player's team has. By default it is six.
    pub size: Option<usize>,
}

/// Some fights that have been checked against a pack.
#[derive(Debug, Clone)]
pub struct Route<'p> {
    pub(super) pack: &'p Pack,
    pub(super) options: RosterOptions,
    /// The species that the filters let in.
    pub(super) field: Vec<&'p Species>,
    pub(super) legs: Vec<Leg<'p>>,
}

/// Why some fights are no route.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct RouteError {
    /// The index of the fight at fault, if it is one.
    pub fight: Option<usize>,
    /// What is wrong.
    pub cause: RosterError,
}

/// A fight, and all that has been reached by then.
#[derive(Debug, Clone)]
pub(super) struct Leg<'p> {
    pub trainer: &'p Trainer,
    pub team: Team,
    pub bag: Vec<Remedy>,
    pub unsimulated: Vec<String>,
    pub level: u32,
    pub is_level_given: bool,
    pub size: usize,
    pub starters: Vec<Catch<'p>>,
    /// The latest first.
    pub gifts: Vec<Catch<'p>>,
    pub wild: Vec<Catch<'p>>,
}

/// A species that a player can have.
#[derive(Debug, Clone, Copy)]
pub(super) struct Catch<'p> {
    pub species: &'p Species,
    /// The name of its first stage. A team has one of each family.
    pub family: &'p str,
    /// The level at which it is had.
    pub level: u32,
    /// How often it is met, if each place is searched as long, by each of its methods.
    pub weight: f64,
    /// Where it is commonest, unless it is a gift.
    pub found: Option<&'p Encounter>,
}

/// What a player has reached so far.
struct Progress<'p> {
    pack: &'p Pack,
    places: BTreeSet<Place<'p>>,
    methods: Vec<String>,
    starters: Vec<Catch<'p>>,
    gifts: Vec<Catch<'p>>,
}

/// A map's number and name, and its version.
pub(super) type Place<'p> = (Option<u32>, &'p str, u32);

pub(super) fn place_of(encounter: &Encounter) -> Place<'_> {
    (encounter.map(), encounter.place(), encounter.version())
}

/// Whether an encounter's method is one that is named, or a kind of it.
pub(super) fn is_by(encounter: &Encounter, method: &str) -> bool {
    key(encounter.method()).starts_with(&key(method))
}

pub(super) fn best_level(trainer: &Trainer) -> u32 {
    trainer.sets().iter().map(golpe_battle::Set::level).max().unwrap_or(1)
}

impl<'p> Route<'p> {
    /// Checks some fights against a pack under the full rules.
    ///
    /// Of the `options`, the filters say which wild species a player would use, `team_size` is the size of
    /// a fight that gives none, and `battles` are those behind each rate. `heals` adds to the stock remedies.
    pub fn new(
        pack: &'p Pack,
        fights: &[Fight],
        options: &RosterOptions,
        heals: &[Heal],
    ) -> Result<Self, RouteError> {
        let of_all = |cause| RouteError { fight: None, cause };
        if pack.trainers().is_empty() || !pack.is_full() {
            return Err(of_all(RosterError::NoTrainers));
        }
        if !(1..=MOST_FIGHTS).contains(&fights.len()) {
            return Err(of_all(RosterError::Fights { count: fights.len(), most: MOST_FIGHTS }));
        }
        options.check().and_then(|()| remedies::check(pack, heals)).map_err(of_all)?;
        let field = field(pack, options).map_err(of_all)?;
        let allowed: HashSet<_> = field.iter().map(|species| species.name().as_str()).collect();
        let mut progress = Progress {
            pack,
            places: BTreeSet::new(),
            methods: FIRST_METHODS.map(str::to_owned).into(),
            starters: Vec::new(),
            gifts: Vec::new(),
        };
        let mut legs = Vec::new();
        for (index, fight) in fights.iter().enumerate() {
            let leg = progress
                .advance(fight)
                .and_then(|()| progress.leg(fight, options, heals, &allowed));
            legs.push(leg.map_err(|cause| RouteError { fight: Some(index), cause })?);
        }
        Ok(Self { pack, options: options.clone(), field, legs })
    }
}

impl<'p> Progress<'p> {
    fn advance(&mut self, fight: &Fight) -> Result<(), RosterError> {
        for text in &fight.places {
            self.places.extend(self.places_named(text)?);
        }
        for method in &fight.methods {
            self.methods.push(self.method_named(method)?);
        }
        let gift =
            |name: &String| Ok(self.catch(species_named(self.pack, name)?, GIFT_LEVEL, None));
        let [starters, gifts] = [&fight.starters, &fight.gifts]
            .map(|names| names.iter().map(gift).collect::<Result<Vec<_>, RosterError>>());
        self.starters.extend(starters?);
        self.gifts.splice(..0, gifts?);
        Ok(())
    }

    /// The places of a name, of a number, or of numbers with spaces between. Unless the text gives a
    /// version, each has its first.
    fn places_named(&self, text: &str) -> Result<Vec<Place<'p>>, RosterError> {
        let all: BTreeSet<_> = self.pack.encounters().iter().map(place_of).collect();
        let matching = |name: &str, version: Option<u32>| {
            let number = name.trim().parse().ok();
            let is_meant = |place: &&Place| {
                (key(place.1) == key(name) || (number.is_some() && place.0 == number))
                    && version.is_none_or(|version| version == place.2)
            };
            let mut found: Vec<Place<'p>> = all.iter().filter(is_meant).copied().collect();
            found.dedup_by_key(|place| (place.0, place.1));
            Some(found).filter(|found| !found.is_empty())
        };
        let versioned = || {
            let (name, version) = text.rsplit_once(" v")?;
            matching(name, Some(version.parse().ok()?))
        };
        let numbered = || {
            let each = text
                .split_whitespace()
                .map(|word| word.parse::<u32>().ok().and_then(|_| matching(word, None)));
            Some(each.collect::<Option<Vec<_>>>()?.concat())
        };
        matching(text, None).or_else(versioned).or_else(numbered).ok_or_else(|| {
            let names: BTreeSet<_> = all.iter().map(|place| place.1).collect();
            RosterError::UnknownPlace { name: text.to_owned(), nearest: nearest(text, names) }
        })
    }

    fn method_named(&self, text: &str) -> Result<String, RosterError> {
        let name = if key(text) == "surf" { "Water" } else { text };
        let known: BTreeSet<_> = self
            .pack
            .encounters()
            .iter()
            .map(Encounter::method)
            .chain(FIRST_METHODS)
            .chain(STOCK_METHODS)
            .collect();
        if known.iter().any(|method| key(method) == key(name)) {
            Ok(name.to_owned())
        } else {
            Err(RosterError::UnknownMethod { name: text.to_owned(), nearest: nearest(text, known) })
        }
    }

    fn catch(&self, species: &'p Species, level: u32, found: Option<&'p Encounter>) -> Catch<'p> {
        let first_stage = stages_down_from(self.pack, species).last().unwrap_or(species);
        let family = first_stage.form_of().unwrap_or(first_stage.name().as_str());
        Catch { species, family, level, weight: 0.0, found }
    }

    /// What can be caught by now, of the species that are `allowed`, by a player of some level.
    fn wild(&self, level: u32, allowed: &HashSet<&str>) -> Vec<Catch<'p>> {
        let mut tables: BTreeMap<Place, BTreeMap<&str, Vec<&Encounter>>> = BTreeMap::new();
        for encounter in self.pack.encounters() {
            if self.places.contains(&place_of(encounter))
                && self.methods.iter().any(|method| is_by(encounter, method))
            {
                tables
                    .entry(place_of(encounter))
                    .or_default()
                    .entry(encounter.method())
                    .or_default()
                    .push(encounter);
            }
        }
        let mut chances = Vec::new();
        for methods in tables.values() {
            for slots in methods.values() {
                let total: f64 = slots.iter().map(|slot| f64::from(slot.weight())).sum();
                chances.extend(
                    slots.iter().map(|&slot| {
                        (slot, f64::from(slot.weight()) / total / methods.len() as f64)
                    }),
                );
            }
        }
        let is_allowed = |species: &&Species| {
            allowed.contains(species.form_of().unwrap_or(species.name().as_str()))
        };
        let mut slots: Vec<_> = (chances.into_iter().filter(|(slot, _)| slot.weight() > 0))
            .filter_map(|(slot, chance)| {
                Some((self.pack.get_species(slot.species()).filter(is_allowed)?, slot, chance))
            })
            .collect();
        // The weakest that is met can always be caught.
        let lowest = slots.iter().map(|(_, slot, _)| *slot.levels().start()).min().unwrap_or(level);
        slots.retain(|(_, slot, _)| *slot.levels().start() <= level.max(lowest) + REACH);
        golpe_text::highest_first(&mut slots, |(.., chance)| *chance);
        let mut wild: BTreeMap<&str, Catch> = BTreeMap::new();
        for (species, slot, chance) in slots {
            let commonest = || self.catch(species, *slot.levels().start(), Some(slot));
            wild.entry(species.name().as_str()).or_insert_with(commonest).weight += chance;
        }
        wild.into_values().collect()
    }

    fn leg(
        &self,
        fight: &Fight,
        options: &RosterOptions,
        heals: &[Heal],
        allowed: &HashSet<&str>,
    ) -> Result<Leg<'p>, RosterError> {
        let trainer = self.pack.find_trainer(&fight.trainer).map_err(|_| {
            let known = self.pack.trainers().iter().map(|trainer| trainer.name().as_str());
            RosterError::UnknownTrainer {
                name: fight.trainer.clone(),
                nearest: nearest(&fight.trainer, known),
            }
        })?;
        let name = trainer.name().as_str();
        let team = Team::of_trainer(self.pack, trainer)
            .map_err(|error| RosterError::cannot_field(name, error))?;
        Setup::new(&team, &team).map_err(|error| RosterError::cannot_field(name, error))?;
        let level = fight.level.unwrap_or(best_level(trainer));
        if !(1..=100).contains(&level) {
            return Err(RosterError::PlayerLevel { level });
        }
        let size = fight.size.or(options.team_size).unwrap_or(MOST_MEMBERS);
        if !(1..=MOST_MEMBERS).contains(&size) {
            return Err(RosterError::PlayerTeam { count: size });
        }
        let wild = self.wild(level, allowed);
        if wild.is_empty() && self.gifts.is_empty() && self.starters.is_empty() {
            return Err(RosterError::NothingCaught);
        }
        let (bag, idle) = remedies::of_bag(self.pack, trainer.bag(), heals);
        let unsimulated: BTreeSet<_> = unsimulated(self.pack, trainer, &team).chain(idle).collect();
        Ok(Leg {
            trainer,
            bag,
            unsimulated: unsimulated.into_iter().map(str::to_owned).collect(),
            team,
            level,
            is_level_given: fight.level.is_some(),
            size,
            starters: self.starters.clone(),
            gifts: self.gifts.clone(),
            wild,
        })
    }
}

/// The moves, the abilities and the held items of a trainer that are not simulated.
fn unsimulated<'t>(
    pack: &'t Pack,
    trainer: &'t Trainer,
    team: &'t Team,
) -> impl Iterator<Item = &'t str> {
    let moves = trainer.sets().iter().flat_map(|set| set.moves().unwrap_or_default());
    let moves =
        moves.filter_map(|name| pack.get_move(name)).map(|row| (row.name(), row.is_supported()));
    let abilities = team
        .members()
        .iter()
        .filter_map(|member| member.ability())
        .map(|row| (row.name(), row.is_supported()));
    let items = team
        .members()
        .iter()
        .filter_map(|member| member.item())
        .map(|row| (row.name(), row.is_supported()));
    moves
        .chain(abilities)
        .chain(items)
        .filter(|(_, is_supported)| !is_supported)
        .map(|(name, _)| name.as_str())
}

impl std::fmt::Display for RouteError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.fight {
            Some(index) => write!(f, "fight {}: {}", index + 1, self.cause),
            None => self.cause.fmt(f),
        }
    }
}

impl std::error::Error for RouteError {}
