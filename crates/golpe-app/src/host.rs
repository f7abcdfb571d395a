//! What the app needs of whatever it runs on: a computer, or a browser.

use jiff::civil::Date;

use crate::failure::Result;
use crate::jobs::Assignment;
use crate::store::{Copies, Store};

pub trait Host: Send + Sync {
    /// A seed that nobody can foresee.
    fn seed(&self) -> Result<u64>;

    fn today(&self) -> Date;

    fn store(&self) -> &Store;

    /// Where the store is, to tell its user.
    fn data_home(&self) -> DataHome;

    /// Where the data is kept that a restored backup has replaced.
    fn copies(&self) -> &dyn Copies;

    /// Has a job done where it delays no page.
    fn start(&self, assignment: Assignment) -> Result<()>;

    /// Does the work of one page, which may wait for the disk.
    fn offload(&self, work: Box<dyn FnOnce() + Send>);

    /// Does the work of a page that reads an upload, which may take much memory.
    fn offload_upload(&self, work: Box<dyn FnOnce() + Send>) {
        self.offload(work);
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum DataHome {
    File(String),
    Browser,
}
