use std::path::Path;

use serde_json::json;

use super::Console;
use crate::failure::{Failure, Result, Trouble};
use crate::store::Store;
use crate::words::t;

pub(super) fn run(file: &Path, console: &mut Console) -> Result<()> {
    let data = Store::path(console.options.data_dir.as_deref())?;
    if !data.try_exists()? {
        return Err(Failure::from(Trouble::NoData).in_file(&data));
    }
    let (bytes, file) = (console.store_to_read()?.back_up(file)?, file.display().to_string());
    console.answer(
        || json!({ "file": file, "bytes": bytes }),
        |words| t!(words, "backed-up", file = &file),
    )
}
