//! `[ID]` headers, each followed by `Key = value` lines.

use std::str::FromStr;

use super::parts::Text;
use crate::problem::{Fault, Limit, Place, Problems};

pub(super) struct Section<'a> {
    pub header: &'a str,
    pub place: Place<'a>,
    pub fields: Vec<Field<'a>>,
}

/// A line of a section. One with no `=` has an empty key.
#[derive(Clone, Copy)]
pub(super) struct Field<'a> {
    pub key: &'a str,
    pub value: &'a str,
    pub place: Place<'a>,
}

/// The sections of some files. Lines before a file's first header are a section with an empty one.
pub(super) fn read<'a>(texts: &'a [Text]) -> Vec<Section<'a>> {
    let mut sections = Vec::new();
    for Text { file, text } in texts {
        let mut section = Section::new("", Place::file(file));
        for (number, whole) in (1..).zip(text.lines()) {
            let place = Place::file(file).at(number);
            let line = whole.split_once('#').map_or(whole, |(before_comment, _)| before_comment);
            let line =
                line.trim_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
            if let Some(header) = line.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
                let next = Section::new(header.trim(), place);
                sections.push(std::mem::replace(&mut section, next));
            } else if let Some((key, value)) =
                line.split_once('=').filter(|(key, _)| !key.contains(','))
            {
                section.fields.push(Field { key: key.trim(), value: value.trim(), place });
            } else if !line.is_empty() {
                section.fields.push(Field { key: "", value: line, place });
            }
        }
        sections.push(section);
    }
    sections
}

/// The sections that have a header, with an error for each line that is neither that nor a field.
/// If there are more than their limit, that is the only error, and none is given.
pub(super) fn entries<'a>(
    texts: &'a [Text],
    limit: Limit,
    problems: &mut Problems,
) -> Vec<Section<'a>> {
    let mut sections = read(texts);
    if !problems
        .check_count(limit, sections.iter().filter(|it| !it.header.is_empty()).map(|it| it.place))
    {
        return Vec::new();
    }
    for section in &sections {
        section.report_strays(problems);
    }
    sections.retain(|section| !section.header.is_empty());
    sections
}

impl<'a> Section<'a> {
    pub(super) fn new(header: &'a str, place: Place<'a>) -> Self {
        Self { header, place, fields: Vec::new() }
    }

    pub(super) fn report_strays(&self, problems: &mut Problems) {
        for stray in
            self.fields.iter().filter(|field| field.key.is_empty() || self.header.is_empty())
        {
            problems.error(stray.place, stray.as_stray());
        }
    }

    /// The last field with one of these keys, which are separated by spaces.
    pub(super) fn get(&self, keys: &str) -> Option<Field<'a>> {
        let is_wanted =
            |field: &&Field| keys.split(' ').any(|key| key.eq_ignore_ascii_case(field.key));
        self.fields.iter().rev().find(is_wanted).copied().filter(|field| !field.value.is_empty())
    }

    pub(super) fn text(&self, keys: &str) -> &'a str {
        self.get(keys).map_or("", |field| field.value)
    }

    pub(super) fn list(&self, keys: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        list(self.text(keys))
    }

    /// Whether a field says yes, in any way that Essentials takes.
    pub(super) fn is_set(&self, keys: &str) -> bool {
        ["1", "true", "yes", "y"].iter().any(|yes| yes.eq_ignore_ascii_case(self.text(keys)))
    }

    pub(super) fn has_flag(&self, flag: &str) -> bool {
        self.list("Flags").any(|listed| listed.eq_ignore_ascii_case(flag))
    }

    pub(super) fn need(&self, keys: &'static str, problems: &mut Problems) -> Option<Field<'a>> {
        let missing = Fault::EmptyCell { column: keys.split(' ').next().unwrap_or(keys) };
        problems.check(self.place, self.get(keys).ok_or(missing))
    }

    /// A field's number, the default if it is absent, or `None` if it is bad.
    pub(super) fn number<T: FromStr>(
        &self,
        keys: &'static str,
        default: T,
        problems: &mut Problems,
    ) -> Option<T> {
        let Some(Field { value, place, .. }) = self.get(keys) else { return Some(default) };
        let fault = |_| Fault::NotANumber {
            column: keys.split(' ').next().unwrap_or(keys),
            text: value.to_owned(),
        };
        problems.check(place, value.parse().map_err(fault))
    }

    /// The old style numbers its sections, and gives the id in a field.
    pub(super) fn id(&self) -> &'a str {
        self.get("InternalName").map_or(self.header, |field| field.value)
    }
}

impl Field<'_> {
    pub(super) fn as_stray(&self) -> Fault {
        Fault::StrayLine { text: self.value.chars().take(40).collect() }
    }
}

pub(super) fn list(value: &str) -> impl Iterator<Item = &str> {
    value.split(',').map(str::trim).filter(|item| !item.is_empty())
}
