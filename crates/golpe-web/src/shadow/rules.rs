use golpe_app::words::{Words, t};
use golpe_shadow::{Element, Mode};
use maud::{Markup, html};

use super::chip;
use crate::page::parts::{dialog, scrolling};

pub(crate) fn button(w: Words) -> Markup {
    html! { button.quiet type="button" command="show-modal" commandfor="rules" data-key="r" { (t!(w, "rules")) } }
}

pub(crate) fn sheet(w: Words, mode: Mode) -> Markup {
    let accuracy = t!(w, "rules-accuracy");
    let block = t!(w, "rules-block");
    let heads = html! { @for element in Element::ALL { th scope="col" { (chip(w, element)) } } };
    dialog(
        w,
        "rules",
        &t!(w, "rules-title"),
        html! {
            @for key in ["rules-round", "rules-attack", "rules-card", "rules-clues"] { p { (t!(w, key)) } }
            @if mode == Mode::Riposte { p.notice { (t!(w, "rival-riposte-about")) } }
            (scrolling(&accuracy, html! {
                table.grid {
                    caption { (accuracy) }
                    tr { th scope="col" { small { (t!(w, "attacker-target")) } } (heads) }
                    @for attacker in Element::ALL {
                        tr {
                            th scope="row" { (chip(w, attacker)) }
                            @for target in Element::ALL { td.weak[attacker.accuracy(target) < 100] { (attacker.accuracy(target)) "%" } }
                        }
                    }
                }
            }))
            table.grid {
                caption { (block) }
                tr { (heads) }
                tr { @for element in Element::ALL { td { (element.block()) "%" } } }
            }
            p.dim { (t!(w, "rules-keys")) }
        },
    )
}
