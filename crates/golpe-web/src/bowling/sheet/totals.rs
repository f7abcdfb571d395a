//! Who leads: in the game, and over the night.

use golpe_app::bowling::outlook::team_odds;
use golpe_app::bowling::words as bowling;
use golpe_app::words::t;
use golpe_scorebook::contest::{Contest, Tally};
use golpe_scorebook::series::{Line, has_begun};
use maud::{Markup, html};

use super::View;
use crate::page::parts::{bar, scrolling};

/// Both teams in the game in focus.
pub(super) fn game(view: &View) -> Markup {
    let View { w, lines, .. } = *view;
    let Some(contest) = view.series.contest().filter(|_| !lines.is_empty()) else {
        return html! {};
    };
    let tallies = contest.game(view.focus.game);
    let points = contest.game_points(view.focus.game, &view.sheet.terms);
    let [scratch_odds, odds] = team_odds(lines, view.outlooks);
    let row = |key: &str, cell: &dyn Fn(usize) -> Markup| {
        html! { tr { th scope="row" { (t!(w, key)) } @for side in 0..2 { td.figure { (cell(side)) } } } }
    };
    html! {
        section.card.stack.match {
            table.plain {
                tr { td {} @for side in 0..2 { th scope="col" { (view.team_name(side)) } } }
                (row("scratch", &|side| html! { (tallies[side].scratch) }))
                (row("handicap", &|side| html! { (tallies[side].handicap) }))
                (row("total", &|side| html! { b { (tallies[side].total()) } }))
                (row("to-win", &|side| html! { b { (w.percent(odds[side], 0)) } (bar(odds[side], "good")) }))
                (row("to-win-scratch", &|side| html! { (w.percent(scratch_odds[side], 0)) }))
                (row("points-game", &|side| html! { (points.map_or("–".to_owned(), |points| w.short(points[side]))) }))
                (row("points-night", &|side| html! { (w.short(contest.points(&view.sheet.terms)[side])) }))
            }
            p { @if points.is_none() && has_begun(lines) { (needed(view, tallies)) } }
        }
    }
}

/// What the team that trails must do.
fn needed(view: &View, tallies: [Tally; 2]) -> String {
    let w = view.w;
    let totals = tallies.map(Tally::total);
    if totals[0] == totals[1] {
        return t!(w, "needs-level");
    }
    let trailing = usize::from(totals[1] < totals[0]);
    let gap = totals[1 - trailing] - totals[trailing];
    let own = view.lines.iter().filter(|line| line.is_of(Some(trailing as u8 + 1)));
    let to_come: u64 = own
        .filter_map(Line::unfinished)
        .map(|game| u64::from(game.max_possible() - game.total()))
        .sum();
    let key = match tallies[1 - trailing].is_over() {
        _ if to_come < gap => "needs-too-many",
        true => "needs-to-win",
        false => "needs-to-lead",
    };
    t!(w, key, team = view.team_name(trailing), pins = gap + 1, gap = gap)
}

/// Who has won a game that is over: with handicap if anyone has one, and scratch.
pub(super) fn winners(view: &View) -> Markup {
    let w = view.w;
    let contest = view.series.contest();
    let rivals: Vec<(String, [u64; 2])> = match &contest {
        Some(contest) => (0..)
            .zip(contest.game(view.focus.game))
            .map(|(side, tally)| (view.team_name(side), [tally.total(), tally.scratch]))
            .collect(),
        None => view
            .lines
            .iter()
            .map(|line| {
                (
                    bowling::holder(w, &line.row),
                    [line.with_handicap(), line.scratch()].map(u64::from),
                )
            })
            .collect(),
    };
    let verdict = |kind: usize, key: &str| {
        let top = rivals.iter().map(|(_, scores)| scores[kind]).max().unwrap_or(0);
        let names: Vec<_> = rivals
            .iter()
            .filter(|(_, scores)| scores[kind] == top)
            .map(|(name, _)| name.as_str())
            .collect();
        t!(w, key, names = names.join(", "), count = names.len(), score = top)
    };
    let night = contest.filter(Contest::is_over).map(|contest| contest.points(&view.sheet.terms));
    html! {
        @if rivals.len() > 1 {
            ul.winners {
                @if view.lines.iter().any(|line| line.row.handicap.is_some()) { li { (verdict(0, "winner-handicap")) } }
                li { (verdict(1, "winner-scratch")) }
                @if let Some([first, second]) = night {
                    li { b { (t!(w, "winner-night", first = view.team_name(0), won = w.short(first), second = view.team_name(1), lost = w.short(second))) } }
                }
            }
        }
    }
}

/// Every game of the series. One that has not begun counts for nothing.
pub(super) fn series(view: &View) -> Markup {
    let View { w, series, .. } = *view;
    let games: Vec<_> = series.games().filter(|lines| has_begun(lines)).collect();
    let has_handicap = series.lines.iter().any(|line| line.row.handicap.is_some());
    let row = |name: String, is_team: bool, belongs: &dyn Fn(&Line) -> bool| {
        let sum = |lines: &[Line], score: fn(&Line) -> u32| {
            lines
                .iter()
                .filter(|line| belongs(line))
                .map(|line| u64::from(score(line)))
                .reduce(|a, b| a + b)
        };
        let total = |score| games.iter().filter_map(|lines| sum(lines, score)).sum::<u64>();
        html! {
            tr.team-total[is_team] {
                th scope="row" { (name) }
                @for lines in &games { td.figure { @if let Some(pins) = sum(lines, Line::scratch) { (pins) } } }
                td.figure { b { (total(Line::scratch)) } }
                @if has_handicap { td.figure { (total(Line::with_handicap)) } }
            }
        }
    };
    let line_up = series.line_up();
    let table = html! {
        table.plain.totals {
            tr {
                td {} @for lines in &games { th.figure { (lines[0].row.number) } }
                th.figure { (t!(w, "total")) } @if has_handicap { th.figure { (t!(w, "plus-handicap")) } }
            }
            @for members in line_up.chunk_by(|a, b| a.row.team == b.row.team) {
                @for Line { row: first, .. } in members {
                    (row(bowling::holder(w, first), false, &|line| (line.row.seat, &line.row.bowler) == (first.seat, &first.bowler)))
                }
                @if let Some(team @ 1..=2) = members[0].row.team {
                    @let side = usize::from(team - 1);
                    (row(view.team_name(side), true, &|line| line.is_of(Some(team))))
                    @if let Some(contest) = series.contest() { (points(view, &contest, side, &games, has_handicap)) }
                }
            }
        }
    };
    html! { @if !games.is_empty() { section.card { h2 { (t!(w, "series")) } (scrolling(&t!(w, "series"), table)) } } }
}

/// A team's points for each game, and for its total pins.
fn points(
    view: &View,
    contest: &Contest,
    side: usize,
    games: &[&[Line]],
    has_handicap: bool,
) -> Markup {
    let terms = &view.sheet.terms;
    let cell = |points: Option<[f64; 2]>| html! { td.figure { (points.map_or("–".to_owned(), |points| view.w.short(points[side]))) } };
    html! {
        tr.team-total {
            th scope="row" { (t!(view.w, "points")) }
            @for lines in games { (cell(contest.game_points(lines[0].row.number, terms))) }
            @if has_handicap { td {} }
            (cell(contest.total_points(terms)))
        }
    }
}
