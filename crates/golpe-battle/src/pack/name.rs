use std::fmt;

/// What a row of a pack is called, with its translations and other accepted spellings.
///
/// Wherever a name is wanted, a plain string will do.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Name {
    text: String,
    translations: Vec<(String, String)>,
    aliases: Vec<String>,
}

impl Name {
    /// A name with no other spelling.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), translations: Vec::new(), aliases: Vec::new() }
    }

    /// Adds the name in a language, given by its code (`es`).
    #[must_use]
    pub fn with_translation(
        mut self,
        language: impl Into<String>,
        text: impl Into<String>,
    ) -> Self {
        self.translations.push((language.into(), text.into()));
        self
    }

    /// Adds a spelling that is accepted but never shown.
    #[must_use]
    pub fn with_alias(mut self, text: impl Into<String>) -> Self {
        self.aliases.push(text.into());
        self
    }

    /// The name itself.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The name in a language, or the name itself where it has no such translation.
    pub fn in_language(&self, language: &str) -> &str {
        self.translations().find(|(code, _)| *code == language).map_or(&self.text, |(_, text)| text)
    }

    /// Each language's code and the name in it.
    pub fn translations(&self) -> impl Iterator<Item = (&str, &str)> {
        self.translations.iter().map(|(language, text)| (language.as_str(), text.as_str()))
    }

    /// The spellings that are accepted but never shown.
    pub fn aliases(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().map(String::as_str)
    }

    pub(crate) fn spellings(&self) -> impl Iterator<Item = &str> {
        let translated = self.translations().map(|(_, text)| text);
        [self.as_str()].into_iter().chain(translated).chain(self.aliases())
    }

    pub(crate) fn matches(&self, text: &str) -> bool {
        let wanted = golpe_text::key(text);
        self.spellings().any(|spelling| golpe_text::key(spelling) == wanted)
    }

    /// The name of the `nth` of its kind in a team.
    pub(crate) fn numbered(&self, nth: usize) -> Self {
        self.translations().fold(Self::new(format!("{self} ({nth})")), |name, (language, text)| {
            name.with_translation(language, format!("{text} ({nth})"))
        })
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl From<String> for Name {
    fn from(text: String) -> Self {
        Self::new(text)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
