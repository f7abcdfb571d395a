//! The files that a command is given, and those that it writes.

pub mod packs;
pub mod reader;
pub mod teams;

use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use golpe_app::failure::{AppFault, Failure, Result};
use golpe_packs::Files;
use golpe_text::table::{MAX_FILE, TableError};

/// A whole file, unless it is over the limit.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let read = || -> Result<_> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_FILE as u64 + 1).read_to_end(&mut bytes)?;
        if bytes.len() > MAX_FILE { Err(TableError::too_large(MAX_FILE).into()) } else { Ok(bytes) }
    };
    read().map_err(|failure| failure.in_file(path))
}

/// A file's text. `tell` is given what there is to say of its encoding.
pub fn read_text(path: &Path, tell: impl Fn(&Failure)) -> Result<String> {
    let bytes = read(path)?;
    let text = golpe_text::Text::decode(&bytes);
    if let Some(remark) = text.remark() {
        tell(&Failure::from(remark).in_file(path));
    }
    Ok(text.into_plain().into_owned())
}

/// Every file in a folder and in those within, by its path from there. Hidden ones and links to folders are left.
pub fn read_folder(folder: &Path) -> Result<Files> {
    let mut found = Files::new("");
    for entry in entries(folder)?.iter().filter(|entry| !name_of(entry).starts_with('.')) {
        if entry.is_file() {
            found.add(name_of(entry), read(entry)?);
        } else if entry.is_dir() && !entry.is_symlink() {
            read_folder(entry)?
                .iter()
                .for_each(|(name, bytes)| found.add(format!("{}/{name}", name_of(entry)), bytes));
        }
    }
    Ok(found)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let list = || -> std::io::Result<_> {
        std::fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect()
    };
    list().map_err(|error| Failure::from(error).in_file(folder))
}

/// Refuses a folder that has one of some files already.
pub fn check_new(folder: &Path, files: &Files) -> Result<()> {
    match files
        .iter()
        .map(|(name, _)| folder.join(name))
        .find(|path| path.symlink_metadata().is_ok())
    {
        Some(path) => Err(Failure::from(AppFault::FileExists).in_file(&path)),
        None => Ok(()),
    }
}

/// Writes files into a folder, or none of them if one is already there or cannot be written.
pub fn write_new(folder: &Path, files: &Files) -> Result<()> {
    check_new(folder, files)?;
    let paths = || files.iter().map(|(name, bytes)| (folder.join(name), bytes));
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
