//! Opening a pack that is bundled, or is in a folder or a file.

use golpe_app::failure::{AppFault, Failure, Place, Result};
use golpe_app::packs;
use golpe_battle::Pack;
use golpe_packs::{Files, Level, Problem, ReadOptions, Reading};

use super::packs::{files_of, picture_file};

/// The notes that are always told, since they tell of data that was passed over or made up.
const ALWAYS_TOLD: [&str; 8] = [
    "plain_attacks",
    "unread_files",
    "superseded",
    "side_file",
    "no_creature_table",
    "hidden_sheet",
    "unread_sheet",
    "legacy_encoding",
];

/// Is given the problems of a pack that matter to whoever uses it.
pub type Tell<'a> = &'a dyn Fn(&[&Problem]);

/// How to read a pack's files.
#[derive(Debug, Clone, Default)]
pub struct PackReader {
    pub full: bool,
    /// The pack or the chart to take the types from.
    pub chart: Option<String>,
    pub turn_chart: bool,
    pub skip_bad: bool,
    /// Whether only the types and their chart are needed.
    pub chart_only: bool,
}

impl PackReader {
    /// A pack's files, and how to read them.
    pub fn source(&self, given: &str, tell: Tell) -> Result<(Files, ReadOptions)> {
        let mut options = ReadOptions::default();
        options.turn_chart = self.turn_chart;
        options.full = self.full;
        options.chart_only = self.chart_only;
        // The effects of a full pack's types may name its conditions, which do not come with its chart.
        let of_chart = Self { chart: None, full: false, chart_only: true, ..*self };
        options.chart =
            self.chart.as_ref().map(|chart| of_chart.open(chart, &[], tell)).transpose()?;
        Ok((files_of(given, self.full)?, options))
    }

    pub fn read(&self, given: &str, tell: Tell) -> Result<Reading> {
        let (files, options) = self.source(given, tell)?;
        let mut reading = golpe_packs::read(&files, &options);
        reading.check_pictures(|picture| picture_file(given, picture).is_some());
        Ok(reading)
    }

    /// A pack to work with. The notes that have the codes in `notes` are told too.
    pub fn open(&self, given: &str, notes: &[&str], tell: Tell) -> Result<Pack> {
        if let Some(pack) = self.bundled(given).filter(|_| self.chart.is_none() && !self.turn_chart)
        {
            return Ok(pack);
        }
        let reading = self.read(given, tell)?;
        let is_told = |problem: &&Problem| {
            problem.level() != Level::Note
                || notes.iter().chain(&ALWAYS_TOLD).any(|code| *code == problem.code())
        };
        tell(&reading.problems().iter().filter(is_told).collect::<Vec<_>>());
        if reading.pack().is_none() && (!self.skip_bad || reading.usable().types().is_empty()) {
            let count = packs::count_errors(reading.problems());
            return Err(
                Failure::from(AppFault::PackErrors { count }).at(Place::Named(given.to_owned()))
            );
        }
        Ok(reading.usable().clone())
    }

    /// An Essentials game that is played by the core rules, as the full ones would read it.
    pub fn whole(&self, given: &str, played: &Pack, tell: Tell) -> Option<Pack> {
        let is_partial = !played.is_full() && self.bundled(given).is_none();
        let files = is_partial.then(|| files_of(given, true).ok()).flatten()?;
        let full = Self { full: true, ..self.clone() };
        golpe_packs::is_essentials(&files)
            .then(|| Some(full.read(given, tell).ok()?.usable().clone()))
            .flatten()
    }

    pub fn bundled(&self, given: &str) -> Option<Pack> {
        if self.full { packs::bundled_full(given) } else { packs::bundled(given) }
    }
}
