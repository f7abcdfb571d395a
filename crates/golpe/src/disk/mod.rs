//! The saved data as a file. No read waits for a write.

mod backup;
mod open;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Mutex;

pub(crate) use backup::{CopiesBeside, back_up};
use golpe_app::failure::{AppFault, Result};
use golpe_app::store::{Database, Work, lock};
pub(crate) use open::{open, open_to_read, path};
use rusqlite::Connection;

struct Disk {
    path: PathBuf,
    idle_readers: Mutex<Vec<Connection>>,
    /// It comes last so that it closes last, and settles what becomes of the log.
    writer: Mutex<Connection>,
}

impl Database for Disk {
    fn with_writer(&self, work: Work) -> Result<()> {
        self.writer.with_writer(work)
    }

    fn with_reader(&self, work: Work) -> Result<()> {
        let idle = lock(&self.idle_readers).pop();
        let mut reader = idle.map_or_else(|| open::connect(&self.path), Ok)?;
        let outcome = work(&mut reader);
        lock(&self.idle_readers).push(reader);
        outcome.map_err(|failure| {
            if failure.is(&AppFault::DamagedDatabase) {
                failure.in_file(&self.path)
            } else {
                failure
            }
        })
    }
}
