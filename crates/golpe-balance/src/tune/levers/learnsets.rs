//! The levers of what a creature learns.

use std::collections::BTreeMap;

use golpe_battle::{Category, Move, Species};
use golpe_text::highest_first;

use super::{Lever, Levers, Rung};
use crate::sets::move_pool;
use crate::tune::cost;
use crate::{Entrant, Figure};

/// How many attacks of a creature's own types are tried, and how many other moves.
const OFFERED_MOVES: usize = 4;
/// A designer would sooner teach a creature an attack of its own type.
const OWN_TYPE_COST: f64 = 0.8;
const OTHER_COST: f64 = 1.2;

impl Levers<'_> {
    /// A creature would keep a move from an earlier stage, so those stages lose it too.
    pub(super) fn forgetting(&self, entrant: usize, row: &Move) -> Option<Lever> {
        let pack = &self.workshop.roster.pack;
        let species = self.species(entrant);
        let is_other_attack = |name: &str| {
            pack.get_move(name)
                .is_some_and(|other| other != row && other.category() != Category::Status)
        };
        if !self.pool(species).into_iter().any(is_other_attack) {
            return None;
        }
        let stages =
            crate::growth::stages_down_from(pack, species).filter(|stage| stage.can_learn(row));
        let figure = |stage: &Species| Figure::Lesson {
            species: stage.name().to_string(),
            name: row.name().to_string(),
            level: None,
        };
        let figures: Vec<_> = stages.map(figure).collect();
        // Taking away an attack that is too strong is like bringing it down to the usual.
        let usual = f64::from(self.power.median);
        let cost = cost::of_change(f64::from(row.power()).max(usual), usual, usual) + 0.1;
        let cost = cost + cost::COMPANION * figures.len().saturating_sub(1) as f64;
        Lever::of(
            (!figures.is_empty()).then_some(Rung { figures, cost, is_usual: false }),
            self.limits,
        )
    }

    fn pool<'s>(&self, species: &'s Species) -> Vec<&'s str> {
        let options = &self.workshop.roster.options;
        move_pool(species, options.level, options.moves.is_by_level(options.level))
    }

    /// The moves that it lacks and the field uses most. Its own types' creatures count for more.
    pub(super) fn lessons(&self, entrant: usize) -> Vec<Lever> {
        let roster = self.workshop.roster;
        let species = self.species(entrant);
        if species.moveset().len() > 0 {
            return Vec::new();
        }
        let mut uses: BTreeMap<&str, f64> = BTreeMap::new();
        for creature in roster.entrants.iter().flat_map(Entrant::creatures) {
            let is_alike =
                creature.species().types().iter().any(|name| species.types().contains(name));
            for known in creature.moves().iter().filter(|known| !species.can_learn(known)) {
                let weight = if is_alike { 4.0 * species.stab(known) } else { 1.0 };
                *uses.entry(known.name().as_str()).or_default() += weight;
            }
        }
        let mut offered = Vec::from_iter(uses);
        highest_first(&mut offered, |(_, uses)| *uses);
        let is_own_attack = |name: &&str| {
            let row = roster.pack.get_move(name);
            row.is_some_and(|row| row.category() != Category::Status && species.stab(row) > 1.0)
        };
        let (own, other): (Vec<_>, Vec<_>) =
            offered.into_iter().map(|(name, _)| name).partition(is_own_attack);
        let mut levers = Vec::new();
        for (names, least_cost) in [(own, OWN_TYPE_COST), (other, OTHER_COST)] {
            for (place, name) in names.into_iter().take(OFFERED_MOVES).enumerate() {
                let figures = vec![Figure::Lesson {
                    species: species.name().to_string(),
                    name: name.to_owned(),
                    level: Some(roster.options.level),
                }];
                let cost = least_cost + 0.03 * place as f64;
                levers.extend(Lever::of([Rung { figures, cost, is_usual: false }], self.limits));
            }
        }
        levers
    }
}
