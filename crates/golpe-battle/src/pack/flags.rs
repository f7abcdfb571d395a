use super::PackError;

const MAX_FLAGS: usize = 64;
const MAX_LETTERS: usize = 40;

/// The flags of one row: words that a pack invents, such as `contact`, for its rules to ask about.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Flags(Vec<String>);

impl Flags {
    /// Keeps each flag once, in lower case and in the order given.
    pub(super) fn new(flags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut kept = Vec::new();
        for flag in flags {
            let flag = flag.as_ref().trim().to_lowercase();
            // One flag past the limit is enough for `check` to refuse the row.
            if kept.len() <= MAX_FLAGS && !kept.contains(&flag) {
                kept.push(flag);
            }
        }
        Self(kept)
    }

    pub(super) fn as_slice(&self) -> &[String] {
        &self.0
    }

    pub(super) fn contains(&self, flag: &str) -> bool {
        self.0.iter().any(|own| own == flag)
    }

    pub(super) fn check(&self) -> Result<(), PackError> {
        if self.0.len() > MAX_FLAGS {
            return Err(PackError::TooMany { what: "flags", most: MAX_FLAGS });
        }
        match self.0.iter().find(|flag| !is_word(flag)) {
            Some(flag) => Err(PackError::BadFlag {
                text: flag.chars().take(MAX_LETTERS).collect(),
                most: MAX_LETTERS,
            }),
            None => Ok(()),
        }
    }
}

/// A flag is one word, so that an effect can mention it.
fn is_word(flag: &str) -> bool {
    flag.starts_with(char::is_alphabetic)
        && flag.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        && flag.chars().count() <= MAX_LETTERS
}
