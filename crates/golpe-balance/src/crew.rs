//! Who does long work, and who hears how it goes.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::RosterError;

/// Whatever does the lab's long work. The results depend on it only if its time runs out.
pub trait Crew: Sync {
    /// Does each of `count` parts of some work, in any order and on any threads.
    fn share_out(&self, count: usize, part: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(part);
    }

    /// Whether to give up. It is asked many times a second.
    fn is_stopped(&self) -> bool {
        false
    }

    /// How much of the time allowed has passed, from 0. Work that can give its best so far, as
    /// [`Tuning`](crate::Tuning) can, ends soon after this reaches 1.
    fn time_used(&self) -> f64 {
        0.0
    }

    /// Hears that so much of a task is done.
    fn tell_progress(&self, _task: Task, _done: u64, _due: u64) {}
}

/// A [`Crew`] of one thread, which never stops.
#[derive(Debug, Clone, Copy)]
pub struct Alone;

impl Crew for Alone {}

/// A crew that is told of no progress.
pub(crate) struct Quietly<'c>(pub &'c dyn Crew);

impl Crew for Quietly<'_> {
    fn share_out(&self, count: usize, part: &(dyn Fn(usize) + Sync)) {
        self.0.share_out(count, part);
    }

    fn is_stopped(&self) -> bool {
        self.0.is_stopped()
    }

    fn time_used(&self) -> f64 {
        self.0.time_used()
    }
}

/// A part of the lab's work.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Task {
    /// Choosing each creature's sets.
    Sets,
    /// Playing pairs one on one.
    Duels,
    /// Playing random teams.
    Teams,
    /// Searching for edits.
    Edits,
    /// Playing the edits that were found, on fresh dice.
    Confirmation,
    /// Playing the fights of a route.
    Fights,
}

pub(crate) fn go_on(crew: &dyn Crew) -> Result<(), RosterError> {
    if crew.is_stopped() { Err(RosterError::Stopped) } else { Ok(()) }
}

/// What `work` makes of each item, in order. A crew takes `batch` items at a time.
pub(crate) fn map<I: Sync, T: Send + Sync>(
    crew: &dyn Crew,
    task: Task,
    items: &[I],
    batch: usize,
    work: impl Fn(&I) -> Result<T, RosterError> + Sync,
) -> Result<Vec<T>, RosterError> {
    let batches: Vec<_> =
        items.chunks(batch.max(1)).map(|items| (items, OnceLock::new())).collect();
    let done = AtomicU64::new(0);
    crew.share_out(batches.len(), &|index| {
        let (batch, made) = &batches[index];
        made.get_or_init(|| {
            go_on(crew).and_then(|()| batch.iter().map(&work).collect::<Result<Vec<_>, _>>())
        });
        let count = batch.len() as u64;
        crew.tell_progress(task, done.fetch_add(count, Relaxed) + count, items.len() as u64);
    });
    let mut all = Vec::with_capacity(items.len());
    for (_, made) in batches {
        all.extend(made.into_inner().ok_or(RosterError::Stopped)??);
    }
    Ok(all)
}
