//! The lab's routes.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::lab::recipe::{Entrants, Figure, Recipe};
use golpe_app::lab::runs::Run;
use golpe_app::packs::{Source, Upload};
use golpe_app::store::Store;
use golpe_balance::RosterOptions;
use golpe_battle::Stat;
use golpe_packs::Files;

use super::{pages as html, report as balance};
use crate::App;
use crate::arena::routes::pack_choice;
use crate::page::Page;
use crate::page::form::Fields;
use crate::visit::{Visit, status};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/lab", get(form).post(start))
        .route("/lab/runs/{id}", get(show).post(edit))
        .route("/lab/runs/{id}/cancel", post(cancel))
        .route("/lab/runs/{id}/keep", post(keep))
        .route("/lab/runs/{id}/files/{name}", get(download))
}

fn to_run(id: u32) -> Response {
    Redirect::to(&html::address(id)).into_response()
}

async fn form(visit: Visit, Query(mut fields): Query<Fields>) -> Response {
    fields.set("level", RosterOptions::default().level.to_string());
    fields.set("games", RosterOptions::default().games.to_string());
    visit
        .answer(move |store, page| {
            Ok(html::start(page, &pack_choice(store, &fields)?, &fields, None))
        })
        .await
}

async fn start(visit: Visit, State(app): State<Arc<App>>, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        let choice = pack_choice(store, &fields)?;
        let pack_id = &choice.gallery.pack;
        let started = recipe(store, pack_id, &fields)
            .and_then(|recipe| app.lab.start(&*app.host, pack_id, recipe));
        Ok(started.map_or_else(
            |failure| {
                (status(&failure), html::start(page, &choice, &fields, Some(&failure)))
                    .into_response()
            },
            to_run,
        ))
    });
    answer.await
}

fn recipe(store: &Store, pack_id: &str, fields: &Fields) -> Result<Recipe> {
    let list = |name| {
        fields
            .get(name)
            .split(',')
            .map(str::trim)
            .filter(|entry| !entry.is_empty())
            .map(str::to_owned)
            .collect()
    };
    let usual = RosterOptions::default();
    let entrants = Entrants {
        level: fields.number("level", usual.level)?,
        games: fields.number("games", usual.games)?,
        focus: list("focus"),
        types: list("type"),
        abilities: list("ability"),
        fully_evolved: fields.has("fully_evolved"),
        without_tags: Vec::from_iter(fields.has("no_legendary").then(|| "legendary".to_owned())),
        totals: fields.number("min_total", 0)?..=fields.number("max_total", u32::MAX)?,
    };
    let base = fields.has("base").then(|| Source::of(store, fields.get("base"))).transpose()?;
    Ok(Recipe { source: Source::of(store, pack_id)?, figures: Vec::new(), base, entrants })
}

fn page_of(
    page: &Page,
    id: u32,
    run: &Run,
    refused: Option<(&Fields, &Failure)>,
) -> Result<Response> {
    let Some(report) = run.report()? else {
        return Ok(([(header::REFRESH, "1")], html::waiting(page, id, run)).into_response());
    };
    Ok(html::report(page, id, run, &report, run.changes(), refused).into_response())
}

async fn show(visit: Visit, State(app): State<Arc<App>>, Path(id): Path<u32>) -> Response {
    visit.answer(move |_, page| page_of(page, id, &*app.lab.run(id)?, None)).await
}

async fn edit(
    visit: Visit,
    State(app): State<Arc<App>>,
    Path(id): Path<u32>,
    Form(fields): Form<Fields>,
) -> Response {
    let answer = visit.answer(move |_, page| {
        let run = app.lab.run(id)?;
        match read_figure(&fields).and_then(|figure| app.lab.edit(&*app.host, &run, figure)) {
            Ok(id) => Ok(to_run(id)),
            Err(failure) => {
                Ok((status(&failure), page_of(page, id, &run, Some((&fields, &failure)))?)
                    .into_response())
            }
        }
    });
    answer.await
}

fn read_figure(fields: &Fields) -> Result<Figure> {
    let name = |field| fields.get(field).to_owned();
    let kind = fields.get("edit");
    let not_a_number = || AppFault::NotANumber { text: fields.get(kind).to_owned() };
    let whole = || fields.get(kind).trim().parse::<u32>().map_err(|_| not_a_number());
    let stat = Stat::SIX.into_iter().find(|stat| stat.code() == fields.get("stat"));
    Ok(match (kind, stat) {
        ("multiplier", _) => {
            let value = golpe_text::numbers::decimal(fields.get(kind)).ok_or_else(not_a_number)?;
            Figure::Multiplier { attacking: name("attacking"), defending: name("defending"), value }
        }
        ("value", Some(stat)) => Figure::Stat { species: name("species"), stat, value: whole()? },
        ("power", _) => Figure::Power { name: name("move"), value: whole()? },
        _ => return Err(AppFault::BadRequest.into()),
    })
}

async fn cancel(visit: Visit, State(app): State<Arc<App>>, Path(id): Path<u32>) -> Response {
    visit
        .answer(move |_, _| app.lab.run(id).map(|run| run.cancel()).map(|()| Redirect::to("/lab")))
        .await
}

/// Saves the edited pack among the uploaded ones.
async fn keep(visit: Visit, State(app): State<Arc<App>>, Path(id): Path<u32>) -> Response {
    let answer = visit.answer(move |store, _| {
        let run = app.lab.run(id)?;
        let mut pictures = Files::new("");
        if let Ok(source) = run.pack_id.parse() {
            for name in store.picture_names(source)? {
                pictures.add(&name, store.picture(source, &name)?);
            }
        }
        let upload = Upload::of(&golpe_packs::write(&run.built.pack));
        Ok(Redirect::to(&format!("/packs/{}", store.add_pack(&upload, &pictures, None)?)))
    });
    answer.await
}

async fn download(
    visit: Visit,
    State(app): State<Arc<App>>,
    Path((id, name)): Path<(u32, String)>,
) -> Response {
    let answer = visit.answer(move |_, page| {
        let run = app.lab.run(id)?;
        let bytes = match run.report()?.filter(|_| name == "report.html") {
            Some(report) => balance::standalone(
                page.words,
                run.built.pack.name(),
                balance::roster(page.words, &report),
            )
            .into_string()
            .into_bytes(),
            None => golpe_packs::write(&run.built.pack)
                .iter()
                .find(|(file, _)| *file == name)
                .ok_or(AppFault::NotFound)?
                .1
                .to_vec(),
        };
        Ok(([(header::CONTENT_DISPOSITION, "attachment")], bytes))
    });
    answer.await
}
