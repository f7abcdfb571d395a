//! The styles, scripts and art, which are built into the program.

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use mime_guess::mime;

#[derive(rust_embed::Embed)]
#[folder = "assets"]
struct Assets;

/// An SVG may style and animate itself, and do nothing else, even when opened on its own.
const PICTURE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

pub(crate) async fn serve(Path(path): Path<String>, headers: HeaderMap) -> Response {
    let Some(file) = Assets::get(&path) else { return StatusCode::NOT_FOUND.into_response() };
    let digest: String =
        file.metadata.sha256_hash()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let caching =
        [(header::ETAG, format!("\"{digest}\"")), (header::CACHE_CONTROL, "no-cache".to_owned())];
    if crate::headers::text(&headers, "if-none-match") == Some(&caching[0].1) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, typed(&path, file.data.into_owned())).into_response()
}

/// A file, with the media type of its name.
pub(crate) fn typed(name: &str, bytes: Vec<u8>) -> Response {
    let guessed = mime_guess::from_path(name).first_or_octet_stream();
    let charset = if guessed.type_() == mime::TEXT { "; charset=utf-8" } else { "" };
    let policy = (guessed.type_() == mime::IMAGE)
        .then_some([(header::CONTENT_SECURITY_POLICY, PICTURE_POLICY)]);
    ([(header::CONTENT_TYPE, format!("{guessed}{charset}"))], policy, bytes).into_response()
}
