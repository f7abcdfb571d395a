//! The scorebook's pages. Each module has the routes of its own.

mod edit;
mod history;
mod import;
mod league;
mod lobby;
mod sheet;
mod start;

use std::sync::Arc;

use axum::Router;
use golpe_app::codes::{code, of_code};
use golpe_app::failure::{AppFault, Failure, Place, Result};
use golpe_app::words::{Words, t};
use golpe_scorebook::series::Series;
use golpe_scorebook::{Bowled, Role};
pub(crate) use import::Preview;
use maud::{Markup, html};

use crate::App;
use crate::page::Page;
use crate::page::form::Fields;

pub(crate) fn routes() -> Router<Arc<App>> {
    [
        lobby::routes(),
        sheet::routes(),
        edit::routes(),
        league::routes(),
        history::routes(),
        import::routes(),
    ]
    .into_iter()
    .fold(Router::new(), Router::merge)
}

fn address(series: i64) -> String {
    format!("/bowling/series/{series}")
}

fn tabs(page: &Page, current: &str) -> Markup {
    let tabs = [
        ("/bowling", "score-sheets"),
        ("/bowling/leagues", "leagues"),
        ("/bowling/history", "history"),
        ("/bowling/import", "in-and-out"),
    ];
    html! {
        nav.tabs aria-label=(t!(page.words, "bowling")) {
            @for (path, key) in tabs { a href=(path) aria-current=[(path == current).then_some("page")] { (t!(page.words, key)) } }
        }
    }
}

/// A series' date, week, place, league and variant.
fn heading(w: Words, of: &Bowled) -> String {
    let parts = [
        of.date.clone().unwrap_or_default(),
        of.week.map(|week| t!(w, "week-number", number = week)).unwrap_or_default(),
        of.place.clone(),
        of.league.clone(),
        if of.no_tap { t!(w, "no-tap") } else { String::new() },
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// A team's name, or its letter if it has none.
fn team_name(w: Words, series: &Series, team: u8) -> String {
    match series.team_name(team) {
        "" => t!(w, "team-named", name = if team == 1 { "A" } else { "B" }),
        name => name.to_owned(),
    }
}

fn suggestions(id: &str, names: impl IntoIterator<Item = String>) -> Markup {
    html! { datalist id=(id) { @for name in names.into_iter().take(500) { option value=(name) {} } } }
}

fn roles(w: Words) -> [(String, String); 3] {
    Role::ALL.map(|role| (code(role), t!(w, format!("role-{}", code(role)))))
}

fn role_in(fields: &Fields, name: &str) -> Result<Role> {
    Ok(of_code(fields.or(name, "bowler")).ok_or(AppFault::BadRequest)?)
}

/// A field's whole number, if it has one. A refusal names the field by its label.
fn number_in(
    fields: &Fields,
    name: &str,
    label: &str,
    range: std::ops::RangeInclusive<u16>,
) -> Result<Option<u16>> {
    let number = fields
        .optional_number(name)
        .ok()
        .filter(|number| number.is_none_or(|number| range.contains(&number)));
    let refusal = || AppFault::OutsideRange {
        text: fields.get(name).to_owned(),
        least: *range.start(),
        most: *range.end(),
    };
    number.ok_or_else(|| Failure::from(refusal()).at(Place::Named(label.to_owned())))
}
