//! The files that a command is given, and those that it writes.

pub(crate) mod packs;
pub(crate) mod teams;

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use golpe_app::failure::{AppFault, Failure, Result};
use golpe_text::table::{MAX_FILE, TableError};

/// A whole file, unless it is over the limit.
pub(crate) fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || -> Result<_> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_FILE { Err(TableError::too_large(MAX_FILE).into()) } else { Ok(bytes) }
    };
    read().map_err(|failure| failure.in_file(path))
}

/// A file's text. `tell` is given what there is to say of its encoding.
pub(crate) fn read_text(path: &Path, tell: impl Fn(&Failure)) -> Result<String> {
    let bytes = read(path)?;
    let text = golpe_text::Text::decode(&bytes);
    if let Some(remark) = text.remark() {
        tell(&Failure::from(remark).in_file(path));
    }
    Ok(text.into_plain().into_owned())
}

/// Writes files into a folder, or none of them if one is already there or cannot be written.
pub(crate) fn write_new(folder: &Path, files: &golpe_packs::Files) -> Result<()> {
    let paths = || files.iter().map(|(name, bytes)| (folder.join(name), bytes));
    if let Some((path, _)) = paths().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Failure::from(AppFault::FileExists).in_file(&path));
    }
    let mut made = Vec::new();
    let written = paths().try_for_each(|(path, bytes)| {
        let mut write = || {
            path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
            File::create_new(&path).inspect(|_| made.push(path.clone()))?.write_all(bytes)
        };
        write().map_err(|error| Failure::from(error).in_file(&path))
    });
    written.inspect_err(|_| made.into_iter().for_each(|path| drop(std::fs::remove_file(path))))
}
