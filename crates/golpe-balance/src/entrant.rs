//! A species as it enters a roster.

use golpe_battle::{Category, Creature, Name, Pack, Set, Species, Team};

use crate::sets::team_of;
use crate::{Caveat, RosterError};

/// A creature with a stat total over this many times another's is of another league.
const PEER_TOTAL: f64 = 1.25;

/// A species in a roster.
#[derive(Debug, Clone)]
pub struct Entrant {
    name: Name,
    sets: Vec<Set>,
    /// A team of one for each set.
    pub(crate) teams: Vec<Team>,
    pub(crate) caveats: Vec<Caveat>,
    pub(crate) novelty: Novelty,
    pub(crate) in_focus: bool,
}

/// How a creature differs from the base pack, the most novel first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Novelty {
    /// It is the game's own: the base lacks it, and either one of its types too, or the stock pack lacks it.
    Own,
    /// The base lacks it.
    New,
    /// It has other types or stats.
    Changed,
    /// It fights with other moves.
    OtherMoves,
    /// It is the same, or there is no base.
    Same,
}

impl Entrant {
    /// There must be at least one set.
    pub(crate) fn new(
        played: &Pack,
        species: &Species,
        sets: Vec<Set>,
    ) -> Result<Self, RosterError> {
        let teams = sets.iter().map(|set| team_of(played, set)).collect::<Result<_, _>>()?;
        Ok(Self {
            name: species.name().clone(),
            sets,
            teams,
            caveats: Vec::new(),
            novelty: Novelty::Same,
            in_focus: true,
        })
    }

    /// The creature as it fights one on one, which is with its first set.
    pub fn creature(&self) -> &Creature {
        &self.teams[0].members()[0]
    }

    /// The creature with each of its sets. In a team it has one of them at random.
    pub fn creatures(&self) -> impl ExactSizeIterator<Item = &Creature> + Clone {
        self.teams.iter().map(|team| &team.members()[0])
    }

    /// Its sets.
    pub fn sets(&self) -> &[Set] {
        &self.sets
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.name.as_str()
    }

    /// Its name in every language.
    pub fn names(&self) -> &Name {
        &self.name
    }

    /// The sum of its base stats, or its HP if it has no others.
    pub fn stat_total(&self) -> u32 {
        stat_total(self.creature().species())
    }

    /// Whether outclassing `other` is news: the same types, no caveat, and a like stat total.
    pub(crate) fn is_peer_of(&self, other: &Self) -> bool {
        self.creature().species().types() == other.creature().species().types()
            && self.caveats().is_empty()
            && f64::from(self.stat_total()) <= PEER_TOTAL * f64::from(other.stat_total())
    }

    /// What keeps it out of the findings.
    pub fn caveats(&self) -> &[Caveat] {
        &self.caveats
    }

    /// How it differs from the base pack.
    pub fn novelty(&self) -> Novelty {
        self.novelty
    }

    /// Whether it can learn an attack of one of its own types, simulated or not.
    pub fn has_own_attack(&self) -> bool {
        let species = self.creature().species();
        let names = species.learnset().chain(species.moveset());
        let mut learnt = names.filter_map(|name| self.teams[0].pack().get_move(name));
        learnt.any(|known| known.category() != Category::Status && species.stab(known) > 1.0)
    }
}

pub(crate) fn stat_total(species: &Species) -> u32 {
    species.base_stats().map_or(species.hp(), |stats| stats.iter().sum())
}
