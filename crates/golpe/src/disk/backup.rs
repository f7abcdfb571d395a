//! Copies of all the data, as files.

use std::io::Write;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::store::{Copies, Store};

/// The copies in the folder `copies`, beside the data's file.
pub(crate) struct CopiesBeside(pub PathBuf);

impl CopiesBeside {
    fn folder(&self) -> PathBuf {
        self.0.with_file_name("copies")
    }
}

impl Copies for CopiesBeside {
    fn names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        if self.folder().try_exists()? {
            for entry in self.folder().read_dir()? {
                names.extend(
                    entry?.file_name().into_string().ok().filter(|name| name.ends_with(".sqlite")),
                );
            }
        }
        Ok(names)
    }

    fn read(&self, name: &str) -> Result<Vec<u8>> {
        Ok(std::fs::read(self.folder().join(name))?)
    }

    fn keep(&self, name: &str, bytes: &[u8]) -> Result<()> {
        std::fs::create_dir_all(self.folder())?;
        write_whole(&self.folder().join(name), bytes)
    }
}

/// Writes a backup, and gives its size.
pub(crate) fn back_up(store: &Store, path: &Path) -> Result<usize> {
    let bytes = store.backup()?;
    write_whole(path, &bytes)?;
    Ok(bytes.len())
}

/// Writes a file that appears whole or not at all, and never in the place of another. On Linux it has
/// no name until then, so a program that is killed leaves nothing behind.
fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let check_is_free = || match path.symlink_metadata() {
        Ok(_) => Err(Failure::from(AppFault::FileExists)),
        Err(_) => Ok(()),
    };
    let write = || {
        check_is_free()?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        check_is_free()?;
        Ok(file.commit()?)
    };
    write().map_err(|failure: Failure| failure.in_file(path))
}
