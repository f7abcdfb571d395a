//! The page that says where the data is, and backs it up and restores it.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Multipart, Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::host::{DataHome, Host};
use golpe_app::store::MAX_BACKUP;
use golpe_app::words::t;
use maud::{Markup, html};

use crate::App;
use crate::page::form::Fields;
use crate::page::{Page, parts};
use crate::upload::{self, receive};
use crate::visit::{Visit, status};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/data", get(show))
        .route("/data/backup", get(download))
        .route("/data/restore", post(restore_upload).layer(upload::limit(MAX_BACKUP)))
        .route("/data/copies/{name}", get(download_copy).post(restore_copy))
}

async fn show(visit: Visit, State(app): State<Arc<App>>, Query(fields): Query<Fields>) -> Response {
    visit.answer(move |_, page| data_page(page, &*app.host, fields.get("kept"), None)).await
}

async fn download(visit: Visit, State(app): State<Arc<App>>) -> Response {
    let name = format!("golpe-{}.sqlite", app.host.today());
    visit.answer(move |store, _| Ok(attachment(&name, store.backup()?))).await
}

async fn download_copy(
    visit: Visit,
    State(app): State<Arc<App>>,
    Path(name): Path<String>,
) -> Response {
    visit.answer(move |_, _| Ok(attachment(&name, copy_named(&*app.host, &name)?))).await
}

async fn restore_upload(visit: Visit, State(app): State<Arc<App>>, form: Multipart) -> Response {
    let received = receive(form, MAX_BACKUP).await;
    let answer = visit.answer(move |_, page| {
        let mut received = received;
        let backup = received.as_mut().map_err(|failure| failure.clone());
        let backup = backup.and_then(|form| Ok(form.files.pop().ok_or(AppFault::NoFile)?.1));
        golpe_app::turns::read_in_turn(|| restore(page, &app, backup))
    });
    answer.await
}

async fn restore_copy(
    visit: Visit,
    State(app): State<Arc<App>>,
    Path(name): Path<String>,
) -> Response {
    visit.answer(move |_, page| restore(page, &app, copy_named(&*app.host, &name))).await
}

fn copy_named(host: &dyn Host, name: &str) -> Result<Vec<u8>> {
    if !host.copies().names()?.iter().any(|known| known == name) {
        return Err(AppFault::NotFound.into());
    }
    host.copies().read(name)
}

fn attachment(name: &str, bytes: Vec<u8>) -> Response {
    let disposition = format!("attachment; filename=\"{}\"", parts::escaped(name));
    let media_type = "application/vnd.sqlite3".to_owned();
    ([(header::CONTENT_TYPE, media_type), (header::CONTENT_DISPOSITION, disposition)], bytes)
        .into_response()
}

fn restore(page: &Page, app: &App, backup: Result<Vec<u8>>) -> Result<Response> {
    let host = &*app.host;
    match backup.and_then(|backup| host.store().restore(backup, host.copies(), host.today())) {
        Ok(kept) => {
            app.lab.forget();
            Ok(Redirect::to(&format!("/data?kept={kept}")).into_response())
        }
        Err(failure) => {
            Ok((status(&failure), data_page(page, host, "", Some(&failure))?).into_response())
        }
    }
}

/// `kept` names the copy that a restore has just made, if one has.
fn data_page(
    page: &Page,
    host: &dyn Host,
    kept: &str,
    failure: Option<&Failure>,
) -> Result<Markup> {
    let w = page.words;
    let title = t!(w, "data");
    let mut copies = host.copies().names()?;
    copies.sort_unstable_by(|a, b| b.cmp(a));
    let whereabouts = match host.data_home() {
        DataHome::File(path) => t!(w, "data-in-file", path = path),
        DataHome::Browser => t!(w, "data-in-browser"),
    };
    Ok(page.around(&title, html! {
        h1 { (title) }
        p.lead.wraps { (whereabouts) }
        @if copies.iter().any(|name| name == kept) {
            p.notice.good role="status" { (t!(w, "data-restored", name = kept)) }
        }
        .cards.halves {
            section.card.stack {
                h2 { (t!(w, "data-backup")) }
                p { (t!(w, "data-backup-about")) }
                div { a.button.primary href="/data/backup" { (t!(w, "data-download")) } }
            }
            form.card.stack method="post" action="/data/restore" enctype="multipart/form-data" {
                h2 { (t!(w, "data-restore")) }
                p { (t!(w, "data-restore-about")) }
                @if let Some(failure) = failure { (parts::failure(w, failure)) }
                label { (t!(w, "data-file")) input type="file" name="backup" required; }
                div { button { (t!(w, "data-restore-button")) } }
            }
        }
        @if !copies.is_empty() {
            section.card.stack {
                h2 { (t!(w, "data-copies")) }
                @for name in &copies {
                    @let address = format!("/data/copies/{}", parts::escaped(name));
                    .spread {
                        a href=(address) { (name) }
                        (parts::post(&address, &[], html! { button { (t!(w, "data-put-back")) } }))
                    }
                }
            }
        }
    }))
}
