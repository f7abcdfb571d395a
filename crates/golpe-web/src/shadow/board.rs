//! What helps the player to think: the suspects' exact odds, the card's picker and the coach.

use golpe_app::shadow::notebook::Notebook;
use golpe_app::shadow::words as shadow;
use golpe_app::words::{Words, t};
use golpe_shadow::{Advice, Choice, Mode, View};
use maud::{Markup, html};

use super::chip;
use crate::page::parts::{art, bar, dialog, post_turn};
use crate::page::{Page, stage};

/// The exact odds if they have been asked for, and the button that asks.
pub(crate) fn odds(page: &Page, view: &View, address: &str) -> Markup {
    let w = page.words;
    let button = html! { button.quiet { (t!(w, if page.shows_board { "board-hide" } else { "board-show" })) } };
    html! {
        (post_turn("/settings", &[("back", address), ("board", &(!page.shows_board).to_string())], button))
        @if page.shows_board { (suspects(w, view)) }
    }
}

fn suspects(w: Words, view: &View) -> Markup {
    html! {
        ul.suspects aria-label=(t!(w, "suspects")) {
            @for suspect in view.suspects() {
                @let creature = suspect.creature;
                li.cleared[suspect.alibi.is_some()] {
                    (art(creature.name(), ""))
                    span { b { (creature) } " " (chip(w, creature.element())) }
                    b.figure { (w.percent(suspect.chance, 0)) }
                    @if let Some(alibi) = suspect.alibi {
                        small { (shadow::alibi(w, alibi, view.you().element(), creature.element())) }
                    } @else {
                        (bar(suspect.chance, "accent"))
                    }
                }
            }
        }
    }
}

/// A name is picked and then confirmed, so that no stray click or key spends the card.
pub(crate) fn card(page: &Page, view: &View, notebook: &Notebook, address: &str) -> Markup {
    let w = page.words;
    let picker = html! {
        fieldset {
            legend { (t!(w, "card-pick")) }
            .roster {
                @for suspect in view.suspects() {
                    @let creature = suspect.creature;
                    @let is_struck = notebook.is_struck(creature.element());
                    label.option.cleared[is_struck || (page.shows_board && suspect.alibi.is_some())] {
                        input.unseen type="radio" name="choice" value=(Choice::Guess(creature)) required;
                        (art(creature.name(), "")) b { (creature) } (chip(w, creature.element()))
                        @if is_struck { small { (t!(w, "notebook-struck")) } }
                        @if page.shows_board { b.figure { (w.percent(suspect.chance, 0)) } }
                    }
                }
            }
        }
        p.dim { (t!(w, "card-twins")) }
        .confirm { button.primary { (t!(w, "card-confirm")) } }
    };
    let content = html! {
        p { (shadow::card_stakes(w, view)) }
        (stage::choices(address, view.events().len(), picker))
    };
    dialog(w, "card", &t!(w, "card"), content)
}

pub(crate) fn coach(w: Words, view: &View, address: &str, is_asked: bool) -> Markup {
    if view.mode() == Mode::Riposte {
        return html! { p.dim { (t!(w, "rival-riposte-about")) " " (t!(w, "coach-silent")) } };
    }
    let advice = is_asked.then(|| Advice::of(view)).flatten();
    html! {
        .help {
            a.button href={ (address) "?help=true" } data-turn data-key="h" { (t!(w, "ask-coach")) }
            @if let Some(advice) = advice {
                @let guess = advice.best_guess().map(|(named, _)| Choice::Guess(named));
                section.card.stack data-announce {
                    ul.meters {
                        @for choice in [Choice::Attack, Choice::Defend].into_iter().chain(guess) {
                            @let (value, is_best) = (advice.value(choice).unwrap_or_default(), choice == advice.best().0);
                            li {
                                span { (shadow::choice(w, choice)) " " @if is_best { span.tag.best { (t!(w, "grade-best")) } } }
                                (bar(value, if is_best { "good" } else { "accent" }))
                                b.figure { " " (w.percent(value, 1)) " " }
                            }
                        }
                    }
                    p.dim { (t!(w, "coach-says")) }
                }
            }
        }
    }
}
