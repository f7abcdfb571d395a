//! The runs of the lab page.

use std::sync::{Arc, Mutex, OnceLock};

use golpe_balance::{Report, Results, Roster};
use golpe_packs::Change;
use serde::{Deserialize, Serialize};

use super::recipe::{Built, Figure, Recipe};
use super::roster::play;
use crate::failure::{AppFault, Result};
use crate::host::Host;
use crate::jobs::{Job, Pending, Product, Worker};
use crate::store::lock;

/// The runs that the lab keeps. They are quick to play again, so they are not saved.
const KEPT: usize = 12;

#[derive(Default)]
pub struct Lab(Mutex<Vec<(u32, Arc<Run>)>>);

/// One report in the making, or made.
pub struct Run {
    /// The id of the listed pack that it began from.
    pub pack_id: String,
    pub recipe: Recipe,
    pub built: Built,
    /// The report on the pack before any edit.
    pub original: Option<Arc<Report>>,
    stage: Mutex<Stage>,
    changes: OnceLock<Option<Vec<Change>>>,
}

enum Stage {
    Playing(Pending),
    Over(Result<Arc<Report>>),
}

#[derive(Serialize, Deserialize)]
pub struct RosterJob {
    field: Entry,
    /// The run before the last edit, whose unchanged pairs need no replay.
    before: Option<(Entry, Results)>,
}

/// A roster, on its way to a worker. One that shares our memory need not build it again.
#[derive(Serialize, Deserialize)]
struct Entry {
    recipe: Recipe,
    #[serde(skip)]
    roster: Option<Roster>,
}

impl Lab {
    pub fn start(&self, host: &dyn Host, pack_id: &str, recipe: Recipe) -> Result<u32> {
        self.launch(host, pack_id, recipe, None)
    }

    /// Starts a run like a finished one, with one more edit.
    pub fn edit(&self, host: &dyn Host, run: &Run, figure: Figure) -> Result<u32> {
        let report = run.report()?.ok_or(AppFault::BadRequest)?;
        let mut recipe = run.recipe.clone();
        recipe.figures.push(figure);
        self.launch(host, &run.pack_id, recipe, Some((run, report)))
    }

    pub fn run(&self, id: u32) -> Result<Arc<Run>> {
        let runs = lock(&self.0);
        let (_, run) = runs.iter().find(|(known, _)| *known == id).ok_or(AppFault::NotFound)?;
        Ok(Arc::clone(run))
    }

    fn launch(
        &self,
        host: &dyn Host,
        pack_id: &str,
        recipe: Recipe,
        before: Option<(&Run, Arc<Report>)>,
    ) -> Result<u32> {
        let built = recipe.build()?;
        let id = host.seed()? as u32;
        let job = RosterJob {
            field: Entry::of(&recipe, &built),
            before: before.as_ref().map(|(run, report)| {
                (Entry::of(&run.recipe, &run.built), Results::of(Report::clone(report)))
            }),
        };
        let stage = Stage::Playing(Job::Roster(Box::new(job)).start(host)?).into();
        let original = before.map(|(run, report)| run.original.clone().unwrap_or(report));
        let run = Run {
            pack_id: pack_id.to_owned(),
            recipe,
            built,
            original,
            stage,
            changes: OnceLock::new(),
        };

        let mut runs = lock(&self.0);
        if runs.len() == KEPT {
            runs.remove(0).1.cancel();
        }
        runs.push((id, Arc::new(run)));
        Ok(id)
    }
}

impl Run {
    /// The pairs played and the pairs to play, while it is being played.
    pub fn progress(&self) -> [u64; 2] {
        match &*lock(&self.stage) {
            Stage::Playing(pending) => pending.progress.get(),
            Stage::Over(_) => [1, 1],
        }
    }

    /// The lines of its source that its edits change, if it has edits and their format can say them all.
    pub fn changes(&self) -> Option<&[Change]> {
        let work_out = || {
            let (files, options) = self.recipe.source.files();
            golpe_packs::changes(&files, &options, &self.built.edits)
        };
        if self.built.edits.is_empty() {
            None
        } else {
            self.changes.get_or_init(work_out).as_deref()
        }
    }

    /// Stops it, unless it is over.
    pub fn cancel(&self) {
        if let Ok(None) = self.report() {
            *lock(&self.stage) = Stage::Over(Err(AppFault::Cancelled.into()));
        }
    }

    /// The report, or `None` while it is being played.
    pub fn report(&self) -> Result<Option<Arc<Report>>> {
        let mut stage = lock(&self.stage);
        let outcome = match &mut *stage {
            Stage::Over(outcome) => return outcome.clone().map(Some),
            Stage::Playing(pending) => match pending.take_product() {
                Ok(None) => return Ok(None),
                Ok(Some(Product::Roster(results))) => {
                    Ok(Arc::new(results.into_report(self.built.roster.clone())))
                }
                Ok(Some(Product::Hint(_))) => Err(AppFault::JobLost.into()),
                Err(failure) => Err(failure),
            },
        };
        *stage = Stage::Over(outcome.clone());
        outcome.map(Some)
    }
}

impl RosterJob {
    pub(crate) fn run(self, worker: &dyn Worker) -> Result<Results> {
        let before = match self.before {
            Some((entry, results)) => Some(results.into_report(entry.into_roster()?)),
            None => None,
        };
        play(self.field.into_roster()?, before.as_ref(), worker).map(Results::of)
    }
}

impl Entry {
    fn of(recipe: &Recipe, built: &Built) -> Self {
        Self { recipe: recipe.clone(), roster: Some(built.roster.clone()) }
    }

    fn into_roster(self) -> Result<Roster> {
        self.roster.map_or_else(|| Ok(self.recipe.build()?.roster), Ok)
    }
}
