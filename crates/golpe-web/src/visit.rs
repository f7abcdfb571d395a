//! What every handler is given: the store, and who is asking in what language.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use futures_channel::oneshot;
use golpe_app::failure::{AppFault, Failure, Kind, Result};
use golpe_app::store::Store;
use serde::Deserialize;

use crate::App;
use crate::headers::{self, BOARD_COOKIE, text};
use crate::page::{self, Page};

pub(crate) struct Visit {
    app: Arc<App>,
    page: Page,
    has_upload: bool,
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let section = || format!("/{}", parts.uri.path().split('/').nth(1).unwrap_or_default());
        let own_address = parts.uri.path_and_query().filter(|_| parts.method.is_safe());
        let page = Page {
            words: headers::language(&parts.headers, app.language),
            address: own_address.map_or_else(section, ToString::to_string),
            shows_board: headers::cookie(&parts.headers, BOARD_COOKIE).as_deref() == Some("on"),
        };
        let has_upload =
            text(&parts.headers, "content-type").is_some_and(|kind| kind.starts_with("multipart/"));
        Ok(Self { app: Arc::clone(app), page, has_upload })
    }
}

impl Visit {
    pub(crate) fn page(&self) -> &Page {
        &self.page
    }

    /// Does work that may wait for the disk, where the host does such work.
    pub(crate) async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store, &Page) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (sender, receiver) = oneshot::channel();
        let app = Arc::clone(&self.app);
        let page = self.page.clone();
        let work = Box::new(move || {
            // A visitor who has left needs no answer.
            let _ = sender.send(work(app.host.store(), &page));
        });
        if self.has_upload {
            self.app.host.offload_upload(work)
        } else {
            self.app.host.offload(work)
        }
        receiver.await.map_err(|oneshot::Canceled| AppFault::JobLost)?
    }

    /// As [`Visit::work`], with a page for a failure.
    pub(crate) async fn answer<R: IntoResponse>(
        self,
        work: impl FnOnce(&Store, &Page) -> Result<R> + Send + 'static,
    ) -> Response {
        let answer = self.work(|store, page| work(store, page).map(R::into_response)).await;
        answer.unwrap_or_else(|failure| {
            (status(&failure), page::failure_page(&self.page, &failure)).into_response()
        })
    }
}

/// Makes a page of the bare text with which a malformed address or form is refused.
pub(crate) async fn explain_refusals(visit: Visit, request: Request, next: Next) -> Response {
    let response = next.run(request).await;
    let is_page = text(response.headers(), "content-type").is_some_and(|it| it.contains("html"));
    let fault = match response.status() {
        status if is_page || !status.is_client_error() => return response,
        StatusCode::NOT_FOUND => AppFault::NotFound,
        _ => AppFault::BadRequest,
    };
    (response.status(), page::failure_page(&visit.page, &fault.into())).into_response()
}

pub(crate) fn status(failure: &Failure) -> StatusCode {
    match failure.message.kind {
        Kind::Refused => StatusCode::UNPROCESSABLE_ENTITY,
        Kind::NotFound => StatusCode::NOT_FOUND,
        Kind::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        Kind::Busy => StatusCode::SERVICE_UNAVAILABLE,
        Kind::NoRoom => StatusCode::INSUFFICIENT_STORAGE,
        Kind::Broken => StatusCode::INTERNAL_SERVER_ERROR,
    }
}

/// A choice in a game, made when `seen` events had happened.
#[derive(Deserialize)]
pub(crate) struct Chosen {
    pub choice: String,
    pub seen: usize,
}

impl Chosen {
    /// Goes back to the game, to show what came of the choice or to say that it came too late.
    pub(crate) fn back_to(&self, game: &str, played: Result<()>) -> Result<Redirect> {
        match played {
            Ok(()) => Ok(Redirect::to(&format!("{game}?from={}", self.seen))),
            Err(failure) if failure.is(&AppFault::Stale) => Ok(too_late(game)),
            Err(failure) => Err(failure),
        }
    }
}

/// Goes back to a page, to say that it had moved on before a change arrived.
pub(crate) fn too_late(address: &str) -> Redirect {
    Redirect::to(&format!("{address}?stale=true"))
}
