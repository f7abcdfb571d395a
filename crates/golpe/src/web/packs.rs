//! Uploaded packs.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Multipart, Path};
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use golpe_packs::Files;

use super::upload::{self, receive};
use super::visit::Visit;
use super::{App, assets};
use crate::app::packs;
use crate::failure::Trouble;
use crate::html;
use crate::store::Upload;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/packs", get(list).post(upload).layer(upload::LIMIT))
        .route("/packs/{id}", get(show))
        .route("/packs/{id}/remove", post(remove))
        .route("/packs/{id}/pictures/{name}", get(picture))
}

async fn list(visit: Visit) -> Response {
    visit.answer(|store, page| Ok(html::packs::list(page, &packs::list(store)?))).await
}

async fn upload(visit: Visit, form: Multipart) -> Response {
    let received = receive(form).await;
    let answer = visit.answer(move |store, _| {
        let (files, fields) = received?;
        let first = files.first().ok_or(Trouble::NoFile)?.0.split('.').next().unwrap_or_default();
        let (mut tables, mut pictures) = (Files::new(fields.or("name", first)), Files::new(""));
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
            return Err(Trouble::BadRequest.into());
        }
        let id = store
            .add_pack(&Upload { tables, chart, turn_chart: fields.has("turn_chart") }, &pictures)?;
        Ok(Redirect::to(&format!("/packs/{id}")))
    });
    answer.await
}

async fn show(visit: Visit, Path(id): Path<String>) -> Response {
    visit
        .answer(move |store, page| {
            Ok(html::packs::show(page, &id, &packs::read_upload(store, &id)?))
        })
        .await
}

async fn remove(visit: Visit, Path(id): Path<i64>) -> Response {
    visit.answer(move |store, _| store.remove_pack(id).map(|()| Redirect::to("/packs"))).await
}

async fn picture(visit: Visit, Path((id, name)): Path<(i64, String)>) -> Response {
    visit.answer(move |store, _| Ok(assets::typed(&name, store.picture(id, &name)?))).await
}
