//! Uploading a pack, and what was found in it.

use golpe_app::arena::words::battle::pack_rules;
use golpe_app::codes::level;
use golpe_app::failure::Failure;
use golpe_app::packs;
use golpe_app::packs::{BUNDLED, Listed};
use golpe_app::words::{Words, t};
use golpe_battle::Pack;
use golpe_packs::{Level, Problem, Reading};
use maud::{Markup, html};

use crate::arena::{tabs, type_chip};
use crate::page::form::Fields;
use crate::page::parts::{art, post};
use crate::page::{Page, parts, problems};

pub(crate) fn list(page: &Page, listed: &[Listed]) -> Markup {
    let w = page.words;
    let title = t!(page.words, "packs");
    let fields = Fields::default();
    let charts = [(String::new(), t!(w, "pack-own-chart"))]
        .into_iter()
        .chain(BUNDLED.map(|name| (name.into(), name.into())));
    let uploaded = &listed[BUNDLED.len()..];
    page.around(&title, html! {
        (tabs(page, "/packs", ""))
        h1 { (title) }
        p.lead { (t!(w, "packs-about")) }
        .cards.halves {
            form.card.stack method="post" action="/packs" enctype="multipart/form-data" data-drop {
                h2 { (t!(w, "pack-new")) }
                label { (t!(w, "pack-files")) input type="file" name="files" multiple required; }
                div hidden { label { (t!(w, "pack-folder")) input type="file" webkitdirectory; } }
                .fields.wide {
                    (fields.input("name", &t!(w, "pack-name"), "text"))
                    (fields.select("chart", &t!(w, "pack-chart"), "", charts))
                }
                (fields.checkbox("turn_chart", &t!(w, "pack-turn")))
                div { button.primary { (t!(w, "upload")) } }
            }
            section.card {
                h2 { (t!(w, "packs-uploaded")) }
                @if uploaded.is_empty() { (parts::empty("pack", &t!(w, "no-packs"))) }
                ul.list { @for pack in uploaded { li { (art("pack", "")) a href={ "/packs/" (pack.id) } { (pack.name) } } } }
            }
        }
    })
}

pub(crate) fn show(page: &Page, id: &str, reading: &Reading) -> Markup {
    let w = page.words;
    let pack = reading.usable();
    page.around(pack.name(), html! {
        (tabs(page, "/packs", id))
        (parts::intro("pack", pack.name(), &pack_rules(w, pack)))
        section.card.stack {
            (counts(w, pack))
            .chips { @for row in pack.types() { (type_chip(w, pack, row.name().as_str())) } }
            .row {
                @if !pack.species().is_empty() { a.button.primary href={ "/battles?pack=" (id) "#own" } { (t!(w, "pack-play")) } }
                @if pack.species().len() > 1 { a.button href={ "/lab?pack=" (id) } { (t!(w, "lab")) } }
                (post(&format!("/packs/{id}/remove"), &[], html! { button.quiet { (t!(w, "pack-remove")) } }))
            }
        }
        section.card.stack {
            h2 { (t!(w, "pack-problems")) }
            p.dim { (t!(w, if reading.pack().is_none() { "pack-skipped" } else { "pack-sound" })) }
            (found(w, reading.problems()))
        }
    })
}

pub(crate) fn counts(w: Words, pack: &Pack) -> Markup {
    let labels = ["count-types", "moves", "count-simulated", "count-creatures"];
    let mut counts: Vec<_> = labels.into_iter().zip(packs::counts(pack)).collect();
    if pack.is_full() {
        counts.push(("count-abilities", pack.abilities().len()));
        counts.push(("count-items", pack.items().len()));
        counts.push(("count-conditions", pack.conditions().len()));
    }
    parts::figures(counts.into_iter().map(|(label, count)| (t!(w, label), count.to_string())))
}

/// The errors come first.
fn found(w: Words, found: &[Problem]) -> Markup {
    let mut found: Vec<_> = found.iter().collect();
    found.sort_by_key(|problem| {
        (problem.level() != Level::Error, problem.level() != Level::Warning)
    });
    let place = |problem: &Problem| match problem.line() {
        Some(line) => format!("{}, {}", problem.file(), t!(w, "place-line", number = line)),
        None => problem.file().to_owned(),
    };
    html! { ul.problems { @for problem in found { (problems::item(w, level(problem.level()), &place(problem), &Failure::from(problem).words(w))) } } }
}
