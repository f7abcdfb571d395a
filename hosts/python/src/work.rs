//! Long work, which lets other Python threads run and stops on Ctrl+C.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use golpe_app::failure::{AppFault, Result};
use pyo3::prelude::*;

use crate::errors::{OrRaise, misuse, raise};

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(20);
const MOST_THREADS: usize = 1024;

/// Says whether nobody waits for the work any more.
pub(crate) type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

/// Does some work on so many threads, or on one for each core, while this one listens for signals.
///
/// An interruption is raised at once, and the work ends by itself when it next asks. The threads are
/// the call's own, since those of a shared pool would be missing in a process that has been forked.
pub(crate) fn run<T: Send + 'static>(
    py: Python<'_>,
    threads: Option<usize>,
    work: impl FnOnce(IsCancelled) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    if threads.is_some_and(|count| !(1..=MOST_THREADS).contains(&count)) {
        return Err(misuse(format!("threads is from 1 to {MOST_THREADS}")));
    }
    // After a panic the sender is dropped, which tells whoever waits.
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(threads.unwrap_or(0))
        .panic_handler(drop)
        .build();
    let pool = pool.map_err(|error| raise(AppFault::System { reason: error.to_string() }))?;
    let is_cancelled = Arc::new(AtomicBool::new(false));
    let (sender, receiver) = channel();
    let heard = Arc::clone(&is_cancelled);
    pool.spawn(move || drop(sender.send(work(&|| heard.load(Relaxed)))));

    py.detach(move || {
        loop {
            match receiver.recv_timeout(BETWEEN_SIGNAL_CHECKS) {
                Ok(product) => return product.or_raise(),
                Err(RecvTimeoutError::Disconnected) => return Err(raise(AppFault::JobLost)),
                Err(RecvTimeoutError::Timeout) => {
                    Python::attach(|py| py.check_signals())
                        .inspect_err(|_| is_cancelled.store(true, Relaxed))?;
                }
            }
        }
    })
}
