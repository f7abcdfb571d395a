//! Trying a change to a run's pack, and the changes that have been tried.

use golpe_app::failure::Failure;
use golpe_app::lab::figure;
use golpe_app::lab::rewriting::{Listed, Rewriting};
use golpe_app::lab::words::diff;
use golpe_app::words::{Words, t};
use golpe_battle::{Move, Pack, Rules, Species, Stat, Type};
use maud::{Markup, html};

use super::address;
use crate::arena::names;
use crate::page::form::Fields;
use crate::page::parts::{self, escaped, post};

/// The forms. `fields` has what was last typed in them, or a value that was looked up.
pub(super) fn editors(
    w: Words,
    id: i64,
    pack: &Pack,
    fields: &Fields,
    failure: Option<&Failure>,
) -> Markup {
    let [types, species, moves] = [
        names(w, "types", pack.types().iter().map(Type::name)),
        names(w, "species", pack.species().iter().map(Species::name)),
        names(w, "moves", pack.moves().iter().map(Move::name)),
    ];
    let stats =
        stats(pack).map(|stat| (stat.code().to_owned(), t!(w, format!("stat-{}", stat.code()))));
    let figures =
        ["power", "accuracy"].map(|figure| (figure.to_owned(), t!(w, format!("figure-{figure}"))));
    let editor = |kind: &str, subject: Markup| {
        html! {
            form.stack.editor method="post" action=(address(id)) {
                .fields { (subject) (fields.input(kind, &t!(w, format!("edit-{kind}")), "text")) }
                .row {
                    button name="edit" value=(kind) { (t!(w, format!("edit-{kind}-try"))) }
                    button.quiet name="look" value=(kind) formmethod="get" { (t!(w, "edit-look")) }
                }
            }
        }
    };
    html! {
        details.card open[failure.is_some() || fields.has("look")] {
            summary { (t!(w, "lab-edit")) }
            @if let Some(failure) = failure { (parts::failure(w, failure)) }
            .cards {
                (editor("multiplier", html! { (fields.pick("attacking", &t!(w, "attacker"), &types)) (fields.pick("defending", &t!(w, "defender"), &types)) }))
                (editor("value", html! { (fields.pick("species", &t!(w, "column-creature"), &species)) (fields.select("stat", &t!(w, "edit-stat"), "hp", stats)) }))
                (editor("power", html! { (fields.pick("move", &t!(w, "move"), &moves)) (fields.select("figure", &t!(w, "edit-figure"), "power", figures)) }))
            }
            @for list in [types, species, moves] { (list.suggestions()) }
        }
    }
}

pub(super) fn stats(pack: &Pack) -> impl Iterator<Item = Stat> + use<> {
    Stat::SIX.into_iter().take(if pack.rules() == Rules::Classic { 1 } else { 6 })
}

/// The edits, and the lines that they change. With the `id` of their run, each can be undone, and the files fetched.
pub(super) fn list(w: Words, id: Option<i64>, pack: &Pack, rewriting: &Rewriting) -> Markup {
    html! {
        section.card.stack {
            h2 { (t!(w, "edits")) }
            ul.list { @for edit in &rewriting.edits { (entry(w, id, pack, edit)) } }
            @for change in rewriting.rewrite.changes() { (super::change::lines(w, change)) }
            @if let Some(id) = id { (files(w, id, pack, rewriting)) }
        }
    }
}

fn entry(w: Words, id: Option<i64>, pack: &Pack, edit: &Listed) -> Markup {
    let [subject, change] = diff::edit(w, pack, &edit.figure, edit.old);
    html! {
        li {
            span {
                (subject) " " b { (change) }
                @if !edit.is_said { small { span.tag.slip { (t!(w, "edit-unsayable")) } } }
            }
            @if let Some(id) = id { (post(&format!("{}/undo", address(id)), &[("figure", &figure::token(&edit.figure))], html! { button { (t!(w, "edit-undo")) } })) }
        }
    }
}

fn link(folder: &str, name: &str) -> Markup {
    html! { a href={ (folder) "/" (escaped(name)) } download=(name) { (name) } }
}

/// Links to the source's files that some edits change, which are fetched from under the address `folder`.
pub(super) fn source_links(w: Words, folder: &str, rewriting: &Rewriting) -> Markup {
    html! {
        @match rewriting.changed_files() {
            Some(files) => @if files.iter().next().is_some() {
                .row { b { (t!(w, "edits-source")) } @for (name, _) in files.iter() { (link(folder, name)) } }
            },
            None => p.notice { (t!(w, "edits-unwritable")) },
        }
    }
}

fn files(w: Words, id: i64, pack: &Pack, rewriting: &Rewriting) -> Markup {
    html! {
        (source_links(w, &format!("{}/source", address(id)), rewriting))
        details {
            summary { (t!(w, "edits-as-pack")) }
            .row {
                (post(&format!("{}/keep", address(id)), &[], html! { button { (t!(w, "edits-keep")) } }))
                @for (name, _) in golpe_packs::write(pack).iter() { (link(&format!("{}/files", address(id)), name)) }
            }
        }
    }
}
