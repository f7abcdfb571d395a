//! The edits that could make one creature stronger or weaker, in figures that a designer would write.

mod chart;
mod learnsets;
mod moves;
mod stats;

use std::ops::RangeInclusive;

use golpe_battle::{Move, Species, Stat};

use self::stats::base_stat;
use super::cost;
use super::limits::{Changeable, Limits};
use super::version::{Version, Workshop};
use crate::{Entrant, Figure};

/// A figure is round if it is a multiple of this, or of a larger power of ten where figures are large.
const ROUND: u32 = 5;
/// A figure may be as low or as high as all but this share of the field's, or these multiples of their median.
const TAIL: f64 = 0.05;
const AROUND_MEDIAN: [f64; 2] = [0.6, 1.5];
/// Many games keep a stat or a power in one byte.
const MOST_FIGURE: u32 = 255;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    Weaker,
    Stronger,
}

/// One idea for an edit, at ever greater strengths.
#[derive(Debug, Clone)]
pub(super) struct Lever {
    /// There is at least one.
    pub rungs: Vec<Rung>,
}

#[derive(Debug, Clone)]
pub(super) struct Rung {
    pub figures: Vec<Figure>,
    pub cost: f64,
    /// Whether it puts an unusual figure at the median of its kind.
    pub is_usual: bool,
}

/// What is usual of one kind of figure.
struct Norm {
    /// It is made round, unless a quarter of the field has that very figure.
    median: u32,
    range: RangeInclusive<u32>,
}

/// Makes the levers of a field.
pub(super) struct Levers<'a> {
    workshop: &'a Workshop<'a>,
    limits: &'a Limits<'a>,
    stats: [Norm; 6],
    power: Norm,
}

impl Direction {
    pub(super) fn against(excess: f64) -> Self {
        if excess > 0.0 { Self::Weaker } else { Self::Stronger }
    }

    fn opposite(self) -> Self {
        if self == Self::Weaker { Self::Stronger } else { Self::Weaker }
    }

    fn leads(self, from: f64, to: f64) -> bool {
        if self == Self::Weaker { to < from } else { to > from }
    }
}

impl Lever {
    fn of(rungs: impl IntoIterator<Item = Rung>, limits: &Limits) -> Option<Self> {
        let mut rungs: Vec<_> = rungs.into_iter().collect();
        // Only a chart has a place for some values of a figure and not for others.
        let is_allowed = |rung: &Rung| rung.figures.iter().all(|figure| limits.allow(figure));
        if matches!(rungs.first()?.figures[0], Figure::Multiplier { .. }) {
            rungs.retain(is_allowed);
        }
        is_allowed(rungs.first()?).then_some(Self { rungs })
    }

    /// Whether it changes any of these figures.
    pub(super) fn meets<'f>(&self, mut figures: impl Iterator<Item = &'f Figure>) -> bool {
        figures.any(|figure| self.rungs[0].figures.iter().any(|own| own.is_like(figure)))
    }
}

/// What the round figures near a usual one are multiples of.
fn round_step(usual: u32) -> u32 {
    if usual < 4 * ROUND { 1 } else { ROUND.max(10_u32.pow(usual.ilog10()) / 20) }
}

impl Norm {
    fn of(mut values: Vec<u32>) -> Self {
        values.sort_unstable();
        let at =
            |share: f64| values.get((share * values.len() as f64) as usize).copied().unwrap_or(1);
        let median = at(0.5);
        let step = round_step(median);
        let is_custom = 4 * values.iter().filter(|&&value| value == median).count() >= values.len();
        let usual = if is_custom { median } else { (median + step / 2) / step * step };
        let [low, high] = AROUND_MEDIAN.map(|multiple| (multiple * f64::from(median)) as u32);
        // In a small field the extremes may be the very flaw, so they never count.
        let tail = TAIL.max(1.5 / values.len().max(3) as f64);
        Self { median: usual, range: low.min(at(tail))..=high.max(at(1.0 - tail)) }
    }
}

impl<'a> Levers<'a> {
    pub(super) fn new(workshop: &'a Workshop<'a>, limits: &'a Limits<'a>) -> Self {
        let creatures = || workshop.roster.entrants.iter().map(Entrant::creature);
        let stats = Stat::SIX.map(|stat| {
            Norm::of(
                creatures().filter_map(|creature| base_stat(creature.species(), stat)).collect(),
            )
        });
        let powers = creatures().flat_map(|creature| creature.moves()).map(Move::power);
        Self {
            workshop,
            limits,
            stats,
            power: Norm::of(powers.filter(|&power| power > 1).collect()),
        }
    }

    /// Every lever that is allowed, for a creature as it stands in a version.
    pub(super) fn all(
        &self,
        version: &Version,
        entrant: usize,
        direction: Direction,
    ) -> Vec<Lever> {
        let is_allowed = |kind| self.limits.allow_kind(kind);
        let mut known: Vec<&Move> = Vec::new();
        for set in version.sets[entrant].iter() {
            let moves = set
                .moves()
                .into_iter()
                .flatten()
                .filter_map(|name| self.workshop.roster.pack.get_move(name));
            known.extend(moves.filter(|row| !known.contains(row)).collect::<Vec<_>>());
        }
        let mut levers = Vec::from_iter(self.level(entrant, direction));
        for stat in Stat::SIX {
            if self.limits.options.keep_total {
                levers.extend(
                    Stat::SIX
                        .into_iter()
                        .filter_map(|other| self.transfer(entrant, [stat, other], direction)),
                );
            } else {
                levers.extend(self.stat(entrant, stat, direction));
            }
        }
        if is_allowed(Changeable::Moves) {
            levers.extend(known.iter().flat_map(|row| self.of_move(row, direction)).flatten());
        }
        if is_allowed(Changeable::Learnsets) && !self.workshop.is_given[entrant] {
            match direction {
                Direction::Weaker => {
                    levers.extend(known.iter().filter_map(|row| self.forgetting(entrant, row)))
                }
                Direction::Stronger => levers.extend(self.lessons(entrant)),
            }
        }
        if is_allowed(Changeable::Chart) {
            levers.extend(self.cells(entrant, &known, direction));
        }
        levers
    }

    fn species(&self, entrant: usize) -> &'a Species {
        self.workshop.roster.entrants[entrant].creature().species()
    }

    /// The round values on one side of an old one, the nearest first, with the usual one among them.
    fn values(
        &self,
        old: u32,
        norm: &Norm,
        legal: RangeInclusive<u32>,
        direction: Direction,
    ) -> Vec<u32> {
        let range = self.within_limit(old).unwrap_or(norm.range.clone());
        let step = round_step(norm.median);
        let span = (*range.start()).min(old).max(*legal.start())
            ..=(*range.end()).max(old).min(*legal.end());
        let is_offered = |&value: &u32| {
            direction.leads(old.into(), value.into()) && (value % step == 0 || value == norm.median)
        };
        let mut values: Vec<_> = span.filter(is_offered).collect();
        if direction == Direction::Weaker {
            values.reverse();
        }
        values
    }

    fn within_limit(&self, old: u32) -> Option<RangeInclusive<u32>> {
        let room = (self.limits.options.most_change? * f64::from(old) + 1e-9) as u32;
        Some(old.saturating_sub(room)..=old.saturating_add(room))
    }

    fn rungs(
        old: u32,
        values: Vec<u32>,
        usual: u32,
        figure: impl Fn(u32) -> Figure,
    ) -> impl Iterator<Item = Rung> {
        values.into_iter().map(move |value| Rung {
            figures: vec![figure(value)],
            cost: cost::of_change(old.into(), value.into(), usual.into()),
            is_usual: value == usual,
        })
    }
}
