//! The app's routes. A handler does its work through `app` and answers with a page from `html`.
//!
//! A change is a `POST` that redirects to a `GET`, so a reload or Back never repeats it.

mod arena;
mod assets;
mod bowling;
mod guard;
mod key;
mod lab;
mod packs;
mod settings;
mod shadow;
#[cfg(test)]
mod tests;
mod upload;
mod visit;

use std::sync::Arc;

use axum::response::Response;
use axum::routing::{get, post};
use axum::{Router, middleware};
pub(crate) use key::Key;
use visit::Visit;

use crate::failure::Result;
use crate::html;
use crate::store::Store;
use crate::words::Words;

pub(crate) struct App {
    pub store: Store,
    pub lab: crate::app::lab::Lab,
    /// The language of `--lang`, which comes before the browser's.
    pub language: Option<Words>,
    /// What every visitor needs, if the app is shared.
    pub key: Option<Key>,
}

/// Serves until it is asked to end. Every change is saved as it is made, so it may also simply be killed.
pub(crate) fn serve(listener: std::net::TcpListener, app: App) -> Result<()> {
    listener.set_nonblocking(true)?;
    let (app, runtime) =
        (Arc::new(app), tokio::runtime::Builder::new_multi_thread().enable_all().build()?);
    runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        tokio::select! {
            served = axum::serve(listener, router(Arc::clone(&app))) => served,
            asked = asked_to_end() => asked,
        }
    })?;
    runtime.shutdown_background();
    app.store.settle()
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

fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/", get(home))
        .route("/settings", post(settings::change))
        .route("/assets/{*path}", get(assets::serve))
        .merge(shadow::routes())
        .merge(arena::routes())
        .merge(packs::routes())
        .merge(lab::routes())
        .merge(bowling::routes())
        .layer(middleware::from_fn_with_state(Arc::clone(&app), visit::explain_refusals))
        .layer(middleware::from_fn_with_state(Arc::clone(&app), guard::guard))
        .with_state(app)
}

async fn home(visit: Visit) -> Response {
    visit.answer(|_, page| Ok(html::home::page(page))).await
}
