//! Keeps other sites out: a page elsewhere can neither read the app through a name of its own, nor post to it.
//! A shared app also keeps out everyone who lacks its key, on this machine too.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::uri::Authority;
use axum::middleware::Next;
use axum::response::{AppendHeaders, IntoResponse, Response};
use golpe_app::failure::AppFault;
use golpe_app::words::Words;
use golpe_web::headers::{self, text};

use super::Key;

const POLICY: &str = "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self'; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(super) struct Guard {
    pub language: Option<Words>,
    /// What every visitor needs, if the app is shared.
    pub key: Option<Key>,
}

pub(super) async fn guard(
    State(guard): State<Arc<Guard>>,
    request: Request,
    next: Next,
) -> Response {
    let headers = request.headers();
    let key = guard.key.as_ref();
    let host = text(headers, "host").filter(|host| is_own(host, key.is_some()));
    let in_link = key.filter(|key| key.is_in_link(&request));
    let is_let_in = in_link.is_some() || key.is_none_or(|key| key.is_in_cookie(&request));
    let mut response = match host {
        None => (StatusCode::FORBIDDEN, "Golpe answers only at its own address.").into_response(),
        Some(_) if !is_let_in => {
            (StatusCode::FORBIDDEN, headers::language(headers, guard.language).say(AppFault::NoKey))
                .into_response()
        }
        Some(host) if !request.method().is_safe() && is_cross_site(headers, host) => {
            (StatusCode::FORBIDDEN, "Golpe takes changes only from its own pages.").into_response()
        }
        Some(_) => {
            let cookie = AppendHeaders(in_link.map(|key| (header::SET_COOKIE, key.set_cookie())));
            (cookie, next.run(request).await).into_response()
        }
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Whether a host is loopback or, for a shared app, a name that no site on the internet can have.
fn is_own(host: &str, is_shared: bool) -> bool {
    let fits = |it: Authority| {
        let name = it.host().to_ascii_lowercase();
        let is_local =
            || name.parse::<IpAddr>().is_ok() || name.ends_with(".local") || !name.contains('.');
        ["127.0.0.1", "localhost", "[::1]"].contains(&name.as_str()) || (is_shared && is_local())
    };
    !host.contains('@') && host.parse().is_ok_and(fits)
}

/// Browsers send at least one of these headers with every write. A script on this machine sends neither.
fn is_cross_site(headers: &HeaderMap, host: &str) -> bool {
    text(headers, "sec-fetch-site").is_some_and(|site| !matches!(site, "same-origin" | "none"))
        || text(headers, "origin")
            .is_some_and(|origin| origin.strip_prefix("http://") != Some(host))
}
