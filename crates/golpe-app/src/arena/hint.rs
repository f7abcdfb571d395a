//! The best that a short wait can tell of a battle's position.

use std::time::Duration;

use golpe_battle::{Battle, Side, Solver, View};
use serde::{Deserialize, Serialize};

use super::words::battle;
use crate::failure::{AppFault, Result};
use crate::host::Host;
use crate::jobs::{Job, Product, Worker};
use crate::words::Words;

const THINKING_TIME: Duration = Duration::from_millis(1500);
const MEMORY: usize = 200 << 20;

#[derive(Serialize, Deserialize)]
pub struct Hint {
    pub advice: String,
    /// The chance to win, from 0 to 1.
    pub value: f64,
    pub odds: String,
}

#[derive(Serialize, Deserialize)]
pub struct HintJob {
    save: String,
    words: Words,
}

impl Hint {
    /// Works it out here and now.
    pub fn of(view: &View, words: Words, worker: &dyn Worker) -> Self {
        let stop = || worker.is_cancelled() || worker.elapsed() >= THINKING_TIME;
        let solution = Solver::new().with_memory(MEMORY).solve(view, stop);
        Self {
            advice: battle::advice(words, view, &solution),
            value: solution.value(),
            odds: battle::odds(words, &solution),
        }
    }

    /// Has a job work out the hint for side A. Dropping the future ends the work.
    pub async fn ask(host: &dyn Host, battle: &Battle, words: Words) -> Result<Self> {
        let job = Job::Hint(HintJob { save: battle.save(), words });
        match job.start(host)?.product().await? {
            Product::Hint(hint) => Ok(hint),
            Product::Lab(_) => Err(AppFault::JobLost.into()),
        }
    }
}

impl HintJob {
    pub(crate) fn run(self, worker: &dyn Worker) -> Result<Hint> {
        Ok(Hint::of(&Battle::restore(&self.save)?.view(Side::A), self.words, worker))
    }
}
