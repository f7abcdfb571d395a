use golpe_app::arena::words::battle;
use golpe_app::words::{Words, t};
use golpe_battle::Pack;
use maud::{Markup, html};

use super::{PackChoice, tabs, type_chip};
use crate::page::Page;
use crate::page::parts::scrolling;

pub(crate) fn page(page: &Page, choice: &PackChoice) -> Markup {
    let w = page.words;
    let title = t!(page.words, "type-chart");
    page.around(
        &title,
        html! {
            (tabs(page, "/battles/chart", &choice.gallery.pack))
            .spread { h1 { (title) } (choice.picker(w, "/battles/chart", "")) }
            section.card.stack { p.dim { (t!(w, "chart-about")) } (grid(w, &choice.pack)) }
        },
    )
}

pub(crate) fn grid(w: Words, pack: &Pack) -> Markup {
    let names = || pack.types().iter().map(|row| row.name().as_str());
    scrolling(
        &t!(w, "type-chart"),
        html! {
            table.grid.dense[pack.types().len() > 6] {
                tr {
                    th scope="col" { small { (t!(w, "attacker-target")) } }
                    @for name in names() { th scope="col" { (type_chip(w, pack, name)) } }
                }
                @for attacking in names() {
                    tr {
                        th scope="row" { (type_chip(w, pack, attacking)) }
                        @for multiplier in names().flat_map(|defending| pack.effectiveness(attacking, &[defending])) {
                            td class=(battle::strength(multiplier)) { @if multiplier != 1.0 { (w.short(multiplier)) } }
                        }
                    }
                }
            }
        },
    )
}
