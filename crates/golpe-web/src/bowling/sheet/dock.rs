//! What stays in view: the teams' totals, who is up, and the keys.

use golpe_app::bowling::words as bowling;
use golpe_app::words::t;
use golpe_bowling::{Leave, Rack};
use golpe_scorebook::contest::Contest;
use golpe_scorebook::series::{Line, has_begun};
use golpe_scorebook::steps::{Step, to_redo, to_undo};
use maud::{Markup, html};

use super::focus::{Focus, Pick};
use super::{View, lane, totals};

/// The deck as the bowler sees it, from the back row.
const DECK: [&[u8]; 4] = [&[7, 8, 9, 10], &[4, 5, 6], &[2, 3], &[1]];
/// Each key has one place whatever the rack, so that a ball can be tapped before the last is answered.
const KEYS: [&str; 13] = ["1", "2", "3", "X", "/", "4", "5", "6", "-", "F", "7", "8", "9"];

/// The ball that the keys are for.
struct Next<'a> {
    line: &'a Line,
    frame: usize,
    ball: usize,
    rack: Rack,
    /// Which pins stand, if that is known.
    standing: Option<Leave>,
}

impl<'a> Next<'a> {
    fn of(view: &View<'a>) -> Option<Self> {
        let line = view.active?;
        let game = line.game.as_ref()?;
        let frames = game.frames();
        let [frame, ball] = view
            .focus
            .correction()
            .unwrap_or([game.current_frame(), frames[game.current_frame()].balls().count()]);
        let rack = game.rack_of(frame, ball).or(game.rack())?;
        let earlier = ball.checked_sub(1).and_then(|index| frames[frame].balls().nth(index));
        let standing = if rack.is_fresh() {
            Leave::of(1..=10)
        } else {
            earlier.and_then(|(_, rolled)| rolled.leave())
        };
        Some(Self { line, frame, ball, rack, standing })
    }

    /// What a key sends, if its ball is possible.
    fn value_of(&self, key: &str) -> Option<String> {
        let count = match key {
            "F" => return Some("foul".to_owned()),
            "-" => Some(0),
            "X" => self.rack.is_fresh().then_some(self.rack.standing()),
            "/" => (!self.rack.is_fresh()).then_some(self.rack.standing()),
            digit => digit.parse().ok().filter(|&count| count <= self.rack.standing()),
        };
        count.map(|count: u8| count.to_string())
    }
}

pub(super) fn dock(view: &View, told: Markup) -> Markup {
    let w = view.w;
    let next = Next::of(view);
    let at = next.as_ref().map(|next| format!("{} {} {}", next.line.row.id, next.frame, next.ball));
    html! {
        section.card.dock aria-label=(t!(w, "sheet-keys")) data-line=[view.active.map(|line| line.row.id)] data-at=[at] data-follows=[view.focus.team] {
            #told data-conflict=(t!(w, "sheet-conflict")) data-impossible=(t!(w, "sheet-impossible"))
                data-dropped=(t!(w, "sheet-dropped")) data-waiting=(t!(w, "sheet-waiting")) { (told) }
            .sides { @if let Some(contest) = view.series.contest() { (sides(view, &contest)) } }
            (view.form(view.active.map(|line| line.row.id), html! {
                div { @if let Some(next) = &next { (hidden_fields(view, next)) } }
                .turn { @match &next { Some(next) => (turn(view, next)), None => (ended(view)) } }
                (deck(view, next.as_ref()))
                (keypad(view, next.as_ref()))
            }))
        }
    }
}

/// Each team's total in this game. A tap follows that team's turns, and another follows everyone's again.
fn sides(view: &View, contest: &Contest) -> Markup {
    let tallies = contest.game(view.focus.game);
    html! {
        @for (side, team) in [1, 2].into_iter().enumerate() {
            @let is_followed = view.focus.team == Some(team);
            @let focus = Focus { team: (!is_followed).then_some(team), pick: None, ..view.focus };
            a id={ "team-" (team) } data-tap="once" href=(view.address(focus)) aria-current=[is_followed.then_some("true")] {
                span { (view.team_name(side)) } " " b { (tallies[side].total()) }
            }
        }
    }
}

fn hidden_fields(view: &View, next: &Next) -> Markup {
    html! {
        input type="hidden" name="standing" value=[(!next.rack.is_fresh()).then(|| next.rack.standing())];
        @for (name, value) in ["frame", "ball"].into_iter().zip(view.focus.correction().into_iter().flatten()) {
            input type="hidden" name=(name) value=(value);
        }
    }
}

fn turn(view: &View, next: &Next) -> Markup {
    let View { w, focus, .. } = *view;
    let row = &next.line.row;
    let key = if focus.correction().is_some() { "correcting" } else { "now-bowling" };
    let is_staying = focus.pick == Some((row.id, Pick::Game));
    html! {
        .spread {
            h2 data-announce { (t!(w, key, name = &row.bowler, frame = next.frame + 1, ball = next.ball + 1)) }
            @if focus.correction().is_some() {
                a #cancel data-tap data-key="Escape" href=(view.address(focus.picking(None))) { (t!(w, "cancel")) }
            } @else if view.lines.len() > 1 {
                a #stay data-tap="once" href=(view.address(focus.picking((!is_staying).then_some((row.id, Pick::Game))))) {
                    (t!(w, if is_staying { "sheet-take-turns" } else { "sheet-stay" }))
                }
            }
        }
        (lane::recent_frames(next.line, next.frame))
    }
}

/// What stands in the turn's place when nobody that the keys follow has a ball left.
fn ended(view: &View) -> Markup {
    let View { w, series, lines, focus, .. } = *view;
    let is_over = lines.iter().all(|line| line.unfinished().is_none());
    let has_next = series.lines.iter().any(|line| line.row.number > focus.game);
    let is_last = series.contest().is_some()
        && series.heading.night_games.is_some_and(|games| focus.game >= games)
        && !has_next;
    html! {
        .spread {
            h2 data-announce { (t!(w, if is_over { "game-over" } else { "team-finished" })) }
            @if has_next || (!lines.is_empty() && has_begun(lines)) {
                button #next .primary[!is_last] data-tap="once" name="do" value="next" { (t!(w, if is_last { "extra-game" } else { "next-game" })) }
            }
        }
        @if is_over { (totals::winners(view)) }
    }
}

fn deck(view: &View, next: Option<&Next>) -> Markup {
    let standing = next.and_then(|next| next.standing);
    html! {
        details.pins {
            summary { (t!(view.w, "deck-open")) }
            fieldset.deck {
                legend.unseen { (t!(view.w, "deck")) }
                @for row in DECK {
                    div {
                        @for &pin in row {
                            label.pin { input type="checkbox" name={ "pin" (pin) } disabled[!standing.is_some_and(|standing| standing.has(pin))]; span { (pin) } }
                        }
                    }
                }
                button #key-deck data-tap="once" data-ball name="pins" value="deck" disabled[standing.is_none()] { (t!(view.w, "deck")) }
            }
        }
    }
}

fn keypad(view: &View, next: Option<&Next>) -> Markup {
    let View { sheet, series, focus, .. } = *view;
    html! {
        .keypad {
            @for (index, key) in KEYS.into_iter().enumerate() {
                @let value = next.and_then(|next| next.value_of(key));
                @let typed = if key == "-" { "- 0".to_owned() } else { key.to_lowercase() };
                button id={ "key-" (index) } .primary[matches!(key, "X" | "/")] data-tap data-ball data-key=(typed)
                    type=[value.is_none().then_some("button")] aria-disabled=[value.is_none().then_some("true")]
                    name=[value.as_ref().map(|_| "pins")] value=[&value] { (key) }
            }
            (swap(view, "undo", "u", "↶", to_undo(&sheet.steps, series, focus.team)))
            (swap(view, "redo", "r", "↷", to_redo(&sheet.steps, series, focus.team)))
        }
    }
}

/// The key that undoes or redoes a step. Its title says which.
fn swap(view: &View, verb: &str, typed: &str, sign: &str, step: Option<&Step>) -> Markup {
    let summary = step.and_then(|step| step.summary(view.series).ok());
    html! {
        input type="hidden" name=(verb) value=[step.map(|step| step.revision)];
        button.swap id=(verb) data-tap data-key=(typed) name="do" value=(verb) title=[summary.map(|summary| bowling::step(view.w, &summary))]
            type=[step.is_none().then_some("button")] aria-disabled=[step.is_none().then_some("true")] {
            span aria-hidden="true" { (sign) } small { (t!(view.w, verb)) }
        }
    }
}
