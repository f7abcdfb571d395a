use golpe_app::shadow::gauntlet::Gauntlet;
use golpe_app::shadow::words as shadow;
use golpe_app::words::{Words, t};
use maud::{Markup, html};

use super::{chip, fight_address, gauntlet_address};
use crate::page::Page;
use crate::page::parts::{art, bar, post};

pub(crate) fn page(page: &Page, gauntlet: &Gauntlet) -> Markup {
    let w = page.words;
    let (title, (score, par)) =
        (t!(w, "gauntlet-against", name = shadow::rival(w, gauntlet.mode)), gauntlet.standing());
    page.around(&title, html! {
        h1 { (title) }
        p.lead { (t!(w, "gauntlet-about")) }
        section.card.verdict {
            @if gauntlet.next_leg().is_none() {
                h2.win[score >= par] { (t!(w, if score >= par { "gauntlet-above" } else { "gauntlet-below" }, by = w.decimal((score - par).abs(), 2))) }
            }
            p { (standing(w, gauntlet)) }
            ul.meters {
                @for (key, points, class) in [("gauntlet-you", score, "good"), ("gauntlet-coach", par, "accent")] {
                    li { span { (t!(w, key)) } (bar(points / gauntlet.legs.len() as f64, class)) b.figure { (w.decimal(points, 2)) } }
                }
            }
            .row { (next(w, gauntlet)) a.button href="/shadow" { (t!(w, "other-rivals")) } }
        }
        ol.roster {
            @for (index, leg) in gauntlet.legs.iter().enumerate() {
                li.card.next[gauntlet.next_leg() == Some(index)] {
                    (art(leg.creature.name(), "")) b { (leg.creature) } (chip(w, leg.creature.element()))
                    (bar(leg.par, "accent"))
                    small { (t!(w, "par", par = w.decimal(leg.par, 2))) }
                    @if gauntlet.next_leg() == Some(index) { span.tag { (t!(w, "gauntlet-up")) } }
                    @if let Some((result, id)) = leg.result.zip(leg.fight) {
                        a class={ "tag " (result.code()) } href=(fight_address(id)) {
                            (t!(w, format!("outcome-{}", result.code()))) " " (format!("{}{}", if result.value() >= leg.par { "+" } else { "" }, w.decimal(result.value() - leg.par, 2)))
                        }
                    }
                }
            }
        }
    })
}

pub(crate) fn standing(w: Words, gauntlet: &Gauntlet) -> String {
    let ((score, par), done) =
        (gauntlet.standing(), gauntlet.next_leg().unwrap_or(gauntlet.legs.len()));
    t!(w, "gauntlet-standing", done = done, score = w.short(score), par = w.decimal(par, 2))
}

/// The button for the next fight, if there is one.
pub(crate) fn next(w: Words, gauntlet: &Gauntlet) -> Markup {
    html! {
        @if let Some(index) = gauntlet.next_leg() {
            @let label = t!(w, "gauntlet-next", name = gauntlet.legs[index].creature.name());
            (post(&gauntlet_address(gauntlet.id), &[], html! { button.primary data-key="n" { (label) } }))
        }
    }
}
