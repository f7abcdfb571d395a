//! The stage that both fighting games are played on.
//!
//! A page shows the present. With `?from=N` it also holds a template of the stage for each beat since
//! event N, which `turns.js` plays with motion and sound before it settles on the present.

use golpe_app::failure::AppFault;
use golpe_app::words::{Words, t};
use maud::{Markup, html};
use serde::Deserialize;

/// What a game's page is asked to show besides the present.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Showing {
    pub from: Option<usize>,
    /// The coach, or a hint.
    pub help: bool,
    /// That a choice came too late.
    pub stale: bool,
}

impl Showing {
    pub(crate) fn notice(&self, words: Words) -> Markup {
        html! { div { @if self.stale { p.notice role="alert" { (words.say(AppFault::Stale)) } } } }
    }
}

pub(crate) struct Fighter {
    /// Its name, types and health.
    pub plate: Markup,
    pub picture: Markup,
    /// What stands around it, and stays still when it moves.
    pub surroundings: Markup,
    pub is_down: bool,
}

/// The fighters, over whatever is to be shown at their feet.
pub(crate) fn stage(scenery: &str, fighters: [Fighter; 2], ground: Markup) -> Markup {
    html! {
        div #stage class={ "stage " (scenery) } {
            @for (fighter, side) in fighters.into_iter().zip(["mine", "theirs"]) {
                div class={ "fighter " (side) @if fighter.is_down { " down" } } {
                    .plate { (fighter.plate) }
                    .spot { .body { (fighter.picture) } (fighter.surroundings) .burst {} }
                }
            }
            (ground)
        }
    }
}

/// The stage as it is just after something that the fighter `actor` did or suffered.
pub(crate) fn beat(cue: &str, actor: usize, text: &str, stage: Markup) -> Markup {
    html! { template.beat data-cue=(cue) data-actor=(actor) data-text=(text) { (stage) } }
}

pub(crate) fn caption(text: &str) -> Markup {
    html! { p #caption .caption { (text) } }
}

/// The form of a game's choices, each of which is a button named `choice`.
pub(crate) fn choices(game: &str, seen: usize, buttons: Markup) -> Markup {
    html! {
        form method="post" action=(game) data-turn {
            input type="hidden" name="seen" value=(seen);
            (buttons)
        }
    }
}

/// How a game ended. It takes the focus itself, so that one more Enter starts nothing new.
pub(crate) fn verdict(content: Markup) -> Markup {
    html! { section.card.verdict tabindex="-1" data-first { (content) } }
}

/// Groups of lines under their headings, the latest group first.
pub(crate) fn log(words: Words, groups: Vec<(String, Vec<Markup>)>) -> Markup {
    html! {
        section.card {
            h2 { (t!(words, "log")) }
            @if groups.is_empty() { p.dim { (t!(words, "log-empty")) } } @else {
                ol.log.scroll tabindex="0" aria-label=(t!(words, "log")) {
                    @for (heading, lines) in groups.into_iter().rev() {
                        li { b { (heading) } @for line in lines { p { (line) } } }
                    }
                }
            }
        }
    }
}
