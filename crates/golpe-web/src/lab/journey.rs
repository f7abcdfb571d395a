//! A difficulty curve, for the lab page and for a file that stands alone.

use golpe_app::lab::words::{self, journey as told, row_name};
use golpe_app::words::{Words, t};
use golpe_balance::{Journey, Mark, Stage};
use golpe_battle::Pack;
use maud::{Markup, html};

use super::report::{findings, sortable};
use crate::page::parts::bar;

/// The most fights whose numbers are written under a curve.
const NUMBERED: usize = 15;
/// How many colours and dashes there are for the starters' lines.
const LINE_STYLES: usize = 4;

pub fn journey(w: Words, pack: &Pack, journey: &Journey) -> Markup {
    let [model, left_out, method] = told::method(w, journey);
    html! {
        section.card.stack { (findings(&t!(w, "findings"), &told::findings(w, pack, journey))) }
        .cards.halves {
            section.card.stack { (curve(w, &journey.stages)) }
            section.card.stack { (starters_curves(w, pack, journey)) }
        }
        section.card.stack { h2 { (t!(w, "journey-fights")) } (fights(w, pack, journey)) p.dim { (method) } }
        section.card.stack { h2 { (t!(w, "journey-player")) } p { (model) } p { (left_out) } }
    }
}

/// Where a fight's number and a level are drawn.
struct Axes {
    fights: usize,
    top_level: f64,
}

impl Axes {
    fn of(stages: &[Stage]) -> Self {
        let of_starters =
            stages.iter().flat_map(|stage| &stage.starters).map(|starter| starter.even_level);
        let of_stages =
            stages.iter().flat_map(|stage| [stage.even_level, Some(stage.level.into())]);
        let highest = of_stages.chain(of_starters).map(drawn).fold(1.0, f64::max);
        Self { fights: stages.len(), top_level: 20.0 * (highest / 20.0).ceil() }
    }

    fn x(&self, index: usize) -> f64 {
        (34.0 + 360.0 * (index as f64 + 0.5) / self.fights as f64).round()
    }

    fn y(&self, level: f64) -> f64 {
        (230.0 - 220.0 * level / self.top_level).round()
    }

    /// The points of a line through a level at each fight that has one.
    fn points(&self, levels: impl Iterator<Item = Option<f64>>) -> String {
        let point = |(index, level): (usize, Option<f64>)| {
            Some(format!("{},{} ", self.x(index), self.y(level?)))
        };
        levels.enumerate().filter_map(point).collect()
    }

    fn around(&self, label: &str, stages: &[Stage], lines: Markup) -> Markup {
        html! {
            svg.chart viewBox="0 0 400 252" role="img" aria-label=(label) {
                @for level in [0.0, 0.25, 0.5, 0.75, 1.0].map(|part| part * self.top_level) {
                    line.rule x1="34" x2="396" y1=(self.y(level)) y2=(self.y(level)) {}
                    text x="28" y=(self.y(level)) dy="4" text-anchor="end" { (level) }
                }
                @for index in (0..self.fights).step_by(self.fights.div_ceil(NUMBERED)) {
                    text x=(self.x(index)) y="247" text-anchor="middle" { (index + 1) }
                }
                polyline.trend points=(self.points(stages.iter().map(|stage| Some(stage.level.into())))) {}
                (lines)
            }
        }
    }
}

/// An even level past the highest is drawn at the highest.
fn drawn(even_level: Option<f64>) -> f64 {
    even_level.unwrap_or(100.0)
}

fn legend(entries: impl IntoIterator<Item = (String, String)>) -> Markup {
    html! {
        ul.legend {
            @for (class, label) in entries {
                li { svg.chart viewBox="0 0 28 8" aria-hidden="true" { line class=(class) x1="0" x2="28" y1="4" y2="4" {} } (label) }
            }
        }
    }
}

fn curve(w: Words, stages: &[Stage]) -> Markup {
    let axes = Axes::of(stages);
    let title = t!(w, "journey-curve");
    let lines = html! {
        polyline.line points=(axes.points(stages.iter().map(|stage| Some(drawn(stage.even_level))))) {}
        @for (index, stage) in stages.iter().enumerate() {
            @let [x, y] = [axes.x(index), axes.y(drawn(stage.even_level))];
            @let is_trough = stage.mark == Some(Mark::Trough);
            circle.dot.blunder[stage.mark == Some(Mark::Spike)].slip[is_trough] cx=(x) cy=(y) r=(if stage.mark.is_some() { 5 } else { 3 }) {
                title { (told::trainer(stage)) " " (told::even_level(w, stage.even_level)) }
            }
            @if stage.mark.is_some() {
                text.label-on-plot x=(x) y=(y.max(20.0)) dy=(if is_trough { 17 } else { -9 }) text-anchor="middle" { (index + 1) }
            }
        }
    };
    html! {
        h2 { (title) }
        (axes.around(&title, stages, lines))
        (legend([("line".into(), t!(w, "column-even-level")), ("trend".into(), t!(w, "journey-player-level"))]))
    }
}

fn starters_curves(w: Words, pack: &Pack, journey: &Journey) -> Markup {
    let title = t!(w, "journey-starters");
    let stages = &journey.stages;
    let axes = Axes::of(stages);
    let class = |index: usize| format!("line style-{}", index % LINE_STYLES);
    let names: Vec<_> = told::starters(journey)
        .enumerate()
        .map(|(index, name)| (class(index), row_name(w, pack, name)))
        .collect();
    let levels = |index: usize| {
        stages.iter().map(move |stage| Some(drawn(stage.starters.get(index)?.even_level)))
    };
    let lines = html! { @for index in 0..names.len() { polyline class=(class(index)) points=(axes.points(levels(index))) {} } };
    html! {
        h2 { (title) }
        @if names.is_empty() { p.dim { (t!(w, "journey-no-starters")) } } @else { (axes.around(&title, stages, lines)) (legend(names)) }
    }
}

fn fights(w: Words, pack: &Pack, journey: &Journey) -> Markup {
    let has_starters = told::starters(journey).next().is_some();
    let row = |number: usize, stage: &Stage| {
        html! {
            tr {
                td data-value=(number) { (number) }
                th scope="row" { (told::trainer(stage)) @if stage.mark.is_some() { " " span.tag.slip { (told::mark(w, stage)) } } }
                td data-value=(stage.level) { (stage.level) }
                td.rate data-value=(stage.win_rate) { b { (words::rate(w, stage.win_rate, stage.margin)) } (bar(stage.win_rate, "accent")) }
                td.rate data-value=(stage.chosen_rate) { (w.percent(stage.chosen_rate, 0)) (bar(stage.chosen_rate, "good")) }
                td data-value=(drawn(stage.even_level)) { (told::even_level(w, stage.even_level)) }
                td.list-cell { (told::chosen_team(w, pack, stage)) }
                @if has_starters {
                    td.list-cell { @for starter in &stage.starters { div { (row_name(w, pack, &starter.name)) " " (told::with_starter(w, starter)) } } }
                }
            }
        }
    };
    let mut columns = vec![
        "route-order",
        "column-trainer",
        "lab-level",
        "column-typical",
        "column-chosen",
        "column-even-level",
        "column-chosen-team",
    ];
    columns.extend(has_starters.then_some("journey-by-starter"));
    let rows =
        html! { @for (stage, number) in journey.stages.iter().zip(1..) { (row(number, stage)) } };
    sortable(w, &t!(w, "journey-fights"), &columns, rows)
}
