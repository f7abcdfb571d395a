//! Starting a series, and finding one.

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router};
use golpe_app::bowling::{search, words as bowling};
use golpe_app::failure::{Failure, Result};
use golpe_app::store::Store;
use golpe_app::words::{Words, t};
use golpe_scorebook::series::{MOST_BOWLERS, Series};
use maud::{Markup, html};

use super::{address, heading, start, suggestions, tabs, team_name};
use crate::App;
use crate::page::form::Fields;
use crate::page::parts::escaped;
use crate::page::{Page, parts};
use crate::visit::{Visit, status};

const LISTED: usize = 15;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new().route("/bowling", get(show).post(begin))
}

async fn show(
    visit: Visit,
    State(app): State<Arc<App>>,
    Query(mut fields): Query<Fields>,
) -> Response {
    fields.set("date", app.host.today().to_string());
    visit.answer(move |store, page| lobby(store, page, &fields, None)).await
}

async fn begin(visit: Visit, State(app): State<Arc<App>>, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        match start::night(page.words, &fields, app.host.today())
            .and_then(|night| night.start(store))
        {
            Ok(id) => Ok(Redirect::to(&address(id)).into_response()),
            Err(failure) => {
                Ok((status(&failure), lobby(store, page, &fields, Some(&failure))?).into_response())
            }
        }
    });
    answer.await
}

fn lobby(store: &Store, page: &Page, fields: &Fields, failure: Option<&Failure>) -> Result<Markup> {
    let w = page.words;
    let is_search = ["q", "deleted", "skip"].into_iter().any(|name| fields.has(name));
    let list = list(store, w, fields, is_search)?;
    let form = html! {
        form.card.stack method="post" action="/bowling" {
            h1 { (t!(w, "new-series")) }
            @if let Some(failure) = failure { (parts::failure(w, failure)) }
            (start::form(w, fields))
            (suggestions("bowlers", store.bowlers()?.into_iter().map(|(_, name)| name)))
            (suggestions("leagues", store.leagues()?))
        }
    };
    Ok(page.around(
        &t!(w, "bowling"),
        html! {
            (tabs(page, "/bowling"))
            .cards.halves { @if is_search { (list) (form) } @else { (form) (list) } }
        },
    ))
}

fn list(store: &Store, w: Words, fields: &Fields, is_search: bool) -> Result<Markup> {
    let skipped = fields.number("skip", 0)?;
    let found = search::series(store, fields.get("q"), fields.has("deleted"), skipped, LISTED + 1)?;
    let [text, deleted] = ["q", "deleted"].map(|name| escaped(fields.get(name)));
    Ok(html! {
        section.card.stack {
            h2 { (t!(w, "score-sheets")) }
            form.stack action="/bowling" role="search" {
                (fields.input("q", &t!(w, "series-search"), "search"))
                .spread { (fields.checkbox("deleted", &t!(w, "series-deleted-only"))) button { (t!(w, "series-find")) } }
            }
            @if found.is_empty() { (parts::empty("bowling", &t!(w, if is_search { "series-none-found" } else { "no-series" }))) }
            ul.list { @for series in found.iter().take(LISTED) { (item(w, series)) } }
            @if found.len() > LISTED {
                a href={ "/bowling?q=" (text) "&deleted=" (deleted) "&skip=" (skipped.saturating_add(LISTED)) } { (t!(w, "older")) }
            }
        }
    })
}

fn item(w: Words, series: &Series) -> Markup {
    let mut names: Vec<_> =
        series.line_up().iter().map(|line| bowling::holder(w, &line.row)).collect();
    if names.is_empty() {
        let first_game = series.deleted.iter().filter(|row| row.number == series.heading.number);
        names.extend(first_game.map(|row| bowling::holder(w, row)));
    }
    let contest = series.contest().filter(|_| !series.team_name(1).is_empty());
    html! {
        li {
            span {
                @if contest.is_some() {
                    a href=(address(series.id)) { (t!(w, "team-against", first = team_name(w, series, 1), second = team_name(w, series, 2))) }
                    small { (names.join(", ")) }
                } @else {
                    a href=(address(series.id)) { (names.join(", ")) }
                }
                small.dim { (heading(w, &series.heading)) }
            }
            .chips {
                @match contest {
                    Some(contest) => @for tally in contest.totals() { b.tag { (tally.total()) } },
                    None => @for line in series.lines.iter().take(MOST_BOWLERS) { b.tag { (line.scratch()) } },
                }
            }
        }
    }
}
