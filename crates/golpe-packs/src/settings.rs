//! `pack.toml`: what does not fit in the tables.

use std::collections::BTreeMap;

use golpe_battle::{Immunity, Name, Pack, Rules, Type};
use golpe_text::table::TableError;
use serde::{Deserialize, Serialize};

use crate::problem::{Fault, Place, Problems, TYPES};

pub(crate) const FILE: &str = "pack.toml";
/// The format of a pack's files, and that of a pack which gives none.
const FORMAT: u32 = 1;
/// Far more than every type needs. TOML takes many times its size to read.
const MAX_MEBIBYTES: usize = 1;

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
        let text = golpe_text::lines::decode(bytes);
        if let Ok(Header { format }) = toml::from_str(&text)
            && format > FORMAT
        {
            problems.error(Place::file(FILE), Fault::NewerFormat { version: format });
            return None;
        }
        let settings = toml::from_str(&text).unwrap_or_else(|error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start));
            let place = Place { file: FILE, line: before.map(|it| it.matches('\n').count() + 1) };
            problems.error(place, Fault::BadSettings { reason: error.message().to_owned() });
            Self::default()
        });
        let types = settings.types.keys().map(|_| Place::file(FILE));
        problems.check_count(TYPES, types).then_some(settings)
    }

    pub(crate) fn of(pack: &Pack) -> Self {
        let describe = |described: &Type| TypeSettings {
            immune_to: described.immunities().to_vec(),
            thaws: described.thaws(),
            pseudo: described.is_pseudo(),
            aliases: described.name().aliases().map(str::to_owned).collect(),
            names: described
                .name()
                .translations()
                .map(|(code, it)| (code.into(), it.into()))
                .collect(),
        };
        let types = pack.types().iter().map(|it| (it.name().to_string(), describe(it)));
        Self {
            format: Some(FORMAT),
            name: Some(pack.name().to_owned()),
            rules: Some(pack.rules()),
            boost_pp: pack.has_boosted_pp(),
            types: types.filter(|(_, settings)| !is_default(settings)).collect(),
        }
    }

    pub(crate) fn write(&self) -> String {
        toml::to_string(self).expect("settings hold only what TOML can")
    }

    /// The type of this name, with whatever is set for it, which is then no longer among `types`.
    pub(crate) fn take_type(&mut self, name: &str) -> Type {
        let key =
            self.types.keys().find(|it| golpe_text::key(it) == golpe_text::key(name)).cloned();
        let set = key.and_then(|key| self.types.remove(&key)).unwrap_or_default();
        let name = set
            .names
            .into_iter()
            .fold(Name::new(name), |it, (code, text)| it.with_translation(code, text));
        Type::new(set.aliases.into_iter().fold(name, Name::with_alias))
            .with_immunities(set.immune_to)
            .with_thawing(set.thaws)
            .with_pseudo(set.pseudo)
    }
}
