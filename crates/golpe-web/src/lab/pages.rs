use golpe_app::failure::Failure;
use golpe_app::lab::runs::Run;
use golpe_app::words::{Words, t};
use golpe_balance::Report;
use golpe_battle::{Move, Rules, Species, Stat, Type};
use golpe_packs::Change;
use maud::{Markup, html};

use crate::arena::{PackChoice, names};
use crate::packs::pages as packs;
use crate::page::form::Fields;
use crate::page::parts::{bar, post};
use crate::page::{Page, parts};

pub(crate) fn address(id: u32) -> String {
    format!("/lab/runs/{id}")
}

pub(crate) fn start(
    page: &Page,
    choice: &PackChoice,
    fields: &Fields,
    failure: Option<&Failure>,
) -> Markup {
    let w = page.words;
    let title = t!(page.words, "lab");
    let others = choice
        .listed
        .iter()
        .filter(|listed| listed.id != choice.gallery.pack)
        .map(|listed| (listed.id.clone(), listed.name.clone()));
    let types = names(w, "types", choice.pack.types().iter().map(Type::name));
    page.around(&title, html! {
        (parts::intro("lab", &title, &t!(w, "home-lab")))
        form.card.stack method="post" action="/lab" {
            .spread { (choice.picker(w, "/lab", "")) a href="/packs" { (t!(w, "lab-upload")) } }
            (packs::counts(w, &choice.pack))
            @if let Some(failure) = failure { (parts::failure(w, failure)) }
            input type="hidden" name="pack" value=(choice.gallery.pack);
            .fields.wide {
                (fields.input("focus", &t!(w, "lab-focus"), "text"))
                (fields.select("base", &t!(w, "lab-base"), "", [(String::new(), "–".to_owned())].into_iter().chain(others)))
                (fields.pick("type", &t!(w, "column-type"), &types)) (types.suggestions())
                (fields.input("ability", &t!(w, "lab-ability"), "text"))
            }
            .fields { @for name in ["level", "games", "min_total", "max_total"] { (fields.input(name, &t!(w, format!("lab-{name}")), "number")) } }
            (fields.checkbox("fully_evolved", &t!(w, "lab-evolved")))
            (fields.checkbox("no_legendary", &t!(w, "lab-no-legendary")))
            div { button.primary.large { (t!(w, "lab-run")) } }
        }
    })
}

pub(crate) fn waiting(page: &Page, id: u32, run: &Run) -> Markup {
    let (w, [done, due]) = (page.words, run.progress());
    page.around(&t!(w, "lab"), html! {
        section.empty {
            (parts::art("lab", ""))
            h1 { (t!(w, "report-title", name = run.built.pack.name())) }
            (bar(done as f64 / due.max(1) as f64, "accent"))
            p role="status" { @if due == 0 { (t!(w, "lab-preparing")) } @else { (t!(w, "lab-progress", done = done, due = due)) } }
            (post(&format!("{}/cancel", address(id)), &[], html! { button { (t!(w, "cancel")) } }))
        }
    })
}

/// A finished run. `changes` is `None` if its source's format cannot say the edits.
pub(crate) fn report(
    page: &Page,
    id: u32,
    run: &Run,
    report: &Report,
    changes: Option<&[Change]>,
    refused: Option<(&Fields, &Failure)>,
) -> Markup {
    let w = page.words;
    let title = t!(page.words, "report-title", name = run.built.pack.name());
    page.around(&title, html! {
        .spread { h1 { (title) } a href={ (address(id)) "/files/report.html" } download { (t!(w, "lab-download")) } }
        details.card open[refused.is_some() || !run.built.edits.is_empty()] {
            summary { (t!(w, "lab-edit")) }
            @if let Some((_, failure)) = refused { (parts::failure(w, failure)) }
            (editors(w, id, run, refused.map_or(&Fields::default(), |(fields, _)| fields)))
        }
        @if let Some(original) = &run.original {
            (super::report::diff(w, &report.shifts_since(original)))
            (edits(w, id, run, changes))
        }
        (super::report::roster(w, report))
    })
}

fn editors(w: Words, id: u32, run: &Run, fields: &Fields) -> Markup {
    let pack = &run.built.pack;
    let [types, species, moves] = [
        names(w, "types", pack.types().iter().map(Type::name)),
        names(w, "species", pack.species().iter().map(Species::name)),
        names(w, "moves", pack.moves().iter().filter(|listed| listed.power() > 0).map(Move::name)),
    ];
    let stats = Stat::SIX.into_iter().take(if pack.rules() == Rules::Classic { 1 } else { 6 });
    let stats = stats.map(|stat| (stat.code().to_owned(), t!(w, format!("stat-{}", stat.code()))));
    let editor = |kind: &str, subject: Markup| {
        html! {
            form.stack.editor method="post" action=(address(id)) {
                .fields { (subject) (fields.input(kind, &t!(w, format!("edit-{kind}")), "text")) }
                div { button name="edit" value=(kind) { (t!(w, format!("edit-{kind}-try"))) } }
            }
        }
    };
    html! {
        .cards {
            (editor("multiplier", html! { (fields.pick("attacking", &t!(w, "attacker"), &types)) (fields.pick("defending", &t!(w, "defender"), &types)) }))
            (editor("value", html! { (fields.pick("species", &t!(w, "column-creature"), &species)) (fields.select("stat", &t!(w, "edit-stat"), "hp", stats)) }))
            (editor("power", fields.pick("move", &t!(w, "move"), &moves)))
        }
        @for list in [types, species, moves] { (list.suggestions()) }
    }
}

fn edits(w: Words, id: u32, run: &Run, changes: Option<&[Change]>) -> Markup {
    html! {
        section.card.stack {
            h2 { (t!(w, "edits")) }
            @if let Some(changes) = changes {
                @for change in changes { (super::change::lines(w, change)) }
            } @else { p.notice { (t!(w, "edits-unsayable")) } }
            .row {
                (post(&format!("{}/keep", address(id)), &[], html! { button { (t!(w, "edits-keep")) } }))
                @for (name, _) in golpe_packs::write(&run.built.pack).iter() { a href={ (address(id)) "/files/" (name) } download { (name) } }
            }
        }
    }
}
