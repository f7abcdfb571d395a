//! Trainers as they are written: in sections or, in the oldest style, in rows.

use crate::pbs::parts::Text;
use crate::pbs::sections::{self, Field, Section};
use crate::problem::{Problems, TRAINERS};

/// The keys of an old member's cells, after its species.
#[rustfmt::skip]
const OLD_MEMBER: [&str; 12] =
    ["Level", "Item", "Moves", "Moves", "Moves", "Moves", "Ability", "Gender", "Form", "Shiny", "Nature", "IV"];

pub(super) struct Written<'a> {
    pub type_id: &'a str,
    pub name: &'a str,
    version: &'a str,
    is_in_rows: bool,
    /// The fields that are the trainer's own.
    pub own: Section<'a>,
    /// Each is headed by its species' id.
    pub members: Vec<Section<'a>>,
}

impl<'a> Written<'a> {
    /// `rest` is `Name` or `Name,version`.
    fn new(type_id: &'a str, rest: &'a str, own: Section<'a>) -> Self {
        let numbered =
            rest.rsplit_once(',').filter(|(_, version)| version.trim().parse::<u32>().is_ok());
        let (name, version) = numbered.unwrap_or((rest, "0"));
        Self {
            type_id: type_id.trim(),
            name: name.trim().trim_matches('"'),
            version: version.trim(),
            is_in_rows: false,
            own,
            members: Vec::new(),
        }
    }

    /// `TYPE,Name`, and its version unless that is the first.
    pub(super) fn key(&self) -> String {
        let Self { type_id, name, version, .. } = self;
        if *version == "0" {
            format!("{type_id},{name}")
        } else {
            format!("{type_id},{name},{version}")
        }
    }
}

pub(super) fn read<'a>(text: &'a Text, problems: &mut Problems) -> Vec<Written<'a>> {
    let sections = sections::read(std::slice::from_ref(text));
    if !problems.check_count(TRAINERS, sections.iter().skip(1).map(|section| section.place)) {
        return Vec::new();
    }
    let mut trainers = Vec::new();
    for section in sections {
        let (rows, keyed): (Vec<_>, Vec<_>) =
            section.fields.iter().partition(|field| field.key.is_empty());
        match section.header.split_once(',') {
            Some((type_id, rest)) => trainers.push(of_section(
                Written::new(type_id, rest, Section::new("", section.place)),
                keyed,
            )),
            None => {
                keyed.iter().take(1).for_each(|field| problems.error(field.place, field.as_stray()))
            }
        }
        read_rows(&rows, &mut trainers, problems);
    }
    trainers
}

/// `Pokemon` begins a member, and later keys are its own, but for those that only a trainer has.
fn of_section<'a>(mut trainer: Written<'a>, fields: Vec<Field<'a>>) -> Written<'a> {
    for field in fields {
        let is = |key: &str| field.key.eq_ignore_ascii_case(key);
        if is("Pokemon") {
            trainer.members.push(member(field, &OLD_MEMBER[..1]));
            continue;
        }
        let member = trainer.members.last_mut().filter(|_| !is("Items") && !is("LoseText"));
        member.unwrap_or(&mut trainer.own).fields.push(field);
    }
    trainer
}

/// A line that begins with a species, and goes on with the values of these keys.
fn member<'a>(line: Field<'a>, keys: &[&'static str]) -> Section<'a> {
    let mut cells = line.value.split(',').map(str::trim);
    let mut member = Section::new(cells.next().unwrap_or_default(), line.place);
    member.fields.extend(keys.iter().zip(cells).map(|(key, value)| Field { key, value, ..line }));
    member
}

/// A line for the type, one for the name, one for the count and the bag, and one for each member.
fn read_rows<'a>(mut rows: &[Field<'a>], trainers: &mut Vec<Written<'a>>, problems: &mut Problems) {
    while let [type_id, name, sizes, rest @ ..] = rows {
        let (count, bag) = sizes.value.split_once(',').unwrap_or((sizes.value, ""));
        let Some((members, after)) =
            count.trim().parse().ok().and_then(|count| rest.split_at_checked(count))
        else {
            break;
        };
        let mut trainer = Written::new(type_id.value, name.value, Section::new("", type_id.place));
        trainer.own.fields.push(Field { key: "Items", value: bag, ..*sizes });
        trainer.members.extend(members.iter().map(|line| member(*line, &OLD_MEMBER)));
        trainer.is_in_rows = true;
        trainers.push(trainer);
        rows = after;
    }
    if let Some(stray) = rows.first() {
        problems.error(stray.place, stray.as_stray());
    }
}

/// Whether a file is in the old style, if anything in it tells.
pub(super) fn is_old(trainers: &[Written]) -> Option<bool> {
    let is_number = |member: &Section, key| member.text(key).parse::<u32>().is_ok();
    let has_numbers = |member: &Section| is_number(member, "Ability") || is_number(member, "Ball");
    if trainers.iter().any(|trainer| trainer.is_in_rows || trainer.members.iter().any(has_numbers))
    {
        return Some(true);
    }
    trainers
        .iter()
        .find_map(|trainer| trainer.own.get("LoseText"))
        .map(|field| field.value.starts_with('"'))
}
