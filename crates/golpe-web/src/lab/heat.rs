//! Who beats whom, by name: a table of some of a field, and a map of the whole of a large one.

use golpe_app::lab::words::roster as balance;
use golpe_app::words::{Words, t};
use golpe_balance::{Report, Standing};
use golpe_text::highest_first;
use maud::{Markup, html};

use super::creature;
use super::plots::shortened;
use crate::page::parts::scrolling;

/// The most rows and columns of a table.
pub(super) const WINDOW: usize = 50;
/// The map has this many bands of neighbours in rank, at most.
const BANDS: usize = 20;

/// The field, from the strongest.
fn ranked(report: &Report) -> Vec<&Standing> {
    let mut field: Vec<_> = report.field().iter().collect();
    highest_first(&mut field, |standing| standing.main_rate());
    field
}

/// A class from `heat-0`, which loses every game, to `heat-10`.
fn shade(rate: f64) -> String {
    format!("heat-{:.0}", 10.0 * rate)
}

fn window_address(run: &str, [row, column]: [usize; 2]) -> String {
    format!("{run}/matchups?row={row}&column={column}")
}

/// The section of a report. `run` is its address, if it has pages to link to.
pub(super) fn section(w: Words, report: &Report, run: Option<&str>) -> Markup {
    let is_large = report.field().len() > WINDOW;
    html! {
        h2 { (t!(w, "plot-heat")) }
        @if is_large { (map(w, report, run)) }
        @if !is_large || run.is_none() { (table(w, report, run, [0, 0])) }
        p.dim { (t!(w, "plot-heat-about")) @if is_large { " " (t!(w, "plot-heat-bands")) } }
        @if let Some(run) = run.filter(|_| is_large) { div { a.button href=(window_address(run, [0, 0])) { (t!(w, "plot-heat-closer")) } } }
    }
}

/// A table that starts at these places in the ranking, with links to its neighbours.
pub(super) fn window(w: Words, report: &Report, run: &str, start: [usize; 2]) -> Markup {
    let field = ranked(report);
    let pages = |axis: usize, key: &str| {
        html! {
            .pills role="group" aria-label=(t!(w, key)) {
                span.dim { (t!(w, key)) }
                @for first in (0..field.len()).step_by(WINDOW) {
                    @let place = if axis == 0 { [first, start[1]] } else { [start[0], first] };
                    a href=(window_address(run, place)) aria-current=[(first == start[axis]).then_some("true")] { (first + 1) "-" (field.len().min(first + WINDOW)) }
                }
            }
        }
    };
    html! { (table(w, report, Some(run), start)) p.dim { (t!(w, "plot-heat-about")) } (pages(0, "plot-heat-rows")) (pages(1, "plot-heat-columns")) }
}

fn table(w: Words, report: &Report, run: Option<&str>, start: [usize; 2]) -> Markup {
    let field = ranked(report);
    let [rows, columns] = start.map(|first| Vec::from_iter(field.iter().skip(first).take(WINDOW)));
    let table = html! {
        table.matchups {
            tr { td {} @for column in &columns { th scope="col" { span { (shortened(&balance::name(w, report, column.entrant))) } } } }
            @for row in rows {
                tr {
                    th scope="row" { (creature::link(run, row.entrant, &shortened(&balance::name(w, report, row.entrant)))) }
                    @for column in &columns {
                        @let rate = report.rate(row.entrant, column.entrant);
                        @if row.entrant == column.entrant { td {} } @else { td class=(shade(rate)) { (format!("{:.0}", 100.0 * rate)) } }
                    }
                }
            }
        }
    };
    scrolling(&t!(w, "plot-heat"), table)
}

fn map(w: Words, report: &Report, run: Option<&str>) -> Markup {
    let field = ranked(report);
    let size = field.len().div_ceil(BANDS);
    let bands: Vec<_> = field.chunks(size).collect();
    let label = |band: &[&Standing]| {
        format!("{} +{}", shortened(&balance::name(w, report, band[0].entrant)), band.len() - 1)
    };
    let rate = |rows: &[&Standing], columns: &[&Standing]| {
        let rates = rows
            .iter()
            .flat_map(|row| columns.iter().map(|column| report.rate(row.entrant, column.entrant)));
        rates.sum::<f64>() / (rows.len() * columns.len()) as f64
    };
    let cell = 380 / bands.len();
    let at = |index: usize| 110 + index * cell;
    let middle = |index: usize| at(index) + 4 + cell / 2;
    html! {
        svg.chart.heat viewBox="0 0 490 490" role="group" aria-label=(t!(w, "plot-heat")) {
            @for (i, rows) in bands.iter().enumerate() {
                text x="106" y=(middle(i)) text-anchor="end" { (label(rows)) }
                text transform={ "translate(" (middle(i)) " 106) rotate(-90)" } { (label(rows)) }
                @for (j, columns) in bands.iter().enumerate() {
                    @let rate = rate(rows, columns);
                    @let square = html! {
                        rect class=(shade(rate)) x=(at(j)) y=(at(i)) width=(cell) height=(cell) {
                            title { (t!(w, "versus", a = label(rows), b = label(columns))) ": " (w.percent(rate, 0)) }
                        }
                    };
                    // The button under the map leads to the same tables, for those who use keys.
                    @if let Some(run) = run { a href=(window_address(run, [i * size, j * size])) tabindex="-1" { (square) } } @else { (square) }
                }
            }
        }
    }
}
