//! Who plays and how, as the command line and the pages both give it.

use golpe_balance::{MovePool, RosterOptions, SavedSet};
use golpe_battle::{Pack, Set};
use serde::{Deserialize, Serialize};

/// Under the full rules, the games that all pairs play together unless their number is given. Beside
/// teams, which rank the field, they play fewer.
const GAME_BUDGET: u64 = 2_000_000;
const GAME_BUDGET_BESIDE_TEAMS: u64 = 300_000;

/// The app stores these, so a field that is added needs a default.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub level: Option<u32>,
    pub games: Option<u32>,
    /// In points out of 100.
    pub precision: Option<f64>,
    pub seed: u64,
    pub focus: Vec<String>,
    pub types: Vec<String>,
    pub abilities: Vec<String>,
    pub tags: Vec<String>,
    pub without_tags: Vec<String>,
    pub fully_evolved: bool,
    pub min_total: Option<u32>,
    pub max_total: Option<u32>,
    pub moves: Moves,
    pub items: bool,
    /// The whole field, if there are any.
    pub sets: Vec<SavedSet>,
    pub overrides: Vec<SavedSet>,
    pub teams: bool,
    pub team_size: Option<usize>,
    pub battles: Option<u32>,
    /// The time allowed to work that can give its best so far.
    pub seconds: Option<f64>,
}

/// A [`MovePool`], by the name that users give.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Moves {
    #[default]
    Usual,
    Level,
    All,
}

impl Settings {
    /// The options for a pack. With a `base`, the report is on what differs from that.
    pub fn options(&self, pack: &Pack, base: Option<Pack>) -> RosterOptions {
        let mut options = RosterOptions::default();
        // Whoever joins a field of given sets plays at their middle level.
        let mut levels: Vec<_> = self.sets.iter().map(|saved| Set::from(saved).level()).collect();
        levels.sort_unstable();
        options.level =
            self.level.or(levels.get(levels.len() / 2).copied()).unwrap_or(options.level);
        options.games = self.games.unwrap_or(options.games);
        let budget = if self.teams { GAME_BUDGET_BESIDE_TEAMS } else { GAME_BUDGET };
        options.game_budget =
            (self.games.is_none() && (pack.is_full() || self.teams)).then_some(budget);
        options.precision = self.precision.map(|points| points / 100.0);
        options.seed = self.seed;
        options.focus.clone_from(&self.focus);
        options.types.clone_from(&self.types);
        options.abilities.clone_from(&self.abilities);
        options.tags.clone_from(&self.tags);
        options.without_tags.clone_from(&self.without_tags);
        options.fully_evolved = self.fully_evolved;
        options.totals = self.min_total.unwrap_or(0)..=self.max_total.unwrap_or(u32::MAX);
        options.moves = match self.moves {
            Moves::Usual => MovePool::Usual,
            Moves::Level => MovePool::ByLevel,
            Moves::All => MovePool::All,
        };
        options.items = self.items;
        options.sets = self
            .sets
            .iter()
            .map(|saved| self.level.into_iter().fold(Set::from(saved), Set::with_level))
            .collect();
        options.overrides = self.overrides.iter().map(Set::from).collect();
        options.teams = self.teams;
        options.team_size = self.team_size;
        options.battles = self.battles;
        // Fan games often add later official creatures, which come after their own.
        options.stock = base.as_ref().map(|base| {
            if base.is_full() { golpe_packs::gen9_full() } else { golpe_packs::gen9() }
        });
        options.base = base;
        options
    }
}
