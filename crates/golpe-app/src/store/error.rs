//! SQLite's errors, as what a person can do about them.

use rusqlite::{Error, ErrorCode, ffi};

use crate::failure::{AppFault, Message};

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        use ErrorCode::*;
        let lacks_room = [ffi::SQLITE_IOERR_WRITE, ffi::SQLITE_IOERR_SHMSIZE];
        Self::from(match error.sqlite_error().map(|cause| (cause.code, cause.extended_code)) {
            None if error == Error::QueryReturnedNoRows => AppFault::NotFound,
            Some((code, detail)) if code == DiskFull || lacks_room.contains(&detail) => {
                AppFault::DiskFull
            }
            Some((ReadOnly | CannotOpen | PermissionDenied, _)) => AppFault::NotAllowed,
            Some((DatabaseCorrupt | NotADatabase, _)) => AppFault::DamagedDatabase,
            Some((DatabaseBusy | DatabaseLocked, _)) => AppFault::DatabaseBusy,
            _ => AppFault::Database { reason: error.to_string() },
        })
    }
}
