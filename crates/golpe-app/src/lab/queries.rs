//! Saved runs.

use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::figure::Figure;
use super::recipe::{Answer, Plan};
use crate::failure::{AppFault, Result};
use crate::packs::check_name;
use crate::store::Store;

#[derive(Clone)]
pub struct RunRow {
    pub id: i64,
    pub name: String,
    /// The ids of the listed packs that it began from, and that it tells what is new by.
    pub pack: String,
    pub base: Option<String>,
    pub plan: Plan,
    pub started_on: String,
    pub is_removed: bool,
}

const COLUMNS: &str =
    "id, name, pack, base, plan, date(started_at, 'unixepoch'), removed_at IS NOT NULL";

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a run holds only what JSON can")
}

fn of_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(|_| AppFault::DamagedDatabase.into())
}

impl Store {
    pub(super) fn add_run(
        &self,
        name: &str,
        pack: &str,
        base: Option<&str>,
        plan: &Plan,
    ) -> Result<i64> {
        let insert = "INSERT INTO runs (name, pack, base, plan) VALUES (?, ?, ?, ?)";
        self.insert(insert, params![check_name(name)?, pack, base, json(plan)])
    }

    /// Every run, the latest first.
    pub fn runs(&self) -> Result<Vec<RunRow>> {
        self.runs_where("true", [])
    }

    pub fn run(&self, id: i64) -> Result<RunRow> {
        self.runs_where("id = ?", [id])?.pop().ok_or(AppFault::NotFound.into())
    }

    fn runs_where(&self, test: &str, parameters: impl rusqlite::Params) -> Result<Vec<RunRow>> {
        let query = format!("SELECT {COLUMNS} FROM runs WHERE {test} ORDER BY id DESC");
        let rows: Vec<(_, _, _, _, String, _, _)> =
            self.rows(&query, parameters, |row| row.try_into())?;
        let of_row =
            |(id, name, pack, base, plan, started_on, is_removed): (_, _, _, _, String, _, _)| {
                Ok(RunRow { id, name, pack, base, plan: of_json(&plan)?, started_on, is_removed })
            };
        rows.into_iter().map(of_row).collect()
    }

    /// Changes a run's edits in one transaction, so that two tabs lose none.
    pub fn change_figures(&self, id: i64, change: impl FnOnce(&mut Vec<Figure>)) -> Result<()> {
        self.write(|connection| {
            let stored: String =
                connection
                    .query_one("SELECT plan FROM runs WHERE id = ?", [id], |row| row.get(0))?;
            let mut plan: Plan = of_json(&stored)?;
            change(&mut plan.figures);
            connection
                .execute("UPDATE runs SET plan = ? WHERE id = ?", params![json(&plan), id])?;
            Ok(())
        })
    }

    pub fn rename_run(&self, id: i64, name: &str) -> Result<()> {
        self.change("UPDATE runs SET name = ? WHERE id = ?", params![check_name(name)?, id])
            .map(drop)
    }

    pub fn set_run_removed(&self, id: i64, is_removed: bool) -> Result<()> {
        self.change(
            "UPDATE runs SET removed_at = iif(?, unixepoch(), NULL) WHERE id = ?",
            params![is_removed, id],
        )
        .map(drop)
    }

    /// Deletes a removed run for good, and gives the disk its room back.
    pub fn delete_run(&self, id: i64) -> Result<()> {
        self.change("DELETE FROM runs WHERE id = ? AND removed_at IS NOT NULL", [id])?;
        self.compact()
    }

    /// Deletes a run that was refused before it had any answer.
    pub(super) fn forget_run(&self, id: i64) -> Result<()> {
        self.change("DELETE FROM runs WHERE id = ?1 AND NOT EXISTS (SELECT * FROM run_answers WHERE run = ?1)", [id]).map(drop)
    }

    pub(super) fn save_answer(&self, id: i64, figures: &[Figure], answer: &Answer) -> Result<()> {
        let insert = "INSERT OR REPLACE INTO run_answers SELECT id, ?, ?, ? FROM runs WHERE id = ?";
        self.change(insert, params![!figures.is_empty(), json(&figures), json(answer), id])
            .map(drop)
    }

    /// A run's answers with their figures, the one before any edit first.
    pub(super) fn answers(&self, id: i64) -> Result<Vec<(Vec<Figure>, Answer)>> {
        let query = "SELECT figures, answer FROM run_answers WHERE run = ? ORDER BY is_edited";
        let rows: Vec<(String, String)> = self.rows(query, [id], |row| row.try_into())?;
        rows.iter().map(|(figures, answer)| Ok((of_json(figures)?, of_json(answer)?))).collect()
    }
}
