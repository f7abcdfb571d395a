//! What a browser remembers: its language, and whether it shows the suspects.

use axum::Form;
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use serde::Deserialize;

use crate::words::Words;

#[derive(Deserialize)]
pub(super) struct Settings {
    lang: Option<String>,
    board: Option<bool>,
    back: String,
}

pub(super) async fn change(Form(settings): Form<Settings>) -> Response {
    let language =
        settings.lang.as_deref().and_then(Words::of_tag).map(|words| ("lang", words.code()));
    let board = settings.board.map(|shown| ("board", if shown { "on" } else { "off" }));
    let cookie = language.or(board).map(|(name, value)| {
        [(
            header::SET_COOKIE,
            format!("golpe-{name}={value}; Path=/; Max-Age=31536000; SameSite=Lax; HttpOnly"),
        )]
    });
    let back = &settings.back;
    let is_local = back.starts_with('/')
        && !back.starts_with("//")
        && back.bytes().all(|it| it.is_ascii_graphic() && it != b'\\');
    (cookie, Redirect::to(if is_local { back } else { "/" })).into_response()
}
