//! Finding the edits that meet a goal.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use golpe_app::failure::Result;
use golpe_app::lab::goals;
use golpe_app::lab::recipe::TUNING_TASKS;
use golpe_app::lab::settings::Settings;
use golpe_balance::{Changeable, TuneOptions, Tuning};
use golpe_web::report as html;
use signal_hook::consts::SIGINT;

use super::field::{Field, GivenSets, Teams};
use super::outputs::Outputs;
use super::tuned_files::{Destination, Originals};
use super::{summary, with_hurried_crew};
use crate::cli::pack::HowToRead;
use crate::cli::{Console, values};
use golpe_native::json::tuning as json;

/// What a shell gives for a program that Ctrl+C ended.
const INTERRUPTED: i32 = 130;

#[derive(clap::Args)]
pub(in crate::cli) struct Tune {
    /// classic, gen9, or the path of a folder or a file
    #[arg(conflicts_with_all = ["games", "precision", "battles"])]
    pack: String,
    #[command(flatten)]
    wishes: Wishes,
    /// Judge by the rates of teams, and not one on one
    #[arg(long)]
    teams: bool,
    /// Give the best so far after about this long. Ctrl+C does so at any time
    #[arg(long, value_name = "S", value_parser = values::positive)]
    seconds: Option<f64>,
    #[command(flatten)]
    destination: Destination,
    #[command(flatten)]
    reading: HowToRead,
    #[command(flatten)]
    field: Field,
    #[command(flatten)]
    sets: GivenSets,
    #[command(flatten)]
    team_flags: Teams,
    #[command(flatten)]
    files: Outputs,
}

#[derive(clap::Args)]
struct Wishes {
    /// A goal: these creatures' rates are close to each other
    #[arg(long, value_name = "NAMES")]
    even: Vec<String>,
    /// How close, in points out of 100 [default: 5]
    #[arg(long, value_name = "POINTS", requires = "even", value_parser = values::points)]
    within: Option<f64>,
    /// A goal: this creature's rate is in a band
    #[arg(long, value_name = "NAME=45-55")]
    target: Vec<String>,
    /// A goal: everyone's rate is in a band
    #[arg(long, value_name = "35-65")]
    all: Option<String>,
    /// What may change [default: stats, or level with --sets]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = values::changeable())]
    change: Vec<Changeable>,
    /// Keep each creature's stat total
    #[arg(long)]
    keep_total: bool,
    /// Leave these alone: creatures, moves, types, stats such as speed, or one stat such as Newt:speed
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    lock: Vec<String>,
    /// Change no figure by more than this share of it [default: stay within what is usual in the field]
    #[arg(long, value_name = "PERCENT", value_parser = values::positive)]
    limit: Option<f64>,
    /// Make no more edits than this
    #[arg(long, value_name = "N")]
    max_edits: Option<usize>,
}

impl Wishes {
    fn options(self) -> Result<TuneOptions> {
        let names = |list: &String| golpe_text::table::items(list).map(str::to_owned).collect();
        let even = self.even.iter().map(|list| Ok(goals::even(names(list), self.within)));
        let targets = self.target.iter().map(|text| goals::named_target(text));
        let mut options = TuneOptions::default();
        options.goals = even
            .chain(targets)
            .chain(self.all.as_deref().map(goals::all))
            .collect::<Result<_>>()?;
        options.changes = self.change;
        options.keep_total = self.keep_total;
        options.locks = self.lock;
        options.most_change = self.limit.map(|percent| percent / 100.0);
        options.most_edits = self.max_edits;
        Ok(options)
    }
}

impl Tune {
    pub(super) fn run(self, console: &mut Console) -> Result<()> {
        let wanted = self.wishes.options()?;
        let reading = self.reading.with_full_rules();
        let pack = reading.open(&self.pack, console)?;
        let mut settings: Settings =
            self.sets.add_to(self.field.settings(console), &pack, console)?;
        if self.teams || self.team_flags.is_given() {
            settings = self.team_flags.add_to(settings);
        }
        let options = settings.options(&pack, None);
        Tuning::check(&pack, &options, &wanted)?;

        let edits_pack = wanted.changes(&options).iter().any(|kind| *kind != Changeable::Level);
        let source = edits_pack.then(|| reading.source(&self.pack, console)).transpose()?;
        let places = source.as_ref().map(|(files, how)| golpe_packs::read(files, how));
        let originals = Originals {
            given: &self.pack,
            pack: &pack,
            source,
            sets: self.sets.sets.as_deref(),
            level: settings.level,
        };
        self.destination.check(&originals)?;

        let is_hurried = hurry_on_interrupt()?;
        let tuning = with_hurried_crew(
            TUNING_TASKS,
            self.seconds,
            move || is_hurried.load(Relaxed),
            console,
            |crew| Tuning::of(&pack, &options, &wanted, places.as_ref(), crew),
        )?;

        // The answer comes first, so that a file which cannot be written does not lose it.
        let words = console.words;
        console
            .answer(|| json::tuning(&pack, &tuning), |_| summary::tuning(words, &pack, &tuning))?;
        self.files.write(console, &pack, &json::edits(&tuning), || {
            html::tuning(words, &pack, &tuning, &[])
        })?;
        self.destination.write(&originals, &tuning, console)
    }
}

/// The flag that a first Ctrl+C sets. A second one ends the program.
fn hurry_on_interrupt() -> Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    signal_hook::flag::register_conditional_shutdown(SIGINT, INTERRUPTED, Arc::clone(&flag))?;
    signal_hook::flag::register(SIGINT, Arc::clone(&flag))?;
    Ok(flag)
}
