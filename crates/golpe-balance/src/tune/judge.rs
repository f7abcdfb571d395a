//! Playing drafts of a way on common dice, and telling which is better.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use golpe_odds::Dice;
use golpe_text::highest_first;

use super::goals::{Bounds, Inset};
use super::levers::{Direction, Lever, Rung};
use super::schedule::{Played, Schedule};
use super::version::{Sets, Workshop};
use super::{cost, is_out_of_time};
use crate::standings::far;
use crate::{Figure, RosterError};

/// The games of each creature whose rate is followed, and the most duels' worth of all together.
const GAMES: usize = 2000;
const MOST_DUELS: usize = 260_000;
/// The games in which a lever is first tried.
const TRIAL_GAMES: usize = 400;
/// In a field no larger, every rate is followed, since one creature can be to blame for another's.
const SMALL_FIELD: usize = 40;
/// How many creatures that miss the goals have their levers tried at each step.
const SUSPECTS: usize = 4;
const LOOKS_AT_A_LEVER: usize = 6;
/// A search is content once its rates are this far inside the goals, for each time that it is thorough.
const CLEARANCE: f64 = 0.004;

/// Some levers, each pulled to one of its rungs, and how the field then fares.
#[derive(Clone)]
pub(super) struct Draft {
    pub pulls: Vec<(Arc<Lever>, usize)>,
    pub played: Arc<Played>,
}

/// A lever that could be pulled after some others.
pub(super) struct Prospect {
    pub lever: Arc<Lever>,
    /// The estimated rates at its last rung.
    furthest: Vec<f64>,
    /// The way that ends with it, once that has been played.
    pub refined: Option<Draft>,
}

/// What the search compares its options by.
pub(super) struct Judge<'a> {
    pub workshop: &'a Workshop<'a>,
    pub bounds: &'a Bounds,
    schedule: Schedule,
    /// The entrants whose rates are followed.
    followed: Vec<usize>,
    pub start: Draft,
    clearance: Inset,
    trial_games: usize,
}

pub(super) fn rungs(pulls: &[(Arc<Lever>, usize)]) -> impl Iterator<Item = &Rung> + Clone {
    pulls.iter().map(|(lever, rung)| &lever.rungs[*rung])
}

pub(super) fn figures(pulls: &[(Arc<Lever>, usize)]) -> Vec<Figure> {
    rungs(pulls).flat_map(|rung| rung.figures.clone()).collect()
}

impl<'a> Judge<'a> {
    /// Plays the field as it is, on the dice that all drafts will share.
    pub(super) fn new(
        workshop: &'a Workshop<'a>,
        bounds: &'a Bounds,
        thoroughness: usize,
        dice: &mut Dice,
    ) -> Result<Self, RosterError> {
        let size = workshop.roster.entrants.len();
        let followed =
            if size <= SMALL_FIELD { (0..size).collect() } else { bounds.subjects().to_vec() };
        let schedule =
            Schedule::new(workshop.roster, &followed, GAMES * thoroughness, MOST_DUELS, dice);
        let played = schedule.measure(workshop, workshop.version(Vec::new(), Sets::Kept)?, None)?;
        Ok(Self {
            workshop,
            bounds,
            schedule,
            followed,
            start: Draft { pulls: Vec::new(), played: played.into() },
            clearance: Inset::By(CLEARANCE * thoroughness as f64),
            trial_games: TRIAL_GAMES * thoroughness,
        })
    }

    /// How many creatures miss a goal.
    pub(super) fn missing(&self, way: &Draft) -> usize {
        self.bounds.excesses(&way.played.rates, Inset::NONE).into_iter().flatten().count()
    }

    pub(super) fn is_content(&self, rates: &[f64]) -> bool {
        self.bounds.distance(rates, self.clearance) == 0.0
    }

    /// The share of a way's distance from the goals that some rates close.
    pub(super) fn progress(&self, way: &Draft, rates: &[f64]) -> f64 {
        let [before, after] =
            [&way.played.rates, rates].map(|rates| self.bounds.distance(rates, Inset::Safely));
        (before - after) / before.max(f64::MIN_POSITIVE)
    }

    pub(super) fn cost<'r>(
        &self,
        rungs: impl Iterator<Item = &'r Rung> + Clone,
        rates: &[f64],
    ) -> f64 {
        let subjects: BTreeSet<_> = rungs.clone().map(|rung| rung.figures[0].subject()).collect();
        let bystanders = self.followed.iter().filter(|&&entrant| !self.bounds.has_target(entrant));
        let upset = |&entrant: &usize| {
            (rates[entrant] - 0.5).abs() - (self.start.played.rates[entrant] - 0.5).abs()
        };
        let risk =
            if self.is_content(rates) { self.bounds.distance(rates, Inset::Safely) } else { 0.0 };
        rungs.map(|rung| rung.cost).sum::<f64>()
            + cost::SUBJECT * subjects.len().saturating_sub(1) as f64
            + cost::UPSET * bystanders.map(upset).sum::<f64>()
            + cost::RISK * risk
    }

    /// What some rungs that follow on from a way are worth: the cheapest that meets the goals is best,
    /// and otherwise the most progress for its cost.
    pub(super) fn merit<'r>(
        &self,
        way: &Draft,
        all: impl Iterator<Item = &'r Rung> + Clone,
        rates: &[f64],
    ) -> f64 {
        const MET: f64 = 1000.0;
        let cost = self.cost(all, rates);
        if self.is_content(rates) {
            return MET - cost;
        }
        let added = cost - self.cost(rungs(&way.pulls), &way.played.rates);
        self.progress(way, rates) / (1.0 + added.max(0.0))
    }

    /// The creatures that miss the goals by most, and those that are so far out that they may be to blame.
    pub(super) fn suspects(&self, rates: &[f64]) -> Vec<(usize, Direction)> {
        let roster = self.workshop.roster;
        let excesses = self.bounds.excesses(rates, self.clearance);
        let mut missing: Vec<_> = excesses
            .iter()
            .enumerate()
            .filter_map(|(entrant, excess)| Some((entrant, (*excess)?)))
            .collect();
        highest_first(&mut missing, |(_, excess)| excess.abs());
        missing.truncate(SUSPECTS);
        let far = far(if roster.options.teams { roster.team_size() } else { 1 });
        let others = self
            .followed
            .iter()
            .filter(|entrant| self.bounds.subjects().binary_search(entrant).is_err());
        let mut outliers: Vec<_> = others
            .map(|&entrant| (entrant, rates[entrant] - 0.5))
            .filter(|(_, lead)| lead.abs() > far)
            .collect();
        highest_first(&mut outliers, |(_, lead)| lead.abs());
        outliers.truncate(SUSPECTS / 2);
        missing
            .into_iter()
            .chain(outliers)
            .map(|(entrant, excess)| (entrant, Direction::against(excess)))
            .collect()
    }

    /// The rung of a lever with the most merit, and that merit. `known` has the rates at some heights, which
    /// count the rungs from 1, and those between lie on straight lines.
    fn best_rung(
        &self,
        way: &Draft,
        lever: &Lever,
        known: &BTreeMap<usize, &[f64]>,
    ) -> (usize, f64) {
        let merit = |rung: usize| {
            let (low, below) = known.range(..=rung + 1).next_back()?;
            let (high, above) = known.range(rung + 1..).next()?;
            let part = (rung + 1 - low) as f64 / (high - low).max(1) as f64;
            let rates: Vec<_> = below
                .iter()
                .zip(*above)
                .map(|(below, above)| below + part * (above - below))
                .collect();
            Some((rung, self.merit(way, rungs(&way.pulls).chain([&lever.rungs[rung]]), &rates)))
        };
        let merits = (0..lever.rungs.len()).filter_map(merit);
        merits.reduce(|best, other| if other.1 > best.1 { other } else { best }).unwrap_or_default()
    }

    /// Tries a lever at its last rung, on a sample of the battles.
    pub(super) fn prospect(
        &self,
        way: &Draft,
        lever: &Arc<Lever>,
    ) -> Result<Prospect, RosterError> {
        let last = &lever.rungs[lever.rungs.len() - 1];
        let version = self
            .workshop
            .version([figures(&way.pulls), last.figures.clone()].concat(), Sets::Kept)?;
        let furthest =
            self.schedule.estimate(self.workshop, &version, &way.played, self.trial_games)?;
        Ok(Prospect { lever: Arc::clone(lever), furthest, refined: None })
    }

    /// The merit that a lever seems to have at its best rung.
    pub(super) fn promise(&self, way: &Draft, Prospect { lever, furthest, .. }: &Prospect) -> f64 {
        let known =
            BTreeMap::from([(0, &way.played.rates[..]), (lever.rungs.len(), &furthest[..])]);
        self.best_rung(way, lever, &known).1
    }

    fn play(&self, pulls: Vec<(Arc<Lever>, usize)>, earlier: &Draft) -> Result<Draft, RosterError> {
        let version = self.workshop.version(figures(&pulls), Sets::ChosenAgain)?;
        let played = self.schedule.measure(self.workshop, version, Some(&earlier.played))?;
        Ok(Draft { pulls, played: played.into() })
    }

    /// Plays the rung that looks best, again and again, until that is one that has been played.
    pub(super) fn refine(
        &self,
        way: &Draft,
        Prospect { lever, furthest, .. }: &Prospect,
    ) -> Result<Draft, RosterError> {
        let mut tried: Vec<(usize, Draft)> = Vec::new();
        let usual = lever.rungs.iter().position(|rung| rung.is_usual);
        while tried.is_empty()
            || (tried.len() < LOOKS_AT_A_LEVER && !is_out_of_time(self.workshop.crew))
        {
            let mut known =
                BTreeMap::from([(0, &way.played.rates[..]), (lever.rungs.len(), &furthest[..])]);
            known.extend(tried.iter().map(|(rung, next)| (rung + 1, &next.played.rates[..])));
            let is_new = |rung: &usize| tried.iter().all(|(other, _)| other != rung);
            // Where all are alike, a rate leaps at the usual figure, and no straight line would find that.
            let is_struggling = tried.len() > 1
                && !tried.iter().any(|(_, next)| self.is_content(&next.played.rates));
            let is_passed = |usual: &usize| {
                tried.iter().any(|(rung, next)| rung > usual && self.is_content(&next.played.rates))
            };
            let leap = usual.filter(|rung| (is_struggling || is_passed(rung)) && is_new(rung));
            let Some(rung) = leap.or(Some(self.best_rung(way, lever, &known).0).filter(is_new))
            else {
                break;
            };
            let pulls = [&way.pulls[..], &[(Arc::clone(lever), rung)]].concat();
            tried.push((rung, self.play(pulls, way)?));
        }
        highest_first(&mut tried, |(_, next)| {
            self.merit(way, rungs(&next.pulls), &next.played.rates)
        });
        Ok(tried.swap_remove(0).1)
    }

    /// A way without the pulls that later ones have made needless.
    pub(super) fn pruned(&self, mut way: Draft) -> Result<Draft, RosterError> {
        for index in (0..way.pulls.len() - 1).rev() {
            let mut pulls = way.pulls.clone();
            pulls.remove(index);
            let shorter = self.play(pulls, &way)?;
            if self.is_content(&shorter.played.rates) {
                way = shorter;
            }
        }
        Ok(way)
    }

    /// Greed pulls the first levers all the way and the last a little. This shares the work between the
    /// last two, if they are of one creature and that is cheaper.
    pub(super) fn evened_out(&self, mut way: Draft) -> Result<Draft, RosterError> {
        let [.., (first, first_rung), (second, second_rung)] = &way.pulls.clone()[..] else {
            return Ok(way);
        };
        let shift =
            (first_rung.saturating_sub(*second_rung) / 2).min(second.rungs.len() - 1 - second_rung);
        if shift == 0 || first.rungs[0].figures[0].subject() != second.rungs[0].figures[0].subject()
        {
            return Ok(way);
        }
        let earlier = &way.pulls[..way.pulls.len() - 2];
        let eased =
            self.play([earlier, &[(Arc::clone(first), first_rung - shift)]].concat(), &way)?;
        let shared = self.refine(&eased, &self.prospect(&eased, second)?)?;
        let cost = |way: &Draft| self.cost(rungs(&way.pulls), &way.played.rates);
        if self.is_content(&shared.played.rates) && cost(&shared) < cost(&way) {
            way = shared;
        }
        Ok(way)
    }
}
