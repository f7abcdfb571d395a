//! The notebook, in which the player strikes types off, and what the review makes of it.

use golpe_app::shadow::fights::Seen;
use golpe_app::shadow::notebook::{Deduction, Evidence, Notebook};
use golpe_app::shadow::words as shadow;
use golpe_app::words::{Words, t};
use golpe_shadow::{Element, View};
use maud::{Markup, html};

use super::{board, chip};
use crate::page::Page;
use crate::page::parts::{art, post_turn};

/// What each type would do against the player's creature, over what the shadow has done.
pub(crate) fn section(page: &Page, view: &View, notebook: &Notebook, address: &str) -> Markup {
    let w = page.words;
    let mine = view.you().element();
    let evidence = Evidence::of(view);
    html! {
        section #notebook .card.stack {
            h2 { (t!(w, "notebook")) }
            p.dim { (t!(w, if Notebook::is_open(view) { "notebook-about" } else { "notebook-closed" })) }
            table.notebook {
                tr {
                    td {}
                    @for key in ["notebook-you-miss", "notebook-it-misses", "notebook-it-blocks"] { th scope="col" { (t!(w, key)) } }
                }
                @for theirs in Element::ALL {
                    tr.cleared[notebook.is_struck(theirs)] {
                        th scope="row" { (strike_button(w, view, notebook, theirs, address)) }
                        @for percent in [100 - mine.accuracy(theirs), 100 - theirs.accuracy(mine), theirs.block()] {
                            td { (percent) "%" }
                        }
                    }
                }
                tr.seen {
                    th scope="row" { (t!(w, "notebook-seen")) }
                    @for count in [evidence.your_misses, evidence.its_misses, evidence.its_blocks] {
                        td { (t!(w, "notebook-count", times = count.times, all = count.out_of)) }
                    }
                }
            }
            (board::odds(page, view, address))
        }
    }
}

fn strike_button(
    w: Words,
    view: &View,
    notebook: &Notebook,
    element: Element,
    address: &str,
) -> Markup {
    let is_struck = notebook.is_struck(element);
    let twins = element.creatures().into_iter().filter(|&twin| twin != view.you());
    let button = html! {
        button name="element" value=(element.code()) aria-pressed=(is_struck) data-key=(element as usize + 1) disabled[!Notebook::is_open(view)] {
            span.twins { @for twin in twins { (art(twin.name(), "")) } }
            (chip(w, element))
        }
    };
    post_turn(&format!("{address}/notebook"), &[("is_struck", &(!is_struck).to_string())], button)
}

pub(crate) fn deductions(w: Words, fight: &Seen, notebook: &Notebook) -> Markup {
    let view = &fight.view;
    let deductions = notebook.deductions(fight);
    let sound = deductions.iter().filter(|(_, deduction)| deduction.is_sound()).count();
    let score = if Element::ALL.into_iter().any(|element| notebook.is_struck(element)) {
        t!(w, "deductions-score", sound = sound, all = deductions.len())
    } else {
        t!(w, "deductions-none")
    };
    let entry = |theirs: Element, deduction: Deduction| {
        let [label, reason] = shadow::deduction(w, deduction, view.you().element(), theirs);
        let is_culprit = view.opponent().is_some_and(|shadow| shadow.element() == theirs);
        html! {
            li {
                span {
                    (chip(w, theirs)) " "
                    span class={ "tag " (if deduction.is_sound() { "best" } else { "slip" }) } { (label) } " "
                    @if is_culprit { span.tag { (t!(w, "deductions-culprit")) } }
                    small { (reason) }
                }
            }
        }
    };
    html! {
        section #deductions .card.stack {
            h2 { (t!(w, "deductions")) }
            p { (score) }
            ul.list { @for (theirs, deduction) in deductions { (entry(theirs, deduction)) } }
        }
    }
}
