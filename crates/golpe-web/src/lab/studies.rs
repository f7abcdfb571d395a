//! The answers to a designer's own questions.

use golpe_app::lab::words::{self as told, row_name, studies};
use golpe_app::words::{Words, t};
use golpe_balance::{Gain, Growth, Worth};
use golpe_battle::Pack;
use maud::{Markup, html};

use super::report::{findings, sortable};
use crate::page::parts::{bar, scrolling};

pub fn worth(w: Words, pack: &Pack, worth: &Worth) -> Markup {
    let row = |label: &str, gain: &Gain| {
        let [with, without, difference] = studies::gain(w, gain);
        html! {
            tr {
                th scope="row" { (label) }
                td.rate data-value=(gain.with) { (with) (bar(gain.with, "accent")) }
                td.rate data-value=(gain.without) { (without) (bar(gain.without, "accent")) }
                td data-value=(gain.difference()) { b { (difference) } }
            }
        }
    };
    let columns = |first| [first, "column-with", "column-without", "column-change"];
    let overall = html! { (row(&t!(w, "column-teams"), &worth.teams)) (row(&t!(w, "column-duels"), &worth.one_on_one)) };
    let holders = html! { @for holder in &worth.creatures { (row(&row_name(w, pack, &holder.name), &holder.teams)) } };
    html! {
        section.card.stack {
            (findings(&row_name(w, pack, &worth.name), &studies::worth_verdicts(w, pack, worth)))
            (sortable(w, &t!(w, "column-rate"), &columns("column-rate"), overall))
            p.dim { (studies::worth_method(w, worth)) }
        }
        section.card.stack {
            h2 { (t!(w, "column-gains-most")) }
            (sortable(w, &t!(w, "column-gains-most"), &columns("column-creature"), holders))
        }
    }
}

pub fn growth(w: Words, pack: &Pack, growth: &Growth) -> Markup {
    let name = |name: &String| row_name(w, pack, name);
    html! {
        section.card.stack {
            (findings(&t!(w, "findings"), &studies::growth_verdicts(w, pack, growth)))
            p.dim { (t!(w, "growth-method")) }
        }
        @for comparison in &growth.levels {
            @let title = format!("{} {}", t!(w, "lab-level"), comparison.level);
            section.card.stack {
                h2 { (title) }
                (scrolling(&title, html! {
                    table.plain.ranking {
                        tr {
                            @for key in ["column-creature", "column-rate"] { th scope="col" { (t!(w, key)) } }
                            @for rival in &comparison.creatures { th scope="col" { (t!(w, "column-against")) " " (name(&rival.stage)) } }
                            th scope="col" { (t!(w, "moves")) }
                        }
                        @for (own, grown) in comparison.creatures.iter().enumerate() {
                            tr {
                                th scope="row" { (name(&grown.stage)) }
                                td.rate { b { (told::rate(w, grown.win_rate, grown.margin)) } (bar(grown.win_rate, "accent")) }
                                @for (other, rate) in grown.against.iter().enumerate() { td { @if other != own { (w.percent(*rate, 0)) } } }
                                td.list-cell { (told::some(w, grown.moves.iter().map(name), usize::MAX)) }
                            }
                        }
                    }
                }))
            }
        }
    }
}
