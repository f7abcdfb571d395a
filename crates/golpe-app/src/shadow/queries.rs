//! Shadow Fights, their notebooks, and gauntlets.

use rusqlite::{OptionalExtension, params};

use crate::failure::Result;
use crate::store::{Store, Stretch};

/// Why a fight is dealt.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    Single,
    Rematch,
    Leg { gauntlet: i64, index: usize },
}

pub(crate) struct FightRow {
    pub save: String,
    pub gauntlet: Option<i64>,
    pub is_rematch: bool,
    pub handed_over_at: Option<u32>,
}

impl Store {
    /// Adds the fight that `deal` makes for a new id. A gauntlet's leg is dealt only once.
    pub fn add_fight(
        &self,
        mode: &str,
        occasion: Occasion,
        deal: impl FnOnce(i64) -> String,
    ) -> Result<i64> {
        let (gauntlet, leg) = match occasion {
            Occasion::Leg { gauntlet, index } => (Some(gauntlet), Some(index as i64)),
            Occasion::Single | Occasion::Rematch => (None, None),
        };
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
            let insert = "INSERT INTO fights (id, mode, gauntlet, leg, is_rematch, save) VALUES (?, ?, ?, ?, ?, ?)";
            let is_rematch = occasion == Occasion::Rematch;
            connection.execute(insert, params![id, mode, gauntlet, leg, is_rematch, deal(id)])?;
            Ok(id)
        })
    }

    pub(crate) fn fight(&self, id: i64) -> Result<FightRow> {
        let query = "SELECT save, gauntlet, is_rematch, handed_over_at FROM fights WHERE id = ?";
        self.row(query, [id], |row| {
            let (save, gauntlet, is_rematch, handed_over_at) = row.try_into()?;
            Ok(FightRow { save, gauntlet, is_rematch, handed_over_at })
        })
    }

    /// Notes that the coach takes over a fight that stands at `events`.
    pub(crate) fn hand_over_fight(&self, id: i64, events: usize) -> Result<()> {
        let update = "UPDATE fights SET handed_over_at = events WHERE id = ? AND events = ?";
        self.change(update, [id, events as i64]).map(drop)
    }

    /// Fights that are in no gauntlet, the latest first.
    pub(crate) fn single_fights(&self, are_over: bool, stretch: Stretch) -> Result<Vec<i64>> {
        let query = "SELECT id FROM fights WHERE (result NOT NULL) = ? AND +gauntlet IS NULL \
            ORDER BY id DESC LIMIT ? OFFSET ?";
        self.rows(query, params![are_over, stretch.most, stretch.skipped], |row| row.get(0))
    }

    pub(crate) fn count_fights(&self, mode: &str, result: &str) -> Result<u64> {
        let query = "SELECT count(*) FROM fights WHERE result = ? AND mode = ? AND NOT is_rematch";
        self.row(query, [result, mode], |row| row.get(0).map(i64::unsigned_abs))
    }

    /// The codes of the types struck off in a fight, each with how many events had happened by then.
    pub(crate) fn struck_types(&self, fight: i64) -> Result<Vec<(String, u32)>> {
        let query = "SELECT element, events FROM struck_types WHERE fight = ?";
        self.rows(query, [fight], |row| row.try_into())
    }

    pub(crate) fn strike_type(&self, fight: i64, element: &str, events: usize) -> Result<()> {
        let insert = "INSERT OR IGNORE INTO struck_types (fight, element, events) VALUES (?, ?, ?)";
        self.change(insert, params![fight, element, events as i64]).map(drop)
    }

    pub(crate) fn restore_type(&self, fight: i64, element: &str) -> Result<()> {
        let delete = "DELETE FROM struck_types WHERE fight = ? AND element = ?";
        self.change(delete, params![fight, element]).map(drop)
    }

    pub fn add_gauntlet(&self, mode: &str) -> Result<i64> {
        self.insert("INSERT INTO gauntlets (mode) VALUES (?)", [mode])
    }

    /// A gauntlet's mode, and its fights so far.
    pub(crate) fn gauntlet(&self, id: i64) -> Result<(String, Vec<i64>)> {
        let mode = self.row("SELECT mode FROM gauntlets WHERE id = ?", [id], |row| row.get(0))?;
        let query = "SELECT id FROM fights WHERE gauntlet = ? ORDER BY leg";
        Ok((mode, self.rows(query, [id], |row| row.get(0))?))
    }

    /// Those that have not had all their `legs` come first, and then the latest.
    pub fn gauntlets(&self, legs: usize, stretch: Stretch) -> Result<Vec<i64>> {
        let query = "SELECT id FROM gauntlets \
            ORDER BY (SELECT count(result) FROM fights WHERE gauntlet = gauntlets.id) = ?, id DESC \
            LIMIT ? OFFSET ?";
        self.rows(query, params![legs as i64, stretch.most, stretch.skipped], |row| row.get(0))
    }
}
