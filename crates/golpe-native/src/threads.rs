//! Long work, spread over threads.

use std::ops::{Add, Range};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use golpe_app::failure::{AppFault, Result};
use golpe_app::jobs::{Assignment, Job, Worker};
use golpe_app::store::lock;
use rayon::prelude::*;

/// Does a job on every thread of the pool that it is in.
pub struct Threads<P, C> {
    began: Instant,
    tell_progress: P,
    is_cancelled: C,
    is_hurried: Box<dyn Fn() -> bool + Sync>,
}

impl<P: Fn(u64, u64), C: Fn() -> bool> Threads<P, C> {
    pub fn new(tell_progress: P, is_cancelled: C) -> Self {
        Self { began: Instant::now(), tell_progress, is_cancelled, is_hurried: Box::new(|| false) }
    }

    pub fn hurried_when(self, is_hurried: impl Fn() -> bool + Sync + 'static) -> Self {
        Self { is_hurried: Box::new(is_hurried), ..self }
    }
}

impl<P: Fn(u64, u64) + Sync, C: Fn() -> bool + Sync> Worker for Threads<P, C> {
    fn is_cancelled(&self) -> bool {
        (self.is_cancelled)()
    }

    fn is_hurried(&self) -> bool {
        (self.is_hurried)()
    }

    fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    fn tell_progress(&self, done: u64, due: u64) {
        (self.tell_progress)(done, due);
    }

    fn share_out(&self, count: usize, part: &(dyn Fn(usize) + Sync)) {
        (0..count).into_par_iter().for_each(part);
    }
}

/// Starts a job on threads of its own. In a shared pool, a short job would wait for all of a long one.
pub fn start(Assignment { job, progress, reply }: Assignment) -> Result<()> {
    // Hints take turns, so that many at once take no more memory, and leave the other cores free.
    static HINTS: Mutex<()> = Mutex::new(());
    let is_hint = matches!(job, Job::Hint(_));
    progress.allow_hurry();
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(if is_hint { 1 } else { rayon::current_num_threads() })
        .start_handler(|_| give_way())
        // Its reply has been dropped, which tells whoever waits.
        .panic_handler(drop)
        .build();
    pool.map_err(|error| AppFault::System { reason: error.to_string() })?.spawn(move || {
        let _turn = is_hint.then(|| lock(&HINTS));
        let heard = Arc::clone(&progress);
        let threads = Threads::new(|done, due| progress.set(done, due), || reply.is_canceled());
        let product = job.run(&threads.hurried_when(move || heard.is_hurried()));
        // A job that was cancelled has nobody to tell.
        let _ = reply.send(product);
    });
    Ok(())
}

/// Has this thread give way to the others for the rest of its life, so that pages come before long work.
///
/// Only on Linux is a thread's niceness its own. Elsewhere the threads share alike.
fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(19);
}

/// Plays `games` in batches on every thread, and adds up their tallies.
///
/// `done` is told each batch's size. With a debug log it keeps to one thread, so that the log reads in order.
pub fn tally<T: Add<Output = T> + Default + Send>(
    games: u64,
    play: impl Fn(Range<u64>) -> Result<T> + Sync,
    done: impl Fn(u64) + Sync,
) -> Result<T> {
    if tracing::enabled!(tracing::Level::DEBUG) {
        return play(0..games);
    }
    let size = (games / 500).clamp(1, 2000);
    let batch = |index: u64| {
        let batch = index * size..games.min((index * size).saturating_add(size));
        let count = batch.end - batch.start;
        play(batch).inspect(|_| done(count))
    };
    (0..games.div_ceil(size)).into_par_iter().map(batch).try_reduce(T::default, |a, b| Ok(a + b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_is_played_once() {
        for games in [1, 499, 1001, 1_234_567] {
            assert_eq!(tally(games, |batch| Ok(batch.sum::<u64>()), drop), Ok((0..games).sum()));
        }
    }
}
