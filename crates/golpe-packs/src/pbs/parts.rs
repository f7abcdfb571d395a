//! Telling which file holds what.

use std::borrow::Cow;
use std::ops::Index;

use golpe_text::Remark;

use super::rules::{EFFECTS_FILE, Table};
use crate::files::split;
use crate::problem::{Fault, Place, Problems};
use crate::{Files, Level, ReadOptions};

/// The start of a file that is enough to show its sections.
const SAMPLE_BYTES: usize = 16 << 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Types,
    Moves,
    Species,
    Machines,
    Forms,
    Abilities,
    Items,
    TrainerTypes,
    Trainers,
    Encounters,
    Maps,
}

/// How each part's files are named, or begin before a `_`. A longer name comes before one that begins it.
const STEMS: [(&str, Option<Part>); 14] = [
    ("types", Some(Part::Types)),
    ("moves", Some(Part::Moves)),
    ("pokemon_forms", Some(Part::Forms)),
    ("pokemonforms", Some(Part::Forms)),
    ("pokemon_metrics", None),
    ("pokemon", Some(Part::Species)),
    ("tm", Some(Part::Machines)),
    ("abilities", Some(Part::Abilities)),
    ("items", Some(Part::Items)),
    ("trainer_types", Some(Part::TrainerTypes)),
    ("trainertypes", Some(Part::TrainerTypes)),
    ("trainers", Some(Part::Trainers)),
    ("encounters", Some(Part::Encounters)),
    ("map_metadata", Some(Part::Maps)),
];

impl Part {
    /// What a file of this name holds. Data may be split over `moves_*.txt` and the like.
    fn of(name: &str) -> Option<Self> {
        let (stem, extension) = split(name);
        let is_named = |start: &str| {
            stem.strip_prefix(start).is_some_and(|rest| rest.is_empty() || rest.starts_with('_'))
        };
        STEMS.into_iter().find(|(start, _)| extension == "txt" && is_named(start))?.1
    }

    fn is_core(self) -> bool {
        matches!(self, Self::Types | Self::Moves | Self::Species | Self::Machines)
    }

    /// A key that some entry of such a file has, unless the file only borrows the name.
    fn telling_key(self) -> Option<&'static str> {
        match self {
            Self::Species => Some("BaseStats"),
            Self::Moves => Some("Type"),
            Self::Abilities | Self::Items | Self::TrainerTypes => Some("Name"),
            Self::Trainers => Some("Pokemon"),
            _ => None,
        }
    }
}

pub(super) struct Text<'a> {
    pub file: &'a str,
    pub text: Cow<'a, str>,
}

/// The texts of each [`Part`], in the order of their names.
#[derive(Default)]
pub(super) struct Parts<'a>([Vec<Text<'a>>; Part::Maps as usize + 1]);

/// The part that a file holds. A lone file of any name is taken for the types.
fn part_of(name: &str, is_lone: bool) -> Option<Part> {
    Part::of(name).or((is_lone && split(name).1 == "txt").then_some(Part::Types))
}

pub(crate) fn is_pbs(files: &Files) -> bool {
    let has_sections = |bytes: &[u8]| {
        let start = golpe_text::Text::decode(&bytes[..bytes.len().min(SAMPLE_BYTES)]);
        start.lines().any(|(line, _)| line.trim_start().starts_with('['))
    };
    let readable = files.readable();
    readable.iter().any(|(name, bytes)| {
        part_of(name, readable.len() == 1).is_some_and(Part::is_core) && has_sections(bytes)
    })
}

impl<'a> Parts<'a> {
    /// Decodes the files that are to be read, and names all the others.
    pub(super) fn gather(
        files: &'a Files,
        own_rules: &Table,
        options: &ReadOptions,
        problems: &mut Problems,
    ) -> Self {
        let mut parts = Self::default();
        let mut unread = files.unreadable();
        let mut excluded = Vec::new();
        let mut only_in_full = Vec::new();
        let readable = files.readable();
        for &(file, bytes) in
            readable.iter().filter(|(file, _)| !file.eq_ignore_ascii_case(EFFECTS_FILE))
        {
            match part_of(file, readable.len() == 1) {
                _ if own_rules.excludes(file) => excluded.push(file.to_owned()),
                None => unread.push(file.to_owned()),
                Some(part) if options.chart_only && part != Part::Types => {}
                Some(part) if !options.full && !part.is_core() => {
                    only_in_full.push(file.to_owned())
                }
                Some(part) => parts.0[part as usize].extend(decode(file, bytes, part, problems)),
            }
        }
        let whole = Place::file(files.name());
        problems.note(whole, Remark::list(excluded).map(|names| Fault::ExcludedFiles { names }));
        problems.note(whole, Remark::list(only_in_full).map(|names| Fault::OnlyInFull { names }));
        problems.note(whole, Remark::list(unread).map(|names| Fault::UnreadFiles { names }));
        parts
    }
}

fn decode<'a>(
    file: &'a str,
    bytes: &'a [u8],
    part: Part,
    problems: &mut Problems,
) -> Option<Text<'a>> {
    let place = Place::file(file);
    let decoded = golpe_text::table::text(bytes)
        .map_err(|error| problems.error(Place { file, line: error.line() }, error));
    let (text, encoding) = decoded.ok()?;
    let has_suffix = STEMS.iter().all(|(stem, _)| *stem != split(file).0);
    if let Some(key) = part.telling_key().filter(|key| has_suffix && is_side_file(&text, key)) {
        problems.add(Level::Note, place, Fault::SideFile { key });
        return None;
    }
    problems.tell_encoding(place, encoding);
    Some(Text { file, text })
}

/// Whether a text has neither the key nor any row of the old style, which begins with a number.
fn is_side_file(text: &str, key: &str) -> bool {
    let is_entry = |line: &str| match line.split_once(['=', ',']) {
        Some((start, _)) => {
            start.trim().eq_ignore_ascii_case(key) || start.trim().parse::<u32>().is_ok()
        }
        None => false,
    };
    !text.lines().any(is_entry)
}

impl<'a> Index<Part> for Parts<'a> {
    type Output = [Text<'a>];

    fn index(&self, part: Part) -> &Self::Output {
        &self.0[part as usize]
    }
}
