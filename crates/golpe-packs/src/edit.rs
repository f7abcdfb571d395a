//! Changing one figure of a pack, and telling that change in the terms of the files that it came from.

use std::collections::BTreeMap;

use golpe_battle::{Pack, PackError, Stat};
use golpe_text::table::{self, cell_spans};

use crate::origin::{Origin, Subject};
use crate::{Files, ReadOptions};

/// A new value for one figure.
#[derive(Debug, Clone, PartialEq)]
pub struct Edit {
    subject: Subject,
    value: f64,
}

/// One line of a pack's files, before and after some edits.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Change {
    /// The file, as in a [`Problem`](crate::Problem).
    pub file: String,
    /// The line or row, from 1.
    pub line: usize,
    /// Its text. A workbook's row has tabs between its cells.
    pub old: String,
    /// The text to put in its place, which may be several lines.
    pub new: String,
}

impl Edit {
    /// Sets one cell of the chart.
    pub fn multiplier(
        pack: &Pack,
        attacking: &str,
        defending: &str,
        value: f64,
    ) -> Result<Self, PackError> {
        let [attacking, defending] =
            [pack.find_type(attacking)?, pack.find_type(defending)?].map(|it| it.name().as_str());
        Ok(Self { subject: Subject::multiplier(attacking, defending), value })
    }

    /// Sets one of a species' six base stats, or its HP under classic rules.
    pub fn stat(pack: &Pack, species: &str, stat: Stat, value: u32) -> Result<Self, PackError> {
        let species = pack.find_species(species)?.clone().with_stat(stat, value)?;
        Ok(Self { subject: Subject::stat(species.name().as_str(), stat), value: value.into() })
    }

    /// Sets a move's power.
    pub fn power(pack: &Pack, name: &str, value: u32) -> Result<Self, PackError> {
        Ok(Self {
            subject: Subject::power(pack.find_move(name)?.name().as_str()),
            value: value.into(),
        })
    }

    /// The pack with this edit made.
    pub fn apply(&self, pack: &Pack) -> Result<Pack, PackError> {
        let (mut edited, value) = (pack.to_builder(), self.value as u32);
        match &self.subject {
            Subject::Multiplier { attacking, defending } => {
                edited.set_multiplier(attacking, defending, self.value)?
            }
            Subject::Stat { species, stat } => edited
                .replace_species(pack.find_species(species)?.clone().with_stat(*stat, value)?)?,
            Subject::Power { name } => {
                edited.replace_move(pack.find_move(name)?.clone().with_power(value))?
            }
        }
        Ok(edited.build())
    }
}

/// The lines that these edits change in the files of a pack, or `None` if their format cannot say one of
/// them: a multiplier of 3 in Essentials' `types.txt`, or a figure that they do not list.
pub fn changes(files: &Files, options: &ReadOptions, edits: &[Edit]) -> Option<Vec<Change>> {
    let reading = crate::read(files, options);
    let mut changed = BTreeMap::new();
    for Edit { subject, value } in edits {
        let (file, line, origin) =
            reading.origins.iter().find(|(it, _)| it == subject).map(|(_, found)| found)?;
        let mut rewrite = |line: usize, new: &dyn Fn(&str) -> Option<String>| {
            let old = line_text(files, file, line)?;
            let change = changed.entry((file.clone(), line)).or_insert(Change {
                file: file.to_string(),
                line,
                new: old.clone(),
                old,
            });
            change.new = new(&change.new)?;
            Some(())
        };
        match origin {
            Origin::Cell(index) => rewrite(*line, &|text| with_cell(text, *index, *value))?,
            Origin::Value(index) => rewrite(*line, &|text| {
                let (key, values) = text.split_once('=')?;
                Some(format!("{key}={}", with_cell(values, *index, *value)?))
            })?,
            Origin::Lists { id, lines } => {
                (*value == 1.0 || lines.iter().any(|(_, listed, _)| listed == value))
                    .then_some(())?;
                for &(key, listed, at) in lines {
                    rewrite(at.unwrap_or(*line), &|text| {
                        Some(with_listing(text, key, id, listed == *value))
                    })?;
                }
            }
        }
    }
    Some(changed.into_values().filter(|change| change.old != change.new).collect())
}

fn line_text(files: &Files, label: &str, line: usize) -> Option<String> {
    if let Some((_, bytes)) = files.iter().find(|(name, _)| *name == label) {
        return golpe_text::lines::decode(bytes).lines().nth(line - 1).map(str::to_owned);
    }
    let (file, sheet) = label.strip_suffix(']')?.rsplit_once(" [")?;
    let sheets = table::read(files.iter().find(|(name, _)| *name == file)?.1).ok()?;
    let rows = sheets.into_iter().find(|it| it.name.as_deref() == Some(sheet))?.rows;
    let row = rows.into_iter().find(|row| row.line == line)?;
    Some(Vec::from_iter((0..row.width).map(|index| row.cell(index))).join("\t"))
}

/// The line with a cell's figure replaced. Its spaces and any comment stay.
fn with_cell(line: &str, index: usize, value: f64) -> Option<String> {
    let fits = |&delimiter: &u8| cell_spans(line, delimiter).len() > index.max(1);
    let delimiter = [b'\t', b';', b','].into_iter().find(fits).unwrap_or(b',');
    let span = cell_spans(line, delimiter).get(index)?.clone();
    let figure = line[span.clone()].split('#').next()?;
    let start = span.start + (figure.len() - figure.trim_start().len());
    let value =
        if delimiter == b';' { value.to_string().replace('.', ",") } else { value.to_string() };
    Some(format!("{}{value}{}", &line[..start], &line[start + figure.trim().len()..]))
}

/// Some lines with `id` put into or taken out of the list under `key`, which is added if need be.
fn with_listing(text: &str, key: &str, id: &str, is_listed: bool) -> String {
    let mut lines: Vec<_> = text.lines().map(str::to_owned).collect();
    let at = lines
        .iter()
        .position(|line| line.trim_start().to_lowercase().starts_with(&key.to_lowercase()));
    let items = at
        .and_then(|at| lines[at].split('#').next()?.split_once('='))
        .map_or("", |(_, items)| items);
    let mut items: Vec<_> =
        items.split(',').map(str::trim).filter(|item| !item.is_empty()).collect();
    if items.contains(&id) == is_listed {
        return text.to_owned();
    }
    items.retain(|item| *item != id);
    items.extend(is_listed.then_some(id));
    let line = (!items.is_empty()).then(|| format!("{key} = {}", items.join(",")));
    let end = lines.len();
    lines.splice(at.map_or(end..end, |at| at..at + 1), line);
    lines.join("\n")
}
