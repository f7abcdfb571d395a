//! Battles of a person, as side A, against a bot.

use std::collections::BTreeMap;

use golpe_battle::{Battle, Bot, Choice, Effort, Setup, Side, Strategy, Team, View};
use golpe_odds::Dice;
use serde::{Deserialize, Serialize};

use super::queries::BattleRow;
use crate::codes::result_code;
use crate::failure::{AppFault, Result};
use crate::store::{Games, Store, Stretch};

/// The built-in bots, by the names that users give.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BotName {
    /// Any legal choice
    Random,
    /// The most damage now
    #[default]
    Greedy,
    /// Sets up, heals, inflicts status and switches
    Tactician,
    /// Looks ahead
    Search,
}

impl BotName {
    pub const ALL: [Self; 4] = [Self::Random, Self::Greedy, Self::Tactician, Self::Search];

    pub fn strategy(self, effort: Effort) -> Strategy {
        match self {
            Self::Random => Strategy::Random,
            Self::Greedy => Strategy::Greedy,
            Self::Tactician => Strategy::Tactician,
            Self::Search => Strategy::Search(effort),
        }
    }
}

pub struct Match {
    pub battle: Battle,
    pub strategy: Strategy,
    /// The bot is seeded anew for each choice, so that a saved match needs only this of it.
    pub bot_seed: u64,
}

impl Match {
    pub fn start(
        [a, b]: &[Team; 2],
        strategy: Strategy,
        has_secrets: bool,
        dice: &mut Dice,
    ) -> Result<Self> {
        let battle = Setup::new(a, b)?.with_secrets(has_secrets).start(dice.seed())?;
        Ok(Self { battle, strategy, bot_seed: dice.seed() })
    }

    pub fn view(&self) -> View<'_> {
        self.battle.view(Side::A)
    }

    /// What the person may look back on: all of it, once the battle is over.
    pub fn hindsight(&self) -> View<'_> {
        if self.battle.outcome().is_some() { self.battle.open_view(Side::A) } else { self.view() }
    }

    /// How many events the person has seen.
    pub fn progress(&self) -> usize {
        self.view().events().len()
    }

    /// Plays the person's choice, and the bot's until the person is asked again.
    pub fn play(&mut self, choice: Choice) -> Result<()> {
        self.battle.choose(Side::A, choice)?;
        while self.battle.choices(Side::A).is_empty() && self.battle.outcome().is_none() {
            let seed = Dice::stream(self.bot_seed, self.battle.events().len() as u64).seed();
            let answer = self.strategy.bot(seed).choose(&self.battle.view(Side::B));
            self.battle.choose(Side::B, answer)?;
        }
        Ok(())
    }
}

/// What a match's teams asked for and did not get, in each language by its code.
pub(crate) type Warnings = BTreeMap<String, Vec<String>>;

/// A match in the store.
pub struct Saved {
    pub id: i64,
    pub pack: String,
    pub bot: BotName,
    pub game: Match,
    pub warnings: Warnings,
}

impl Saved {
    pub fn create(
        store: &Store,
        pack: &str,
        bot: BotName,
        game: &Match,
        warnings: &Warnings,
    ) -> Result<i64> {
        let pack = pack.to_owned();
        let bot = crate::codes::code(bot);
        let bot_seed = game.bot_seed.cast_signed();
        let row = BattleRow {
            id: 0,
            pack,
            bot,
            bot_seed,
            warnings: serde_json::json!(warnings).to_string(),
            save: game.battle.save(),
        };
        store.add_battle(&row, game.progress())
    }

    pub fn load(store: &Store, id: i64) -> Result<Self> {
        Self::of_row(store.battle(id)?)
    }

    /// The latest first.
    pub fn list(store: &Store, are_removed: bool, stretch: Stretch) -> Result<Vec<Result<Self>>> {
        Ok(store.battles(are_removed, stretch)?.into_iter().map(Self::of_row).collect())
    }

    fn of_row(row: BattleRow) -> Result<Self> {
        let bot = crate::codes::of_code::<BotName>(&row.bot)
            .ok_or(AppFault::Database { reason: row.bot })?;
        let strategy = bot.strategy(Effort::default());
        let bot_seed = row.bot_seed.cast_unsigned();
        let game = Match { battle: Battle::restore(&row.save)?, strategy, bot_seed };
        let warnings =
            serde_json::from_str(&row.warnings).map_err(|_| AppFault::DamagedDatabase)?;
        Ok(Self { id: row.id, pack: row.pack, bot, game, warnings })
    }

    /// Plays and saves a choice that was made when `seen` events had happened. With `tera`, a move is used with Tera.
    pub fn play(mut self, store: &Store, seen: usize, choice: &str, tera: bool) -> Result<()> {
        if seen != self.game.progress() {
            return Err(AppFault::Stale.into());
        }
        let choice = match self.game.view().read_choice(choice)? {
            Choice::Move(slot) if tera => Choice::tera(slot),
            choice => choice,
        };
        self.game.play(choice)?;
        let battle = &self.game.battle;
        store.advance(
            Games::Battles,
            self.id,
            [seen, self.game.progress()],
            &battle.save(),
            battle.outcome().map(result_code),
        )
    }
}
