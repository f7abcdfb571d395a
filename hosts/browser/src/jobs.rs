//! Jobs, on their way to workers of their own and back.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use futures_channel::oneshot;
use golpe_app::failure::{AppFault, Result};
use golpe_app::jobs::{Assignment, Product, Progress};
use wasm_bindgen::prelude::*;

/// The jobs of the app's worker.
#[derive(Default)]
pub(crate) struct Jobs {
    last_id: u32,
    unsent: VecDeque<Order>,
    awaited: HashMap<u32, Awaited>,
}

struct Awaited {
    progress: Arc<Progress>,
    reply: oneshot::Sender<Result<Product>>,
}

/// A job as its worker takes it.
#[wasm_bindgen(getter_with_clone)]
pub struct Order {
    pub id: u32,
    pub job: Vec<u8>,
}

impl Jobs {
    pub(crate) fn add(&mut self, Assignment { job, progress, reply }: Assignment) -> Result<()> {
        let job = postcard::to_stdvec(&job)
            .map_err(|error| AppFault::System { reason: error.to_string() })?;
        self.last_id += 1;
        self.unsent.push_back(Order { id: self.last_id, job });
        self.awaited.insert(self.last_id, Awaited { progress, reply });
        Ok(())
    }

    pub(crate) fn next_order(&mut self) -> Option<Order> {
        self.unsent.pop_front()
    }

    pub(crate) fn take_cancelled(&mut self) -> Vec<u32> {
        self.awaited
            .extract_if(|_, awaited| awaited.reply.is_canceled())
            .map(|(id, _)| id)
            .collect()
    }

    pub(crate) fn tell_progress(&self, id: u32, done: u64, due: u64) {
        if let Some(awaited) = self.awaited.get(&id) {
            awaited.progress.set(done, due);
        }
    }

    /// Without a product the reply is dropped, which tells whoever waits that the job was lost.
    pub(crate) fn finish(&mut self, id: u32, product: Option<&[u8]>) {
        let awaited = self.awaited.remove(&id);
        if let (Some(awaited), Some(Ok(product))) = (awaited, product.map(postcard::from_bytes)) {
            // A job that was cancelled has nobody to tell.
            let _ = awaited.reply.send(Ok(product));
        }
    }
}
