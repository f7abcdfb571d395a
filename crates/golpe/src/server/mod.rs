//! The app on a port of this computer.

mod guard;
mod key;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::Arc;

use axum::{Router, middleware};
use golpe_app::failure::Result;
use golpe_app::host::{DataHome, Host};
use golpe_app::jobs::Assignment;
use golpe_app::store::{Copies, Store};
use golpe_app::words::Words;
use guard::Guard;
pub(crate) use key::Key;

use crate::disk::CopiesBeside;
use golpe_native::{system, threads};

/// The app's host.
pub(crate) struct Computer {
    store: Store,
    data_file: CopiesBeside,
}

impl Computer {
    /// `store` is the data in `data_file`.
    pub(crate) fn new(store: Store, data_file: PathBuf) -> Self {
        Self { store, data_file: CopiesBeside(data_file) }
    }
}

impl Host for Computer {
    fn seed(&self) -> Result<u64> {
        system::fresh_seed()
    }

    fn today(&self) -> jiff::civil::Date {
        jiff::Zoned::now().date()
    }

    fn store(&self) -> &Store {
        &self.store
    }

    fn data_home(&self) -> DataHome {
        DataHome::File(self.data_file.0.display().to_string())
    }

    fn copies(&self) -> &dyn Copies {
        &self.data_file
    }

    fn start(&self, assignment: Assignment) -> Result<()> {
        threads::start(assignment)
    }

    fn offload(&self, work: Box<dyn FnOnce() + Send>) {
        tokio::task::spawn_blocking(work);
    }

    /// An allocator keeps what a thread has freed for that thread, so one thread reads every upload.
    fn offload_upload(&self, work: Box<dyn FnOnce() + Send>) {
        static READER: std::sync::LazyLock<Option<rayon::ThreadPool>> =
            std::sync::LazyLock::new(|| {
                rayon::ThreadPoolBuilder::new().num_threads(1).panic_handler(drop).build().ok()
            });
        match &*READER {
            Some(reader) => reader.spawn(work),
            None => self.offload(work),
        }
    }
}

/// Serves until it is asked to end. Every change is saved as it is made, so it may also simply be killed.
///
/// With a `key` the app is shared, and every visitor needs that.
pub(crate) fn serve(
    listener: std::net::TcpListener,
    computer: Computer,
    language: Option<Words>,
    key: Option<Key>,
) -> Result<()> {
    listener.set_nonblocking(true)?;
    let computer = Arc::new(computer);
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        tokio::select! {
            served = axum::serve(listener, guarded_router(Arc::clone(&computer), language, key)) => served,
            asked = asked_to_end() => asked,
        }
    })?;
    runtime.shutdown_background();
    computer.store.settle()
}

fn guarded_router(computer: Arc<Computer>, language: Option<Words>, key: Option<Key>) -> Router {
    let guard = middleware::from_fn_with_state(Arc::new(Guard { language, key }), guard::guard);
    golpe_web::router(computer, language).layer(guard)
}

async fn asked_to_end() -> std::io::Result<()> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let mut terminated = signal(SignalKind::terminate())?;
        tokio::select! {
            _ = terminated.recv() => Ok(()),
            interrupted = tokio::signal::ctrl_c() => interrupted,
        }
    }
    #[cfg(not(unix))]
    tokio::signal::ctrl_c().await
}
