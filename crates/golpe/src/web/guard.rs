//! Keeps other sites out: a page elsewhere can neither read the app through a name of its own, nor post to it.

use axum::extract::Request;
use axum::http::header::{self, HeaderMap, HeaderValue};
use axum::http::{StatusCode, uri::Authority};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

const POLICY: &str = "default-src 'self'; script-src 'self'; style-src 'self'; img-src 'self'; object-src 'none'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(super) async fn guard(request: Request, next: Next) -> Response {
    let headers = request.headers();
    let host = text(headers, "host").filter(|host| is_loopback(host));
    let mut response = match host {
        None => (StatusCode::FORBIDDEN, "Golpe answers only at its own address.").into_response(),
        Some(host) if !request.method().is_safe() && is_cross_site(headers, host) => {
            (StatusCode::FORBIDDEN, "Golpe takes changes only from its own pages.").into_response()
        }
        Some(_) => next.run(request).await,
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

pub(super) fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

fn is_loopback(host: &str) -> bool {
    let is_own = |it: Authority| {
        ["127.0.0.1", "localhost", "[::1]"].iter().any(|own| it.host().eq_ignore_ascii_case(own))
    };
    !host.contains('@') && host.parse().is_ok_and(is_own)
}

/// Browsers send at least one of these headers with every write. A script on this machine sends neither.
fn is_cross_site(headers: &HeaderMap, host: &str) -> bool {
    text(headers, "sec-fetch-site").is_some_and(|site| !matches!(site, "same-origin" | "none"))
        || text(headers, "origin")
            .is_some_and(|origin| origin.strip_prefix("http://") != Some(host))
}
