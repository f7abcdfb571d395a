//! The buttons of a battle. One that cannot be used says why.

use golpe_app::arena::words::battle;
use golpe_app::words::{Words, t};
use golpe_battle::replay::{Member, Scene};
use golpe_battle::{Choice, Pack, Side, View};
use maud::{Markup, html};

use super::{Gallery, type_chip};
use crate::page::emblem::Emblem;
use crate::page::parts::{bar, health};

/// The buttons for moves, and those for switching. When only switching is left, they are the first.
pub(crate) fn buttons(w: Words, view: &View, gallery: &Gallery) -> [Markup; 2] {
    let choices = view.choices();
    let active = view.active(Side::A);
    let scene = Scene::present(view);
    let pack = view.team(Side::A).pack();
    let must_switch = choices.iter().all(|choice| matches!(choice, Choice::Switch(_)));
    let can_tera =
        choices.iter().any(|choice| matches!(choice, Choice::Detailed(detail) if detail.is_tera()));
    let button = |choice: Choice, class: &str, content: Markup| {
        let refusal = view.check(choice).err();
        let key = if let Choice::Move(slot) = choice { Some(slot + 1) } else { None };
        html! {
            button class=(class) name="choice" value=(view.write_choice(Side::A, choice)) disabled[refusal.is_some()]
                data-key=[key] data-first[choices.first() == Some(&choice)] {
                (content)
                @if let Some(refusal) = refusal { small.why { (battle::refusal(w, pack, &refusal)) } }
            }
        }
    };
    let is_last_resort =
        |choice: &&Choice| matches!(choice, Choice::Struggle | Choice::Pass | Choice::Continue);
    let moves = html! {
        @if !must_switch && pack.is_full() { (tera_switch(w, &scene, can_tera)) }
        .moves {
            @if !must_switch {
                @for slot in 0..view.moves(active).len() { (button(Choice::Move(slot), "move", a_move(w, view, slot, can_tera))) }
            }
            @for &choice in choices.iter().filter(is_last_resort) {
                (button(choice, "move", html! { b { (battle::choice(w, view, Side::A, choice)) } }))
            }
        }
    };
    let members = &scene.side(Side::A).members;
    let heading = match must_switch {
        true if view.is_reviving() => "must-revive",
        true => "must-switch",
        false => "switching",
    };
    let switches = html! {
        @if members.len() > 1 {
            h2.label { (t!(w, heading)) }
            .bench {
                @for (index, member) in members.iter().enumerate().filter(|&(index, _)| index != active.member) {
                    (button(Choice::Switch(index), "reserve", reserve(w, pack, member, gallery)))
                }
            }
        }
    };
    if must_switch { [switches, moves] } else { [moves, switches] }
}

/// A checkbox that is sent with the move, so that it needs no script.
fn tera_switch(w: Words, scene: &Scene, can_tera: bool) -> Markup {
    let Some(tera_type) = scene.active(Side::A).creature.tera_type() else { return html! {} };
    let has_used_tera = scene.side(Side::A).has_used_tera;
    let note = match can_tera {
        true => "tera-about",
        false if has_used_tera => "tera-spent",
        false => "tera-barred",
    };
    html! {
        label.check.tera-switch {
            input type="checkbox" name="tera" disabled[!can_tera] data-key="t" data-kept;
            span {
                b { (t!(w, "tera-switch")) } " "
                @if !has_used_tera { (type_chip(w, scene.pack(Side::A), tera_type)) " " }
                small { (t!(w, note)) }
            }
        }
    }
}

fn a_move(w: Words, view: &View, slot: usize, can_tera: bool) -> Markup {
    let active = view.active(Side::A);
    let pack = view.team(Side::A).pack();
    let known = view.moves(active)[slot];
    let face = |tera: bool| {
        let Some(outlook) = view.outlook(slot, tera) else { return html! {} };
        let type_name = outlook.move_type.map_or(known.type_name(), |row| row.name().as_str());
        let facts = battle::move_facts(w, pack, known, outlook.category);
        let facts: Vec<_> = facts.iter().map(|fact| fact.replace(' ', "\u{a0}")).collect();
        html! {
            svg.stripe aria-hidden="true" { rect width="100%" height="100%" fill=(Emblem::of(type_name).colour) {} }
            span.spread { b { (w.name(known.name())) } small { "PP " (view.pp(active, slot)) "/" (outlook.max_pp) } }
            span.chips {
                (type_chip(w, pack, type_name))
                @if let Some((kind, text)) = battle::effectiveness(w, pack, &outlook) { span class={ "tag " (kind) } { (text) } }
            }
            small.dim { (facts.join("\u{a0}· ")) }
        }
    };
    let plain = face(false);
    let with_tera = can_tera.then(|| face(true)).filter(|with_tera| with_tera.0 != plain.0);
    let effect = w.effect(pack, known);
    html! {
        @if let Some(with_tera) = with_tera {
            span.without-tera { (plain) }
            span.with-tera { (with_tera) }
        } @else {
            (plain)
        }
        @if !effect.is_empty() { small.dim.effect { (effect) } }
    }
}

fn reserve(w: Words, pack: &Pack, member: &Member, gallery: &Gallery) -> Markup {
    let ability = member.shape.ability.map(|ability| w.name(ability.name()));
    let belongings: Vec<_> =
        ability.into_iter().chain(member.item.map(|item| w.name(item.name()))).collect();
    html! {
        span.face aria-hidden="true" { (gallery.picture(member.shape.form)) }
        b { (w.name(member.creature.name())) " " small { (member.hp) "/" (member.max_hp) } }
        (bar(member.health(), health(member.health())))
        span.chips {
            @for name in member.types() { (type_chip(w, pack, name)) }
            @if member.is_terastallized { span.tag.tera { (t!(w, "tera-tag")) } }
            @for condition in battle::conditions(w, member) { span.tag.slip { (condition) } }
            @if pack.is_full() { small.dim { (belongings.join(" · ")) } }
        }
    }
}
