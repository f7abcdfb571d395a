//! Saved data: one SQLite file. A write is on disk before its method returns.

mod bowling;
mod games;
mod packs;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

pub(crate) use bowling::{Bowled, Filter, Scored};
use etcetera::BaseStrategy;
pub(crate) use games::BattleRow;
pub(crate) use packs::Upload;
use rusqlite::{Connection, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::failure::Message;
use crate::failure::{Failure, Result, Trouble};

const FILE: &str = "golpe.sqlite";

/// A released migration is never edited: a change is a new one at the end.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/001-games.sql")),
    M::up(include_str!("migrations/002-bowling.sql")),
];

pub(crate) struct Store(Mutex<Connection>);

impl Store {
    /// Opens the data in `folder`, or in the platform's data folder, and makes it if it is not there.
    pub(crate) fn open(folder: Option<&Path>) -> Result<Self> {
        let path = Self::path(folder)?;
        let open = || {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            Self::prepare(Connection::open(&path)?)
        };
        open().map_err(|failure: Failure| failure.in_file(&path))
    }

    /// As [`Store::open`], but where there is no data it stands empty and makes nothing.
    pub(crate) fn open_to_read(folder: Option<&Path>) -> Result<Self> {
        if Self::path(folder)?.try_exists()? {
            Self::open(folder)
        } else {
            Self::prepare(Connection::open_in_memory()?)
        }
    }

    fn path(folder: Option<&Path>) -> Result<PathBuf> {
        let platform = || {
            etcetera::base_strategy::choose_native_strategy().map(|it| it.data_dir().join("golpe"))
        };
        let folder = folder.map_or_else(platform, |folder| Ok(folder.to_owned()));
        Ok(folder.map_err(|_| Trouble::NoDataFolder)?.join(FILE))
    }

    #[cfg(test)]
    pub(crate) fn in_memory() -> Self {
        Self::prepare(Connection::open_in_memory().unwrap()).unwrap()
    }

    fn prepare(mut connection: Connection) -> Result<Self> {
        connection.busy_timeout(Duration::from_secs(10))?;
        connection.set_transaction_behavior(TransactionBehavior::Immediate);
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version as usize > MIGRATIONS.len() {
            return Err(Trouble::NewerDatabase.into());
        }
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
        )?;
        let migrated = Migrations::from_slice(MIGRATIONS).to_latest(&mut connection);
        migrated.map_err(|error| Trouble::Database { reason: error.to_string() })?;
        Ok(Self(Mutex::new(connection)))
    }

    fn connection(&self) -> MutexGuard<'_, Connection> {
        // A transaction that a panic cut short has been rolled back, so the connection is sound.
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Every row of a query.
    fn rows<T>(
        &self,
        query: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        Ok(self
            .connection()
            .prepare_cached(query)?
            .query_map(parameters, read)?
            .collect::<Result<_, _>>()?)
    }
}

impl From<rusqlite::Error> for Message {
    fn from(error: rusqlite::Error) -> Self {
        Self::from(match error {
            rusqlite::Error::QueryReturnedNoRows => Trouble::NotFound,
            other => Trouble::Database { reason: other.to_string() },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_from_a_later_version_is_refused_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(FILE);
        Connection::open(&path).unwrap().pragma_update(None, "user_version", 999).unwrap();
        let before = std::fs::read(&path).unwrap();
        assert!(Store::open(Some(folder.path())).is_err_and(|it| it.is(&Trouble::NewerDatabase)));
        assert_eq!(std::fs::read(&path).unwrap(), before);
    }
}
