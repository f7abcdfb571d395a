use std::path::Path;

use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::words::t;
use serde_json::json;

use super::Console;
use crate::disk;

pub(super) fn run(file: &Path, console: &mut Console) -> Result<()> {
    let data = disk::path(console.options.data_dir.as_deref())?;
    if !data.try_exists()? {
        return Err(Failure::from(AppFault::NoData).in_file(&data));
    }
    let bytes = disk::back_up(&console.store_to_read()?, file)?;
    let file = file.display().to_string();
    console.answer(
        || json!({ "file": file, "bytes": bytes }),
        |words| t!(words, "backed-up", file = &file),
    )
}
