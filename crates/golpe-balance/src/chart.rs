use golpe_battle::{Name, Pack};

use crate::equilibrium;

/// A type chart, weighed. Pseudo types are left out.
///
/// In its game, type i scores against type j its multiplier on j less j's multiplier on it.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct ChartReport {
    /// Each type, in the pack's order.
    pub types: Vec<TypeReport>,
    /// Whether the game has only one equilibrium.
    pub is_unique: bool,
}

/// One type's place in its chart.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct TypeReport {
    /// Its name.
    pub name: Name,
    /// Its multiplier on each type.
    pub against: Vec<f64>,
    /// The mean of those.
    pub attack: f64,
    /// The mean multiplier of attacks on it; lower is better.
    pub defense: f64,
    /// Its weight in one equilibrium.
    pub weight: f64,
    /// The least and the most weight that it has in any.
    pub weight_range: [f64; 2],
    /// Whether no type scores against it.
    pub never_loses: bool,
    /// Whether no type takes less than full damage from it.
    pub is_unresisted: bool,
    /// The indices of the types that are at least as good in every cell, attacking and defending, and better in one.
    pub outclassed_by: Vec<usize>,
}

/// How a type compares with some others, by its [edge](TypeReport::edge).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
#[doc(hidden)]
pub enum Strength {
    /// Its edge is clearly greater than any of theirs.
    TooStrong,
    /// It is within their range, and above this many of them.
    #[non_exhaustive]
    Fair {
        /// That count.
        above: usize,
    },
    /// Its edge is clearly less than any of theirs.
    TooWeak,
}

/// A type is out of the range of others when its edge is past theirs by this much.
const CLEAR_EDGE: f64 = 0.05;

impl TypeReport {
    /// The mean multiplier that it deals, less the mean that it takes.
    pub(crate) fn edge(&self) -> f64 {
        self.attack - self.defense
    }

    /// How it compares with some other types of its chart.
    #[doc(hidden)]
    pub fn strength_among<'t>(&self, others: impl IntoIterator<Item = &'t Self>) -> Strength {
        let edges: Vec<_> = others.into_iter().map(Self::edge).collect();
        let is_past = |sign: f64| {
            !edges.is_empty() && edges.iter().all(|edge| sign * (self.edge() - edge) > CLEAR_EDGE)
        };
        match (is_past(1.0), is_past(-1.0)) {
            (true, _) => Strength::TooStrong,
            (_, true) => Strength::TooWeak,
            _ => Strength::Fair { above: edges.iter().filter(|&&edge| edge < self.edge()).count() },
        }
    }
}

impl ChartReport {
    /// Weighs a pack's chart.
    pub fn of(pack: &Pack) -> Self {
        let names: Vec<_> =
            pack.types().iter().filter(|it| !it.is_pseudo()).map(|it| it.name()).collect();
        let row = |attacking: &&Name| {
            names
                .iter()
                .flat_map(|it| pack.effectiveness(attacking.as_str(), &[it.as_str()]))
                .collect()
        };
        let (chart, size): (Vec<Vec<f64>>, _) = (names.iter().map(row).collect(), names.len());
        let payoff = |i: usize, j: usize| chart[i][j] - chart[j][i];
        let mix = equilibrium::solve(size, payoff, &mut || false).expect("nothing stops it");
        let ranges = if size == 0 { Vec::new() } else { equilibrium::ranges(&mix, payoff) };
        let is_no_worse = |i: usize, than: usize| {
            (0..size).all(|k| chart[i][k] >= chart[than][k] && chart[k][i] <= chart[k][than])
        };
        let report = |i: usize| TypeReport {
            name: names[i].clone(),
            against: chart[i].clone(),
            attack: chart[i].iter().sum::<f64>() / size as f64,
            defense: chart.iter().map(|row| row[i]).sum::<f64>() / size as f64,
            weight: mix[i],
            weight_range: ranges[i],
            never_loses: (0..size).all(|j| payoff(i, j) >= 0.0),
            is_unresisted: chart[i].iter().all(|&multiplier| multiplier >= 1.0),
            outclassed_by: (0..size).filter(|&j| is_no_worse(j, i) && !is_no_worse(i, j)).collect(),
        };
        Self {
            types: (0..size).map(report).collect(),
            is_unique: ranges.iter().all(|[least, most]| least == most),
        }
    }
}
