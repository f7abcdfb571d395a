//! What a job's worker runs. It is a module apart from the app's, so that a first visit need not fetch
//! the solver and the lab's searches.

#[path = "../../src/packs.rs"]
mod packs;

use std::time::Duration;

use golpe_app::jobs::{Job, Worker};
use golpe_app::words::Words;
use wasm_bindgen::prelude::*;

/// Does a job, and gives its product. Meanwhile it posts how many parts are done, and of how many.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &[u8]) -> Result<Vec<u8>, JsError> {
    let job: Job = postcard::from_bytes(job)?;
    let product = job.run(&JobWorker { began: now() });
    let product = product.map_err(|failure| JsError::new(&failure.words(Words::En)))?;
    Ok(postcard::to_stdvec(&product)?)
}

#[wasm_bindgen]
extern "C" {
    /// Milliseconds, on a clock that never goes back.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;

    #[wasm_bindgen(js_name = postMessage)]
    fn post_progress(done_and_due: Vec<u32>);
}

struct JobWorker {
    began: f64,
}

impl Worker for JobWorker {
    /// A job is cancelled by ending its worker.
    fn is_cancelled(&self) -> bool {
        false
    }

    fn elapsed(&self) -> Duration {
        Duration::from_secs_f64((now() - self.began) / 1000.0)
    }

    fn tell_progress(&self, done: u64, due: u64) {
        post_progress(vec![done as u32, due as u32]);
    }

    fn share_out(&self, count: usize, part: &(dyn Fn(usize) + Sync)) {
        (0..count).for_each(part);
    }
}
