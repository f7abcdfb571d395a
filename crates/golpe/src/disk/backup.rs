//! Copies of all the data, as files.

use std::path::{Path, PathBuf};

use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::store::{Copies, Store};

use super::open::connect;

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
        write_whole(&self.folder().join(name), |draft| Ok(std::fs::write(draft, bytes)?)).map(drop)
    }
}

/// Writes a backup, and gives its size.
pub(crate) fn back_up(store: &Store, path: &Path) -> Result<u64> {
    write_whole(path, |draft| {
        let mut copy = connect(draft)?;
        store.copy_into(&mut copy)?;
        // Without a log it is one file, which opens even from a read-only disc.
        Ok(copy.execute_batch("PRAGMA journal_mode = DELETE")?)
    })
}

/// Has `fill` write a file that appears whole or not at all, and never in the place of another. It gives its size.
fn write_whole(path: &Path, fill: impl FnOnce(&Path) -> Result<()>) -> Result<u64> {
    let write = || {
        if path.symlink_metadata().is_ok() {
            return Err(AppFault::FileExists.into());
        }
        let path = std::path::absolute(path)?;
        let folder = path.parent().unwrap_or(&path);
        // The error would name the draft, which the user never asked for.
        let draft = tempfile::NamedTempFile::new_in(folder)
            .map_err(|error| std::io::Error::from(error.kind()))?;
        fill(draft.path())?;
        draft.as_file().sync_all()?;
        let file = draft.persist_noclobber(&path).map_err(|refusal| refusal.error)?;
        // This makes the new name last, on the systems where a folder can be opened.
        let _ = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
        Ok(file.metadata()?.len())
    };
    // A failure that has a place already is of the data, and not of this file.
    write().map_err(
        |failure: Failure| if failure.places.is_empty() { failure.in_file(path) } else { failure },
    )
}
