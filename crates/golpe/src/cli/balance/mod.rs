mod csv;
mod summary;

use std::path::{Path, PathBuf};

use golpe_app::failure::{Failure, Result};
use golpe_app::lab::roster as balance;
use golpe_balance::{ChartReport, Report, Roster, RosterOptions};
use golpe_battle::Pack;
use golpe_web::report as html;
use maud::Markup;

use super::pack::HowToRead;
use super::{Console, example};
use crate::json::balance as json;
use crate::threads::Threads;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Weigh a type chart
    #[command(after_help = example("balance chart gen9"))]
    Chart {
        /// A pack, or a lone chart file
        pack: String,
        #[command(flatten)]
        reading: HowToRead,
        #[command(flatten)]
        files: Outputs,
    },
    /// Play every creature against every other, and say what stands out
    #[command(after_help = example("balance roster my-game --html report.html"))]
    Roster {
        /// classic, gen9, or the path of a folder or a file
        pack: String,
        #[command(flatten)]
        reading: HowToRead,
        #[command(flatten)]
        field: Field,
        /// Report on these creatures, against the whole field
        #[arg(long, value_name = "NAMES", value_delimiter = ',')]
        focus: Vec<String>,
        /// Report on whatever differs from this pack
        #[arg(long, value_name = "P")]
        base: Option<String>,
        /// Write each creature's win rate against each other
        #[arg(long, value_name = "FILE.csv")]
        matrix: Option<PathBuf>,
        #[command(flatten)]
        files: Outputs,
    },
    /// Tell what an edit changed, apart from noise
    #[command(after_help = example("balance diff my-game my-game-v2"))]
    Diff {
        old: String,
        new: String,
        #[command(flatten)]
        reading: HowToRead,
        #[command(flatten)]
        field: Field,
        #[command(flatten)]
        files: Outputs,
    },
}

#[derive(clap::Args)]
pub(super) struct Outputs {
    /// Also write a report that stands alone
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also write the main table
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(super) struct Field {
    /// The games of each pair
    #[arg(long, value_name = "N", default_value_t = RosterOptions::default().games, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Everyone's level
    #[arg(long, value_name = "N", default_value_t = RosterOptions::default().level, value_parser = clap::value_parser!(u32).range(1..=100))]
    level: u32,
    /// Only creatures that evolve no further
    #[arg(long)]
    fully_evolved: bool,
    /// Only creatures of one of these types
    #[arg(long = "type", value_name = "TYPES", value_delimiter = ',')]
    types: Vec<String>,
    /// Only creatures with one of these tags, such as legendary
    #[arg(long, value_name = "TAGS", value_delimiter = ',')]
    tag: Vec<String>,
    /// No creatures with one of these tags
    #[arg(long, value_name = "TAGS", value_delimiter = ',')]
    without_tag: Vec<String>,
    /// Only creatures with one of these abilities
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    ability: Vec<String>,
    /// Only creatures with at least this stat total
    #[arg(long, value_name = "N")]
    min_total: Option<u32>,
    /// Only creatures with at most this stat total
    #[arg(long, value_name = "N")]
    max_total: Option<u32>,
}

impl Field {
    /// Without `--seed` the dice are still fixed, so that two reports can be compared.
    fn options(self, console: &Console) -> RosterOptions {
        let mut options = RosterOptions::default();
        (options.games, options.level, options.seed) =
            (self.games, self.level, console.options.seed.unwrap_or(0));
        (options.fully_evolved, options.types, options.abilities) =
            (self.fully_evolved, self.types, self.ability);
        (options.tags, options.without_tags) = (self.tag, self.without_tag);
        options.totals = self.min_total.unwrap_or(0)..=self.max_total.unwrap_or(u32::MAX);
        options
    }
}

fn write(path: Option<&Path>, text: impl FnOnce() -> String) -> Result<()> {
    path.map_or(Ok(()), |path| {
        std::fs::write(path, text()).map_err(|error| Failure::from(error).in_file(path))
    })
}

impl Outputs {
    fn write(
        &self,
        console: &Console,
        pack: &Pack,
        rows: &serde_json::Value,
        page: impl FnOnce() -> Markup,
    ) -> Result<()> {
        write(self.csv.as_deref(), || csv::rows(rows))?;
        write(self.html.as_deref(), || {
            html::standalone(console.words, pack.name(), page()).into_string()
        })
    }
}

fn play(
    pack: &Pack,
    options: &RosterOptions,
    before: Option<&Report>,
    console: &Console,
) -> Result<Report> {
    let roster = Roster::new(pack, options)?;
    let progress = console.progress(1000);
    let tell_progress = |done: u64, due: u64| progress.set_position(1000 * done / due.max(1));
    balance::play(roster, before, &Threads::new(tell_progress, || false))
}

fn mention_what_is_left_out(pack: &Pack, console: &Console) {
    let has_abilities = pack.species().iter().any(|species| !species.abilities().is_empty());
    let lacks_moves = pack.moves().iter().any(|known| !known.is_supported());
    if golpe_app::packs::has_core_rules(pack) && (has_abilities || lacks_moves) {
        console.mention_full();
    }
}

impl Command {
    pub(super) fn run(self, console: &mut Console) -> Result<()> {
        let words = console.words;
        match self {
            Self::Chart { pack, reading, files } => {
                let pack = reading.for_chart().open_telling(
                    &pack,
                    console,
                    &["rows_attack", "rows_defend", "pairs_read"],
                )?;
                let chart = ChartReport::of(&pack);
                let data = json::chart(&chart);
                files.write(console, &pack, &data["details"], || {
                    html::chart(words, &pack, &chart)
                })?;
                console.answer(|| data, |_| summary::chart(words, &chart))
            }
            Self::Roster { pack, reading, field, focus, base, matrix, files } => {
                let pack = reading.open(&pack, console)?;
                let mut options = field.options(console);
                options.focus = focus;
                balance::set_base(
                    &mut options,
                    base.map(|base| reading.open_base(&base, console)).transpose()?,
                );
                let report = play(&pack, &options, None, console)?;
                mention_what_is_left_out(&pack, console);
                let data = json::roster(&report);
                write(matrix.as_deref(), || csv::matrix(&report))?;
                files.write(console, &pack, &data["creatures"], || html::roster(words, &report))?;
                console.answer(|| data, |_| summary::roster(words, &report))
            }
            Self::Diff { old, new, reading, field, files } => {
                let old = reading.open(&old, console)?;
                let new = reading.open(&new, console)?;
                let options = field.options(console);
                let before = play(&old, &options, None, console)?;
                let after = play(&new, &options, Some(&before), console)?;
                mention_what_is_left_out(&new, console);
                let shifts = after.shifts_since(&before);
                let data = json::diff(&shifts);
                files.write(
                    console,
                    &new,
                    &data["creatures"],
                    || maud::html! { (html::diff(words, &shifts)) (html::roster(words, &after)) },
                )?;
                console.answer(|| data, |_| summary::diff(words, &shifts))
            }
        }
    }
}
