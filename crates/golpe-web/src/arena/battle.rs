//! A battle being played, or replayed. Both are drawn from its events.

use std::ops::Range;

use golpe_app::arena::battles::Saved;
use golpe_app::arena::hint::Hint;
use golpe_app::arena::words::events;
use golpe_app::arena::words::events::Line;
use golpe_app::codes::{code, kind, result_code};
use golpe_app::words::{Words, t};
use golpe_battle::replay::Scene;
use golpe_battle::{Cause, Event, RowKind, Scope, Side, View};
use maud::{Markup, html};

use super::{Gallery, address, controls, explained, field, roll_call, rules};
use crate::page::parts::bar;
use crate::page::stage::Showing;
use crate::page::{Page, stage};

/// A caption of more lines than this keeps only the main ones. The log has them all.
const LONGEST_CAPTION: usize = 7;

pub(crate) fn page(
    page: &Page,
    saved: &Saved,
    gallery: &Gallery,
    showing: &Showing,
    hint: Option<&Hint>,
) -> Markup {
    let w = page.words;
    let view = saved.game.view();
    let address = address(saved.id);
    let [first, second] = controls::buttons(w, &view, gallery)
        .map(|buttons| stage::choices(&address, view.events().len(), buttons));
    let controls = html! {
        @if let Some(result) = view.outcome().map(result_code) {
            (stage::verdict(html! {
                h2 class=(result) { (t!(w, format!("result-{result}"))) }
                .row {
                    a.button.primary href="/battles" { (t!(w, "new-battle")) }
                    a.button href={ (address) "/replay/0" } { (t!(w, "replay")) }
                }
            }))
        } @else {
            (first)
        }
    };
    let aside = html! {
        @if view.outcome().is_none() {
            (second)
            .help {
                a.button href={ (address) "?help=true" } data-turn data-key="h" { (t!(w, "ask-hint")) }
                @if let Some(hint) = hint {
                    section.card.stack data-announce {
                        b { (hint.advice) } " " (bar(hint.value, "accent")) p { (hint.odds) }
                    }
                }
            }
        }
    };
    Telling { w, view: &view, gallery }.page(
        page,
        saved,
        view.events().len(),
        showing,
        [controls, aside],
    )
}

pub(crate) fn replay(
    page: &Page,
    saved: &Saved,
    gallery: &Gallery,
    turn: u32,
    showing: &Showing,
) -> Markup {
    let w = page.words;
    let view = saved.game.hindsight();
    let turn = turn.min(view.turn());
    let turns = view.turn();
    let is_later = |event: &Event| matches!(event, Event::Turn { number, .. } if *number > turn);
    let count = view.events().iter().position(is_later).unwrap_or(view.events().len());
    let steps = [
        ("replay-first", 0, String::new(), "Home"),
        ("replay-back", turn.saturating_sub(1), String::new(), "ArrowLeft"),
        ("replay-next", turns.min(turn + 1), format!("?from={count}"), "ArrowRight"),
        ("replay-last", turns, String::new(), "End"),
    ];
    let controls = html! {
        section.card.verdict {
            h2 { (t!(w, "replay-at", turn = turn, turns = turns)) }
            (bar(f64::from(turn) / f64::from(turns.max(1)), "accent"))
            .row {
                @for (key, to, query, shortcut) in steps {
                    a.button.primary[key == "replay-next"] href={ (address(saved.id)) "/replay/" (to) (query) }
                        data-turn="remember" data-key=(shortcut) aria-disabled=[(to == turn).then_some("true")] { (t!(w, key)) }
                }
            }
        }
    };
    Telling { w, view: &view, gallery }.page(page, saved, count, showing, [controls, html! {}])
}

struct Telling<'a> {
    w: Words,
    view: &'a View<'a>,
    gallery: &'a Gallery,
}

impl Telling<'_> {
    /// The battle as it stood after `count` events.
    fn page(
        &self,
        page: &Page,
        saved: &Saved,
        count: usize,
        showing: &Showing,
        [controls, aside]: [Markup; 2],
    ) -> Markup {
        let w = self.w;
        let pack = self.view.team(Side::A).pack();
        let is_present = count == self.view.events().len();
        let scene =
            if is_present { Scene::present(self.view) } else { Scene::after(self.view, count) };
        let lines = events::tell(w, self.view, 0..count);
        let hindsight = saved.game.hindsight();
        let teams = if is_present { Scene::present(&hindsight) } else { scene.clone() };
        page.around(&t!(w, "arena"), html! {
            h1.unseen { (t!(w, "arena")) }
            .game data-music="battle" {
                .play {
                    (showing.notice(w))
                    (field::stage(w, &scene, self.gallery))
                    (stage::caption(&self.caption(&lines)))
                    (controls)
                }
                .aside {
                    (aside)
                    (self.log(&lines))
                    p.dim { (t!(w, "foe-team")) ": " (roll_call(w, &hindsight, Side::B)) }
                    p.dim { (pack.name()) " · " (rules(w, pack)) " · " (t!(w, format!("bot-{}", code(saved.bot)))) @if self.view.has_secrets() { " · " (t!(w, "with-secrets")) } }
                    @for warning in saved.warnings.get(w.code()).into_iter().flatten() { p.notice { (warning) } }
                }
                @if pack.is_full() { (explained::in_play(w, &scene)) }
            }
            @if pack.is_full() { (explained::teams(w, &teams, self.gallery)) }
            @if let Some(from) = showing.from { (self.beats(&lines, from..count)) }
        })
    }

    /// What has happened since the last turn began, or since the battle did.
    fn caption(&self, lines: &[Line]) -> String {
        let start = lines.iter().rposition(|line| matches!(line.event, Event::Turn { .. }));
        let latest = &lines[start.map_or(0, |start| start + 1)..];
        let kept =
            latest.iter().filter(|line| latest.len() <= LONGEST_CAPTION || is_main(line.event));
        let mut sentences: Vec<_> = kept.map(|line| line.text.clone()).collect();
        if start.is_none() {
            let [a, b] =
                Side::BOTH.map(|side| self.w.name(self.view.team(side).members()[0].name()));
            sentences.insert(0, t!(self.w, "battle-opening", a = a, b = b));
            sentences.push(t!(self.w, "your-move"));
        }
        sentences.join(" ")
    }

    fn beats(&self, lines: &[Line], shown: Range<usize>) -> Markup {
        let mut scene = Scene::after(self.view, shown.start);
        let mut applied = shown.start;
        let mut beat = |line: &Line| {
            self.view.events()[applied..=line.index].iter().for_each(|event| scene.apply(event));
            applied = line.index + 1;
            let actor = line.event.who().map_or(0, |who| who.side as usize);
            stage::beat(
                &cue(line.event),
                actor,
                &line.text,
                field::stage(self.w, &scene, self.gallery),
            )
        };
        let is_played =
            |line: &&Line| shown.contains(&line.index) && !matches!(line.event, Event::Turn { .. });
        html! { @for line in lines.iter().filter(is_played) { (beat(line)) } }
    }

    fn log(&self, lines: &[Line]) -> Markup {
        let show = |line: &Line| html! { (line.text) @if let Some(sum) = &line.explanation { " " code { (sum) } } };
        let group = |lines: &[Line]| match lines {
            [Line { event: Event::Turn { .. }, text, .. }, rest @ ..] => {
                (text.clone(), rest.iter().map(show).collect())
            }
            opening => (t!(self.w, "opening"), opening.iter().map(show).collect()),
        };
        let turns = lines.chunk_by(|_, next| !matches!(next.event, Event::Turn { .. }));
        stage::log(self.w, turns.map(group).collect())
    }
}

/// Whether an event is part of a turn's outline. What the others leave behind is on the stage.
fn is_main(event: &Event) -> bool {
    matches!(
        event,
        Event::Switched { .. }
            | Event::Used { .. }
            | Event::Performed { .. }
            | Event::Struggled { .. }
            | Event::Stopped { .. }
            | Event::Protected { .. }
            | Event::Immune { .. }
            | Event::Missed { .. }
            | Event::Failed { .. }
            | Event::Terastallized { .. }
            | Event::Fainted { .. }
            | Event::Revived { .. }
            | Event::Ended { .. }
    )
}

/// Names an event's motion and sound.
fn cue(event: &Event) -> String {
    let cue = match *event {
        Event::Ended { outcome, .. } => result_code(outcome),
        Event::Hit { reckoning, .. } if reckoning.critical || reckoning.effectiveness > 1.0 => {
            "smashed"
        }
        Event::Hit { .. }
        | Event::DecoyHit { .. }
        | Event::Hurt { cause: Cause::Confusion, .. } => "struck",
        Event::Staged { change: ..0, .. } | Event::PpChanged { change: ..0, .. } => "lowered",
        Event::Staged { .. }
        | Event::Charging { .. }
        | Event::Learnt { .. }
        | Event::StatChanged { .. } => "raised",
        Event::Struggled { .. } | Event::Performed { .. } => "used",
        Event::Confused { .. } | Event::Landed { .. } => "afflicted",
        Event::Recovered { .. }
        | Event::Unconfused { .. }
        | Event::Revived { .. }
        | Event::PpChanged { .. } => "healed",
        Event::Passed { .. } | Event::Failed { .. } | Event::Immune { .. } => "stopped",
        Event::Protecting { .. } => "protected",
        Event::Acted { source: golpe_battle::Source { kind: RowKind::Item, .. }, .. }
        | Event::ItemLost { .. }
        | Event::ItemGained { .. } => "item",
        Event::Acted { .. } | Event::AbilityChanged { .. } => "ability",
        Event::ConditionStarted { scope: Scope::Field, .. } => "field",
        Event::ConditionStarted { scope: Scope::Side | Scope::Position, .. } => "laid",
        Event::ConditionStarted { .. } => "marked",
        Event::ConditionEnded { .. } => "lifted",
        Event::FormChanged { .. }
        | Event::Transformed { .. }
        | Event::TypesChanged { .. }
        | Event::Disguised { .. }
        | Event::Unmasked { .. } => "changed",
        _ => return kind(event),
    };
    cue.to_owned()
}
