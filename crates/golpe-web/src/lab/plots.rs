//! Strength against stat total, drawn so that it still reads with a thousand creatures.

use golpe_app::lab::words::roster as balance;
use golpe_app::words::{Words, t};
use golpe_balance::{Report, Standing};
use golpe_text::highest_first;
use maud::{Markup, html};

const LABELS: usize = 12;
/// The most characters of a name that are drawn.
const NAME: usize = 12;

pub(crate) fn strength(w: Words, report: &Report) -> Markup {
    let total = |standing: &Standing| report.entrant(standing).stat_total();
    let mut field: Vec<_> = report.field().iter().collect();
    highest_first(&mut field, |standing| -f64::from(total(standing)));
    let least = total(field[0]);
    let most = total(field[field.len() - 1]);
    let x = |total: u32| {
        (60.0 + 300.0 * (f64::from(total - least) + 0.5) / f64::from(most - least + 1)).round()
    };
    // The rates of teams lie close to a half, so their scale is stretched to fit.
    let reach =
        field.iter().map(|standing| (standing.main_rate() - 0.5).abs()).fold(0.05, f64::max);
    let reach = if report.has_teams() { (reach * 10.0).ceil() / 10.0 } else { 0.5 };
    let y = |rate: f64| (186.0 - 164.0 * ((rate - 0.5) / reach).clamp(-1.0, 1.0)).round();
    let line: String = field
        .iter()
        .map(|standing| format!("{},{} ", x(total(standing)), y(standing.predicted)))
        .collect();

    let mut notable: Vec<_> = report.standings().iter().collect();
    let surprise = |standing: &Standing| (standing.main_rate() - standing.predicted).abs();
    highest_first(&mut notable, |standing| surprise(standing));
    highest_first(&mut notable, |standing| -f64::from(report.entrant(standing).novelty() as u8));
    let label = |standing: &Standing| shortened(&balance::name(w, report, standing.entrant));
    let half_width = |standing: &Standing| 3.8 * label(standing).chars().count() as f64;
    let middle =
        |standing: &Standing| x(total(standing)).min((398.0 - half_width(standing)).floor());
    let mut labelled: Vec<&Standing> = Vec::new();
    for standing in notable {
        let collides = |other: &&Standing| {
            (middle(standing) - middle(other)).abs()
                < half_width(standing) + half_width(other) + 4.0
                && (y(standing.main_rate()) - y(other.main_rate())).abs() < 14.0
        };
        if labelled.len() < LABELS && !labelled.iter().any(collides) {
            labelled.push(standing);
        }
    }
    let radius = if field.len() > 150 { 2.2 } else { 4.0 };
    let focus = report.standings().len();
    html! {
        svg.chart viewBox="0 0 400 390" role="img" aria-label=(t!(w, "plot-strength")) {
            @for rate in [-1.0, -0.5, 0.0, 0.5, 1.0].map(|part| 0.5 + part * reach) {
                line.rule x1="44" x2="396" y1=(y(rate)) y2=(y(rate)) {}
                text x="38" y=(y(rate)) dy="4" text-anchor="end" { (w.percent(rate, 0)) }
            }
            @for total in [least, least.midpoint(most), most] { text x=(x(total)) y="367" text-anchor="middle" { (total) } }
            text x="220" y="385" text-anchor="middle" { (t!(w, "column-total")) }
            @for (index, standing) in report.field().iter().enumerate().rev() {
                circle.dot.faint[index >= focus].blunder[standing.is_outlier && index < focus] cx=(x(total(standing))) cy=(y(standing.main_rate())) r=(radius) {
                    title { (balance::name(w, report, standing.entrant)) " " (w.percent(standing.main_rate(), 1)) }
                }
            }
            polyline.trend points=(line) {}
            @for standing in labelled { text.label-on-plot x=(middle(standing)) y=(y(standing.main_rate())) dy="-7" text-anchor="middle" { (label(standing)) } }
        }
    }
}

pub(super) fn shortened(name: &str) -> String {
    if name.chars().count() <= NAME {
        name.to_owned()
    } else {
        name.chars().take(NAME - 1).chain(['…']).collect()
    }
}
