//! Uploading a pack, and what was found in it.

use std::sync::Arc;

use golpe_app::arena::words::battle::pack_rules;
use golpe_app::codes::level;
use golpe_app::failure::Failure;
use golpe_app::packs;
use golpe_app::packs::{BUNDLED, LONGEST_NAME, Listed, Removed, Source, Upload};
use golpe_app::words::{Words, t};
use golpe_battle::Pack;
use golpe_packs::{EFFECTS_FILE, Level, Problem, Reading};
use maud::{Markup, html};

use crate::arena::{tabs, type_chip};
use crate::page::form::Fields;
use crate::page::parts::{art, post};
use crate::page::{Page, parts, problems};

/// Why an upload was not kept.
pub(crate) enum Refusal {
    Failed(Failure),
    Unplayable(Arc<Reading>),
}

pub(crate) fn list(
    page: &Page,
    listed: &[Listed],
    removed: &[Removed],
    fields: &Fields,
    refusal: Option<&Refusal>,
) -> Markup {
    let w = page.words;
    let title = t!(page.words, "packs");
    let uploaded = &listed[BUNDLED.len()..];
    page.around(&title, html! {
        (tabs(page, "/packs", ""))
        h1 { (title) }
        p.lead { (t!(w, "packs-about")) }
        @match refusal {
            Some(Refusal::Failed(failure)) => (parts::failure(w, failure)),
            Some(Refusal::Unplayable(reading)) => section.card.stack {
                p.notice.bad role="alert" { (t!(w, "pack-refused")) }
                (found(w, reading.problems()))
            },
            None => {},
        }
        .cards.halves {
            (upload_form(w, fields))
            section.card {
                h2 { (t!(w, "packs-uploaded")) }
                @if uploaded.is_empty() { (parts::empty("pack", &t!(w, "no-packs"))) }
                ul.list { @for pack in uploaded { li { (art("pack", "")) a href={ "/packs/" (pack.id) } { (pack.name) } } } }
            }
        }
        @if !removed.is_empty() {
            section #removed .card {
                h2 { (t!(w, "packs-removed")) }
                ul.list { @for pack in removed { (removed_entry(w, pack)) } }
            }
        }
    })
}

/// The form for a new pack or, if the field `replaces` has an id, for a new version of that one.
fn upload_form(w: Words, fields: &Fields) -> Markup {
    let charts = [(String::new(), t!(w, "pack-own-chart"))]
        .into_iter()
        .chain(BUNDLED.map(|name| (name.into(), name.into())));
    html! {
        form.card.stack method="post" action="/packs" enctype="multipart/form-data" data-drop {
            @if fields.has("replaces") {
                h2 { (t!(w, "pack-version")) }
                p.dim { (t!(w, "pack-version-about")) }
                input type="hidden" name="replaces" value=(fields.get("replaces"));
            } @else {
                h2 { (t!(w, "pack-new")) }
            }
            label { (t!(w, "pack-files")) input type="file" name="files" multiple required; }
            div hidden { label { (t!(w, "pack-folder")) input type="file" webkitdirectory; } }
            .fields.wide {
                @if !fields.has("replaces") { (fields.input("name", &t!(w, "pack-name"), "text")) }
                (fields.select("chart", &t!(w, "pack-chart"), "", charts))
            }
            (fields.checkbox("turn_chart", &t!(w, "pack-turn")))
            div { button.primary { (t!(w, "upload")) } }
        }
    }
}

fn removed_entry(w: Words, pack: &Removed) -> Markup {
    let address = format!("/packs/{}", pack.id);
    let megabytes = w.decimal(pack.bytes as f64 / 1e6, 1);
    html! {
        li {
            span { (parts::clipped(&pack.name)) small.dim { (t!(w, "pack-removed-about", date = &pack.added_on, size = megabytes)) } }
            (parts::restore_or_delete(w, &address, &pack.name, &t!(w, "pack-delete-about")))
        }
    }
}

pub(crate) fn show(page: &Page, id: &str, source: &Source, reading: &Reading) -> Markup {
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
            }
        }
        section.card.stack {
            h2 { (t!(w, "pack-problems")) }
            p.dim { (t!(w, if reading.pack().is_none() { "pack-skipped" } else { "pack-sound" })) }
            (found(w, reading.problems()))
            @if reading.starting_effects().is_some() {
                p { (t!(w, "pack-effects-about")) }
                div { a.button href={ "/packs/" (id) "/effects" } download=(EFFECTS_FILE) { (t!(w, "pack-effects")) } }
            }
        }
        @if let Source::Uploaded(upload) = source { (upkeep(w, id, upload)) }
    })
}

/// What can be done to an uploaded pack.
fn upkeep(w: Words, id: &str, upload: &Upload) -> Markup {
    let mut fields = Fields::default();
    fields.set("replaces", id);
    fields.set("chart", upload.chart.clone().unwrap_or_default());
    fields.set("turn_chart", if upload.turn_chart { "on" } else { "" });
    html! {
        .cards.halves {
            (upload_form(w, &fields))
            section.card.stack {
                h2 { (t!(w, "pack-upkeep")) }
                form.stack method="post" action={ "/packs/" (id) "/name" } {
                    label { (t!(w, "pack-name")) input name="name" value=(upload.name) required maxlength=(LONGEST_NAME); }
                    div { button { (t!(w, "pack-rename")) } }
                }
                p.dim { (t!(w, "pack-remove-about")) }
                (post(&format!("/packs/{id}/remove"), &[], html! { button { (t!(w, "pack-remove")) } }))
            }
        }
    }
}

pub(crate) fn counts(w: Words, pack: &Pack) -> Markup {
    let labels = ["count-types", "moves", "count-simulated", "count-creatures"];
    let mut counts: Vec<_> = labels.into_iter().zip(packs::counts(pack)).collect();
    if pack.is_full() {
        counts.push(("count-abilities", pack.abilities().len()));
        counts.push(("count-items", pack.items().len()));
        counts.push(("count-conditions", pack.conditions().len()));
    }
    if !pack.trainers().is_empty() {
        counts.push(("count-trainers", pack.trainers().len()));
    }
    parts::figures(counts.into_iter().map(|(label, count)| (t!(w, label), count.to_string())))
}

/// The errors come first.
fn found(w: Words, found: &[Problem]) -> Markup {
    let levels = [Level::Error, Level::Warning, Level::Note].into_iter();
    let found =
        levels.flat_map(|level| found.iter().filter(move |problem| problem.level() == level));
    let place = |problem: &Problem| match problem.line() {
        Some(line) => format!("{}, {}", problem.file(), t!(w, "place-line", number = line)),
        None => problem.file().to_owned(),
    };
    html! { ul.problems { @for problem in found { (problems::item(w, level(problem.level()), &place(problem), &Failure::from(problem).words_on_page(w))) } } }
}
