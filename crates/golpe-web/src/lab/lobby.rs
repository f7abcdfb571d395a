//! Asking the lab a question, and finding what it has answered.

use golpe_app::failure::Failure;
use golpe_app::lab::RunRow;
use golpe_app::words::{Words, t};
use golpe_battle::Type;
use maud::{Markup, html};

use super::forms::USUAL_LEVELS;
use super::{address, goal_form, route_form};
use crate::arena::{PackChoice, names};
use crate::packs::pages as packs;
use crate::page::form::Fields;
use crate::page::{Page, parts};

const QUESTIONS: [&str; 6] = ["teams", "duels", "worth", "compare", "tune", "journey"];

pub(super) fn page(
    page: &Page,
    choice: &PackChoice,
    fields: &Fields,
    failure: Option<&Failure>,
    runs: &[RunRow],
) -> Markup {
    let w = page.words;
    let title = t!(w, "lab");
    let pack = &choice.gallery.pack;
    let ask = QUESTIONS.into_iter().find(|ask| *ask == fields.get("ask")).unwrap_or(QUESTIONS[0]);
    let can_ask = ask != "journey" || !choice.pack.trainers().is_empty();
    let (removed, kept): (Vec<_>, Vec<_>) = runs.iter().partition(|run| run.is_removed);
    page.around(&title, html! {
        (parts::intro("lab", &title, &t!(w, "home-lab")))
        nav.pills aria-label=(t!(w, "lab-questions")) {
            @for offered in QUESTIONS {
                a href={ "/lab?pack=" (pack) "&ask=" (offered) } aria-current=[(offered == ask).then_some("page")] { (t!(w, format!("ask-{offered}"))) }
            }
        }
        form.card.stack method="post" action="/lab" {
            .spread { (choice.picker(w, "/lab", &format!("&ask={ask}"))) a href="/packs" { (t!(w, "lab-upload")) } }
            (packs::counts(w, &choice.pack))
            p { (t!(w, format!("ask-{ask}-about"))) }
            @if let Some(failure) = failure { (parts::failure(w, failure)) }
            input type="hidden" name="pack" value=(pack);
            input type="hidden" name="ask" value=(ask);
            @if can_ask {
                (question(w, ask, choice, fields))
                details open[failure.is_some() || fields.has("sets")] { summary { (t!(w, "lab-more")) } .stack { (field(w, ask, choice, fields)) } }
                div { button.primary.large { (t!(w, "lab-run")) } }
            }
        }
        @if ask == "journey" && can_ask { (route_form::others(w, pack, fields)) }
        section.card {
            h2 { (t!(w, "lab-runs")) }
            @if kept.is_empty() { p.dim { (t!(w, "lab-no-runs")) } }
            ul.list { @for run in kept { (entry(w, run)) } }
            @if !removed.is_empty() {
                details { summary { (t!(w, "lab-removed")) } ul.list { @for run in removed { (entry(w, run)) } } }
            }
        }
    })
}

/// The fields that one question needs.
fn question(w: Words, ask: &str, choice: &PackChoice, fields: &Fields) -> Markup {
    let others = choice.listed.iter().filter(|listed| listed.id != choice.gallery.pack);
    let bases = [(String::new(), "–".to_owned())]
        .into_iter()
        .chain(others.map(|listed| (listed.id.clone(), listed.name.clone())));
    let kinds = ["move", "ability", "item", "type"]
        .map(|kind| (kind.to_owned(), t!(w, format!("kind-{kind}"))));
    html! {
        @match ask {
            "tune" => (goal_form::form(w, &choice.pack, fields)),
            "journey" => (route_form::form(w, &choice.pack, fields)),
            "worth" => .fields.wide {
                (fields.select("kind", &t!(w, "lab-kind"), "move", kinds))
                (fields.input("subject", &t!(w, "lab-subject"), "text"))
            },
            "compare" => .fields.wide {
                (fields.input("names", &t!(w, "lab-names"), "text"))
                label { (t!(w, "lab-levels")) input name="levels" value=(fields.or("levels", USUAL_LEVELS)); }
            },
            _ => .fields.wide {
                (fields.input("focus", &t!(w, "lab-focus"), "text"))
                (fields.select("base", &t!(w, "lab-base"), "", bases))
            },
        }
        @if !matches!(ask, "compare" | "journey") { (fields.checkbox("fully_evolved", &t!(w, "lab-evolved"))) }
        (fields.checkbox("no_legendary", &t!(w, "lab-no-legendary")))
    }
}

/// The fields that are seldom needed.
fn field(w: Words, ask: &str, choice: &PackChoice, fields: &Fields) -> Markup {
    let types = names(w, "types", choice.pack.types().iter().map(Type::name));
    let pools =
        ["usual", "level", "all"].map(|pool| (pool.to_owned(), t!(w, format!("lab-moves-{pool}"))));
    let numbers: &[_] = match ask {
        "teams" | "worth" => &["level", "size", "battles", "min_total", "max_total"],
        "tune" => &["level", "size", "min_total", "max_total"],
        "journey" => &["size", "battles", "min_total", "max_total"],
        "duels" => &["level", "games", "min_total", "max_total"],
        _ => &["games", "min_total", "max_total"],
    };
    html! {
        .fields.wide {
            (fields.input("name", &t!(w, "lab-name"), "text"))
            (fields.pick("type", &t!(w, "column-type"), &types)) (types.suggestions())
            (fields.input("ability", &t!(w, "lab-ability"), "text"))
            (fields.select("moves", &t!(w, "moves"), "usual", pools))
        }
        .fields { @for name in numbers { (fields.input(name, &t!(w, format!("lab-{name}")), "number")) } }
        @if ask != "journey" { (fields.checkbox("items", &t!(w, "lab-items"))) }
        @if ask == "tune" { (fields.textarea("sets", &t!(w, "tune-sets"), "")) }
        @if matches!(ask, "teams" | "duels") { (fields.textarea("overrides", &t!(w, "lab-overrides"), "")) }
    }
}

fn entry(w: Words, run: &RunRow) -> Markup {
    html! {
        li {
            span {
                a href=(address(run.id)) { (run.name) }
                small.dim { (run.started_on) @if !run.plan.figures.is_empty() { " · " (t!(w, "lab-edit-count", count = run.plan.figures.len())) } }
            }
            @if run.is_removed {
                (parts::restore_or_delete(w, &address(run.id), &run.name, &t!(w, "lab-delete-about")))
            }
        }
    }
}
