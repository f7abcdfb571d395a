//! A job's worker, as the lab's crew.

use golpe_balance::{Crew, Task};

use crate::jobs::Worker;

/// The progress of a whole study is told in so many parts.
const WHOLE: u64 = 1000;

pub struct WorkerCrew<'w> {
    worker: &'w dyn Worker,
    /// The tasks of the study, in order. Each counts alike.
    tasks: &'static [Task],
    /// The time allowed, if it is limited.
    seconds: Option<f64>,
}

impl<'w> WorkerCrew<'w> {
    pub fn new(worker: &'w dyn Worker, tasks: &'static [Task], seconds: Option<f64>) -> Self {
        Self { worker, tasks, seconds }
    }
}

impl Crew for WorkerCrew<'_> {
    fn share_out(&self, count: usize, part: &(dyn Fn(usize) + Sync)) {
        self.worker.share_out(count, part);
    }

    fn is_stopped(&self) -> bool {
        self.worker.is_cancelled()
    }

    fn time_used(&self) -> f64 {
        let share = |seconds: f64| self.worker.elapsed().as_secs_f64() / seconds;
        if self.worker.is_hurried() { 1.0 } else { self.seconds.map_or(0.0, share) }
    }

    fn tell_progress(&self, task: Task, done: u64, due: u64) {
        if let Some(before) = self.tasks.iter().position(|listed| *listed == task) {
            let parts =
                (before as u64 * WHOLE + WHOLE * done / due.max(1)) / self.tasks.len() as u64;
            self.worker.tell_progress(parts, WHOLE);
        }
    }
}
