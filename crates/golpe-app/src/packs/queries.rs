//! Uploaded packs.

use golpe_packs::Files;
use rusqlite::params;

use super::Upload;
use crate::failure::Result;
use crate::store::Store;

impl Store {
    pub fn add_pack(&self, upload: &Upload, pictures: &Files) -> Result<i64> {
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
            Ok(id)
        })
    }

    /// Each pack's id and name, the latest first.
    pub fn packs(&self) -> Result<Vec<(i64, String)>> {
        self.rows("SELECT id, name FROM packs ORDER BY id DESC", [], |row| row.try_into())
    }

    pub fn pack(&self, id: i64) -> Result<Upload> {
        let query = "SELECT name, chart, turn_chart FROM packs WHERE id = ?";
        let (name, chart, turn_chart): (String, _, _) =
            self.row(query, [id], |row| row.try_into())?;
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

    pub fn remove_pack(&self, id: i64) -> Result<()> {
        self.change("DELETE FROM packs WHERE id = ?", [id])?;
        Ok(())
    }
}
