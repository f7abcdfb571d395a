//! The lab's routes.

use std::sync::Arc;

use axum::extract::{Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::lab::recipe::{Answer, Question};
use golpe_app::lab::rewriting::Rewriting;
use golpe_app::lab::runs::{self, Run};
use golpe_app::lab::{figure, route};
use golpe_app::packs::Upload;
use golpe_app::store::Store;
use golpe_app::words::{Words, t};
use golpe_balance::Report;
use golpe_packs::Files;
use maud::{Markup, html};

use super::{address, asking, creature, edits, forms, heat, report, run as pages, ways};
use crate::App;
use crate::page::Page;
use crate::page::form::Fields;
use crate::visit::{Visit, status};

pub(super) type Shared = State<Arc<App>>;

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/lab", get(asking::form).post(asking::start))
        .route("/lab/runs/{id}", get(show).post(edit))
        .route("/lab/runs/{id}/{action}", post(act))
        .route("/lab/runs/{id}/matchups", get(matchups))
        .route("/lab/runs/{id}/creatures/{entrant}", get(show_creature).post(override_sets))
        .route("/lab/runs/{id}/files/{name}", get(download))
        .route("/lab/runs/{id}/source/{name}", get(download_source))
        .merge(ways::routes())
}

pub(super) fn to_run(id: i64) -> Response {
    Redirect::to(&address(id)).into_response()
}

/// A finished run's answer. With `id` it has the controls of a page, and without, it stands alone.
fn content(w: Words, run: &Run, id: Option<i64>) -> Result<Markup> {
    Ok(match &run.state {
        runs::State::Roster { report, original } => html! {
            @if let Some(original) = original {
                (edits::list(w, id, report.roster().pack(), &Rewriting::of(&run.recipe.source, &run.row.plan.figures)?))
                (report::diff(w, &report.shifts_since(original), &report.unjudged_since(original)))
            }
            (report::roster(w, report, id.map(address).as_deref()))
        },
        runs::State::Other(Answer::Worth(worth)) => report::worth(w, &run.recipe.pack()?, worth),
        runs::State::Other(Answer::Growth(growth)) => {
            report::growth(w, &run.recipe.pack()?, growth)
        }
        runs::State::Other(Answer::Tuning(tuning)) => {
            let controls = id.map(|_| ways::controls(w, run, tuning)).transpose()?;
            report::tuning(w, &run.recipe.pack()?, tuning, &controls.unwrap_or_default())
        }
        runs::State::Other(Answer::Journey(journey)) => html! {
            @if id.is_some() { (pages::route_links(w, &run.row)) }
            (report::journey(w, &run.recipe.pack()?, journey))
        },
        _ => return Err(AppFault::NotFound.into()),
    })
}

fn page_of(page: &Page, run: &Run, fields: &Fields, refusal: Option<&Failure>) -> Result<Response> {
    let w = page.words;
    let Run { row, recipe, state } = run;
    let page = match state {
        runs::State::Playing { progress, is_nearly_done, can_hurry } => {
            let seconds = if *is_nearly_done { "0" } else { "1" };
            return Ok((
                [(header::REFRESH, seconds)],
                pages::waiting(page, row, *progress, *can_hurry),
            )
                .into_response());
        }
        runs::State::Halted(failure) => {
            let edits = html! {
                @if !row.plan.figures.is_empty() { (edits::list(w, Some(row.id), &recipe.pack()?, &Rewriting::of(&recipe.source, &row.plan.figures)?)) }
            };
            pages::halted(page, row, failure, edits)
        }
        runs::State::Roster { report, .. } => {
            let editors = edits::editors(w, row.id, report.roster().pack(), fields, refusal);
            pages::finished(page, row, html! { (editors) (content(w, run, Some(row.id))?) })
        }
        runs::State::Other(_) => pages::finished(page, row, content(w, run, Some(row.id))?),
    };
    Ok(page.into_response())
}

/// With the field `look`, it fills in the present value of the figure that the other fields name.
async fn show(
    visit: Visit,
    State(app): Shared,
    Path(id): Path<i64>,
    Query(mut fields): Query<Fields>,
) -> Response {
    let answer = visit.answer(move |_, page| {
        let run = app.lab.run(&*app.host, id)?;
        let kind = fields.get("look").to_owned();
        let look_up = || {
            let pack = run.recipe.pack()?;
            Ok::<_, Failure>(
                figure::edit_of(&forms::figure(&fields, &kind, "1")?, &pack)?.value_in(&pack),
            )
        };
        let value = fields.has("look").then(look_up).transpose();
        if let Ok(Some(value)) = value {
            fields.set(&kind, value.map(|value| page.words.short(value)).unwrap_or_default());
        }
        page_of(page, &run, &fields, value.err().as_ref())
    });
    answer.await
}

async fn edit(
    visit: Visit,
    State(app): Shared,
    Path(id): Path<i64>,
    Form(fields): Form<Fields>,
) -> Response {
    let answer = visit.answer(move |_, page| {
        let kind = fields.get("edit");
        match forms::figure(&fields, kind, fields.get(kind))
            .and_then(|figure| app.lab.edit(&*app.host, id, figure))
        {
            Ok(()) => Ok(to_run(id)),
            Err(failure) => {
                let run = app.lab.run(&*app.host, id)?;
                Ok((status(&failure), page_of(page, &run, &fields, Some(&failure))?)
                    .into_response())
            }
        }
    });
    answer.await
}

async fn act(
    visit: Visit,
    State(app): Shared,
    Path((id, action)): Path<(i64, String)>,
    Form(fields): Form<Fields>,
) -> Response {
    let answer = visit.answer(move |store, _| {
        let to_lobby = |()| Redirect::to("/lab").into_response();
        match action.as_str() {
            "cancel" => app.lab.cancel(store, id).map(to_lobby),
            "hurry" => app.lab.hurry(store, id).map(|()| to_run(id)),
            "resume" => app.lab.resume(store, id).map(|()| to_run(id)),
            "undo" => {
                let is_kept = |edit: &figure::Figure| figure::token(edit) != fields.get("figure");
                store.change_figures(id, |figures| figures.retain(is_kept)).map(|()| to_run(id))
            }
            "name" => store.rename_run(id, fields.get("name")).map(|()| to_run(id)),
            "remove" => app
                .lab
                .cancel(store, id)
                .and_then(|()| store.set_run_removed(id, true))
                .map(to_lobby),
            "restore" => store.set_run_removed(id, false).map(|()| to_run(id)),
            "delete" => store.delete_run(id).map(to_lobby),
            "keep" => keep(store, &app.lab.run(&*app.host, id)?),
            _ => Err(AppFault::NotFound.into()),
        }
    });
    answer.await
}

/// Saves the edited pack among the uploaded ones.
fn keep(store: &Store, run: &Run) -> Result<Response> {
    let mut pictures = Files::new("");
    if let Ok(source) = run.row.pack.parse() {
        for name in store.picture_names(source)? {
            pictures.add(&name, store.picture(source, &name)?);
        }
    }
    let upload = Upload {
        name: run.row.name.clone(),
        ..Upload::of(&golpe_packs::write(&run.recipe.pack()?))
    };
    Ok(Redirect::to(&format!("/packs/{}", store.add_pack(&upload, &pictures, None)?))
        .into_response())
}

/// A page of a run's report or, while there is none, the way to the run's own.
fn of_report(
    app: &App,
    id: i64,
    page: impl FnOnce(&Run, &Report) -> Result<Response>,
) -> Result<Response> {
    let run = app.lab.run(&*app.host, id)?;
    if let runs::State::Roster { report, .. } = &run.state {
        page(&run, report)
    } else {
        Ok(to_run(id))
    }
}

async fn matchups(
    visit: Visit,
    State(app): Shared,
    Path(id): Path<i64>,
    Query(fields): Query<Fields>,
) -> Response {
    let answer = visit.answer(move |_, page| {
        of_report(&app, id, |run, report| {
            let title = t!(page.words, "plot-heat");
            let start = [fields.number("row", 0)?, fields.number("column", 0)?];
            let content = html! {
                .spread { h1 { (title) } a href=(address(id)) { (crate::page::parts::clipped(&run.row.name)) } }
                section.card.stack { (heat::window(page.words, report, &address(id), start)) }
            };
            Ok(page.around(&title, content).into_response())
        })
    });
    answer.await
}

fn creature_page(
    page: &Page,
    run: &Run,
    report: &Report,
    entrant: usize,
    refused: Option<(&str, &Failure)>,
) -> Result<Markup> {
    let standing = report
        .field()
        .iter()
        .find(|standing| standing.entrant == entrant)
        .ok_or(AppFault::NotFound)?;
    Ok(creature::page(page, &run.row, report, standing, refused))
}

async fn show_creature(
    visit: Visit,
    State(app): Shared,
    Path((id, entrant)): Path<(i64, usize)>,
) -> Response {
    let answer = visit.answer(move |_, page| {
        of_report(&app, id, |run, report| {
            Ok(creature_page(page, run, report, entrant, None)?.into_response())
        })
    });
    answer.await
}

/// Starts a run like this one, in which a creature has the sets that were sent.
async fn override_sets(
    visit: Visit,
    State(app): Shared,
    Path((id, entrant)): Path<(i64, usize)>,
    Form(fields): Form<Fields>,
) -> Response {
    let answer = visit.answer(move |_, page| {
        of_report(&app, id, |run, report| {
            let started = forms::sets(report.roster().pack(), fields.get("sets"))
                .and_then(|sets| app.lab.start_with_sets(&*app.host, run, sets));
            started.map(to_run).or_else(|failure| {
                let refused = Some((fields.get("sets"), &failure));
                Ok((status(&failure), creature_page(page, run, report, entrant, refused)?)
                    .into_response())
            })
        })
    });
    answer.await
}

pub(super) fn attachment(bytes: Option<&[u8]>) -> Result<Response> {
    Ok(([(header::CONTENT_DISPOSITION, "attachment")], bytes.ok_or(AppFault::NotFound)?.to_vec())
        .into_response())
}

async fn download(
    visit: Visit,
    State(app): Shared,
    Path((id, name)): Path<(i64, String)>,
) -> Response {
    let answer = visit.answer(move |_, page| {
        let run = app.lab.run(&*app.host, id)?;
        let pack = run.recipe.pack()?;
        if name == "report.html" {
            let report =
                report::standalone(page.words, pack.name(), content(page.words, &run, None)?);
            return attachment(Some(report.into_string().as_bytes()));
        }
        match &run.row.plan.question {
            Question::Journey { fights, .. } if name == "route.csv" => {
                attachment(Some(route::write(fights).as_bytes()))
            }
            _ => attachment(golpe_packs::write(&pack).get(&name)),
        }
    });
    answer.await
}

async fn download_source(
    visit: Visit,
    State(app): Shared,
    Path((id, name)): Path<(i64, String)>,
) -> Response {
    let answer = visit.answer(move |_, _| {
        let Run { row, recipe, .. } = app.lab.run(&*app.host, id)?;
        let files = Rewriting::of(&recipe.source, &row.plan.figures)?.changed_files();
        attachment(files.as_ref().and_then(|files| files.get(&name)))
    });
    answer.await
}
