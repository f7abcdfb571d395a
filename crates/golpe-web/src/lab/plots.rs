//! A roster, drawn so that it still reads with a thousand creatures.

use golpe_app::lab::words as balance;
use golpe_app::words::{Words, t};
use golpe_balance::{Report, Standing};
use maud::{Markup, html};

/// A heat map has at most this many rows. In a larger field, each is a band of neighbours in rank.
const BANDS: usize = 32;
const LABELS: usize = 12;
/// The most characters of a name that are drawn.
const NAME: usize = 12;

pub(crate) fn strength(w: Words, report: &Report) -> Markup {
    let total = |standing: &Standing| report.entrant(standing).stat_total();
    let mut field: Vec<_> = report.field().iter().collect();
    field.sort_by_key(|standing| total(standing));
    let least = total(field[0]);
    let most = total(field[field.len() - 1]);
    let x = |total: u32| {
        (60.0 + 300.0 * (f64::from(total - least) + 0.5) / f64::from(most - least + 1)).round()
    };
    let y = |rate: f64| (350.0 - 328.0 * rate).round();
    let line: String = field
        .iter()
        .map(|standing| format!("{},{} ", x(total(standing)), y(standing.predicted)))
        .collect();

    let mut notable: Vec<_> = report.standings().iter().collect();
    let surprise = |standing: &Standing| (standing.win_rate - standing.predicted).abs();
    notable.sort_by(|a, b| {
        report
            .entrant(a)
            .novelty()
            .cmp(&report.entrant(b).novelty())
            .then(surprise(b).total_cmp(&surprise(a)))
    });
    let label = |standing: &Standing| shortened(&balance::name(w, report, standing.entrant));
    let half_width = |standing: &Standing| 3.8 * label(standing).chars().count() as f64;
    let middle =
        |standing: &Standing| x(total(standing)).min((398.0 - half_width(standing)).floor());
    let mut labelled: Vec<&Standing> = Vec::new();
    for standing in notable {
        let collides = |other: &&Standing| {
            (middle(standing) - middle(other)).abs()
                < half_width(standing) + half_width(other) + 4.0
                && (y(standing.win_rate) - y(other.win_rate)).abs() < 14.0
        };
        if labelled.len() < LABELS && !labelled.iter().any(collides) {
            labelled.push(standing);
        }
    }
    let radius = if field.len() > 150 { 2.2 } else { 4.0 };
    let focus = report.standings().len();
    html! {
        svg.chart viewBox="0 0 400 390" role="img" aria-label=(t!(w, "plot-strength")) {
            @for rate in [0.0, 0.25, 0.5, 0.75, 1.0] {
                line.rule x1="44" x2="396" y1=(y(rate)) y2=(y(rate)) {}
                text x="38" y=(y(rate)) dy="4" text-anchor="end" { (w.percent(rate, 0)) }
            }
            @for total in [least, least.midpoint(most), most] { text x=(x(total)) y="367" text-anchor="middle" { (total) } }
            text x="220" y="385" text-anchor="middle" { (t!(w, "column-total")) }
            @for (index, standing) in report.field().iter().enumerate().rev() {
                circle.dot.faint[index >= focus].blunder[standing.is_outlier && index < focus] cx=(x(total(standing))) cy=(y(standing.win_rate)) r=(radius) {
                    title { (balance::name(w, report, standing.entrant)) " " (w.percent(standing.win_rate, 1)) }
                }
            }
            polyline.trend points=(line) {}
            @for standing in labelled { text.label-on-plot x=(middle(standing)) y=(y(standing.win_rate)) dy="-7" text-anchor="middle" { (label(standing)) } }
        }
    }
}

pub(crate) fn heat_map(w: Words, report: &Report) -> Markup {
    let mut field: Vec<_> = report.field().iter().collect();
    field.sort_by_key(|standing| standing.rank);
    let size = field.len().div_ceil(BANDS);
    let bands: Vec<_> = field.chunks(size).collect();
    let label = |band: &[&Standing]| match band {
        [only] => balance::name(w, report, only.entrant),
        _ => format!("{}-{}", band[0].rank, band[band.len() - 1].rank),
    };
    let rate = |rows: &[&Standing], columns: &[&Standing]| {
        let rates = rows
            .iter()
            .flat_map(|row| columns.iter().map(|column| report.rate(row.entrant, column.entrant)));
        rates.sum::<f64>() / (rows.len() * columns.len()) as f64
    };
    let cell = 400 / bands.len();
    let at = |index: usize| 86 + index * cell;
    let middle = |index: usize| 90 + index * cell + cell / 2;
    html! {
        svg.chart.heat viewBox="0 0 490 490" role="img" aria-label=(t!(w, "plot-heat")) {
            @for (i, rows) in bands.iter().enumerate() {
                @let short = shortened(&label(rows));
                text x="82" y=(middle(i)) text-anchor="end" { (short) }
                text transform={ "translate(" (middle(i)) " 82) rotate(-90)" } { (short) }
                @for (j, columns) in bands.iter().enumerate() {
                    @let rate = rate(rows, columns);
                    rect x=(at(j)) y=(at(i)) width=(cell) height=(cell) fill=(colour(rate)) {
                        title { (t!(w, "versus", a = label(rows), b = label(columns))) ": " (w.percent(rate, 0)) }
                    }
                    @if cell >= 28 { text.on-heat x=(middle(j) - 4) y=(middle(i)) text-anchor="middle" { (format!("{:.0}", 100.0 * rate)) } }
                }
            }
        }
        p.dim { (t!(w, "plot-heat-about")) @if size > 1 { " " (t!(w, "plot-heat-bands", count = size)) } }
    }
}

fn shortened(name: &str) -> String {
    if name.chars().count() <= NAME {
        name.to_owned()
    } else {
        name.chars().take(NAME - 1).chain(['…']).collect()
    }
}

/// From orange at 0 through white to blue at 1, which colour-blind eyes tell apart too.
fn colour(rate: f64) -> String {
    let end = if rate < 0.5 { [242.0, 140.0, 40.0] } else { [74.0, 144.0, 235.0] };
    let [red, green, blue] =
        end.map(|full: f64| (247.0 + (full - 247.0) * (2.0 * rate - 1.0).abs()) as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
