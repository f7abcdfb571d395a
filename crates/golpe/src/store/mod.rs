//! Saved data: one SQLite file. A write is on disk before its method returns, and no read waits for one.

mod backup;
mod battles;
mod bowling;
mod error;
mod fights;
mod open;
mod packs;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, PoisonError};

pub(crate) use battles::BattleRow;
pub(crate) use bowling::{Bowled, Filter, Scored};
pub(crate) use packs::Upload;
use rusqlite::{Connection, Params, Row, params};

use crate::failure::{Result, Trouble};

pub(crate) struct Store {
    /// `None` for data that is only in memory. It comes first so that the writer closes last, and
    /// settles what becomes of the log.
    disk: Option<Disk>,
    writer: Mutex<Connection>,
}

struct Disk {
    path: PathBuf,
    idle_readers: Mutex<Vec<Connection>>,
    /// How many writes have been committed, and how many of those are known to be on disk.
    committed: AtomicU64,
    /// After a flush fails, a later one may succeed without what that one lost. So the failure stays.
    flushed: Mutex<Result<u64>>,
}

/// The kinds of game that are kept as a save and a count of its events.
#[derive(Clone, Copy)]
pub(crate) enum Games {
    Fights,
    Battles,
}

/// A transaction that a panic cut short has been rolled back, so what a lock guards is always sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// SQLite's write-ahead log, which holds the latest changes to the file at `path`.
/// If that is a link, the log is beside its target.
fn log_of(path: &Path) -> PathBuf {
    let mut name = path.canonicalize().unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push("-wal");
    name.into()
}

impl Store {
    /// Does work that sees the data as it stood at one moment.
    fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let Some(disk) = &self.disk else { return work(&lock(&self.writer)) };
        let idle = lock(&disk.idle_readers).pop();
        let mut reader = idle.map_or_else(|| open::connect(&disk.path), Ok)?;
        let result = work(&*reader.transaction()?);
        lock(&disk.idle_readers).push(reader);
        result.map_err(
            |it| if it.is(&Trouble::DamagedDatabase) { it.in_file(&disk.path) } else { it },
        )
    }

    /// Does work that is saved whole or not at all.
    fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut writer = lock(&self.writer);
        let transaction = writer.transaction()?;
        // A later version of Golpe may have upgraded the file since it was opened.
        open::version(&transaction)?;
        let value = work(&transaction)?;
        transaction.commit()?;
        drop(writer);
        self.disk.as_ref().map_or(Ok(()), Disk::flush).map(|()| value)
    }

    fn rows<T>(
        &self,
        query: &str,
        parameters: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.read(|connection| rows(connection, query, parameters, read))
    }

    /// The one row of a query, or `not_found`.
    fn row<T>(
        &self,
        query: &str,
        parameters: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.read(|connection| Ok(connection.prepare_cached(query)?.query_one(parameters, read)?))
    }

    /// Runs one statement, and gives how many rows it changed.
    fn change(&self, statement: &str, parameters: impl Params) -> Result<usize> {
        self.write(|connection| Ok(connection.prepare_cached(statement)?.execute(parameters)?))
    }

    /// Adds one row, and gives its id.
    fn insert(&self, statement: &str, parameters: impl Params) -> Result<i64> {
        self.write(|connection| Ok(connection.prepare_cached(statement)?.insert(parameters)?))
    }

    /// Takes a game from one count of events to another, unless something else has moved it first.
    pub(crate) fn advance(
        &self,
        games: Games,
        id: i64,
        [from, to]: [usize; 2],
        save: &str,
        result: Option<&str>,
    ) -> Result<()> {
        let table = match games {
            Games::Fights => "fights",
            Games::Battles => "battles",
        };
        let update = format!(
            "UPDATE {table} SET events = ?, save = ?, result = ? WHERE id = ? AND events = ?"
        );
        let changed = self.change(&update, params![to as i64, save, result, id, from as i64])?;
        if changed == 1 { Ok(()) } else { Err(Trouble::Stale.into()) }
    }

    /// Moves the log's changes into the file, so that a copy of that alone is whole.
    pub(crate) fn settle(&self) -> Result<()> {
        Ok(lock(&self.writer).execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }
}

impl Disk {
    /// Waits until the write just committed is on disk.
    ///
    /// SQLite would do this while it holds its lock, one write at a time. Here, all the writes that
    /// are committed during one flush share the next.
    fn flush(&self) -> Result<()> {
        let own = self.committed.fetch_add(1, SeqCst) + 1;
        let mut flushed = lock(&self.flushed);
        if flushed.clone()? < own {
            let committed = self.committed.load(SeqCst);
            let synced = File::options().write(true).open(log_of(&self.path))?.sync_data();
            *flushed = synced
                .map(|()| committed)
                .map_err(|it| Trouble::Unflushed { reason: it.to_string() }.into());
        }
        flushed.clone().map(drop)
    }
}

fn rows<T>(
    connection: &Connection,
    query: &str,
    parameters: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    Ok(connection.prepare_cached(query)?.query_map(parameters, read)?.collect::<Result<_, _>>()?)
}
