//! A question for the lab, as data from which any worker comes to the same answer.

use std::sync::Arc;

use golpe_balance::{
    Fight, Growth, Heal, Journey, Report, Results, Roster, RosterOptions, Task, TuneOptions,
    Tuning, Weighed, Worth,
};
use golpe_battle::Pack;
use serde::{Deserialize, Serialize};

use super::crew::WorkerCrew;
use super::figure::Figure;
use super::route;
use super::settings::Settings;
use crate::failure::{Place, Result};
use crate::jobs::Worker;
use crate::packs::Source;

/// All of a run that is not its packs. The app stores it, so a field that is added needs a default.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Plan {
    pub question: Question,
    pub settings: Settings,
    /// At most one for each figure of the pack, and none that leaves it as it was.
    pub figures: Vec<Figure>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Roster,
    Worth { kind: Weighed, name: String },
    Growth { names: Vec<String>, levels: Vec<u32> },
    Tuning(TuneOptions),
    Journey { fights: Vec<Fight>, heals: Vec<Heal> },
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Recipe {
    pub source: Source,
    /// The pack to tell what is new by.
    pub base: Option<Source>,
    pub plan: Plan,
}

/// What came of the [`Question`] of the same name, as it is sent and stored.
#[derive(Clone, Serialize, Deserialize)]
pub enum Answer {
    Roster(Played),
    Worth(Worth),
    Growth(Growth),
    Tuning(Tuning),
    Journey(Journey),
}

/// A report on its way to or from a worker. One that shares our memory need not build it again.
#[derive(Clone, Serialize, Deserialize)]
pub struct Played {
    results: Arc<Results>,
    #[serde(skip)]
    report: Option<Arc<Report>>,
}

#[derive(Serialize, Deserialize)]
pub struct LabJob {
    pub recipe: Recipe,
    /// An earlier report of the run, with the figures that it had. What they leave alone is not played again.
    pub before: Option<(Vec<Figure>, Played)>,
}

impl Played {
    fn of(report: Report) -> Self {
        Self { results: Arc::new(Results::of(&report)), report: Some(Arc::new(report)) }
    }

    /// The report, which is of the recipe's pack with these figures changed.
    pub fn report(&mut self, recipe: &Recipe, figures: &[Figure]) -> Result<Arc<Report>> {
        if let Some(report) = &self.report {
            return Ok(Arc::clone(report));
        }
        let pack = Figure::apply_all(figures, &recipe.source.open_full())?;
        let report = Results::clone(&self.results).into_report(&pack, &recipe.options(&pack))?;
        Ok(Arc::clone(self.report.insert(Arc::new(report))))
    }
}

impl Recipe {
    /// The source with its figures changed.
    pub fn pack(&self) -> Result<Pack> {
        Ok(Figure::apply_all(&self.plan.figures, &self.source.open_full())?)
    }

    pub fn options(&self, pack: &Pack) -> RosterOptions {
        self.plan.settings.options(pack, self.base.as_ref().map(Source::open_full))
    }
}

pub const TUNING_TASKS: &[Task] = &[Task::Sets, Task::Edits, Task::Confirmation];

fn numbered(fight: usize) -> Place {
    Place::Fight(fight + 1)
}

impl Question {
    /// Finds any fault in it, without the work of answering it.
    pub(super) fn check(&self, pack: &Pack, options: &RosterOptions) -> Result<()> {
        match self {
            Self::Roster => Roster::check(pack, options)?,
            Self::Worth { kind, name } => {
                Roster::check(pack, options).and_then(|()| Worth::check(pack, *kind, name))?
            }
            Self::Growth { names, levels } => {
                Roster::check(pack, options).and_then(|()| Growth::check(pack, names, levels))?
            }
            Self::Tuning(wanted) => Tuning::check(pack, options, wanted)?,
            Self::Journey { fights, heals } => {
                drop(route::checked(pack, fights, options, heals, numbered)?)
            }
        }
        Ok(())
    }

    /// Its long tasks, in order.
    pub fn tasks(&self, settings: &Settings) -> &'static [Task] {
        match self {
            Self::Roster if settings.teams => &[Task::Sets, Task::Duels, Task::Teams],
            Self::Roster | Self::Growth { .. } => &[Task::Sets, Task::Duels],
            Self::Worth { .. } => &[Task::Sets, Task::Teams],
            Self::Tuning(_) => TUNING_TASKS,
            Self::Journey { .. } => &[Task::Fights],
        }
    }
}

impl LabJob {
    pub(crate) fn run(self, worker: &dyn Worker) -> Result<Answer> {
        let Self { recipe, before } = self;
        let Plan { question, settings, .. } = &recipe.plan;
        let crew = &WorkerCrew::new(worker, question.tasks(settings), settings.seconds);
        let pack = &recipe.pack()?;
        let options = &recipe.options(pack);
        Ok(match question {
            Question::Roster => {
                let before = before
                    .map(|(figures, mut played)| played.report(&recipe, &figures))
                    .transpose()?;
                let roster = match &before {
                    Some(before) => before.roster().in_version(pack, options, crew)?,
                    None => Roster::with_crew(pack, options, crew)?,
                };
                Answer::Roster(Played::of(Report::play(roster, before.as_deref(), crew)?))
            }
            Question::Worth { kind, name } => {
                Answer::Worth(Worth::of(pack, options, *kind, name, crew)?)
            }
            Question::Growth { names, levels } => {
                Answer::Growth(Growth::of(pack, options, names, levels, crew)?)
            }
            Question::Tuning(wanted) => {
                let (files, how) = recipe.source.files();
                let source = golpe_packs::read(&files, &how);
                Answer::Tuning(Tuning::of(pack, options, wanted, Some(&source), crew)?)
            }
            Question::Journey { fights, heals } => Answer::Journey(Journey::of(
                &route::checked(pack, fights, options, heals, numbered)?,
                crew,
            )?),
        })
    }
}
