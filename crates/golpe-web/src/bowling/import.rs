//! Moving games in and out.

use std::sync::{Arc, Mutex};

use axum::extract::{Multipart, State};
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use golpe_app::bowling::import::{self, Imported};
use golpe_app::bowling::{export, words as bowling};
use golpe_app::codes::of_code;
use golpe_app::failure::{AppFault, Result};
use golpe_app::store::{Store, lock};
use golpe_app::turns::read_in_turn;
use golpe_app::words::{Words, t};
use golpe_scorebook::import::{Batch, Options};
use golpe_text::table::MAX_FILE;
use maud::{Markup, html};

use super::{heading, tabs};
use crate::page::form::Fields;
use crate::page::{Page, parts, problems};
use crate::upload::receive;
use crate::visit::{Visit, status};
use crate::{App, upload};

const HERE: &str = "/bowling/import";
const REFUSALS_SHOWN: usize = 200;
const IMPORTS_LISTED: u32 = 10;

/// The file that was previewed last, which is held until it is imported or another takes its place.
#[derive(Default)]
pub(crate) struct Preview(Mutex<Option<Sent>>);

struct Sent {
    /// What its preview's button sends, so that the button imports no other file.
    token: String,
    name: String,
    bytes: Vec<u8>,
    fields: Fields,
}

/// What a page tells of a file, and the token of its button if it is only a preview.
struct Outcome<'a> {
    report: Result<Imported>,
    token: Option<&'a str>,
}

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(HERE, get(show).post(take_file).layer(upload::limit(MAX_FILE)))
        .route("/bowling/import/confirm", post(confirm))
        .route("/bowling/import/undo", post(undo))
        .route("/bowling/games.csv", get(download))
}

async fn show(visit: Visit) -> Response {
    visit.answer(|store, page| render(store, page, &Fields::default(), None)).await
}

impl Sent {
    fn read(&self, store: &Store) -> Result<Batch> {
        let given = |name| self.fields.has(name).then(|| self.fields.or(name, "").to_owned());
        let options = Options {
            order: given("order")
                .map(|code| of_code(&code).ok_or(AppFault::BadRequest))
                .transpose()?,
            bowler: given("bowler"),
            league: given("league"),
            no_tap: self.fields.has("no_tap"),
            terms: import::terms(store)?,
            room: Some(import::room(store)?),
        };
        Ok(Batch::read(&self.bytes, &options)?)
    }

    /// It answers with a page, since sending the file again adds nothing.
    fn import(&self, app: &App, page: &Page) -> Result<Response> {
        let store = app.host.store();
        let report =
            read_in_turn(|| import::store(store, self.read(store)?, &self.name, app.host.today()));
        render(store, page, &self.fields, Some(Outcome { report, token: None }))
    }
}

async fn take_file(visit: Visit, State(app): State<Arc<App>>, form: Multipart) -> Response {
    let received = receive(form, MAX_FILE).await;
    let answer = visit.answer(move |store, page| {
        let mut received = received?;
        let (name, bytes) = received.files.drain(..).next().ok_or(AppFault::NoFile)?;
        let sent = Sent {
            token: app.host.seed()?.to_string(),
            name,
            bytes,
            fields: received.fields.clone(),
        };
        if !sent.fields.has("preview") {
            return sent.import(&app, page);
        }
        let report = read_in_turn(|| import::preview(store, sent.read(store)?, &sent.name));
        let answer =
            render(store, page, &sent.fields, Some(Outcome { report, token: Some(&sent.token) }));
        *lock(&app.preview.0) = Some(sent);
        answer
    });
    answer.await
}

async fn confirm(
    visit: Visit,
    State(app): State<Arc<App>>,
    Form(fields): Form<Fields>,
) -> Response {
    let answer = visit.answer(move |store, page| {
        // The file stays held, so that a second click finds its games stored, and says so.
        match lock(&app.preview.0).as_ref().filter(|sent| sent.token == fields.get("token")) {
            Some(sent) => sent.import(&app, page),
            None => render(
                store,
                page,
                &Fields::default(),
                Some(Outcome { report: Err(AppFault::PreviewGone.into()), token: None }),
            ),
        }
    });
    answer.await
}

async fn undo(visit: Visit, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, _| {
        import::undo(store, fields.number("import", 0)?)?;
        Ok(Redirect::to(HERE))
    });
    answer.await
}

async fn download(visit: Visit) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment"),
    ];
    visit.answer(move |store, _| Ok((headers, export(store)?))).await
}

fn render(
    store: &Store,
    page: &Page,
    fields: &Fields,
    outcome: Option<Outcome>,
) -> Result<Response> {
    let w = page.words;
    let title = t!(w, "in-and-out");
    let orders = ["", "dmy", "mdy"].map(|order| {
        (
            order.to_owned(),
            t!(w, format!("order-{}", if order.is_empty() { "file" } else { order })),
        )
    });
    let status = outcome
        .as_ref()
        .and_then(|outcome| outcome.report.as_ref().err())
        .map(status)
        .unwrap_or_default();
    let markup = page.around(&title, html! {
        (tabs(page, HERE))
        (parts::intro("bowling", &title, &t!(w, "import-about")))
        @match &outcome {
            Some(Outcome { report: Ok(done), token }) => (report(w, done, *token)),
            Some(Outcome { report: Err(failure), .. }) => (parts::failure(w, failure)),
            None => {},
        }
        form.card.stack method="post" action=(HERE) enctype="multipart/form-data" {
            label { (t!(w, "file")) input type="file" name="file" required; }
            .fields.wide {
                (fields.input("bowler", &t!(w, "import-bowler"), "text")) (fields.input("league", &t!(w, "import-league"), "text"))
                (fields.select("order", &t!(w, "date-order"), "", orders))
            }
            (fields.checkbox("no_tap", &t!(w, "no-tap-about")))
            .spread {
                .row { button.primary name="preview" value="on" { (t!(w, "import-preview")) } button { (t!(w, "import")) } }
                a href="/bowling/games.csv" download { (t!(w, "export")) }
            }
        }
        (earlier(store, w)?)
    });
    Ok((status, markup).into_response())
}

fn report(w: Words, done: &Imported, token: Option<&str>) -> Markup {
    let counts = [
        (if token.is_some() { "count-new" } else { "count-imported" }, done.imported),
        ("count-replaced", done.replaced),
        ("count-duplicates", done.duplicates),
        ("count-refused", done.refused.len()),
    ];
    html! {
        section.card.stack role="status" {
            @if token.is_some() { h2 { (t!(w, "import-is-preview")) } }
            (parts::figures(counts.map(|(key, count)| (t!(w, key), count.to_string()))))
            @match token {
                Some(token) if done.changes_anything => (parts::post("/bowling/import/confirm", &[("token", token)], html! { button.primary { (t!(w, "import-confirm")) } })),
                Some(_) => p { (t!(w, "import-changes-nothing")) },
                None => .row { a.button href="/bowling/history" { (t!(w, "history")) } a.button href="/bowling/leagues" { (t!(w, "leagues")) } },
            }
            @if !done.refused.is_empty() || !done.notes.is_empty() {
                ul.problems {
                    @for note in &done.notes { (problems::item(w, "note", "", &note.words_on_page(w))) }
                    @for (line, failure) in done.refused.iter().take(REFUSALS_SHOWN) {
                        (problems::item(w, "error", &t!(w, "place-line", number = *line), &failure.words_on_page(w)))
                    }
                }
            }
            @if done.refused.len() > REFUSALS_SHOWN { p.dim { (t!(w, "more-refused", count = done.refused.len() - REFUSALS_SHOWN)) } }
            @if token.is_some() && !done.sample.is_empty() {
                h3 { (t!(w, "import-sample")) }
                ul.list {
                    @for game in &done.sample {
                        li {
                            span { (bowling::holder(w, game)) " " (game.team_name) small.dim { (t!(w, "game-number", number = game.number)) " " (heading(w, game)) } }
                            @if let Some(total) = game.total { b.tag { (total) } }
                        }
                    }
                }
            }
        }
    }
}

fn earlier(store: &Store, w: Words) -> Result<Markup> {
    let imports = store.imports(IMPORTS_LISTED)?;
    let latest = imports.iter().find(|import| !import.is_undone).map(|import| import.id);
    Ok(html! {
        @if !imports.is_empty() {
            section.card.stack {
                h2 { (t!(w, "imports")) }
                ul.list {
                    @for import in &imports {
                        li {
                            span { b { (import.name) } small.dim { (import.date) " · " (t!(w, "import-did", added = import.added, changed = import.changed)) } }
                            @if import.is_undone { b.tag { (t!(w, "import-undone")) } }
                            @if Some(import.id) == latest { (parts::post("/bowling/import/undo", &[("import", &import.id.to_string())], html! { button { (t!(w, "undo")) } })) }
                        }
                    }
                }
                p.dim { (t!(w, "import-undo-about")) }
            }
        }
    })
}
