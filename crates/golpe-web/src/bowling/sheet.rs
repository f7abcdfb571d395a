//! The sheet above the lane, with the odds beside it.

use golpe_app::bowling::outlook::Outlook;
use golpe_app::bowling::words as bowling;
use golpe_app::failure::Failure;
use golpe_app::words::{Words, t};
use golpe_bowling::{Game, Mark};
use golpe_scorebook::series::{Line, Series, up};
use maud::{Markup, html};

use super::{address, entry, heading, tabs};
use crate::page::form::Fields;
use crate::page::parts::{bar, clipped, scrolling};
use crate::page::{Page, parts};

/// One game of a series. The fields may name a ball to correct, and hold a paste that was refused.
pub(crate) fn page(
    page: &Page,
    series: &Series,
    lines: &[Line],
    outlooks: &[Outlook],
    fields: &Fields,
    failure: Option<&Failure>,
) -> Markup {
    let w = page.words;
    let number = lines.first().map_or(0, |line| line.row.number);
    let here = format!("{}?game={number}", address(series.id));
    let form = |content: Markup| {
        html! { form.stack method="post" action=(here) data-turn="remember" { input type="hidden" name="seen" value=(series.revision); (content) } }
    };
    let correction = entry::correction(lines, fields);
    let active = correction.map(|(line, _)| line).or(up(lines));
    page.around(&t!(w, "bowling"), html! {
        (tabs(page, "/bowling"))
        .spread {
            h1 { (t!(w, "game-number", number = number.max(1))) " " small.dim { (heading(w, &series.heading)) } }
            .pills hidden[series.games().count() < 2] {
                @for game in series.games().map(|lines| lines[0].row.number) {
                    a href={ (address(series.id)) "?game=" (game) } aria-current=[(game == number).then_some("true")] aria-label=(t!(w, "game-number", number = game)) { (game) }
                }
            }
        }
        .game {
            .play {
                div { @if let Some(failure) = failure { (parts::failure(w, failure)) } }
                .lanes { @for line in lines { (lane(w, &here, line, active.is_some_and(|up| up.row.id == line.row.id), correction)) } }
                section.card.stack {
                    @if let Some(line) = active { (form(entry::balls(w, line, correction.map(|(_, at)| at), &here))) } @else { (over(w, lines)) }
                    (form(html! {
                        .row {
                            button name="do" value="undo" data-key="u" disabled[!series.can_undo] { (t!(w, "undo")) }
                            button.primary[active.is_none()] name="do" value="next" data-first[active.is_none()] { (t!(w, "next-game")) }
                        }
                    }))
                    @if !lines.is_empty() { details open[fields.has("text")] { summary { (t!(w, "paste-or-delete")) } (form(entry::whole_game(w, lines, fields))) } }
                }
            }
            .aside {
                @if !outlooks.is_empty() { (odds(w, lines, outlooks)) }
                (totals(w, series))
            }
        }
    })
}

fn over(w: Words, lines: &[Line]) -> Markup {
    let top = lines.iter().map(Line::scratch).max().unwrap_or(0);
    let names: Vec<_> = lines
        .iter()
        .filter(|line| line.scratch() == top)
        .map(|line| line.row.bowler.as_str())
        .collect();
    html! {
        h2 { (t!(w, "game-over")) }
        @if lines.len() > 1 { ul.findings { li { (t!(w, "top-score", score = top, names = names.join(", "))) } } }
    }
}

fn lane(
    w: Words,
    here: &str,
    line: &Line,
    is_up: bool,
    correction: Option<(&Line, [usize; 2])>,
) -> Markup {
    html! {
        section.lane.up[is_up] aria-label=(line.row.bowler) {
            header {
                b.name { @if is_up { "▶ " } (clipped(&line.row.bowler)) @if let Some(team) = line.row.team { " " small { (team_name(w, team)) } } }
                span.chips {
                    @if let Some(game) = line.game.as_ref().filter(|game| !game.is_complete()) { small { (t!(w, "best-possible", best = game.max_possible())) } }
                    @if let Some(handicap) = line.row.handicap { small { (t!(w, "with-handicap", handicap = handicap, total = line.with_handicap())) } }
                }
                b.score { (line.scratch()) }
            }
            @if let Some(game) = &line.game {
                (frames(w, &format!("{here}&line={}", line.row.id), game, is_up, correction.filter(|_| is_up).map(|(_, at)| at)))
            }
        }
    }
}

fn frames(
    w: Words,
    line: &str,
    game: &Game,
    is_up: bool,
    correcting: Option<[usize; 2]>,
) -> Markup {
    let current = is_up.then(|| correcting.map_or(game.current_frame(), |[frame, _]| frame));
    html! {
        ol.frames {
            @for (index, (frame, total)) in game.frames().into_iter().zip(game.running_totals()).enumerate() {
                li.current[current == Some(index)] {
                    small { (index + 1) }
                    .marks {
                        @for (ball, mark) in frame.marks().enumerate() {
                            @let (is_split, shown) = (matches!(mark, Mark::Split(_)), mark.to_string().replace('S', ""));
                            @let spoken = if is_split { t!(w, "split-mark", mark = &shown) } else { shown.clone() };
                            a.split[is_split] href={ (line) "&frame=" (index) "&ball=" (ball) } data-turn
                                aria-current=[(correcting == Some([index, ball])).then_some("true")]
                                aria-label=(t!(w, "correct-ball", frame = index + 1, ball = ball + 1, mark = spoken)) {
                                (shown)
                            }
                        }
                    }
                    b { @if let Some(total) = total { (total) } }
                }
            }
        }
    }
}

fn team_name(w: Words, team: u8) -> String {
    t!(w, "team-named", name = if team == 1 { "A" } else { "B" })
}

fn odds(w: Words, lines: &[Line], outlooks: &[Outlook]) -> Markup {
    let kinds = if lines.len() < 2 {
        0
    } else {
        1 + usize::from(lines.iter().any(|line| line.row.handicap.is_some()))
    };
    html! {
        section.card.stack {
            h2 { (t!(w, "live-odds")) }
            @for (line, outlook) in lines.iter().zip(outlooks) {
                @let bands = bowling::bands(&outlook.odds, 5);
                @let most = bands.iter().map(|(_, chance)| *chance).fold(0.0, f64::max);
                .stack.outlook {
                    .spread { b.clip { (line.row.bowler) } small { (bowling::expected(w, &outlook.odds)) } }
                    svg.chart viewBox="0 0 325 52" role="img" aria-label=(bowling::expected(w, &outlook.odds)) {
                        @for (from, chance) in bands {
                            @let height = (38.0 * chance / most).round();
                            rect.dot x=(from + 8) y=(38.0 - height) width="4" height=(height) {}
                        }
                        line.rule x1="8" x2="313" y1="38" y2="38" {}
                        @for score in (0..=300).step_by(50) { text x=(score + 10) y="50" text-anchor="middle" { (score) } }
                    }
                    ul.meters {
                        @for (key, chance) in ["to-win", "to-win-handicap"].into_iter().zip(outlook.to_win).take(kinds) {
                            li { small { (t!(w, key)) } (bar(chance, "good")) b.figure { (w.percent(chance, 0)) } }
                        }
                    }
                    small.dim { (bowling::basis(w, outlook.basis)) }
                }
            }
        }
    }
}

fn totals(w: Words, series: &Series) -> Markup {
    let has_handicap = series.lines.iter().any(|line| line.row.handicap.is_some());
    let row = |name: String, is_team: bool, belongs: &dyn Fn(&Line) -> bool| {
        let sum = |lines: &[Line], score: fn(&Line) -> u32| {
            lines
                .iter()
                .filter(|line| belongs(line))
                .map(|line| u64::from(score(line)))
                .sum::<u64>()
        };
        html! {
            tr.team-total[is_team] {
                th scope="row" { (name) }
                @for lines in series.games() { td.figure { (sum(lines, Line::scratch)) } }
                td.figure { b { (sum(&series.lines, Line::scratch)) } }
                @if has_handicap { td.figure { (sum(&series.lines, Line::with_handicap)) } }
            }
        }
    };
    html! {
        section.card {
            h2 { (t!(w, "series")) }
            (scrolling(&t!(w, "series"), html! {
                table.plain.totals {
                    tr {
                        td {} @for lines in series.games() { th.figure { (lines[0].row.number) } }
                        th.figure { (t!(w, "total")) } @if has_handicap { th.figure { (t!(w, "plus-handicap")) } }
                    }
                    @for seat in series.seats() { (row(seat.row.bowler.clone(), false, &|line| line.row.seat == seat.row.seat)) }
                    @for team in [1, 2].into_iter().filter(|&team| series.lines.iter().any(|line| line.row.team == Some(team))) {
                        (row(team_name(w, team), true, &|line| line.row.team == Some(team)))
                    }
                }
            }))
        }
    }
}
