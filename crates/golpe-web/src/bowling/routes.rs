//! The scorebook's routes.

use std::sync::Arc;

use axum::extract::{Multipart, Path, Query, State};
use axum::http::header;
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use golpe_app::bowling::night::{Entry, MOST_BOWLERS, Night};
use golpe_app::bowling::outlook::outlooks;
use golpe_app::bowling::{find_bowler, history, import, sheets};
use golpe_app::codes::of_code;
use golpe_app::failure::{AppFault, Failure, Result};
use golpe_app::store::Store;
use golpe_bowling::{Ball, Leave};
use golpe_scorebook::import::{Batch, Options};
use golpe_scorebook::series::Change;
use golpe_scorebook::{check_name, dates, export};
use golpe_text::table::MAX_FILE;
use jiff::civil::Date;
use maud::Markup;

use crate::page::Page;
use crate::page::form::Fields;
use crate::upload::receive;
use crate::visit::{Visit, status};
use crate::{App, bowling as html, upload};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/bowling", get(lobby).post(start))
        .route("/bowling/series/{id}", get(sheet).post(change))
        .route("/bowling/history", get(show_history))
        .route("/bowling/rename", post(rename))
        .route("/bowling/import", get(import_form).post(import).layer(upload::limit(MAX_FILE)))
        .route("/bowling/games.csv", get(download))
}

fn known(store: &Store) -> Result<[Vec<String>; 2]> {
    Ok([store.bowlers()?.into_iter().map(|(_, name)| name).collect(), store.leagues()?])
}

fn lobby_page(
    store: &Store,
    page: &Page,
    fields: &Fields,
    failure: Option<&Failure>,
) -> Result<Markup> {
    let ([bowlers, leagues], skipped) = (known(store)?, fields.number("skip", 0)?);
    let series: Vec<_> = store
        .series_ids(skipped, html::lobby::LISTED)?
        .into_iter()
        .flat_map(|id| sheets::load(store, id))
        .collect();
    Ok(html::lobby::page(page, fields, failure, [&bowlers, &leagues], &series, skipped))
}

async fn lobby(
    visit: Visit,
    State(app): State<Arc<App>>,
    Query(mut fields): Query<Fields>,
) -> Response {
    fields.set("date", app.host.today().to_string());
    visit.answer(move |store, page| lobby_page(store, page, &fields, None)).await
}

async fn start(visit: Visit, State(app): State<Arc<App>>, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        match night(&fields, app.host.today()).and_then(|night| night.start(store)) {
            Ok(id) => Ok(Redirect::to(&html::address(id)).into_response()),
            Err(failure) => {
                Ok((status(&failure), lobby_page(store, page, &fields, Some(&failure))?)
                    .into_response())
            }
        }
    });
    answer.await
}

fn night(fields: &Fields, today: Date) -> Result<Night> {
    let up_to = |name: &str, most: u16| {
        let number = fields.has(name).then(|| fields.number(name, 0)).transpose()?;
        number.filter(|&given| given > most).map_or(Ok(number), |given| {
            Err(Failure::from(AppFault::NotANumber { text: given.to_string() }))
        })
    };
    let entry = |seat| {
        let name = fields.get(&format!("name{seat}")).to_owned();
        let team = up_to(&format!("team{seat}"), 2)?.map(|team| team as u8);
        Ok(Entry { name, team, entering_average: up_to(&format!("average{seat}"), 300)? })
    };
    Ok(Night {
        bowlers: (1..=MOST_BOWLERS)
            .filter(|seat| fields.has(&format!("name{seat}")))
            .map(entry)
            .collect::<Result<_>>()?,
        date: if fields.has("date") { dates::read_alone(fields.get("date"))? } else { today },
        place: fields.or("place", "").to_owned(),
        league: fields.or("league", "").to_owned(),
        basis: up_to("basis", 300)?,
        percent: up_to("percent", 200)?,
        no_tap: fields.has("no_tap"),
    })
}

/// The game that the fields name or, failing that, the last.
fn sheet_page(
    store: &Store,
    page: &Page,
    id: i64,
    fields: &Fields,
    failure: Option<&Failure>,
) -> Result<Markup> {
    let series = sheets::load(store, id)?;
    let number = fields.number("game", 0)?;
    let lines = series
        .games()
        .find(|lines| lines[0].row.number == number)
        .or(series.games().next_back())
        .unwrap_or_default();
    Ok(html::sheet::page(page, &series, lines, &outlooks(store, lines)?, fields, failure))
}

async fn sheet(visit: Visit, Path(id): Path<i64>, Query(fields): Query<Fields>) -> Response {
    let stale = fields.has("stale").then(|| Failure::from(AppFault::Stale));
    visit.answer(move |store, page| sheet_page(store, page, id, &fields, stale.as_ref())).await
}

async fn change(
    visit: Visit,
    Path(id): Path<i64>,
    Query(query): Query<Fields>,
    Form(mut fields): Form<Fields>,
) -> Response {
    let answer = visit.answer(move |store, page| {
        let game = if fields.get("do") == "next" { 0 } else { query.number::<u16>("game", 0)? };
        let back = |more: &str| {
            Redirect::to(&format!("{}?game={game}{more}", html::address(id))).into_response()
        };
        fields.set("game", game.to_string());
        match make_change(store, id, &fields) {
            Ok(()) => Ok(back("")),
            Err(failure) if failure.is(&AppFault::Stale) => Ok(back("&stale=true")),
            Err(failure) => {
                Ok((status(&failure), sheet_page(store, page, id, &fields, Some(&failure))?)
                    .into_response())
            }
        }
    });
    answer.await
}

fn make_change(store: &Store, id: i64, fields: &Fields) -> Result<()> {
    let seen = fields.number("seen", u32::MAX)?;
    if fields.get("do") == "undo" {
        return store.undo_series(id, seen);
    }
    sheets::change(store, id, seen, read_change(fields)?)
}

fn read_change(fields: &Fields) -> Result<Change> {
    let line = fields.number("line", 0)?;
    Ok(match fields.get("do") {
        "next" => Change::NextGame,
        "delete" => Change::Delete { line },
        "paste" if fields.has("text") => {
            Change::Paste { line, text: fields.get("text").to_owned() }
        }
        "paste" => return Err(golpe_scorebook::Fault::NoGame.into()),
        _ => {
            let at = fields
                .has("frame")
                .then_some([fields.number("frame", 0)?, fields.number("ball", 0)?]);
            Change::Ball { line, at, ball: read_ball(fields)? }
        }
    })
}

/// A key's ball, or the one that left the deck's ticked pins. `standing` is given for a second ball.
fn read_ball(fields: &Fields) -> Result<Ball> {
    let left = Leave::of((1..=10).filter(|pin| fields.has(&format!("pin{pin}"))));
    Ok(match (fields.get("pins"), left) {
        ("foul", _) => Ball::FOUL,
        ("deck", Some(leave)) if !fields.has("standing") => Ball::leaving(leave),
        ("deck", _) => Ball::pins(
            fields
                .number::<u8>("standing", 10)?
                .checked_sub(left.map_or(0, Leave::count))
                .ok_or(AppFault::BadRequest)?,
        ),
        (pins, _) => Ball::pins(pins.parse().map_err(|_| AppFault::BadRequest)?),
    })
}

async fn show_history(visit: Visit, Query(fields): Query<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        let filter = history::filter(
            store,
            ["bowler", "league", "from", "to"].map(|name| fields.get(name)),
            fields.has("no_tap"),
        );
        let [bowlers, leagues] = known(store)?;
        Ok(html::history::page(
            page,
            &fields,
            [&bowlers, &leagues],
            &filter.and_then(|filter| history::of(store, &filter)),
        ))
    });
    answer.await
}

async fn rename(visit: Visit, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, _| {
        store.rename_bowler(
            find_bowler(store, fields.get("bowler"))?,
            check_name(fields.get("name"))?,
        )?;
        Ok(Redirect::to("/bowling/history"))
    });
    answer.await
}

async fn import_form(visit: Visit) -> Response {
    visit.answer(|_, page| Ok(html::lobby::import(page, &Fields::default(), None))).await
}

/// It answers with a page, since sending the file again adds nothing.
async fn import(visit: Visit, form: Multipart) -> Response {
    let received = receive(form, MAX_FILE).await;
    let answer = visit.answer(move |store, page| {
        let received = received?;
        let fields = &received.fields;
        let given = |name| fields.has(name).then(|| fields.or(name, "").to_owned());
        let order =
            given("order").map(|code| of_code(&code).ok_or(AppFault::BadRequest)).transpose()?;
        let options = Options {
            order,
            bowler: given("bowler"),
            league: given("league"),
            no_tap: fields.has("no_tap"),
            room: Some(import::room(store)?),
        };
        let (_, bytes) = received.files.first().ok_or(AppFault::NoFile)?;
        let outcome =
            golpe_app::turns::read_in_turn(|| import::store(store, Batch::read(bytes, &options)?));
        Ok((
            outcome.as_ref().map_or_else(status, |_| Default::default()),
            html::lobby::import(page, fields, Some(&outcome)),
        ))
    });
    answer.await
}

async fn download(visit: Visit) -> Response {
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment"),
    ];
    visit.answer(move |store, _| Ok((headers, export::csv(&store.all_bowled()?)))).await
}
