//! Balance reports, for the lab page and for a file that stands alone.

use golpe_app::lab::words::{self as told, roster as balance};
use golpe_app::words::{Words, t};
use golpe_balance::{ChartReport, Report, Shift, Standing, Unjudged};
use golpe_battle::Pack;
use maud::{DOCTYPE, Markup, PreEscaped, html};

pub use super::journey::journey;
pub use super::studies::{growth, worth};
pub use super::tuning::tuning;
use super::{creature, heat, plots};
use crate::arena;
use crate::arena::{type_chip, type_chips};
use crate::page::parts::{bar, scrolling};

/// A list of more bytes than this starts folded.
const SHORT_LIST: usize = 300;

/// A page that needs no other file.
pub fn standalone(w: Words, pack: &str, content: Markup) -> Markup {
    const STYLE: &str = concat!(
        include_str!("../../assets/styles/base.css"),
        include_str!("../../assets/styles/parts.css"),
        include_str!("../../assets/styles/controls.css"),
        include_str!("../../assets/styles/data.css"),
        include_str!("../../assets/styles/report.css"),
    );
    let title = t!(w, "report-title", name = pack);
    html! {
        (DOCTYPE)
        html lang=(w.code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                header.top { h1 { (title) } }
                main { (content) }
                footer { "Golpe " (env!("CARGO_PKG_VERSION")) }
                script type="module" { (PreEscaped(include_str!("../../assets/scripts/sort.js"))) }
            }
        }
    }
}

pub(super) fn findings(heading: &str, lines: &[String]) -> Markup {
    html! { h2 { (heading) } ul.findings { @for line in lines { li { (line) } } } }
}

/// A table that sorts by the `data-value` or the text of a column's cells.
pub(super) fn sortable(w: Words, label: &str, columns: &[&str], rows: Markup) -> Markup {
    scrolling(
        label,
        html! {
            table.plain.ranking {
                thead { tr { @for key in columns { th scope="col" { button.quiet type="button" data-sort { (t!(w, key)) } } } } }
                tbody { (rows) }
            }
        },
    )
}

/// `run` is the address of its run, if it has pages to link to.
pub fn roster(w: Words, report: &Report, run: Option<&str>) -> Markup {
    let pack = report.roster().pack();
    let rate = |rate: f64, margin: f64| {
        html! { td.rate data-value=(rate) { b { (w.percent(rate, 1)) } " ±" (w.decimal(100.0 * margin, 1)) (bar(rate, "accent")) } }
    };
    let row = |standing: &Standing| {
        let entrant = report.entrant(standing);
        let gap = standing.main_rate() - standing.predicted;
        html! {
            tr {
                td data-value=(standing.rank) { (standing.rank) }
                th scope="row" {
                    (creature::link(run, standing.entrant, &balance::name(w, report, standing.entrant)))
                    .chips { (type_chips(w, pack, entrant.creature().species())) }
                    @for note in balance::notes(w, report, standing) { span.tag.slip { (note) } " " }
                }
                @if let Some(team) = standing.team { (rate(team.win_rate, team.margin)) }
                (rate(standing.win_rate, standing.margin))
                td data-value=(entrant.stat_total()) { (entrant.stat_total()) }
                td data-value=(gap) { (w.points(gap)) }
                td data-value=(standing.equilibrium) { @if standing.equilibrium > 0.0 { (w.percent(standing.equilibrium, 1)) } }
                td.list-cell.sets { @for creature in entrant.creatures() { div { (told::set(w, creature)) } } }
                @for opponents in [&standing.best, &standing.worst] { td.list-cell { (balance::matchups(w, report, standing, opponents)) } }
            }
        }
    };
    let rates: &[_] =
        if report.has_teams() { &["column-teams", "column-duels"] } else { &["column-rate"] };
    let rest = [
        "column-total",
        "column-gap",
        "column-equilibrium",
        "column-sets",
        "column-best",
        "column-worst",
    ];
    let columns = [&["column-rank", "column-creature"], rates, &rest].concat();
    html! {
        section.card.stack { (findings(&t!(w, "findings"), &balance::findings(w, report))) p.dim { (balance::method(w, report)) } }
        .cards.halves {
            section.card.stack { h2 { (t!(w, "plot-strength")) } (plots::strength(w, report)) p.dim { (t!(w, "plot-strength-about")) } }
            section.card.stack { (heat::section(w, report, run)) }
        }
        section.card.stack {
            h2 { (t!(w, "ranking")) }
            (sortable(w, &t!(w, "ranking"), &columns, html! { @for standing in report.standings() { (row(standing)) } }))
        }
        section.card.stack.lists {
            @for (heading, names) in balance::lists(w, report, 60) { details open[names.len() <= SHORT_LIST] { summary { (heading) } p { (names) } } }
        }
        (chart(w, pack, &ChartReport::of(pack)))
    }
}

pub fn chart(w: Words, pack: &Pack, chart: &ChartReport) -> Markup {
    let rows = html! {
        @for row in &chart.types {
            tr {
                th scope="row" { (type_chip(w, pack, row.name.as_str())) }
                @for mean in [row.attack, row.defense] { td.rate data-value=(mean) { (w.decimal(mean, 2)) (bar(mean / 2.0, "accent")) } }
                td.rate data-value=(row.weight) { (told::chart::weight(w, row)) (bar(row.weight, "good")) }
            }
        }
    };
    html! {
        section.card.stack {
            (findings(&t!(w, "type-chart"), &told::chart::findings(w, chart)))
            (sortable(w, &t!(w, "column-type"), &["column-type", "column-attack", "column-defense", "column-equilibrium"], rows))
            p.dim { (t!(w, "chart-method")) " " (t!(w, "chart-about")) }
            (arena::chart::grid(w, pack))
        }
    }
}

pub fn diff(w: Words, shifts: &[Shift], unjudged: &[Unjudged]) -> Markup {
    let rows = html! {
        @for shift in shifts.iter().filter(|shift| shift.before != shift.after) {
            @let [before, after, change, verdict] = told::diff::shift(w, shift);
            tr {
                th scope="row" { (shift.name) }
                td.rate data-value=(shift.change()) { (change) (bar(shift.change().abs(), if shift.change() > 0.0 { "good" } else { "bad" })) }
                td { span.tag.slip[shift.is_real()] { (verdict) } }
                td data-value=[shift.before] { (before) }
                td data-value=[shift.after] { (after) }
            }
        }
    };
    html! {
        section.card.stack {
            h2 { (t!(w, "diff-title")) }
            p { (told::diff::summary(w, shifts)) }
            @if let Some(unjudged) = told::diff::unjudged(w, unjudged, 200) { p.notice { (unjudged) } }
            (sortable(w, &t!(w, "diff-title"), &["column-creature", "column-change", "column-verdict", "column-before", "column-after"], rows))
        }
    }
}
