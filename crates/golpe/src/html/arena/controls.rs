//! The buttons of a battle. One that cannot be used says why.

use golpe_battle::{Category, Choice, Rules, Side, View, Who};
use maud::{Markup, html};

use super::{Gallery, type_chip, type_chips};
use crate::codes::code;
use crate::html::emblem::Emblem;
use crate::html::parts::{bar, health};
use crate::words::{Words, battle, t};

/// The buttons for moves, and those for switching. When only switching is left, they are the first.
pub(super) fn buttons(w: Words, view: &View, gallery: &Gallery) -> [Markup; 2] {
    let (choices, active) = (view.choices(), view.active(Side::A));
    let must_switch = choices.iter().all(|choice| matches!(choice, Choice::Switch(_)));
    let button = |choice: Choice, class: &str, content: Markup| {
        let refusal = view.check(choice).err();
        let key = if let Choice::Move(slot) = choice { Some(slot + 1) } else { None };
        html! {
            button class=(class) name="choice" value=(view.write_choice(Side::A, choice)) disabled[refusal.is_some()]
                data-key=[key] data-first[choices.first() == Some(&choice)] {
                (content)
                @if let Some(refusal) = refusal { small.why { (w.say(refusal)) } }
            }
        }
    };
    let members = view.team(Side::A).members().len();
    let moves = html! {
    .moves {
        @if !must_switch {
            @for slot in 0..view.creature(active).moves().len() { (button(Choice::Move(slot), "move", a_move(w, view, slot))) }
        }
        @for &choice in choices.iter().filter(|it| matches!(it, Choice::Struggle | Choice::Pass)) {
            (button(choice, "move", html! { b { (battle::choice(w, view, Side::A, choice)) } }))
        }
    }
    };
    let switches = html! {
        @if members > 1 {
            h2.label { (t!(w, if must_switch { "must-switch" } else { "switching" })) }
            .bench {
                @for member in (0..members).filter(|&member| member != active.member) {
                    (button(Choice::Switch(member), "reserve", reserve(w, view, gallery, Who::new(Side::A, member))))
                }
            }
        }
    };
    if must_switch { [switches, moves] } else { [moves, switches] }
}

fn a_move(w: Words, view: &View, slot: usize) -> Markup {
    let (active, pack) = (view.active(Side::A), view.team(Side::A).pack());
    let creature = view.creature(active);
    let known = &creature.moves()[slot];
    let unbroken = |fact: String| fact.replace(' ', "\u{a0}");
    let facts = [
        (pack.rules() != Rules::Classic)
            .then(|| t!(w, format!("category-{}", code(known.category())))),
        (known.category() != Category::Status && known.power() > 0)
            .then(|| unbroken(t!(w, "power-of", power = known.power()))),
        known
            .accuracy()
            .map(|accuracy| unbroken(format!("{} {accuracy}%", t!(w, "stat-accuracy")))),
        Some(w.effect(pack, known)).filter(|effect| !effect.is_empty()),
    ];
    html! {
        svg.stripe aria-hidden="true" { rect width="100%" height="100%" fill=(Emblem::of(known.type_name()).colour) {} }
        span.spread { b { (w.name(known.name())) } small { "PP " (view.pp(active, slot)) "/" (creature.max_pp(slot)) } }
        span.chips {
            (type_chip(w, pack, known.type_name()))
            @if let Some((kind, text)) = battle::effectiveness(w, view, slot) { span class={ "tag " (kind) } { (text) } }
        }
        small.dim { (facts.into_iter().flatten().collect::<Vec<_>>().join("\u{a0}· ")) }
    }
}

fn reserve(w: Words, view: &View, gallery: &Gallery, who: Who) -> Markup {
    let creature = view.creature(who);
    let share = f64::from(view.hp(who)) / f64::from(creature.max_hp());
    html! {
        span.face aria-hidden="true" { (gallery.picture(creature.species())) }
        b { (w.name(creature.name())) " " small { (view.hp(who)) "/" (creature.max_hp()) } }
        (bar(share, health(share)))
        span.chips {
            (type_chips(w, view.team(Side::A).pack(), creature.species()))
            @if let Some(status) = view.status(who) { span.tag.slip { (battle::status(w, status)) } }
        }
    }
}
