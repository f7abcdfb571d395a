//! Golpe's host in a browser.
//!
//! The app's worker owns the database, and has one [`App`]. A job's worker runs the module in `jobs`. The
//! scripts in `site` carry messages between them and the page.

mod copies;
mod exchange;
mod host;
mod jobs;
mod packs;

use std::collections::HashMap;
use std::sync::Arc;

use axum::Router;
use exchange::{Answer, Exchange};
use golpe_app::failure::AppFault;
use golpe_app::words::Words;
use host::Browser;
use sqlite_wasm_vfs::sahpool::{OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil, install};
use wasm_bindgen::prelude::*;

/// The folder that SQLite keeps its files in.
#[wasm_bindgen]
pub struct Folder(OpfsSAHPoolUtil);

/// Gives SQLite a folder of the browser's private file system. It fails while another worker has that.
///
/// It is the only asynchronous export, because a panic in one would leave its promise waiting for ever.
#[wasm_bindgen(js_name = claimFolder)]
pub async fn claim_folder(folder: String) -> Result<Folder, JsError> {
    let pool = OpfsSAHPoolCfgBuilder::new().directory(&folder).build();
    Ok(Folder(install::<sqlite_wasm_rs::WasmOsCallback>(&pool, true).await?))
}

/// The app, and the requests that it has yet to answer.
#[wasm_bindgen]
pub struct App {
    /// Whether the data was damaged, and so was moved among the copies.
    #[wasm_bindgen(readonly, js_name = wasDamaged)]
    pub was_damaged: bool,
    host: Arc<Browser>,
    router: Router,
    exchanges: HashMap<String, Exchange>,
}

#[wasm_bindgen]
impl App {
    /// Opens the data in the folder that was claimed. A failure is told in the language of `tag`.
    #[wasm_bindgen(constructor)]
    pub fn open(folder: &Folder, tag: &str) -> Result<App, JsError> {
        let mut opened = Browser::open();
        let was_damaged =
            opened.as_ref().is_err_and(|failure| failure.is(&AppFault::DamagedDatabase));
        if was_damaged {
            opened = host::set_data_aside(&folder.0).and_then(|()| Browser::open());
        }
        let words = Words::of_tag(tag).unwrap_or_default();
        let host = Arc::new(opened.map_err(|failure| JsError::new(&failure.words(words)))?);
        let router = golpe_web::router(host.clone(), None);
        Ok(Self { was_damaged, host, router, exchanges: HashMap::new() })
    }

    /// Takes a request. `headers` has each name, and then its value.
    pub fn begin(
        &mut self,
        id: String,
        method: &str,
        route: &str,
        headers: Vec<String>,
        body: Vec<u8>,
    ) {
        self.exchanges.insert(id, Exchange::begin(&mut self.router, method, route, &headers, body));
    }

    /// Works on a request, and gives its answer unless that waits for a job.
    pub fn poll(&mut self, id: &str) -> Option<Answer> {
        let answer = self.exchanges.get_mut(id)?.poll()?;
        self.exchanges.remove(id);
        Some(answer)
    }

    /// Drops a request whose visitor has left, and so cancels the job that it waits for.
    pub fn abandon(&mut self, id: &str) {
        self.exchanges.remove(id);
    }

    /// A job that needs a worker, if any does.
    #[wasm_bindgen(js_name = nextJob)]
    pub fn next_job(&self) -> Option<jobs::Order> {
        self.host.jobs().next_order()
    }

    /// The jobs whose workers are to be ended. Each is given once.
    #[wasm_bindgen(js_name = cancelledJobs)]
    pub fn cancelled_jobs(&self) -> Vec<u32> {
        self.host.jobs().take_cancelled()
    }

    #[wasm_bindgen(js_name = tellProgress)]
    pub fn tell_progress(&self, job: u32, done: u32, due: u32) {
        self.host.jobs().tell_progress(job, done.into(), due.into());
    }

    /// Takes a job's product, or nothing if its worker died.
    #[wasm_bindgen(js_name = finishJob)]
    pub fn finish_job(&self, job: u32, product: Option<Vec<u8>>) {
        self.host.jobs().finish(job, product.as_deref());
    }
}
