//! Choosing the sets that a good player would try, by what the rules say and then by play.
//!
//! The rules give a first set, of the [attacks] that cover the field best, and a shortlist of [extras].
//! Play improves on it by coordinate ascent: slot by slot, the set as it stands is raced in [trials]
//! against each move that could take that slot. That is done for two roles: a sweeper, which
//! attacks and may first prepare itself, and a supporter, which plays for its team with any move.
//!
//! Nothing is known by name, and a species' choice depends only on its own rows and the panel.

mod attacks;
mod extras;
mod items;
mod revision;
mod trials;

use golpe_battle::{
    Ability, Category, Move, Pack, Set, Setup, Species, Team, TeamOptions, appraisal,
};
use trials::{Candidate, Panel, Venue};

use crate::{Crew, RosterError, RosterOptions};

const SLOTS: usize = 4;
/// How many of a race's losers go on to the next.
const KEPT_OPTIONS: usize = 5;

/// A species' moves, ability and item.
#[derive(Debug, Clone, PartialEq)]
struct Build<'p> {
    species: &'p Species,
    moves: Vec<&'p Move>,
    ability: Option<&'p str>,
    item: Option<&'p str>,
}

/// Chooses sets for one field of a full pack.
pub(crate) struct Chooser<'p> {
    pack: &'p Pack,
    level: u32,
    is_by_level: bool,
    /// Whether a creature has a set for each role, and not only its best alone.
    is_for_teams: bool,
    panel: Panel,
    /// The items that every species tries, if items are wanted.
    usual_items: Option<Vec<&'p str>>,
}

/// One creature as a team. What it knows is not checked, since the lab has chosen it.
pub(crate) fn team_of(pack: &Pack, set: &Set) -> Result<Team, RosterError> {
    let mut options = TeamOptions::default();
    options.any_move = true;
    options.drop_unsupported = true;
    let team = Team::new(pack, std::slice::from_ref(set), &options);
    let team = team.map_err(|error| RosterError::cannot_field(set.species(), error))?;
    // A row whose rules have a fault shows only when it is to fight.
    Setup::new(&team, &team).map_err(|error| RosterError::cannot_field(set.species(), error))?;
    Ok(team)
}

/// The names of the moves that a species may know.
pub(crate) fn move_pool(species: &Species, level: u32, is_by_level: bool) -> Vec<&str> {
    let has_levels = || !species.level_moves(u32::MAX).is_empty();
    if species.moveset().len() > 0 {
        species.moveset().collect()
    } else if is_by_level && has_levels() {
        species.level_moves(level)
    } else {
        species.learnset().collect()
    }
}

impl<'p> Build<'p> {
    fn with_move(&self, slot: usize, new: &'p Move) -> Self {
        let mut build = self.clone();
        match build.moves.get_mut(slot) {
            Some(old) => *old = new,
            None => build.moves.push(new),
        }
        build
    }

    fn knows(&self, wanted: &Move) -> bool {
        self.moves.iter().any(|known| std::ptr::eq(*known, wanted))
    }

    /// Whether it differs from another only in the order of its moves.
    fn is_like(&self, other: &Self) -> bool {
        self.ability == other.ability && self.moves.iter().all(|known| other.knows(known))
    }

    fn set(&self, level: u32) -> Set {
        let moves = self.moves.iter().map(|known| known.name().as_str());
        let set = Set::new(self.species.name().as_str()).with_level(level).with_moves(moves);
        self.item
            .into_iter()
            .fold(self.ability.into_iter().fold(set, Set::with_ability), Set::with_item)
    }
}

impl<'p> Chooser<'p> {
    /// `known` gives the set of a species whose set is settled already.
    pub(crate) fn new(
        pack: &'p Pack,
        field: &[&'p Species],
        options: &RosterOptions,
        known: impl Fn(&Species) -> Option<Set>,
        crew: &dyn Crew,
    ) -> Result<Self, RosterError> {
        let level = options.level;
        let members = crate::field::sample(field, Panel::SIZE);
        let unarmed = |species: &&'p Species| {
            Build { species, moves: Vec::new(), ability: None, item: None }.set(level)
        };
        let mut chooser = Self::against(pack, members.iter().map(unarmed).collect(), options)?;
        // The panel's members are armed against each other.
        let armed =
            |species: &&'p Species| known(species).map_or_else(|| chooser.plain_set(species), Ok);
        let sets = members.iter().map(armed).collect::<Result<_, _>>()?;
        chooser.panel = Panel::new(pack, sets, options.seed)?;
        if options.items {
            chooser.usual_items = Some(chooser.most_useful_items(crew)?);
        }
        Ok(chooser)
    }

    /// A chooser of moves and abilities, whose panel is these sets. There must be at least one.
    pub(crate) fn against(
        pack: &'p Pack,
        panel: Vec<Set>,
        options: &RosterOptions,
    ) -> Result<Self, RosterError> {
        Ok(Self {
            pack,
            level: options.level,
            is_by_level: options.moves.is_by_level(options.level),
            is_for_teams: options.teams,
            panel: Panel::new(pack, panel, options.seed)?,
            usual_items: None,
        })
    }

    /// A chooser like this one, with the same panel, for another version of its pack.
    pub(crate) fn in_version<'v>(
        &self,
        pack: &'v Pack,
        seed: u64,
    ) -> Result<Chooser<'v>, RosterError> {
        let items = |names: &Vec<&str>| {
            names.iter().filter_map(|name| Some(pack.get_item(name)?.name().as_str())).collect()
        };
        Ok(Chooser {
            pack,
            level: self.level,
            is_by_level: self.is_by_level,
            is_for_teams: self.is_for_teams,
            panel: Panel::new(pack, self.panel.sets.clone(), seed)?,
            usual_items: self.usual_items.as_ref().map(items),
        })
    }

    /// The set that the rules alone give: a species' first ability, and its best attacks.
    pub(crate) fn plain_set(&self, species: &'p Species) -> Result<Set, RosterError> {
        Ok(self.first_build(species, self.abilities(species)[0])?.0.set(self.level))
    }

    /// A species' sets, of which the first is its best alone.
    pub(crate) fn choose(&self, species: &'p Species) -> Result<Vec<Set>, RosterError> {
        self.choose_among(species, &self.abilities(species))
    }

    /// As [`Self::choose`], with one of these abilities.
    pub(crate) fn choose_among(
        &self,
        species: &'p Species,
        abilities: &[Option<&'p str>],
    ) -> Result<Vec<Set>, RosterError> {
        let (first, spares) = self.first_build(species, abilities[0])?;
        let (first, spares) = match self
            .best_ability(self.candidate(first.clone())?, abilities, Venue::Alone)?
            .build
            .ability
        {
            ability if ability == first.ability => (first, spares),
            ability => self.first_build(species, ability)?,
        };
        let extras = self.extras(&first)?;
        let (status, mut attacks): (Vec<&Move>, Vec<_>) =
            extras.iter().partition(|extra| extra.category() == Category::Status);
        attacks.extend(spares.into_iter().filter(|spare| !extras.contains(spare)));

        let attacker =
            self.climb(self.candidate(first)?, attacks.clone(), &[3, 2, 1], Venue::Alone)?;
        let preparations = status
            .iter()
            .filter(|extra| !appraisal::aims_away(self.pack, extra))
            .copied()
            .collect();
        let sweeper = self.climb(attacker.clone(), preparations, &[3, 2], Venue::Alone)?;
        let mut roles = vec![sweeper];
        if self.is_for_teams {
            let start = self.start_of_supporter([&roles[0], &attacker], &status)?;
            let supporter =
                self.climb(start, [status, attacks].concat(), &[3, 2], Venue::InTeam)?;
            roles.push(self.best_ability(supporter, abilities, Venue::InTeam)?);
        }
        let mut distinct: Vec<Candidate> = Vec::new();
        for role in roles {
            let role = self.filled(role, &extras)?;
            if distinct.iter().all(|kept| !kept.build.is_like(&role.build)) {
                distinct.push(role);
            }
        }
        let equipped = |role: Candidate<'p>| {
            Ok(Build { item: self.best_item(&role)?, ..role.build }.set(self.level))
        };
        distinct.into_iter().map(equipped).collect()
    }

    /// A candidate with whichever of some abilities serves it best.
    fn best_ability(
        &self,
        candidate: Candidate<'p>,
        abilities: &[Option<&'p str>],
        venue: Venue,
    ) -> Result<Candidate<'p>, RosterError> {
        let others =
            abilities.iter().copied().filter(|ability| *ability != candidate.build.ability);
        // An ability may call for other attacks, which only a first set is free to take.
        let rival = |ability| match venue {
            Venue::Alone => Ok(self.first_build(candidate.build.species, ability)?.0),
            Venue::InTeam => Ok(Build { ability, ..candidate.build.clone() }),
        };
        let rivals =
            self.candidates(others.map(rival).collect::<Result<Vec<_>, RosterError>>()?)?;
        Ok(self.race([vec![candidate], rivals].concat(), venue).remove(0))
    }

    /// The best in a team of two sets and of some walls. A wall needs several status moves at once,
    /// which no single step would find.
    fn start_of_supporter(
        &self,
        [sweeper, attacker]: [&Candidate<'p>; 2],
        status: &[&'p Move],
    ) -> Result<Candidate<'p>, RosterError> {
        let walls = (1..SLOTS - 1).map(|kept| {
            let moves = attacker.build.moves.iter().take(kept).chain(status).take(SLOTS);
            Build { moves: moves.copied().collect(), ..attacker.build.clone() }
        });
        let walls =
            self.candidates(walls.filter(|wall| !status.is_empty() && wall.moves.len() == SLOTS))?;
        let others = (sweeper.build != attacker.build).then(|| attacker.clone());
        let all = [sweeper.clone()].into_iter().chain(others).chain(walls);
        Ok(self.race(all.collect(), Venue::InTeam).remove(0))
    }

    /// A candidate with spare moves in any slots that are still empty.
    fn filled(
        &self,
        candidate: Candidate<'p>,
        spares: &[&'p Move],
    ) -> Result<Candidate<'p>, RosterError> {
        let mut build = candidate.build.clone();
        let unknown = spares.iter().filter(|spare| !candidate.build.knows(spare));
        build.moves.extend(unknown.take(SLOTS.saturating_sub(build.moves.len())));
        if build == candidate.build { Ok(candidate) } else { self.candidate(build) }
    }

    /// Races a build, for each of some slots in turn, against each option in that slot.
    fn climb(
        &self,
        mut best: Candidate<'p>,
        mut options: Vec<&'p Move>,
        slots: &[usize],
        venue: Venue,
    ) -> Result<Candidate<'p>, RosterError> {
        options.retain(|option| !best.build.knows(option));
        for &slot in slots {
            let challengers =
                self.candidates(options.iter().map(|option| best.build.with_move(slot, option)))?;
            let mut ranked = self.race([vec![best], challengers].concat(), venue);
            best = ranked.remove(0);
            let losers = ranked.iter().filter_map(|loser| {
                loser.build.moves.iter().find(|known| !best.build.knows(known))
            });
            options = losers.take(KEPT_OPTIONS).copied().collect();
        }
        Ok(best)
    }

    /// The simulated moves that a species may know.
    fn pool(&self, species: &Species) -> Vec<&'p Move> {
        self.simulated(&move_pool(species, self.level, self.is_by_level))
    }

    fn simulated(&self, names: &[&str]) -> Vec<&'p Move> {
        (names.iter())
            .filter_map(|name| self.pack.get_move(name))
            .filter(|known| known.is_supported())
            .collect()
    }

    /// Its abilities that are simulated or, if it has none, whatever it has by default.
    fn abilities(&self, species: &'p Species) -> Vec<Option<&'p str>> {
        let is_simulated =
            |name: &&String| self.pack.get_ability(name).is_some_and(Ability::is_supported);
        let simulated: Vec<_> = species
            .abilities()
            .iter()
            .filter(is_simulated)
            .map(|name| Some(name.as_str()))
            .collect();
        if simulated.is_empty() { vec![None] } else { simulated }
    }

    fn team(&self, build: &Build) -> Result<Team, RosterError> {
        team_of(self.pack, &build.set(self.level))
    }

    fn candidates(
        &self,
        builds: impl IntoIterator<Item = Build<'p>>,
    ) -> Result<Vec<Candidate<'p>>, RosterError> {
        builds.into_iter().map(|build| self.candidate(build)).collect()
    }

    fn candidate(&self, build: Build<'p>) -> Result<Candidate<'p>, RosterError> {
        Ok(Candidate::new(self.team(&build)?, build))
    }
}
