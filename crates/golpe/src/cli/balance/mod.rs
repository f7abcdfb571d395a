mod csv;
mod field;
mod journey;
mod outputs;
mod roster;
mod summary;
mod tune;
mod tuned_files;

use field::{Field, Teams};
use golpe_app::failure::Result;
use golpe_app::lab::crew::WorkerCrew;
use golpe_balance::{ChartReport, Crew, Growth, RosterError, Task, Weighed, Worth};
use golpe_web::report as html;
use outputs::Outputs;

use super::pack::HowToRead;
use super::{Console, Done, example, values};
use golpe_native::json::balance as json;
use golpe_native::threads::Threads;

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
    /// Rank creatures by what each adds to a team, and say what stands out
    #[command(after_help = example("balance teams my-game --html report.html"))]
    Teams {
        #[command(flatten)]
        ranking: roster::Ranking,
        #[command(flatten)]
        teams: Teams,
    },
    /// Play every creature against every other, one on one, and say what stands out
    #[command(after_help = example("balance roster my-game --html report.html"))]
    Roster(roster::Ranking),
    /// Tell what an edit changed, apart from noise
    #[command(after_help = example("balance diff my-game my-game-v2"))]
    Diff(roster::Diff),
    /// Tell whether a move, an ability, an item or a type is too good
    #[command(after_help = example("balance worth gen9 move Spore"))]
    Worth {
        /// classic, gen9, or the path of a folder or a file
        pack: String,
        #[arg(value_parser = values::kind(), conflicts_with_all = ["games", "precision"])]
        kind: Weighed,
        name: String,
        #[command(flatten)]
        reading: HowToRead,
        #[command(flatten)]
        field: Field,
        #[command(flatten)]
        teams: Teams,
        #[command(flatten)]
        files: Outputs,
    },
    /// Compare a few creatures at several levels, each as it would have evolved
    #[command(after_help = example("balance compare gen9 Bulbasaur,Charmander,Squirtle"))]
    Compare {
        /// classic, gen9, or the path of a folder or a file
        pack: String,
        #[arg(required = true, value_delimiter = ',', conflicts_with = "fully_evolved")]
        names: Vec<String>,
        /// The levels to compare them at
        #[arg(long, value_name = "LEVELS", value_delimiter = ',', default_value = "5,20,36,50", conflicts_with = "level", value_parser = clap::value_parser!(u32).range(1..=100))]
        levels: Vec<u32>,
        #[command(flatten)]
        reading: HowToRead,
        #[command(flatten)]
        field: Field,
        #[command(flatten)]
        files: Outputs,
    },
    /// Find the smallest edits that meet a goal
    #[command(after_help = example("balance tune my-game --target Newt=45-55 --out my-game-v2"))]
    Tune(tune::Tune),
    /// Draw the difficulty curve of a story's fights
    #[command(after_help = example("balance journey my-game --route route.csv --html curve.html"))]
    Journey(journey::Curve),
}

/// Does the lab's work on every thread, behind a bar of progress.
fn with_crew<T>(
    tasks: &'static [Task],
    console: &Console,
    work: impl FnOnce(&dyn Crew) -> Result<T, RosterError>,
) -> Result<T> {
    with_hurried_crew(tasks, None, || false, console, work)
}

/// The same, for work that gives its best so far after so many seconds, or once it is hurried.
fn with_hurried_crew<T>(
    tasks: &'static [Task],
    seconds: Option<f64>,
    is_hurried: impl Fn() -> bool + Sync + 'static,
    console: &Console,
    work: impl FnOnce(&dyn Crew) -> Result<T, RosterError>,
) -> Result<T> {
    let bar = console.progress(1000);
    let advance =
        |done: u64, due: u64| bar.set_position(bar.position().max(1000 * done / due.max(1)));
    let threads = Threads::new(advance, || false).hurried_when(is_hurried);
    Ok(work(&WorkerCrew::new(&threads, tasks, seconds))?)
}

impl Command {
    pub(super) fn run(self, console: &mut Console) -> Result<Done> {
        let words = console.words;
        match self {
            Self::Teams { ranking, teams } => return ranking.run(Some(teams), console),
            Self::Roster(ranking) => return ranking.run(None, console),
            Self::Diff(diff) => return diff.run(console),
            Self::Tune(tune) => tune.run(console)?,
            Self::Journey(curve) => curve.run(console)?,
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
                console.answer(|| data, |_| summary::chart(words, &chart))?;
            }
            Self::Worth { pack, kind, name, reading, field, teams, files } => {
                let pack = reading.with_full_rules().open(&pack, console)?;
                let options = teams.add_to(field.settings(console)).options(&pack, None);
                let worth = with_crew(&[Task::Sets, Task::Teams], console, |crew| {
                    Worth::of(&pack, &options, kind, &name, crew)
                })?;
                files.write(console, &pack, &json::holders(&worth), || {
                    html::worth(words, &pack, &worth)
                })?;
                console.answer(
                    || serde_json::json!(worth),
                    |_| summary::worth(words, &pack, &worth),
                )?;
            }
            Self::Compare { pack, names, levels, reading, field, files } => {
                let pack = reading.with_full_rules().open(&pack, console)?;
                let settings = field.settings(console);
                let levels = settings.level.map_or(levels, |level| vec![level]);
                let options = settings.options(&pack, None);
                let growth = with_crew(&[Task::Sets], console, |crew| {
                    Growth::of(&pack, &options, &names, &levels, crew)
                })?;
                files.write(console, &pack, &json::stages(&growth), || {
                    html::growth(words, &pack, &growth)
                })?;
                console.answer(
                    || serde_json::json!(growth),
                    |_| summary::growth(words, &pack, &growth),
                )?;
            }
        }
        Ok(Done::Wholly)
    }
}
