//! Everyone's statistics, and one bowler's.

use std::sync::Arc;

use axum::extract::Query;
use axum::response::{Redirect, Response};
use axum::routing::{get, post};
use axum::{Form, Router};
use golpe_app::bowling::history::{self, History, Listed};
use golpe_app::bowling::{find_bowler, words as bowling};
use golpe_app::failure::Result;
use golpe_app::words::{Words, t};
use golpe_scorebook::check_name;
use maud::{Markup, html};

use super::{address, suggestions, tabs};
use crate::App;
use crate::page::form::Fields;
use crate::page::parts::{bar, escaped, scrolling};
use crate::page::{Page, parts};
use crate::visit::Visit;

/// The most points on a trend line. A longer history's days are averaged in runs.
const POINTS: usize = 80;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/bowling/history", get(show))
        .route("/bowling/rename", post(rename))
        .route("/bowling/merge", post(merge))
        .route("/bowling/separate", post(separate))
}

fn history_of(name: &str) -> Redirect {
    Redirect::to(&format!("/bowling/history?bowler={}", escaped(name)))
}

async fn show(visit: Visit, Query(fields): Query<Fields>) -> Response {
    let answer = visit.answer(move |store, page| {
        let filter = history::filter(
            store,
            ["bowler", "league", "from", "to"].map(|name| fields.get(name)),
            fields.has("no_tap"),
        );
        let bowlers: Vec<_> = store.bowlers()?.into_iter().map(|(_, name)| name).collect();
        let bowler = filter.as_ref().ok().and_then(|filter| filter.bowler);
        let names = bowler.map(|id| store.other_names(id)).transpose()?;
        let names =
            names.map(|others| names_card(page.words, fields.get("bowler"), &others, &bowlers));
        Ok(render(
            page,
            &fields,
            [&bowlers, &store.leagues()?],
            names,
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

async fn merge(visit: Visit, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, _| {
        store.merge_bowlers(
            find_bowler(store, fields.get("other"))?,
            find_bowler(store, fields.get("bowler"))?,
        )?;
        Ok(history_of(fields.get("bowler")))
    });
    answer.await
}

async fn separate(visit: Visit, Form(fields): Form<Fields>) -> Response {
    let answer = visit.answer(move |store, _| {
        store.separate_bowler(fields.get("other"))?;
        Ok(history_of(fields.get("bowler")))
    });
    answer.await
}

/// `known` holds the bowlers and the leagues, and `names` the card of the bowler that the fields name.
fn render(
    page: &Page,
    fields: &Fields,
    known: [&[String]; 2],
    names: Option<Markup>,
    histories: &Result<Vec<History>>,
) -> Markup {
    let w = page.words;
    let title = t!(page.words, "history");
    let options = |names: &[String]| {
        [(String::new(), t!(w, "all"))]
            .into_iter()
            .chain(names.iter().map(|name| (name.clone(), name.clone())))
            .collect::<Vec<_>>()
    };
    page.around(&title, html! {
        (tabs(page, "/bowling/history"))
        h1.unseen { (title) }
        form.card.stack action="/bowling/history" hidden[known[0].is_empty()] {
            .fields {
                (fields.select("bowler", &t!(w, "bowler"), "", options(known[0]))) (fields.select("league", &t!(w, "league"), "", options(known[1])))
                (fields.input("from", &t!(w, "from"), "date")) (fields.input("to", &t!(w, "to"), "date"))
            }
            .spread { (fields.checkbox("no_tap", &t!(w, "no-tap-only"))) button.primary { (t!(w, "show")) } }
        }
        @match histories.as_deref() {
            Err(failure) => (parts::failure(w, failure)),
            Ok([]) => section.empty { (parts::art("bowling", "")) p { (t!(w, "no-games")) } a.button.primary href="/bowling" { (t!(w, "start-bowling")) } },
            Ok([only]) if fields.has("bowler") => (one(w, only)),
            Ok(all) => (everyone(w, all, fields)),
        }
        (names.unwrap_or_default())
    })
}

fn everyone(w: Words, histories: &[History], fields: &Fields) -> Markup {
    let kept: String = ["league", "from", "to", "no_tap"]
        .map(|name| format!("&{name}={}", escaped(fields.get(name))))
        .concat();
    let table = html! {
        table.plain.ranking {
            thead { tr { @for key in ["bowler", "average", "games", "high-game", "strikes", "spares"] { th { button.quiet type="button" data-sort { (t!(w, key)) } } } } }
            tbody {
                @for History { bowler, statistics, .. } in histories {
                    @let average = statistics.average().unwrap_or(0);
                    tr {
                        th scope="row" { a href={ "/bowling/history?bowler=" (escaped(bowler)) (kept) } { (bowler) } }
                        td.rate data-value=(average) { b { (average) } (bar(f64::from(average) / 300.0, "accent")) }
                        @for figure in [statistics.games(), statistics.high_game().into()] { td data-value=(figure) { (figure) } }
                        @for record in [statistics.strikes(), statistics.spares()] { td.rate data-value=[bowling::share(record)] { (bowling::record(w, record)) } }
                    }
                }
            }
        }
    };
    html! { section.card { (scrolling(&t!(w, "history"), table)) } }
}

fn one(w: Words, history: &History) -> Markup {
    html! {
        section.card.stack {
            h2 { (history.bowler) }
            (parts::figures(bowling::figures(w, history)))
        }
        .cards.halves {
            section.card.stack { h2 { (t!(w, "trend")) } (trend(w, history)) }
            section.card.stack {
                h2 { (t!(w, "conversion")) }
                ul.meters {
                    @for (label, record) in bowling::records(w, history) {
                        li { span { (label) } (bar(bowling::share(record).unwrap_or(0.0), "good")) small.figure { (bowling::record(w, record)) } }
                    }
                }
                @if history.statistics.leaves().is_empty() { p.dim { (t!(w, "no-leaves")) } }
            }
        }
        section.card.stack {
            .spread { h2 { (t!(w, "history-games")) } a href={ "/bowling?q=" (escaped(&history.bowler)) } { (t!(w, "history-all-series")) } }
            @if let Some(best) = &history.best { .row { b { (t!(w, "high-game")) } .pills { (game_link(w, best)) } } }
            .pills { @for game in &history.latest { (game_link(w, game)) } }
        }
    }
}

fn game_link(w: Words, game: &Listed) -> Markup {
    html! {
        a href={ (address(game.series)) "?game=" (game.number) } {
            b { (game.total) } " " small { (game.date.clone().unwrap_or_else(|| t!(w, "game-number", number = game.number))) }
        }
    }
}

/// Renaming a bowler, and joining or parting the spellings of their name.
fn names_card(w: Words, bowler: &str, others: &[String], bowlers: &[String]) -> Markup {
    let whose = html! { input type="hidden" name="bowler" value=(bowler); };
    html! {
        section.card.stack {
            form.fields.wide method="post" action="/bowling/rename" {
                (whose)
                label { (t!(w, "new-name")) input name="name" required; }
                div { button { (t!(w, "rename")) } }
            }
            form.fields.wide method="post" action="/bowling/merge" {
                (whose)
                label { (t!(w, "merge-other")) input name="other" list="bowlers" autocomplete="off" required; }
                div { button { (t!(w, "merge")) } }
            }
            (suggestions("bowlers", bowlers.iter().filter(|name| *name != bowler).cloned()))
            ul.list {
                @for other in others {
                    li {
                        span { (t!(w, "merge-also", name = other)) }
                        (parts::post("/bowling/separate", &[("bowler", bowler), ("other", other)], html! { button { (t!(w, "merge-separate")) } }))
                    }
                }
            }
        }
    }
}

fn trend(w: Words, history: &History) -> Markup {
    let days: Vec<_> = history.trend().into_iter().collect();
    let runs = days.chunks(days.len().div_ceil(POINTS).max(1));
    let points: Vec<_> = runs
        .map(|run| (run[0].0, run.iter().map(|(_, mean)| mean).sum::<f64>() / run.len() as f64))
        .collect();
    let Some((first, last)) = days.first().zip(days.last()) else {
        return html! { p.dim { (t!(w, "no-dates")) } };
    };
    let bound = |pick: fn(f64, f64) -> f64| {
        (points.iter().map(|(_, mean)| *mean).fold(points[0].1, pick) / 20.0).floor() * 20.0
    };
    let least = bound(f64::min).min(280.0);
    let most = bound(f64::max).min(280.0) + 20.0;
    let x = |index: usize| 40 + 310 * (2 * index + 1) / (2 * points.len());
    let y = |mean: f64| (190.0 - 180.0 * (mean - least) / (most - least)).round();
    html! {
        svg.chart viewBox="0 0 360 212" role="img" aria-label=(t!(w, "trend")) {
            @for mean in [least, least.midpoint(most), most] {
                line.rule x1="40" x2="350" y1=(y(mean)) y2=(y(mean)) {}
                text x="34" y=(y(mean)) dy="4" text-anchor="end" { (mean) }
            }
            polyline.line points=(points.iter().enumerate().map(|(index, (_, mean))| format!("{},{} ", x(index), y(*mean))).collect::<String>()) {}
            @for (index, (day, mean)) in points.iter().enumerate() { circle.dot cx=(x(index)) cy=(y(*mean)) r="4" { title { (day) ": " (w.decimal(*mean, 0)) } } }
            text x="40" y="208" { (first.0) }
            text x="350" y="208" text-anchor="end" { (last.0) }
        }
    }
}
