//! Playing the fights of a story.

use std::path::{Path, PathBuf};

use golpe_app::failure::{Failure, Place, Result};
use golpe_app::lab::{goals, route};
use golpe_app::words::t;
use golpe_balance::{Fight, Journey, Task};
use golpe_battle::Pack;
use golpe_web::report as html;

use super::field::Field;
use super::outputs::Outputs;
use super::{summary, with_crew};
use crate::cli::Console;
use crate::cli::pack::HowToRead;
use golpe_native::files;
use golpe_native::json::journey as json;

#[derive(clap::Args)]
pub(in crate::cli) struct Curve {
    /// The path of a game that has trainers
    #[arg(conflicts_with_all = ["games", "precision", "items"])]
    pack: String,
    /// A table with a row for each fight, in story order
    #[arg(long, value_name = "FILE", required_unless_present = "draft")]
    route: Option<PathBuf>,
    /// Print a first route, to correct
    #[arg(long, conflicts_with_all = ["route", "html"])]
    draft: bool,
    /// Draft only the trainers whose names hold this text
    #[arg(long, value_name = "TEXT", conflicts_with = "route")]
    only: Option<String>,
    /// The creatures of which the player starts with one
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    starters: Vec<String>,
    /// What an item in a trainer's bag restores, as Tonic=50 or Tonic=25%
    #[arg(long, value_name = "ITEM=HP", value_delimiter = ',', conflicts_with = "draft")]
    heals: Vec<String>,
    /// The most members of the player's team, where the route does not say [default: 6]
    #[arg(long, value_name = "N", conflicts_with = "draft", value_parser = clap::value_parser!(u8).range(1..=6))]
    size: Option<u8>,
    /// The battles behind each rate [default: 600]
    #[arg(long, value_name = "N", conflicts_with = "draft", value_parser = clap::value_parser!(u32).range(20..=1_000_000))]
    battles: Option<u32>,
    #[command(flatten)]
    reading: HowToRead,
    #[command(flatten)]
    field: Field,
    #[command(flatten)]
    files: Outputs,
}

impl Curve {
    pub(super) fn run(self, console: &mut Console) -> Result<()> {
        let pack = self.reading.with_full_rules().open(&self.pack, console)?;
        let mut settings = self.field.settings(console);
        settings.team_size = self.size.map(usize::from);
        settings.battles = self.battles;
        let (mut fights, lines) = match &self.route {
            Some(path) => read(path, console)?,
            None => (Fight::draft(&pack, self.only.as_deref().unwrap_or_default())?, Vec::new()),
        };
        for name in &self.starters {
            let species = pack.find_species(name)?.name().to_string();
            fights.iter_mut().take(1).for_each(|first| first.starters.push(species.clone()));
        }
        fights.iter_mut().for_each(|fight| fight.level = fight.level.or(settings.level));
        let Some(path) = &self.route else { return draft(&fights, &self.files, console) };

        let heals: Vec<_> =
            self.heals.iter().map(|text| goals::heal(text)).collect::<Result<_>>()?;
        let route =
            route::checked(&pack, &fights, &settings.options(&pack, None), &heals, |index| {
                Place::Line(lines[index])
            })
            .map_err(|failure| {
                if failure.line().is_some() { failure.in_file(path) } else { failure }
            })?;
        let journey = with_crew(&[Task::Fights], console, |crew| Journey::of(&route, crew))?;
        report(&pack, &journey, &self.files, console)
    }
}

/// A route's fights, and the line of each.
fn read(path: &Path, console: &Console) -> Result<(Vec<Fight>, Vec<usize>)> {
    let table = route::read(&files::read(path)?).map_err(|failure| failure.in_file(path))?;
    table.remarks.into_iter().for_each(|remark| console.tell(&Failure::from(remark).in_file(path)));
    Ok((table.fights, table.lines))
}

fn draft(fights: &[Fight], files: &Outputs, console: &mut Console) -> Result<()> {
    console.note(&t!(console.words, "journey-draft"));
    let table = route::write(fights);
    files.write_csv(|| table.clone())?;
    if console.options.json {
        console.answer(|| serde_json::json!({ "route": fights }), |_| String::new())
    } else {
        Ok(console.write_exactly(&table)?)
    }
}

fn report(pack: &Pack, journey: &Journey, files: &Outputs, console: &mut Console) -> Result<()> {
    let words = console.words;
    files.write(console, pack, &json::rows(journey), || html::journey(words, pack, journey))?;
    console.answer(|| json::journey(pack, journey), |_| summary::journey(words, pack, journey))
}
