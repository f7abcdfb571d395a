//! Finding the data, and making sure that it is ours, sound and in the present format.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::{Disk, Store, lock, log_of};
use crate::failure::{Failure, Result, Trouble};

pub(super) const FILE: &str = "golpe.sqlite";
const APPLICATION_ID: u32 = u32::from_be_bytes(*b"Golp");
/// How long another program may keep the data to itself. Importing a million games takes less.
const PATIENCE: Duration = Duration::from_secs(30);

/// Closing otherwise moves the log into the file, which must not happen to one that may be refused.
const KEEPS_LOG: DbConfig = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;

/// A released migration is never edited: a change is a new one at the end.
const MIGRATIONS: &[M] = &[M::up(include_str!("migrations/001-tables.sql"))];

impl Store {
    /// Opens the data in `folder`, or in the platform's data folder, and makes it if it is not there.
    ///
    /// All of it is checked first, so that nothing is written over damage.
    pub(crate) fn open(folder: Option<&Path>) -> Result<Self> {
        let path = Self::path(folder)?;
        let open = || {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            let store = Self::on_disk(&path, check_soundness)?;
            lock(&store.writer).set_db_config(KEEPS_LOG, false)?;
            Ok(store)
        };
        open().map_err(|failure: Failure| failure.in_file(&path))
    }

    /// Opens data without changing or upgrading it, so it may be read-only. Where there is none, it makes none.
    pub(crate) fn open_to_read(folder: Option<&Path>) -> Result<Self> {
        let path = Self::path(folder)?;
        let open = || {
            if !path.try_exists()? {
                return Self::in_memory();
            }
            let cannot_write =
                |it: &Failure| it.is(&Trouble::NotAllowed) || it.is(&Trouble::DiskFull);
            let needs_no_change = |connection: &Connection| {
                let journal: String =
                    connection.query_one("PRAGMA journal_mode", [], |row| row.get(0))?;
                let is_ready = journal == "wal" && version(connection)? == MIGRATIONS.len();
                if is_ready { Ok(()) } else { Err(Trouble::NotAllowed.into()) }
            };
            match Self::on_disk(&path, needs_no_change) {
                Err(failure) if cannot_write(&failure) => Self::copy_of(&path),
                opened => opened,
            }
        };
        open().map_err(|failure: Failure| failure.in_file(&path))
    }

    pub(crate) fn in_memory() -> Result<Self> {
        Self::of_memory(Connection::open_in_memory()?)
    }

    pub(crate) fn path(folder: Option<&Path>) -> Result<PathBuf> {
        let platform = || {
            etcetera::base_strategy::choose_native_strategy().map(|it| it.data_dir().join("golpe"))
        };
        let folder = folder.map_or_else(platform, |folder| Ok(folder.to_owned()));
        // SQLite would take a relative path that begins with `file:` for an address.
        Ok(std::path::absolute(folder.map_err(|_| Trouble::NoDataFolder)?.join(FILE))?)
    }

    fn on_disk(path: &Path, check: fn(&Connection) -> Result<()>) -> Result<Self> {
        let had_log = has_log(path);
        let mut writer = connect(path)?;
        writer.set_db_config(KEEPS_LOG, had_log)?;
        let began = Instant::now();
        // Two programs may make or upgrade the file at once. SQLite does not wait its turn for all of that.
        while let Err(failure) = prepare(&mut writer, check) {
            if !failure.is(&Trouble::DatabaseBusy) || began.elapsed() > PATIENCE {
                return Err(failure);
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        let ((idle_readers, committed), flushed) = (Default::default(), Ok(0).into());
        let disk = Disk { path: path.to_owned(), idle_readers, committed, flushed };
        Ok(Self { writer: writer.into(), disk: Some(disk) })
    }

    /// The data of a file that cannot be changed, or must not be, copied into memory.
    fn copy_of(path: &Path) -> Result<Self> {
        let copy_with = |path: &Path, query| -> Result<Connection> {
            let mut address = url::Url::from_file_path(path).map_err(|()| Trouble::NoFile)?;
            address.set_query(Some(query));
            let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
            let (file, mut copy) = (
                Connection::open_with_flags(address.as_str(), flags)?,
                Connection::open_in_memory()?,
            );
            Backup::new(&file, &mut copy)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
            Ok(copy)
        };
        // Even reading makes files beside it, unless SQLite is told that there is no log to look for.
        if !has_log(path) {
            return Self::of_memory(copy_with(path, "immutable=1")?);
        }
        // A log cannot be read where its index is missing and cannot be made.
        let from_elsewhere = |_| {
            let folder = tempfile::tempdir()?;
            let moved = folder.path().join(FILE);
            std::fs::copy(path, &moved)?;
            std::fs::copy(log_of(path), log_of(&moved))?;
            copy_with(&moved, "mode=ro")
        };
        Self::of_memory(copy_with(path, "mode=ro").or_else(from_elsewhere)?)
    }

    fn of_memory(mut connection: Connection) -> Result<Self> {
        prepare(&mut connection, |_| Ok(()))?;
        Ok(Self { writer: connection.into(), disk: None })
    }
}

fn has_log(path: &Path) -> bool {
    log_of(path).metadata().is_ok_and(|log| log.len() > 0)
}

pub(super) fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}

/// Brings data into the present format. Whatever it refuses, it has not written to.
fn prepare(connection: &mut Connection, check: fn(&Connection) -> Result<()>) -> Result<()> {
    // Any query would leave a read-only log beside a read-only file, which then stays in the way.
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(Trouble::NotAllowed.into());
    }
    let before = version(connection)?;
    check(connection)?;
    // Each commit is flushed by `Disk::flush`.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON",
    )?;
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    match Migrations::from_slice(MIGRATIONS).to_latest(connection) {
        Ok(()) => Ok(()),
        Err(_) if version(connection)? != before => Err(Trouble::DatabaseBusy.into()),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err.into()),
        Err(other) => Err(Trouble::Database { reason: other.to_string() }.into()),
    }
}

/// How many migrations the data has had, if it is new or is of a version of Golpe that we know.
pub(super) fn version(connection: &Connection) -> Result<usize> {
    let query = "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema) \
        FROM pragma_user_version, pragma_application_id";
    let (version, owner, tables): (i64, i64, i64) =
        connection.prepare_cached(query)?.query_one([], |row| row.try_into())?;
    match usize::try_from(version) {
        Ok(version) if version > MIGRATIONS.len() => Err(Trouble::NewerDatabase.into()),
        Ok(version @ 1..) if owner == i64::from(APPLICATION_ID) => Ok(version),
        Ok(0) if tables == 0 => Ok(0),
        _ => Err(Trouble::ForeignDatabase.into()),
    }
}

pub(super) fn check_soundness(connection: &Connection) -> Result<()> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Trouble::DamagedDatabase.into()) }
}
