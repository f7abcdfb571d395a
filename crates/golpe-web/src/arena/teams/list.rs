//! The teams that are kept, and the form for a new one.

use golpe_app::arena::kept_teams::KeptTeam;
use golpe_app::failure::{Failure, Result};
use golpe_app::store::Store;
use golpe_app::words::{Words, t};
use maud::{Markup, html};

use super::{HERE, address};
use crate::arena::routes::pack_choice;
use crate::arena::{PackChoice, tabs};
use crate::page::form::Fields;
use crate::page::listing::Listing;
use crate::page::{Page, parts};

pub(super) fn page(
    store: &Store,
    page: &Page,
    fields: &Fields,
    failure: Option<&Failure>,
) -> Result<Markup> {
    let w = page.words;
    let choice = pack_choice(store, fields)?;
    let here = format!("{HERE}?pack={}&", parts::escaped(&choice.gallery.pack));
    let teams = |name, are_removed| {
        Listing::load(fields, name, |stretch| {
            Ok(store.teams(are_removed, stretch)?.into_iter().map(Ok).collect())
        })
    };
    let kept = teams("teams", false)?;
    let removed = teams("removed", true)?;
    let page = if failure.is_some() { &page.at(here.clone()) } else { page };
    Ok(page.around(&t!(w, "teams"), html! {
        (tabs(page, HERE, &choice.gallery.pack))
        (parts::intro("rowlet", &t!(w, "teams"), &t!(w, "teams-about")))
        .cards.halves {
            form.card.stack method="post" action=(HERE) {
                h2 { (t!(w, "team-new")) }
                (choice.picker(w, HERE, ""))
                @if let Some(failure) = failure { (parts::failure(w, failure)) }
                (parts::hidden(&[("pack", &choice.gallery.pack)]))
                label { (t!(w, "pack-name")) input name="name" value=(fields.get("name")) placeholder=(t!(w, "team-unnamed")); }
                (fields.textarea("paste", &t!(w, "team-start-from"), ""))
                div { button.primary { (t!(w, "team-create")) } }
            }
            section.card id=(kept.name) {
                h2 { (t!(w, "your-teams")) }
                @if kept.is_empty() { (parts::empty("fuecoco", &t!(w, "no-teams"))) }
                (kept.list(w, &here, |team| entry(w, &choice, team)))
            }
        }
        @if !removed.is_empty() {
            section.card id=(removed.name) {
                h2 { (t!(w, "removed-teams")) }
                (removed.list(w, &here, |team| entry(w, &choice, team)))
            }
        }
    }))
}

fn entry(w: Words, choice: &PackChoice, team: &KeptTeam) -> Markup {
    let pack = choice.listed.iter().find(|listed| listed.id == team.pack);
    html! {
        li.roomy {
            span.wraps {
                a href=(address(team.id)) { (team.name) }
                @if let Some(pack) = pack { small.dim { (pack.name) } }
            }
            @if team.is_removed { (parts::restore_or_delete(w, &address(team.id), &team.name, &t!(w, "delete-about"))) }
        }
    }
}
