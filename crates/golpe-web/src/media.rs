//! Files as answers.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use mime_guess::mime;

/// An SVG may style and animate itself, and do nothing else, even when opened on its own.
const PICTURE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

/// A file, with the media type of its name.
pub(crate) fn typed(name: &str, bytes: Vec<u8>) -> Response {
    let guessed = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if guessed.type_() == mime::TEXT { "; charset=utf-8" } else { "" };
    let policy = (guessed.type_() == mime::IMAGE)
        .then_some([(header::CONTENT_SECURITY_POLICY, PICTURE_POLICY)]);
    ([(header::CONTENT_TYPE, format!("{guessed}{charset}"))], policy, bytes).into_response()
}
