//! What every handler is given: the store, and who is asking in what language.

use std::convert::Infallible;
use std::sync::Arc;

use axum::extract::{FromRequestParts, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use super::App;
use super::guard::text;
use crate::failure::{Failure, Result, Trouble};
use crate::html::{self, Page};
use crate::store::Store;
use crate::words::Words;

pub(super) struct Visit {
    app: Arc<App>,
    page: Page,
}

impl FromRequestParts<Arc<App>> for Visit {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        let chosen = cookie(&parts.headers, "golpe-lang").and_then(Words::of_tag);
        let words =
            chosen.or(app.language).or_else(|| preferred(text(&parts.headers, "accept-language")?));
        let address =
            parts.uri.path_and_query().filter(|_| parts.method.is_safe()).map(ToString::to_string);
        let page = Page {
            words: words.unwrap_or_default(),
            address: address.unwrap_or_else(|| {
                format!("/{}", parts.uri.path().split('/').nth(1).unwrap_or_default())
            }),
            shows_board: cookie(&parts.headers, "golpe-board") != Some("off"),
        };
        Ok(Self { app: Arc::clone(app), page })
    }
}

impl Visit {
    pub(super) fn words(&self) -> Words {
        self.page.words
    }

    /// Does work that may block, away from the threads that serve, and turns a failure into a page.
    pub(super) async fn answer<R: IntoResponse>(
        self,
        work: impl FnOnce(&Store, &Page) -> Result<R> + Send + 'static,
    ) -> Response {
        let answer = move || match work(&self.app.store, &self.page) {
            Ok(answer) => answer.into_response(),
            Err(failure) => (status(&failure), html::trouble(&self.page, &failure)).into_response(),
        };
        tokio::task::spawn_blocking(answer)
            .await
            .unwrap_or_else(|_| StatusCode::INTERNAL_SERVER_ERROR.into_response())
    }
}

/// Makes a page of the bare text with which a malformed address or form is refused.
pub(super) async fn explain_refusals(visit: Visit, request: Request, next: Next) -> Response {
    let response = next.run(request).await;
    let is_page = text(response.headers(), "content-type").is_some_and(|it| it.contains("html"));
    let trouble = match response.status() {
        status if is_page || !status.is_client_error() => return response,
        StatusCode::NOT_FOUND => Trouble::NotFound,
        _ => Trouble::BadRequest,
    };
    (response.status(), html::trouble(&visit.page, &trouble.into())).into_response()
}

pub(super) fn status(failure: &Failure) -> StatusCode {
    match failure.message.code {
        "not_found" => StatusCode::NOT_FOUND,
        "database" | "damaged_database" | "damaged_save" | "newer_save" | "not_allowed"
        | "system" | "unflushed" => StatusCode::INTERNAL_SERVER_ERROR,
        "database_busy" => StatusCode::SERVICE_UNAVAILABLE,
        "disk_full" => StatusCode::INSUFFICIENT_STORAGE,
        "file_too_large" | "too_many_files" | "too_many_rows" | "workbook_too_large" => {
            StatusCode::PAYLOAD_TOO_LARGE
        }
        _ => StatusCode::UNPROCESSABLE_ENTITY,
    }
}

/// A choice in a game, made when `seen` events had happened.
#[derive(Deserialize)]
pub(super) struct Chosen {
    pub choice: String,
    pub seen: usize,
}

impl Chosen {
    /// Goes back to the game, to show what came of the choice or to say that it came too late.
    pub(super) fn back_to(&self, game: &str, played: Result<()>) -> Result<Redirect> {
        match played {
            Ok(()) => Ok(Redirect::to(&format!("{game}?from={}", self.seen))),
            Err(failure) if failure.is(&Trouble::Stale) => {
                Ok(Redirect::to(&format!("{game}?stale=true")))
            }
            Err(failure) => Err(failure),
        }
    }
}

pub(super) fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Other programs on this host set cookies too, and theirs need not be text.
    let pairs =
        headers.get_all("cookie").iter().flat_map(|it| it.as_bytes().split(|&byte| byte == b';'));
    pairs
        .flat_map(str::from_utf8)
        .find_map(|pair| pair.trim().strip_prefix(name)?.strip_prefix('='))
}

/// The language that an `Accept-Language` header wants most, of those that we have.
fn preferred(header: &str) -> Option<Words> {
    let wish = |item: &str| {
        let (tag, weight) = item.split_once(';').unwrap_or((item, "q=1"));
        Some((Words::of_tag(tag)?, weight.trim().strip_prefix("q=")?.parse::<f32>().ok()?))
    };
    let wishes = header.rsplit(',').filter_map(wish).filter(|&(_, weight)| weight > 0.0);
    wishes.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(words, _)| words)
}
