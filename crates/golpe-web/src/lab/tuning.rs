//! The ways to meet a goal, for the lab page and for a file that stands alone.

use golpe_app::lab::words::{diff, tuning as told};
use golpe_app::words::{Words, t};
use golpe_balance::{Amendment, TunedRate, Tuning, Way};
use golpe_battle::Pack;
use maud::{Markup, html};

use super::report::{findings, sortable};
use crate::page::parts::bar;

/// A longer list of edits starts folded.
const SHORT_LIST: usize = 12;

/// `controls` has what stands under each way, in order, on a page that can act on them.
pub fn tuning(w: Words, pack: &Pack, tuning: &Tuning, controls: &[Markup]) -> Markup {
    html! {
        section.card.stack {
            (findings(&t!(w, "findings"), &told::verdicts(w, pack, tuning)))
            p.dim { (told::method(w, tuning)) }
        }
        @for (index, way) in tuning.ways().enumerate() {
            section.card.stack.way {
                h2 { (told::heading(w, way, index + 1)) }
                (edits(w, pack, &way.edits))
                @for note in told::notes(w, pack, way) { p { (note) } }
                (rates(w, pack, way))
                @if let Some(controls) = controls.get(index) { (controls) }
            }
        }
    }
}

fn edits(w: Words, pack: &Pack, edits: &[Amendment]) -> Markup {
    let list = html! {
        ul.findings {
            @for edit in edits {
                @let [figure, change] = diff::edit(w, pack, &edit.figure, Some(edit.old));
                li { (figure) " " b { (change) } }
            }
        }
    };
    match edits.len() {
        0 => html! {},
        1..=SHORT_LIST => list,
        count => html! { details { summary { (t!(w, "tune-more-edits", count = count)) } (list) } },
    }
}

/// The creatures of the goal, and those that the edits move.
fn rates(w: Words, pack: &Pack, way: &Way) -> Markup {
    let row = |rate: &TunedRate| {
        let [name, before, after, change, verdict] = told::row(w, pack, rate);
        html! {
            tr {
                th scope="row" { (name) @if rate.is_off { " " span.tag.slip { (verdict) } } }
                td.rate data-value=(rate.before) { (before) (bar(rate.before, "accent")) }
                td.rate data-value=(rate.after) { b { (after) } (bar(rate.after, if rate.is_off { "warn" } else { "good" })) }
                td data-value=(rate.after - rate.before) { (change) }
            }
        }
    };
    let shown = way.creatures.iter().filter(|rate| rate.is_in_goal || rate.is_moved);
    let columns = ["column-creature", "column-before", "column-after", "column-change"];
    sortable(w, &t!(w, "column-rate"), &columns, html! { @for rate in shown { (row(rate)) } })
}
