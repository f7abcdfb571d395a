//! One team: its members, its paste and its name.

use golpe_app::arena::kept_teams;
use golpe_app::arena::words::battle;
use golpe_app::failure::Failure;
use golpe_app::words::{Words, t};
use golpe_battle::{Creature, Team};
use maud::{Markup, html};

use super::{HERE, Opened};
use crate::arena::{tabs, type_chip, type_chips};
use crate::page::{Page, parts};

const FULL_TEAM: usize = 6;

pub(super) fn page(page: &Page, opened: &Opened, failure: Option<&Failure>) -> Markup {
    let w = page.words;
    let Opened { team, pack, sets, .. } = opened;
    let address = opened.address();
    let checked = (!sets.is_empty()).then(|| kept_teams::checked(pack, sets));
    page.at(address.clone()).around(&team.name, html! {
        (tabs(page, HERE, &team.pack))
        h1.wraps { (team.name) }
        p.dim.wraps { (pack.name()) " · " (crate::arena::rules(w, pack)) }
        @if let Some(failure) = failure { (parts::failure(w, failure)) }
        .row {
            @if sets.len() < FULL_TEAM { a.button.primary href={ (address) "/creatures" } { (t!(w, "team-add")) } }
            @if !sets.is_empty() && !team.is_removed {
                a.button href={ "/battles?pack=" (parts::escaped(&team.pack)) "&a_kept=" (team.id) "&size=" (sets.len()) "#own" } { (t!(w, "team-battle")) }
            }
        }
        @match &checked {
            None => section.card { (parts::empty("fuecoco", &t!(w, "team-empty"))) },
            Some(Ok(legal)) => (members(w, opened, legal)),
            Some(Err(fault)) => (parts::failure(w, fault)),
        }
        .cards.halves {
            @if !sets.is_empty() { (export(w, opened)) }
            (upkeep(w, opened))
        }
    })
}

fn members(w: Words, opened: &Opened, team: &Team) -> Markup {
    html! {
        @for warning in battle::warnings(w, team.warnings()) { p.notice { (warning) } }
        ol.cards.members {
            @for (slot, creature) in team.members().iter().enumerate() { (member(w, opened, slot, creature)) }
        }
    }
}

fn member(w: Words, opened: &Opened, slot: usize, creature: &Creature) -> Markup {
    let address = opened.member_address(slot);
    let act = |action: &str, key: &str| {
        html! { form method="post" action={ (address) "/" (action) } { (opened.revision()) button.quiet { (t!(w, key)) } } }
    };
    let belongings = [
        creature.ability().map(|it| w.name(it.name())),
        creature.item().map(|it| w.name(it.name())),
    ];
    html! {
        li.card.stack {
            .portrayed {
                span aria-hidden="true" { (opened.gallery.picture(creature.species())) }
                div {
                    h2.wraps { (w.name(creature.name())) }
                    .chips { (type_chips(w, &opened.pack, creature.species())) }
                    p.dim.wraps { (belongings.into_iter().flatten().collect::<Vec<_>>().join(" · ")) }
                }
            }
            ul.wraps {
                @for known in creature.moves() { li.spread { b { (w.name(known.name())) } (type_chip(w, &opened.pack, known.type_name())) } }
            }
            .row {
                a.button href=(address) { (t!(w, "member-edit")) }
                @if slot > 0 { (act("lead", "member-lead")) }
                (act("remove", "remove"))
            }
        }
    }
}

fn export(w: Words, opened: &Opened) -> Markup {
    html! {
        section.card.stack {
            h2 { (t!(w, "team-export")) }
            label { (t!(w, "team-export-about")) textarea #paste rows="10" readonly { (opened.team.paste) } }
            .row {
                button type="button" data-copies="paste" data-done=(t!(w, "team-copied")) hidden { (t!(w, "team-copy")) }
                a.button href={ (opened.address()) "/team.txt" } download="team.txt" { (t!(w, "team-download")) }
            }
        }
    }
}

fn upkeep(w: Words, opened: &Opened) -> Markup {
    let address = opened.address();
    let (action, key) =
        if opened.team.is_removed { ("restore", "pack-restore") } else { ("remove", "remove") };
    html! {
        section.card.stack {
            h2 { (t!(w, "pack-upkeep")) }
            form.fields method="post" action=(address) {
                label { (t!(w, "pack-name")) input name="name" value=(opened.team.name) required; }
                div { button { (t!(w, "pack-rename")) } }
            }
            (parts::post(&format!("{address}/{action}"), &[], html! { button { (t!(w, key)) } }))
        }
    }
}
