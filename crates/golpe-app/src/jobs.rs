//! Long work. A job is data, so that a host may send it to a worker that shares no memory with it.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use futures_channel::oneshot;
use serde::{Deserialize, Serialize};

use crate::arena::hint::{Hint, HintJob};
use crate::failure::{AppFault, Result};
use crate::host::Host;
use crate::lab::recipe::{Answer, LabJob};

#[derive(Serialize, Deserialize)]
pub enum Job {
    Hint(HintJob),
    Lab(Box<LabJob>),
}

/// What came of the [`Job`] of the same name.
#[derive(Serialize, Deserialize)]
pub enum Product {
    Hint(Hint),
    Lab(Answer),
}

/// What a job is given where it runs.
pub trait Worker: Sync {
    /// Whether nobody wants the product any more.
    fn is_cancelled(&self) -> bool;

    /// Whether the best so far is wanted now.
    fn is_hurried(&self) -> bool {
        false
    }

    /// The time since the job began.
    fn elapsed(&self) -> Duration;

    fn tell_progress(&self, done: u64, due: u64);

    /// Does each of `count` parts of some work, in any order.
    fn share_out(&self, count: usize, part: &(dyn Fn(usize) + Sync));
}

/// A job, as its host has it.
pub struct Assignment {
    pub job: Job,
    pub progress: Arc<Progress>,
    /// Once this is cancelled, so is the job.
    pub reply: oneshot::Sender<Result<Product>>,
}

/// A job, as whoever asked for it has it. Dropping this cancels the job.
pub(crate) struct Pending {
    pub progress: Arc<Progress>,
    reply: oneshot::Receiver<Result<Product>>,
}

#[derive(Default)]
pub struct Progress {
    done: AtomicU64,
    due: AtomicU64,
    /// Whether the worker can hear a call to hurry, as one that shares no memory cannot.
    can_hurry: AtomicBool,
    is_hurried: AtomicBool,
}

impl Job {
    pub fn run(self, worker: &dyn Worker) -> Result<Product> {
        match self {
            Self::Hint(job) => job.run(worker).map(Product::Hint),
            Self::Lab(job) => job.run(worker).map(Product::Lab),
        }
    }

    pub(crate) fn start(self, host: &dyn Host) -> Result<Pending> {
        let progress = Arc::<Progress>::default();
        let (sender, receiver) = oneshot::channel();
        host.start(Assignment { job: self, progress: Arc::clone(&progress), reply: sender })?;
        Ok(Pending { progress, reply: receiver })
    }
}

impl Pending {
    pub(crate) async fn product(self) -> Result<Product> {
        self.reply.await.map_err(|oneshot::Canceled| AppFault::JobLost)?
    }

    /// The product, if it has come. It is given only once.
    pub(crate) fn take_product(&mut self) -> Result<Option<Product>> {
        self.reply.try_recv().map_err(|oneshot::Canceled| AppFault::JobLost)?.transpose()
    }
}

impl Progress {
    pub fn set(&self, done: u64, due: u64) {
        self.done.fetch_max(done, Relaxed);
        self.due.store(due, Relaxed);
    }

    /// Says that the worker will heed [`Self::is_hurried`].
    pub fn allow_hurry(&self) {
        self.can_hurry.store(true, Relaxed);
    }

    pub fn is_hurried(&self) -> bool {
        self.is_hurried.load(Relaxed)
    }

    pub(crate) fn can_hurry(&self) -> bool {
        self.can_hurry.load(Relaxed) && !self.is_hurried()
    }

    pub(crate) fn hurry(&self) {
        self.is_hurried.store(true, Relaxed);
    }

    /// How many parts are done, and of how many.
    pub(crate) fn get(&self) -> [u64; 2] {
        [self.done.load(Relaxed), self.due.load(Relaxed)]
    }
}
