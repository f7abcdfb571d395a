use golpe_app::shadow::fights::{PLAY_OUT, Seen};
use golpe_app::shadow::gauntlet::Gauntlet;
use golpe_app::shadow::notebook::Notebook;
use golpe_app::shadow::words::Beat;
use golpe_app::shadow::{fights, words as shadow};
use golpe_app::words::{Words, t};
use golpe_shadow::{Act, Choice, Creature, Event, Mode, RESISTANCE, Review, View};
use maud::{Markup, html};

use super::{
    board, chip, fight_address, gauntlet, gauntlet_address, mask, notebook, review, rules,
};
use crate::page::parts::{art, health, icon, post};
use crate::page::stage::{Fighter, Showing};
use crate::page::{Page, stage};

pub(crate) fn page(
    page: &Page,
    seen: &Seen,
    notes: &Notebook,
    gauntlet: Option<&Gauntlet>,
    showing: &Showing,
) -> Markup {
    let w = page.words;
    let view = &seen.view;
    let address = fight_address(seen.id);
    let story = shadow::story(w, view);
    let moment = view.result().map_or("greets", |result| result.code());
    let last_choice = story
        .iter()
        .rposition(|(event, _)| matches!(event, Event::Round { .. } | Event::Card { .. }));
    let caption = last_choice.map_or_else(
        || t!(w, "shadow-goal"),
        |from| {
            story[from..]
                .iter()
                .flat_map(|(_, beats)| beats)
                .map(|beat| beat.text.as_str())
                .collect::<Vec<_>>()
                .join(" ")
        },
    );
    page.around(&t!(w, "shadow-fight"), html! {
        h1.unseen { (t!(w, "shadow-fight")) }
        .game data-music="shadow" {
            .play {
                .spread {
                    .speaker {
                        (mask(view.mode()))
                        p { b { (shadow::rival(w, view.mode())) } " " q { (t!(w, format!("rival-{}-{moment}", view.mode().code()))) } }
                    }
                    (rules::button(w))
                }
                (showing.notice(w))
                (scene(w, view.you(), view.opponent(), view.resistances()))
                (stage::caption(&caption))
                @if let Some(review) = Review::of(view) {
                    (afterwards(w, seen, gauntlet))
                    (review::section(w, &review, view.mode(), fights::own_choices(view, seen.handed_over_at)))
                } @else {
                    (stage::choices(&address, view.events().len(), html! { (buttons(w, view)) (offer_to_finish(w, view)) }))
                    (board::coach(w, view, &address, showing.help))
                }
            }
            .aside {
                @if seen.is_rematch {
                    p.notice { (t!(w, "rematch-about")) }
                } @else if view.result().is_some() {
                    (notebook::deductions(w, seen, notes))
                } @else if view.opponent().is_none() {
                    (notebook::section(page, view, notes, &address))
                }
                (log(w, &story))
            }
        }
        (rules::sheet(w, view.mode()))
        @if Notebook::is_open(view) { (board::card(page, view, notes, &address)) }
        @if let Some(from) = showing.from { (beats(w, view, &story, from)) }
    })
}

fn scene(w: Words, you: Creature, opponent: Option<Creature>, resistances: [u8; 2]) -> Markup {
    let fighter = |creature: Option<Creature>, left: u8| {
        let name = creature.map_or_else(|| t!(w, "shadow-name"), |known| known.to_string());
        let plate = html! {
            .spread { b.name.clip { (name) } b.count aria-hidden="true" { (left) } }
            div class={ "pips " (health(f64::from(left) / f64::from(RESISTANCE))) } role="img"
                aria-label=(t!(w, "resistance", left = left, most = RESISTANCE)) {
                @for pip in 0..RESISTANCE { i.full[pip < left] {} }
            }
            @if let Some(known) = creature { (chip(w, known.element())) } @else { span.chip.dim { (t!(w, "unknown-type")) } }
        };
        Fighter {
            plate,
            picture: art(creature.map_or("shadow", Creature::name), &name),
            surroundings: html! {},
            is_down: left == 0,
        }
    };
    stage::stage(
        "night",
        [fighter(Some(you), resistances[0]), fighter(opponent, resistances[1])],
        html! {},
    )
}

/// The stage after each beat from event number `from` on.
fn beats(w: Words, view: &View, story: &[(Event, Vec<Beat>)], from: usize) -> Markup {
    let mut opponent = None;
    let mut shown = [RESISTANCE; 2];
    let mut templates = Vec::new();
    for (index, (event, beats)) in story.iter().enumerate() {
        let after = match *event {
            Event::Round { resistances, .. } | Event::Card { resistances, .. } => resistances,
            _ => shown,
        };
        if let Event::Revealed { creature, .. } = *event {
            opponent = Some(creature);
        }
        for (place, beat) in beats.iter().enumerate() {
            // Both attacks land together, but are shown one after the other.
            if beat.cue != "card" {
                shown = if place + 1 == beats.len() { after } else { [shown[0], after[1]] };
            }
            let guarded = matches!(*event, Event::Round { you, opponent, .. } if [you, opponent].contains(&Act::Defend));
            let cue = if guarded && beat.cue == "hit" { "through" } else { beat.cue };
            if index >= from {
                templates.push(stage::beat(
                    cue,
                    beat.actor,
                    &beat.text,
                    scene(w, view.you(), opponent, shown),
                ));
            }
        }
    }
    html! { @for template in templates { (template) } }
}

fn buttons(w: Words, view: &View) -> Markup {
    let may_defend = view.check(Choice::Defend).is_ok();
    let defend_note = match may_defend {
        true => t!(w, "defend-note", chance = format!("{}%", view.you().element().block())),
        false => t!(w, "defend-barred"),
    };
    let face = |name: &str, title: String, note: String| html! { (icon(name)) b { (title) } small { (note) } };
    html! {
        .actions {
            button.action.attack name="choice" value="attack" data-key="a" data-first {
                (face("attack", t!(w, "choice-attack"), t!(w, "attack-note")))
            }
            button.action.defend name="choice" value="defend" data-key="d" disabled[!may_defend] {
                (face("defend", t!(w, "choice-defend"), defend_note))
            }
            @if fights::is_all_attack(view) {
                button.action name="choice" value=(PLAY_OUT) data-key="p" { (face("attack", t!(w, "play-out"), t!(w, "play-out-note"))) }
            } @else {
                button.action.trump type="button" command="show-modal" commandfor="card" data-key="c" disabled[!view.has_card()] {
                    (face("card", t!(w, "card"), t!(w, if view.has_card() { "card-note" } else { "card-spent" })))
                }
            }
        }
    }
}

/// Spares the player the rounds of a fight that is decided.
fn offer_to_finish(w: Words, view: &View) -> Markup {
    let foregone = fights::foregone_result(view).filter(|_| !fights::is_all_attack(view));
    let manner = if view.mode() == Mode::Riposte { "finish-by-attack" } else { "finish-by-coach" };
    html! {
        @if let Some(result) = foregone {
            .notice.spread {
                p { (t!(w, format!("foregone-{}", result.code()), chance = w.percent(view.outlook(), 0))) " " (t!(w, manner)) }
                button name="choice" value=(PLAY_OUT) data-key="p" { (t!(w, "finish-now")) }
            }
        }
    }
}

fn afterwards(w: Words, seen: &Seen, gauntlet: Option<&Gauntlet>) -> Markup {
    let view = &seen.view;
    let rematch = format!("{}/rematch", fight_address(seen.id));
    stage::verdict(html! {
        @if let Some(result) = view.result() { h2 class=(result.code()) { (t!(w, format!("result-{}", result.code()))) } }
        @if let Some(gauntlet) = gauntlet { p { (gauntlet::standing(w, gauntlet)) } }
        .row {
            @if let Some(gauntlet) = gauntlet {
                (gauntlet::next(w, gauntlet))
                a.button href=(gauntlet_address(gauntlet.id)) { (t!(w, "gauntlet-see")) }
            } @else {
                (post("/shadow/fights", &[("mode", view.mode().code())], html! { button.primary data-key="n" { (t!(w, "fight-again")) } }))
                a.button href="/shadow" { (t!(w, "other-rivals")) }
            }
            (post(&rematch, &[], html! { button { (t!(w, "rematch")) } }))
        }
    })
}

fn log(w: Words, story: &[(Event, Vec<Beat>)]) -> Markup {
    let mut groups = Vec::<(String, Vec<Markup>)>::new();
    let mut rounds = 0;
    for (event, beats) in story {
        rounds += usize::from(matches!(event, Event::Round { .. }));
        match event {
            Event::Round { .. } => groups.push((t!(w, "round", number = rounds), Vec::new())),
            Event::Card { .. } => groups.push((t!(w, "card"), Vec::new())),
            _ => {}
        }
        groups
            .last_mut()
            .into_iter()
            .for_each(|(_, lines)| lines.extend(beats.iter().map(|beat| html! { (beat.text) })));
    }
    stage::log(w, groups)
}
