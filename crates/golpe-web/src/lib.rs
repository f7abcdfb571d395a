//! **Internal to Golpe: nothing here is a stable API.**
//!
//! The app's routes and pages, as one [`Router`] that any [`Host`] may call. Each game has a folder,
//! with its `routes` beside its pages, and `page` has what they share.
//!
//! A change is a `POST` that redirects to a `GET`, so a reload or Back never repeats it.

#![allow(missing_docs, reason = "an internal crate documents only what a name does not say")]

mod arena;
#[cfg(not(target_family = "wasm"))]
mod assets;
mod bowling;
mod data;
pub mod headers;
mod home;
mod lab;
mod media;
mod packs;
mod page;
mod settings;
mod shadow;
mod upload;
mod visit;

use std::sync::Arc;

use axum::response::Response;
use axum::routing::{get, post};
use axum::{Router, middleware};
use golpe_app::host::Host;
use golpe_app::lab::runs::Lab;
use golpe_app::words::Words;
pub use lab::report;
use visit::Visit;

struct App {
    host: Arc<dyn Host>,
    lab: Lab,
    preview: bowling::Preview,
    language: Option<Words>,
}

/// The whole app. `language` comes before the browser's, but not before a visitor's own choice.
///
/// It keeps nobody out: that is for a host that listens on a port.
pub fn router(host: Arc<dyn Host>, language: Option<Words>) -> Router {
    let app =
        Arc::new(App { host, lab: Lab::default(), preview: bowling::Preview::default(), language });
    let router = Router::new();
    #[cfg(not(target_family = "wasm"))]
    let router = router.route("/assets/{*path}", get(assets::serve));
    router
        .route("/", get(home))
        .route("/settings", post(settings::change))
        .merge(shadow::routes::routes())
        .merge(arena::routes::routes())
        .merge(packs::routes::routes())
        .merge(lab::routes::routes())
        .merge(bowling::routes())
        .merge(data::routes())
        .layer(middleware::from_fn_with_state(Arc::clone(&app), visit::explain_refusals))
        .with_state(app)
}

async fn home(visit: Visit) -> Response {
    visit.answer(|_, page| Ok(home::page(page))).await
}
