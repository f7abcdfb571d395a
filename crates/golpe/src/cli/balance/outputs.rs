//! The files that a report is also written to.

use std::path::{Path, PathBuf};

use golpe_app::failure::{Failure, Result};
use golpe_battle::Pack;
use maud::Markup;

use crate::cli::Console;

#[derive(clap::Args)]
pub(in crate::cli) struct Outputs {
    /// Also write a report that stands alone
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also write the main table
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

pub(super) fn write(path: Option<&Path>, text: impl FnOnce() -> String) -> Result<()> {
    path.map_or(Ok(()), |path| {
        std::fs::write(path, text()).map_err(|error| Failure::from(error).in_file(path))
    })
}

impl Outputs {
    pub(super) fn write_csv(&self, text: impl FnOnce() -> String) -> Result<()> {
        write(self.csv.as_deref(), text)
    }

    pub(super) fn write(
        &self,
        console: &Console,
        pack: &Pack,
        rows: &serde_json::Value,
        page: impl FnOnce() -> Markup,
    ) -> Result<()> {
        self.write_csv(|| super::csv::rows(rows))?;
        write(self.html.as_deref(), || {
            golpe_web::report::standalone(console.words, pack.name(), page()).into_string()
        })
    }
}
