//! Leagues: their list, and each one's standings, schedule and terms.

mod form;
mod season;

use std::sync::Arc;

use axum::extract::{Query, State};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use golpe_app::bowling::{find_league, league};
use golpe_app::failure::{AppFault, Result};
use golpe_app::store::Store;
use golpe_app::words::t;
use golpe_scorebook::league::{MOST_WEEKS, Terms};
use maud::html;

use super::{number_in, tabs};
use crate::App;
use crate::page::Page;
use crate::page::form::Fields;
use crate::page::parts::{self, escaped};
use crate::visit::{Visit, status};

const LIST: &str = "/bowling/leagues";

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(LIST, get(list))
        .route("/bowling/league", get(show))
        .route("/bowling/league/edit", get(edit).post(keep))
        .route("/bowling/league/start", post(start))
}

pub(super) fn address(league: &str) -> String {
    format!("/bowling/league?name={}", escaped(league))
}

async fn list(visit: Visit) -> Response {
    let answer = visit.answer(|store, page| {
        let w = page.words;
        let leagues = store.leagues()?;
        Ok(page.around(&t!(w, "leagues"), html! {
            (tabs(page, LIST))
            (parts::intro("bowling", &t!(w, "leagues"), &t!(w, "leagues-about")))
            section.card.stack {
                @if leagues.is_empty() { (parts::empty("bowling", &t!(w, "no-leagues"))) }
                ul.list { @for league in &leagues { li { a href=(address(league)) { (league) } } } }
                div { a.button.primary href="/bowling/league/edit" { (t!(w, "league-new")) } }
            }
        }))
    });
    answer.await
}

async fn show(visit: Visit, Query(query): Query<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        let name = find_league(store, query.get("name"))?;
        Ok(season::page(page, &name, &league::season(store, &name)?, &store.bowlers()?))
    });
    answer.await
}

async fn edit(visit: Visit, Query(query): Query<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        let name = query.has("name").then(|| find_league(store, query.get("name"))).transpose()?;
        let terms = name
            .as_ref()
            .map(|name| league::season(store, name))
            .transpose()?
            .map_or_else(Terms::default, |season| season.terms);
        Ok(form::page(page, &form::filled(page.words, name.as_deref(), &terms), None))
    });
    answer.await
}

async fn keep(visit: Visit, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        if fields.has("more") {
            return Ok(form::page(page, &form::with_more_teams(fields), None).into_response());
        }
        match keep_terms(store, page, &fields) {
            Ok(name) => Ok(Redirect::to(&address(&name)).into_response()),
            Err(failure) => {
                Ok((status(&failure), form::page(page, &fields, Some(&failure))).into_response())
            }
        }
    });
    answer.await
}

fn keep_terms(store: &Store, page: &Page, fields: &Fields) -> Result<String> {
    let terms = form::terms(page.words, fields)?;
    let taken = find_league(store, fields.get("name")).ok().filter(|_| !fields.has("known"));
    if let Some(name) = taken {
        let kept = store.league_terms(&name)?;
        // A second click sends the same terms again, and is no clash.
        if !kept.teams.is_empty() && kept != terms {
            return Err(AppFault::LeagueExists { name }.into());
        }
    }
    league::keep(store, fields.get("name"), &terms, &form::renamed_teams(fields))
}

async fn start(visit: Visit, State(app): State<Arc<App>>, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        let name = find_league(store, fields.get("name"))?;
        let week = number_in(&fields, "week", &t!(page.words, "week"), 1..=MOST_WEEKS)?
            .ok_or(AppFault::BadRequest)?;
        let series = league::start_night(
            store,
            &name,
            week,
            [fields.get("first"), fields.get("second")],
            app.host.today(),
        )?;
        Ok(Redirect::to(&super::address(series)))
    });
    answer.await
}
