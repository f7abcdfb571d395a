//! What a browser remembers: its language, and whether it shows the suspects' exact odds.

use axum::Form;
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use golpe_app::words::Words;
use serde::Deserialize;

use crate::headers::{BOARD_COOKIE, LANGUAGE_COOKIE, set_cookie};

#[derive(Deserialize)]
pub(crate) struct Settings {
    lang: Option<String>,
    board: Option<bool>,
    back: String,
}

pub(crate) async fn change(Form(settings): Form<Settings>) -> Response {
    let language = settings.lang.as_deref().and_then(Words::of_tag);
    let language = language.map(|words| (LANGUAGE_COOKIE, words.code()));
    let board = settings.board.map(|shown| (BOARD_COOKIE, if shown { "on" } else { "off" }));
    let cookie = language
        .or(board)
        .map(|(name, value)| [(header::SET_COOKIE, set_cookie(name, value, 365))]);
    let back = &settings.back;
    let is_local = back.starts_with('/')
        && !back.starts_with("//")
        && back.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
    (cookie, Redirect::to(if is_local { back } else { "/" })).into_response()
}
