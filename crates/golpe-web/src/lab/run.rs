//! A run's own page.

use golpe_app::failure::Failure;
use golpe_app::lab::RunRow;
use golpe_app::packs::LONGEST_NAME;
use golpe_app::words::{Words, t};
use maud::{Markup, html};

use super::address;
use crate::page::parts::{bar, post};
use crate::page::{Page, parts};

pub(super) fn waiting(page: &Page, row: &RunRow, [done, due]: [u64; 2], can_hurry: bool) -> Markup {
    let w = page.words;
    let share = done as f64 / due.max(1) as f64;
    page.around(&t!(w, "lab"), html! {
        section.empty {
            (parts::art("lab", ""))
            h1 { (row.name) }
            (bar(share, "accent"))
            p role="status" { (t!(w, "lab-progress", share = w.percent(share, 0))) }
            @if can_hurry { (post(&format!("{}/hurry", address(row.id)), &[], html! { button.primary { (t!(w, "tune-hurry")) } })) }
            (post(&format!("{}/cancel", address(row.id)), &[], html! { button { (t!(w, "cancel")) } }))
        }
    })
}

/// A run that was cancelled, or that failed. `edits` lists those that it has.
pub(super) fn halted(page: &Page, row: &RunRow, failure: &Failure, edits: Markup) -> Markup {
    let w = page.words;
    page.around(&row.name, html! {
        h1 { (row.name) }
        section.card.stack {
            (parts::failure(w, failure))
            (post(&format!("{}/resume", address(row.id)), &[], html! { button.primary { (t!(w, "lab-resume")) } }))
        }
        (edits)
        (upkeep(w, row))
    })
}

pub(super) fn finished(page: &Page, row: &RunRow, content: Markup) -> Markup {
    let w = page.words;
    page.around(&row.name, html! {
        .spread { h1 { (row.name) } a href={ (address(row.id)) "/files/report.html" } download { (t!(w, "lab-download")) } }
        (content)
        (upkeep(w, row))
    })
}

/// The ways on from a route that has been played.
pub(super) fn route_links(w: Words, row: &RunRow) -> Markup {
    html! {
        .row {
            a.button href={ "/lab?pack=" (row.pack) "&ask=journey&from=" (row.id) } { (t!(w, "route-edit")) }
            a href={ (address(row.id)) "/files/route.csv" } download="route.csv" { (t!(w, "route-download")) }
        }
    }
}

fn upkeep(w: Words, row: &RunRow) -> Markup {
    let (action, label) =
        if row.is_removed { ("restore", "pack-restore") } else { ("remove", "lab-remove") };
    html! {
        section.card.stack {
            h2 { (t!(w, "pack-upkeep")) }
            form.stack method="post" action={ (address(row.id)) "/name" } {
                label { (t!(w, "pack-name")) input name="name" value=(row.name) required maxlength=(LONGEST_NAME); }
                div { button { (t!(w, "pack-rename")) } }
            }
            (post(&format!("{}/{action}", address(row.id)), &[], html! { button { (t!(w, label)) } }))
        }
    }
}
