//! The app's routes. A handler does its work through `app` and answers with a page from `html`.
//!
//! A change is a `POST` that redirects to a `GET`, so a reload or Back never repeats it.

mod arena;
mod assets;
mod bowling;
mod guard;
mod lab;
mod packs;
mod settings;
mod shadow;
#[cfg(test)]
mod tests;
mod upload;
mod visit;

use std::sync::Arc;

use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Router, middleware};
use visit::Visit;

use crate::failure::{Result, Trouble};
use crate::html;
use crate::store::Store;
use crate::words::Words;

pub(crate) struct App {
    pub store: Store,
    pub lab: crate::app::lab::Lab,
    /// The language of `--lang`, which comes before the browser's.
    pub language: Option<Words>,
}

/// Serves until the process ends. Nothing needs saving then, since every change is saved as it is made.
pub(crate) fn serve(listener: std::net::TcpListener, app: App) -> Result<()> {
    listener.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    runtime.block_on(async {
        Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, router(app)).await?)
    })
}

fn router(app: App) -> Router {
    Router::new()
        .route("/", get(home))
        .route("/settings", post(settings::change))
        .route("/assets/{*path}", get(assets::serve))
        .merge(shadow::routes())
        .merge(arena::routes())
        .merge(packs::routes())
        .merge(lab::routes())
        .merge(bowling::routes())
        .fallback(not_found)
        .layer(middleware::from_fn(guard::guard))
        .with_state(Arc::new(app))
}

async fn home(visit: Visit) -> Response {
    visit.answer(|_, page| Ok(html::home::page(page))).await
}

async fn not_found(visit: Visit) -> impl IntoResponse {
    visit.answer(|_, _| Err::<(), _>(Trouble::NotFound.into())).await
}
