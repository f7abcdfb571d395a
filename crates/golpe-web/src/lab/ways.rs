//! Taking up a way to meet a goal: its changed lines, its files, and a report on the whole field.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Path, State};
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use golpe_app::failure::Result;
use golpe_app::lab::runs::Run;
use golpe_app::lab::ways::FoundWay;
use golpe_app::words::{Words, t};
use golpe_balance::{Tuning, Way};
use maud::{Markup, html};

use super::routes::{Shared, attachment};
use super::{address, change, edits};
use crate::App;
use crate::page::parts;
use crate::visit::Visit;

/// The changed lines of a way start folded if there are more.
const FEW_LINES: usize = 4;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/lab/runs/{id}/ways/{number}", post(try_out))
        .route("/lab/runs/{id}/ways/{number}/sets.txt", get(download_sets))
        .route("/lab/runs/{id}/ways/{number}/source/{name}", get(download_source))
}

/// What stands under each of a run's ways.
pub(super) fn controls(w: Words, run: &Run, tuning: &Tuning) -> Result<Vec<Markup>> {
    let of_way = |(_, number): (&Way, usize)| {
        let found = FoundWay::of(run, number)?;
        let rewriting = found.rewriting()?;
        let changes = rewriting.rewrite.changes();
        let folder = format!("{}/ways/{number}", address(run.row.id));
        Ok(html! {
            @if !changes.is_empty() {
                details open[changes.len() <= FEW_LINES] {
                    summary { (t!(w, "tune-lines")) }
                    .stack { @for change in changes { (change::lines(w, change)) } }
                }
                (edits::source_links(w, &format!("{folder}/source"), &rewriting))
            }
            @if found.paste().is_some() {
                .row { b { (t!(w, "tune-sets-file")) } a href={ (folder) "/sets.txt" } download="sets.txt" { "sets.txt" } }
            }
            (parts::post(&folder, &[], html! { button { (t!(w, "tune-try")) } }))
        })
    };
    tuning.ways().take_while(|way| !way.edits.is_empty()).zip(1..).map(of_way).collect()
}

async fn try_out(
    visit: Visit,
    State(app): Shared,
    Path((id, number)): Path<(i64, usize)>,
) -> Response {
    let answer = visit.answer(move |_, page| {
        let run = app.lab.run(&*app.host, id)?;
        let name = super::asking::fitted_name(&format!(
            "{}: {}",
            t!(page.words, "tune-way", number = number),
            run.row.name
        ));
        let trial = app.lab.start(
            &*app.host,
            &name,
            &run.row.pack,
            None,
            FoundWay::of(&run, number)?.trial(),
        )?;
        Ok(Redirect::to(&address(trial)))
    });
    answer.await
}

async fn download_sets(
    visit: Visit,
    State(app): Shared,
    Path((id, number)): Path<(i64, usize)>,
) -> Response {
    let answer = visit.answer(move |_, _| {
        let paste = FoundWay::of(&app.lab.run(&*app.host, id)?, number)?.paste();
        attachment(paste.as_deref().map(str::as_bytes))
    });
    answer.await
}

async fn download_source(
    visit: Visit,
    State(app): Shared,
    Path((id, number, name)): Path<(i64, usize, String)>,
) -> Response {
    let answer = visit.answer(move |_, _| {
        let files =
            FoundWay::of(&app.lab.run(&*app.host, id)?, number)?.rewriting()?.changed_files();
        attachment(files.as_ref().and_then(|files| files.get(&name)))
    });
    answer.await
}
