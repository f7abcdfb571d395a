//! One creature of a report: its sets, and its best and worst matchups with their reasons.

use golpe_app::failure::Failure;
use golpe_app::lab::words::{self as told, roster as balance};
use golpe_app::lab::{RunRow, pastes};
use golpe_app::words::{Words, t};
use golpe_balance::{Report, Standing};
use golpe_battle::{Creature, Pack};
use maud::{Markup, html};

use super::{address, edits};
use crate::arena::{type_chip, type_chips};
use crate::page::form::Fields;
use crate::page::parts::bar;
use crate::page::{Page, parts};

/// A creature's name, which leads to its page if its report has the address `run`.
pub(super) fn link(run: Option<&str>, entrant: usize, name: &str) -> Markup {
    html! { @if let Some(run) = run { a href={ (run) "/creatures/" (entrant) } { (name) } } @else { (name) } }
}

/// `refused` is a paste of sets that was sent for it, and why it was refused.
pub(super) fn page(
    page: &Page,
    row: &RunRow,
    report: &Report,
    standing: &Standing,
    refused: Option<(&str, &Failure)>,
) -> Markup {
    let w = page.words;
    let run = address(row.id);
    let pack = report.roster().pack();
    let entrant = report.entrant(standing);
    let name = balance::name(w, report, standing.entrant);
    let figures = [
        Some(("column-rank", standing.rank.to_string())),
        standing.team.map(|team| ("column-teams", told::rate(w, team.win_rate, team.margin))),
        Some(("column-duels", told::rate(w, standing.win_rate, standing.margin))),
        Some(("column-predicted", w.percent(standing.predicted, 0))),
    ];
    let mut fields = Fields::default();
    fields.set(
        "sets",
        refused.map_or_else(|| pastes::of_entrant(entrant), |(paste, _)| paste.to_owned()),
    );
    page.around(&name, html! {
        .spread { h1 { (name) } a href=(run) { (parts::clipped(&row.name)) } }
        section.card.stack {
            .chips { (type_chips(w, pack, entrant.creature().species())) @for note in balance::notes(w, report, standing) { span.tag.slip { (note) } } }
            (parts::figures(figures.into_iter().flatten().map(|(key, figure)| (t!(w, key), figure))))
        }
        .cards.halves {
            @for (key, opponents) in [("column-best", &standing.best), ("column-worst", &standing.worst)] {
                section.card { h2 { (t!(w, key)) } ul.list { @for &opponent in opponents { (matchup(w, &run, report, standing.entrant, opponent)) } } }
            }
        }
        section.card.stack {
            h2 { (t!(w, "column-sets")) }
            .cards { @for creature in entrant.creatures() { (set(w, pack, creature)) } }
            details open[refused.is_some()] {
                summary { (t!(w, "sets-override")) }
                form.stack method="post" action={ (run) "/creatures/" (standing.entrant) } {
                    @if let Some((_, failure)) = refused { (parts::failure(w, failure)) }
                    (fields.textarea("sets", &t!(w, "sets-override-about"), ""))
                    div { button { (t!(w, "sets-override-run")) } }
                }
            }
        }
        section.card.stack { h2 { (t!(w, "lab-edit")) } (stats(w, &run, pack, entrant.creature())) }
    })
}

fn matchup(w: Words, run: &str, report: &Report, entrant: usize, opponent: usize) -> Markup {
    let rate = report.rate(entrant, opponent);
    html! {
        li {
            span {
                (link(Some(run), opponent, &balance::name(w, report, opponent))) " " b { (w.percent(rate, 0)) }
                (bar(rate, if rate < 0.5 { "bad" } else { "good" }))
                small.dim { (balance::reason(w, report, entrant, opponent)) }
            }
        }
    }
}

fn set(w: Words, pack: &Pack, creature: &Creature) -> Markup {
    html! {
        ul.list.editor {
            @if let Some(ability) = creature.ability() { li { span { b { (w.name(ability.name())) } small.dim { (w.effect(pack, ability)) } } } }
            @if let Some(item) = creature.item() { li { span { b { (w.name(item.name())) } small.dim { (w.effect(pack, item)) } } } }
            @for known in creature.moves() {
                li {
                    span { (w.name(known.name())) @if known.power() > 0 { " · " (known.power()) } small.dim { (w.effect(pack, known)) } }
                    (type_chip(w, pack, known.type_name()))
                }
            }
        }
    }
}

/// A form for each base stat, which holds its present value.
fn stats(w: Words, run: &str, pack: &Pack, creature: &Creature) -> Markup {
    let species = creature.species();
    let values = species.base_stats().unwrap_or([species.hp(); 6]);
    html! {
        .fields {
            @for (stat, value) in edits::stats(pack).zip(values) {
                form.stack method="post" action=(run) {
                    input type="hidden" name="species" value=(species.name().as_str());
                    input type="hidden" name="stat" value=(stat.code());
                    label { (t!(w, format!("stat-{}", stat.code()))) input type="number" name="value" value=(value) min="1" required; }
                    button name="edit" value="value" { (t!(w, "edit-try")) }
                }
            }
        }
    }
}
