//! Shadow Fights and gauntlets.

use rusqlite::{OptionalExtension, params};

use crate::failure::Result;
use crate::store::Store;

impl Store {
    /// Adds the fight that `deal` makes for a new id. A gauntlet's leg is dealt only once.
    pub fn add_fight(
        &self,
        mode: &str,
        leg: Option<(i64, usize)>,
        deal: impl FnOnce(i64) -> String,
    ) -> Result<i64> {
        let (gauntlet, leg) = leg.map(|(gauntlet, leg)| (gauntlet, leg as i64)).unzip();
        self.write(|connection| {
            let dealt = "SELECT id FROM fights WHERE gauntlet = ? AND leg = ?";
            if let Some(id) =
                connection.query_one(dealt, params![gauntlet, leg], |row| row.get(0)).optional()?
            {
                return Ok(id);
            }
            let id =
                connection.query_one("SELECT coalesce(max(id), 0) + 1 FROM fights", [], |row| {
                    row.get(0)
                })?;
            let insert =
                "INSERT INTO fights (id, mode, gauntlet, leg, save) VALUES (?, ?, ?, ?, ?)";
            connection.execute(insert, params![id, mode, gauntlet, leg, deal(id)])?;
            Ok(id)
        })
    }

    /// A fight's save, and its gauntlet.
    pub fn fight(&self, id: i64) -> Result<(String, Option<i64>)> {
        self.row("SELECT save, gauntlet FROM fights WHERE id = ?", [id], |row| row.try_into())
    }

    pub(crate) fn unfinished_fights(&self) -> Result<Vec<i64>> {
        let query = "SELECT id FROM fights WHERE result IS NULL AND gauntlet IS NULL ORDER BY id DESC LIMIT 3";
        self.rows(query, [], |row| row.get(0))
    }

    pub(crate) fn count_fights(&self, mode: &str, result: &str) -> Result<u64> {
        let query = "SELECT count(*) FROM fights WHERE result = ? AND mode = ?";
        self.row(query, [result, mode], |row| row.get(0).map(i64::unsigned_abs))
    }

    pub fn add_gauntlet(&self, mode: &str) -> Result<i64> {
        self.insert("INSERT INTO gauntlets (mode) VALUES (?)", [mode])
    }

    /// A gauntlet's mode, and its fights so far.
    pub fn gauntlet(&self, id: i64) -> Result<(String, Vec<i64>)> {
        let mode = self.row("SELECT mode FROM gauntlets WHERE id = ?", [id], |row| row.get(0))?;
        let query = "SELECT id FROM fights WHERE gauntlet = ? ORDER BY leg";
        Ok((mode, self.rows(query, [id], |row| row.get(0))?))
    }

    pub fn recent_gauntlets(&self) -> Result<Vec<i64>> {
        self.rows("SELECT id FROM gauntlets ORDER BY id DESC LIMIT 3", [], |row| row.get(0))
    }
}
