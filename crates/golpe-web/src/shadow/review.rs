use golpe_app::shadow::words as shadow;
use golpe_app::words::{Words, t};
use golpe_shadow::{Choice, Grade, Mode, Moment, Review};
use maud::{Markup, html};

use crate::page::parts;

/// Only the first `own_choices` are graded, since the rest were played for the player.
pub(crate) fn section(w: Words, review: &Review, mode: Mode, own_choices: usize) -> Markup {
    let figures = [
        ("review-par", w.percent(review.par(), 0)),
        ("review-skill", w.points(-review.cost())),
        ("review-luck", w.points(review.luck())),
    ];
    let row = |index: usize, (number, moment): (String, &Moment)| {
        let is_own = index < own_choices;
        let grade = if is_own { shadow::grade_code(moment.grade()) } else { "automatic" };
        html! {
            tr {
                td { (number) }
                td { (shadow::choice(w, moment.choice)) }
                td { span class={ "tag " (grade) } { (t!(w, format!("grade-{grade}"))) } }
                @for points in [-moment.cost(), moment.luck()] { td.figure { (w.points(points)) } }
            }
            @if is_own && (moment.grade() != Grade::Best || moment.wrong_twin) {
                tr.remark {
                    td {}
                    td colspan="4" {
                        @if moment.grade() != Grade::Best { (t!(w, "review-better", better = shadow::choice(w, moment.best))) " " }
                        @if moment.wrong_twin { (t!(w, "review-twin")) }
                    }
                }
            }
        }
    };
    html! {
        section.card.stack {
            h2 { (t!(w, "review")) }
            p { (shadow::summary(w, review)) }
            (parts::figures(figures.map(|(key, figure)| (t!(w, key), figure))))
            p.dim { (t!(w, "review-points")) @if mode == Mode::Riposte { " " (t!(w, "review-riposte")) } }
            figure { (chart(w, review)) figcaption.dim { (t!(w, "review-chart")) } }
            table.plain {
                tr { th { "#" } @for key in ["review-choice", "review-grade"] { th { (t!(w, key)) } } @for key in ["review-cost", "review-luck"] { th.figure { (t!(w, key)) } } }
                @for (index, numbered) in rounds(review).enumerate() { (row(index, numbered)) }
            }
        }
    }
}

/// Each moment with the number of its round. The card takes none.
fn rounds(review: &Review) -> impl Iterator<Item = (String, &Moment)> {
    review.moments().iter().scan(0, |round, moment| {
        let is_round = !matches!(moment.choice, Choice::Guess(_));
        *round += usize::from(is_round);
        Some((if is_round { round.to_string() } else { "★".to_owned() }, moment))
    })
}

fn chart(w: Words, review: &Review) -> Markup {
    let moments = review.moments();
    let x = |index: usize| 40 + 288 * index / moments.len();
    let y = |chance: f64| format!("{:.1}", 130.0 - 120.0 * chance);
    let chances = [review.par()].into_iter().chain(moments.iter().map(|moment| moment.after));
    let line: String =
        chances.enumerate().map(|(index, chance)| format!("{},{} ", x(index), y(chance))).collect();
    html! {
        svg.chart viewBox="0 0 340 150" role="img" aria-label=(t!(w, "review-chart")) {
            @for chance in [0.0, 0.5, 1.0] {
                line.rule x1="40" x2="328" y1=(y(chance)) y2=(y(chance)) {}
                text x="34" y=(y(chance)) dy="4" text-anchor="end" { (w.percent(chance, 0)) }
            }
            polygon.area points={ "40,130 " (line) "328,130" } {}
            polyline.line points=(line) {}
            @for (number, (round, moment)) in (1..).zip(rounds(review)) {
                @let radius = if matches!(moment.choice, Choice::Guess(_)) || moment.grade() > Grade::Good { 6 } else { 3 };
                circle class={ "dot " (shadow::grade_code(moment.grade())) } cx=(x(number)) cy=(y(moment.after)) r=(radius) {
                    title { (round) " " (shadow::choice(w, moment.choice)) ": " (w.percent(moment.after, 0)) }
                }
                @if number % moments.len().div_ceil(14) == 0 { text x=(x(number)) y="147" text-anchor="middle" { (round) } }
            }
        }
    }
}
