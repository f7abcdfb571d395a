use super::Words;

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
        impl From<&$type> for $crate::words::Message {
            fn from(error: &$type) -> Self {
                Self { code: error.code(), details: error.details(), english: error.to_string() }
            }
        }

        impl From<$type> for $crate::words::Message {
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
        const CODES: &[&[&str]] = &[$(<$type>::CODES),*];
    };
}

messages!(golpe_packs::Problem);
libraries!(
    crate::app::Trouble,
    golpe_balance::RosterError,
    golpe_battle::ChoiceError,
    golpe_battle::PackError,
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

impl Words {
    pub(crate) fn say(self, message: impl Into<Message>) -> String {
        let Message { code, details, english } = message.into();
        let arguments = details.into_iter().map(|(name, value)| (name, value.into())).collect();
        let translated = (self != Self::En).then(|| self.text(&format!("error-{code}"), arguments));
        translated.unwrap_or_else(|| golpe_text::printable(&english).into_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_code_is_worded_in_spanish() {
        let codes = CODES.concat().into_iter().chain(golpe_packs::Problem::codes());
        let missing: Vec<_> = codes
            .filter(|code| !Words::Es.bundle().has_message(&format!("error-{code}")))
            .collect();
        assert!(missing.is_empty(), "{missing:?}");
    }
}
