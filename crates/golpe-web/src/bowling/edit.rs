//! Correcting what a series says of itself: its heading, its line-up and its handicaps.

use std::sync::Arc;

use axum::extract::{Path, Query};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::get;
use axum::{Form, Router};
use golpe_app::bowling::night::{entering_average, league_average};
use golpe_app::bowling::sheets::{self, Request, Wish};
use golpe_app::bowling::{league_spelling, words as bowling};
use golpe_app::codes::code;
use golpe_app::failure::{Failure, Result};
use golpe_app::store::Store;
use golpe_app::words::{Words, t};
use golpe_scorebook::change::{Change, Heading, Holder};
use golpe_scorebook::series::{MOST_BOWLERS, Series};
use golpe_scorebook::{Bowled, Fault, PERFECT_GAME, Role};
use maud::{Markup, html};

use super::{address, heading, number_in, role_in, roles, start, suggestions, tabs, team_name};
use crate::App;
use crate::page::form::Fields;
use crate::page::{Page, parts};
use crate::visit::{Visit, status};

const MOST_HANDICAP: u16 = 600;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new().route("/bowling/series/{id}/edit", get(show).post(change))
}

async fn show(visit: Visit, Path(id): Path<i64>, Query(query): Query<Fields>) -> Response {
    visit.answer(move |store, page| render(store, page, id, query.number("game", 0)?, None)).await
}

async fn change(
    visit: Visit,
    Path(id): Path<i64>,
    Query(query): Query<Fields>,
    Form(fields): Form<Fields>,
) -> Response {
    let answer = visit.answer(move |store, page| {
        let game = query.number("game", 0)?;
        let carry_out = || {
            let wish =
                Wish::Change(read_change(store, page.words, &store.series(id)?, game, &fields)?);
            sheets::change(
                store,
                id,
                Request {
                    seen: fields.number("seen", u32::MAX)?,
                    tap: fields.optional_number("tap")?,
                    wish,
                },
            )
        };
        match carry_out() {
            Ok(_) => Ok(Redirect::to(&format!("{}?game={game}", address(id))).into_response()),
            Err(failure) => {
                Ok((status(&failure), render(store, page, id, game, Some((&fields, &failure)))?)
                    .into_response())
            }
        }
    });
    answer.await
}

fn read_change(
    store: &Store,
    w: Words,
    series: &Series,
    game: u16,
    fields: &Fields,
) -> Result<Change> {
    match fields.get("form") {
        "delete" => Ok(Change::DeleteAll),
        "heading" => read_heading(store, w, series, fields).map(Change::Heading),
        _ => read_seat(store, w, series, game, fields),
    }
}

/// A bowler's average for a night that does not give one.
fn known_average(store: &Store, name: &str, night: &Heading) -> Result<Option<u16>> {
    let terms = store.league_terms(&night.league)?;
    Ok(league_average(store, name, night, &terms)?.or(entering_average(name, &terms)))
}

fn read_heading(store: &Store, w: Words, series: &Series, fields: &Fields) -> Result<Heading> {
    let mut heading = start::heading(w, fields)?;
    heading.league = league_spelling(store, &heading.league)?;
    let league = store.league_terms(&heading.league)?;
    let [basis, percent] = start::terms(w, fields)?;
    let takes_leagues_terms = fields.has("again") && !heading.league.is_empty();
    heading.terms = Some(if takes_leagues_terms {
        (league.basis, league.percent)
    } else {
        (basis.unwrap_or(league.basis), percent.unwrap_or(league.percent))
    });
    for row in series.line_up().iter().map(|line| &line.row).filter(|row| row.role != Role::Vacancy)
    {
        if fields.has("again") || row.handicap.is_none() {
            let average = known_average(store, &row.bowler, &heading)?;
            heading.averages.extend(average.map(|average| (row.bowler.clone(), average)));
        }
    }
    Ok(heading)
}

/// The first game that a change of a seat applies to, if its form does not say. `game` is the one in view.
fn first_changed_game(series: &Series, seat: Option<u16>, game: u16, name: &str) -> Result<u16> {
    let rows = || series.lines.iter().map(|line| &line.row).filter(|row| Some(row.seat) == seat);
    let Some(held) = rows().find(|row| row.number == game && row.has_begun()) else {
        return Ok(game);
    };
    if held.bowler == name {
        // A change to a game that has begun is a correction, which reaches as far back as the bowler does.
        let own = rows().filter(|row| (&row.bowler, row.role) == (&held.bowler, held.role));
        return Ok(own.map(|row| row.number).min().unwrap_or(game));
    }
    // A substitute takes no game that another has bowled to its end.
    let open = rows()
        .filter(|row| row.number >= game && (row.role != Role::Bowler || row.total.is_none()));
    Ok(open
        .map(|row| row.number)
        .min()
        .ok_or_else(|| Fault::WhichGame { name: name.to_owned() })?)
}

fn read_seat(
    store: &Store,
    w: Words,
    series: &Series,
    game: u16,
    fields: &Fields,
) -> Result<Change> {
    let seat = fields.optional_number("seat")?;
    let name = store.present_name(fields.get("name"))?;
    let from = match fields.optional_number("from")? {
        Some(from) => from,
        None => first_changed_game(series, seat, game, &name)?,
    };
    let held = series
        .lines
        .iter()
        .map(|line| &line.row)
        .find(|row| Some(row.seat) == seat && row.number >= from);
    let Bowled { date, week, league, .. } = series.heading.clone();
    let mut holder = Holder {
        role: role_in(fields, "role")?,
        team: number_in(fields, "team", &t!(w, "team"), 1..=2)?.map(|team| team as u8),
        average: number_in(fields, "average", &t!(w, "average"), 0..=PERFECT_GAME)?,
        handicap: number_in(fields, "handicap", &t!(w, "handicap"), 0..=MOST_HANDICAP)?
            .map(u32::from),
        name,
    };
    // A substitute does not inherit the figures that the form was filled in with.
    if let Some(old) = held.filter(|old| old.bowler != holder.name) {
        holder.average = holder
            .average
            .filter(|&average| Some(average) != old.average || old.role == Role::Vacancy);
        holder.handicap = holder.handicap.filter(|&handicap| Some(handicap) != old.handicap);
        if old.role == Role::Vacancy && holder.role == Role::Vacancy {
            holder.role = Role::Bowler;
        }
    }
    if holder.average.is_none() {
        holder.average = known_average(
            store,
            &holder.name,
            &Heading { date, week, league, ..Heading::default() },
        )?;
    }
    Ok(Change::Seat { seat, from, holder })
}

/// The page's forms. One that was refused comes back as it was sent, with the reason.
struct Forms<'a> {
    w: Words,
    series: &'a Series,
    game: u16,
    refused: Option<(&'a Fields, &'a Failure)>,
}

fn render(
    store: &Store,
    page: &Page,
    id: i64,
    game: u16,
    refused: Option<(&Fields, &Failure)>,
) -> Result<Markup> {
    let w = page.words;
    let series = store.series(id)?;
    let lines = Some(series.game(game))
        .filter(|lines| !lines.is_empty())
        .or(series.games().next_back())
        .unwrap_or_default();
    let forms = Forms {
        w,
        series: &series,
        game: lines.first().map_or(game, |line| line.row.number),
        refused,
    };
    let title = t!(w, "series-edit");
    Ok(page.around(&title, html! {
        (tabs(page, "/bowling"))
        .spread {
            h1 { (title) " " small.dim { (heading(w, &series.heading)) } }
            a.button href={ (address(id)) "?game=" (forms.game) } { (t!(w, "series-back")) }
        }
        @if let Some((_, failure)) = refused { (parts::failure(w, failure)) }
        (forms.heading())
        h2 { (t!(w, "line-up")) }
        p.dim { (t!(w, "line-up-about")) }
        .cards.halves {
            @for line in lines { (forms.seat(Some(&line.row))) }
            @if (1..MOST_BOWLERS).contains(&lines.len()) { (forms.seat(None)) }
        }
        (forms.form("delete", Fields::default(), |_| html! { .spread { p.dim { (t!(w, "series-delete-about")) } button { (t!(w, "series-delete")) } } }))
        (suggestions("bowlers", store.bowlers()?.into_iter().map(|(_, name)| name)))
        (suggestions("leagues", store.leagues()?))
    }))
}

impl Forms<'_> {
    fn form(&self, name: &str, filled: Fields, content: impl FnOnce(&Fields) -> Markup) -> Markup {
        let sent =
            self.refused.map(|(fields, _)| fields).filter(|fields| fields.get("form") == name);
        html! {
            form.card.stack id=(name) method="post" action={ (address(self.series.id)) "/edit?game=" (self.game) } {
                input type="hidden" name="form" value=(name);
                input type="hidden" name="seen" value=(self.series.revision);
                (content(sent.unwrap_or(&filled)))
            }
        }
    }

    fn heading(&self) -> Markup {
        let Self { w, series, .. } = *self;
        let first = &series.heading;
        let terms = series.rows().find_map(|row| row.terms);
        let mut filled = Fields::default();
        for (name, text) in [
            ("league", &first.league[..]),
            ("place", &first.place),
            ("team_name1", series.team_name(1)),
            ("team_name2", series.team_name(2)),
        ] {
            filled.set(name, text);
        }
        filled.set_optional("date", first.date.as_ref());
        for (name, number) in [
            ("week", first.week),
            ("night_games", first.night_games),
            ("basis", terms.unzip().0),
            ("percent", terms.unzip().1),
        ] {
            filled.set_optional(name, number);
        }
        self.form("heading", filled, |fields| html! {
            (start::heading_fields(w, fields))
            .fields.wide { @for team in 1..=2 { (fields.input(&format!("team_name{team}"), &t!(w, "team-name-of", number = team), "text")) } }
            (fields.checkbox("again", &t!(w, "handicap-again")))
            div { button.primary { (t!(w, "series-save")) } }
        })
    }

    /// The form of a seat, or of a new one.
    fn seat(&self, row: Option<&Bowled>) -> Markup {
        let Self { w, series, .. } = *self;
        let mut filled = Fields::default();
        if let Some(row) = row {
            filled.set("name", &row.bowler);
            filled.set("role", code(row.role));
            filled.set_optional("team", row.team);
            filled.set_optional("average", row.average.filter(|_| row.role != Role::Vacancy));
            filled.set_optional("handicap", row.handicap.filter(|_| row.terms.is_none()));
        }
        let teams = [(String::new(), "–".to_owned())]
            .into_iter()
            .chain([1, 2].map(|team| (team.to_string(), team_name(w, series, team))));
        let games = series
            .games()
            .map(|lines| lines[0].row.number)
            .map(|number| (number.to_string(), t!(w, "game-number", number = number)));
        let games = [(String::new(), t!(w, "line-from-usual"))].into_iter().chain(games);
        self.form(&row.map_or("new".to_owned(), |row| format!("seat-{}", row.seat)), filled, |fields| html! {
            h3 { (row.map_or_else(|| t!(w, "line-add"), |row| bowling::holder(w, row))) }
            input type="hidden" name="seat" value=[row.map(|row| row.seat)];
            .fields {
                (fields.suggesting("name", &t!(w, "bowler"), "bowlers"))
                (fields.select("role", &t!(w, "role"), "bowler", roles(w)))
                (fields.select("team", &t!(w, "team"), "", teams))
                (fields.select("from", &t!(w, "line-from"), "", games))
                (fields.input("average", &t!(w, "average"), "number"))
                (fields.input("handicap", &t!(w, "handicap-figure"), "number"))
            }
            .spread {
                button { (t!(w, if row.is_some() { "series-save" } else { "line-add" })) }
                small.dim { (row.and_then(|row| bowling::handicap(w, row)).unwrap_or_default()) }
            }
        })
    }
}
