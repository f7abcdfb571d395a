//! Creature battles, and the teams that are built for them.

use rusqlite::{Row, params};

use super::kept_teams::KeptTeam;
use crate::failure::{AppFault, Result};
use crate::store::{Store, Stretch, found};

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

const SELECT_TEAM: &str = "SELECT id, pack, name, paste, revision, is_removed FROM teams";

fn read_team(row: &Row) -> rusqlite::Result<KeptTeam> {
    let (id, pack, name, paste, revision, is_removed) = row.try_into()?;
    Ok(KeptTeam { id, pack, name, paste, revision, is_removed })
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

    pub(crate) fn battles(&self, are_removed: bool, stretch: Stretch) -> Result<Vec<BattleRow>> {
        let query = format!("{SELECT} WHERE is_removed = ? ORDER BY id DESC LIMIT ? OFFSET ?");
        self.rows(&query, params![are_removed, stretch.most, stretch.skipped], read)
    }

    pub(crate) fn add_team(&self, pack: &str, name: &str, paste: &str) -> Result<i64> {
        self.insert("INSERT INTO teams (pack, name, paste) VALUES (?, ?, ?)", [pack, name, paste])
    }

    pub fn team(&self, id: i64) -> Result<KeptTeam> {
        self.row(&format!("{SELECT_TEAM} WHERE id = ?"), [id], read_team)
    }

    /// The latest first.
    pub fn teams(&self, are_removed: bool, stretch: Stretch) -> Result<Vec<KeptTeam>> {
        let query = format!("{SELECT_TEAM} WHERE is_removed = ? ORDER BY id DESC LIMIT ? OFFSET ?");
        self.rows(&query, params![are_removed, stretch.most, stretch.skipped], read_team)
    }

    /// The id and the name of each of a pack's teams that has a member.
    pub fn team_names(&self, pack: &str) -> Result<Vec<(i64, String)>> {
        let query = "SELECT id, name FROM teams WHERE pack = ? AND paste != '' AND NOT is_removed ORDER BY name";
        self.rows(query, [pack], |row| row.try_into())
    }

    pub(crate) fn rename_team(&self, id: i64, name: &str) -> Result<()> {
        found(self.change("UPDATE teams SET name = ? WHERE id = ?", params![name, id])?)
    }

    /// Gives a team another paste, unless something else has changed it since `revision`.
    pub(crate) fn rewrite_team(&self, id: i64, revision: i64, paste: &str) -> Result<()> {
        let update =
            "UPDATE teams SET paste = ?, revision = revision + 1 WHERE id = ? AND revision = ?";
        let changed = self.change(update, params![paste, id, revision])?;
        if changed == 1 { Ok(()) } else { Err(AppFault::TeamChanged.into()) }
    }

    pub fn dispose_of(&self, kind: Disposable, id: i64, disposal: Disposal) -> Result<()> {
        let table = match kind {
            Disposable::Battle => "battles",
            Disposable::Team => "teams",
        };
        let statement = match disposal {
            Disposal::Remove => format!("UPDATE {table} SET is_removed = 1 WHERE id = ?"),
            Disposal::Restore => format!("UPDATE {table} SET is_removed = 0 WHERE id = ?"),
            Disposal::Delete => format!("DELETE FROM {table} WHERE id = ? AND is_removed"),
        };
        let changed = self.change(&statement, [id])?;
        // A second tap on Delete finds it gone, as was wanted.
        if disposal == Disposal::Delete { Ok(()) } else { found(changed) }
    }
}

#[derive(Clone, Copy)]
pub enum Disposable {
    Battle,
    Team,
}

/// What is removed can be restored, and only what is removed can be deleted.
#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Disposal {
    Remove,
    Restore,
    Delete,
}
