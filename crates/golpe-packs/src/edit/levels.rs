//! Changing the levels in a paste of sets.

use golpe_battle::{Pack, Set};
use golpe_text::Text;

use super::{Change, Rewrite};
use crate::Files;

impl Rewrite {
    /// Works out what it changes in a paste, which is one of `files`, to give all the sets of each of some
    /// species a new level. A set that shares its line with others, as in a packed team, cannot be changed.
    pub fn of_levels(pack: &Pack, files: &Files, file: &str, levels: &[(&str, u32)]) -> Self {
        let bytes = files.get(file).unwrap_or_default();
        let text = Text::decode(bytes);
        let lines: Vec<_> = text.lines().map(|(line, _)| line).collect();
        let sets = Set::read_all(pack, &Text::decode(bytes).into_plain()).unwrap_or_default();
        let species = |name: &str| pack.get_species(name).map(|row| row.name().as_str());
        let of_sets: Vec<_> = sets.iter().map(|set| species(set.species())).collect();
        let mut rewrite = Self { changes: Vec::new(), unsaid: Vec::new() };
        for (index, &(name, level)) in levels.iter().enumerate() {
            let wanted = species(name);
            let own = sets.iter().zip(&of_sets).filter(|(_, found)| **found == wanted);
            let changes: Option<Vec<_>> = own
                .filter(|(set, _)| set.level() != level)
                .map(|(set, _)| change(file, &lines, set, level))
                .collect();
            match changes.filter(|_| of_sets.contains(&wanted)) {
                Some(changes) => rewrite.changes.extend(changes),
                None => rewrite.unsaid.push(index),
            }
        }
        golpe_text::highest_first(&mut rewrite.changes, |change| -(change.line as f64));
        rewrite
    }
}

fn change(file: &str, lines: &[&str], set: &Set, level: u32) -> Option<Change> {
    let [heading, of_level] = set.lines();
    let line = of_level.or(heading)?;
    let old = *lines.get(line - 1)?;
    let new = match of_level {
        _ if old.contains(['|', ',']) && line == heading? => return None,
        Some(_) => old.replacen(&set.level().to_string(), &level.to_string(), 1),
        None => format!("{old}\nLevel: {level}"),
    };
    Some(Change { file: file.to_owned(), line, old: old.to_owned(), new })
}
