//! A copy of all the data.

use std::path::Path;

use super::Store;
use super::open::{check_soundness, connect};
use crate::failure::{Failure, Result, Trouble};

impl Store {
    /// Writes the data as it stands at one moment, whatever else is writing, and gives its size.
    ///
    /// The file appears whole or not at all, and never in the place of another.
    pub(crate) fn back_up(&self, path: &Path) -> Result<u64> {
        let write = || {
            if path.symlink_metadata().is_ok() {
                return Err(Trouble::FileExists.into());
            }
            let path = std::path::absolute(path)?;
            let folder = path.parent().unwrap_or(&path);
            let draft = tempfile::NamedTempFile::new_in(folder)
                .map_err(|it| std::io::Error::from(it.kind()))?;
            let mut copy = connect(draft.path())?;
            self.read(|data| {
                let backup = rusqlite::backup::Backup::new(data, &mut copy)?;
                Ok(backup.run_to_completion(i32::MAX, Default::default(), None)?)
            })?;
            // Without a log it is one file, which opens even from a read-only disc.
            copy.execute_batch("PRAGMA journal_mode = DELETE")?;
            drop(copy);
            draft.as_file().sync_all()?;
            let file = draft.persist_noclobber(&path).map_err(|it| it.error)?;
            // This makes the new name last, on the systems where a folder can be opened.
            let _ = std::fs::File::open(folder).and_then(|folder| folder.sync_all());
            Ok(file.metadata()?.len())
        };
        self.read(check_soundness)?;
        write().map_err(|failure: Failure| failure.in_file(path))
    }
}
