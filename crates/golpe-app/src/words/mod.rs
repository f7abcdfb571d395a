//! The languages, and what every part of the app says in them. The texts are in `locales/`.
//!
//! Users' own text is made [`printable`] on its way in, so what comes out is safe for a terminal.

mod failure;
mod numbers;

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use golpe_text::printable;
use serde::{Deserialize, Serialize};

#[derive(rust_embed::Embed)]
#[folder = "locales"]
struct Locales;

/// A language, and the means to speak it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Words {
    /// English
    #[default]
    En,
    /// Español
    Es,
}

/// The text of a key, with its arguments: `t!(words, "round", number = 3)`.
#[macro_export]
macro_rules! t {
    ($words:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.text(&$key, vec![$((stringify!($name), $value.into())),*])
    };
}
pub use t;

impl Words {
    pub const ALL: [Self; 2] = [Self::En, Self::Es];

    pub fn code(self) -> &'static str {
        ["en", "es"][self as usize]
    }

    /// The language of a tag or a locale, such as `es-MX` or `es_ES.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['-', '_', '.']).next()?;
        Self::ALL.into_iter().find(|words| words.code().eq_ignore_ascii_case(language))
    }

    pub fn text(self, key: &str, arguments: Vec<(&str, FluentValue)>) -> String {
        let text = self.try_text(key, arguments);
        debug_assert!(text.is_some(), "`{key}` is missing in {self:?}, or lacks an argument");
        text.unwrap_or_else(|| key.to_owned())
    }

    pub(crate) fn try_text(self, key: &str, arguments: Vec<(&str, FluentValue)>) -> Option<String> {
        let safe = arguments.into_iter().map(|(name, value)| match value {
            FluentValue::String(text) => (name, printable(&text).into_owned().into()),
            other => (name, other),
        });
        let bundle = self.bundle();
        let arguments = FluentArgs::from_iter(safe);
        let mut errors = Vec::new();
        let text =
            bundle.format_pattern(bundle.get_message(key)?.value()?, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    pub(crate) fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [LazyLock<FluentBundle<FluentResource>>; 2] =
            [LazyLock::new(|| Words::En.load()), LazyLock::new(|| Words::Es.load())];
        &BUNDLES[self as usize]
    }

    fn load(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        bundle.set_use_isolating(false);
        for source in self.sources() {
            let resource = FluentResource::try_new(source).expect("the locales are tested");
            bundle.add_resource(resource).expect("the locales are tested");
        }
        bundle
    }

    pub(crate) fn sources(self) -> impl Iterator<Item = String> {
        let files = Locales::iter().filter(move |path| path.starts_with(self.code()));
        files.filter_map(|path| {
            Some(String::from_utf8_lossy(&Locales::get(&path)?.data).into_owned())
        })
    }

    /// The name of a type, a move or a creature.
    pub fn name(self, name: &golpe_battle::Name) -> String {
        printable(name.in_language(self.code())).into_owned()
    }

    /// A typed choice with its Spanish verb, if it has one, put into English.
    pub fn in_english(line: &str) -> String {
        const VERBS: [(&str, &str); 8] = [
            ("atacar", "attack"),
            ("defender", "defend"),
            ("adivinar", "guess"),
            ("cambiar", "switch"),
            ("pasar", "pass"),
            ("forcejeo", "struggle"),
            ("pista", "hint"),
            ("consejo", "coach"),
        ];
        let (verb, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        let known = VERBS.into_iter().find(|(spanish, _)| spanish.eq_ignore_ascii_case(verb));
        known.map_or(line.trim().to_owned(), |(_, verb)| {
            format!("{verb} {rest}").trim_end().to_owned()
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;

    /// Each key of a language but those of errors and effects, with the arguments that it uses.
    fn keys(words: Words) -> BTreeMap<String, BTreeSet<String>> {
        let (mut keys, mut key) = (BTreeMap::<_, BTreeSet<_>>::new(), String::new());
        for line in words.sources().collect::<String>().lines() {
            if let Some((name, _)) = line.split_once(" = ").filter(|_| !line.starts_with(' ')) {
                name.clone_into(&mut key);
            }
            let arguments =
                line.split('$').skip(1).filter_map(|rest| Some(rest.split_once(' ')?.0.to_owned()));
            keys.entry(key.clone()).or_default().extend(arguments);
        }
        keys.retain(|key, _| !key.starts_with("error-") && !key.starts_with("phrase-"));
        keys
    }

    #[test]
    fn both_languages_say_the_same_things() {
        let [english, spanish] = Words::ALL.map(keys);
        assert!(
            english.len() > 100
                && Words::ALL.iter().all(|words| words.bundle().has_message("home"))
        );
        for key in english.keys().chain(spanish.keys()) {
            assert_eq!(english.get(key), spanish.get(key), "{key}");
        }
    }

    #[test]
    fn a_locale_gives_its_language() {
        let found = ["es_MX.UTF-8", "EN-gb", "et", "C"].map(Words::of_tag);
        assert_eq!(found, [Some(Words::Es), Some(Words::En), None, None]);
    }
}
