//! All the data as one file, and back.

use std::ops::Range;
use std::time::Duration;

use jiff::civil::Date;
use rusqlite::backup::Backup;
use rusqlite::{Connection, MAIN_DB};

use super::{Store, borrowing, rows, schema};
use crate::failure::{AppFault, Result};
use crate::host::Copies;

/// The largest backup that a page restores.
pub const MAX_BACKUP: usize = 512 << 20;

/// Where a SQLite file says that it has a write-ahead log, by a 2 in each byte, or has none, by a 1.
const JOURNAL_BYTES: Range<usize> = 18..20;

impl Store {
    /// The data as it stands at one moment, whatever else is writing, if it is sound.
    pub fn backup(&self) -> Result<Vec<u8>> {
        self.read(schema::check_soundness)?;
        borrowing(|work| self.0.with_reader(work), bytes_of)
    }

    /// Puts a backup in the place of all the data, once `copies` has kept that. It gives the copy's name.
    pub fn restore(&self, backup: Vec<u8>, copies: &dyn Copies, today: Date) -> Result<String> {
        let restored = open_backup(backup).map_err(|failure| {
            if failure.is(&AppFault::NewerDatabase) { failure } else { AppFault::NotABackup.into() }
        })?;
        let replace = |writer: &mut Connection| {
            schema::version(writer)?;
            let name = unused_name(&copies.names()?, today);
            copies.keep(&name, &bytes_of(writer)?)?;
            Backup::new(&restored, writer)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
            Ok(name)
        };
        borrowing(|work| self.0.with_writer(work), replace)
    }
}

fn bytes_of(data: &mut Connection) -> Result<Vec<u8>> {
    Ok(without_log(data.serialize(MAIN_DB)?.to_vec()))
}

/// Without a log the data is one file, which opens in memory, and even from a read-only disc.
fn without_log(mut file: Vec<u8>) -> Vec<u8> {
    if let Some(bytes) = file.get_mut(JOURNAL_BYTES) {
        bytes.fill(1);
    }
    file
}

/// A backup in memory and in the present format, if it is sound and has just our tables.
fn open_backup(file: Vec<u8>) -> Result<Connection> {
    let file = without_log(file);
    let mut backup = Connection::open_in_memory()?;
    backup.deserialize_read_exact(MAIN_DB, file.as_slice(), file.len(), false)?;
    if schema::version(&backup)? == 0 {
        return Err(AppFault::NotABackup.into());
    }
    schema::check_soundness(&backup)?;
    schema::prepare(&mut backup)?;
    if outline(&backup)? != Store::in_memory()?.read(outline)? {
        return Err(AppFault::NotABackup.into());
    }
    Ok(backup)
}

/// The kind and the name of each table, index, view and trigger.
fn outline(data: &Connection) -> Result<Vec<(String, String)>> {
    let query = "SELECT type, name FROM sqlite_schema WHERE name NOT LIKE 'sqlite%' ORDER BY name";
    rows(data, query, [], |row| row.try_into())
}

fn unused_name(names: &[String], today: Date) -> String {
    let name = |number: usize| format!("before-restore-{today}-{number}.sqlite");
    let last = (1..=names.len()).take_while(|&number| names.contains(&name(number))).count();
    name(last + 1)
}
