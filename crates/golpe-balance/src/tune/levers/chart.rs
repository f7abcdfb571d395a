//! The levers of the chart.

use golpe_battle::{Category, Creature, Move};
use golpe_text::highest_first;

use super::{Direction, Lever, Levers, Rung};
use crate::Figure;
use crate::tune::cost;

/// How many cells are tried for one creature.
const CELLS: usize = 24;

impl<'a> Levers<'a> {
    /// The cells that it attacks by and defends by, those that bear on most of the field first.
    pub(super) fn cells(
        &self,
        entrant: usize,
        known: &[&Move],
        direction: Direction,
    ) -> Vec<Lever> {
        let roster = self.workshop.roster;
        let names = || roster.pack.types().iter().map(|row| row.name().as_str());
        let is_attack =
            |row: &Move, name: &str| row.type_name() == name && row.category() != Category::Status;
        let count = |has: &dyn Fn(&Creature) -> bool| {
            roster.entrants.iter().filter(|other| has(other.creature())).count()
        };
        let attackers =
            |name| count(&|creature| creature.moves().iter().any(|row| is_attack(row, name)));
        let defenders = |name: &str| {
            count(&|creature| creature.species().types().iter().any(|own| own == name))
        };
        let mut cells = Vec::new();
        for other in names() {
            for own in names().filter(|own| known.iter().any(|row| is_attack(row, own))) {
                cells.push(([own, other], direction, defenders(other)));
            }
            for own in self.species(entrant).types() {
                cells.push(([other, own.as_str()], direction.opposite(), attackers(other)));
            }
        }
        cells.retain(|&(.., foes)| foes > 0);
        let lever =
            |([attacking, defending], direction, foes): ([&'a str; 2], Direction, usize)| {
                let reach = cost::of_reach(attackers(attacking) + defenders(defending));
                let lever = self.cell([attacking, defending], direction, reach)?;
                Some((foes as f64 / lever.rungs[0].cost.powi(3), lever))
            };
        let mut levers: Vec<_> = cells.into_iter().filter_map(lever).collect();
        highest_first(&mut levers, |(promise, _)| *promise);
        levers.into_iter().take(CELLS).map(|(_, lever)| lever).collect()
    }

    /// A cell takes the usual values and those of its row and its column. It is never made an immunity.
    fn cell(
        &self,
        [attacking, defending]: [&str; 2],
        direction: Direction,
        reach: f64,
    ) -> Option<Lever> {
        let pack = &self.workshop.roster.pack;
        let old = pack.effectiveness(attacking, &[defending]).ok()?;
        let names = || pack.types().iter().map(|row| row.name().as_str());
        let mut values = vec![0.5, 1.0, 2.0];
        for value in names()
            .flat_map(|other| {
                [pack.effectiveness(attacking, &[other]), pack.effectiveness(other, &[defending])]
            })
            .flatten()
        {
            if value > 0.0 && !values.contains(&value) {
                values.push(value);
            }
        }
        values.retain(|&value| direction.leads(old, value));
        highest_first(&mut values, |value| -(value - old).abs());
        // A weakness or a resistance is as usual as none.
        let usual = old.clamp(0.5, 2.0);
        let rung = |value| Rung {
            figures: vec![Figure::Multiplier {
                attacking: attacking.to_owned(),
                defending: defending.to_owned(),
                value,
            }],
            cost: 1.0 + (cost::of_change(old, value, usual) - 1.0) / 2.0 + reach,
            is_usual: false,
        };
        Lever::of(values.into_iter().map(rung), self.limits)
    }
}
