use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "assets"]
struct Assets;

/// An SVG may style and animate itself, and do nothing else, even when opened on its own.
const PICTURE_POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

pub(super) async fn serve(Path(path): Path<String>, headers: HeaderMap) -> Response {
    let Some(file) = Assets::get(&path) else { return StatusCode::NOT_FOUND.into_response() };
    let digest: String =
        file.metadata.sha256_hash()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let caching =
        [(header::ETAG, format!("\"{digest}\"")), (header::CACHE_CONTROL, "no-cache".to_owned())];
    if super::guard::text(&headers, "if-none-match") == Some(&caching[0].1) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    (caching, typed(&path, file.data.into_owned())).into_response()
}

/// A file, with the media type of its name.
pub(super) fn typed(name: &str, bytes: Vec<u8>) -> Response {
    let media_type = match name.rsplit('.').next().unwrap_or_default().to_lowercase().as_str() {
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "webp" => "image/webp",
        _ => "application/octet-stream",
    };
    let policy = media_type
        .starts_with("image")
        .then_some([(header::CONTENT_SECURITY_POLICY, PICTURE_POLICY)]);
    ([(header::CONTENT_TYPE, media_type)], policy, bytes).into_response()
}
