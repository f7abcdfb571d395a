/// Any library's error or warning, ready to be worded.
///
/// Its English is the library's own. Other languages have a text for its code in `errors.ftl`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Message {
    pub code: &'static str,
    pub details: Vec<(&'static str, String)>,
    pub english: String,
}

macro_rules! messages {
    ($($type:ty),* $(,)?) => {$(
        impl From<&$type> for Message {
            fn from(error: &$type) -> Self {
                Self { code: error.code(), details: error.details(), english: error.to_string() }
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
    ($($type:ty),* $(,)?) => {
        messages!($($type),*);

        #[cfg(test)]
        pub(crate) const CODES: &[&[&str]] = &[$(<$type>::CODES),*];
    };
}

messages!(golpe_packs::Problem);
libraries!(
    super::Trouble,
    golpe_balance::RosterError,
    golpe_battle::ChoiceError,
    golpe_battle::PackError,
    golpe_battle::RecordError,
    golpe_battle::RestoreError,
    golpe_battle::SetupError,
    golpe_battle::TeamFault,
    golpe_battle::TeamWarning,
    golpe_bowling::Fault,
    golpe_bowling::RestoreError,
    golpe_shadow::ChoiceError,
    golpe_shadow::HistoryFault,
    golpe_shadow::RestoreError,
    golpe_text::table::TableError,
);
