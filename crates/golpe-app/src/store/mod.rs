//! Saved data: one SQLite database. A write is on disk before its method returns.
//!
//! Each part of the app adds its own queries to [`Store`].

mod backup;
mod error;
pub mod schema;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use backup::{Copies, MAX_BACKUP};
use rusqlite::{Connection, Params, Row, params};

use crate::failure::{AppFault, Result};

pub struct Store(Box<dyn Database>);

/// Work that is lent a connection.
pub type Work<'w> = Box<dyn FnOnce(&mut Connection) -> Result<()> + 'w>;

/// A host's connections to data that [`schema::prepare`] has been given.
pub trait Database: Send + Sync {
    /// Lends the one connection that writes.
    fn with_writer(&self, work: Work) -> Result<()>;

    /// Lends a connection that will only read.
    fn with_reader(&self, work: Work) -> Result<()> {
        self.with_writer(work)
    }
}

impl Database for Mutex<Connection> {
    fn with_writer(&self, work: Work) -> Result<()> {
        work(&mut lock(self))
    }
}

/// A stretch of a list: at most `most` of its entries, after the first `skipped`.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub skipped: u32,
    pub most: u32,
}

/// The kinds of game that are kept as a save and a count of its events.
#[derive(Clone, Copy)]
pub(crate) enum Games {
    Fights,
    Battles,
}

/// Locks what a panic cannot have left unsound. A transaction that one cut short has been rolled back.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does work with the connection that `lend` gives it, and gives what it made.
fn borrowing<T>(
    lend: impl FnOnce(Work) -> Result<()>,
    work: impl FnOnce(&mut Connection) -> Result<T>,
) -> Result<T> {
    let mut made = None;
    lend(Box::new(|connection| work(connection).map(|value| made = Some(value))))?;
    Ok(made.expect("a database that does not fail has done the work"))
}

impl Store {
    pub fn new(database: impl Database + 'static) -> Self {
        Self(Box::new(database))
    }

    /// The data behind one connection, brought into the present format.
    pub fn of_connection(mut connection: Connection) -> Result<Self> {
        schema::prepare(&mut connection)?;
        Ok(Self::new(Mutex::new(connection)))
    }

    pub fn in_memory() -> Result<Self> {
        Self::of_connection(Connection::open_in_memory()?)
    }

    /// Does work that sees the data as it stood at one moment.
    pub(crate) fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        borrowing(
            |work| self.0.with_reader(work),
            |reader| {
                work(&*reader.transaction_with_behavior(rusqlite::TransactionBehavior::Deferred)?)
            },
        )
    }

    /// Does work that is saved whole or not at all.
    pub fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let in_transaction = |writer: &mut Connection| {
            let transaction = writer.transaction()?;
            // A later version of Golpe may have upgraded the file since it was opened.
            schema::version(&transaction)?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        borrowing(|work| self.0.with_writer(work), in_transaction)
    }

    pub(crate) fn rows<T>(
        &self,
        query: &str,
        parameters: impl Params,
        read: impl FnMut(&Row) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        self.read(|connection| rows(connection, query, parameters, read))
    }

    /// The one row of a query, or `not_found`.
    pub(crate) fn row<T>(
        &self,
        query: &str,
        parameters: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<T> {
        self.read(|connection| Ok(connection.prepare_cached(query)?.query_one(parameters, read)?))
    }

    /// Runs one statement, and gives how many rows it changed.
    pub(crate) fn change(&self, statement: &str, parameters: impl Params) -> Result<usize> {
        self.write(|connection| Ok(connection.prepare_cached(statement)?.execute(parameters)?))
    }

    /// Adds one row, and gives its id.
    pub(crate) fn insert(&self, statement: &str, parameters: impl Params) -> Result<i64> {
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
        if changed == 1 { Ok(()) } else { Err(AppFault::Stale.into()) }
    }

    /// Gives the disk back the room that deleted rows have left.
    pub(crate) fn compact(&self) -> Result<()> {
        self.0.with_writer(Box::new(|writer| Ok(writer.execute_batch("VACUUM")?)))?;
        self.settle()
    }

    /// Moves the log's changes into the file, so that a copy of that alone is whole.
    pub fn settle(&self) -> Result<()> {
        self.0.with_writer(Box::new(|writer| {
            Ok(writer.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
        }))
    }
}

pub(crate) fn rows<T>(
    connection: &Connection,
    query: &str,
    parameters: impl Params,
    read: impl FnMut(&Row) -> rusqlite::Result<T>,
) -> Result<Vec<T>> {
    Ok(connection.prepare_cached(query)?.query_map(parameters, read)?.collect::<Result<_, _>>()?)
}

/// Refuses a change that found no row.
pub(crate) fn found(changed_rows: usize) -> Result<()> {
    if changed_rows == 0 { Err(AppFault::NotFound.into()) } else { Ok(()) }
}
