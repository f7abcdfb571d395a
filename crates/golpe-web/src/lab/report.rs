//! Balance reports, for the lab page and for a file that stands alone.

use golpe_app::lab::words as balance;
use golpe_app::words::{Words, t};
use golpe_balance::{ChartReport, Report, Shift, Standing};
use golpe_battle::Pack;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::plots;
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

fn findings(heading: &str, lines: &[String]) -> Markup {
    html! { h2 { (heading) } ul.findings { @for line in lines { li { (line) } } } }
}

/// A table that sorts by the `data-value` or the text of a column's cells.
fn sortable(w: Words, label: &str, columns: &[&str], rows: Markup) -> Markup {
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

pub fn roster(w: Words, report: &Report) -> Markup {
    let pack = report.roster().pack();
    let row = |standing: &Standing| {
        let entrant = report.entrant(standing);
        let gap = standing.win_rate - standing.predicted;
        html! {
            tr {
                td data-value=(standing.rank) { (standing.rank) }
                th scope="row" {
                    (balance::name(w, report, standing.entrant))
                    .chips { (type_chips(w, pack, entrant.creature().species())) }
                    @for note in balance::notes(w, report, standing) { span.tag.slip { (note) } " " }
                }
                td.rate data-value=(standing.win_rate) { b { (w.percent(standing.win_rate, 1)) } " ±" (w.decimal(100.0 * standing.margin, 1)) (bar(standing.win_rate, "accent")) }
                td data-value=(entrant.stat_total()) { (entrant.stat_total()) }
                td data-value=(gap) { (w.points(gap)) }
                td data-value=(standing.equilibrium) { @if standing.equilibrium > 0.0 { (w.percent(standing.equilibrium, 1)) } }
                td.list-cell { (balance::moveset(w, report, standing)) }
                @for opponents in [&standing.best, &standing.worst] { td.list-cell { (balance::matchups(w, report, standing, opponents)) } }
            }
        }
    };
    let columns = [
        "column-rank",
        "column-creature",
        "column-rate",
        "column-total",
        "column-gap",
        "column-equilibrium",
        "moves",
        "column-best",
        "column-worst",
    ];
    html! {
        section.card.stack { (findings(&t!(w, "findings"), &balance::findings(w, report))) p.dim { (balance::method(w, report)) } }
        .cards.halves {
            section.card.stack { h2 { (t!(w, "plot-strength")) } (plots::strength(w, report)) p.dim { (t!(w, "plot-strength-about")) } }
            section.card.stack { h2 { (t!(w, "plot-heat")) } (plots::heat_map(w, report)) }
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
                td.rate data-value=(row.weight) { (balance::weight(w, row)) (bar(row.weight, "good")) }
            }
        }
    };
    html! {
        section.card.stack {
            (findings(&t!(w, "type-chart"), &balance::chart_findings(w, chart)))
            (sortable(w, &t!(w, "column-type"), &["column-type", "column-attack", "column-defense", "column-equilibrium"], rows))
            p.dim { (t!(w, "chart-method")) " " (t!(w, "chart-about")) }
            (arena::chart::grid(w, pack))
        }
    }
}

pub fn diff(w: Words, shifts: &[Shift]) -> Markup {
    let rows = html! {
        @for shift in shifts.iter().filter(|shift| shift.before != shift.after) {
            @let [before, after, change, verdict] = balance::shift(w, shift);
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
            p { (balance::diff_summary(w, shifts)) }
            (sortable(w, &t!(w, "diff-title"), &["column-creature", "column-change", "column-verdict", "column-before", "column-after"], rows))
        }
    }
}
