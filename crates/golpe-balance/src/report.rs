use crate::roster::go_on;
use crate::{Entrant, Pair, Rate, Roster, RosterError, equilibrium};

/// A creature is far from what its stat total predicts by at least this much, and this many deviations.
const FAR: f64 = 0.15;
const FAR_DEVIATIONS: f64 = 2.0;
const MATCHUPS_SHOWN: usize = 3;

/// A roster that has been played.
#[derive(Debug, Clone)]
pub struct Report {
    pub(crate) roster: Roster,
    /// Of each pair's first entrant.
    pub(crate) half_points: Vec<u32>,
    pub(crate) standings: Vec<Standing>,
    pub(crate) equilibrium_gap: f64,
}

/// One creature's results. Indices are into [`Roster::entrants`].
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// Whose they are.
    pub entrant: usize,
    /// Its place in the whole field, from 1.
    pub rank: usize,
    /// Its mean win rate against the others.
    pub win_rate: f64,
    /// Half the width of that rate's 95% interval.
    pub margin: f64,
    /// The win rate that its stat total predicts in this field.
    pub predicted: f64,
    /// Whether it is far above or below that.
    pub is_outlier: bool,
    /// Its weight in a mix of creatures that no creature beats.
    pub equilibrium: f64,
    /// The opponents that it does best against, best first.
    pub best: Vec<usize>,
    /// Those that it does worst against, worst first.
    pub worst: Vec<usize>,
    /// Whether no opponent wins more than half of their games.
    pub is_uncountered: bool,
    /// For a fully evolved creature, one that does as well in every matchup and clearly better
    /// overall: a peer of its own types if there is one, and the least mighty.
    pub outclassed_by: Option<usize>,
}

impl Report {
    /// Plays a roster to its end, on this thread.
    pub fn of(roster: Roster) -> Result<Self, RosterError> {
        let rates =
            roster.pairs().map(|pair| roster.play(pair, || false)).collect::<Result<_, _>>()?;
        Self::of_rates(roster, rates, || false)
    }

    /// Weighs the results of [`Roster::play`] for each of [`Roster::pairs`], in any order.
    ///
    /// # Errors
    /// There must be one rate for each pair. `stop` ends the work by saying yes.
    pub fn of_rates(
        roster: Roster,
        mut rates: Vec<Rate>,
        mut stop: impl FnMut() -> bool,
    ) -> Result<Self, RosterError> {
        let size = roster.entrants().len();
        rates.sort_unstable_by_key(|rate| rate.index);
        if !rates.iter().map(|rate| rate.index as usize).eq(0..size * (size - 1) / 2) {
            return Err(RosterError::Rates);
        }
        let half_points = rates.into_iter().map(|rate| rate.half_points).collect();
        let mut report = Self { roster, half_points, standings: Vec::new(), equilibrium_gap: 0.0 };
        let mean = |i| {
            (0..size).filter(|&j| j != i).map(|j| report.rate(i, j)).sum::<f64>()
                / (size - 1) as f64
        };
        let means: Vec<_> = (0..size).map(mean).collect();
        let totals: Vec<_> =
            report.entrants().iter().map(|it| f64::from(it.stat_total())).collect();
        let (predicted, deviation) = predict(&totals, &means);
        let mix = equilibrium::solve(size, |i, j| report.rate(i, j) - 0.5, &mut stop)
            .ok_or(RosterError::Stopped)?;
        report.equilibrium_gap = equilibrium::gap(&mix, |i, j| report.rate(i, j) - 0.5);
        let standing = |i: usize| {
            go_on(&mut stop)?;
            let mut opponents: Vec<_> = (0..size).filter(|&j| j != i).collect();
            // Among equal matchups, a win over the strong or a loss to the weak tells most.
            opponents.sort_by(|&a, &b| {
                report.rate(i, a).total_cmp(&report.rate(i, b)).then(means[a].total_cmp(&means[b]))
            });
            let shown = MATCHUPS_SHOWN.min(size / 2);
            Ok(Standing {
                entrant: i,
                rank: 1 + means.iter().filter(|&&other| other > means[i]).count(),
                win_rate: means[i],
                margin: 1.96 * opponents.iter().map(|&j| report.variance(i, j)).sum::<f64>().sqrt()
                    / (size - 1) as f64,
                predicted: predicted[i],
                is_outlier: (means[i] - predicted[i]).abs() >= FAR.max(FAR_DEVIATIONS * deviation),
                equilibrium: mix[i],
                best: opponents.iter().rev().take(shown).copied().collect(),
                worst: opponents[..shown].to_vec(),
                is_uncountered: report.rate(i, opponents[0]) >= 0.5,
                outclassed_by: report.outclasser(i, &means),
            })
        };
        let mut standings = (0..size).map(standing).collect::<Result<Vec<_>, _>>()?;
        standings.sort_by_key(|it| {
            (!report.entrant(it).in_focus, report.entrant(it).novelty(), it.rank)
        });
        report.standings = standings;
        Ok(report)
    }

    /// The roster that was played.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// How far above a half the best creature's win rate against the equilibrium mix is.
    ///
    /// It is 0 unless over 700 creatures contend for the mix, which is then only an estimate.
    pub fn equilibrium_gap(&self) -> f64 {
        self.equilibrium_gap
    }

    /// The creatures in focus: the most novel first, and then the strongest.
    pub fn standings(&self) -> &[Standing] {
        &self.standings[..self.standings.partition_point(|it| self.entrant(it).in_focus)]
    }

    /// Every creature, those in focus first.
    pub fn field(&self) -> &[Standing] {
        &self.standings
    }

    /// The creature of a standing.
    ///
    /// # Panics
    /// If the standing is of another, larger report.
    pub fn entrant(&self, standing: &Standing) -> &Entrant {
        &self.entrants()[standing.entrant]
    }

    /// One entrant's win rate against another; a half against itself.
    ///
    /// # Panics
    /// If there is no entrant at either index.
    pub fn rate(&self, entrant: usize, against: usize) -> f64 {
        if entrant == against {
            return 0.5;
        }
        let games = self.roster.games(Pair(entrant, against));
        f64::from(self.half_points(entrant, against)) / f64::from(2 * games)
    }

    /// What one entrant earned against another.
    pub(crate) fn half_points(&self, entrant: usize, against: usize) -> u32 {
        let pair = Pair(entrant, against);
        let first = self.half_points[pair.index()];
        if entrant < against { first } else { (2 * self.roster.games(pair)).saturating_sub(first) }
    }

    pub(crate) fn entrants(&self) -> &[Entrant] {
        self.roster.entrants()
    }

    /// The variance of a rate. One more game, drawn, keeps a clean sweep from looking certain.
    pub(crate) fn variance(&self, i: usize, j: usize) -> f64 {
        let games = f64::from(self.roster.games(Pair(i, j)));
        let rate = (self.rate(i, j) * games + 0.5) / (games + 1.0);
        if self.roster.is_certain() { 0.0 } else { rate * (1.0 - rate) / games }
    }

    fn outclasser(&self, i: usize, means: &[f64]) -> Option<usize> {
        self.entrants()[i].creature().species().evolutions().is_empty().then_some(())?;
        let is_no_worse = |j: usize, k: usize| {
            let shortfall = self.rate(i, k) - self.rate(j, k);
            shortfall <= 0.0
                || shortfall <= 3.0 * (self.variance(i, k) + self.variance(j, k)).sqrt()
        };
        let mut better: Vec<_> = (0..means.len()).filter(|&j| means[j] > means[i] + 0.03).collect();
        better.sort_by(|&a, &b| means[a].total_cmp(&means[b]));
        better.sort_by_key(|&j| !self.entrants()[j].is_peer_of(&self.entrants()[i]));
        better.into_iter().find(|&j| (0..means.len()).all(|k| is_no_worse(j, k)))
    }
}

/// Each rate as a straight line through the stat totals has it, and the usual distance from that line.
///
/// Both go by medians (the Theil-Sen line), so that a broken creature does not bend the line towards itself.
fn predict(totals: &[f64], rates: &[f64]) -> (Vec<f64>, f64) {
    let pairs = (0..totals.len())
        .flat_map(|i| (0..i).map(move |j| (i, j)))
        .filter(|&(i, j)| totals[i] != totals[j]);
    let slope =
        median(pairs.map(|(i, j)| (rates[i] - rates[j]) / (totals[i] - totals[j])).collect())
            .max(0.0);
    let intercept =
        median(totals.iter().zip(rates).map(|(total, rate)| rate - slope * total).collect());
    let predicted: Vec<_> =
        totals.iter().map(|total| (intercept + slope * total).clamp(0.0, 1.0)).collect();
    // This factor makes a median distance comparable to a standard deviation.
    let deviation = 1.4826
        * median(predicted.iter().zip(rates).map(|(line, rate)| (line - rate).abs()).collect());
    (predicted, deviation)
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    values.get(values.len() / 2).map_or(0.0, |upper| upper.midpoint(values[(values.len() - 1) / 2]))
}
