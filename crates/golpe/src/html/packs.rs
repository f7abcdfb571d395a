//! Uploading a pack, and what was found in it.

use golpe_packs::Reading;
use maud::{Markup, html};

use super::Page;
use super::arena::tabs;
use super::form::Fields;
use super::parts::post;
use crate::app::packs::{self, BUNDLED, Listed};
use crate::codes::level;
use crate::words::{battle, t};

pub(crate) fn list(page: &Page, listed: &[Listed]) -> Markup {
    let (w, title, fields) = (page.words, t!(page.words, "packs"), Fields::default());
    let charts = [(String::new(), t!(w, "pack-own-chart"))]
        .into_iter()
        .chain(BUNDLED.map(|it| (it.into(), it.into())));
    page.around(&title, html! {
        (tabs(page, "/packs", ""))
        h1 { (title) }
        p.lead { (t!(w, "packs-about")) }
        form.card.stack method="post" action="/packs" enctype="multipart/form-data" {
            label { (t!(w, "pack-files")) input type="file" name="files" multiple required; }
            .fields {
                (fields.input("name", &t!(w, "pack-name"), "text"))
                (fields.select("chart", &t!(w, "pack-chart"), "", charts))
            }
            (fields.checkbox("turn_chart", &t!(w, "pack-turn")))
            div { button.primary { (t!(w, "upload")) } }
        }
        ul.list {
            @for pack in &listed[BUNDLED.len()..] { li { a href={ "/packs/" (pack.id) } { (pack.name) } } }
        }
    })
}

pub(crate) fn show(page: &Page, id: &str, reading: &Reading) -> Markup {
    let (w, pack) = (page.words, reading.usable());
    page.around(pack.name(), html! {
        (tabs(page, "/packs", id))
        h1 { (pack.name()) }
        p.lead { (battle::pack_summary(w, pack)) }
        .row {
            @if !pack.species().is_empty() { a.button.primary href={ "/battles?pack=" (id) "#own" } { (t!(w, "pack-play")) } }
            @if pack.species().len() > 1 { a.button href={ "/lab?pack=" (id) } { (t!(w, "lab")) } }
            (post(&format!("/packs/{id}/remove"), &[], html! { button.quiet { (t!(w, "pack-remove")) } }))
        }
        section.card.stack {
            h2 { (t!(w, "pack-problems")) }
            @if reading.pack().is_none() { p { (t!(w, "pack-skipped")) } }
            @for problem in reading.problems() {
                @let level = level(problem.level());
                p.notice.bad[level == "error"] { b { (t!(w, format!("level-{level}"))) ": " } (packs::failure_of(problem).words(w)) }
            }
        }
    })
}
