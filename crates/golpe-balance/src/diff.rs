//! What an edit changed.

use golpe_text::highest_first;

use crate::evidence::{Sample, Z_95, threshold};
use crate::{Report, Standing};

/// A smaller change is not called real, however sure it is.
pub(crate) const LEAST_CHANGE: f64 = 0.01;

/// One creature's [main rate](Standing::main_rate) in two versions of a pack.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Shift {
    /// Its name.
    pub name: String,
    /// Its rate in the old version, if it is there.
    pub before: Option<f64>,
    /// Its rate in the new one, if it is there.
    pub after: Option<f64>,
    /// How far chance alone could move it. Chance takes any creature of the field past this 1 time in 100.
    pub noise: f64,
}

impl Shift {
    /// The change, or 0 for a creature that is in one version only.
    pub fn change(&self) -> f64 {
        self.after.zip(self.before).map_or(0.0, |(after, before)| after - before)
    }

    /// Whether the change is more than noise, and at least one point in a hundred.
    pub fn is_real(&self) -> bool {
        self.change().abs() > self.noise + 1e-12 && self.change().abs() >= LEAST_CHANGE
    }
}

impl Report {
    /// Every creature that is in focus in either report, the largest change first.
    pub fn shifts_since(&self, before: &Self) -> Vec<Shift> {
        let places = before.roster.places_of(&self.roster);
        let mut old: Vec<_> = vec![None; before.entrants().len()];
        before.field().iter().for_each(|standing| old[standing.entrant] = Some(standing));
        let paired = (self.has_teams() && before.has_lineups_of(&self.roster))
            .then(|| self.team_changes(before));
        let errors = threshold(self.standings().len());
        let mut shifts = Vec::new();
        for standing in self.field() {
            let earlier = places[standing.entrant].and_then(|place| old[place].take());
            if !self.entrant(standing).in_focus
                && !earlier.is_some_and(|earlier| before.entrant(earlier).in_focus)
            {
                continue;
            }
            let error = match &paired {
                Some(changes) => changes[standing.entrant].error(),
                None if self.has_teams() => {
                    standing.main_margin().hypot(earlier.map_or(0.0, Standing::main_margin)) / Z_95
                }
                None => self.error_of_duels(standing.entrant, before, &places),
            };
            let name = self.entrant(standing).name().to_owned();
            let before = earlier.map(Standing::main_rate);
            shifts.push(Shift {
                name,
                before,
                after: Some(standing.main_rate()),
                noise: errors * error,
            });
        }
        for removed in
            old.into_iter().flatten().filter(|standing| before.entrant(standing).in_focus)
        {
            let name = before.entrant(removed).name().to_owned();
            shifts.push(Shift { name, before: Some(removed.main_rate()), after: None, noise: 0.0 });
        }
        highest_first(&mut shifts, |shift| shift.change().abs());
        shifts
    }

    /// The same dice are rolled in both, so a matchup that came out the same adds no noise.
    fn error_of_duels(&self, entrant: usize, before: &Self, places: &[Option<usize>]) -> f64 {
        let variance = |opponent: usize| match places[entrant].zip(places[opponent]) {
            Some((a, b)) if before.rate(a, b) == self.rate(entrant, opponent) => 0.0,
            Some((a, b)) => before.variance(a, b) + self.variance(entrant, opponent),
            None => self.variance(entrant, opponent),
        };
        (0..places.len()).map(variance).sum::<f64>().sqrt() / (places.len() - 1) as f64
    }

    /// For each entrant, how the result of each of its battles changed.
    fn team_changes(&self, before: &Self) -> Vec<Sample> {
        let lineups = self.roster.lineups();
        let mut changes = vec![Sample::default(); self.entrants().len()];
        for (number, (&old, &new)) in before.outcomes.iter().zip(&self.outcomes).enumerate() {
            let lineup = lineups(number);
            for ((member, old), (_, new)) in lineup.earnings(old).zip(lineup.earnings(new)) {
                changes[member].add(new - old);
            }
        }
        changes
    }
}
