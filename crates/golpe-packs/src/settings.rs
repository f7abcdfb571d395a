//! `pack.toml`: what does not fit in the tables.

use std::collections::BTreeMap;

use golpe_battle::{Immunity, Name, Pack, Rules, Type};
use golpe_text::table::TableError;
use serde::{Deserialize, Serialize};
use toml::Spanned;

use crate::problem::{Fault, Place, Problems, TYPES};

pub(crate) const FILE: &str = crate::files::SETTINGS;
/// Far more than every type needs. TOML takes many times its size to read.
const MAX_MEBIBYTES: usize = 1;

/// The version of a pack's files.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    /// Types, moves and creatures. A pack that gives no format has this one.
    Core = 1,
    /// Also abilities, items, conditions and the columns that the full rules need.
    Full = 2,
}

/// All that a later format is sure to share with this one.
#[derive(Deserialize)]
struct Header {
    format: u32,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    format: Option<u32>,
    pub name: Option<String>,
    pub rules: Option<Rules>,
    pub boost_pp: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub past_moves: Vec<String>,
    /// Given only to turn it off.
    pub tera: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub optional_names: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub types: BTreeMap<String, TypeSettings>,
}

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TypeSettings {
    #[serde(skip_serializing_if = "is_default")]
    immune_to: Vec<Immunity>,
    #[serde(skip_serializing_if = "is_default")]
    thaws: bool,
    #[serde(skip_serializing_if = "is_default")]
    pseudo: bool,
    #[serde(skip_serializing_if = "is_default")]
    aliases: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    effect: Option<Spanned<String>>,
    #[serde(skip)]
    effect_line: Option<usize>,
    #[serde(skip_serializing_if = "is_default")]
    names: BTreeMap<String, String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Settings {
    /// The settings, or `None` if they say that the other files cannot be understood.
    pub(crate) fn read(bytes: &[u8], problems: &mut Problems) -> Option<Self> {
        if bytes.len() > MAX_MEBIBYTES << 20 {
            problems.error(Place::file(FILE), TableError::too_large(MAX_MEBIBYTES << 20));
            return None;
        }
        let text = golpe_text::Text::decode(bytes);
        problems.tell_encoding(Place::file(FILE), text.remark());
        let text = text.into_plain();
        Self::of_text(&text, problems)
    }

    pub(crate) fn of_text(text: &str, problems: &mut Problems) -> Option<Self> {
        let format = toml::from_str(text).ok().map(|header: Header| header.format);
        if let Some(format) = format
            && format > Format::Full as u32
        {
            problems.error(Place::file(FILE), Fault::NewerFormat { version: format });
            return None;
        }
        let line_at = |offset| text.get(..offset).map(|before| before.matches('\n').count() + 1);
        let mut settings = toml::from_str(text).unwrap_or_else(|error: toml::de::Error| {
            let place = Place { file: FILE, line: error.span().and_then(|it| line_at(it.start)) };
            problems.error(place, Fault::BadSettings { reason: error.message().to_owned() });
            // The format is kept, so that one mistake here does not bring others from the tables.
            Self { format, ..Self::default() }
        });
        let types = settings.types.keys().map(|_| Place::file(FILE));
        if !problems.check_count(TYPES, types) {
            return None;
        }
        for set in settings.types.values_mut() {
            set.effect_line = set.effect.as_ref().and_then(|effect| line_at(effect.span().start));
        }
        Some(settings)
    }

    pub(crate) fn format(&self) -> Format {
        if self.format == Some(Format::Full as u32) { Format::Full } else { Format::Core }
    }

    /// The settings of a pack. Unless it is full, they hold only what every reader of format 1 accepts.
    pub(crate) fn of(pack: &Pack) -> Self {
        let format = if pack.is_full() { Format::Full } else { Format::Core };
        let describe = |described: &Type| TypeSettings {
            immune_to: described.immunities().to_vec(),
            thaws: described.thaws(),
            pseudo: described.is_pseudo(),
            aliases: described.name().aliases().map(str::to_owned).collect(),
            effect: Some(described.effect())
                .filter(|words| pack.is_full() && !words.is_empty())
                .map(|words| Spanned::new(0..0, words.to_owned())),
            effect_line: None,
            names: described
                .name()
                .translations()
                .map(|(code, it)| (code.into(), it.into()))
                .collect(),
        };
        let types = pack.types().iter().map(|it| (it.name().to_string(), describe(it)));
        Self {
            format: Some(format as u32),
            name: Some(pack.name().to_owned()),
            rules: Some(pack.rules()),
            boost_pp: pack.has_boosted_pp(),
            past_moves: pack.past_moves().filter(|_| pack.is_full()).map(str::to_owned).collect(),
            tera: (pack.is_full() && !pack.has_tera()).then_some(false),
            optional_names: pack.optional_names().map(str::to_owned).collect(),
            types: types.filter(|(_, settings)| !is_default(settings)).collect(),
        }
    }

    pub(crate) fn write(&self) -> String {
        toml::to_string(self).expect("settings hold only what TOML can")
    }

    /// The type of this name, with whatever is set for it, which is then no longer among `types`.
    ///
    /// It comes with the place of its effect. An effect that cannot be read is reported and left out.
    pub(crate) fn take_type(
        &mut self,
        name: &str,
        problems: &mut Problems,
    ) -> (Type, Place<'static>) {
        let key =
            self.types.keys().find(|it| golpe_text::key(it) == golpe_text::key(name)).cloned();
        let set = key.and_then(|key| self.types.remove(&key)).unwrap_or_default();
        let name = set
            .names
            .into_iter()
            .fold(Name::new(name), |it, (code, text)| it.with_translation(code, text));
        let plain = Type::new(set.aliases.into_iter().fold(name, Name::with_alias))
            .with_immunities(set.immune_to)
            .with_thawing(set.thaws)
            .with_pseudo(set.pseudo);
        let place = Place { file: FILE, line: set.effect_line };
        let with_effect = match (set.effect, self.format()) {
            (None, _) => None,
            (Some(words), Format::Full) => {
                problems.check(place, plain.clone().with_effect(words.get_ref()))
            }
            (Some(_), Format::Core) => {
                problems.error(place, Fault::NeedsFormat2 { what: "effect" });
                None
            }
        };
        (with_effect.unwrap_or(plain), place)
    }
}
