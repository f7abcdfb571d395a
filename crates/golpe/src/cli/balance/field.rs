//! The flags that say who plays, and how.

use std::path::{Path, PathBuf};

use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::lab::settings::{Moves, Settings};
use golpe_balance::SavedSet;
use golpe_battle::{Pack, Set};

use crate::cli::{Console, values};
use golpe_native::files;

#[derive(clap::Args)]
pub(in crate::cli) struct Field {
    /// The games of each pair [default: 100, or fewer in a large field under the full rules]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// Stop a pair early, once its rate is known to within so many points out of 100
    #[arg(long, value_name = "POINTS")]
    precision: Option<f64>,
    /// Everyone's level [default: 50]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100))]
    level: Option<u32>,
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
    /// Under the full rules, the moves that a creature may know
    #[arg(long, value_name = "WHICH", default_value = "usual", value_parser = values::moves())]
    moves: Moves,
    /// Under the full rules, choose a held item for each set too
    #[arg(long)]
    items: bool,
}

#[derive(Default, clap::Args)]
pub(in crate::cli) struct GivenSets {
    /// A paste of any length: the field is its species, and they play its sets
    #[arg(long, value_name = "FILE")]
    pub sets: Option<PathBuf>,
    /// A paste of sets for some of the field to play, in place of those that the lab would choose
    #[arg(long = "override", value_name = "FILE")]
    overrides: Option<PathBuf>,
}

#[derive(Default, clap::Args)]
#[group(id = "team_flags")]
pub(in crate::cli) struct Teams {
    /// The members of a team [default: 6, or half of a smaller field]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=6))]
    size: Option<u8>,
    /// The battles of teams [default: 10,000 to 160,000, by the size of the field]
    #[arg(long, value_name = "N")]
    battles: Option<u32>,
}

impl Field {
    /// Without `--seed` the dice are still fixed, so that two reports can be compared.
    pub(super) fn settings(self, console: &Console) -> Settings {
        Settings {
            level: self.level,
            games: self.games,
            precision: self.precision,
            seed: console.options.seed.unwrap_or(0),
            types: self.types,
            abilities: self.ability,
            tags: self.tag,
            without_tags: self.without_tag,
            fully_evolved: self.fully_evolved,
            min_total: self.min_total,
            max_total: self.max_total,
            moves: self.moves,
            items: self.items,
            ..Settings::default()
        }
    }
}

impl GivenSets {
    pub(super) fn add_to(
        &self,
        settings: Settings,
        pack: &Pack,
        console: &Console,
    ) -> Result<Settings> {
        let read = |path: &Option<PathBuf>| {
            path.as_deref().map_or(Ok(Vec::new()), |path| read_sets(path, pack, console))
        };
        Ok(Settings { sets: read(&self.sets)?, overrides: read(&self.overrides)?, ..settings })
    }
}

impl Teams {
    pub(super) fn is_given(&self) -> bool {
        self.size.is_some() || self.battles.is_some()
    }

    pub(super) fn add_to(&self, settings: Settings) -> Settings {
        Settings {
            teams: true,
            team_size: self.size.map(usize::from),
            battles: self.battles,
            ..settings
        }
    }
}

fn read_sets(path: &Path, pack: &Pack, console: &Console) -> Result<Vec<SavedSet>> {
    let text = files::read_text(path, |remark| console.tell(remark))?;
    let sets = Set::read_all(pack, &text).map_err(|error| Failure::from(error).in_file(path))?;
    if sets.is_empty() {
        return Err(Failure::from(AppFault::NoSets).in_file(path));
    }
    Ok(sets.iter().map(SavedSet::from).collect())
}
