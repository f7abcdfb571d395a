use golpe_battle::{Move, Pack, Rules, Team};
use maud::{Markup, html};

use super::{Shelf, names, tabs, type_chip, type_chips};
use crate::app::damage::Damage;
use crate::failure::Result;
use crate::html::Page;
use crate::html::form::Fields;
use crate::html::parts::{bar, failure};
use crate::words::{Words, battle, t};

/// Fields filled in with the pack's first and last creatures, so that the page is never empty.
pub(crate) fn example(shelf: &Shelf) -> Fields {
    let (mut fields, species) = (Fields::default(), shelf.pack.species());
    if let Some((attacker, defender)) = species.first().zip(species.last()) {
        fields.set("attacker", attacker.name().as_str());
        fields.set("defender", defender.name().as_str());
        let team = Team::read(&shelf.pack, attacker.name().as_str());
        let moves = team.iter().flat_map(|team| team.members()[0].moves());
        fields.set(
            "move",
            moves
                .max_by(|a, b| attacker.stab(a).total_cmp(&attacker.stab(b)))
                .map_or("", |it| it.name().as_str()),
        );
    }
    fields
}

pub(crate) fn page(page: &Page, shelf: &Shelf, fields: &Fields, answer: &Result<Damage>) -> Markup {
    let (w, title) = (page.words, t!(page.words, "calculator"));
    let (species, is_standard) = (shelf.species(w), shelf.pack.rules() != Rules::Classic);
    let moves =
        names(w, "moves", shelf.pack.moves().iter().filter(|it| it.is_supported()).map(Move::name));
    let stages = || (-6..=6).rev().map(|stage: i8| (stage.to_string(), format!("{stage:+}")));
    page.around(&title, html! {
        (tabs(page, "/battles/damage", &shelf.gallery.pack))
        .spread { h1 { (title) } (shelf.picker(w, "/battles/damage", "")) }
        .cards {
            form.card.stack action="/battles/damage#answer" {
                input type="hidden" name="pack" value=(shelf.gallery.pack);
                .fields {
                    (fields.pick("attacker", &t!(w, "attacker"), &species))
                    (fields.pick("move", &t!(w, "move"), &moves))
                    (fields.pick("defender", &t!(w, "defender"), &species))
                }
                (species.suggestions()) (moves.suggestions())
                @if is_standard {
                    .fields.wide {
                        @for role in ["attacker", "defender"] {
                            .stack {
                                (fields.textarea(&format!("{role}_set"), &format!("{}: {}", t!(w, role), t!(w, "set-details")), "Level: 50\nEVs: 252 Atk\nJolly Nature"))
                                (fields.select(&format!("{role}_stage"), &t!(w, format!("{role}-stage")), "0", stages()))
                            }
                        }
                    }
                    (fields.checkbox("crit", &t!(w, "critical-hit")))
                    (fields.checkbox("burned", &t!(w, "attacker-burned")))
                }
                (fields.checkbox("any_move", &t!(w, "any-move")))
                div { button.primary { (t!(w, "calculate")) } }
            }
            section #answer .card.stack {
                @match answer {
                    Ok(damage) => (result(w, shelf, &shelf.pack, damage)),
                    Err(refusal) => (failure(w, refusal)),
                }
            }
        }
    })
}

fn result(w: Words, shelf: &Shelf, pack: &Pack, damage: &Damage) -> Markup {
    let rolls: Vec<_> = damage.forecast.rolls().iter().map(u32::to_string).collect();
    let portrait = |it: &golpe_battle::Creature| html! { div { (shelf.gallery.picture(it.species())) .chips { (type_chips(w, pack, it.species())) } } };
    html! {
        .lineup.facing { (portrait(&damage.attacker)) (type_chip(w, pack, damage.used.type_name())) (portrait(&damage.defender)) }
        h2 { (battle::damage_headline(w, damage)) }
        (bar(damage.shares()[1], "bad"))
        @if let Some(effect) = battle::damage_effect(w, damage) { p { (effect) } }
        @if let Some(reckoning) = damage.forecast.reckoning() { p { code { (battle::sum(w, pack, &reckoning, &[])) } } }
        @if rolls.len() > 1 { p.dim { (t!(w, "rolls", rolls = rolls.join(" "))) } }
        ul.meters {
            @for (uses, &chance) in (1..).zip(&damage.knockouts) {
                li { span { (t!(w, "knockout-in", uses = uses)) } (bar(chance, "accent")) b.figure { (w.percent(chance, 1)) } }
            }
        }
        @if damage.is_cut_short() { p.notice { (t!(w, "knockout-cut")) } }
        p.dim { (t!(w, "knockout-note")) }
        @for warning in battle::warnings(w, &damage.warnings) { p.notice { (warning) } }
    }
}
