//! The levers of a move, which all who know it share.

use golpe_battle::{Category, Move};

use super::{Direction, Lever, Levers, MOST_FIGURE, Norm, ROUND, Rung};
use crate::tune::cost;
use crate::{Entrant, Figure};

const LEAST_ACCURACY: u32 = 50;

impl Levers<'_> {
    /// The levers of a move's power and of its accuracy.
    pub(super) fn of_move(&self, row: &Move, direction: Direction) -> [Option<Lever>; 2] {
        let knows = |entrant: &&Entrant| {
            entrant
                .creatures()
                .any(|creature| creature.moves().iter().any(|known| known.name() == row.name()))
        };
        let reach = cost::of_reach(self.workshop.roster.entrants.iter().filter(knows).count());
        let lever = |old: u32, norm: &Norm, legal, figure: &dyn Fn(String, u32) -> Figure| {
            let values = self.values(old, norm, legal, direction);
            let rungs = Self::rungs(old, values, norm.median, |value| {
                figure(row.name().to_string(), value)
            });
            Lever::of(rungs.map(|rung| Rung { cost: rung.cost + reach, ..rung }), self.limits)
        };
        // A power of 1 stands for one that the move works out.
        let power =
            Some(row.power()).filter(|&power| power > 1 && row.category() != Category::Status);
        let accuracies = Norm { median: 100, range: LEAST_ACCURACY..=100 };
        [
            power.and_then(|old| {
                lever(old, &self.power, ROUND..=old.max(MOST_FIGURE), &|name, value| {
                    Figure::Power { name, value }
                })
            }),
            row.accuracy().and_then(|old| {
                lever(old, &accuracies, ROUND..=100, &|name, value| Figure::Accuracy {
                    name,
                    value,
                })
            }),
        ]
    }
}
