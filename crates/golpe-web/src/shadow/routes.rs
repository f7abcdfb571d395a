//! Shadow Fight's routes.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use golpe_app::failure::Result;
use golpe_app::shadow::fights;
use golpe_app::shadow::gauntlet::Gauntlet;
use serde::Deserialize;

use crate::page::stage::Showing;
use crate::visit::{Chosen, Visit};
use crate::{App, shadow as html};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/shadow", get(lobby))
        .route("/shadow/fights", post(start))
        .route("/shadow/fights/{id}", get(fight).post(choose))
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

async fn lobby(visit: Visit) -> Response {
    let answer = visit.answer(|store, page| {
        let records = fights::modes()
            .map(|mode| Ok((mode, fights::record(store, mode)?)))
            .collect::<Result<Vec<_>>>()?;
        let gauntlets =
            store.recent_gauntlets()?.into_iter().flat_map(|id| Gauntlet::load(store, id));
        Ok(html::lobby::page(
            page,
            &records,
            &fights::unfinished(store)?,
            &gauntlets.collect::<Vec<_>>(),
        ))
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
        Ok(html::fight::page(page, &seen, gauntlet.as_ref(), &showing))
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
            Gauntlet::load(store, id)?.next_fight(store, app.host.seed()?).map(to_fight)
        })
        .await
}
