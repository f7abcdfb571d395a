//! Uploaded packs.

use golpe_packs::Files;
use rusqlite::params;

use super::Store;
use crate::failure::Result;

pub(crate) struct Upload {
    pub tables: Files,
    /// The bundled pack whose chart it uses, if it has none.
    pub chart: Option<String>,
    pub turn_chart: bool,
}

impl Store {
    pub(crate) fn add_pack(&self, upload: &Upload, pictures: &Files) -> Result<i64> {
        self.write(|connection| {
            let insert = "INSERT INTO packs (name, chart, turn_chart) VALUES (?, ?, ?)";
            let id = connection.prepare(insert)?.insert(params![
                upload.tables.name(),
                upload.chart,
                upload.turn_chart
            ])?;
            for (files, is_picture) in [(&upload.tables, false), (pictures, true)] {
                for (name, bytes) in files.iter() {
                    connection.execute(
                        "INSERT INTO pack_files VALUES (?, ?, ?, ?)",
                        params![id, name, is_picture, bytes],
                    )?;
                }
            }

            Ok(id)
        })
    }

    /// Each pack's id and name, the latest first.
    pub(crate) fn packs(&self) -> Result<Vec<(i64, String)>> {
        self.rows("SELECT id, name FROM packs ORDER BY id DESC", [], |row| row.try_into())
    }

    pub(crate) fn pack(&self, id: i64) -> Result<Upload> {
        let query = "SELECT name, chart, turn_chart FROM packs WHERE id = ?";
        let (name, chart, turn_chart): (String, _, _) =
            self.row(query, [id], |row| row.try_into())?;
        let query = "SELECT name, bytes FROM pack_files WHERE pack = ? AND NOT is_picture";
        let mut tables = Files::new(name);
        for (name, bytes) in self.rows::<(String, Vec<u8>)>(query, [id], |row| row.try_into())? {
            tables.add(name, bytes);
        }
        Ok(Upload { tables, chart, turn_chart })
    }

    pub(crate) fn picture(&self, pack: i64, name: &str) -> Result<Vec<u8>> {
        let query = "SELECT bytes FROM pack_files WHERE pack = ? AND name = ? AND is_picture";
        self.row(query, params![pack, name], |row| row.get(0))
    }

    pub(crate) fn picture_names(&self, pack: i64) -> Result<Vec<String>> {
        self.rows("SELECT name FROM pack_files WHERE pack = ? AND is_picture", [pack], |row| {
            row.get(0)
        })
    }

    pub(crate) fn remove_pack(&self, id: i64) -> Result<()> {
        self.change("DELETE FROM packs WHERE id = ?", [id])?;
        Ok(())
    }
}
