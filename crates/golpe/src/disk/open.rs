//! Finding the data's file, and opening it.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::store::{Store, lock, schema};
use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::Disk;

pub(super) const FILE: &str = "golpe.sqlite";
/// How long another program may keep the data to itself. Importing a million games takes less.
const PATIENCE: Duration = Duration::from_secs(30);

/// Closing otherwise moves the log into the file, which must not happen to one that may be refused.
const KEEPS_LOG: DbConfig = DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;

/// The data's file in `folder`, or in the platform's data folder.
pub(crate) fn path(folder: Option<&Path>) -> Result<PathBuf> {
    let folder = match folder {
        Some(folder) => folder.to_owned(),
        None => {
            let platform = etcetera::base_strategy::choose_native_strategy();
            platform.map_err(|_| AppFault::NoDataFolder)?.data_dir().join("golpe")
        }
    };
    // SQLite would take a relative path that begins with `file:` for an address.
    Ok(std::path::absolute(folder.join(FILE))?)
}

/// Opens the data, and makes it if it is not there.
///
/// All of it is checked first, so that nothing is written over damage.
pub(crate) fn open(folder: Option<&Path>) -> Result<Store> {
    let path = path(folder)?;
    let open = || {
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        let disk = in_place(&path, schema::check_soundness)?;
        lock(&disk.writer).set_db_config(KEEPS_LOG, false)?;
        Ok(Store::new(disk))
    };
    open().map_err(|failure| explained(failure, &path).in_file(&path))
}

/// Opens data without changing or upgrading it, so it may be read-only. Where there is none, it makes none.
pub(crate) fn open_to_read(folder: Option<&Path>) -> Result<Store> {
    let path = path(folder)?;
    let open = || {
        if !path.try_exists()? {
            return Store::in_memory();
        }
        match in_place(&path, needs_no_change).map_err(|failure| explained(failure, &path)) {
            Err(failure)
                if failure.is(&AppFault::NotAllowed) || failure.is(&AppFault::DiskFull) =>
            {
                copy_in_memory(&path)
            }
            opened => opened.map(Store::new),
        }
    };
    open().map_err(|failure| explained(failure, &path).in_file(&path))
}

/// SQLite says only that it cannot open a file. If the folder cannot be opened as often as a
/// connection has files, the cause is a lack of handles and not of permission.
pub(super) fn explained(failure: Failure, path: &Path) -> Failure {
    const FILES_OF_A_CONNECTION: usize = 3;
    let Some(folder) = path.parent().filter(|_| failure.is(&AppFault::NotAllowed)) else {
        return failure;
    };
    let handles: std::io::Result<Vec<_>> =
        (0..FILES_OF_A_CONNECTION).map(|_| folder.read_dir()).collect();
    match handles.map_err(AppFault::from) {
        Err(AppFault::TooManyOpenFiles) => AppFault::TooManyOpenFiles.into(),
        _ => failure,
    }
}

fn needs_no_change(connection: &Connection) -> Result<()> {
    let journal: String = connection.query_one("PRAGMA journal_mode", [], |row| row.get(0))?;
    let is_ready = journal == "wal" && schema::version(connection)? == schema::VERSION;
    if is_ready { Ok(()) } else { Err(AppFault::NotAllowed.into()) }
}

fn in_place(path: &Path, check: fn(&Connection) -> Result<()>) -> Result<Disk> {
    let had_log = has_log(path);
    let mut writer = connect(path)?;
    writer.set_db_config(KEEPS_LOG, had_log)?;
    let began = Instant::now();
    // Two programs may make or upgrade the file at once. SQLite does not wait its turn for all of that.
    while let Err(failure) = prepare(&mut writer, check) {
        if !failure.is(&AppFault::DatabaseBusy) || began.elapsed() > PATIENCE {
            return Err(failure);
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    Ok(Disk {
        path: path.to_owned(),
        patience: PATIENCE,
        idle_readers: Vec::new().into(),
        writer: writer.into(),
    })
}

/// Whatever it refuses, it has not written to.
fn prepare(connection: &mut Connection, check: fn(&Connection) -> Result<()>) -> Result<()> {
    // Any query would leave a read-only log beside a read-only file, which then stays in the way.
    if connection.is_readonly(rusqlite::MAIN_DB)? {
        return Err(AppFault::NotAllowed.into());
    }
    schema::version(connection)?;
    check(connection)?;
    connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = 8388608")?;
    schema::prepare(connection)
}

/// The data of a file that cannot be changed, or must not be. Nothing is made or locked beside it.
pub(super) fn copy_in_memory(path: &Path) -> Result<Store> {
    // SQLite makes a log unless it is told that the file never changes, and then it reads none.
    let without_locks = if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" };
    let mut address = url::Url::from_file_path(path).map_err(|()| AppFault::NoFile)?;
    address.set_query(Some(if has_log(path) { without_locks } else { "immutable=1" }));
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let file = Connection::open_with_flags(address.as_str(), flags)?;
    file.set_db_config(KEEPS_LOG, true)?;
    // This keeps the log's index in memory.
    file.execute_batch("PRAGMA locking_mode = EXCLUSIVE")?;

    let mut copy = Connection::open_in_memory()?;
    Backup::new(&file, &mut copy)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
    Store::of_connection(copy)
}

/// SQLite's write-ahead log, which holds the latest changes to the file at `path`.
/// If that is a link, the log is beside its target.
pub(super) fn log_of(path: &Path) -> PathBuf {
    let mut name = path.canonicalize().unwrap_or_else(|_| path.to_owned()).into_os_string();
    name.push("-wal");
    name.into()
}

fn has_log(path: &Path) -> bool {
    log_of(path).metadata().is_ok_and(|log| log.len() > 0)
}

pub(super) fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(PATIENCE)?;
    Ok(connection)
}
