//! Shadow Fight's routes.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use golpe_app::failure::{AppFault, Result};
use golpe_app::shadow::fights;
use golpe_app::shadow::gauntlet::Gauntlet;
use golpe_app::shadow::notebook::Notebook;
use golpe_shadow::Element;
use serde::Deserialize;

use super::lobby::Lobby;
use crate::page::form::Fields;
use crate::page::listing::Listing;
use crate::page::stage::Showing;
use crate::visit::{Chosen, Visit, too_late};
use crate::{App, shadow as html};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/shadow", get(lobby))
        .route("/shadow/fights", post(start))
        .route("/shadow/fights/{id}", get(fight).post(choose))
        .route("/shadow/fights/{id}/notebook", post(mark))
        .route("/shadow/fights/{id}/rematch", post(rematch))
        .route("/shadow/gauntlets", post(start_gauntlet))
        .route("/shadow/gauntlets/{id}", get(gauntlet).post(next_fight))
}

#[derive(Deserialize)]
struct Start {
    mode: String,
}

fn to_fight(id: i64) -> Redirect {
    Redirect::to(&html::fight_address(id))
}

async fn lobby(visit: Visit, Query(fields): Query<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        let records = fights::modes()
            .map(|mode| Ok((mode, fights::record(store, mode)?)))
            .collect::<Result<Vec<_>>>()?;
        let fights = |name, are_over| {
            Listing::load(&fields, name, |stretch| fights::list(store, are_over, stretch))
        };
        let lobby = Lobby {
            records,
            unfinished: fights("unfinished", false)?,
            finished: fights("finished", true)?,
            gauntlets: Listing::load(&fields, "gauntlets", |stretch| {
                Gauntlet::list(store, stretch)
            })?,
        };
        Ok(html::lobby::page(page, &lobby))
    });
    answer.await
}

async fn start(visit: Visit, State(app): State<Arc<App>>, Form(start): Form<Start>) -> Response {
    visit
        .answer(move |store, _| {
            fights::start(store, fights::mode_named(&start.mode)?, app.host.seed()?).map(to_fight)
        })
        .await
}

async fn fight(visit: Visit, Path(id): Path<i64>, Query(showing): Query<Showing>) -> Response {
    let answer = visit.answer(move |store, page| {
        let seen = fights::see(store, id)?;
        let gauntlet = seen.gauntlet.map(|id| Gauntlet::load(store, id)).transpose()?;
        Ok(html::fight::page(page, &seen, &Notebook::load(store, id)?, gauntlet.as_ref(), &showing))
    });
    answer.await
}

async fn choose(visit: Visit, Path(id): Path<i64>, Form(chosen): Form<Chosen>) -> Response {
    visit
        .answer(move |store, _| {
            chosen.back_to(
                &html::fight_address(id),
                fights::play(store, id, chosen.seen, &chosen.choice),
            )
        })
        .await
}

#[derive(Deserialize)]
struct Mark {
    element: Element,
    is_struck: bool,
}

async fn mark(visit: Visit, Path(id): Path<i64>, Form(mark): Form<Mark>) -> Response {
    let answer = visit.answer(move |store, _| {
        match Notebook::mark(store, id, mark.element, mark.is_struck) {
            Err(failure) if failure.is(&AppFault::Stale) => Ok(too_late(&html::fight_address(id))),
            marked => marked.map(|()| to_fight(id)),
        }
    });
    answer.await
}

async fn rematch(visit: Visit, State(app): State<Arc<App>>, Path(id): Path<i64>) -> Response {
    visit.answer(move |store, _| fights::rematch(store, id, app.host.seed()?).map(to_fight)).await
}

async fn start_gauntlet(visit: Visit, Form(start): Form<Start>) -> Response {
    let answer = visit.answer(move |store, _| {
        let id = Gauntlet::start(store, fights::mode_named(&start.mode)?)?;
        Ok(Redirect::to(&html::gauntlet_address(id)))
    });
    answer.await
}

async fn gauntlet(visit: Visit, Path(id): Path<i64>) -> Response {
    visit
        .answer(move |store, page| Ok(html::gauntlet::page(page, &Gauntlet::load(store, id)?)))
        .await
}

async fn next_fight(visit: Visit, State(app): State<Arc<App>>, Path(id): Path<i64>) -> Response {
    visit
        .answer(move |store, _| {
            let next = Gauntlet::load(store, id)?.next_fight(store, app.host.seed()?)?;
            Ok(next.map_or_else(|| Redirect::to(&html::gauntlet_address(id)), to_fight))
        })
        .await
}
