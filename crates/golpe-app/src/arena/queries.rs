//! Creature battles.

use rusqlite::{Row, params};

use crate::failure::Result;
use crate::store::Store;

pub(crate) struct BattleRow {
    pub id: i64,
    pub pack: String,
    pub bot: String,
    pub bot_seed: i64,
    pub warnings: String,
    pub save: String,
}

const SELECT: &str = "SELECT id, pack, bot, bot_seed, warnings, save FROM battles";

fn read(row: &Row) -> rusqlite::Result<BattleRow> {
    let (id, pack, bot, bot_seed, warnings, save) = row.try_into()?;
    Ok(BattleRow { id, pack, bot, bot_seed, warnings, save })
}

impl Store {
    /// Adds a battle whose opening has had this many events.
    pub(crate) fn add_battle(&self, row: &BattleRow, events: usize) -> Result<i64> {
        let insert = "INSERT INTO battles (pack, bot, bot_seed, warnings, save, events) VALUES (?, ?, ?, ?, ?, ?)";
        self.insert(
            insert,
            params![row.pack, row.bot, row.bot_seed, row.warnings, row.save, events as i64],
        )
    }

    pub(crate) fn battle(&self, id: i64) -> Result<BattleRow> {
        self.row(&format!("{SELECT} WHERE id = ?"), [id], read)
    }

    pub(crate) fn recent_battles(&self) -> Result<Vec<BattleRow>> {
        self.rows(&format!("{SELECT} ORDER BY id DESC LIMIT 20"), [], read)
    }
}
