//! Each bowler's odds.

use golpe_app::bowling::words as bowling;
use golpe_app::words::{Words, t};
use golpe_bowling::Odds;
use maud::{Markup, html};

use super::View;
use crate::page::parts::bar;

pub(super) fn card(view: &View) -> Markup {
    let View { w, lines, outlooks, .. } = *view;
    let are_rivals = lines.len() > 1 && view.series.contest().is_none();
    let has_handicap = lines.iter().any(|line| line.row.handicap.is_some());
    let kinds = usize::from(are_rivals) * (1 + usize::from(has_handicap));
    let shown: Vec<_> = lines
        .iter()
        .zip(outlooks)
        .filter(|(_, outlook)| are_rivals || outlook.basis.is_some())
        .collect();
    html! {
        @if !shown.is_empty() {
            section.card.stack {
                h2 { (t!(w, "live-odds")) }
                .outlooks {
                    @for (line, outlook) in shown {
                        .stack.outlook {
                            .spread { b { (bowling::holder(w, &line.row)) } @if outlook.basis.is_some() { small { (bowling::expected(w, &outlook.odds)) } } }
                            @if outlook.basis.is_some() { (chart(w, &outlook.odds)) }
                            ul.meters {
                                @for (key, chance) in ["to-win", "to-win-handicap"].into_iter().zip(outlook.to_win).take(kinds) {
                                    li { small { (t!(w, key)) } (bar(chance, "good")) b.figure { (w.percent(chance, 0)) } }
                                }
                            }
                            @if let Some(basis) = outlook.basis { small.dim { (bowling::basis(w, basis)) } }
                        }
                    }
                }
            }
        }
    }
}

fn chart(w: Words, odds: &Odds) -> Markup {
    let bands = bowling::bands(odds, 5);
    let most = bands.iter().map(|(_, chance)| *chance).fold(0.0, f64::max);
    let bars = bands
        .iter()
        .map(|(from, chance)| (from + 8, (38.0 * chance / most).round()))
        .filter(|&(_, height)| height > 0.0);
    html! {
        svg.chart viewBox="0 0 325 52" role="img" aria-label=(bowling::expected(w, odds)) {
            path.dot d=(bars.map(|(x, height)| format!("M{x} 38v-{height}h4v{height}z")).collect::<String>()) {}
            line.rule x1="8" x2="313" y1="38" y2="38" {}
            @for score in (0..=300).step_by(50) { text x=(score + 10) y="50" text-anchor="middle" { (score) } }
        }
    }
}
