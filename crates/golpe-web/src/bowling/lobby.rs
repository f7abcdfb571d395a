//! Starting a series, finding one, and moving games in and out.

use golpe_app::bowling::import::Imported;
use golpe_app::bowling::night::MOST_BOWLERS;
use golpe_app::failure::{Failure, Result};
use golpe_app::words::{Words, t};
use golpe_scorebook::series::Series;
use maud::{Markup, html};

use super::{address, heading, suggestions, tabs};
use crate::page::form::Fields;
use crate::page::{Page, parts, problems};

pub(crate) const LISTED: u32 = 15;
const REFUSALS_SHOWN: usize = 200;

/// `known` holds the bowlers and the leagues, and `skipped` how many later series are not listed.
pub(crate) fn page(
    page: &Page,
    fields: &Fields,
    failure: Option<&Failure>,
    known: [&[String]; 2],
    series: &[Series],
    skipped: u32,
) -> Markup {
    let w = page.words;
    let suggesting = |name: &str, label: &str, list: &str| html! { label { (label) input name=(name) list=(list) value=(fields.get(name)) autocomplete="off"; } };
    let teams = || {
        [("", "–"), ("1", "A"), ("2", "B")]
            .map(|(value, label)| (value.to_owned(), label.to_owned()))
    };
    let bowler = |seat: usize| {
        html! {
            .seat {
                (suggesting(&format!("name{seat}"), &t!(w, "bowler-number", number = seat), "bowlers"))
                (fields.select(&format!("team{seat}"), &t!(w, "team"), "", teams()))
                (fields.input(&format!("average{seat}"), &t!(w, "entering-average"), "number"))
            }
        }
    };
    page.around(&t!(w, "bowling"), html! {
        (tabs(page, "/bowling"))
        .cards.halves {
            form.card.stack method="post" action="/bowling" {
                h1 { (t!(w, "new-series")) }
                @if let Some(failure) = failure { (parts::failure(w, failure)) }
                @for seat in 1..=2 { (bowler(seat)) }
                details open[fields.has("name3")] { summary { (t!(w, "more-bowlers")) } .stack { @for seat in 3..=MOST_BOWLERS { (bowler(seat)) } } }
                details open[fields.has("league")] {
                    summary { (t!(w, "league-options")) }
                    .stack {
                        .fields {
                            (suggesting("league", &t!(w, "league"), "leagues"))
                            (fields.input("place", &t!(w, "place"), "text")) (fields.input("date", &t!(w, "date"), "date"))
                        }
                        .fields { @for name in ["basis", "percent"] { (fields.input(name, &t!(w, name), "number")) } }
                        p.dim { (t!(w, "handicap-blank")) " " (t!(w, "handicap-about")) }
                        (fields.checkbox("no_tap", &t!(w, "no-tap-about")))
                    }
                }
                (suggestions("bowlers", known[0])) (suggestions("leagues", known[1]))
                div { button.primary.large { (t!(w, "start-bowling")) } }
            }
            section.card {
                h2 { (t!(w, "score-sheets")) }
                @if series.is_empty() { (parts::empty("bowling", &t!(w, "no-series"))) }
                ul.list {
                    @for night in series {
                        @let names: Vec<_> = night.seats().iter().map(|line| line.row.bowler.as_str()).collect();
                        li {
                            span {
                                a href=(address(night.id)) { @if names.is_empty() { (t!(w, "all-deleted")) } @else { (names.join(", ")) } }
                                small.dim { (heading(w, &night.heading)) }
                            }
                            .chips { @for line in night.lines.iter().take(MOST_BOWLERS) { b.tag { (line.scratch()) } } }
                        }
                    }
                }
                @if series.len() == LISTED as usize { a href={ "/bowling?skip=" (skipped.saturating_add(LISTED)) } { (t!(w, "older")) } }
            }
        }
    })
}

pub(crate) fn import(page: &Page, fields: &Fields, outcome: Option<&Result<Imported>>) -> Markup {
    let w = page.words;
    let title = t!(page.words, "in-and-out");
    let orders = ["", "dmy", "mdy"].map(|order| {
        (
            order.to_owned(),
            t!(w, format!("order-{}", if order.is_empty() { "file" } else { order })),
        )
    });
    page.around(&title, html! {
        (tabs(page, "/bowling/import"))
        (parts::intro("bowling", &title, &t!(w, "import-about")))
        @match outcome {
            Some(Ok(done)) => (imported(w, done)),
            Some(Err(failure)) => (parts::failure(w, failure)),
            None => {},
        }
        form.card.stack method="post" action="/bowling/import" enctype="multipart/form-data" {
            label { (t!(w, "file")) input type="file" name="file" required; }
            .fields.wide {
                (fields.input("bowler", &t!(w, "import-bowler"), "text")) (fields.input("league", &t!(w, "import-league"), "text"))
                (fields.select("order", &t!(w, "date-order"), "", orders))
            }
            (fields.checkbox("no_tap", &t!(w, "no-tap-about")))
            .spread { button.primary { (t!(w, "import")) } a href="/bowling/games.csv" download { (t!(w, "export")) } }
        }
    })
}

fn imported(w: Words, done: &Imported) -> Markup {
    let counts = [
        ("count-imported", done.imported.to_string()),
        ("count-duplicates", done.duplicates.to_string()),
        ("count-refused", done.refused.len().to_string()),
    ];
    html! {
        section.card.stack role="status" {
            (parts::figures(counts.map(|(key, count)| (t!(w, key), count))))
            @if !done.refused.is_empty() || !done.notes.is_empty() {
                ul.problems {
                    @for note in &done.notes { (problems::item(w, "note", "", &note.words(w))) }
                    @for (line, failure) in done.refused.iter().take(REFUSALS_SHOWN) {
                        (problems::item(w, "error", &t!(w, "place-line", number = *line), &failure.words(w)))
                    }
                }
            }
            @if done.refused.len() > REFUSALS_SHOWN { p.dim { (t!(w, "more-refused", count = done.refused.len() - REFUSALS_SHOWN)) } }
            div { a.button href="/bowling/history" { (t!(w, "history")) } }
        }
    }
}
