//! What a request's headers say of its visitor.

use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_LANGUAGE, COOKIE};
use cookie::time::Duration;
use cookie::{Cookie, SameSite};
use golpe_app::words::Words;

pub(crate) const LANGUAGE_COOKIE: &str = "golpe-lang";
pub(crate) const BOARD_COOKIE: &str = "golpe-board";

/// A header's value. It is empty if it is there and is not text.
pub fn text<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name).map(|value| value.to_str().unwrap_or_default())
}

/// A cookie's value.
pub fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    // Other programs on this host set cookies too, and theirs need not be text.
    let lines = headers.get_all(COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    let found =
        lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name)?;
    Some(found.value().to_owned())
}

/// The value of a `Set-Cookie` header, for a cookie that the whole app has and no script reads.
pub fn set_cookie(name: &str, value: &str, days: i64) -> String {
    let cookie = Cookie::build((name, value)).path("/").max_age(Duration::days(days));
    cookie.same_site(SameSite::Lax).http_only(true).to_string()
}

/// The language that the visitor has chosen, or else `usual`, or else the one that their browser wants most.
pub fn language(headers: &HeaderMap, usual: Option<Words>) -> Words {
    let chosen = cookie(headers, LANGUAGE_COOKIE).and_then(|tag| Words::of_tag(&tag));
    let wanted = || {
        let wishes = accept_language::parse_with_quality(text(headers, ACCEPT_LANGUAGE.as_str())?);
        wishes.iter().filter(|(_, quality)| *quality > 0.0).find_map(|(tag, _)| Words::of_tag(tag))
    };
    chosen.or(usual).or_else(wanted).unwrap_or_default()
}
