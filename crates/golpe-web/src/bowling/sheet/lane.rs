//! Each bowler's line, as the screen above a lane shows it.

use golpe_app::bowling::words as bowling;
use golpe_app::codes::code;
use golpe_app::words::t;
use golpe_bowling::{Game, Mark};
use golpe_scorebook::series::Line;
use golpe_scorebook::{Bowled, Role};
use maud::{Markup, html};

use super::View;
use super::focus::Pick;
use crate::bowling::{address, team_name};

/// The frames that are shown beside the keys.
const RECENT: usize = 5;

/// The lines of the game by team, the followed one first. A deleted line keeps its place.
pub(super) fn lanes(view: &View) -> Markup {
    let mut rows: Vec<_> = view.series.rows().filter(|row| row.number == view.focus.game).collect();
    rows.sort_by_key(|row| (row.team != view.focus.team, row.team, row.seat));
    html! {
        @for team in rows.chunk_by(|a, b| a.team == b.team) {
            .lanes {
                @if let Some(team) = team[0].team { h2 { (team_name(view.w, view.series, team)) } }
                @for row in team {
                    @match view.lines.iter().find(|line| line.row.id == row.id) {
                        Some(line) => (lane(view, line)),
                        None => (deleted(view, row)),
                    }
                }
            }
        }
    }
}

fn deleted(view: &View, row: &Bowled) -> Markup {
    let name = bowling::holder(view.w, row);
    html! {
        .lane.spread {
            span { (t!(view.w, "game-deleted", name = name)) }
            (view.form(Some(row.id), html! { button id={ "restore-" (row.id) } data-tap="once" name="do" value="restore" { (t!(view.w, "game-restore")) } }))
        }
    }
}

fn lane(view: &View, line: &Line) -> Markup {
    let w = view.w;
    let row = &line.row;
    let name = bowling::holder(w, row);
    let is_up = view.active.is_some_and(|active| active.row.id == row.id);
    html! {
        section.lane.up[is_up] aria-label=(name) data-line=(row.id) data-team=[row.team] data-revision=(row.revision) {
            header {
                @if line.unfinished().is_some() {
                    a.name id={ "bowler-" (row.id) } data-tap href=(view.address(view.focus.at(line))) aria-current=[is_up.then_some("true")] { (name) }
                } @else {
                    b.name { (name) @if row.role == Role::Blind { " " small.tag { (t!(w, format!("role-{}", code(row.role)))) } } }
                }
                b.score { (line.scratch()) }
                span.chips {
                    @if let Some(handicap) = bowling::handicap(w, row) { small { (handicap) } small { (t!(w, "with-handicap", total = line.with_handicap())) } }
                    @if let Some(game) = line.unfinished() { small { (t!(w, "best-possible", best = game.max_possible())) } }
                }
            }
            div { @if let Some(game) = &line.game { (frames(view, row, game, is_up)) } }
            (more(view, line))
        }
    }
}

/// A mark as a sheet has it, where a split is a ring.
fn shown(mark: Mark) -> (String, bool) {
    (mark.to_string().replace('S', ""), matches!(mark, Mark::Split(_)))
}

fn frames(view: &View, row: &Bowled, game: &Game, is_up: bool) -> Markup {
    let w = view.w;
    let correcting = view.focus.correction().filter(|_| is_up);
    let current = is_up.then(|| correcting.map_or(game.current_frame(), |[frame, _]| frame));
    html! {
        ol.frames {
            @for (index, (frame, total)) in game.frames().into_iter().zip(game.running_totals()).enumerate() {
                li.current[current == Some(index)] {
                    small { (index + 1) }
                    .marks {
                        @for (ball, (mark, is_split)) in frame.marks().map(shown).enumerate() {
                            @let spoken = if is_split { t!(w, "split-mark", mark = &mark) } else { mark.clone() };
                            a.split[is_split] id={ "ball-" (row.id) "-" (index) "-" (ball) } data-tap
                                href=(view.address(view.focus.picking(Some((row.id, Pick::Correction([index, ball]))))))
                                aria-current=[(correcting == Some([index, ball])).then_some("true")]
                                aria-label=(t!(w, "correct-ball", frame = index + 1, ball = ball + 1, mark = spoken)) { (mark) }
                        }
                    }
                    b { @if let Some(total) = total { (total) } }
                }
            }
        }
    }
}

/// The marks of the frames up to one, and the score. The line itself says the same to a screen reader.
pub(super) fn recent_frames(line: &Line, last: usize) -> Markup {
    let frames = line
        .game
        .iter()
        .flat_map(Game::frames)
        .enumerate()
        .skip((last + 1).saturating_sub(RECENT))
        .take(RECENT);
    html! {
        .recent aria-hidden="true" {
            @for (index, frame) in frames { span.current[index == last] { @for (mark, _) in frame.marks().map(shown) { (mark) " " } } }
            b { (line.scratch()) }
        }
    }
}

/// What can be done to a whole line.
fn more(view: &View, line: &Line) -> Markup {
    let w = view.w;
    let id = line.row.id;
    let is_refused = view.sent.get("line") == id.to_string() && view.sent.has("text");
    let button = |verb: &str, key: &str| html! { button id={ (verb) "-" (id) } data-tap="once" name="do" value=(verb) { (t!(w, key)) } };
    html! {
        details open[is_refused] {
            summary { (t!(w, "line-more")) }
            (view.form(Some(id), html! {
                .fields {
                    label { (t!(w, "paste-game")) input name="text" autocomplete="off" value=[is_refused.then(|| view.sent.get("text"))]; }
                    div { (button("paste", "use-paste")) }
                }
                .row {
                    @match line.row.role {
                        Role::Bowler if line.row.team.is_some() && !line.row.has_begun() => (button("absent", "line-absent")),
                        Role::Blind => (button("arrived", "line-arrived")),
                        _ => {},
                    }
                    a.button href={ (address(view.series.id)) "/edit?game=" (line.row.number) "#seat-" (line.row.seat) } { (t!(w, "line-substitute")) }
                    (button("delete", "delete-game"))
                }
            }))
        }
    }
}
