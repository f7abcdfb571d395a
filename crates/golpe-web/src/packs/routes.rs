//! The routes of uploaded packs.

use std::sync::Arc;

use axum::extract::{Multipart, Path};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use golpe_app::failure::{AppFault, Result};
use golpe_app::packs;
use golpe_app::packs::{Offer, Source, Verdict};
use golpe_app::store::Store;
use golpe_app::words::t;
use golpe_packs::{EFFECTS_FILE, Reading};
use golpe_text::table::MAX_FILE;
use maud::Markup;

use super::pages::{self, Refusal};
use crate::page::Page;
use crate::page::form::Fields;
use crate::upload::receive;
use crate::visit::{Visit, status};
use crate::{App, media, upload};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/packs", get(list).post(upload).layer(upload::limit(MAX_FILE)))
        .route("/packs/{id}", get(show))
        .route("/packs/{id}/name", post(rename))
        .route("/packs/{id}/remove", post(remove))
        .route("/packs/{id}/restore", post(restore))
        .route("/packs/{id}/delete", post(delete))
        .route("/packs/{id}/effects", get(starting_effects))
        .route("/packs/{id}/pictures/{name}", get(picture))
}

fn to_pack(id: i64) -> Redirect {
    Redirect::to(&format!("/packs/{id}"))
}

async fn list(visit: Visit) -> Response {
    visit.answer(|store, page| list_page(store, page, &Fields::default(), None)).await
}

fn list_page(
    store: &Store,
    page: &Page,
    fields: &Fields,
    refusal: Option<&Refusal>,
) -> Result<Markup> {
    Ok(pages::list(page, &packs::list(store)?, &store.removed_packs()?, fields, refusal))
}

async fn upload(visit: Visit, form: Multipart) -> Response {
    let received = receive(form, MAX_FILE).await;
    let answer = visit.answer(move |store, page| {
        let mut received = received?;
        let fields = &received.fields;
        let given = |name| fields.has(name).then(|| fields.get(name).to_owned());
        let offer = Offer {
            files: std::mem::take(&mut received.files),
            name: given("name"),
            plain_name: t!(page.words, "pack-unnamed"),
            chart: given("chart"),
            turn_chart: fields.has("turn_chart"),
            replaces: fields.optional_number("replaces")?,
        };
        let (status, refusal) = match offer.consider(store) {
            Ok(Verdict::Kept(id)) => return Ok(to_pack(id).into_response()),
            Ok(Verdict::Refused(reading)) => {
                (StatusCode::UNPROCESSABLE_ENTITY, Refusal::Unplayable(reading))
            }
            Err(failure) => (status(&failure), Refusal::Failed(failure)),
        };
        Ok((status, list_page(store, page, fields, Some(&refusal))?).into_response())
    });
    answer.await
}

async fn show(visit: Visit, Path(id): Path<String>) -> Response {
    let answer = visit.answer(move |store, page| {
        let source = Source::of(store, &id)?;
        let mut reading = Reading::clone(&source.reading());
        let pictures = packs::pictures(store, &id)?;
        reading.check_pictures(|path| pictures.at(path).is_some());
        Ok(pages::show(page, &id, &source, &reading))
    });
    answer.await
}

async fn rename(visit: Visit, Path(id): Path<i64>, Form(fields): Form<Fields>) -> Response {
    visit
        .answer(move |store, _| store.rename_pack(id, fields.get("name")).map(|()| to_pack(id)))
        .await
}

async fn remove(visit: Visit, Path(id): Path<i64>) -> Response {
    visit.answer(move |store, _| store.remove_pack(id).map(|()| Redirect::to("/packs"))).await
}

async fn restore(visit: Visit, Path(id): Path<i64>) -> Response {
    visit.answer(move |store, _| store.restore_pack(id).map(|()| to_pack(id))).await
}

async fn delete(visit: Visit, Path(id): Path<i64>) -> Response {
    visit.answer(move |store, _| store.delete_pack(id).map(|()| Redirect::to("/packs"))).await
}

async fn starting_effects(visit: Visit, Path(id): Path<String>) -> Response {
    let answer = visit.answer(move |store, _| {
        let reading = Source::of(store, &id)?.reading();
        let table = reading.starting_effects().ok_or(AppFault::NotFound)?.to_owned();
        let headers = [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8".to_owned()),
            (header::CONTENT_DISPOSITION, format!("attachment; filename=\"{EFFECTS_FILE}\"")),
        ];
        Ok((headers, table))
    });
    answer.await
}

async fn picture(visit: Visit, Path((id, name)): Path<(i64, String)>) -> Response {
    visit.answer(move |store, _| Ok(media::typed(&name, store.picture(id, &name)?))).await
}
