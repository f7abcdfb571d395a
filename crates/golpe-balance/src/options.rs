use golpe_battle::{Pack, Set};

use crate::RosterError;

const MOST_GAMES: u32 = 1_000_000;
const MOST_BATTLES: u32 = 20_000_000;
/// From this level on, a creature is taken to have been taught whatever it can learn.
const FULLY_TAUGHT: u32 = 50;

/// Who plays, and how much. Each filter narrows the field; alternative forms play only when in focus.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct RosterOptions {
    /// Everyone's level; 50 by default.
    pub level: u32,
    /// The games of each pair, rounded up to an even number; 100 by default.
    pub games: u32,
    /// Lowers `games`, down to 2, until all pairs together play about this many.
    pub game_budget: Option<u64>,
    /// Stops a pair early, once half of its rate's 95% interval is at most this, from 0 to 0.5.
    pub precision: Option<f64>,
    /// Together with a pair's names, settles its dice.
    pub seed: u64,
    /// Only species that evolve no further.
    pub fully_evolved: bool,
    /// Only species of one of these types, if any are given.
    pub types: Vec<String>,
    /// Only species with one of these tags, if any are given.
    pub tags: Vec<String>,
    /// No species with one of these tags.
    pub without_tags: Vec<String>,
    /// Only species with one of these abilities, if any are given.
    pub abilities: Vec<String>,
    /// Only species whose stat total is in this range.
    pub totals: std::ops::RangeInclusive<u32>,
    /// The species to report on, which play whatever the filters say.
    pub focus: Vec<String>,
    /// Also report on whatever differs from this pack.
    pub base: Option<Pack>,
    /// Well-known creatures. One that the base lacks and this has is borrowed, and not the game's own.
    pub stock: Option<Pack>,
    /// The same game under the full rules, if it is played by others. It tells what those leave out.
    pub whole: Option<Pack>,
    /// Under the full rules, the moves that sets are chosen from.
    pub moves: MovePool,
    /// Under the full rules, whether a held item is chosen too.
    pub items: bool,
    /// If there are any, the field is their species, and each plays these as they are written.
    pub sets: Vec<Set>,
    /// Sets for some species of the field to play, at the field's level, in place of any others.
    pub overrides: Vec<Set>,
    /// Whether random teams play too, and rank the field.
    pub teams: bool,
    /// The members of a team. By default it is six, or half of a smaller field.
    pub team_size: Option<usize>,
    /// The battles of teams. By default it depends on the field, and is 10,000 to 160,000.
    pub battles: Option<u32>,
}

/// The moves that a creature may know.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum MovePool {
    /// [`Self::ByLevel`] below level 50, and otherwise [`Self::All`].
    #[default]
    Usual,
    /// Those that it has learnt by its level, or all if the pack gives it no levels.
    ByLevel,
    /// All that it can learn.
    All,
}

impl MovePool {
    /// Whether a creature of this level has only its level-up moves.
    #[doc(hidden)]
    pub fn is_by_level(self, level: u32) -> bool {
        self == Self::ByLevel || (self == Self::Usual && level < FULLY_TAUGHT)
    }
}

impl Default for RosterOptions {
    fn default() -> Self {
        Self {
            level: FULLY_TAUGHT,
            games: 100,
            game_budget: None,
            precision: None,
            seed: 0,
            fully_evolved: false,
            types: Vec::new(),
            tags: Vec::new(),
            without_tags: Vec::new(),
            abilities: Vec::new(),
            totals: 0..=u32::MAX,
            focus: Vec::new(),
            base: None,
            stock: None,
            whole: None,
            moves: MovePool::Usual,
            items: false,
            sets: Vec::new(),
            overrides: Vec::new(),
            teams: false,
            team_size: None,
            battles: None,
        }
    }
}

impl RosterOptions {
    pub(crate) fn check(&self) -> Result<(), RosterError> {
        if !(1..=MOST_GAMES).contains(&self.games) {
            return Err(RosterError::Games { count: self.games, most: MOST_GAMES });
        }
        if let Some(count) = self.battles.filter(|count| !(1..=MOST_BATTLES).contains(count)) {
            return Err(RosterError::Battles { count, most: MOST_BATTLES });
        }
        if self.precision.is_some_and(|precision| !(precision > 0.0 && precision <= 0.5)) {
            return Err(RosterError::Precision);
        }
        Ok(())
    }
}
