//! What the app is given in a browser.

use std::sync::{Mutex, MutexGuard};

use golpe_app::failure::{AppFault, Result};
use golpe_app::host::{DataHome, Host};
use golpe_app::jobs::Assignment;
use golpe_app::store::{Copies, Store, lock, schema};
use jiff::civil::Date;
use rusqlite::Connection;
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_rs::vfs::transfer::DbTransfer;
use sqlite_wasm_vfs::sahpool::{OpfsSAHError, OpfsSAHPoolUtil};

use crate::copies::CopiesDatabase;
use crate::jobs::Jobs;

const FILE: &str = "golpe.sqlite";

pub(crate) struct Browser {
    store: Store,
    jobs: Mutex<Jobs>,
}

impl Browser {
    /// All the data is checked first, so that nothing is written over damage.
    pub(crate) fn open() -> Result<Self> {
        let connection = Connection::open(FILE)?;
        schema::check_soundness(&connection)?;
        Ok(Self { store: Store::of_connection(connection)?, jobs: Mutex::default() })
    }

    pub(crate) fn jobs(&self) -> MutexGuard<'_, Jobs> {
        lock(&self.jobs)
    }
}

impl Host for Browser {
    fn seed(&self) -> Result<u64> {
        getrandom::u64().map_err(|error| AppFault::System { reason: error.to_string() }.into())
    }

    fn today(&self) -> Date {
        today()
    }

    fn store(&self) -> &Store {
        &self.store
    }

    fn data_home(&self) -> DataHome {
        DataHome::Browser
    }

    fn copies(&self) -> &dyn Copies {
        &CopiesDatabase
    }

    fn start(&self, assignment: Assignment) -> Result<()> {
        self.jobs().add(assignment)
    }

    /// The whole app is in a worker already.
    fn offload(&self, work: Box<dyn FnOnce() + Send>) {
        work();
    }
}

fn today() -> Date {
    let now = js_sys::Date::new_0();
    jiff::civil::date(now.get_full_year() as i16, now.get_month() as i8 + 1, now.get_date() as i8)
}

/// Moves the data's file among the copies, as it is. A browser's user has no other way to move it away.
pub(crate) fn set_data_aside(folder: &OpfsSAHPoolUtil) -> Result<()> {
    let failed = |error: OpfsSAHError| AppFault::System { reason: error.to_string() };
    let name = CopiesDatabase.unused_name("damaged", today())?;
    CopiesDatabase.keep(&name, &folder.export_db(FILE).map_err(failed)?)?;
    folder.remove(FILE).map_err(failed)?;
    Ok(())
}
