//! What the games' saves have in common: a format version, and two ways to be unreadable.

use serde::Deserialize;
use serde::de::DeserializeOwned;

/// Why a save cannot be read.
#[derive(Debug)]
pub enum Unreadable {
    /// It is in this later format.
    Newer(u32),
    /// It is damaged, for this reason.
    Damaged(String),
}

/// Reads a JSON object whose `version` is at most `latest`. A later one may have any shape.
pub fn read<T: DeserializeOwned>(text: &str, latest: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    let damaged = |error: serde_json::Error| Unreadable::Damaged(error.to_string());
    match serde_json::from_str(text).map_err(damaged)? {
        Header { version } if version > latest => Err(Unreadable::Newer(version)),
        _ => serde_json::from_str(text).map_err(damaged),
    }
}

/// Declares a game's public `RestoreError`, and the private `refused` and `damaged` that make one.
///
/// Each game has its own, so that no type of this crate is in its API.
#[macro_export]
macro_rules! restore_error {
    () => {
        $crate::coded! {
            /// Why a save cannot be restored.
            pub enum RestoreError {
                Newer { version: u32 } = "newer_save": "it was saved in format {version}, by a later version of Golpe",
                Damaged { reason: String } = "damaged_save": "the save is damaged: {reason}",
            }
        }

        fn refused(cause: $crate::save::Unreadable) -> RestoreError {
            match cause {
                $crate::save::Unreadable::Newer(version) => RestoreError::Newer { version },
                $crate::save::Unreadable::Damaged(reason) => damaged(reason),
            }
        }

        fn damaged(reason: impl ToString) -> RestoreError {
            RestoreError::Damaged { reason: reason.to_string() }
        }
    };
}
