//! Playing a whole field, and comparing two versions of one.

use std::path::PathBuf;

use golpe_app::failure::Result;
use golpe_app::lab::recipe::Question;
use golpe_app::lab::settings::{Moves, Settings};
use golpe_app::words::t;
use golpe_balance::{Report, Roster, Shift};
use golpe_battle::Pack;
use golpe_web::report as html;

use super::field::{Field, GivenSets, Teams};
use super::outputs::{Outputs, write};
use super::{csv, summary, with_crew};
use crate::cli::pack::HowToRead;
use crate::cli::{Console, Done};
use golpe_native::json::balance as json;

#[derive(clap::Args)]
struct Focus {
    /// Report on these creatures, against the whole field
    #[arg(long = "focus", value_name = "NAMES", value_delimiter = ',')]
    names: Vec<String>,
}

#[derive(clap::Args)]
pub(in crate::cli) struct Ranking {
    /// classic, gen9, or the path of a folder or a file
    pack: String,
    #[command(flatten)]
    reading: HowToRead,
    #[command(flatten)]
    field: Field,
    #[command(flatten)]
    sets: GivenSets,
    #[command(flatten)]
    focus: Focus,
    /// Report on whatever differs from this pack
    #[arg(long, value_name = "P")]
    base: Option<String>,
    /// Write each creature's win rate against each other
    #[arg(long, value_name = "FILE.csv")]
    matrix: Option<PathBuf>,
    /// Write the sets that were played, as a paste to edit and give to --override
    #[arg(long, value_name = "FILE")]
    write_sets: Option<PathBuf>,
    #[command(flatten)]
    files: Outputs,
}

#[derive(clap::Args)]
pub(in crate::cli) struct Diff {
    old: String,
    new: String,
    #[command(flatten)]
    reading: HowToRead,
    #[command(flatten)]
    field: Field,
    #[command(flatten)]
    sets: GivenSets,
    #[command(flatten)]
    focus: Focus,
    /// Compare the rates of teams, under the full rules
    #[arg(long)]
    teams: bool,
    #[command(flatten)]
    team_flags: Teams,
    /// Exit with 3 if a real change is larger than so many points out of 100
    #[arg(long, value_name = "POINTS", value_parser = crate::cli::values::points)]
    fail_over: Option<f64>,
    #[command(flatten)]
    files: Outputs,
}

impl Ranking {
    pub(super) fn run(self, teams: Option<Teams>, console: &mut Console) -> Result<Done> {
        let reading = if teams.is_some() { self.reading.with_full_rules() } else { self.reading };
        let pack = reading.open(&self.pack, console)?;
        let mut settings = self.sets.add_to(
            Settings { focus: self.focus.names, ..self.field.settings(console) },
            &pack,
            console,
        )?;
        settings = teams.iter().fold(settings, |settings, teams| teams.add_to(settings));
        let base = self.base.map(|base| reading.open_base(&base, console)).transpose()?;
        let mut options = settings.options(&pack, base);
        options.whole = reading.whole(&self.pack, &pack, console);
        let report = with_crew(Question::Roster.tasks(&settings), console, |crew| {
            Report::play(Roster::with_crew(&pack, &options, crew)?, None, crew)
        })?;
        mention_what_is_left_out(&pack, &settings, console);

        let words = console.words;
        let data = json::roster(&report);
        write(self.matrix.as_deref(), || csv::matrix(&report))?;
        write(self.write_sets.as_deref(), || golpe_app::lab::pastes::of_roster(report.roster()))?;
        self.files
            .write(console, &pack, &data["creatures"], || html::roster(words, &report, None))?;
        console.answer(|| data, |_| summary::roster(words, &report)).map(|()| Done::Wholly)
    }
}

impl Diff {
    pub(super) fn run(self, console: &mut Console) -> Result<Done> {
        let has_teams = self.teams || self.team_flags.is_given();
        let reading = if has_teams { self.reading.with_full_rules() } else { self.reading };
        let old = reading.open(&self.old, console)?;
        let new = reading.open(&self.new, console)?;
        let mut settings = self.sets.add_to(
            Settings { focus: self.focus.names, ..self.field.settings(console) },
            &new,
            console,
        )?;
        if has_teams {
            settings = self.team_flags.add_to(settings);
        }
        let tasks = Question::Roster.tasks(&settings);
        let mut options = settings.options(&new, None);
        options.whole = reading.whole(&self.new, &new, console);
        let mut old_options = options.clone();
        old_options.whole = reading.whole(&self.old, &old, console);
        // A creature in focus may be new, or gone.
        old_options.focus.retain(|name| old.get_species(name).is_some());
        options
            .focus
            .retain(|name| new.get_species(name).is_some() || old.get_species(name).is_none());

        let before = with_crew(tasks, console, |crew| {
            Report::play(Roster::with_crew(&old, &old_options, crew)?, None, crew)
        })?;
        let after = with_crew(tasks, console, |crew| {
            Report::play(before.roster().in_version(&new, &options, crew)?, Some(&before), crew)
        })?;
        mention_what_is_left_out(&new, &settings, console);
        let mut shifts = after.shifts_since(&before);
        let is_named = |name: &str| {
            settings
                .focus
                .iter()
                .filter_map(|given| new.get_species(given).or(old.get_species(given)))
                .any(|row| row.name().as_str() == name)
        };
        shifts.retain(|shift| settings.focus.is_empty() || is_named(&shift.name));
        let unjudged = after.unjudged_since(&before);

        let words = console.words;
        let data = json::diff(&shifts, &unjudged);
        let page = || maud::html! { (html::diff(words, &shifts, &unjudged)) (html::roster(words, &after, None)) };
        self.files.write(console, &new, &data["creatures"], page)?;
        console.answer(|| data, |_| summary::diff(words, &shifts, &unjudged))?;
        // A creature in focus that one version lacks could not be judged, which must not pass unseen.
        let is_unmatched = |shift: &Shift| {
            !settings.focus.is_empty() && (shift.before.is_none() || shift.after.is_none())
        };
        let is_over = |points| {
            shifts.iter().any(|shift| {
                is_unmatched(shift) || (shift.is_real() && 100.0 * shift.change().abs() > points)
            })
        };
        Ok(if self.fail_over.is_some_and(is_over) { Done::OverTheLimit } else { Done::Wholly })
    }
}

fn mention_what_is_left_out(pack: &Pack, settings: &Settings, console: &Console) {
    if !pack.is_full() && (settings.items || settings.moves != Moves::Usual) {
        console.warn(&t!(console.words, "lab-flags-need-full"));
    }
    let has_abilities = pack.species().iter().any(|species| !species.abilities().is_empty());
    let lacks_moves = pack.moves().iter().any(|known| !known.is_supported());
    if golpe_app::packs::has_core_rules(pack) && (has_abilities || lacks_moves) {
        console.mention_full();
    }
}
