//! The section of a species or of a form, which has its species' value for whatever it leaves out.

use golpe_battle::{Gender, Name};

use crate::pbs::sections::{self, Field, Section};
use crate::problem::{Fault, Place, Problems};

/// Where each of `Stat::SIX` stands in a list of stats, which has Speed fourth.
pub(in crate::pbs) const STAT_ORDER: [usize; 6] = [0, 1, 2, 4, 5, 3];

/// The methods of evolution, besides those that begin with `Level`, whose parameter is a level.
#[rustfmt::skip]
const BY_LEVEL: [&str; 7] =
    ["AttackGreater", "DefenseGreater", "AtkDefEqual", "Silcoon", "Cascoon", "Ninjask", "Shedinja"];

pub(super) struct Entry<'a> {
    /// A form's is its species', a `_` and its number.
    pub id: String,
    pub name: Name,
    pub section: &'a Section<'a>,
    /// For a form: its species' section, and its own number.
    pub base: Option<(&'a Section<'a>, u32)>,
}

pub(super) struct Evolution<'a> {
    pub into: &'a str,
    method: &'a str,
    parameter: &'a str,
}

impl<'a> Entry<'a> {
    /// The section that gives one of these keys.
    fn giving(&self, keys: &str) -> &'a Section<'a> {
        let is_given =
            |field: &Field| keys.split(' ').any(|key| key.eq_ignore_ascii_case(field.key));
        match self.base {
            Some((base, _)) if !self.section.fields.iter().any(is_given) => base,
            _ => self.section,
        }
    }

    pub(super) fn get(&self, keys: &str) -> Option<Field<'a>> {
        self.giving(keys).get(keys)
    }

    pub(super) fn list(&self, keys: &str) -> Vec<&'a str> {
        self.giving(keys).list(keys).collect()
    }

    /// The ids of its types. One that gives none is Normal.
    pub(super) fn types(&self) -> Vec<&'a str> {
        let mut types = self.list("Types Type1");
        types.extend(self.giving("Types Type1 Type2").list("Type2"));
        types.dedup();
        if types.is_empty() { vec!["NORMAL"] } else { types }
    }

    /// Its stats in the order of `Stat::SIX`, and where they are given. Essentials raises a 0 to 1.
    pub(super) fn base_stats(&self, problems: &mut Problems) -> Option<(Place<'a>, [u32; 6])> {
        let field = self.giving("BaseStats").need("BaseStats", problems)?;
        let numbers: Option<Vec<u32>> =
            sections::list(field.value).map(|item| item.parse().ok()).collect();
        let stats = numbers.and_then(|numbers| <[u32; 6]>::try_from(numbers).ok());
        let stats = problems
            .check(field.place, stats.ok_or(Fault::BadStats { text: field.value.to_owned() }))?;
        if stats.contains(&0) {
            problems.warn(
                field.place,
                Fault::Mended { text: format!("{}: BaseStats = 0", self.name), used: 1 },
            );
        }
        Some((field.place, STAT_ORDER.map(|index| stats[index].max(1))))
    }

    /// `Evolutions` lists a species, a method and a parameter for each; later versions give each a line.
    pub(super) fn evolutions(&self) -> Vec<Evolution<'a>> {
        let fields = self.giving("Evolutions Evolution").fields.iter();
        let mut evolutions = Vec::new();
        for field in fields.filter(|field| matches!(field.key, "Evolutions" | "Evolution")) {
            let items: Vec<_> = field.value.split(',').map(str::trim).collect();
            for triple in items.chunks(3).filter(|triple| !triple[0].is_empty()) {
                let item = |index: usize| triple.get(index).copied().unwrap_or_default();
                evolutions.push(Evolution { into: item(0), method: item(1), parameter: item(2) });
            }
        }
        evolutions
    }

    /// Its weight in tenths of a kilogram.
    pub(super) fn weight(&self, problems: &mut Problems) -> Option<u32> {
        let field = self.get("Weight")?;
        let tenths = golpe_text::numbers::decimal(field.value)
            .map(|kilograms| (kilograms * 10.0).round().max(1.0) as u32);
        problems.check(
            field.place,
            tenths.ok_or(Fault::NotANumber { column: "Weight", text: field.value.to_owned() }),
        )
    }

    pub(super) fn gender(&self) -> Option<Gender> {
        match self.get("GenderRatio GenderRate")?.value {
            "AlwaysMale" => Some(Gender::Male),
            "AlwaysFemale" => Some(Gender::Female),
            "Genderless" => Some(Gender::Genderless),
            _ => None,
        }
    }

    pub(super) fn tags(&self) -> impl Iterator<Item = &'static str> {
        let species = self.base.map_or(self.section, |(base, _)| base);
        let tags = [
            (species.has_flag("Legendary") || species.has_flag("Mythical"), "legendary"),
            (self.section.get("MegaStone MegaMove").is_some(), "mega"),
        ];
        tags.into_iter().filter(|(applies, _)| *applies).map(|(_, tag)| tag)
    }
}

impl Evolution<'_> {
    /// Whether it can happen. The method `None` only links a family.
    pub(super) fn is_possible(&self) -> bool {
        self.method != "None"
    }

    /// What brings it about, with its level first if it needs one.
    pub(super) fn term(&self) -> String {
        let Self { method, parameter, .. } = *self;
        match method {
            "Level" => parameter.to_owned(),
            _ if method.starts_with("Level") || BY_LEVEL.contains(&method) => {
                format!("{parameter} {method}")
            }
            "" => "other".to_owned(),
            _ => format!("{method} {parameter}").trim_end().to_owned(),
        }
    }
}
