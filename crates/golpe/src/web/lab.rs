use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use golpe_balance::RosterOptions;
use golpe_battle::{Pack, Stat};
use golpe_packs::{Edit, Files};

use super::App;
use super::arena::shelf;
use super::visit::{Visit, status};
use crate::app::balance::set_base;
use crate::app::lab::Run;
use crate::app::packs;
use crate::failure::{Failure, Result, Trouble};
use crate::html::Page;
use crate::html::balance::{self, lab as html};
use crate::html::form::Fields;
use crate::store::{Store, Upload};

pub(super) fn routes() -> Router<Arc<App>> {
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
        .answer(move |store, page| Ok(html::start(page, &shelf(store, &fields)?, &fields, None)))
        .await
}

async fn start(visit: Visit, State(app): State<Arc<App>>, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        let shelf = shelf(store, &fields)?;
        let started = options(store, &fields)
            .and_then(|it| app.lab.start(&shelf.gallery.pack, shelf.pack.clone(), &it));
        Ok(started.map_or_else(
            |failure| {
                (status(&failure), html::start(page, &shelf, &fields, Some(&failure)))
                    .into_response()
            },
            to_run,
        ))
    });
    answer.await
}

fn options(store: &Store, fields: &Fields) -> Result<RosterOptions> {
    let list = |name| {
        fields
            .get(name)
            .split(',')
            .map(str::trim)
            .filter(|it| !it.is_empty())
            .map(str::to_owned)
            .collect()
    };
    let mut options = RosterOptions::default();
    (options.level, options.games) =
        (fields.number("level", options.level)?, fields.number("games", options.games)?);
    (options.focus, options.types, options.abilities) =
        (list("focus"), list("type"), list("ability"));
    options.fully_evolved = fields.has("fully_evolved");
    options.without_tags.extend(fields.has("no_legendary").then(|| "legendary".to_owned()));
    options.totals = fields.number("min_total", 0)?..=fields.number("max_total", u32::MAX)?;
    set_base(
        &mut options,
        fields.has("base").then(|| packs::open(store, fields.get("base"))).transpose()?,
    );
    Ok(options)
}

fn page_of(
    store: &Store,
    page: &Page,
    id: u32,
    run: &Run,
    refused: Option<(&Fields, &Failure)>,
) -> Result<Response> {
    let Some(report) = run.report()? else {
        return Ok(([(header::REFRESH, "1")], html::waiting(page, id, run)).into_response());
    };
    // Without edits nothing need be read; and the pack may have been removed since.
    let source = (!run.edits.is_empty()).then(|| packs::source(store, &run.source).ok()).flatten();
    let changes =
        source.and_then(|(files, options)| golpe_packs::changes(&files, &options, &run.edits));
    Ok(html::report(page, id, run, &report, changes.as_deref(), refused).into_response())
}

async fn show(visit: Visit, State(app): State<Arc<App>>, Path(id): Path<u32>) -> Response {
    visit.answer(move |store, page| page_of(store, page, id, &*app.lab.run(id)?, None)).await
}

async fn edit(
    visit: Visit,
    State(app): State<Arc<App>>,
    Path(id): Path<u32>,
    Form(fields): Form<Fields>,
) -> Response {
    let answer = visit.answer(move |store, page| {
        let run = app.lab.run(id)?;
        match read_edit(&run.pack, &fields).and_then(|edit| app.lab.edit(&run, edit)) {
            Ok(id) => Ok(to_run(id)),
            Err(failure) => {
                Ok((status(&failure), page_of(store, page, id, &run, Some((&fields, &failure)))?)
                    .into_response())
            }
        }
    });
    answer.await
}

fn read_edit(pack: &Pack, fields: &Fields) -> Result<Edit> {
    let kind = fields.get("edit");
    let not_a_number = || Trouble::NotANumber { text: fields.get(kind).to_owned() };
    let whole = || fields.get(kind).trim().parse::<u32>().map_err(|_| not_a_number());
    let stat = Stat::SIX.into_iter().find(|stat| stat.code() == fields.get("stat"));
    Ok(match (kind, stat) {
        ("multiplier", _) => {
            let value = golpe_text::numbers::decimal(fields.get(kind)).ok_or_else(not_a_number)?;
            Edit::multiplier(pack, fields.get("attacking"), fields.get("defending"), value)?
        }
        ("value", Some(stat)) => Edit::stat(pack, fields.get("species"), stat, whole()?)?,
        ("power", _) => Edit::power(pack, fields.get("move"), whole()?)?,
        _ => return Err(Trouble::BadRequest.into()),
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
        let (run, mut pictures) = (app.lab.run(id)?, Files::new(""));
        if let Ok(source) = run.source.parse() {
            for name in store.picture_names(source)? {
                pictures.add(&name, store.picture(source, &name)?);
            }
        }
        let upload =
            Upload { tables: golpe_packs::write(&run.pack), chart: None, turn_chart: false };
        Ok(Redirect::to(&format!("/packs/{}", store.add_pack(&upload, &pictures)?)))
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
                run.pack.name(),
                balance::roster(page.words, &report),
            )
            .into_string()
            .into_bytes(),
            None => golpe_packs::write(&run.pack)
                .iter()
                .find(|(file, _)| *file == name)
                .ok_or(Trouble::NotFound)?
                .1
                .to_vec(),
        };
        Ok(([(header::CONTENT_DISPOSITION, "attachment")], bytes))
    });
    answer.await
}
