use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use golpe_text::table::{MAX_FILE, TableError};

use crate::failure::{Failure, Result, Trouble};

/// A whole file, unless it is over the limit.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || -> Result<_> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_FILE { Err(TableError::too_large().into()) } else { Ok(bytes) }
    };
    read().map_err(|failure| failure.in_file(path))
}

/// Writes files into a folder, or none of them if one is already there.
pub(crate) fn write_new(folder: &Path, files: &golpe_packs::Files) -> Result<()> {
    let paths = || files.iter().map(|(name, bytes)| (folder.join(name), bytes));
    if let Some((path, _)) = paths().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Failure::from(Trouble::FileExists).in_file(&path));
    }
    paths().try_for_each(|(path, bytes)| {
        let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
        let written = made.and_then(|()| File::create_new(&path)?.write_all(bytes));
        written.map_err(|error| Failure::from(error).in_file(&path))
    })
}
