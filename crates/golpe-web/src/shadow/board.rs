//! What helps the player to think: the suspects, the card's picker and the coach.

use golpe_app::shadow::words as shadow;
use golpe_app::words::{Words, t};
use golpe_shadow::{Advice, Choice, Mode, View};
use maud::{Markup, html};

use super::chip;
use crate::page::Page;
use crate::page::parts::{art, bar, popover};

pub(crate) fn section(page: &Page, view: &View, address: &str) -> Markup {
    let w = page.words;
    html! {
        section.card {
            .spread {
                h2 { (t!(w, "suspects")) }
                form method="post" action="/settings" data-turn {
                    input type="hidden" name="back" value=(address);
                    button.quiet name="board" value=(!page.shows_board) { (t!(w, if page.shows_board { "board-hide" } else { "board-show" })) }
                }
            }
            @if page.shows_board { (suspects(w, view)) } @else { p.dim { (t!(w, "board-off")) } }
        }
    }
}

fn suspects(w: Words, view: &View) -> Markup {
    html! {
        ul.suspects {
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

pub(crate) fn card(w: Words, view: &View) -> Markup {
    let ([mine, theirs], [wrong, right]) = (view.resistances(), view.card_stakes());
    let likeliest = view
        .suspects()
        .into_iter()
        .rev()
        .max_by(|a, b| a.chance.total_cmp(&b.chance))
        .map(|suspect| suspect.creature);
    html! {
        @if view.has_card() {
            (popover(w, "card", &t!(w, "card"), html! {
                p { (t!(w, "card-stakes", mine = mine, theirs = theirs, wrong = wrong, right = right)) }
                .roster {
                    @for suspect in view.suspects() {
                        @let creature = suspect.creature;
                        button.cleared[suspect.alibi.is_some()] name="choice" value=(Choice::Guess(creature)) autofocus[likeliest == Some(creature)] {
                            (art(creature.name(), "")) b { (creature) } (chip(w, creature.element()))
                            b.figure { (w.percent(suspect.chance, 0)) }
                        }
                    }
                }
                p.dim { (t!(w, "card-twins")) }
            }))
        }
    }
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
