//! The saved data as a file. No read waits for a write.

mod backup;
mod open;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::{Duration, Instant};

pub(crate) use backup::{CopiesBeside, back_up};
use golpe_app::failure::{AppFault, Result};
use golpe_app::store::{Database, Work, lock};
pub(crate) use open::{open, open_to_read, path};
use rusqlite::Connection;

struct Disk {
    path: PathBuf,
    /// How long a write waits for another program.
    patience: Duration,
    idle_readers: Mutex<Vec<Connection>>,
    /// It comes last so that it closes last, and settles what becomes of the log.
    writer: Mutex<Connection>,
}

impl Database for Disk {
    fn with_writer(&self, work: Work) -> Result<()> {
        let asked = Instant::now();
        let mut writer = lock(&self.writer);
        // The time spent behind other writes counts, or each of them would add its own wait.
        writer.busy_timeout(self.patience.saturating_sub(asked.elapsed()))?;
        let outcome = work(&mut writer);
        if outcome.as_ref().is_err_and(|failure| failure.is(&AppFault::DiskFull)) {
            // The log keeps the room that a refused write took. If it cannot be emptied now, the
            // refusal is still the thing to tell.
            let _ = writer.busy_timeout(Duration::ZERO);
            let _ = writer.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
        }
        outcome.map_err(|failure| open::explained(failure, &self.path))
    }

    fn with_reader(&self, work: Work) -> Result<()> {
        let explained = |failure| open::explained(failure, &self.path);
        let idle = lock(&self.idle_readers).pop();
        let mut reader = idle.map_or_else(|| open::connect(&self.path), Ok).map_err(explained)?;
        let outcome = work(&mut reader);
        lock(&self.idle_readers).push(reader);
        outcome.map_err(|failure| {
            if failure.is(&AppFault::DamagedDatabase) {
                failure.in_file(&self.path)
            } else {
                explained(failure)
            }
        })
    }
}
