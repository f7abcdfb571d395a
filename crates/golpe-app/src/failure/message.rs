//! One shape for every crate's errors.

use golpe_text::table::TableError;

use super::AppFault;

/// Any library's error or warning, ready to be worded.
///
/// Its English is the library's own. Other languages have a text for its code in `errors.ftl`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message {
    pub kind: Kind,
    pub code: &'static str,
    pub details: Vec<(&'static str, String)>,
    pub english: String,
}

/// What sort of thing went wrong. A front end chooses its status by this.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// What was asked for is against a rule, or cannot be understood.
    Refused,
    NotFound,
    TooLarge,
    /// It may work later.
    Busy,
    NoRoom,
    /// The saved data or the system is at fault, and not the request.
    Broken,
}

fn refused<E>(_: &E) -> Kind {
    Kind::Refused
}

fn broken<E>(_: &E) -> Kind {
    Kind::Broken
}

fn kind_of_app_fault(app_fault: &AppFault) -> Kind {
    match app_fault {
        AppFault::NotFound => Kind::NotFound,
        AppFault::TooManyFiles { .. } => Kind::TooLarge,
        AppFault::DatabaseBusy | AppFault::TooManyOpenFiles => Kind::Busy,
        AppFault::DiskFull => Kind::NoRoom,
        AppFault::Database { .. }
        | AppFault::DamagedDatabase
        | AppFault::JobLost
        | AppFault::NotAllowed
        | AppFault::System { .. } => Kind::Broken,
        _ => Kind::Refused,
    }
}

fn kind_of_table_error(error: &TableError) -> Kind {
    match error {
        TableError::TooLarge { .. }
        | TableError::LargeWorkbook { .. }
        | TableError::TooManyRows { .. } => Kind::TooLarge,
        _ => Kind::Refused,
    }
}

macro_rules! messages {
    ($($type:ty => $kind:expr),* $(,)?) => {$(
        impl From<&$type> for Message {
            fn from(error: &$type) -> Self {
                Self { kind: $kind(error), code: error.code(), details: error.details(), english: error.to_string() }
            }
        }

        impl From<$type> for Message {
            fn from(error: $type) -> Self {
                Self::from(&error)
            }
        }
    )*};
}

macro_rules! libraries {
    ($($type:ty => $kind:expr),* $(,)?) => {
        messages!($($type => $kind),*);

        #[cfg(test)]
        pub(crate) const CODES: &[&[&str]] = &[$(<$type>::CODES),*];
    };
}

// No page or command meets a batch, so its errors are in English alone.
messages!(golpe_packs::Problem => refused, golpe_battle::BatchError => refused);
libraries!(
    AppFault => kind_of_app_fault,
    golpe_balance::RosterError => refused,
    golpe_battle::ChoiceError => refused,
    golpe_battle::PackError => refused,
    golpe_battle::RecordError => refused,
    golpe_battle::RestoreError => broken,
    golpe_battle::SetupError => refused,
    golpe_battle::TeamFault => refused,
    golpe_battle::TeamWarning => refused,
    golpe_bowling::Fault => refused,
    golpe_bowling::RestoreError => broken,
    golpe_shadow::ChoiceError => refused,
    golpe_shadow::HistoryFault => refused,
    golpe_shadow::RestoreError => broken,
    golpe_scorebook::Fault => refused,
    golpe_text::Remark => refused,
    TableError => kind_of_table_error,
);
