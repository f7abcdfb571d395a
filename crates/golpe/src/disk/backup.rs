//! Copies of all the data, as files.

use std::io::Write;
use std::path::{Path, PathBuf};

use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::host::Copies;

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

/// Writes a file that appears whole or not at all, and never in the place of another.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> Result<()> {
    let write = || {
        if path.symlink_metadata().is_ok() {
            return Err(AppFault::FileExists.into());
        }
        let path = std::path::absolute(path)?;
        let folder = path.parent().unwrap_or(&path);
        // The error would name the draft, which the user never asked for.
        let mut draft = tempfile::NamedTempFile::new_in(folder)
            .map_err(|error| std::io::Error::from(error.kind()))?;
        draft.as_file_mut().write_all(bytes)?;
        draft.as_file().sync_all()?;
        draft.persist_noclobber(&path).map_err(|refusal| refusal.error)?;
        // This makes the new name last, on the systems where a folder can be opened.
        let _ = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    write().map_err(|failure: Failure| failure.in_file(path))
}
