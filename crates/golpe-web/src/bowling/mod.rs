//! The scorebook's pages.

mod entry;
mod history;
mod lobby;
pub(crate) mod routes;
mod sheet;

use golpe_app::words::{Words, t};
use golpe_scorebook::Bowled;
use maud::{Markup, html};

use crate::page::Page;

pub(crate) fn address(series: i64) -> String {
    format!("/bowling/series/{series}")
}

fn tabs(page: &Page, current: &str) -> Markup {
    let tabs = [
        ("/bowling", "score-sheets"),
        ("/bowling/history", "history"),
        ("/bowling/import", "in-and-out"),
    ];
    html! {
        nav.tabs aria-label=(t!(page.words, "bowling")) {
            @for (path, key) in tabs { a href=(path) aria-current=[(path == current).then_some("page")] { (t!(page.words, key)) } }
        }
    }
}

/// A series' date, place, league and variant.
fn heading(w: Words, of: &Bowled) -> String {
    let parts = [
        of.date.clone().unwrap_or_default(),
        of.place.clone(),
        of.league.clone(),
        if of.no_tap { t!(w, "no-tap") } else { String::new() },
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn suggestions(id: &str, names: &[String]) -> Markup {
    html! { datalist id=(id) { @for name in names.iter().take(500) { option value=(name) {} } } }
}
