//! All the data as one file, and back.

use std::ops::Range;
use std::time::Duration;

use jiff::civil::Date;
use rusqlite::backup::Backup;
use rusqlite::types::Value;
use rusqlite::{Connection, MAIN_DB, params_from_iter};

use super::{Store, rows, schema};
use crate::failure::{AppFault, Result};

/// The largest backup that a page restores. Restoring holds up to four times as much in memory.
pub const MAX_BACKUP: usize = 200 << 20;

/// Where a SQLite file says that it has a write-ahead log, by a 2 in each byte, or has none, by a 1.
const JOURNAL_BYTES: Range<usize> = 18..20;

/// Whole copies of the data, by name.
pub trait Copies {
    fn names(&self) -> Result<Vec<String>>;

    /// The copy that has one of [`Copies::names`].
    fn read(&self, name: &str) -> Result<Vec<u8>>;

    /// Keeps a copy under a new name. It is on disk before this returns.
    fn keep(&self, name: &str, bytes: &[u8]) -> Result<()>;

    /// A name such as `before-restore-2026-03-18-2.sqlite`.
    fn unused_name(&self, reason: &str, today: Date) -> Result<String> {
        let names = self.names()?;
        let name = |number: usize| format!("{reason}-{today}-{number}.sqlite");
        let last = (1..=names.len()).take_while(|&number| names.contains(&name(number))).count();
        Ok(name(last + 1))
    }
}

impl Store {
    /// The data as it stands at one moment, whatever else is writing, if it is sound. It is one file,
    /// without the room that deleted rows have left.
    pub fn backup(&self) -> Result<Vec<u8>> {
        let mut copy = Connection::open_in_memory()?;
        self.read(|data| {
            schema::check_soundness(data)?;
            Ok(Backup::new(data, &mut copy)?.run_to_completion(i32::MAX, Duration::ZERO, None)?)
        })?;
        if has_free_pages(&copy)? {
            copy.execute_batch("VACUUM")?;
        }
        bytes_of(&mut copy)
    }

    /// Puts a backup in the place of all the data, once `copies` has kept that. It gives the copy's name.
    ///
    /// It is one transaction, so that no other program's write can fall between the copy and the replacement.
    pub fn restore(&self, backup: Vec<u8>, copies: &dyn Copies, today: Date) -> Result<String> {
        let restored = open_backup(backup).map_err(|failure| {
            if failure.is(&AppFault::NewerDatabase) { failure } else { AppFault::NotABackup.into() }
        })?;
        self.write(|data| {
            let name = copies.unused_name("before-restore", today)?;
            copies.keep(&name, &bytes_of(&mut rows_in_memory(data)?)?)?;
            replace_rows(data, &restored)?;
            Ok(name)
        })
    }
}

fn has_free_pages(data: &Connection) -> Result<bool> {
    Ok(data.query_one("PRAGMA freelist_count", [], |row| row.get::<_, i64>(0))? > 0)
}

fn bytes_of(in_memory: &mut Connection) -> Result<Vec<u8>> {
    Ok(without_log(in_memory.serialize(MAIN_DB)?.to_vec()))
}

/// Without a log the data is one file, which opens in memory, and even from a read-only disc.
fn without_log(mut file: Vec<u8>) -> Vec<u8> {
    if let Some(bytes) = file.get_mut(JOURNAL_BYTES) {
        bytes.fill(1);
    }
    file
}

/// A backup in memory and in the present format, if it is sound and its rows fit our tables.
fn open_backup(file: Vec<u8>) -> Result<Connection> {
    let mut backup = Connection::open_in_memory()?;
    let length = file.len();
    backup.deserialize_read_exact(MAIN_DB, without_log(file).as_slice(), length, false)?;
    if schema::version(&backup)? == 0 {
        return Err(AppFault::NotABackup.into());
    }
    schema::check_soundness(&backup)?;
    schema::prepare(&mut backup)?;
    rows_in_memory(&backup)
}

/// A new database that has these rows.
fn rows_in_memory(source: &Connection) -> Result<Connection> {
    let mut copy = Connection::open_in_memory()?;
    schema::prepare(&mut copy)?;
    let transaction = copy.transaction()?;
    replace_rows(&transaction, source)?;
    transaction.commit()?;
    Ok(copy)
}

/// Gives each table of `data`, which is in a transaction, the rows that it has in `source`.
fn replace_rows(data: &Connection, source: &Connection) -> Result<()> {
    // In the order of their making, each table comes after those that it refers to.
    let query = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' ORDER BY rowid";
    let tables: Vec<String> = rows(data, query, [], |row| row.get(0))?;
    for table in tables.iter().rev() {
        data.execute(&format!("DELETE FROM {table}"), [])?;
    }
    for table in &tables {
        let mut select = source.prepare(&format!("SELECT * FROM {table}"))?;
        let width = select.column_count();
        let mut insert =
            data.prepare(&format!("INSERT INTO {table} VALUES ({})", vec!["?"; width].join(", ")))?;
        let mut found = select.query([])?;
        while let Some(row) = found.next()? {
            let values = (0..width).map(|column| row.get::<_, Value>(column));
            insert.execute(params_from_iter(values.collect::<Result<Vec<_>, _>>()?))?;
        }
    }
    Ok(())
}
