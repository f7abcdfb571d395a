//! The field with some edits made.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use golpe_battle::{Pack, Set, Team};

use crate::caveats::{as_played, usual_set};
use crate::crew::{self, Quietly, Task};
use crate::edits::Carryover;
use crate::field::species_named;
use crate::sets::{Chooser, team_of};
use crate::{Crew, Figure, Roster, RosterError};

/// After an edit to a move or to the chart, the creatures that the goals name choose their sets again. So
/// do all that it touches, if they are no more than this.
const MOST_RECHOSEN: usize = 24;

/// Whether the creatures that an edit touches choose their sets again, which takes longer than playing them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Sets {
    Kept,
    ChosenAgain,
}

/// An entrant that chooses sets, and the edits that bear on its choice.
type Occasion = (usize, String);

/// Makes versions of one roster.
pub(super) struct Workshop<'a> {
    pub roster: &'a Roster,
    pub crew: &'a dyn Crew,
    named: &'a [usize],
    /// Whether each entrant's sets were given, and so are never chosen.
    pub is_given: Vec<bool>,
    chooser: Option<Chooser<'a>>,
    chosen: Mutex<HashMap<Occasion, Arc<[Set]>>>,
}

pub(super) struct Version {
    pub figures: Vec<Figure>,
    pub pack: Pack,
    pub sets: Vec<Arc<[Set]>>,
    /// A team of one for each set, built when it first plays.
    teams: Vec<OnceLock<Vec<Team>>>,
}

impl<'a> Workshop<'a> {
    pub(super) fn new(
        roster: &'a Roster,
        named: &'a [usize],
        crew: &'a dyn Crew,
    ) -> Result<Self, RosterError> {
        let Roster { pack, options, entrants, .. } = roster;
        let mut is_given = vec![false; entrants.len()];
        for set in options.sets.iter().chain(&options.overrides) {
            is_given[roster.find(set.species())?] = true;
        }
        let field = entrants.iter().map(|entrant| species_named(pack, entrant.name()));
        let field: Vec<_> = field.collect::<Result<_, _>>()?;
        let chooser = (pack.is_full() && is_given.contains(&false))
            .then(|| Chooser::new(pack, &field, options, |_| None, &Quietly(crew)))
            .transpose()?;
        Ok(Self { roster, crew, named, is_given, chooser, chosen: Mutex::default() })
    }

    pub(super) fn version(&self, figures: Vec<Figure>, sets: Sets) -> Result<Version, RosterError> {
        let edited =
            Figure::apply_all(&figures, &self.roster.pack).map_err(RosterError::of_edit)?;
        let mut all: Vec<Arc<[Set]>> =
            self.roster.entrants.iter().map(|entrant| entrant.sets().into()).collect();
        let mut bearing = vec![String::new(); all.len()];
        for figure in &figures {
            if let Figure::Level { species, value } = figure {
                let own = &mut all[self.roster.find(species)?];
                *own = own.iter().map(|set| set.clone().with_level(*value)).collect();
            } else if sets == Sets::ChosenAgain || matches!(figure, Figure::Lesson { .. }) {
                for entrant in self.choosing_again_after(figure) {
                    bearing[entrant] += &format!("{figure:?}");
                }
            }
        }
        let due: Vec<_> =
            bearing.into_iter().enumerate().filter(|(_, edits)| !edits.is_empty()).collect();
        for ((entrant, _), sets) in due.iter().zip(self.choose(&edited, &due)?) {
            all[*entrant] = sets;
        }
        Ok(Version {
            figures,
            pack: as_played(&edited).map_err(RosterError::of_edit)?,
            teams: all.iter().map(|_| OnceLock::new()).collect(),
            sets: all,
        })
    }

    fn choosing_again_after(&self, figure: &Figure) -> Vec<usize> {
        let Roster { pack, entrants, .. } = self.roster;
        let edited_move = pack
            .get_move(figure.subject())
            .filter(|_| !matches!(figure, Figure::Multiplier { .. }));
        let is_touched = |&index: &usize| {
            let species = entrants[index].creature().species();
            !self.is_given[index]
                && match figure.species() {
                    Some(name) => name == entrants[index].name(),
                    None => edited_move.is_none_or(|edited| species.can_learn(edited)),
                }
        };
        let mut touched: Vec<_> = (0..entrants.len()).filter(is_touched).collect();
        if touched.len() > MOST_RECHOSEN {
            touched.retain(|index| self.named.contains(index));
        }
        touched
    }

    fn choose(&self, pack: &Pack, due: &[Occasion]) -> Result<Vec<Arc<[Set]>>, RosterError> {
        let options = &self.roster.options;
        let chosen = || self.chosen.lock().unwrap_or_else(PoisonError::into_inner);
        let is_any_new = due.iter().any(|key| !chosen().contains_key(key));
        let chooser = self.chooser.as_ref().filter(|_| is_any_new);
        let chooser = chooser.map(|chooser| chooser.in_version(pack, options.seed)).transpose()?;
        crew::map(&Quietly(self.crew), Task::Sets, due, 1, |key| {
            if let Some(sets) = chosen().get(key) {
                return Ok(Arc::clone(sets));
            }
            let species = species_named(pack, self.roster.entrants[key.0].name())?;
            let sets: Arc<[Set]> = match &chooser {
                Some(chooser) => chooser.choose(species)?.into(),
                None => [usual_set(pack, species, options)?].into(),
            };
            chosen().insert(key.clone(), Arc::clone(&sets));
            Ok(sets)
        })
    }

    /// Tells which battles of one version go as they do in another.
    pub(super) fn carryover(&self, old: &Version, new: &Version) -> Carryover {
        // The carryover judges an entrant by its first sets, so one that has others is never carried over.
        let is_as_at_first = |&index: &usize| {
            let first = self.roster.entrants[index].sets();
            *old.sets[index] == *first && *new.sets[index] == *first
        };
        let places = (0..new.sets.len()).map(|index| Some(index).filter(is_as_at_first));
        Carryover::new(&old.pack, &new.pack, &self.roster.entrants, places.collect())
    }
}

impl Version {
    /// A team of one for each of an entrant's sets.
    pub(super) fn teams(&self, entrant: usize) -> &[Team] {
        self.teams[entrant].get_or_init(|| {
            let team = |set| {
                team_of(&self.pack, set).expect("no edit keeps a set of the roster from fighting")
            };
            self.sets[entrant].iter().map(team).collect()
        })
    }
}
