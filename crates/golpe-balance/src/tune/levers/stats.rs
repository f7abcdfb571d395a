//! The levers of a creature's own figures.

use golpe_battle::{Species, Stat};

use super::{Direction, Lever, Levers, MOST_FIGURE, Rung};
use crate::evidence::median;
use crate::tune::cost;
use crate::{Changeable, Figure};

impl Levers<'_> {
    pub(in crate::tune) fn level(&self, entrant: usize, direction: Direction) -> Option<Lever> {
        if !self.limits.allow_kind(Changeable::Level) || !self.workshop.is_given[entrant] {
            return None;
        }
        let entrants = &self.workshop.roster.entrants;
        let old = entrants[entrant].creature().level();
        let usual =
            median(entrants.iter().map(|other| other.creature().level().into()).collect()) as u32;
        let allowed = self.within_limit(old).unwrap_or(1..=100);
        let mut values: Vec<_> = (1..=100)
            .filter(|level| allowed.contains(level) && direction.leads(old.into(), (*level).into()))
            .collect();
        if direction == Direction::Weaker {
            values.reverse();
        }
        let figure = |value| Figure::Level { species: entrants[entrant].name().to_owned(), value };
        Lever::of(Self::rungs(old, values, usual, figure), self.limits)
    }

    pub(in crate::tune) fn stat(
        &self,
        entrant: usize,
        stat: Stat,
        direction: Direction,
    ) -> Option<Lever> {
        let species = self.species(entrant);
        let old = base_stat(species, stat).filter(|_| self.limits.allow_kind(Changeable::Stats))?;
        let norm = &self.stats[stat as usize];
        let most = if species.base_stats().is_some() { MOST_FIGURE } else { u16::MAX.into() };
        let values = self.values(old, norm, 1..=most.max(old), direction);
        let figure = |value| Figure::Stat { species: species.name().to_string(), stat, value };
        Lever::of(Self::rungs(old, values, norm.median, figure), self.limits)
    }

    /// Moves one stat in a direction, and another the opposite way by as much.
    pub(in crate::tune) fn transfer(
        &self,
        entrant: usize,
        [stat, other]: [Stat; 2],
        direction: Direction,
    ) -> Option<Lever> {
        let species = self.species(entrant);
        let [old, other_old] =
            [base_stat(species, stat)?, base_stat(species, other).filter(|_| other != stat)?];
        let room = self.stat(entrant, other, direction.opposite())?.rungs.last()?.figures[0].value()
            as u32;
        let balanced = |mut rung: Rung| {
            let value = (old + other_old).checked_sub(rung.figures[0].value() as u32)?;
            let usual = self.stats[other as usize].median;
            rung.cost +=
                cost::COMPANION * cost::of_change(other_old.into(), value.into(), usual.into());
            rung.figures.push(Figure::Stat {
                species: species.name().to_string(),
                stat: other,
                value,
            });
            (value.abs_diff(other_old) <= room.abs_diff(other_old)).then_some(rung)
        };
        Lever::of(
            self.stat(entrant, stat, direction)?.rungs.into_iter().filter_map(balanced),
            self.limits,
        )
    }
}

pub(super) fn base_stat(species: &Species, stat: Stat) -> Option<u32> {
    match species.base_stats() {
        _ if stat == Stat::Hp && species.fixed_hp().is_some() => None,
        Some(stats) => stats.get(stat as usize).copied(),
        None => (stat == Stat::Hp).then(|| species.hp()),
    }
}
