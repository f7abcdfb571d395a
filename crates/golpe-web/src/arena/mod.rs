//! The pages of creature battles.

mod battle;
mod calculation;
mod calculator;
pub(crate) mod chart;
mod controls;
mod explained;
mod field;
mod lobby;
pub(crate) mod routes;
mod start;
mod teams;

use golpe_app::arena::words::battle::type_name;
use golpe_app::packs::{BUNDLED, Listed, Pictures, Source};
use golpe_app::words::{Words, t};
use golpe_battle::{Name, Pack, Side, Species, View};
use maud::{Markup, html};

use crate::page::form::Names;
use crate::page::parts::{art, escaped};
use crate::page::{Page, emblem, portrait};

pub(crate) fn address(id: i64) -> String {
    format!("/battles/{id}")
}

/// Where a pack's creatures get their pictures.
pub(crate) struct Gallery {
    pub pack: String,
    pub pictures: Pictures,
}

impl Gallery {
    pub(crate) fn picture(&self, species: &Species) -> Markup {
        let name = species.name().as_str();
        if let Some(file) = self.pictures.of(species) {
            html! { img.art.own src={ "/packs/" (self.pack) "/pictures/" (escaped(file)) } alt=(name) width="200" height="200"; }
        } else if golpe_packs::classic()
            .species()
            .iter()
            .any(|classic| classic.name().as_str() == name)
        {
            art(name, name)
        } else {
            portrait::draw(name, species.types())
        }
    }
}

/// The packs on offer, and the one chosen.
pub(crate) struct PackChoice {
    pub listed: Vec<Listed>,
    pub source: Source,
    /// Under the rules that it is usually played by.
    pub pack: Pack,
    pub gallery: Gallery,
}

impl PackChoice {
    pub(crate) fn picker(&self, w: Words, path: &str, anchor: &str) -> Markup {
        html! {
            .pills role="group" aria-label=(t!(w, "pack")) {
                span.dim { (t!(w, "pack")) }
                @for Listed { id, name } in &self.listed {
                    a.clip data-keeps="typed" href={ (path) "?pack=" (id) (anchor) } title=(name) aria-current=[(*id == self.gallery.pack).then_some("true")] { (name) }
                }
            }
        }
    }

    /// The rules that it is usually played by, if it can be played by both the core and the full ones.
    pub(crate) fn usual_rules(&self) -> Option<&'static str> {
        if self.source.is_usually_full() {
            return Some("full");
        }
        golpe_app::packs::has_core_rules(&self.pack).then_some("core")
    }

    fn species(&self, w: Words) -> Names {
        names(w, "species", self.pack.species().iter().map(Species::name))
    }
}

pub(crate) fn names<'a>(
    w: Words,
    id: &'static str,
    names: impl Iterator<Item = &'a Name>,
) -> Names {
    Names { id, names: names.map(|name| (name.to_string(), w.name(name))).collect() }
}

/// The links between the battle pages, which keep the pack.
pub(crate) fn tabs(page: &Page, current: &str, pack: &str) -> Markup {
    let pack = if pack.is_empty() { BUNDLED[0] } else { pack };
    let tabs = [
        ("/battles", "arena"),
        ("/battles/teams", "teams"),
        ("/battles/damage", "calculator"),
        ("/battles/chart", "type-chart"),
        ("/packs", "packs"),
    ];
    html! {
        nav.tabs aria-label=(t!(page.words, "battles")) {
            @for (path, key) in tabs {
                a href={ (path) "?pack=" (escaped(pack)) } aria-current=[(path == current).then_some("page")] { (t!(page.words, key)) }
            }
        }
    }
}

/// The name of the rules that a battle with this pack is played by.
fn rules(w: Words, pack: &Pack) -> String {
    if golpe_app::packs::has_core_rules(pack) {
        t!(w, "rules-core")
    } else {
        golpe_app::arena::words::battle::pack_rules(w, pack)
    }
}

/// The names of a side's members, and how many more have not been seen.
fn roll_call(w: Words, view: &View, side: Side) -> String {
    let mut names: Vec<_> =
        view.team(side).members().iter().map(|member| w.name(member.name())).collect();
    if view.unseen(side) > 0 {
        names.push(t!(w, "unseen-members", count = view.unseen(side)));
    }
    names.join(", ")
}

pub(crate) fn type_chip(w: Words, pack: &Pack, name: &str) -> Markup {
    emblem::chip(name, &type_name(w, pack, name))
}

pub(crate) fn type_chips(w: Words, pack: &Pack, species: &Species) -> Markup {
    html! { @for name in species.types() { (type_chip(w, pack, name)) } }
}
