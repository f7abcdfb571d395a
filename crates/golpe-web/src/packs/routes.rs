//! The routes of uploaded packs.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Multipart, Path};
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use golpe_app::failure::AppFault;
use golpe_app::packs;
use golpe_app::packs::{Source, Upload};
use golpe_packs::Files;
use golpe_text::table::MAX_FILE;

use super::pages;
use crate::upload::receive;
use crate::visit::Visit;
use crate::{App, assets, upload};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/packs", get(list).post(upload).layer(upload::limit(MAX_FILE)))
        .route("/packs/{id}", get(show))
        .route("/packs/{id}/remove", post(remove))
        .route("/packs/{id}/pictures/{name}", get(picture))
}

async fn list(visit: Visit) -> Response {
    visit.answer(|store, page| Ok(pages::list(page, &packs::list(store)?))).await
}

async fn upload(visit: Visit, form: Multipart) -> Response {
    let received = receive(form, MAX_FILE).await;
    let answer = visit.answer(move |store, _| {
        let (files, fields) = received?;
        let first = files.first().ok_or(AppFault::NoFile)?.0.split('.').next().unwrap_or_default();
        let mut tables = Files::new(fields.or("name", first));
        let mut pictures = Files::new("");
        let is_lone = files.len() == 1;
        for (name, bytes) in files {
            if Files::is_picture(&name) {
                pictures.add(name, bytes);
            } else if is_lone || Files::is_wanted(&name) {
                tables.add(name, bytes);
            }
        }
        let chart = fields.has("chart").then(|| fields.get("chart").to_owned());
        if chart.as_ref().is_some_and(|name| !packs::BUNDLED.contains(&name.as_str())) {
            return Err(AppFault::BadRequest.into());
        }
        let upload = Upload { chart, turn_chart: fields.has("turn_chart"), ..Upload::of(&tables) };
        let id = store.add_pack(&upload, &pictures)?;
        Ok(Redirect::to(&format!("/packs/{id}")))
    });
    answer.await
}

async fn show(visit: Visit, Path(id): Path<String>) -> Response {
    visit
        .answer(move |store, page| Ok(pages::show(page, &id, &Source::of(store, &id)?.reading())))
        .await
}

async fn remove(visit: Visit, Path(id): Path<i64>) -> Response {
    visit.answer(move |store, _| store.remove_pack(id).map(|()| Redirect::to("/packs"))).await
}

async fn picture(visit: Visit, Path((id, name)): Path<(i64, String)>) -> Response {
    visit.answer(move |store, _| Ok(assets::typed(&name, store.picture(id, &name)?))).await
}
