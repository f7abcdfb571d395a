//! Long work, spread over threads.

use std::ops::{Add, Range};

use rayon::prelude::*;

use crate::failure::Result;

/// Has this thread give way to the others for the rest of its life, so that pages come before long work.
///
/// Only on Linux is a thread's niceness its own. Elsewhere the threads share alike.
pub(crate) fn give_way() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(19);
}

/// Plays `games` in batches on every thread, and adds up their tallies.
///
/// `done` is told each batch's size. With a debug log it keeps to one thread, so that the log reads in order.
pub(crate) fn tally<T: Add<Output = T> + Default + Send>(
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
