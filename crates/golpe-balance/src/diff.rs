//! What an edit changed.

use std::collections::{HashMap, HashSet};

use crate::{Entrant, Pair, Rate, Report, Roster};

/// One creature's win rate in two versions of a pack.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Shift {
    /// Its name.
    pub name: String,
    /// Its rate in the old version, if it is there.
    pub before: Option<f64>,
    /// Its rate in the new one, if it is there.
    pub after: Option<f64>,
    /// How far chance alone could move it, 99 times in 100.
    pub noise: f64,
}

impl Shift {
    /// The change, or 0 for a creature that is in one version only.
    pub fn change(&self) -> f64 {
        self.after.zip(self.before).map_or(0.0, |(after, before)| after - before)
    }

    /// Whether the change is more than noise.
    pub fn is_real(&self) -> bool {
        self.change().abs() > self.noise + 1e-12
    }
}

impl Report {
    /// For each pair of `next`, in order, its rate if it would play exactly as it did here.
    pub fn unchanged_rates(&self, next: &Roster) -> Vec<Option<Rate>> {
        let (old, places) = (self.roster(), self.places(next));
        let is_comparable =
            old.options.seed == next.options.seed && old.pack.rules() == next.pack.rules();
        let keeps_traits = |name: &str| old.pack.get_type(name) == next.pack.get_type(name);
        let same = |(entrant, place): (&Entrant, &Option<usize>)| {
            let (creature, before) = (entrant.creature(), &self.entrants()[(*place)?]);
            let mut types = creature
                .species()
                .types()
                .iter()
                .map(String::as_str)
                .chain(creature.moves().iter().map(|it| it.type_name()));
            place.filter(|_| {
                is_comparable
                    && entrant.has_body_of(before)
                    && entrant.has_moves_of(before)
                    && types.all(keeps_traits)
            })
        };
        let same: Vec<_> = next.entrants().iter().zip(&places).map(same).collect();
        let names = || next.pack.types().iter().map(|it| it.name().as_str());
        let mut edited_cells: HashSet<_> =
            names().flat_map(|row| names().map(move |column| (row, column))).collect();
        edited_cells.retain(|&(row, column)| {
            old.pack.effectiveness(row, &[column]).ok()
                != next.pack.effectiveness(row, &[column]).ok()
        });
        let meets_edit = |user: usize, target: usize| {
            let [user, target] = [user, target].map(|index| next.entrants()[index].creature());
            let meets = |used: &golpe_battle::Move| {
                target
                    .species()
                    .types()
                    .iter()
                    .any(|it| edited_cells.contains(&(used.type_name(), it)))
            };
            !edited_cells.is_empty() && user.moves().iter().any(meets)
        };
        let rate = |Pair(i, j)| {
            let (a, b) = (same[i]?, same[j]?);
            (old.games(Pair(a, b)) == next.games(Pair(i, j))
                && !meets_edit(i, j)
                && !meets_edit(j, i))
            .then(|| Rate { index: Pair(i, j).index() as u32, half_points: self.half_points(a, b) })
        };
        next.pairs().map(rate).collect()
    }

    /// Every creature of either report, the largest change first.
    pub fn shifts_since(&self, before: &Self) -> Vec<Shift> {
        let (places, size) = (before.places(self.roster()), self.entrants().len());
        let mut old_rates: Vec<_> = vec![None; before.entrants().len()];
        before.field().iter().for_each(|it| old_rates[it.entrant] = Some(it.win_rate));
        let mut shifts = Vec::new();
        for standing in self.field() {
            let i = standing.entrant;
            // The same dice are rolled in both, so a matchup that came out the same adds no noise.
            let variance = |j: usize| match places[i].zip(places[j]) {
                Some((a, b)) if before.rate(a, b) == self.rate(i, j) => 0.0,
                Some((a, b)) => before.variance(a, b) + self.variance(i, j),
                None => self.variance(i, j),
            };
            let noise = 2.58 * (0..size).map(variance).sum::<f64>().sqrt() / (size - 1) as f64;
            let (name, before) = (
                self.entrant(standing).name().to_owned(),
                places[i].and_then(|it| old_rates[it].take()),
            );
            shifts.push(Shift { name, before, after: Some(standing.win_rate), noise });
        }
        let removed = before.entrants().iter().zip(old_rates).filter(|(_, rate)| rate.is_some());
        shifts.extend(removed.map(|(it, before)| Shift {
            name: it.name().to_owned(),
            before,
            after: None,
            noise: 0.0,
        }));
        shifts.sort_by(|a, b| b.change().abs().total_cmp(&a.change().abs()));
        shifts
    }

    /// Where each of another roster's entrants is in this one.
    fn places(&self, other: &Roster) -> Vec<Option<usize>> {
        let places: HashMap<_, _> =
            self.entrants().iter().map(|it| golpe_text::key(it.name())).zip(0..).collect();
        other.entrants().iter().map(|it| places.get(&golpe_text::key(it.name())).copied()).collect()
    }
}
