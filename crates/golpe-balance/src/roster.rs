//! A field of creatures, each with its sets.

use std::collections::HashMap;

use golpe_battle::{Pack, Rules, Set, Species, Strategy, Team};

use crate::caveats::{self, as_played, usual_set};
use crate::crew::{self, Quietly, Task};
use crate::edits::Edited;
use crate::field::{field, respelt, species_named};
use crate::novelty::novelty;
use crate::sets::{Chooser, team_of};
use crate::{Alone, Crew, Entrant, Novelty, RosterError, RosterOptions};

/// The creatures that are to play, with their sets.
///
/// Under the full rules the lab chooses those, and `tactician` plays them. Under other rules a creature
/// has its default moves, and `greedy` plays it one on one.
#[derive(Debug, Clone)]
pub struct Roster {
    pub(crate) pack: Pack,
    pub(crate) options: RosterOptions,
    pub(crate) entrants: Vec<Entrant>,
    /// How many of them are in focus.
    pub(crate) focused: usize,
}

/// The sets of each species that has any, by its name.
type Sets<'p> = HashMap<&'p str, Vec<Set>>;

impl Roster {
    /// Chooses the field and its sets, on this thread.
    pub fn new(pack: &Pack, options: &RosterOptions) -> Result<Self, RosterError> {
        Self::with_crew(pack, options, &Alone)
    }

    /// Finds any fault in the options, without the work of choosing sets.
    #[doc(hidden)]
    pub fn check(pack: &Pack, options: &RosterOptions) -> Result<(), RosterError> {
        options.check()?;
        let field = field(pack, options)?;
        given_sets(pack, &field, options)?;
        team_of(pack, &Set::new(field[0].name().as_str()).with_level(options.level))?;
        crate::teams::check_size(options.team_size, field.len())
    }

    /// As [`Roster::new`]. Under the full rules, choosing takes up to 70 ms for each creature.
    pub fn with_crew(
        pack: &Pack,
        options: &RosterOptions,
        crew: &dyn Crew,
    ) -> Result<Self, RosterError> {
        Self::check(pack, options)?;
        Self::of_field(pack, options, &field(pack, options)?, crew)
    }

    /// The roster of these species, whatever the filters say.
    pub(crate) fn of_field(
        pack: &Pack,
        options: &RosterOptions,
        field: &[&Species],
        crew: &dyn Crew,
    ) -> Result<Self, RosterError> {
        Self::choosing(
            pack,
            options,
            field,
            crew,
            |_| None,
            |chooser, species| chooser.choose(species),
        )
    }

    /// The roster of another version of the pack. A creature keeps its sets unless what has changed gives
    /// it clearly better ones, so that a comparison shows the change and not the luck of choosing again.
    /// `options` should differ from this roster's only where the pack does.
    pub fn in_version(
        &self,
        pack: &Pack,
        options: &RosterOptions,
        crew: &dyn Crew,
    ) -> Result<Self, RosterError> {
        Self::check(pack, options)?;
        let edited = Edited::between(&self.pack, pack);
        let before: HashMap<_, _> =
            self.entrants.iter().map(|entrant| (entrant.name(), entrant)).collect();
        let known = |species: &Species| {
            let set = &before.get(species.name().as_str())?.sets()[0];
            team_of(pack, set).is_ok().then(|| set.clone())
        };
        Self::choosing(pack, options, &field(pack, options)?, crew, known, |chooser, species| {
            let Some(old) = before.get(species.name().as_str()) else {
                return chooser.choose(species);
            };
            let is_stale = edited.touches_choice_of(old)
                || chooser.is_tempted(species, &old.sets()[0], &edited.moves)?;
            if !is_stale {
                return Ok(old.sets().to_vec());
            }
            chooser.keep_unless_beaten(species, old.sets(), chooser.choose(species)?)
        })
    }

    fn choosing<'p>(
        pack: &'p Pack,
        options: &RosterOptions,
        field: &[&'p Species],
        crew: &dyn Crew,
        known: impl Fn(&Species) -> Option<Set>,
        choose: impl Fn(&Chooser<'p>, &'p Species) -> Result<Vec<Set>, RosterError> + Sync,
    ) -> Result<Self, RosterError> {
        let given = given_sets(pack, field, options)?;
        let needs_chooser = pack.is_full()
            && field.iter().any(|species| !given.contains_key(species.name().as_str()));
        let chooser =
            needs_chooser.then(|| Chooser::new(pack, field, options, known, crew)).transpose()?;
        let sets = crew::map(crew, Task::Sets, field, 1, |species| {
            match (given.get(species.name().as_str()), &chooser) {
                (Some(sets), _) => Ok(sets.clone()),
                (None, Some(chooser)) => choose(chooser, species),
                (None, None) => Ok(vec![usual_set(pack, species, options)?]),
            }
        })?;
        Self::of_sets(pack, options, sets, crew)
    }

    /// The roster in which each creature has one of these lists of sets, of which none may be empty.
    pub(crate) fn of_sets(
        pack: &Pack,
        options: &RosterOptions,
        sets: Vec<Vec<Set>>,
        crew: &dyn Crew,
    ) -> Result<Self, RosterError> {
        let played =
            as_played(pack).map_err(|error| RosterError::cannot_field(pack.name(), error))?;
        let focus = respelt(pack, options.focus.iter().map(String::as_str))?;
        let is_focused = !focus.is_empty() || options.base.is_some();
        let entrants = crew::map(&Quietly(crew), Task::Sets, &sets, 50, |sets| {
            let species = species_named(pack, sets.first().ok_or(RosterError::Rates)?.species())?;
            let mut entrant = Entrant::new(&played, species, sets.clone())?;
            entrant.caveats = caveats::of_species(pack, species, options);
            entrant.novelty = novelty(pack, species, options)?;
            entrant.in_focus =
                !is_focused || entrant.novelty != Novelty::Same || focus.contains(entrant.name());
            Ok(entrant)
        })?;
        let focused = entrants.iter().filter(|entrant| entrant.in_focus).count();
        if focused == 0 {
            return Err(RosterError::NoDifference);
        }
        crate::teams::check_size(options.team_size, entrants.len())?;
        Ok(Self { pack: pack.clone(), options: options.clone(), entrants, focused })
    }

    /// The pack that they come from.
    pub fn pack(&self) -> &Pack {
        &self.pack
    }

    /// The options that it was made with.
    pub fn options(&self) -> &RosterOptions {
        &self.options
    }

    /// The field, in the pack's order.
    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// The index of the entrant that a name means.
    pub fn find(&self, name: &str) -> Result<usize, RosterError> {
        let name = species_named(&self.pack, name)?.name().as_str();
        let index = self.entrants.iter().position(|entrant| entrant.name() == name);
        index.ok_or_else(|| RosterError::NotInField { name: name.to_owned() })
    }

    /// The bot that plays one on one.
    pub(crate) fn duelist(&self) -> Strategy {
        if self.pack.is_full() { Strategy::Tactician } else { Strategy::Greedy }
    }

    /// Whether results one on one owe nothing to chance.
    pub(crate) fn is_certain(&self) -> bool {
        self.pack.rules() == Rules::Classic
    }

    /// Where each of another roster's entrants is in this one.
    pub(crate) fn places_of(&self, other: &Self) -> Vec<Option<usize>> {
        let places: HashMap<_, _> =
            self.entrants.iter().map(|entrant| golpe_text::key(entrant.name())).zip(0..).collect();
        other
            .entrants
            .iter()
            .map(|entrant| places.get(&golpe_text::key(entrant.name())).copied())
            .collect()
    }
}

/// The sets that were given, which are checked as a player's team would be.
fn given_sets<'p>(
    pack: &'p Pack,
    field: &[&Species],
    options: &RosterOptions,
) -> Result<Sets<'p>, RosterError> {
    let by_species = |sets: &mut dyn Iterator<Item = Set>| {
        let mut grouped = Sets::new();
        for set in sets {
            let name = species_named(pack, set.species())?.name().as_str();
            let mut checks = golpe_battle::TeamOptions::default();
            checks.any_move = true;
            Team::new(pack, std::slice::from_ref(&set), &checks)
                .map_err(|error| RosterError::cannot_field(name, error))?;
            grouped.entry(name).or_default().push(set);
        }
        Ok::<_, RosterError>(grouped)
    };
    let overrides =
        by_species(&mut options.overrides.iter().map(|set| set.clone().with_level(options.level)))?;
    if let Some(name) = overrides
        .keys()
        .filter(|name| field.iter().all(|species| species.name().as_str() != **name))
        .min()
    {
        return Err(RosterError::NotInField { name: (*name).to_owned() });
    }
    let mut sets = by_species(&mut options.sets.iter().cloned())?;
    sets.extend(overrides);
    Ok(sets)
}
