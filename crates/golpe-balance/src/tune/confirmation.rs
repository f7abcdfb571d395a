//! Playing the edits that a search has found, on dice that it never saw.

use golpe_battle::{Effort, Strategy};
use golpe_odds::Dice;
use golpe_text::highest_first;
use serde::{Deserialize, Serialize};

use super::goals::{Bounds, Inset};
use super::reasons::{self, Reason};
use super::schedule::Schedule;
use super::version::{Sets, Version, Workshop};
use crate::crew::Task;
use crate::diff::LEAST_CHANGE;
use crate::evidence::{Sample, Z_95, threshold, variance};
use crate::{Figure, RosterError};

/// The games are played in slices, so that they can end when time does. Each creature of a goal plays so
/// many in one, unless that is more than so many duels' worth in all.
const GAMES_IN_A_SLICE: usize = 1000;
const DUELS_IN_A_SLICE: usize = 260_000;
/// There are enough slices for a standard error to be this share of the narrowest goal, within these bounds.
const ERROR_SHARE: f64 = 0.07;
const SLICES: [usize; 2] = [4, 40];
const MOST_DUELS: usize = 5 * DUELS_IN_A_SLICE;
/// The rest of the field plays so many games each, and at most so many duels' worth.
const BYSTANDER_GAMES: usize = 4000;
const BYSTANDER_DUELS: usize = 20_000;
/// `search` plays so many games of each way, at an effort far below its usual one.
const SEARCH_GAMES: usize = 120;
const SEARCH_EFFORT: Effort = Effort::turns(150);

/// Some edits, and how the field fares with them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Way {
    /// Whether the rates after them meet every goal.
    pub is_met: bool,
    /// Whether they miss a goal, but by so little that the luck of the dice could be the cause.
    pub is_near: bool,
    /// In the order that they were found.
    pub edits: Vec<Amendment>,
    /// The whole field: those in a goal first, and then by how much they change.
    pub creatures: Vec<TunedRate>,
    /// What plainly changes for the creatures that are edited or named, if those are few.
    pub reasons: Vec<Reason>,
    /// It is `None` if the way has no edits or misses the goal, or if time ran out.
    pub search: Option<SearchCheck>,
}

/// One edit of a [`Way`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Amendment {
    /// With its new value.
    pub figure: Figure,
    /// The value that it had.
    pub old: f64,
}

/// One creature's rate without a [`Way`]'s edits and with them, on the same fresh dice.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TunedRate {
    /// Its name.
    pub name: String,
    /// Its rate without them.
    pub before: f64,
    /// Its rate with them.
    pub after: f64,
    /// At least half the width of that rate's 95% interval.
    pub margin: f64,
    /// Whether a goal is about it.
    pub is_in_goal: bool,
    /// Whether it misses that goal.
    pub is_off: bool,
    /// Whether it changes by at least a point, and by more than chance could explain.
    pub is_moved: bool,
}

/// Whether a [`Way`] holds when a stronger bot plays both sides.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SearchCheck {
    /// The creatures that then surely miss their goal.
    pub missing: Vec<Miss>,
    /// A rate would have to miss by about this much to show.
    pub blind_spot: f64,
}

/// A creature that misses its goal in a [`SearchCheck`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Miss {
    /// Its name.
    pub name: String,
    /// An estimate of its rate under the stronger bot.
    pub rate: f64,
}

impl Way {
    /// Its edits, without their old values.
    pub fn figures(&self) -> Vec<Figure> {
        self.edits.iter().map(|edit| edit.figure.clone()).collect()
    }
}

pub(super) struct Confirmed {
    pub best: Way,
    pub others: Vec<Way>,
    /// The fewest games that a creature of a goal played.
    pub games: usize,
}

/// What one entrant earned in one version, and how that differs bout by bout from the original.
#[derive(Clone, Copy, Default)]
struct Record {
    earnings: Sample,
    changes: Sample,
    games: f64,
}

/// The original and then each way, with each entrant's record.
struct Trial<'a> {
    workshop: &'a Workshop<'a>,
    bounds: &'a Bounds,
    versions: Vec<Version>,
    records: Vec<Vec<Record>>,
}

/// Plays each of some ways, of which there is at least one, and keeps those that are worth offering.
pub(super) fn confirm(
    workshop: &Workshop,
    bounds: &Bounds,
    ways: &[Vec<Figure>],
    dice: &mut Dice,
) -> Result<Confirmed, RosterError> {
    let roster = workshop.roster;
    let size = roster.entrants.len();
    let all = [Vec::new()].into_iter().chain(ways.iter().cloned());
    let versions: Vec<_> = all
        .map(|figures| workshop.version(figures, Sets::ChosenAgain))
        .collect::<Result<_, _>>()?;
    let records = vec![vec![Record::default(); size]; versions.len()];
    let mut trial = Trial { workshop, bounds, versions, records };

    let subjects = bounds.subjects();
    let wanted_games = 0.25 / (ERROR_SHARE * bounds.narrowest()).powi(2);
    let slices = ((wanted_games / GAMES_IN_A_SLICE as f64) as usize).clamp(SLICES[0], SLICES[1]);
    let first = Schedule::new(roster, subjects, GAMES_IN_A_SLICE, DUELS_IN_A_SLICE, dice);
    let first_results = trial.play(&first, subjects)?;
    let slices = slices.min(MOST_DUELS.div_ceil(first.duels));
    for done in 1..slices {
        workshop.crew.tell_progress(Task::Confirmation, done as u64, slices as u64 + 1);
        if workshop.crew.time_used() >= 1.0 {
            break;
        }
        trial.play(
            &Schedule::new(roster, subjects, GAMES_IN_A_SLICE, DUELS_IN_A_SLICE, dice),
            subjects,
        )?;
    }
    let bystanders: Vec<_> =
        (0..size).filter(|entrant| subjects.binary_search(entrant).is_err()).collect();
    if !bystanders.is_empty() {
        trial.play(
            &Schedule::new(roster, &bystanders, BYSTANDER_GAMES, BYSTANDER_DUELS, dice),
            &bystanders,
        )?;
    }

    let distance = |index: usize| bounds.distance(&trial.rates(index), Inset::NONE);
    let mut offered: Vec<_> = (0..trial.versions.len()).collect();
    highest_first(&mut offered, |&index| -distance(index));
    let is_alternative = |index: usize| offered[0] > 0 && distance(index) == 0.0;
    let way = |&index: &usize| trial.way(index, &first, &first_results[index]);
    let games =
        subjects.iter().map(|&entrant| trial.records[0][entrant].games).fold(f64::MAX, f64::min);
    Ok(Confirmed {
        best: way(&offered[0])?,
        others: offered[1..]
            .iter()
            .filter(|&&index| is_alternative(index))
            .map(way)
            .collect::<Result<_, _>>()?,
        games: games as usize,
    })
}

impl Trial<'_> {
    /// Has every version play a schedule, and adds to the records of some entrants. It gives their results.
    fn play(
        &mut self,
        schedule: &Schedule,
        counted: &[usize],
    ) -> Result<Vec<Vec<f64>>, RosterError> {
        let original = schedule.results(self.workshop, &self.versions[0], None)?;
        let mut all = Vec::new();
        for (version, records) in self.versions.iter().zip(&mut self.records) {
            let results =
                schedule.results(self.workshop, version, Some((&self.versions[0], &original)))?;
            for (bout, (&new, &old)) in schedule.bouts.iter().zip(results.iter().zip(&original)) {
                let shares = bout.shares(new).zip(bout.shares(old));
                for ((member, new), (_, old)) in
                    shares.filter(|((member, _), _)| counted.binary_search(member).is_ok())
                {
                    records[member].earnings.add(new);
                    records[member].changes.add(new - old);
                    records[member].games += f64::from(schedule.games);
                }
            }
            all.push(results);
        }
        Ok(all)
    }

    fn rates(&self, index: usize) -> Vec<f64> {
        self.records[index].iter().map(|record| record.earnings.mean()).collect()
    }

    /// `results` are the version's in `schedule`.
    fn way(&self, index: usize, schedule: &Schedule, results: &[f64]) -> Result<Way, RosterError> {
        let roster = self.workshop.roster;
        let version = &self.versions[index];
        let [before, after] = [0, index].map(|index| self.rates(index));
        let excesses = self.bounds.excesses(&after, Inset::NONE);
        let errors = threshold(after.len());
        let creature = |(entrant, record): (usize, &Record)| {
            let is_in_goal = self.bounds.subjects().binary_search(&entrant).is_ok();
            // A bystander may have met only a sample of the field.
            let error = variance(after[entrant], record.games).sqrt();
            let error = if is_in_goal { error } else { error.max(record.earnings.error()) };
            TunedRate {
                name: roster.entrants[entrant].name().to_owned(),
                before: before[entrant],
                after: after[entrant],
                margin: if roster.is_certain() { 0.0 } else { (Z_95 * error).min(0.5) },
                is_in_goal,
                is_off: excesses[entrant].is_some(),
                is_moved: record.changes.mean().abs()
                    >= LEAST_CHANGE.max(if roster.is_certain() {
                        0.0
                    } else {
                        errors * record.changes.error()
                    }),
            }
        };
        let mut creatures: Vec<_> = self.records[index].iter().enumerate().map(creature).collect();
        highest_first(&mut creatures, |rate| {
            4.0 * f64::from(rate.is_in_goal)
                + 2.0 * f64::from(rate.is_off)
                + (rate.after - rate.before).abs()
        });
        let is_met = excesses.iter().all(Option::is_none);
        let margin =
            creatures.iter().filter(|rate| rate.is_off).map(|rate| rate.margin).fold(0.0, f64::max);
        let doubt = margin * threshold(self.bounds.subjects().len()) / Z_95;
        let is_near = !is_met && self.bounds.distance(&after, Inset::By(-doubt)) == 0.0;
        let is_checked = is_met && index > 0 && self.workshop.crew.time_used() < 1.0;
        Ok(Way {
            is_met,
            is_near,
            edits: version
                .figures
                .iter()
                .map(|figure| self.amendment(figure))
                .collect::<Result<_, _>>()?,
            creatures,
            reasons: reasons::of(roster, self.bounds.named(), &self.versions[0], version),
            search: is_checked
                .then(|| self.check(version, after, schedule, results))
                .transpose()?,
        })
    }

    fn amendment(&self, figure: &Figure) -> Result<Amendment, RosterError> {
        let roster = self.workshop.roster;
        let old = match figure.edit_of(&roster.pack).map_err(RosterError::of_edit)? {
            Some(edit) => edit.value_in(&roster.pack).unwrap_or_default(),
            None => roster.entrants[roster.find(figure.subject())?].creature().level().into(),
        };
        Ok(Amendment { figure: figure.clone(), old })
    }

    /// Has `search` replay some bouts, and shifts each rate by how its results differ from the quick bot's.
    fn check(
        &self,
        version: &Version,
        mut rates: Vec<f64>,
        schedule: &Schedule,
        results: &[f64],
    ) -> Result<SearchCheck, RosterError> {
        let roster = self.workshop.roster;
        let subjects = self.bounds.subjects();
        let short = schedule.with_short_bouts(
            SEARCH_GAMES * subjects.len().min(3),
            &mut Dice::new(roster.options.seed),
        );
        let numbers: Vec<_> = (0..short.bouts.len()).collect();
        let searched =
            short.play(self.workshop, version, &numbers, Strategy::Search(SEARCH_EFFORT))?;
        let mut shifts = vec![Sample::default(); rates.len()];
        for ((bout, new), &old) in short.bouts.iter().zip(searched).zip(results.iter().cycle()) {
            bout.shares(new)
                .zip(bout.shares(old))
                .for_each(|((member, new), (_, old))| shifts[member].add(new - old));
        }
        subjects.iter().for_each(|&entrant| {
            rates[entrant] = (rates[entrant] + shifts[entrant].mean()).clamp(0.0, 1.0)
        });
        let error = subjects.iter().map(|&entrant| shifts[entrant].error()).fold(0.0, f64::max);
        let blind_spot = (threshold(subjects.len()) * error).min(1.0);
        let excesses = self.bounds.excesses(&rates, Inset::By(-blind_spot));
        let missing = subjects.iter().filter(|&&entrant| excesses[entrant].is_some());
        let missing = missing.map(|&entrant| Miss {
            name: roster.entrants[entrant].name().to_owned(),
            rate: rates[entrant],
        });
        Ok(SearchCheck { missing: missing.collect(), blind_spot })
    }
}
