//! The search for a few edits: greedy descent, on common dice.
//!
//! Each step pulls every lever as far as it goes on a sample of the battles. That predicts, by straight
//! lines, where each would best stop. The most promising are then played in full, rung by rung, and the
//! best is taken. The search is done again without the figures of each way that it has found.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use golpe_odds::Dice;
use golpe_text::highest_first;

use super::goals::Bounds;
use super::judge::{Draft, Judge, Prospect, figures, rungs};
use super::levers::{Lever, Levers};
use super::limits::Limits;
use super::version::Workshop;
use super::{bulk, is_out_of_time};
use crate::crew::{self, Quietly, Task};
use crate::{Figure, RosterError};

const WAYS: usize = 3;
/// How many levers are played in full at each step, and how many times that is done if none of them helps.
const FINALISTS: usize = 3;
const HEATS: usize = 3;
/// A step must close this share of the distance to the goals. While many creatures miss them, it must close
/// the larger share, or they are all tuned at once.
const LEAST_PROGRESS: f64 = 0.03;
const LEAST_PROGRESS_AMONG_MANY: f64 = 0.25;
const MANY: usize = 8;
/// A way takes at most this many steps, and as many more as creatures miss the goals at first.
const STEPS: usize = 4;
/// Another way is offered only if it takes at most this many steps more than the first.
const EXTRA_STEPS: usize = 1;

/// The edits of each way, the cheapest first.
pub(super) struct Found {
    pub ways: Vec<Vec<Figure>>,
    /// Whether they meet the goals on the search's own dice. If not, there is only the nearest.
    pub meets_goal: bool,
}

pub(super) struct Search<'a> {
    judge: Judge<'a>,
    limits: &'a Limits<'a>,
    levers: Levers<'a>,
    /// What could follow each way so far, by its edits.
    prospects: RefCell<HashMap<String, Vec<Prospect>>>,
    dice: Dice,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        workshop: &'a Workshop<'a>,
        bounds: &'a Bounds,
        limits: &'a Limits<'a>,
        thoroughness: usize,
        dice: &mut Dice,
    ) -> Result<Self, RosterError> {
        let judge = Judge::new(workshop, bounds, thoroughness, dice)?;
        let levers = Levers::new(workshop, limits);
        Ok(Self {
            judge,
            limits,
            levers,
            prospects: RefCell::default(),
            dice: Dice::new(dice.seed()),
        })
    }

    pub(super) fn run(mut self) -> Result<Found, RosterError> {
        let judge = &self.judge;
        let missing = judge.missing(&judge.start);
        if missing == 0 {
            return Ok(Found { ways: vec![Vec::new()], meets_goal: true });
        }
        let first = self.descend(&[], STEPS + missing.min(2 * MANY), 0)?;
        if judge.missing(&first) > MANY && self.limits.options.most_edits.is_none() {
            let tuned = bulk::tune(
                judge.workshop,
                judge.bounds,
                &self.levers,
                self.limits,
                &first.played,
                &mut self.dice,
            )?;
            return Ok(Found { ways: vec![tuned], meets_goal: false });
        }
        let meets_goal = judge.missing(&first) == 0;
        let most_steps = first.pulls.len() + EXTRA_STEPS;
        let mut ways = vec![first];
        while meets_goal && ways.len() < WAYS {
            let barred: Vec<_> = ways
                .iter()
                .flat_map(|way| rungs(&way.pulls))
                .map(|rung| rung.figures[0].clone())
                .collect();
            let other = self.descend(&barred, most_steps, ways.len())?;
            if judge.missing(&other) > 0 {
                break;
            }
            ways.push(other);
        }
        highest_first(&mut ways, |way| -judge.cost(rungs(&way.pulls), &way.played.rates));
        Ok(Found { ways: ways.iter().map(|way| figures(&way.pulls)).collect(), meets_goal })
    }

    /// Pulls one lever after another until the goals are met, or nothing more helps.
    fn descend(
        &self,
        barred: &[Figure],
        most_steps: usize,
        ways_found: usize,
    ) -> Result<Draft, RosterError> {
        let judge = &self.judge;
        let crew = judge.workshop.crew;
        let mut way = judge.start.clone();
        while !judge.is_content(&way.played.rates)
            && way.pulls.len() < most_steps
            && !is_out_of_time(crew)
        {
            let Some(next) = self.step(&way, barred)? else { break };
            way = next;
            let done = ways_found * most_steps + way.pulls.len();
            crew.tell_progress(Task::Edits, done as u64, (WAYS * most_steps) as u64);
        }
        if judge.is_content(&way.played.rates) && way.pulls.len() > 1 && !is_out_of_time(crew) {
            way = judge.evened_out(judge.pruned(way)?)?;
        }
        Ok(way)
    }

    /// The best way that adds one pull to another, if any makes enough progress.
    fn step(&self, way: &Draft, barred: &[Figure]) -> Result<Option<Draft>, RosterError> {
        let judge = &self.judge;
        let made = figures(&way.pulls);
        let mut all = self.prospects.borrow_mut();
        let key = format!("{made:?}");
        if !all.contains_key(&key) {
            all.insert(key.clone(), self.survey(way)?);
        }
        let room = self.limits.options.most_edits.unwrap_or(usize::MAX).saturating_sub(made.len());
        let is_open = |lever: &Lever| {
            lever.rungs[0].figures.len() <= room
                && !barred.iter().any(|figure| figure.is_like(&lever.rungs[0].figures[0]))
        };
        let open =
            all.get_mut(&key).into_iter().flatten().filter(|prospect| is_open(&prospect.lever));
        let mut open: Vec<_> = open.take(FINALISTS * HEATS).collect();
        for finalists in open.chunks_mut(FINALISTS) {
            let best = self.best_of(way, finalists)?;
            if best.is_some() || judge.missing(way) > MANY || is_out_of_time(judge.workshop.crew) {
                return Ok(best);
            }
        }
        Ok(None)
    }

    /// Plays some levers in full, and gives the way with the best of them, if any makes enough progress.
    fn best_of(
        &self,
        way: &Draft,
        finalists: &mut [&mut Prospect],
    ) -> Result<Option<Draft>, RosterError> {
        let judge = &self.judge;
        let refined =
            crew::map(&Quietly(judge.workshop.crew), Task::Edits, finalists, 1, |prospect| {
                prospect.refined.clone().map_or_else(|| judge.refine(way, prospect), Ok)
            })?;
        for (prospect, next) in finalists.iter_mut().zip(&refined) {
            prospect.refined = Some(next.clone());
        }
        let least =
            if judge.missing(way) > MANY { LEAST_PROGRESS_AMONG_MANY } else { LEAST_PROGRESS };
        let is_worth_it = |next: &Draft| {
            judge.is_content(&next.played.rates) || judge.progress(way, &next.played.rates) >= least
        };
        let mut options: Vec<_> = refined.into_iter().filter(is_worth_it).collect();
        highest_first(&mut options, |next| {
            judge.merit(way, rungs(&next.pulls), &next.played.rates)
        });
        Ok(options.into_iter().next())
    }

    /// Every lever that could follow a way, the most promising first.
    fn survey(&self, way: &Draft) -> Result<Vec<Prospect>, RosterError> {
        let judge = &self.judge;
        let made = figures(&way.pulls);
        let mut levers: Vec<Arc<Lever>> = Vec::new();
        for (entrant, direction) in judge.suspects(&way.played.rates) {
            for lever in self.levers.all(&way.played.version, entrant, direction) {
                let is_known =
                    levers.iter().any(|known| known.rungs[0].figures == lever.rungs[0].figures);
                if !is_known && !lever.meets(made.iter()) {
                    levers.push(lever.into());
                }
            }
        }
        let tried = crew::map(&Quietly(judge.workshop.crew), Task::Edits, &levers, 1, |lever| {
            if is_out_of_time(judge.workshop.crew) {
                return Ok(None);
            }
            let prospect = judge.prospect(way, lever)?;
            Ok(Some((judge.promise(way, &prospect), prospect)))
        })?;
        let mut tried: Vec<_> = tried.into_iter().flatten().collect();
        highest_first(&mut tried, |(merit, _)| *merit);
        Ok(tried.into_iter().map(|(_, prospect)| prospect).collect())
    }
}
