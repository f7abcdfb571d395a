//! The sheet's requests.

use std::sync::Arc;

use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router};
use golpe_app::bowling::outlook::outlooks;
use golpe_app::bowling::sheets::{self, Done, Request, Sheet, Wish};
use golpe_app::bowling::words as bowling;
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::store::Store;
use golpe_app::words::{Words, t};
use golpe_bowling::{Ball, Leave};
use golpe_scorebook::change::{Change, Holder};
use golpe_scorebook::series::Series;
use golpe_scorebook::{Fault, Role};
use maud::{Markup, html};

use super::View;
use super::focus::{Focus, Pick};
use crate::App;
use crate::page::form::Fields;
use crate::page::{Page, parts};
use crate::visit::{Visit, status};

pub(in crate::bowling) fn routes() -> Router<Arc<App>> {
    Router::new().route("/bowling/series/{id}", get(show).post(change))
}

/// With `since`, there is no page unless the series has changed since that revision.
async fn show(visit: Visit, Path(id): Path<i64>, Query(query): Query<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        if query.has("since") && query.number("since", 0)? == store.series_revision(id)? {
            return Ok(StatusCode::NO_CONTENT.into_response());
        }
        Ok(render(store, page, id, &query, None)?.into_response())
    });
    answer.await
}

fn render(
    store: &Store,
    page: &Page,
    id: i64,
    query: &Fields,
    refused: Option<(&Fields, &Failure)>,
) -> Result<Markup> {
    let w = page.words;
    let sheet = sheets::load(store, id)?;
    let focus = Focus::of(query)?.within(&sheet.series);
    let lines = sheet.series.game(focus.game);
    let told = match refused {
        Some((_, failure)) => parts::failure(w, failure),
        None => told(w, &sheet, query)?,
    };
    let nothing_sent = Fields::default();
    let sent = refused.map_or(&nothing_sent, |(fields, _)| fields);
    let outlooks = outlooks(store, lines)?;
    let view = View {
        w,
        sheet: &sheet,
        series: &sheet.series,
        focus,
        lines,
        outlooks: &outlooks,
        active: focus.line(lines),
        sent,
    };
    Ok(super::page(page, &view, told))
}

/// What the address says has just happened.
fn told(w: Words, sheet: &Sheet, query: &Fields) -> Result<Markup> {
    if query.has("stale") {
        return Ok(html! { p.notice.bad role="alert" { (t!(w, "sheet-conflict")) } });
    }
    let swapped = query.optional_number("swapped")?;
    let Some(step) = sheet.steps.iter().find(|step| Some(step.revision) == swapped) else {
        return Ok(html! {});
    };
    let key = if step.undone_at.is_some() { "step-undone" } else { "step-redone" };
    Ok(
        html! { p.notice.good data-announce { (t!(w, key, step = bowling::step(w, &step.summary(&sheet.series)?))) } },
    )
}

async fn change(
    visit: Visit,
    Path(id): Path<i64>,
    Query(query): Query<Fields>,
    Form(fields): Form<Fields>,
) -> Response {
    let answer = visit.answer(move |store, page| {
        let focus = Focus::of(&query)?;
        match carry_out(store, id, focus, &fields) {
            Ok(address) => Ok(Redirect::to(&address).into_response()),
            Err(failure) if failure.is(&AppFault::Stale) => {
                Ok(Redirect::to(&format!("{}&stale=true", focus.address(id))).into_response())
            }
            Err(failure) => {
                Ok((status(&failure), render(store, page, id, &query, Some((&fields, &failure)))?)
                    .into_response())
            }
        }
    });
    answer.await
}

/// Does what a form asks, and gives the address that shows it.
fn carry_out(store: &Store, id: i64, focus: Focus, fields: &Fields) -> Result<String> {
    let series = store.series(id)?;
    let verb = fields.get("do");
    let later_game = series
        .lines
        .iter()
        .map(|line| line.row.number)
        .find(|&number| focus.game > 0 && number > focus.game);
    if let Some(game) = later_game.filter(|_| verb == "next") {
        return Ok(Focus { game, pick: None, ..focus }.address(id));
    }
    let wish = match verb {
        "undo" | "redo" => Wish::Swap {
            is_redo: verb == "redo",
            team: focus.team,
            step: fields.optional_number(verb)?,
        },
        _ => Wish::Change(read_change(&series, fields)?),
    };
    let request = Request {
        seen: fields.number("seen", u32::MAX)?,
        tap: fields.optional_number("tap")?,
        wish,
    };
    let Done { revision, step } = sheets::change(store, id, request)?;
    let (focus, swapped) = match verb {
        "next" => (Focus { game: 0, pick: None, ..focus }, String::new()),
        "undo" | "redo" => (
            showing(&sheets::load(store, id)?, step, focus),
            format!("&swapped={}", step.unwrap_or(0)),
        ),
        _ => (focus, String::new()),
    };
    Ok(format!("{}&made={revision}{swapped}", focus.address(id)))
}

/// The focus on the line that a step has changed, if it changed one.
fn showing(sheet: &Sheet, step: Option<u32>, focus: Focus) -> Focus {
    let patches = sheet
        .steps
        .iter()
        .find(|known| Some(known.revision) == step)
        .map_or(&[][..], |step| &step.patches);
    let [(game, _)] = patches else { return focus };
    let is_staying = matches!(focus.pick, Some((_, Pick::Game)));
    match sheet.series.lines.iter().find(|line| line.row.id == *game) {
        Some(line) if !is_staying && line.unfinished().is_some() => {
            Focus { team: focus.team, ..focus.at(line) }
        }
        _ => Focus { game: sheet.series.row(*game).map_or(focus.game, |row| row.number), ..focus },
    }
}

fn read_change(series: &Series, fields: &Fields) -> Result<Change> {
    let line = fields.number("line", 0)?;
    let with_role = |role| {
        let row = series.row(line).ok_or(Fault::NoSuchLine)?;
        let handicap = row.handicap.filter(|_| row.terms.is_none());
        let holder = Holder {
            name: row.bowler.clone(),
            role,
            team: row.team,
            average: row.average,
            handicap,
        };
        Ok(Change::Seat { seat: Some(row.seat), from: row.number, holder })
    };
    match fields.get("do") {
        "next" => Ok(Change::NextGame),
        "delete" => Ok(Change::Delete { line }),
        "restore" => Ok(Change::Restore { line }),
        "restore-all" => Ok(Change::RestoreAll),
        "absent" => with_role(Role::Blind),
        "arrived" => with_role(Role::Bowler),
        "paste" if fields.has("text") => {
            Ok(Change::Paste { line, text: fields.get("text").to_owned() })
        }
        "paste" => Err(Fault::NoGame.into()),
        _ => {
            let at = fields
                .has("frame")
                .then_some([fields.number("frame", 0)?, fields.number("ball", 0)?]);
            Ok(Change::Ball { line, at, ball: read_ball(fields)? })
        }
    }
}

/// A key's ball, or the one that left the deck's ticked pins. `standing` is given for a second ball.
fn read_ball(fields: &Fields) -> Result<Ball> {
    let left = Leave::of((1..=10).filter(|pin| fields.has(&format!("pin{pin}"))));
    Ok(match (fields.get("pins"), left) {
        ("foul", _) => Ball::FOUL,
        ("deck", Some(leave)) if !fields.has("standing") => Ball::leaving(leave),
        ("deck", _) => {
            let fallen =
                fields.number::<u8>("standing", 10)?.checked_sub(left.map_or(0, Leave::count));
            Ball::pins(fallen.ok_or(AppFault::BadRequest)?)
        }
        (pins, _) => Ball::pins(pins.parse().map_err(|_| AppFault::BadRequest)?),
    })
}
