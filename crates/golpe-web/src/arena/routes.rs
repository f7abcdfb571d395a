//! The routes of creature battles.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use golpe_app::arena::battles::Saved;
use golpe_app::arena::hint::Hint;
use golpe_app::arena::{Disposable, Disposal};
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::packs::{self, Source};
use golpe_app::store::Store;
use serde::Deserialize;

use super::lobby::{Lobby, Refusal};
use super::{Gallery, PackChoice, calculation, start, teams};
use crate::page::Page;
use crate::page::form::Fields;
use crate::page::listing::Listing;
use crate::page::stage::Showing;
use crate::visit::{Chosen, Visit, status};
use crate::{App, arena as html};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/battles", get(lobby).post(start))
        .route("/battles/damage", get(calculator))
        .route("/battles/chart", get(chart))
        .route("/battles/{id}", get(show).post(choose))
        .route("/battles/{id}/replay/{turn}", get(replay))
        .route("/battles/{id}/{disposal}", post(dispose))
        .merge(teams::routes::routes())
}

/// The packs on offer, with the one that the fields name opened.
pub(crate) fn pack_choice(store: &Store, fields: &Fields) -> Result<PackChoice> {
    let id = fields.or("pack", packs::BUNDLED[0]);
    let source = Source::of(store, id)?;
    Ok(PackChoice {
        listed: packs::list(store)?,
        pack: source.open_usual(),
        source,
        gallery: gallery(store, id)?,
    })
}

pub(super) fn gallery(store: &Store, pack: &str) -> Result<Gallery> {
    Ok(Gallery { pack: pack.to_owned(), pictures: packs::pictures(store, pack)? })
}

async fn lobby(visit: Visit, Query(fields): Query<Fields>) -> Response {
    visit.answer(move |store, page| lobby_page(store, page, &fields, None)).await
}

fn lobby_page(
    store: &Store,
    page: &Page,
    fields: &Fields,
    failure: Option<&Failure>,
) -> Result<maud::Markup> {
    let choice = pack_choice(store, fields)?;
    let battles = |name, are_removed| {
        Listing::load(fields, name, |stretch| Saved::list(store, are_removed, stretch))
    };
    let lobby = Lobby {
        teams: store.team_names(&choice.gallery.pack)?,
        choice,
        battles: battles("battles", false)?,
        removed: battles("removed", true)?,
    };
    let refusal = failure
        .map(|failure| Refusal { failure, other_pack: start::fitting_pack(fields, failure) });
    let page = if refusal.is_some() { &page.at(lobby.address()) } else { page };
    Ok(html::lobby::page(page, &lobby, fields, refusal.as_ref()))
}

async fn start(
    visit: Visit,
    State(app): State<Arc<App>>,
    Form(mut fields): Form<Fields>,
) -> Response {
    if fields.has("other_pack") {
        fields.set("pack", fields.get("other_pack").to_owned());
    }
    let answer = visit.answer(move |store, page| {
        match start::begin(store, page.words, &fields, app.host.seed()?) {
            Ok(id) => Ok(Redirect::to(&html::address(id)).into_response()),
            Err(failure) => {
                Ok((status(&failure), lobby_page(store, page, &fields, Some(&failure))?)
                    .into_response())
            }
        }
    });
    answer.await
}

async fn show(
    visit: Visit,
    State(app): State<Arc<App>>,
    Path(id): Path<i64>,
    Query(showing): Query<Showing>,
) -> Response {
    let load = async {
        let saved = visit.work(move |store, _| Saved::load(store, id)).await?;
        let battle = &saved.game.battle;
        let hint = if showing.help && battle.outcome().is_none() {
            Some(Hint::ask(&*app.host, battle, visit.page().words).await?)
        } else {
            None
        };
        Result::<_>::Ok((saved, hint))
    };
    let loaded = load.await;
    let answer = visit.answer(move |store, page| {
        let (saved, hint) = loaded?;
        Ok(html::battle::page(page, &saved, &gallery(store, &saved.pack)?, &showing, hint.as_ref()))
    });
    answer.await
}

/// A choice, and the switch that makes it one with Tera.
#[derive(Deserialize)]
struct BattleChoice {
    choice: String,
    seen: usize,
    tera: Option<String>,
}

async fn choose(visit: Visit, Path(id): Path<i64>, Form(form): Form<BattleChoice>) -> Response {
    let answer = visit.answer(move |store, _| {
        let played =
            Saved::load(store, id)?.play(store, form.seen, &form.choice, form.tera.is_some());
        Chosen { choice: form.choice, seen: form.seen }.back_to(&html::address(id), played)
    });
    answer.await
}

async fn dispose(visit: Visit, Path((id, disposal)): Path<(i64, Disposal)>) -> Response {
    let answer = visit.answer(move |store, _| {
        store.dispose_of(Disposable::Battle, id, disposal)?;
        Ok(Redirect::to("/battles#battles"))
    });
    answer.await
}

async fn replay(
    visit: Visit,
    Path((id, turn)): Path<(i64, u32)>,
    Query(showing): Query<Showing>,
) -> Response {
    let answer = visit.answer(move |store, page| {
        let saved = Saved::load(store, id)?;
        Ok(html::battle::replay(page, &saved, &gallery(store, &saved.pack)?, turn, &showing))
    });
    answer.await
}

async fn calculator(visit: Visit, Query(fields): Query<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        let mut choice = pack_choice(store, &fields)?;
        let offers_rules = choice.usual_rules().is_some();
        match fields.or("rules", choice.usual_rules().unwrap_or("core")) {
            "full" => choice.pack = choice.source.open_full(),
            "core" => choice.pack = choice.source.open(),
            _ => return Err(AppFault::BadRequest.into()),
        }
        let mut fields =
            if fields.was_sent("attacker") { fields } else { html::calculator::example(&choice) };
        let answer = calculation::answer(page.words, &choice.pack, &mut fields);
        Ok(html::calculator::page(page, &choice, offers_rules, &fields, &answer))
    });
    answer.await
}

async fn chart(visit: Visit, Query(fields): Query<Fields>) -> Response {
    visit
        .answer(move |store, page| Ok(html::chart::page(page, &pack_choice(store, &fields)?)))
        .await
}
