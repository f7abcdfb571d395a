//! Tuning many creatures at once, by stochastic approximation.
//!
//! Each creature has one ladder, from its weakest to its strongest. All play a round, and each then moves
//! by how far its rate is from its aim. A creature's steps shrink whenever it overshoots (Kesten's rule),
//! so the luck of the rounds averages out.

use golpe_battle::{Category, Stat};
use golpe_odds::Dice;

use super::goals::{Bounds, Inset};
use super::is_out_of_time;
use super::levers::{Direction, Lever, Levers};
use super::limits::Limits;
use super::schedule::{Played, Schedule};
use super::version::{Sets, Workshop};
use crate::crew::Task;
use crate::{Figure, RosterError};

const ROUNDS: usize = 10;
/// Sets are chosen again only in the last so many, since that takes longer than a round.
const ROUNDS_WITH_NEW_SETS: usize = 4;
/// The games of each creature in a round, and the most duels' worth of all together.
const GAMES: usize = 2000;
const MOST_DUELS: usize = 260_000;
/// The rungs of the first step, which shows what a rung is worth, and the most of any later one.
const FIRST_STEP: f64 = 2.0;
const LONGEST_STEP: f64 = 10.0;
/// No rung is taken to be worth less, so that luck cannot send everyone to the end of their ladders.
const LEAST_SLOPE: f64 = 0.002;
/// If over this share of the field needs another level, all are brought as near to even as they can be.
const NEW_LEVELS_FOR_ALL: f64 = 0.25;
/// One stat goes this many rungs before the next is touched.
const RUNGS_OF_A_STAT: usize = 6;

/// One creature's place on its ladder.
struct Climber {
    entrant: usize,
    /// The edits at each rung below its start, and at each above, the nearest first.
    ladder: [Vec<Vec<Figure>>; 2],
    height: f64,
    /// The share of the way to its aim that it goes.
    gain: f64,
    last_error: f64,
}

/// Adds to the edits of a version whatever brings each creature into its goal.
pub(super) fn tune(
    workshop: &Workshop,
    bounds: &Bounds,
    levers: &Levers,
    limits: &Limits,
    start: &Played,
    dice: &mut Dice,
) -> Result<Vec<Figure>, RosterError> {
    let made = &start.version.figures;
    let climber = |&entrant: &usize| Climber {
        entrant,
        ladder: [Direction::Weaker, Direction::Stronger]
            .map(|direction| ladder(workshop, levers, limits, made, entrant, direction)),
        height: 0.0,
        gain: 1.0,
        last_error: 0.0,
    };
    let mut climbers: Vec<_> = bounds.subjects().iter().map(climber).collect();
    climbers.retain(|climber| climber.ladder.iter().any(|rungs| !rungs.is_empty()));
    let missing = bounds.excesses(&start.rates, Inset::NONE).into_iter().flatten().count();
    let is_for_all = limits.allow_kind(crate::Changeable::Level)
        && missing as f64 > NEW_LEVELS_FOR_ALL * start.rates.len() as f64;
    let figures = |climbers: &[Climber]| {
        made.iter().chain(climbers.iter().flat_map(Climber::figures)).cloned().collect::<Vec<_>>()
    };

    let mut rates = start.rates.clone();
    let mut slope = None;
    for round in 0..=ROUNDS {
        let aims = bounds.aims(&rates);
        let excesses = bounds.excesses(&rates, Inset::NONE);
        for climber in &mut climbers {
            let [low, high] = aims[climber.entrant];
            let aim = match climber.height {
                _ if is_for_all => Some(0.5_f64.max(low).min(high)),
                0.0 => {
                    excesses[climber.entrant].map(|excess| if excess > 0.0 { high } else { low })
                }
                height => Some(if height < 0.0 { high } else { low }),
            };
            if let Some(aim) = aim {
                climber.step(aim - rates[climber.entrant], slope, is_for_all);
            }
        }
        if round == ROUNDS || climbers.is_empty() || is_out_of_time(workshop.crew) {
            break;
        }
        let sets =
            if round + ROUNDS_WITH_NEW_SETS < ROUNDS { Sets::Kept } else { Sets::ChosenAgain };
        let schedule = Schedule::new(workshop.roster, bounds.subjects(), GAMES, MOST_DUELS, dice);
        rates =
            schedule.measure(workshop, workshop.version(figures(&climbers), sets)?, None)?.rates;
        if round < 2 {
            slope = Some(worth_of_a_rung(&climbers, &start.rates, &rates));
        }
        workshop.crew.tell_progress(Task::Edits, round as u64 + 1, ROUNDS as u64);
    }
    Ok(figures(&climbers))
}

/// The least-squares slope of the change in rate on the height.
fn worth_of_a_rung(climbers: &[Climber], before: &[f64], after: &[f64]) -> f64 {
    let change = |climber: &Climber| after[climber.entrant] - before[climber.entrant];
    let products: f64 =
        climbers.iter().map(|climber| climber.height.round() * change(climber)).sum();
    let squares: f64 = climbers.iter().map(|climber| climber.height.round().powi(2)).sum();
    (products / squares.max(1.0)).max(LEAST_SLOPE)
}

impl Climber {
    fn figures(&self) -> &[Figure] {
        let rungs = &self.ladder[usize::from(self.height > 0.0)];
        (self.height.abs().round() as usize).checked_sub(1).map_or(&[], |rung| &rungs[rung])
    }

    /// Moves to mend an error in its rate. Unless it `may_cross` its start, it stops there, with no edit.
    fn step(&mut self, error: f64, slope: Option<f64>, may_cross: bool) {
        let wanted = match slope {
            None => FIRST_STEP.copysign(error),
            Some(slope) => {
                let has_overshot = error * self.last_error < 0.0;
                self.gain = if has_overshot {
                    self.gain / (1.0 + self.gain)
                } else {
                    (1.1 * self.gain).min(2.0)
                };
                self.last_error = error;
                // Its rate was measured at a whole rung.
                self.gain * (self.height.round() + error / slope - self.height)
            }
        };
        let [below, above] = self.ladder.each_ref().map(|rungs| rungs.len() as f64);
        let height = (self.height + wanted.clamp(-LONGEST_STEP, LONGEST_STEP)).clamp(-below, above);
        self.height = if may_cross || height * self.height >= 0.0 { height } else { 0.0 };
    }
}

/// A creature's level if that may change. Otherwise its stats: each a moderate way in turn, and then each
/// as far as it goes.
fn ladder(
    workshop: &Workshop,
    levers: &Levers,
    limits: &Limits,
    made: &[Figure],
    entrant: usize,
    direction: Direction,
) -> Vec<Vec<Figure>> {
    let creature = workshop.roster.entrants[entrant].creature();
    let count =
        |category| creature.moves().iter().filter(|known| known.category() == category).count();
    let [used, spare] = if count(Category::Special) > count(Category::Physical) {
        [Stat::SpAttack, Stat::Attack]
    } else {
        [Stat::Attack, Stat::SpAttack]
    };
    let mut own: Vec<Lever> = match levers.level(entrant, direction) {
        Some(level) => vec![level],
        None if limits.options.keep_total => {
            Vec::from_iter(levers.transfer(entrant, [used, spare], direction))
        }
        None => [used, Stat::Hp, Stat::Speed, Stat::Defense, Stat::SpDefense]
            .into_iter()
            .filter_map(|stat| levers.stat(entrant, stat, direction))
            .collect(),
    };
    own.retain(|lever| !lever.meets(made.iter()));
    let mut heights = vec![0; own.len()];
    let mut ladder = Vec::new();
    for most in [RUNGS_OF_A_STAT, usize::MAX] {
        for index in 0..own.len() {
            while heights[index] < own[index].rungs.len().min(most) {
                heights[index] += 1;
                let pulled = own.iter().zip(&heights).filter(|(_, height)| **height > 0);
                ladder.push(
                    pulled
                        .flat_map(|(lever, height)| lever.rungs[height - 1].figures.clone())
                        .collect(),
                );
            }
        }
    }
    ladder
}
