//! What a designer wants of the rates, and how far some rates are from that.

use std::collections::BTreeSet;

use golpe_battle::Pack;
use serde::{Deserialize, Serialize};

use crate::evidence::median;
use crate::field::respelt;
use crate::{Roster, RosterError};

/// A search aims this share of a band's width inside each of its edges, but no more than so much.
const AIM_SHARE: f64 = 0.25;
const AIM_MOST: f64 = 0.03;
/// Rates are sums of fractions, so one that is on an edge may be computed a hair outside it.
const ROUNDING: f64 = 1e-9;

/// What is wanted of some win rates, each from 0 to 1.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant says what its fields are")]
pub enum Goal {
    /// The rates of these creatures differ by no more than `within`.
    Even { names: Vec<String>, within: f64 },
    /// This creature's rate is from `low` to `high`.
    Target { name: String, low: f64, high: f64 },
    /// So is that of every creature with no target of its own.
    All { low: f64, high: f64 },
}

impl Goal {
    /// The creatures that it names.
    pub fn names(&self) -> &[String] {
        match self {
            Self::Even { names, .. } => names,
            Self::Target { name, .. } => std::slice::from_ref(name),
            Self::All { .. } => &[],
        }
    }
}

pub(super) fn check(pack: &Pack, goals: &[Goal]) -> Result<(), RosterError> {
    if goals.is_empty() {
        return Err(RosterError::NoGoal);
    }
    for goal in goals {
        let different = respelt(pack, goal.names().iter().map(String::as_str))?.len();
        match *goal {
            Goal::Even { within, .. } if different > 1 && within > 0.0 => {}
            Goal::Even { .. } => return Err(RosterError::EvenAlone),
            Goal::Target { low, high, .. } | Goal::All { low, high } => {
                if !(0.0 <= low && low < high && high <= 1.0) {
                    let [low, high] = [low, high].map(|rate| (1000.0 * rate).round() / 10.0);
                    return Err(RosterError::Band { text: format!("{low}-{high}") });
                }
            }
        }
    }
    Ok(())
}

/// How far inside the edges of a goal a rate must be.
#[derive(Debug, Clone, Copy)]
pub(super) enum Inset {
    /// So much, or a tenth of a narrow band. Less than 0 is outside.
    By(f64),
    /// Far enough for other dice to leave it inside.
    Safely,
}

impl Inset {
    pub(super) const NONE: Self = Self::By(0.0);

    fn of(self, width: f64) -> f64 {
        match self {
            Self::By(inset) => inset.min(width / 10.0),
            Self::Safely => (AIM_SHARE * width).min(AIM_MOST),
        }
    }
}

#[derive(Debug, Clone, Copy)]
struct Band {
    entrant: usize,
    low: f64,
    high: f64,
    is_own: bool,
}

impl Band {
    /// No rate is past 0 or 1, so those edges need no room.
    fn edges(self, inset: Inset) -> [f64; 2] {
        let inset = inset.of(self.high - self.low);
        [
            if self.low > 0.0 { self.low + inset } else { 0.0 },
            if self.high < 1.0 { self.high - inset } else { 1.0 },
        ]
    }
}

/// The goals, for one roster.
pub(super) struct Bounds {
    bands: Vec<Band>,
    /// Each group that is to be even, and within how much.
    groups: Vec<(Vec<usize>, f64)>,
    named: Vec<usize>,
    subjects: Vec<usize>,
}

impl Bounds {
    pub(super) fn new(roster: &Roster, goals: &[Goal]) -> Result<Self, RosterError> {
        let mut bands = Vec::new();
        let mut groups = Vec::new();
        let mut named = BTreeSet::new();
        for goal in goals {
            let entrants: BTreeSet<_> =
                goal.names().iter().map(|name| roster.find(name)).collect::<Result<_, _>>()?;
            named.extend(&entrants);
            match *goal {
                Goal::Even { within, .. } => groups.push((Vec::from_iter(entrants), within)),
                Goal::Target { low, high, .. } => {
                    bands.extend(entrants.into_iter().map(|entrant| Band {
                        entrant,
                        low,
                        high,
                        is_own: true,
                    }))
                }
                Goal::All { low, high } => {
                    bands.extend((0..roster.entrants.len()).map(|entrant| Band {
                        entrant,
                        low,
                        high,
                        is_own: false,
                    }))
                }
            }
        }
        let targeted: Vec<_> =
            bands.iter().filter(|band| band.is_own).map(|band| band.entrant).collect();
        bands.retain(|band| band.is_own || !targeted.contains(&band.entrant));
        let subjects: BTreeSet<_> =
            bands.iter().map(|band| band.entrant).chain(named.clone()).collect();
        Ok(Self { bands, groups, named: Vec::from_iter(named), subjects: Vec::from_iter(subjects) })
    }

    /// The entrants that a goal names.
    pub(super) fn named(&self) -> &[usize] {
        &self.named
    }

    /// The entrants whose rates a goal is about, in order.
    pub(super) fn subjects(&self) -> &[usize] {
        &self.subjects
    }

    /// Whether an entrant has a band of its own, which may be far from a half.
    pub(super) fn has_target(&self, entrant: usize) -> bool {
        self.bands.iter().any(|band| band.is_own && band.entrant == entrant)
    }

    /// The width of the narrowest goal.
    pub(super) fn narrowest(&self) -> f64 {
        let widths = self.bands.iter().map(|band| band.high - band.low);
        widths.chain(self.groups.iter().map(|(_, within)| *within)).fold(1.0, f64::min)
    }

    /// Tells of each rate that is too high, by so much, or too low, by less than 0.
    fn find_excesses(&self, rates: &[f64], inset: Inset, mut tell: impl FnMut(usize, f64)) {
        for band in &self.bands {
            let [low, high] = band.edges(inset);
            let rate = rates[band.entrant];
            if rate < low - ROUNDING || rate > high + ROUNDING {
                tell(band.entrant, rate - rate.max(low).min(high));
            }
        }
        for (group, within) in &self.groups {
            let allowed = within - 2.0 * inset.of(*within);
            // Both of a pair are told, and each is in a pair with all the others.
            let share = 0.5 / (group.len() - 1) as f64;
            for (&stronger, &weaker) in group.iter().flat_map(|a| group.iter().map(move |b| (a, b)))
            {
                let excess = rates[stronger] - rates[weaker] - allowed;
                if stronger != weaker && excess > ROUNDING {
                    tell(stronger, share * excess);
                    tell(weaker, -share * excess);
                }
            }
        }
    }

    /// How far some rates are from the goals in all. It is 0 if they meet them.
    pub(super) fn distance(&self, rates: &[f64], inset: Inset) -> f64 {
        let mut sum = 0.0;
        self.find_excesses(rates, inset, |_, excess| sum += excess.abs());
        sum
    }

    /// For each entrant that misses a goal, how much too high its rate is.
    pub(super) fn excesses(&self, rates: &[f64], inset: Inset) -> Vec<Option<f64>> {
        let mut excesses = vec![None; rates.len()];
        self.find_excesses(rates, inset, |entrant, excess| {
            *excesses[entrant].get_or_insert(0.0) += excess
        });
        excesses
    }

    /// For each subject, the lowest and the highest rate that is safely in its goal, if the rest stay as they are.
    pub(super) fn aims(&self, rates: &[f64]) -> Vec<[f64; 2]> {
        let mut aims = vec![[0.0, 1.0]; rates.len()];
        for band in &self.bands {
            aims[band.entrant] = band.edges(Inset::Safely);
        }
        for (group, within) in &self.groups {
            let middle = median(group.iter().map(|&entrant| rates[entrant]).collect());
            let reach = within / 2.0 - Inset::Safely.of(*within);
            group.iter().for_each(|&entrant| aims[entrant] = [middle - reach, middle + reach]);
        }
        aims
    }
}
