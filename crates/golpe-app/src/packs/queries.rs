//! Uploaded packs.

use golpe_packs::Files;
use rusqlite::params;

use super::Upload;
use crate::failure::Result;
use crate::store::{Store, found};

const REMOVE: &str =
    "UPDATE packs SET removed_at = unixepoch() WHERE id = ? AND removed_at IS NULL";

/// A pack that can still be brought back.
pub struct Removed {
    pub id: i64,
    pub name: String,
    /// The day on which it was uploaded, which tells versions apart.
    pub added_on: String,
    pub bytes: i64,
}

impl Store {
    /// Adds a pack. The one that it `replaces` is removed, and hands on the pictures that it alone has.
    pub fn add_pack(
        &self,
        upload: &Upload,
        pictures: &Files,
        replaces: Option<i64>,
    ) -> Result<i64> {
        self.write(|connection| {
            let insert = "INSERT INTO packs (name, chart, turn_chart) VALUES (?, ?, ?)";
            let id = connection.prepare(insert)?.insert(params![
                upload.name,
                upload.chart,
                upload.turn_chart
            ])?;
            let tables =
                upload.tables.iter().map(|(name, bytes)| (name.as_str(), false, bytes.as_slice()));
            let pictures = pictures.iter().map(|(name, bytes)| (name, true, bytes));
            for (name, is_picture, bytes) in tables.chain(pictures) {
                let insert = "INSERT INTO pack_files VALUES (?, ?, ?, ?)";
                connection.execute(insert, params![id, name, is_picture, bytes])?;
            }
            if let Some(old) = replaces {
                let hand_on = "INSERT OR IGNORE INTO pack_files \
                    SELECT ?, name, is_picture, bytes FROM pack_files WHERE pack = ? AND is_picture";
                connection.execute(hand_on, [id, old])?;
                connection.execute(REMOVE, [old])?;
            }
            Ok(id)
        })
    }

    /// Each pack's id and name, the latest first.
    pub fn packs(&self) -> Result<Vec<(i64, String)>> {
        self.rows(
            "SELECT id, name FROM packs WHERE removed_at IS NULL ORDER BY id DESC",
            [],
            |row| row.try_into(),
        )
    }

    pub fn pack(&self, id: i64, even_if_removed: bool) -> Result<Upload> {
        let query =
            "SELECT name, chart, turn_chart FROM packs WHERE id = ? AND (removed_at IS NULL OR ?)";
        let (name, chart, turn_chart): (String, _, _) =
            self.row(query, params![id, even_if_removed], |row| row.try_into())?;
        let query =
            "SELECT name, bytes FROM pack_files WHERE pack = ? AND NOT is_picture ORDER BY name";
        Ok(Upload {
            name,
            tables: self.rows(query, [id], |row| row.try_into())?,
            chart,
            turn_chart,
        })
    }

    pub fn picture(&self, pack: i64, name: &str) -> Result<Vec<u8>> {
        let query = "SELECT bytes FROM pack_files WHERE pack = ? AND name = ? AND is_picture";
        self.row(query, params![pack, name], |row| row.get(0))
    }

    pub fn picture_names(&self, pack: i64) -> Result<Vec<String>> {
        self.rows("SELECT name FROM pack_files WHERE pack = ? AND is_picture", [pack], |row| {
            row.get(0)
        })
    }

    pub fn rename_pack(&self, id: i64, name: &str) -> Result<()> {
        let name = super::check_name(name)?;
        found(self.change("UPDATE packs SET name = ? WHERE id = ?", params![name, id])?)
    }

    pub fn remove_pack(&self, id: i64) -> Result<()> {
        self.change(REMOVE, [id]).map(drop)
    }

    /// The latest to be removed comes first.
    pub fn removed_packs(&self) -> Result<Vec<Removed>> {
        let query = "SELECT id, name, date(added_at, 'unixepoch'), \
                (SELECT coalesce(sum(length(bytes)), 0) FROM pack_files WHERE pack = packs.id) \
            FROM packs WHERE removed_at IS NOT NULL ORDER BY removed_at DESC, id DESC";
        self.rows(query, [], |row| {
            let (id, name, added_on, bytes) = row.try_into()?;
            Ok(Removed { id, name, added_on, bytes })
        })
    }

    pub fn restore_pack(&self, id: i64) -> Result<()> {
        found(self.change("UPDATE packs SET removed_at = NULL WHERE id = ?", [id])?)
    }

    /// Deletes a removed pack with its runs and teams for good, and gives the disk its room back.
    pub fn delete_pack(&self, id: i64) -> Result<()> {
        self.write(|connection| {
            if connection
                .execute("DELETE FROM packs WHERE id = ? AND removed_at IS NOT NULL", [id])?
                > 0
            {
                connection.execute("DELETE FROM runs WHERE ? IN (pack, base)", [id.to_string()])?;
                connection.execute("DELETE FROM teams WHERE pack = ?", [id.to_string()])?;
            }
            Ok(())
        })?;
        self.compact()
    }
}
