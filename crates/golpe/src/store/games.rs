//! Fights, gauntlets and battles.

use rusqlite::{OptionalExtension, Row, params};

use super::Store;
use crate::failure::{Result, Trouble};

pub(crate) struct BattleRow {
    pub id: i64,
    pub pack: String,
    pub bot: String,
    pub bot_seed: i64,
    pub warnings: String,
    pub save: String,
}

impl BattleRow {
    const SELECT: &str = "SELECT id, pack, bot, bot_seed, warnings, save FROM battles";

    fn read(row: &Row) -> rusqlite::Result<Self> {
        let (id, pack, bot, bot_seed, warnings, save) = row.try_into()?;
        Ok(Self { id, pack, bot, bot_seed, warnings, save })
    }
}

impl Store {
    /// Adds the fight that `deal` makes for a new id. A gauntlet's leg is dealt only once.
    pub(crate) fn add_fight(
        &self,
        mode: &str,
        leg: Option<(i64, usize)>,
        deal: impl FnOnce(i64) -> String,
    ) -> Result<i64> {
        let (gauntlet, leg) = leg.map(|(gauntlet, leg)| (gauntlet, leg as i64)).unzip();
        let mut connection = self.connection();
        let transaction = connection.transaction()?;
        let dealt = "SELECT id FROM fights WHERE gauntlet = ? AND leg = ?";
        if let Some(id) =
            transaction.query_one(dealt, params![gauntlet, leg], |row| row.get(0)).optional()?
        {
            return Ok(id);
        }
        let id =
            transaction
                .query_one("SELECT coalesce(max(id), 0) + 1 FROM fights", [], |row| row.get(0))?;
        let insert = "INSERT INTO fights (id, mode, gauntlet, leg, save) VALUES (?, ?, ?, ?, ?)";
        transaction.execute(insert, params![id, mode, gauntlet, leg, deal(id)])?;
        transaction.commit()?;
        Ok(id)
    }

    /// A fight's save, and its gauntlet.
    pub(crate) fn fight(&self, id: i64) -> Result<(String, Option<i64>)> {
        Ok(self.connection().query_one(
            "SELECT save, gauntlet FROM fights WHERE id = ?",
            [id],
            |row| row.try_into(),
        )?)
    }

    pub(crate) fn advance_fight(
        &self,
        id: i64,
        events: [usize; 2],
        save: &str,
        result: Option<&str>,
    ) -> Result<()> {
        self.advance("fights", id, events, save, result)
    }

    pub(crate) fn unfinished_fights(&self) -> Result<Vec<i64>> {
        let query = "SELECT id FROM fights WHERE result IS NULL AND gauntlet IS NULL ORDER BY id DESC LIMIT 3";
        self.rows(query, [], |row| row.get(0))
    }

    pub(crate) fn count_fights(&self, mode: &str, result: &str) -> Result<u64> {
        let query = "SELECT count(*) FROM fights WHERE result = ? AND mode = ?";
        Ok(self
            .connection()
            .query_one(query, [result, mode], |row| row.get::<_, i64>(0))?
            .unsigned_abs())
    }

    pub(crate) fn add_gauntlet(&self, mode: &str) -> Result<i64> {
        Ok(self.connection().prepare("INSERT INTO gauntlets (mode) VALUES (?)")?.insert([mode])?)
    }

    /// A gauntlet's mode, and its fights so far.
    pub(crate) fn gauntlet(&self, id: i64) -> Result<(String, Vec<i64>)> {
        let mode = self.connection().query_one(
            "SELECT mode FROM gauntlets WHERE id = ?",
            [id],
            |row| row.get(0),
        )?;
        Ok((
            mode,
            self.rows("SELECT id FROM fights WHERE gauntlet = ? ORDER BY leg", [id], |row| {
                row.get(0)
            })?,
        ))
    }

    pub(crate) fn recent_gauntlets(&self) -> Result<Vec<i64>> {
        self.rows("SELECT id FROM gauntlets ORDER BY id DESC LIMIT 3", [], |row| row.get(0))
    }

    pub(crate) fn add_battle(&self, row: &BattleRow) -> Result<i64> {
        let insert =
            "INSERT INTO battles (pack, bot, bot_seed, warnings, save) VALUES (?, ?, ?, ?, ?)";
        Ok(self.connection().prepare(insert)?.insert(params![
            row.pack,
            row.bot,
            row.bot_seed,
            row.warnings,
            row.save
        ])?)
    }

    pub(crate) fn battle(&self, id: i64) -> Result<BattleRow> {
        Ok(self.connection().query_one(
            &format!("{} WHERE id = ?", BattleRow::SELECT),
            [id],
            BattleRow::read,
        )?)
    }

    pub(crate) fn recent_battles(&self) -> Result<Vec<BattleRow>> {
        self.rows(&format!("{} ORDER BY id DESC LIMIT 20", BattleRow::SELECT), [], BattleRow::read)
    }

    pub(crate) fn advance_battle(
        &self,
        id: i64,
        events: [usize; 2],
        save: &str,
        result: Option<&str>,
    ) -> Result<()> {
        self.advance("battles", id, events, save, result)
    }

    /// Takes a game from one count of events to another, unless something else has moved it first.
    fn advance(
        &self,
        table: &'static str,
        id: i64,
        [from, to]: [usize; 2],
        save: &str,
        result: Option<&str>,
    ) -> Result<()> {
        let update = format!(
            "UPDATE {table} SET events = ?, save = ?, result = ? WHERE id = ? AND events = ?"
        );
        let changed = self
            .connection()
            .execute(&update, params![to as i64, save, result, id, from as i64])?;
        if changed == 1 { Ok(()) } else { Err(Trouble::Stale.into()) }
    }
}
