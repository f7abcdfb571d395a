use std::path::PathBuf;

use golpe_app::failure::Result;
use golpe_app::packs;
use golpe_app::words::{Words, t};
use golpe_battle::Pack;
use golpe_native::files::reader::PackReader;
use golpe_packs::{EFFECTS_FILE, Files, Level, Problem, ReadOptions, Reading};
use serde_json::json;

use super::console::aside;
use super::draw::{DIM, RED, YELLOW, styled};
use super::{Console, Done, example};
use golpe_native::{files, json};

/// The most problems that a command shows on its way to other work.
const SHOWN: usize = 20;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Write a small working pack to start from
    #[command(after_help = example("pack new my-game"))]
    New { dir: PathBuf },
    /// Report every problem in a pack, and what is not simulated
    #[command(after_help = example("pack check my-game"))]
    Check {
        /// classic, gen9, or the path of a folder or a file
        pack: String,
        #[command(flatten)]
        reading: HowToRead,
        /// Do not write a starting golpe-effects.csv beside an Essentials game's files
        #[arg(long)]
        dry_run: bool,
    },
    /// Write any pack as a folder of CSV files
    #[command(after_help = example("pack export gen9 my-game"))]
    Export {
        /// classic, gen9, or the path of a folder or a file
        pack: String,
        dir: PathBuf,
        #[command(flatten)]
        reading: HowToRead,
    },
}

#[derive(Default, clap::Args)]
pub(super) struct HowToRead {
    /// Play gen9 or another standard pack by the full rules: abilities, items, weather, terrain and Tera
    #[arg(long)]
    full: bool,
    /// Take the types from this pack or chart, as a lone stat sheet needs
    #[arg(long, value_name = "P")]
    chart: Option<String>,
    /// Read the chart with defending types down and attacking types across
    #[arg(long)]
    turn_chart: bool,
    /// Leave out the rows that have errors, and list them
    #[arg(long)]
    skip_bad: bool,
    #[arg(skip)]
    chart_only: bool,
}

impl Command {
    pub(super) fn run(self, console: &mut Console) -> Result<Done> {
        let (written, dir) = match self {
            Self::Check { pack, reading, dry_run } => {
                let reading = reading.read(&pack, console)?;
                if !dry_run {
                    start_effects(&pack, &reading, console);
                }
                console.answer(|| json::pack::check(&reading), |words| report(words, &reading))?;
                return Ok(Done::unless(reading.pack().is_none()));
            }
            Self::New { dir } => (golpe_packs::starter(), dir),
            Self::Export { pack: given, dir, reading } => {
                let pack = reading.open(&given, console)?;
                let mut written = golpe_packs::write(&pack);
                files::packs::add_pictures(&given, &pack, &mut written)?;
                (written, dir)
            }
        };
        files::write_new(&dir, &written)?;
        let names: Vec<_> = written.iter().map(|(name, _)| name).collect();
        let text = |words: Words| {
            t!(words, "pack-written", dir = dir.display().to_string(), files = names.join(", "))
        };
        console.answer(|| json!({ "files": names }), text).map(|()| Done::Wholly)
    }
}

/// Writes the table that a game's own effects go in, unless it has one. The check stands if that fails.
fn start_effects(given: &str, reading: &Reading, console: &Console) {
    let (Some(table), Some(folder)) =
        (reading.starting_effects(), files::packs::data_folder(given))
    else {
        return;
    };
    if files::packs::child(&folder, EFFECTS_FILE).is_some() {
        return;
    }
    let mut written = Files::new("");
    written.add(EFFECTS_FILE, table);
    let file = folder.join(EFFECTS_FILE).display().to_string();
    match files::write_new(&folder, &written) {
        Ok(()) => console.note(&t!(console.words, "effects-written", file = file)),
        Err(failure) => console.warn(&failure.words(console.words)),
    }
}

impl HowToRead {
    /// For a command that needs only the types and their chart.
    pub(super) fn for_chart(self) -> Self {
        Self { chart_only: true, ..self }
    }

    /// For a command that has no other rules.
    pub(super) fn with_full_rules(self) -> Self {
        Self { full: true, ..self }
    }

    fn reader(&self) -> PackReader {
        let Self { full, ref chart, turn_chart, skip_bad, chart_only } = *self;
        PackReader { full, chart: chart.clone(), turn_chart, skip_bad, chart_only }
    }

    fn teller(&self, console: &Console) -> impl Fn(&[&Problem]) {
        let (words, shown) = (console.words, if self.skip_bad { usize::MAX } else { SHOWN });
        move |problems| {
            problems.iter().take(shown).for_each(|problem| aside(&line(words, problem)));
            if problems.len() > shown {
                aside(&t!(words, "more-problems", count = problems.len() - shown));
            }
        }
    }

    pub(super) fn source(&self, given: &str, console: &Console) -> Result<(Files, ReadOptions)> {
        self.reader().source(given, &self.teller(console))
    }

    pub(super) fn read(&self, given: &str, console: &Console) -> Result<Reading> {
        self.reader().read(given, &self.teller(console))
    }

    /// A pack to work with, once what matters of its problems has been told.
    pub(super) fn open(&self, given: &str, console: &Console) -> Result<Pack> {
        self.open_telling(given, console, &[])
    }

    /// As [`Self::open`], also telling the notes that have these codes.
    pub(super) fn open_telling(
        &self,
        given: &str,
        console: &Console,
        notes: &[&str],
    ) -> Result<Pack> {
        self.reader().open(given, notes, &self.teller(console))
    }

    pub(super) fn whole(&self, given: &str, played: &Pack, console: &Console) -> Option<Pack> {
        self.reader().whole(given, played, &self.teller(console))
    }

    /// A pack to compare with. The flags describe the user's files, so a bundled one is taken as it is.
    pub(super) fn open_base(&self, given: &str, console: &Console) -> Result<Pack> {
        self.reader().bundled(given).map_or_else(|| self.open(given, console), Ok)
    }
}

fn line(words: Words, problem: &Problem) -> String {
    let style = match problem.level() {
        Level::Error => RED,
        Level::Warning => YELLOW,
        _ => DIM,
    };
    let label = t!(words, format!("level-{}", golpe_app::codes::level(problem.level())));
    format!("{} {}", styled(style, format!("{label}:")), packs::failure_of(problem).words(words))
}

fn report(words: Words, reading: &Reading) -> String {
    let summary = golpe_app::arena::words::battle::pack_summary(words, reading.usable());
    let verdict = t!(words, "pack-verdict", count = packs::count_errors(reading.problems()));
    reading
        .problems()
        .iter()
        .map(|problem| line(words, problem))
        .chain([summary, verdict])
        .collect::<Vec<_>>()
        .join("\n")
}
