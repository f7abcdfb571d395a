//! `pack.toml`: what does not fit in the tables.

use std::collections::BTreeMap;

use golpe_battle::{Immunity, Name, Pack, Rules, Type};
use serde::{Deserialize, Serialize};

use crate::assembly::{Place, Problems};
use crate::problem::Fault;

pub(crate) const FILE: &str = "pack.toml";

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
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
    pub(crate) fn read(bytes: &[u8], problems: &mut Problems) -> Self {
        let text = golpe_text::lines::decode(bytes);
        toml::from_str(&text).unwrap_or_else(|error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start));
            let place = Place { file: FILE, line: before.map(|it| it.matches('\n').count() + 1) };
            problems.error(place, Fault::BadSettings { reason: error.message().to_owned() });
            Self::default()
        })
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
