//! A battle being played, or replayed. Both are drawn from its events.

use golpe_battle::{Cause, Event, Rules, Side, Solution, View};
use maud::{Markup, html};

use super::{Gallery, address, controls, type_chips};
use crate::app::battles::Saved;
use crate::app::scene::Scene;
use crate::codes::{code, kind, result_code};
use crate::html::Page;
use crate::html::parts::{bar, health};
use crate::html::stage::{self, Fighter, Showing};
use crate::words::{Words, battle, t};

pub(crate) fn page(
    page: &Page,
    saved: &Saved,
    gallery: &Gallery,
    showing: &Showing,
    hint: Option<&Solution>,
) -> Markup {
    let (w, view, address) = (page.words, saved.game.view(), address(saved.id));
    let [first, second] = controls::buttons(w, &view, gallery)
        .map(|it| stage::choices(&address, view.events().len(), it));
    let controls = html! {
        @if let Some(result) = view.outcome().map(result_code) {
            section.card.verdict {
                h2 class=(result) { (t!(w, format!("result-{result}"))) }
                .row {
                    a.button.primary href="/battles" data-first { (t!(w, "new-battle")) }
                    a.button href={ (address) "/replay/0" } { (t!(w, "replay")) }
                }
            }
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
                        b { (battle::advice(w, &view, hint)) } " " (bar(hint.value(), "accent")) p { (battle::odds(w, hint)) }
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
    let (w, view) = (page.words, saved.game.view());
    let (turn, turns) = (turn.min(view.turn()), view.turn());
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
        let (w, events) = (self.w, &self.view.events()[..count]);
        page.around(&t!(w, "arena"), html! {
            h1.unseen { (t!(w, "arena")) }
            .game data-music="battle" {
                .play {
                    (showing.notice(w))
                    (self.stage(&Scene::after(self.view, count)))
                    (stage::caption(&self.caption(events)))
                    (controls)
                }
                .aside {
                    (aside)
                    (self.log(events))
                    p.dim { (t!(w, "foe-team")) ": " (self.view.team(Side::B).members().iter().map(|it| w.name(it.name())).collect::<Vec<_>>().join(", ")) }
                    p.dim { (self.view.team(Side::A).pack().name()) " · " (t!(w, format!("bot-{}", code(saved.bot)))) }
                    @for warning in saved.warnings.get(w.code()).into_iter().flatten() { p.notice { (warning) } }
                }
            }
            @if let Some(from) = showing.from { (self.beats(events, from)) }
        })
    }

    fn caption(&self, events: &[Event]) -> String {
        let Some(start) = events.iter().rposition(|event| matches!(event, Event::Turn { .. }))
        else {
            let [a, b] =
                Side::BOTH.map(|side| self.w.name(self.view.team(side).members()[0].name()));
            return t!(self.w, "battle-opening", a = a, b = b);
        };
        events[start + 1..]
            .iter()
            .map(|event| battle::event(self.w, self.view, event))
            .collect::<Vec<_>>()
            .join(" ")
    }

    fn stage(&self, scene: &Scene) -> Markup {
        stage::stage("day", Side::BOTH.map(|side| self.fighter(scene, side)))
    }

    fn fighter(&self, scene: &Scene, side: Side) -> Fighter {
        let (w, corner, pack) = (self.w, scene.corner(side), self.view.team(side).pack());
        let creature = self.view.creature(corner.active);
        let (hp, max_hp) = (corner.hp[corner.active.member], creature.max_hp());
        let (share, standing) =
            (f64::from(hp) / f64::from(max_hp), corner.hp.iter().filter(|&&hp| hp > 0).count());
        let plate = html! {
            .spread {
                b.name.clip title=(w.name(creature.name())) { (w.name(creature.name())) }
                @if pack.rules() != Rules::Classic { small { (t!(w, "level-short", level = creature.level())) } }
            }
            (bar(share, health(share)))
            .spread {
                small { (t!(w, "hp-of", hp = hp, most = max_hp)) }
                .team role="img" aria-label=(t!(w, "standing", count = standing, size = corner.hp.len())) {
                    @for &hp in &corner.hp { i.full[hp > 0] {} }
                }
            }
            .chips {
                (type_chips(w, pack, creature.species()))
                @for condition in battle::conditions(w, corner) { span.tag.slip { (condition) } }
            }
        };
        Fighter { plate, picture: self.gallery.picture(creature.species()), is_down: hp == 0 }
    }

    fn beats(&self, events: &[Event], from: usize) -> Markup {
        let mut scene = Scene::after(self.view, from);
        let mut beat = |event: &Event| {
            scene.apply(event);
            let actor = event.who().map_or(0, |who| who.side as usize);
            stage::beat(
                &cue(event),
                actor,
                &battle::event(self.w, self.view, event),
                self.stage(&scene),
            )
        };
        html! { @for event in events.iter().skip(from).filter(|it| !matches!(it, Event::Turn { .. })) { (beat(event)) } }
    }

    fn log(&self, events: &[Event]) -> Markup {
        let line = |event| {
            html! {
                (battle::event(self.w, self.view, event))
                @if let Some(sum) = battle::explanation(self.w, self.view, event) { " " code { (sum) } }
            }
        };
        let turns = events.chunk_by(|_, next| !matches!(next, Event::Turn { .. }));
        let groups = turns.map(|turn| {
            (battle::event(self.w, self.view, &turn[0]), turn[1..].iter().map(line).collect())
        });
        stage::log(self.w, groups.collect())
    }
}

/// Names an event's motion and sound.
fn cue(event: &Event) -> String {
    match *event {
        Event::Hit { reckoning, .. } if reckoning.critical || reckoning.effectiveness > 1.0 => {
            "smashed".to_owned()
        }
        Event::Hit { .. } | Event::Hurt { cause: Cause::Confusion, .. } => "struck".to_owned(),
        Event::Staged { change, .. } => if change > 0 { "raised" } else { "lowered" }.to_owned(),
        Event::Ended { outcome, .. } => result_code(outcome).to_owned(),
        Event::Struggled { .. } => "used".to_owned(),
        Event::Confused { .. } => "afflicted".to_owned(),
        Event::Recovered { .. } | Event::Unconfused { .. } => "healed".to_owned(),
        Event::Passed { .. } | Event::Failed { .. } | Event::Immune { .. } => "stopped".to_owned(),
        Event::Protecting { .. } => "protected".to_owned(),
        Event::Charging { .. } => "raised".to_owned(),
        _ => kind(event),
    }
}
