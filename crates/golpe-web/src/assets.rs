//! The styles, scripts and art, which are built into the program. A static site has them as files.

use axum::extract::Path;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};

use crate::media::typed;

#[derive(rust_embed::Embed)]
#[folder = "assets"]
struct Assets;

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
