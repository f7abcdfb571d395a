//! Making sure that data is ours, sound and in the present format.

use rusqlite::{Connection, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::failure::{AppFault, Result};

const APPLICATION_ID: u32 = u32::from_be_bytes(*b"Golp");

/// A released migration is never edited: a change is a new one at the end.
const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/001-tables.sql")),
    M::up(include_str!("migrations/002-removed-packs.sql")),
    M::up(include_str!("migrations/003-runs.sql")),
    M::up(include_str!("migrations/004-leagues.sql")),
    M::up(include_str!("migrations/005-notebooks-and-teams.sql")),
];

/// The [`version`] that this program writes.
pub const VERSION: usize = MIGRATIONS.len();

/// Brings data into the present format, and has each commit wait for the disk. Whatever it refuses, it
/// has not written to.
pub fn prepare(connection: &mut Connection) -> Result<()> {
    let before = version(connection)?;
    // A browser's SQLite would otherwise choose another size of page than a computer's.
    connection.execute_batch(
        "PRAGMA page_size = 4096; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
    )?;
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    match Migrations::from_slice(MIGRATIONS).to_latest(connection) {
        Ok(()) => Ok(()),
        Err(_) if version(connection)? != before => Err(AppFault::DatabaseBusy.into()),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err.into()),
        Err(other) => Err(AppFault::Database { reason: other.to_string() }.into()),
    }
}

/// How many migrations the data has had, if it is new or is of a version of Golpe that we know.
pub fn version(connection: &Connection) -> Result<usize> {
    let query = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) \
        FROM pragma_user_version, pragma_application_id";
    let (version, owner, tables): (i64, i64, i64) =
        connection.prepare_cached(query)?.query_one([], |row| row.try_into())?;
    match usize::try_from(version) {
        Ok(version) if version > MIGRATIONS.len() => Err(AppFault::NewerDatabase.into()),
        Ok(version @ 1..) if owner == i64::from(APPLICATION_ID) => Ok(version),
        Ok(0) if tables == 0 => Ok(0),
        _ => Err(AppFault::ForeignDatabase.into()),
    }
}

/// Checks every page, and that each index agrees with its table. Where they differ there is no telling
/// which is right, so nothing is mended.
pub fn check_soundness(connection: &Connection) -> Result<()> {
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(AppFault::DamagedDatabase.into()) }
}
